#pragma once

#include "core/rig/node.h"

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace sinew {

/// A tree of nodes as flat arrays in depth-first order: a parent comes first and its descendants follow in one run.
/// Derived from a list of nodes and never saved. Siblings keep the order of that list.
class Hierarchy {
public:
    static constexpr int noParent = -1;

    Hierarchy() = default;
    /// Throws Error for a repeated id, a missing parent or a cycle.
    explicit Hierarchy(std::span<const Node> nodes);

    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& node(int index) const { return nodes_[index]; }
    std::span<const Node> nodes() const { return nodes_; }
    int parent(int index) const { return parents_[index]; }
    std::vector<int> children(int index) const;
    /// One past the node's last descendant.
    int subtreeEnd(int index) const { return subtreeEnds_[index]; }
    bool inSubtree(int index, int top) const { return index >= top && index < subtreeEnds_[top]; }
    /// Whether the node and all its ancestors are shown.
    bool visible(int index) const { return visible_[index]; }

    std::optional<int> find(NodeId id) const {
        const int index = slots_[slotOf(id)].second;
        return index < 0 ? std::nullopt : std::optional(index);
    }
    /// Throws Error where there is no such node.
    int indexOf(NodeId id) const {
        const int index = slots_[slotOf(id)].second;
        if (index < 0)
            refuse(id);
        return index;
    }
    /// Parents first.
    std::vector<int> sortedIndices(std::span<const NodeId> ids) const;
    /// These nodes and all under them, parents first and each once.
    std::vector<NodeId> withDescendants(std::span<const NodeId> ids) const;

private:
    [[noreturn]] static void refuse(NodeId id);

    /// The one that holds the id, or the free one that would. Constraints look up some hundred nodes a frame.
    std::size_t slotOf(NodeId id) const {
        constexpr std::uint64_t goldenRatio = 0x9e37'79b9'7f4a'7c15; // Knuth's multiplicative hashing
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = (id.value * goldenRatio >> 32U) & mask;
        while (slots_[slot].second >= 0 && slots_[slot].first != id)
            slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<Node> nodes_;
    std::vector<int> parents_;
    std::vector<int> subtreeEnds_;
    std::vector<bool> visible_;
    std::vector<std::pair<NodeId, int>> slots_{{NodeId(), -1}}; ///< A power of two, of which at least half are free.
};

} // namespace sinew
