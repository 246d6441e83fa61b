#include "core/samples/markings.h"

#include "core/samples/modelling.h"

#include <map>

namespace sinew::samples {
namespace {

class Marker {
public:
    explicit Marker(HalfSurface& half)
        : materialOf(half.triangles.size()), half_(&half), onBorder_(half.points.size()) {}

    void mark(const Marking& marking) {
        constexpr double onBorder = 2e-4; // metres; a cut nearer a point would leave a sliver
        region_ = &marking.region;
        values_.clear();
        for (const Vec3& point : half_->points) {
            const double value = marking.region(point);
            values_.push_back(std::abs(value) < onBorder ? 0 : value);
        }
        slideOntoBorder();
        cuts_.clear();
        for (std::size_t index = 0; index < half_->triangles.size(); ++index) {
            while (splitOnce(index)) {
            }
            const auto [a, b, c] = half_->triangles[index];
            const double sum = values_[a] + values_[b] + values_[c];
            if ((sum != 0 ? sum : marking.region((point(a) + point(b) + point(c)) / 3)) < 0)
                materialOf[index] = marking.material;
        }
        onBorder_.resize(values_.size());
        for (std::size_t index = 0; index < values_.size(); ++index)
            onBorder_[index] = onBorder_[index] || values_[index] == 0;
    }

    std::vector<std::size_t> materialOf; ///< For each triangle.

private:
    const Vec3& point(VertexIndex index) const { return half_->points[index]; }
    bool crosses(VertexIndex from, VertexIndex to) const { return values_[from] * values_[to] < 0; }

    Vec3 crossing(VertexIndex from, VertexIndex to) const {
        Vec3 near = point(from);
        Vec3 far = point(to);
        for (int step = 0; step < 7; ++step) {
            const Vec3 middle = half_->settled((near + far) / 2);
            ((*region_)(middle)*values_[from] > 0 ? near : far) = middle;
        }
        return (near + far) / 2;
    }

    /// Moves the points that are near the border onto it, since cutting beside them would leave slivers.
    void slideOntoBorder() {
        std::map<VertexIndex, std::pair<double, VertexIndex>> nearest;
        const auto consider = [&](VertexIndex from, VertexIndex to) {
            if (!crosses(from, to) || onBorder_[from] || (point(from).x() == 0 && point(to).x() != 0))
                return;
            const std::pair way{values_[from] / (values_[from] - values_[to]), to};
            if (way.first < 0.35)
                nearest[from] = std::min(nearest.try_emplace(from, way).first->second, way);
        };
        for (const Triangle& triangle : half_->triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                consider(triangle[corner], triangle[(corner + 1) % 3]);
                consider(triangle[(corner + 1) % 3], triangle[corner]);
            }
        }
        for (const auto& [from, way] : nearest) {
            if (crosses(from, way.second)) {
                half_->points[from] = crossing(from, way.second);
                values_[from] = 0;
            }
        }
    }

    /// Halves the triangle at an edge that crosses the border, if it has one. The other half goes last.
    bool splitOnce(std::size_t index) {
        Triangle triangle = half_->triangles[index];
        for (int turn = 0; turn < 3; ++turn, std::ranges::rotate(triangle, triangle.begin() + 1)) {
            const auto [a, b, c] = triangle;
            if (!crosses(a, b))
                continue;
            const auto [cut, isNew] = cuts_.try_emplace(std::minmax(a, b), static_cast<VertexIndex>(values_.size()));
            if (isNew) {
                half_->points.push_back(crossing(a, b));
                values_.push_back(0);
            }
            half_->triangles[index] = {a, cut->second, c};
            half_->triangles.push_back({cut->second, b, c});
            materialOf.push_back(materialOf[index]);
            return true;
        }
        return false;
    }

    HalfSurface* half_;
    std::vector<bool> onBorder_; ///< Of an earlier marking, so the point has to stay.
    const DistanceField* region_ = nullptr;
    std::vector<double> values_;
    std::map<std::pair<VertexIndex, VertexIndex>, VertexIndex> cuts_;
};

} // namespace

Mesh markedMesh(HalfSurface half, std::span<const Marking> markings, std::span<const Shared<Material>> materials) {
    Marker marker(half);
    for (const Marking& marking : markings)
        marker.mark(marking);
    std::vector<std::vector<Triangle>> groups(materials.size());
    for (std::size_t index = 0; index < half.triangles.size(); ++index)
        groups[marker.materialOf[index]].push_back(half.triangles[index]);
    Mesh mesh;
    for (std::size_t index = 0; index < groups.size(); ++index)
        addPiece(mesh, bothSidesOf(half, groups[index]), materials[index]);
    return mesh;
}

} // namespace sinew::samples
