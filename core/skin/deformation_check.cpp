#include "core/skin/deformation_check.h"

#include "core/math/quaternion.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

// What counts as a flaw of severity 1.
constexpr double tornShareOfSize = 1e-3;
constexpr double strayShareOfSize = 5e-3;
constexpr double stretchedRatio = 3;
constexpr double collapsedShareOfSize = 0.05; // the side of a square of the area that folds
/// A triangle whose weights for a joint are all this near to 0, or to 1, does not bend with it.
constexpr double rigidShare = 1e-3;
/// Of the body's size. It keeps tiny edges, whose stretch no one sees, from topping the list.
constexpr double edgeAllowance = 2e-3;

/// What one bend shows of one kind of flaw.
struct Sighting {
    PointIndex point = 0; ///< The worst.
    double severity = 0;
    std::vector<Triangle> triangles;

    void see(const Triangle& triangle, double howBad) {
        if (howBad >= 1)
            triangles.push_back(triangle);
        if (howBad > severity) {
            severity = howBad;
            point = triangle[0];
        }
    }
};

/// Bending one joint moves each point by the share of its weight that is on that joint or under it.
class JointCheck {
public:
    JointCheck(const WeightField& field, std::span<const Row> rows, const Hierarchy& hierarchy, int joint,
               const Vec3& pivot, double size)
        : field_(&field), rows_(rows), hierarchy_(&hierarchy), joint_(joint), pivot_(pivot), size_(size),
          shares_(rows.size()) {
        std::ranges::transform(rows, shares_.begin(), [&](const Row& row) { return shareOf(row); });
        for (const Triangle& triangle : field.surface().welding.triangles)
            if (const auto [least, most] =
                    std::ranges::minmax({shares_[triangle[0]], shares_[triangle[1]], shares_[triangle[2]]});
                most > rigidShare && least < 1 - rigidShare)
                bending_.push_back(triangle);
    }

    void bendAbout(const Vec3& axis, std::span<const PointIndex> disagreeing) {
        const Mat3 change = fromAxisAngle(axis, checkedBend).toRotationMatrix() - Mat3::Identity();
        const auto swing = [&](PointIndex point) { return Vec3(change * (place(point) - pivot_)); };
        Sighting tear;
        for (const PointIndex point : disagreeing) {
            for (const VertexIndex vertex : field_->surface().vertices[point]) {
                const double apart = std::abs(shareOf(field_->rowOfVertex(vertex)) - shares_[point]);
                tear.see({point, point, point}, apart * swing(point).norm() / (tornShareOfSize * size_));
            }
        }
        Sighting stretch;
        Sighting collapse;
        double folded = 0;
        for (const Triangle& triangle : bending_) {
            std::array<Vec3, 3> before;
            std::array<Vec3, 3> after;
            double most = 0;
            for (int corner = 0; corner < 3; ++corner) {
                const PointIndex from = triangle[corner];
                const PointIndex to = triangle[(corner + 1) % 3];
                before[corner] = place(to) - place(from);
                after[corner] = before[corner] + shares_[to] * swing(to) - shares_[from] * swing(from);
                most = std::max(most, after[corner].norm() / (before[corner].norm() + edgeAllowance * size_));
            }
            stretch.see(triangle, most / stretchedRatio);
            const Vec3 area = before[0].cross(before[1]) / 2;
            const Vec3 expected =
                fromAxisAngle(axis,
                              checkedBend * (shares_[triangle[0]] + shares_[triangle[1]] + shares_[triangle[2]]) / 3) *
                area;
            if (after[0].cross(after[1]).dot(expected) / 2 < 0.1 * area.squaredNorm()) {
                folded += area.norm();
                collapse.see(triangle, 1 + area.norm() / (size_ * size_)); // any fold counts, and the largest leads
            }
        }
        collapse.severity = std::sqrt(folded) / (collapsedShareOfSize * size_);
        note(FlawKind::Tear, axis, std::move(tear));
        note(FlawKind::Stretch, axis, std::move(stretch));
        note(FlawKind::Collapse, axis, std::move(collapse));
    }

