#include "core/rig/hierarchy.h"

#include "core/base/error.h"

#include <algorithm>
#include <bit>

namespace sinew {

Hierarchy::Hierarchy(std::span<const Node> nodes) {
    std::unordered_map<NodeId, std::vector<const Node*>> childrenOf;
    for (const Node& each : nodes)
        childrenOf[each.parent].push_back(&each);

    std::vector<const Node*> waiting;
    const auto awaitChildren = [&](NodeId id) {
        if (const auto found = childrenOf.find(id); found != childrenOf.end())
            waiting.insert(waiting.end(), found->second.rbegin(), found->second.rend());
    };
    nodes_.reserve(nodes.size());
    slots_.resize(std::bit_ceil(2 * nodes.size() + 1), slots_.front());
    awaitChildren({});
    while (!waiting.empty()) {
        const Node& next = *waiting.back();
        waiting.pop_back();
        if (!next.id || find(next.id))
            throw Error(Message::tr("The node “%1” has no id of its own.").arg(next.name));
        slots_[slotOf(next.id)] = {next.id, size()};
        const int above = next.parent ? indexOf(next.parent) : noParent;
        nodes_.push_back(next);
        parents_.push_back(above);
        visible_.push_back(!next.hidden && (above == noParent || visible_[above]));
        awaitChildren(next.id);
    }
    if (nodes_.size() != nodes.size()) {
        const auto lost =
            std::ranges::find_if(nodes, [&](const Node& each) { return !find(each.parent) && each.parent; });
        throw Error(Message::tr("The node “%1” leads to no root: a parent is missing, or the parents form a cycle.")
                        .arg(lost->name));
    }

    subtreeEnds_.assign(nodes_.size(), 0);
    for (int index = size() - 1; index >= 0; --index) {
        subtreeEnds_[index] = std::max(subtreeEnds_[index], index + 1);
        if (const int above = parents_[index]; above != noParent)
            subtreeEnds_[above] = std::max(subtreeEnds_[above], subtreeEnds_[index]);
    }
}

std::vector<int> Hierarchy::children(int index) const {
    std::vector<int> found;
    for (int child = index + 1; child < subtreeEnds_[index]; child = subtreeEnds_[child])
        found.push_back(child);
    return found;
}

void Hierarchy::refuse(NodeId id) {
    throw Error(Message::tr("There is no node with the id %1.").arg(id.value));
}

std::vector<int> Hierarchy::sortedIndices(std::span<const NodeId> ids) const {
    std::vector<int> indices(ids.size());
    std::ranges::transform(ids, indices.begin(), [&](NodeId id) { return indexOf(id); });
    std::ranges::sort(indices);
    return indices;
}

std::vector<NodeId> Hierarchy::withDescendants(std::span<const NodeId> ids) const {
    std::vector<NodeId> found;
    int next = 0;
    for (const int top : sortedIndices(ids))
        for (next = std::max(next, top); next < subtreeEnds_[top]; ++next)
            found.push_back(nodes_[next].id);
    return found;
}

} // namespace sinew
