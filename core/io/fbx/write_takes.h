#pragma once

#include "core/io/fbx/output.h"
#include "core/io/fbx/take_curves.h"

namespace sinew::fbx {

/// What one node became in the file.
struct WrittenNode {
    ObjectId model;
    std::vector<ObjectId> morphChannels; ///< Empty where its mesh was left out.
    const Node* switching = nullptr;     ///< The node, if any clip keys its visibility.
};

/// A take for each clip, starting at 0. Whatever one take moves has a key in all, so that no pose leaks from one
/// into the next. `nodes` are in the hierarchy's order, and there is at least one. Adds each take's summary to `takes`.
void writeTakes(std::span<const Clip* const> clips, TakeFitter& fitter, std::span<const WrittenNode> nodes,
                Output& output, Entry& takes, const Progress& progress);

} // namespace sinew::fbx
