#include "core/evaluate/character_mass.h"

#include "core/evaluate/resting_skin.h"
#include "core/math/rounding.h"
#include "core/rig/tips.h"

namespace sinew {
namespace {

/// Sums over points, in the world at rest.
struct Moments {
    double mass = 0;
    Vec3 first = Vec3::Zero();
    Mat3 second = Mat3::Zero();
    std::vector<Vec3> skin;

    void add(const Vec3& point, double weight) {
        mass += weight;
        first += weight * point;
        second += weight * point * point.transpose();
    }
};

void addRods(const Frame& rest, CharacterId character, std::map<int, Moments>& joints) {
    const Hierarchy& tree = *rest.hierarchy;
    const PartLabels labels = labelsOf(tree, character);
    const std::vector<Vec3> ends = boneEnds(tree, rest.worlds);
    for (int index = 0; index < tree.size(); ++index) {
        if (!labels[index] || hasRole(labels[index], JointRole::Root) || hasRole(labels[index], JointRole::Marker))
            continue;
        const Vec3 start = rest.worlds[index].translation();
        joints[index].skin.push_back(start);
        // Gauss's two points give a rod's second moment exactly.
        for (const double side : {-1.0, 1.0})
            joints[index].add(start + (0.5 + side / std::sqrt(12.0)) * (ends[index] - start),
                              (ends[index] - start).norm());
    }
}

std::vector<Vec3> outermost(std::span<const Vec3> points, const Affine& toJoint) {
    std::vector<Vec3> outline;
    for (int code = 0; code < 27 && !points.empty(); ++code) {
        const Vec3 way = Eigen::Vector3i(code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1).cast<double>();
        const Vec3 point =
            toJoint * *std::ranges::max_element(points, {}, [&](const Vec3& each) { return each.dot(way); });
        if (std::ranges::count(outline, point) == 0)
            outline.push_back(point);
    }
    return outline;
}

} // namespace

BodyMass massOf(const Document& document, CharacterId character) {
    const Frame rest = Evaluator().evaluate(document);
    const Hierarchy& tree = *rest.hierarchy;
    const RestingSkin skin = skinIn(document, character, rest);
    const BodyField field(skin, [](NodeId) { return true; });
    std::map<int, Moments> joints;
    field.forEachCell(
        [&](const Vec3& cell, std::size_t piece) { joints[tree.indexOf(field.pieces()[piece].joint)].add(cell, 1); });
    if (joints.empty())
        addRods(rest, character, joints);
    for (std::size_t vertex = 0; vertex < skin.positions.size(); ++vertex)
        joints[tree.indexOf(skin.owners[vertex])].skin.emplace_back(skin.positions[vertex].cast<double>());

    std::erase_if(joints, [&](const auto& entry) { return !invertible(rest.worlds[entry.first]); });
    double total = 0;
    Box bounds;
    for (const auto& [index, sums] : joints) {
        total += sums.mass;
        for (const Vec3& point : sums.skin)
            bounds.extend(point);
    }
    if (total < zeroLength || bounds.isEmpty())
        return {};
    BodyMass body{.floor = bounds.min().y(), .height = bounds.sizes().y()};
    for (const auto& [index, sums] : joints) {
        const Affine toJoint = rest.worlds[index].inverse();
        const double mass = std::max(sums.mass, zeroLength);
        const Vec3 centre = sums.first / mass;
        const Mat3 spread = sums.second / mass - centre * centre.transpose();
        body.pieces.push_back({index, sums.mass / total, toJoint * centre,
                               toJoint.linear() * spread * toJoint.linear().transpose(),
                               outermost(sums.skin, toJoint)});
    }
    return body;
}

} // namespace sinew
