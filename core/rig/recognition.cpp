#include "core/rig/recognition.h"

#include "core/rig/part_search.h"

#include <algorithm>
#include <map>
#include <set>

namespace sinew {
namespace {

/// The searches grow faster than the skeleton, and nothing with more bones is a body.
constexpr int mostBonesSearched = 5000;
/// Of the skeleton's diagonal. A part that ends nearer the middle gets a side only from its name.
constexpr double offCentreShare = 0.01;

bool comesInPairs(PartKind kind) {
    return isLimb(kind) || kind == PartKind::Wing || kind == PartKind::Fin || kind == PartKind::Eye;
}

std::optional<Side> sideOfPart(const PartSearch& search, PartKind kind, int first, const Vec3& end) {
    const SkeletonShape& shape = search.shape;
    const std::vector<int> hips = search.withRole(JointRole::Hips);
    const Vec3 middle = hips.empty() ? Vec3(shape.bounds.center()) : shape.place(hips.front());
    const double leftwards = (end - middle).dot(search.up.cross(search.forward));
    const auto named = shape.names[first].side;
    if (std::abs(leftwards) <= offCentreShare * shape.bounds.diagonal().norm() || (!named && !comesInPairs(kind)))
        return named;
    return leftwards > 0 ? Side::Left : Side::Right;
}

/// Gives the provisional parts their sides and numbers.
void numberParts(PartSearch& search) {
    struct Provisional {
        PartKey part;
        int first;
        Vec3 end;
    };
    std::vector<Provisional> waiting;
    std::set<PartKey> taken;
    for (int index = 0; index < search.tree().size(); ++index)
        if (const auto& label = search.labels[index];
            label && taken.insert(label->part).second && label->part.number < 0 && label->part.kind != PartKind::Hand)
            waiting.push_back({label->part, index, search.shape.place(search.shape.longestChain(index).back())});
    std::ranges::stable_sort(waiting, std::greater(), [&](const Provisional& each) {
        return comesInPairs(each.part.kind) ? each.end.dot(search.forward) : 0;
    });

    std::map<int, PartKey> settled;
    for (const auto& [provisional, first, end] : waiting) {
        PartKey part{provisional.kind, sideOfPart(search, provisional.kind, first, end)};
        while (!taken.insert(part).second)
            ++part.number;
        settled[provisional.number] = part;
    }
    for (auto& label : search.labels)
        if (const auto part = label ? settled.find(label->part.number) : settled.end(); label && part != settled.end())
            label->part = {label->part.kind, part->second.side, part->second.number};
}

bool lacksLabel(const Node& node) {
    return node.kind == NodeKind::Joint && !node.part;
}

} // namespace

void PartSearch::claim(std::optional<int> index, const PartKey& part, JointRole role) {
    if (index && !labels[*index] && tree().node(*index).character == shape.character)
        labels[*index] = {part, role};
}

std::vector<int> PartSearch::withRole(JointRole role) const {
    std::vector<int> found;
    for (int index = 0; index < tree().size(); ++index)
        if (hasRole(labels[index], role))
            found.push_back(index);
    return found;
}

int PartSearch::labelledAbove(int index) const {
    int above = tree().parent(index);
    while (above != Hierarchy::noParent && !labels[above])
        above = tree().parent(above);
    return above;
}

std::optional<PartLabel> PartSearch::labelBelow(int index) const {
    for (int below = index + 1; below < tree().subtreeEnd(index); ++below)
        if (labels[below])
            return labels[below];
    return std::nullopt;
}

std::vector<int> PartSearch::bonesDown(int above, int below) const {
    std::vector<int> path = pathDown(tree(), above, below);
    std::erase_if(path, [&](int index) { return !shape.isBone[index]; });
    return path;
}

std::optional<int> PartSearch::firstNamed(int top, std::initializer_list<std::string_view> spellings) const {
    for (int index = top; index < tree().subtreeEnd(top); ++index)
        if (isFree(index) && shape.names[index].endsAs(spellings))
            return index;
    return std::nullopt;
}

PartLabels labelsOf(const Hierarchy& hierarchy, CharacterId character) {
    PartLabels held(hierarchy.size());
    bool isComplete = true;
    int joints = 0;
    for (int index = 0; index < hierarchy.size(); ++index) {
        if (const Node& node = hierarchy.node(index); node.character == character) {
            held[index] = node.part;
            isComplete = isComplete && !lacksLabel(node);
            joints += node.kind == NodeKind::Joint ? 1 : 0;
        }
    }
    if (isComplete && joints > 0)
        return held;

    PartSearch search{SkeletonShape(hierarchy, character), std::move(held)};
    if (std::ranges::count(search.shape.isBone, true) > mostBonesSearched) {
        for (int index = 0; index < hierarchy.size(); ++index)
            if (lacksLabel(hierarchy.node(index)))
                search.claim(index, {PartKind::Chain}, JointRole::Link);
        return search.labels;
    }
    findPersonsLimbs(search);
    findNamedParts(search);
    if (!search.isPerson)
        findCreaturesLegs(search);
    findTrunk(search);
    numberParts(search);
    labelTheRest(search);
    numberParts(search);
    return search.labels;
}

PartLabels labelsOf(const Hierarchy& hierarchy) {
    PartLabels labels(hierarchy.size());
    std::set<CharacterId> incomplete;
    for (int index = 0; index < hierarchy.size(); ++index) {
        labels[index] = hierarchy.node(index).part;
        if (lacksLabel(hierarchy.node(index)))
            incomplete.insert(hierarchy.node(index).character);
    }
    for (const CharacterId character : incomplete) {
        const PartLabels own = labelsOf(hierarchy, character);
        for (int index = 0; index < hierarchy.size(); ++index)
            if (own[index])
                labels[index] = own[index];
    }
    return labels;
}

} // namespace sinew
