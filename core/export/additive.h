#pragma once

#include "core/anim/rebase.h"
#include "core/document/export_settings.h"
#include "core/evaluate/evaluator.h"

namespace sinew {

/// What makes a clip additive: it then plays its base pose as the rest pose, and all else as the same change from
/// that. Engines add a clip's difference from the rest pose to whatever else plays.
class AdditiveDifference {
public:
    AdditiveDifference(const Document& document, const AdditiveBase& base, ExportPreset preset);

    /// `baked` has the clip as plain keys.
    void applyTo(Document& baked, ClipId clip) const;
    void applyTo(Frame& frame) const;

private:
    std::map<NodeId, Rebase> nodes_;
    std::map<NodeId, std::vector<double>> amounts_; ///< What is added to each shape's.
};

} // namespace sinew
