#include "core/controls/resting_body.h"

#include "core/math/rounding.h"
#include "core/rig/tips.h"

namespace sinew {
namespace {

/// Of the shin. A bone below the ankle that is longer than this, and stands on its end, is a third bone of the leg.
constexpr double thirdBoneShare = 0.35;
/// The cosine of the farthest that such a bone leans from upright. A sole leans more.
constexpr double standingBone = 0.75;
/// In metres, for a skeleton that is all in one place.
constexpr double leastSize = 0.01;

} // namespace

RestingBody::RestingBody(const Document& document, CharacterId character)
    : rest_(Evaluator().evaluate(document)), parts_(*rest_.hierarchy, character),
      boneEnds_(boneEnds(*rest_.hierarchy, rest_.worlds)) {
    Box bounds;
    Vec3 left = Vec3::Zero();
    for (const auto& [part, joints] : parts_.all()) {
        for (const int joint : joints)
            if (isPosed(joint))
                bounds.extend(place(joint)).extend(boneEnd(joint));
        if (const auto twin = parts_.all().find({part.kind, Side::Right, part.number});
            part.side == Side::Left && twin != parts_.all().end())
            left += place(joints.back()) - place(twin->second.back());
    }
    size_ = std::max(bounds.isEmpty() ? 0 : bounds.sizes().maxCoeff(), leastSize);
    if (const Vec3 ahead = left.cross(Vec3::UnitY()); ahead.norm() > chainRounding * size_)
        forwards_ = ahead.normalized();
}

bool RestingBody::isPosed(int index) const {
    const auto& label = parts_.labels()[index];
    return label && label->role < JointRole::Twist && tree().node(index).kind == NodeKind::Joint;
}

std::vector<int> RestingBody::mainRun(const PartKey& part) const {
    std::vector<int> longest;
    double longestLength = -1;
    for (const int last : parts_.all().at(part)) {
        std::vector<int> run;
        double length = (boneEnd(last) - place(last)).norm();
        for (int index = last; index != Hierarchy::noParent; index = tree().parent(index)) {
            const auto& label = parts_.labels()[index];
            if (!label || label->part != part || label->role == JointRole::Hips || label->role == JointRole::Root)
                break;
            if (!run.empty())
                length += (place(run.back()) - place(index)).norm();
            if (isPosed(index))
                run.push_back(index);
        }
        if (isPosed(last) && length > longestLength) {
            longest = std::move(run);
            longestLength = length;
        }
    }
    std::ranges::reverse(longest);
    return longest;
}

std::optional<int> RestingBody::childWith(int parent, JointRole role) const {
    for (const int child : tree().children(parent))
        if (hasRole(parts_.labels()[child], role))
            return child;
    return std::nullopt;
}

std::optional<LimbJoints> RestingBody::limb(const PartKey& part) const {
    const auto upper = parts_.joint(part, JointRole::Upper);
    const auto lower = parts_.joint(part, JointRole::Lower);
    const auto end = parts_.joint(part, JointRole::End);
    if (!isLimb(part.kind) || !upper || !lower || !end || !tree().inSubtree(*lower, *upper) ||
        tree().inSubtree(*lower, *end))
        return std::nullopt;
    LimbJoints joints{*upper, *lower, std::nullopt, *end};
    if (part.kind != PartKind::Leg || !tree().inSubtree(*end, *lower))
        return joints;
    for (const int link : parts_.joints(part, JointRole::Link))
        if (!joints.hock && tree().inSubtree(link, *lower) && tree().inSubtree(*end, link))
            joints.hock = link;
    // A horse stands on what a person's names call the toes, and a spider on the tip of its last bone.
    for (const JointRole role : {JointRole::Link, JointRole::Toes, JointRole::Tip}) {
        const auto below = childWith(*end, role);
        if (joints.hock || !below)
            continue;
        const Vec3 bone = place(*below) - place(*end);
        if (bone.norm() > thirdBoneShare * (place(*end) - place(*lower)).norm() &&
            -bone.y() > standingBone * bone.norm())
            joints = {*upper, *lower, end, *below};
        break;
    }
    return joints;
}

} // namespace sinew
