#pragma once

#include "core/base/message.h"
#include "core/document/document.h"
#include "core/document/export_choices.h"
#include "core/fit/quaternion_keys.h"
#include "core/io/delivery.h"
#include "core/io/gltf/packing.h"

namespace sinew {

/// One file of an export, for the settings that go beside it.
struct ExportedModel {
    std::filesystem::path path;
    std::filesystem::path named; ///< The export's own name, from which those of its clips' files derive.
    const Document* document;    ///< As it was written.
    std::vector<const Clip*> clips;
    int framesPerSecond = 0;
    NodeId rootMotionJoint; ///< None unless the engine is to apply the root's motion itself.
    bool humanoidRig = false;
    bool isClipAlone = false; ///< It plays on a model in another file.
    NodeId unevenJoint;       ///< One that is scaled unevenly in the export, of which all files must be imported alike.
};

/// What an engine's importer does to a file, with the settings that Sinew delivers. It samples every clip.
struct Importer {
    std::span<const int> rates; ///< In frames a second, rising: those that it can be made to sample at.
    /// A clip has to last whole frames and have a key on each. Else it may end between two, and a track may step.
    bool needsWholeFrames = true;
    bool blendsAlongChord = true; ///< Between two frames it mixes the components of rotations, instead of their angle.
    bool shears = true;           ///< As matrices do, under a parent that is scaled unevenly.
    /// Of the tolerance: what sampling may use. The rest is for the other steps.
    double samplingShare = 0.9;
    /// Makes one vertex's weights what it stores. Null where it keeps them.
    void (*storeWeights)(std::span<Influence> row) = nullptr;
    /// The settings and scripts that go beside a model. Null where it needs none.
    std::vector<OutputFile> (*settingsFor)(const ExportedModel& model, Report& report) = nullptr;
    /// For the receipt: what its figure rests on. %1 is the rate.
    Message account;
};

/// What one preset's engine needs of a file, and does to it.
struct Engine {
    Message name;
    int mostInfluences = static_cast<int>(maxJointsInSkin);
    KeyForm keyForm = KeyForm::Any;
    bool needsFbx = false;
    gltf::Packing packing = gltf::Packing::Meshopt; ///< The most that it reads.
    bool readsAlternativeLevels = true; ///< Or at least passes them by. Else it gets all levels in the scene.
    bool playsVisibility = true;        ///< In glTF.
    /// Tells it where each of those takes over.
    void (*switchLevels)(Document& document) = nullptr;
    /// Each gives the name that the engine would. Null leaves the names, and the skeleton too, as they are.
    std::string (*nodeName)(const Node& node) = nullptr;
    std::string (*clipName)(const Clip& clip) = nullptr;
    /// Readies the joint whose motion the engine is to apply. No id means that there is none.
    void (*prepareRootMotion)(Document& document, NodeId joint, Report& report) = nullptr;
    /// For each format. None where it plays the file as it is, or where what it does is not known.
    std::optional<Importer> ofGltf;
    std::optional<Importer> ofFbx;
};

/// Each has its rules, with their sources, in a file of its own.
Engine blenderEngine();
Engine godotEngine();
Engine threeJsEngine();
Engine unityEngine();
Engine unrealEngine();

const Engine& engineOf(ExportPreset preset);

/// Null where the engine has none for this kind of file.
const Importer* importerOf(ExportPreset preset, const std::filesystem::path& path);

inline bool tidiesSkeleton(ExportPreset preset) {
    return engineOf(preset).nodeName != nullptr;
}

/// Whether its importer can be told that a skeleton is a person's.
inline bool hasHumanoidRig(ExportPreset preset) {
    return preset == ExportPreset::Godot || preset == ExportPreset::Unity;
}

/// Without the dot.
inline std::string usualExtension(ExportPreset preset) {
    return engineOf(preset).needsFbx ? "fbx" : "glb";
}

} // namespace sinew