    /// A patch of the joint's own weight is stray where another bone is far nearer to all of it.
    void findStrays(std::span<const Bone> bones, std::size_t ownBone) {
        std::vector<bool> seen(rows_.size());
        for (PointIndex seed = 0; seed < rows_.size(); ++seed) {
            if (seen[seed] || ownWeight(seed) < 0.01)
                continue;
            const std::vector<PointIndex> patch = patchFrom(seed, seen);
            const auto distanceTo = [&](const Bone& bone, PointIndex point) {
                return (bone.nearestTo(place(point)) - place(point)).norm();
            };
            const PointIndex nearest =
                std::ranges::min(patch, {}, [&](PointIndex point) { return distanceTo(bones[ownBone], point); });
            const double away = distanceTo(bones[ownBone], nearest);
            const auto muchNearer = [&](const Bone& bone) { return 3 * distanceTo(bone, nearest) < away; };
            if (away < 0.05 * size_ || std::ranges::none_of(bones, muchNearer))
                continue;
            const PointIndex worst = std::ranges::max(patch, {}, [&](PointIndex point) { return ownWeight(point); });
            const auto fromWorst = [&](PointIndex point) { return (place(point) - place(worst)).norm(); };
            Sighting stray{worst, ownWeight(worst) * away / (strayShareOfSize * size_)};
            for (const PointIndex point : patch)
                stray.triangles.push_back({point, point, point});
            note(FlawKind::Stray, (place(worst) - pivot_).unitOrthogonal(), std::move(stray),
                 1.01 * fromWorst(std::ranges::max(patch, {}, fromWorst)));
        }
    }

    void appendTo(std::vector<Flaw>& flaws) const {
        std::ranges::copy_if(worst_, std::back_inserter(flaws), [](const Flaw& flaw) { return flaw.severity >= 1; });
    }

private:
    Vec3 place(PointIndex point) const { return field_->surface().welding.points[point].cast<double>(); }
    double ownWeight(PointIndex point) const { return weightIn(rows_[point], static_cast<JointSlot>(joint_)); }

    double shareOf(const Row& row) const {
        return std::transform_reduce(row.begin(), row.end(), 0.0, std::plus(), [&](const Influence& each) {
            return hierarchy_->inSubtree(each.slot, joint_) ? each.weight : 0;
        });
    }

    std::vector<PointIndex> patchFrom(PointIndex seed, std::vector<bool>& seen) const {
        std::vector patch{seed};
        seen[seed] = true;
        for (std::size_t next = 0; next < patch.size(); ++next) {
            for (const PointIndex neighbour : field_->surface().neighbours[patch[next]]) {
                if (!seen[neighbour] && ownWeight(neighbour) > 0) {
                    seen[neighbour] = true;
                    patch.push_back(neighbour);
                }
            }
        }
        return patch;
    }

    void note(FlawKind kind, const Vec3& axis, Sighting seen, double extent = 0) {
        if (Flaw& worst = worst_[static_cast<std::size_t>(kind)]; seen.severity > worst.severity)
            worst = {kind,
                     static_cast<JointSlot>(joint_),
                     axis,
                     seen.point,
                     std::max(extent, (kind == FlawKind::Stray ? 1e-3 : 0.04) * size_),
                     seen.severity,
                     std::move(seen.triangles)};
    }

    const WeightField* field_;
    std::span<const Row> rows_;
    const Hierarchy* hierarchy_;
    int joint_;
    Vec3 pivot_;
    double size_;
    std::vector<double> shares_;
    std::vector<Triangle> bending_;
    std::array<Flaw, 4> worst_;
};

} // namespace

std::vector<Flaw> findFlaws(const WeightField& field, const Hierarchy& hierarchy, std::span<const Affine> restWorlds,
                            const Progress& progress) {
    Box bounds;
    std::vector<Row> rows;
    std::vector<PointIndex> disagreeing;
    std::vector<bool> weighted(hierarchy.size());
    for (PointIndex point = 0; point < field.pointCount(); ++point) {
        bounds.extend(field.surface().welding.points[point].cast<double>());
        for (const Influence& influence : rows.emplace_back(field.row(point)))
            weighted[influence.slot] = true;
        if (std::ranges::any_of(field.surface().vertices[point].subspan(1),
                                [&](VertexIndex vertex) { return field.rowOfVertex(vertex) != rows.back(); }))
            disagreeing.push_back(point);
    }
    std::vector<int> joints;
    for (int index = 0; index < hierarchy.size(); ++index)
        if (weighted[index])
            joints.push_back(index);
    const std::vector<Bone> bones = bonesOf(hierarchy, restWorlds, joints);

    std::vector<Flaw> flaws;
    for (std::size_t bone = 0; bone < joints.size() && bounds.diagonal().norm() > 0; ++bone) {
        progress.reach(static_cast<double>(bone) / joints.size());
        const Transform world = decompose(restWorlds[joints[bone]]).transform;
        JointCheck check(field, rows, hierarchy, joints[bone], world.translation, bounds.diagonal().norm());
        for (int turn = 0; turn < 6; ++turn)
            check.bendAbout((turn < 3 ? 1 : -1) * (world.rotation * Vec3::Unit(turn % 3)), disagreeing);
        check.findStrays(bones, bone);
        check.appendTo(flaws);
    }
    std::ranges::stable_sort(flaws, std::greater(), &Flaw::severity);
    return flaws;
}

} // namespace sinew
