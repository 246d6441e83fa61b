#pragma once

#include "app/session/session.h"
#include "app/widgets/searching.h"

/// How the user names a node or a clip: by clicking it, or by searching.
namespace sinew {

/// Adds the nodes for which `counts` holds, as a tree. Each item's data is the value of its id.
void addNodes(SearchBox& box, const Hierarchy& tree, const std::function<bool(const Node&)>& counts = {});

/// The same for clips, each after its group's name.
void addClips(SearchBox& box, const Document& document);

/// Gives `then` the next node that is selected, and puts the selection back as it is now. Any edit or change of
/// workspace before that cancels it.
void pickNode(Session& session, const QString& prompt, const std::function<void(NodeId)>& then);

} // namespace sinew
