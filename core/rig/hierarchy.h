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

    std::optional<int> find(NodeId id) const;
    /// Throws Error where there is no such node.
    int indexOf(NodeId id) const;
    /// Parents first.
    std::vector<int> sortedIndices(std::span<const NodeId> ids) const;
    /// These nodes and all under them, parents first and each once.
    std::vector<NodeId> withDescendants(std::span<const NodeId> ids) const;

private:
    std::vector<Node> nodes_;
    std::vector<int> parents_;
    std::vector<int> subtreeEnds_;
    std::vector<bool> visible_;
    std::unordered_map<NodeId, int> indices_;
};

} // namespace sinew
