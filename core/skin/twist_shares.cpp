#include "core/skin/twist_shares.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sinew {
namespace {

/// Of the limb's length. A twist joint nearer its start than this stands for that end, and the limb for the other.
constexpr double twistAtStart = 0.2;

/// Of the limb's length. A joint farther to one side makes a bend, and is bound as a bone of its own.
constexpr double twistOffAxis = 0.1;

double shareAlong(const Segment& limb, const Vec3& place) {
    const Vec3 along = limb.end - limb.start;
    return std::clamp((place - limb.start).dot(along) / along.squaredNorm(), 0.0, 1.0);
}

} // namespace

TwistShares::TwistShares(std::span<const Bone> bones) : whole_(bones.begin(), bones.end()), limbOf_(bones.size()) {
    std::iota(limbOf_.begin(), limbOf_.end(), 0);
    std::map<JointSlot, std::vector<JointSlot>> twists;
    for (std::size_t slot = 0; slot < bones.size(); ++slot) {
        int limb = static_cast<int>(slot);
        while (limb != Hierarchy::noParent && bones[limb].label.role == JointRole::Twist)
            limb = bones[limb].parent;
        if (limb != Hierarchy::noParent && std::cmp_not_equal(limb, slot) && isLimb(bones[limb].label.part.kind))
            twists[static_cast<JointSlot>(limb)].push_back(static_cast<JointSlot>(slot));
    }
    for (const auto& [limb, joints] : twists) {
        // The limb ends at the next of its joints that is no twist joint.
        const auto next = std::ranges::find_if(bones, [&, limb = limb, &joints = joints](const Bone& bone) {
            return (bone.label.role == JointRole::Lower || bone.label.role == JointRole::End) &&
                   (std::cmp_equal(bone.parent, limb) || std::ranges::count(joints, bone.parent) > 0);
        });
        if (next == bones.end() || next->joint == bones[limb].joint)
            continue;
        const Segment whole{bones[limb].joint, next->joint};
        const auto isOnLimb = [&](JointSlot joint) {
            return whole.distanceTo(bones[joint].joint) < twistOffAxis * (whole.end - whole.start).norm();
        };
        if (!std::ranges::all_of(joints, isOnLimb))
            continue;
        whole_[limb].segments = {whole};
        std::vector<Knot>& knots = knots_[limb];
        const bool areSegments = std::cmp_not_equal(next->parent, limb);
        for (const JointSlot joint : joints) {
            limbOf_[joint] = limb;
            const Segment& own = bones[joint].segments.front();
            knots.emplace_back(shareAlong(whole, areSegments ? Vec3((own.start + own.end) / 2) : own.start), joint);
        }
        const auto [first, last] = std::ranges::minmax(knots);
        if (areSegments)
            knots.emplace_back(shareAlong(whole, bones[limb].segments.front().end) / 2, limb);
        else
            knots.emplace_back(first.first < twistAtStart && last.first < 1 - twistAtStart ? 1 : 0, limb);
        std::ranges::sort(knots);
    }
}

void TwistShares::share(std::span<const Vec3f> points, Weights& weights) const {
    std::vector<Influence> row;
    for (std::size_t point = 0; point < points.size() && !knots_.empty(); ++point) {
        row.clear();
        for (const Influence& influence : weights.row(point)) {
            const auto found = knots_.find(influence.slot);
            if (found == knots_.end()) {
                row.push_back(influence);
                continue;
            }
            const std::vector<Knot>& knots = found->second;
            const double along = shareAlong(whole_[influence.slot].segments.front(), points[point].cast<double>());
            const auto after = std::ranges::upper_bound(knots.begin() + 1, knots.end() - 1, along, {}, &Knot::first);
            const Knot& before = *(after - 1);
            const auto onwards = static_cast<float>(
                std::clamp((along - before.first) / std::max(after->first - before.first, 1e-9), 0.0, 1.0));
            row.push_back({before.second, (1 - onwards) * influence.weight});
            row.push_back({after->second, onwards * influence.weight});
        }
        normalise(row, weights.width());
        weights.setRow(point, row);
    }
}

} // namespace sinew
