#pragma once

#include "core/document/export_settings.h"
#include "core/io/project/schema.h"

namespace sinew::project {

void members(auto& member, Is<ExportSettings> auto& settings) {
    member("sets", settings.sets);
    member("current", settings.current);
    member("additive", settings.additive);
    member("compressedSourceBytes", settings.compressedSourceBytes);
}

void members(auto& member, Is<AdditiveBase> auto& base) {
    member("clip", base.clip);
    member("time", base.time);
}

void members(auto& member, Is<ExportSet> auto& set) {
    member("name", set.name);
    member("preset", set.preset);
    member("tolerance", set.tolerance);
    member("bakeFramesPerSecond", set.bakeFramesPerSecond);
    member("leftOut", set.leftOut);
    member("filePerClip", set.filePerClip);
    member("rootMotion", set.rootMotion);
    member("humanoidNames", set.humanoidNames);
    member("file", set.file);
    member("characters", set.characters);
    member("leftOutMeshes", set.leftOutMeshes);
    member("meshesChosen", set.meshesChosen);
    member("meshesInClipFiles", set.meshesInClipFiles);
    member("mannequinAxes", set.mannequinAxes);
    member("humanoidRig", set.humanoidRig);
    member("importSettings", set.importSettings);
    member("compress", set.compress);
}

template <>
inline constexpr Names<6> namesOf<ExportPreset>{"gltf", "threejs", "godot", "unity", "unreal", "blender"};
template <>
inline constexpr Names<3> namesOf<RootMotion>{"keep", "root", "remove"};

} // namespace sinew::project
