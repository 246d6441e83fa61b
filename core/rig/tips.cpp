#include "core/rig/tips.h"

#include "core/math/rounding.h"
#include "core/rig/helper_joints.h"
#include "core/rig/joint_names.h"
#include "core/rig/orientation.h"
#include "core/rig/pose.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of 8 degrees: a bone this near one of its joint's axes was laid along it.
constexpr double alongAxisCosine = 0.99;
/// Of the bones. In a skeleton whose joints all have the world's axes, the fingers alone can come to two thirds.
constexpr double conventionShare = 0.75;
/// In metres, for a joint with no bone before it.
constexpr double loneBoneLength = 0.1;

Vec3 guessedTip(const Hierarchy& hierarchy, std::span<const Affine> worlds, int index,
                const std::optional<Vec3>& axis) {
    if (!invertible(worlds[index]))
        return Vec3::Zero();
    const int parent = hierarchy.parent(index);
    const Vec3 onwards = parent == Hierarchy::noParent || hierarchy.node(parent).kind != NodeKind::Joint
                             ? Vec3::Zero()
                             : Vec3((worlds[index].translation() - worlds[parent].translation()) / 2);
    if (onwards.norm() > doubleRounding && !axis)
        return worlds[index].linear().inverse() * onwards;
    const Vec3 along = axis.value_or(Vec3::UnitY());
    return along * (onwards.norm() > doubleRounding ? onwards.norm() : loneBoneLength) /
           (worlds[index].linear() * along).norm();
}

} // namespace

bool carriesOn(const PartLabel& child, const PartLabel& parent, bool isLeaf) {
    if (parent.role == JointRole::Head)
        return child.role == JointRole::Tip;
    if (child.role == JointRole::Marker || (child.role == JointRole::Twist && isLeaf))
        return false;
    if (child.role == JointRole::Helper)
        return parent.role == JointRole::Helper;
    return child.part == parent.part || child.part.kind < PartKind::Jaw;
}

std::optional<Vec3> usualBoneAxis(const Hierarchy& hierarchy) {
    std::array<int, 6> counts{};
    int bones = 0;
    for (int index = 0; index + 1 < hierarchy.size(); ++index) {
        const Node& child = hierarchy.node(index + 1);
        const bool isOnlyChild =
            hierarchy.parent(index + 1) == index && hierarchy.subtreeEnd(index + 1) == hierarchy.subtreeEnd(index);
        if (!isOnlyChild || child.kind != NodeKind::Joint || hierarchy.node(index).kind != NodeKind::Joint)
            continue;
        ++bones;
        const Vec3 way = child.rest.translation.normalized();
        if (Eigen::Index axis = 0; way.cwiseAbs().maxCoeff(&axis) > alongAxisCosine)
            ++counts.at(2 * axis + (way[axis] < 0 ? 1 : 0));
    }
    const auto most = std::ranges::max_element(counts) - counts.begin();
    if (bones == 0 || counts.at(most) < conventionShare * bones)
        return std::nullopt;
    return Vec3::Unit(most / 2) * (most % 2 == 0 ? 1 : -1);
}

std::vector<bool> endsFreely(const Hierarchy& hierarchy, const PartLabels& labels) {
    using enum JointRole;
    std::vector<bool> ends(hierarchy.size());
    std::vector<int> jointAbove(hierarchy.size(), Hierarchy::noParent);
    for (int index = 0; index < hierarchy.size(); ++index) {
        if (const int parent = hierarchy.parent(index); parent != Hierarchy::noParent)
            jointAbove[index] = hierarchy.node(parent).kind == NodeKind::Joint ? parent : jointAbove[parent];
        const auto& label = labels[index];
        if (!label || hierarchy.node(index).kind != NodeKind::Joint || isHelperJoint(hierarchy, index))
            continue;
        ends[index] = label->role != Tip && label->role != Marker && label->role != Root && label->role != Twist;
        if (const int above = jointAbove[index];
            above != Hierarchy::noParent &&
            carriesOn(*label, labels[above].value_or(PartLabel()), hierarchy.subtreeEnd(index) == index + 1))
            ends[above] = false;
    }
    return ends;
}

std::optional<int> endMarkOf(const Hierarchy& hierarchy, int index) {
    for (const int child : hierarchy.children(index))
        if (const Node& node = hierarchy.node(child);
            node.kind == NodeKind::Group && !node.rest.translation.isZero() && JointName(node.name).isTip())
            return child;
    return std::nullopt;
}

std::vector<std::optional<Vec3>> ownTips(const Hierarchy& hierarchy, const PartLabels& labels) {
    const std::vector<Affine> worlds = restWorlds(hierarchy);
    const std::vector<bool> ends = endsFreely(hierarchy, labels);
    const auto axis = usualBoneAxis(hierarchy);
    std::vector<std::optional<Vec3>> tips(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index) {
        if (!ends[index])
            continue;
        if (const auto& held = hierarchy.node(index).tip)
            tips[index] = held;
        else if (const auto mark = endMarkOf(hierarchy, index))
            tips[index] = hierarchy.node(*mark).rest.translation;
        else
            tips[index] = guessedTip(hierarchy, worlds, index, axis);
    }
    return tips;
}

std::vector<Vec3> boneEnds(const Hierarchy& hierarchy, std::span<const Affine> worlds) {
    const PartLabels labels = labelsOf(hierarchy);
    const std::vector<std::optional<Vec3>> tips = ownTips(hierarchy, labels);
    std::vector<Vec3> ends(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index) {
        std::optional<int> next = mainChild(hierarchy, worlds, index);
        for (const int child : hierarchy.children(index))
            if (hasRole(labels[index], JointRole::Head) && hasRole(labels[child], JointRole::Tip))
                next = child;
        const auto& tip = tips[index];
        ends[index] = tip ? Vec3(worlds[index] * *tip) : Vec3(worlds[next.value_or(index)].translation());
    }
    return ends;
}

} // namespace sinew
