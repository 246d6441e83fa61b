#pragma once

#include "core/anim/channel.h"
#include "core/document/document.h"

namespace sinew {

/// How a parameter names a node, a clip or a character: the editor by id, a script by name. The default names nothing.
template <class IdType>
struct Reference {
    Reference() = default;
    Reference(IdType byId) : id(byId) {}
    Reference(std::string byName) : name(std::move(byName)) {}
    Reference(const char* byName) : name(byName) {}

    bool empty() const { return !id && name.empty(); }
    bool operator==(const Reference&) const = default;

    IdType id;
    std::string name;
};

using NodeRef = Reference<NodeId>;
using ClipRef = Reference<ClipId>;
using CharacterRef = Reference<CharacterId>;

/// Throw Error unless the reference names exactly one thing. A node can be named within a character: `Knight/hand.l`.
NodeId resolve(const Document& document, const NodeRef& node);
ClipId resolve(const Document& document, const ClipRef& clip);
/// An empty one stands for the only character that there is.
CharacterId resolve(const Document& document, const CharacterRef& character);

/// The one given or, for an empty reference, all.
std::vector<CharacterId> resolveEach(const Document& document, const CharacterRef& character);

/// The reference by id, where it names one node of this character. Else as it is.
NodeRef within(const Document& document, CharacterId character, const NodeRef& node);

/// The node's name, after its character's where another character has that name too.
std::string qualifiedName(const Document& document, NodeId node);

/// A clip or one of its layers, which a script names as `Walk/Fix`. Plain `resolve` refuses a layer.
ClipId resolveKeys(const Document& document, const ClipRef& clipOrLayer);

/// As `resolve`, but an empty reference gives no id.
template <class IdType>
IdType resolveOptional(const Document& document, const Reference<IdType>& reference) {
    return reference.empty() ? IdType() : resolve(document, reference);
}

/// In order, without repeats. Throws Error for an empty list.
std::vector<NodeId> resolve(const Document& document, std::span<const NodeRef> nodes);

/// The same, and throws Error unless all are joints.
std::vector<NodeId> resolveJoints(const Document& document, std::span<const NodeRef> nodes);

/// Throws Error for a locked node.
void requireUnlocked(const Node& node);

/// A key of a clip; with no channel, every key that the node has at that time.
struct KeyRef {
    NodeRef node;
    double time = 0;
    std::optional<TrackChannel> channel;

    bool operator==(const KeyRef&) const = default;
};

} // namespace sinew
