#pragma once

#include "core/anim/rebase.h"
#include "core/base/error.h"
#include "core/document/document.h"
#include "core/math/rounding.h"

#include <algorithm>
#include <unordered_set>

namespace sinew {

/// What a part of a Document may refer to.
struct DocumentIndex {
    /// Throws Error where the nodes make no tree.
    explicit DocumentIndex(const Document& indexed) : document(indexed), tree(*indexed.nodes) {}

    bool lacks(NodeId node) const { return !tree.find(node); }
    bool lacks(CharacterId character) const { return document.findCharacter(character) == nullptr; }
    bool lacks(ClipId clip) const { return document.findClip(clip) == nullptr; }
    template <class Key, class Value>
    bool lacks(const std::pair<Key, Value>& entry) const {
        return lacks(entry.first);
    }
    /// Drops the ids, or the entries under ids, that name nothing. Returns how many.
    std::size_t dropMissing(auto& container) const {
        return std::erase_if(container, [this](const auto& each) { return this->lacks(each); });
    }

    const Document& document;
    Hierarchy tree;
};

/// From originals to their copies, in the same Document or another.
struct IdMap {
    std::map<NodeId, NodeId> nodes;
    std::map<ClipId, ClipId> clips; ///< A clip and its copy have the same layers.

    bool has(NodeId node) const { return nodes.contains(node); }
    /// The node itself where it has no copy.
    NodeId of(NodeId node) const { return has(node) ? nodes.at(node) : node; }

    /// An entry that a copy has already stays.
    template <class Value>
    void copy(const std::map<NodeId, Value>& from, std::map<NodeId, Value>& to) const {
        for (const auto& [node, value] : from)
            if (has(node))
                to.emplace(of(node), value);
    }
    /// A list that rises goes on doing so.
    void copy(const std::vector<NodeId>& from, std::vector<NodeId>& to) const {
        for (const NodeId node : from)
            if (has(node))
                to.insert(std::ranges::find_if(to, [&](NodeId each) { return each > of(node); }), of(node));
    }
};

/// Takes each place in the world to `factor * turn * (place - foot)`.
struct Resizing {
    double factor = 1;
    Quat turn = Quat::Identity(); ///< Whole quarters about Y.
    Vec3 foot = Vec3::Zero();

    Vec3 operator()(const Vec3& place) const { return factor * (turn * (place - foot)); }
    /// What becomes of the node's poses. Only roots take the turn.
    Rebase of(const Node& node) const {
        const Affine scaling(Eigen::Scaling(factor));
        return {node.parent ? scaling : turn * scaling};
    }
};

/// Adds up memory, counting a shared value only the first time that it is met.
class Footprint {
public:
    template <class Value>
    bool isNew(const Shared<Value>& value) {
        return seen_.insert(value.get()).second;
    }
    template <class Container>
    void add(const Container& container) {
        bytes += container.size() * sizeof(typename Container::value_type);
    }
    template <class Container>
    void add(const Shared<Container>& container) {
        if (isNew(container))
            add(*container);
    }

    std::size_t bytes = 0;

private:
    std::unordered_set<const void*> seen_;
};

/// All that one part of the Document says for itself. They are references so that none can be left out.
template <class Value>
struct PartRules {
    /// Throws Error, naming the place, for a rule of the part's header that is broken.
    void (&validate)(const Value& part, const DocumentIndex& index);
    /// Lets go of whatever refers to a node or clip that is gone. It runs after every operation.
    void (&prune)(Value& part, const DocumentIndex& index);
    /// Gives copies of nodes and clips what their originals have in `source`.
    void (&addCopies)(Value& part, const Value& source, const IdMap& ids);
    void (&resize)(Value& part, const Resizing& resizing, const DocumentIndex& before);
    /// For the budget of undo. A part that never holds much need not count.
    void (&weigh)(const Value& part, Footprint& footprint);
};

/// For a rule that a part has no need of.
template <class... Arguments>
void noRule(Arguments... /*arguments*/) {}

/// Whether a vector or a quaternion has length 1, as nearly as a single-precision file can say it.
bool isUnitLength(const auto& value) {
    return std::abs(value.norm() - 1) < floatRounding;
}

/// The message is made only on failure.
void requireThat(bool holds, const std::invocable auto& cause) {
    if (!holds)
        throw Error(cause());
}

} // namespace sinew
