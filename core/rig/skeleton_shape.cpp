#include "core/rig/skeleton_shape.h"

#include "core/rig/body_parts.h"
#include "core/rig/helper_joints.h"
#include "core/rig/pose.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of a chain's length. Joints that are nearer count as being in one place. Chosen by hand.
constexpr double shortestBoneShare = 1e-3;
/// Of 2.6 degrees. Bones that bend less are one bone that was split. Chosen by hand.
constexpr double straightOnCosine = 0.999;

} // namespace

std::vector<int> pathDown(const Hierarchy& hierarchy, int above, int below) {
    std::vector<int> path;
    for (int index = below; index != above && index != Hierarchy::noParent; index = hierarchy.parent(index))
        path.push_back(index);
    std::ranges::reverse(path);
    return path;
}

int commonAncestor(const Hierarchy& hierarchy, int first, int second) {
    while (first != Hierarchy::noParent && !hierarchy.inSubtree(second, first))
        first = hierarchy.parent(first);
    return first;
}

SkeletonShape::SkeletonShape(const Hierarchy& skeleton, CharacterId chosen)
    : hierarchy(&skeleton), character(chosen ? chosen : leadingCharacter(skeleton)), worlds(restWorlds(skeleton)) {
    const bool hasJoints = std::ranges::any_of(skeleton.nodes(), [&](const Node& node) {
        return node.kind == NodeKind::Joint && node.character == character;
    });
    for (int index = 0; index < skeleton.size(); ++index) {
        const Node& node = skeleton.node(index);
        names.emplace_back(node.name);
        isBone.push_back(node.character == character && node.kind == (hasJoints ? NodeKind::Joint : NodeKind::Group) &&
                         !names.back().isHandle() && !isHelperJoint(skeleton, index));
        if (isBone.back())
            bounds.extend(place(index));
    }
}

std::vector<int> SkeletonShape::childBones(int index) const {
    std::vector<int> bones;
    for (int each = index + 1; each < hierarchy->subtreeEnd(index);) {
        if (isBone[each])
            bones.push_back(each);
        each = isBone[each] ? hierarchy->subtreeEnd(each) : each + 1;
    }
    return bones;
}

std::vector<int> SkeletonShape::leaves() const {
    std::vector<int> found;
    for (int index = 0; index < hierarchy->size(); ++index)
        if (isBone[index] && childBones(index).empty())
            found.push_back(index);
    if (constexpr std::size_t mostLeaves = 128; found.size() > mostLeaves) {
        std::ranges::stable_sort(found, std::greater(),
                                 [&](int leaf) { return (place(leaf) - bounds.center()).norm(); });
        found.resize(mostLeaves);
        std::ranges::sort(found);
    }
    return found;
}

std::vector<int> SkeletonShape::longestChain(int first) const {
    std::vector<double> distances(hierarchy->subtreeEnd(first) - first);
    int farthest = first;
    for (int index = first + 1; index < hierarchy->subtreeEnd(first); ++index) {
        const int parent = hierarchy->parent(index);
        distances[index - first] = distances[parent - first] + (place(index) - place(parent)).norm();
        if (isBone[index] && distances[index - first] > distances[farthest - first])
            farthest = index;
    }
    std::vector<int> chain = pathDown(*hierarchy, hierarchy->parent(first), farthest);
    std::erase_if(chain, [&](int index) { return index != first && !isBone[index]; });
    return chain;
}

double SkeletonShape::lengthOf(std::span<const int> chain) const {
    double length = 0;
    for (std::size_t link = 1; link < chain.size(); ++link)
        length += (place(chain[link]) - place(chain[link - 1])).norm();
    return length;
}

std::optional<SkeletonShape::Bones> SkeletonShape::longBones(std::span<const int> chain) const {
    const double least = shortestBoneShare * lengthOf(chain);
    std::vector<int> joints;
    for (const int index : chain) {
        if (!isBone[index] || names[index].isTwist())
            continue;
        if (!joints.empty() && (place(index) - place(joints.back())).norm() <= least)
            joints.pop_back();
        joints.push_back(index);
    }
    const auto bone = [&](std::size_t link) { return Vec3(place(joints[link + 1]) - place(joints[link])); };
    // Some rigs split both long bones into two halves in line, so that they can twist.
    for (std::size_t link = 0; link + 4 < joints.size(); ++link) {
        const auto [shortest, longest] =
            std::minmax({bone(link).norm(), bone(link + 1).norm(), bone(link + 2).norm(), bone(link + 3).norm()});
        const auto inLine = [&](std::size_t at) {
            return bone(at).normalized().dot(bone(at + 1).normalized()) > straightOnCosine;
        };
        if (shortest > 0.7 * longest && shortest > 0.12 * lengthOf(joints) && inLine(link) && inLine(link + 2))
            return Bones{joints[link], joints[link + 2], joints[link + 4]};
    }
    std::optional<Bones> best;
    double greatest = 0;
    for (std::size_t link = 0; link + 2 < joints.size(); ++link) {
        if (const double product = bone(link).norm() * bone(link + 1).norm(); product > greatest) {
            greatest = product;
            best = Bones{joints[link], joints[link + 1], joints[link + 2]};
        }
    }
    return best;
}

} // namespace sinew
