#include "core/retarget/body_field.h"

#include "core/autorig/winding_votes.h"
#include "core/math/rounding.h"

#include <map>

namespace sinew {
namespace {

/// Along the body's longest side: 16 mm on a person.
constexpr double fieldCells = 112;
/// Cells to spare round the skin, so that a place just outside it has neighbours.
constexpr double fieldMargin = 2;
constexpr float unreached = 1e6;

/// Spreads `distances` from their seeds, and `labels` with them if there are any: a chamfer transform, after Borgefors,
/// "Distance Transformations in Arbitrary Dimensions" (1984). The grid's border is left as it is.
void spreadDistances(const autorig::Grid& grid, std::span<float> distances, std::span<int> labels) {
    std::vector<std::pair<int, float>> steps;
    for (int code = 0; code < 13; ++code) {
        const Eigen::Vector3i step(code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1);
        steps.emplace_back(step.dot(grid.strides()), step.cast<float>().norm());
    }
    const int margin = grid.strides().sum();
    const int count = static_cast<int>(grid.count());
    for (const int way : {1, -1}) {
        for (int passed = margin; passed < count - margin; ++passed) {
            const int index = way > 0 ? passed : count - 1 - passed;
            for (const auto& [offset, length] : steps) {
                if (const int other = index + way * offset; distances[other] + length < distances[index]) {
                    distances[index] = distances[other] + length;
                    if (!labels.empty())
                        labels[index] = labels[other];
                }
            }
        }
    }
}

} // namespace

BodyField::BodyField(const RestingSkin& skin, const std::function<bool(NodeId)>& counts) {
    std::vector<Triangle> triangles;
    Box bounds;
    for (const Triangle& triangle : skin.triangles) {
        if (!std::ranges::all_of(triangle, [&](VertexIndex vertex) { return counts(skin.owners[vertex]); }))
            continue;
        triangles.push_back(triangle);
        for (const VertexIndex vertex : triangle)
            bounds.extend(skin.positions[vertex].cast<double>());
    }
    // Far from the origin, single precision cannot tell the cells apart.
    if (bounds.isEmpty() || !(bounds.sizes().maxCoeff() > chainRounding * bounds.center().norm()))
        return;
    step_ = bounds.sizes().maxCoeff() / fieldCells;
    grid_ = autorig::Grid(
        Box(bounds.min() / step_ - Vec3::Constant(fieldMargin), bounds.max() / step_ + Vec3::Constant(fieldMargin)));
    markOwners(skin, triangles);
    measureDepths(autorig::filledByWindingVotes({skin.positions, triangles}, Affine(Eigen::Scaling(1 / step_)), grid_));
}

void BodyField::markOwners(const RestingSkin& skin, std::span<const Triangle> triangles) {
    owners_.assign(grid_.count(), -1);
    std::vector<float> distances(grid_.count(), unreached);
    std::map<NodeId, int> places;
    for (const Triangle& triangle : triangles) {
        Mat3 corners;
        for (int corner = 0; corner < 3; ++corner)
            corners.col(corner) = skin.positions[triangle[corner]].cast<double>() / step_;
        const int parts =
            1 + static_cast<int>((corners.rowwise().maxCoeff() - corners.rowwise().minCoeff()).norm() / 2);
        for (int first = 0; first <= parts; ++first) {
            for (int second = 0; first + second <= parts; ++second) {
                const Vec3 shares = Vec3(first, second, parts - first - second) / parts;
                Eigen::Index nearest = 0;
                shares.maxCoeff(&nearest);
                const NodeId joint = skin.owners[triangle[nearest]];
                if (const auto index = grid_.indexAt(corners * shares)) {
                    owners_[*index] = places.try_emplace(joint, static_cast<int>(places.size())).first->second;
                    distances[*index] = 0;
                }
            }
        }
    }
    spreadDistances(grid_, distances, owners_);
    pieces_.resize(places.size());
    for (const auto& [joint, place] : places)
        pieces_[place].joint = joint;
}

void BodyField::measureDepths(const std::vector<bool>& filled) {
    depths_.assign(grid_.count(), unreached);
    const Eigen::Vector3i strides = grid_.strides();
    for (int index = 0; index + strides.z() < std::ssize(depths_); ++index)
        for (const int stride : strides)
            if (filled[index] != filled[index + stride])
                depths_[index] = depths_[index + stride] = 0.5;
    spreadDistances(grid_, depths_, {});
    for (int index = 0; index < std::ssize(depths_); ++index) {
        depths_[index] =
            filled[index] ? depths_[index] : -std::min(depths_[index], static_cast<float>(2 * fieldMargin));
        if (depths_[index] > -fieldMargin && owners_[index] >= 0)
            pieces_[owners_[index]].bounds.extend(step_ * grid_.centreOf(index));
    }
}

void BodyField::forEachCell(const std::function<void(const Vec3&, std::size_t)>& visit) const {
    for (int index = 0; index < std::ssize(depths_); ++index)
        if (depths_[index] > 0 && owners_[index] >= 0)
            visit(step_ * grid_.centreOf(index), owners_[index]);
}

bool BodyField::contains(const Vec3& atRest) const {
    const auto index = depths_.empty() ? std::nullopt : grid_.indexAt(atRest / step_);
    return index && depths_[*index] > 0;
}

std::optional<BodyField::Depth> BodyField::depthAt(const Vec3& atRest, std::size_t piece) const {
    if (!pieces_[piece].bounds.contains(atRest))
        return std::nullopt;
    const Vec3 place = atRest / step_;
    const Vec3 low = place.array().floor();
    const auto nearest = grid_.indexAt(place);
    const auto first = grid_.indexAt(low);
    if (!nearest || !first || std::cmp_not_equal(owners_[*nearest], piece) || !grid_.indexAt(low + Vec3::Ones()))
        return std::nullopt;
    // Trilinear, with its gradient.
    const Vec3 within = place - low;
    Depth depth{0, Vec3::Zero()};
    for (int corner = 0; corner < 8; ++corner) {
        const Eigen::Vector3i step(corner % 2, corner / 2 % 2, corner / 4);
        const Vec3 signs = 2 * step.cast<double>() - Vec3::Ones();
        const Vec3 weights = Vec3::Constant(0.5) + signs.cwiseProduct(within - Vec3::Constant(0.5));
        const double value = depths_[*first + step.dot(grid_.strides())];
        depth.metres += step_ * value * weights.prod();
        depth.outwards -= value * signs.cwiseProduct(Vec3(weights.y() * weights.z(), weights.x() * weights.z(),
                                                          weights.x() * weights.y()));
    }
    depth.outwards.normalize();
    return depth;
}

} // namespace sinew
