#pragma once

#include "core/autorig/analysis.h"

namespace sinew::autorig {

/// Any skeleton, made ready to be fitted to other characters. Each joint keeps its place relative to the built-in
/// skeleton's nearest bones, so no names are needed.
class SavedTemplate {
public:
    /// `joints` is not empty. `surface` is the character that they were made for, and may have no triangles.
    SavedTemplate(std::vector<FittedJoint> joints, const Welding& surface, BodyPlan plan, const Progress& progress);

    /// False where the skeleton lacks the plan's limbs. It is then stretched to the mesh's box, and markers do nothing.
    bool followsMarkers() const { return followsMarkers_; }

    /// For markers at these places. Its joints have no labels.
    Sketch fit(const Analysis& target, std::span<const Vec3> markers) const;

private:
    Sketch own_;       // in the body space of the template's character, as is all that follows
    Sketch reference_; // the built-in skeleton in that character
    std::vector<bool> inside_;
    Box bounds_;
    bool followsMarkers_ = false;
};

} // namespace sinew::autorig
