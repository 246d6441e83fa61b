#pragma once

#include "core/document/document.h"
#include "core/io/reading.h"

namespace sinew::fbx {

/// In Maya the node of a skinned mesh moves what its joints have made of it. To play the same, the joints go under that
/// node, by way of a group that undoes `bindWorld`, where the node was bound. A skeleton that has other work stays, and
/// a copy of it goes there. Joints that are under the node already stay as they are.
void carrySkinWithItsNode(Document& document, NodeId node, const Affine& bindWorld, Reading& reading);

} // namespace sinew::fbx
