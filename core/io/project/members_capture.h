#pragma once

#include "core/document/capture_settings.h"
#include "core/io/project/schema.h"

namespace sinew::project {

void members(auto& member, Is<CaptureSettings> auto& part) {
    member("jointMaps", part.jointMaps);
    member("fits", part.fits);
}

void members(auto& member, Is<BodyFit> auto& fit) {
    member("character", fit.character);
    member("armSpace", fit.armSpace);
    member("stance", fit.stance);
    member("referencePose", fit.referencePose);
}

void members(auto& member, Is<SavedJointMap> auto& map) {
    member("skeleton", map.skeleton);
    member("sources", map.sources);
}

} // namespace sinew::project
