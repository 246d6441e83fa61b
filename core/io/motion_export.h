#pragma once

#include "core/evaluate/clip_times.h"
#include "core/evaluate/skin_reach.h"
#include "core/fit/quaternion_keys.h"

#include "core/base/progress.h"
#include "core/io/files.h"

namespace sinew {

enum class Property { Translation, Rotation, Scale, Morphs };

/// One property of a node's whole local transform, rest included. A rotation is (x, y, z, w).
struct NodeChannel {
    NodeId node;
    Property property;
    Channel channel;
};

/// False where there is no track.
bool isKeyed(const NodeTrack* track, Property property);

/// The clips that the options ask for. Throws Error for an unknown one.
std::vector<const Clip*> chosenClips(const Document& document, const ExportOptions& options);

/// Turns clips into the channels that a file holds, by fitting or baking as the options say.
class MotionExport {
public:
    /// `document` outlives this. Throws Error for a tolerance that is not positive.
    MotionExport(const Document& document, const ExportOptions& options, KeyForm form);

    /// Each has keys on the clip's start and end, in the clip's own time. Empty where the clip moves nothing.
    std::vector<NodeChannel> channels(const Clip& clip, const Progress& progress);

private:
    std::vector<NodeChannel> fitted(const Clip& clip, const Progress& progress) const;
    std::vector<NodeChannel> baked(const Clip& clip, double framesPerSecond, const Progress& progress);

    const Document* document_;
    ExportOptions options_;
    KeyForm form_;
    Evaluator evaluator_;
    Frame rest_;
    SkinReach reach_; ///< Measured on first use.
};

} // namespace sinew
