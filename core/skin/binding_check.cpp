#include "core/skin/binding_check.h"

#include "core/math/quaternion.h"
#include "core/mesh/triangle_geometry.h"
#include "core/skin/deformation_check.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

// Lengths are in heights of the body.
/// Skin is far from a bone at this many times its distance from the nearest, and a little more.
constexpr double farRatio = 2.5;
constexpr double farAllowance = 0.04;
/// An edge that grows to this many times its length. The deformation check lists from 3.
constexpr double absurdStretch = 4;
/// Keeps tiny edges, whose stretch no one sees, from counting.
constexpr double shortEdge = 0.005;
constexpr std::size_t trialSamples = 5000;

void measureFarSkin(const Body& body, std::span<const FleshedBone> bones, const Weights& weights,
                    const std::vector<bool>& exempt, std::span<BoneTrial> trials) {
    const std::size_t stride = 1 + body.pointCount() / trialSamples;
    for (PointIndex point = 0; point < body.pointCount(); point += stride) {
        const Vec3 place = body.position(point);
        double nearest = std::numeric_limits<double>::infinity();
        for (const FleshedBone& bone : bones)
            if (bone.competes() && !isOfFace(bone.label) && bone.label.part.kind != PartKind::Chain &&
                bone.viewOf(body.pieces().pieceOf[point]) > 0)
                nearest = std::min(nearest, bone.distanceTo(place));
        // A trunk or a head is thick, and has thinner bones near its skin.
        for (const auto& [slot, weight] : weights.row(point))
            if (const FleshedBone& bone = bones[slot]; !exempt[point] && bone.label.part.kind != PartKind::Spine &&
                                                       bone.label.role != JointRole::Head &&
                                                       bone.distanceTo(place) > farRatio * nearest + farAllowance)
                trials[slot].farSkin += weight * body.area(point) * static_cast<double>(stride);
    }
}

/// Whether bending about one of the world's axes, either way, pulls an edge absurdly long. Each corner goes by its
/// share of weight on the joint and those under it.
bool tears(const Corners& corners, const Vec3& shares, const Vec3& pivot) {
    static const auto changes = [] {
        std::array<Mat3, 6> all;
        for (int turn = 0; turn < 6; ++turn)
            all.at(turn) =
                fromAxisAngle(Vec3::Unit(turn % 3), turn < 3 ? checkedBend : -checkedBend).toRotationMatrix() -
                Mat3::Identity();
        return all;
    }();
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const Vec3 edge = corners.at.at(to) - corners.at.at(from);
        const Vec3 levers = shares[to] * (corners.at.at(to) - pivot) - shares[from] * (corners.at.at(from) - pivot);
        const double most = absurdStretch * (edge.norm() + shortEdge);
        if (edge.norm() + levers.norm() > most &&
            std::ranges::any_of(changes, [&](const Mat3& change) { return (edge + change * levers).norm() > most; }))
            return true;
    }
    return false;
}

void measureStretch(const Body& body, std::span<const FleshedBone> bones, const Weights& weights,
                    std::span<BoneTrial> trials) {
    // A foot that hangs from the root is meant to move with its leg all the same.
    std::vector<int> parents;
    for (const FleshedBone& bone : bones) {
        const auto shin = std::ranges::find(bones, PartLabel{bone.label.part, JointRole::Lower}, &Bone::label);
        const bool isLoose = bone.label.role == JointRole::End && shin != bones.end() && bone.startsPart &&
                             shin->parent != Hierarchy::noParent && !shin->startsPart;
        parents.push_back(isLoose ? static_cast<int>(shin - bones.begin()) : bone.parent);
    }
    std::vector<Vec3> shares(bones.size(), Vec3::Zero());
    std::vector<int> moving;
    for (std::size_t index = 0; index < body.surface().triangles.size(); ++index) {
        for (int corner = 0; corner < 3; ++corner) {
            for (const auto& [slot, weight] : weights.row(body.surface().triangles[index][corner])) {
                // Labels set by hand can make a loop of the parents.
                for (int bone = slot, steps = 0; weight > 0 && bone != Hierarchy::noParent && steps < std::ssize(bones);
                     bone = parents[bone], ++steps) {
                    if (shares[bone].isZero(0))
                        moving.push_back(bone);
                    shares[bone][corner] += weight;
                }
            }
        }
        const Corners corners = cornersOf(body.surface(), index);
        for (const int bone : moving) {
            const Vec3 own = std::exchange(shares[bone], Vec3::Zero());
            if (bones[bone].label.role != JointRole::Twist && own.maxCoeff() - own.minCoeff() > 0.01 &&
                tears(corners, own, bones[bone].joint))
                trials[bone].stretched += corners.areaVector().norm();
        }
        moving.clear();
    }
}

} // namespace

std::vector<BoneTrial> tryBends(const Body& body, std::span<const FleshedBone> bones, const Weights& weights,
                                const std::vector<bool>& exempt) {
    std::vector<BoneTrial> trials(bones.size());
    measureFarSkin(body, bones, weights, exempt, trials);
    measureStretch(body, bones, weights, trials);
    double area = 0;
    for (PointIndex point = 0; point < body.pointCount(); ++point)
        area += body.area(point);
    for (BoneTrial& trial : trials)
        trial = {trial.farSkin / area, trial.stretched / area};
    return trials;
}

} // namespace sinew
