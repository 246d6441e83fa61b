#include "core/samples/half_surface.h"

#include <unordered_map>

namespace sinew::samples {
namespace {

using Cell = Eigen::Vector3i;
using Quad = std::array<VertexIndex, 4>;

/// Surface nets (Gibson, "Constrained elastic surface nets", MICCAI 1998): a point in each cell that the surface
/// crosses, and a quad around each edge that it crosses. The cells with an x of 0 are centred on the plane of symmetry.
/// A corner has the number of the cell above it.
class Net {
public:
    Net(const DistanceField& field, double spacing) : field_(&field), spacing_(spacing) {}

    void growFrom(const Vec3& above) {
        Cell cell = (above / spacing_).array().floor().cast<int>();
        while (valueAt(cell) >= 0)
            --cell.y();
        pointIn(cell);
        while (points.size() < cells_.size())
            visit(Cell(cells_[points.size()]));
    }

    std::vector<Vec3> points;
    std::vector<Quad> quads;

private:
    static std::int64_t keyOf(const Cell& cell) {
        constexpr std::int64_t side = 4096;
        return (cell.x() * side + cell.y()) * side + cell.z();
    }

    Vec3 placeOf(const Cell& corner) const { return spacing_ * (corner.cast<double>() - Vec3(0.5, 0, 0)); }

    double valueAt(const Cell& corner) {
        const auto [entry, isNew] = values_.try_emplace(keyOf(corner));
        if (isNew)
            entry->second = (*field_)(placeOf(corner));
        return entry->second;
    }

    VertexIndex pointIn(const Cell& cell) {
        const auto [entry, isNew] = indices_.try_emplace(keyOf(cell), static_cast<VertexIndex>(cells_.size()));
        if (isNew)
            cells_.push_back(cell);
        return entry->second;
    }

    void visit(const Cell& cell) {
        Vec3 sum = Vec3::Zero();
        int crossings = 0;
        for (int edge = 0; edge < 12; ++edge) {
            const int axis = edge / 4;
            const Cell u = Cell::Unit((axis + 1) % 3);
            const Cell v = Cell::Unit((axis + 2) % 3);
            const Cell start = cell + (edge % 2) * u + (edge / 2 % 2) * v;
            const double from = valueAt(start);
            const double to = valueAt(start + Cell::Unit(axis));
            if ((from < 0) == (to < 0))
                continue;
            sum += placeOf(start) + spacing_ * from / (from - to) * Vec3::Unit(axis);
            ++crossings;
            if (start.x() == 0)
                continue;
            const Quad quad{pointIn(start), pointIn(start - u), pointIn(start - u - v), pointIn(start - v)};
            if (start == cell)
                quads.push_back(from < 0 ? quad : Quad{quad[3], quad[2], quad[1], quad[0]});
        }
        points.emplace_back(cell.x() == 0 ? 0 : sum.x() / crossings, sum.y() / crossings, sum.z() / crossings);
    }

    const DistanceField* field_;
    double spacing_;
    std::vector<Cell> cells_; ///< One for each point, and then those that are yet to be visited.
    std::unordered_map<std::int64_t, double> values_;
    std::unordered_map<std::int64_t, VertexIndex> indices_;
};

/// Evens the quads out, by moving each point towards the middle of those around it and back onto the surface.
void relax(HalfSurface& half, std::span<const Quad> quads) {
    std::vector<Vec4> sums(half.points.size(), Vec4::Zero());
    for (const Quad& quad : quads)
        for (const VertexIndex corner : quad)
            for (const VertexIndex other : quad)
                sums[corner] += half.points[other].homogeneous();
    for (std::size_t index = 0; index < sums.size(); ++index) {
        Vec3 middle = sums[index].hnormalized();
        if (half.points[index].x() == 0)
            middle.x() = 0;
        half.points[index] = half.settled(middle);
    }
}

} // namespace

Vec3 HalfSurface::settled(const Vec3& place) const {
    Vec3 result = towardsSurface(field, place);
    result.x() = place.x() == 0 ? 0 : std::max(result.x(), place.x() / 2);
    return result;
}

HalfSurface traceSurface(DistanceField field, const Vec3& above, double spacing) {
    HalfSurface half{std::move(field), spacing};
    Net net(half.field, spacing);
    net.growFrom(above);
    half.points = std::move(net.points);
    relax(half, net.quads);
    relax(half, net.quads);
    for (Vec3& point : half.points)
        point = half.settled(point);
    for (Quad quad : net.quads) {
        const auto diagonal = [&](int from) { return (half.points[quad[from]] - half.points[quad[from + 2]]).norm(); };
        if (diagonal(1) < diagonal(0))
            std::ranges::rotate(quad, quad.begin() + 1);
        half.triangles.push_back({quad[0], quad[1], quad[2]});
        half.triangles.push_back({quad[0], quad[2], quad[3]});
    }
    return half;
}

Mesh bothSidesOf(const HalfSurface& half, std::span<const Triangle> triangles) {
    Mesh mesh{.parts = {{.attributes = {{"TEXCOORD_0", 2}}}}};
    std::vector<float>& uvs = mesh.parts.front().attributes.front().values;
    const auto addVertex = [&](const Vec3f& position, const Vec3f& normal) {
        mesh.positions.push_back(position);
        mesh.normals.push_back(normal.normalized());
        uvs.insert(uvs.end(), {0.5f + position.x() / 2, 1 - position.y() / 2});
        return static_cast<VertexIndex>(mesh.positions.size() - 1);
    };
    std::unordered_map<VertexIndex, std::array<VertexIndex, 2>> twins;
    const auto twinsOf = [&](VertexIndex point) {
        const auto [entry, isNew] = twins.try_emplace(point);
        if (!isNew)
            return entry->second;
        const Vec3f position = half.points[point].cast<float>();
        // A crease that is finer than the mesh would shade in a zigzag.
        const Vec3f normal = normalAt(half.field, half.points[point], 0.6 * half.spacing).cast<float>();
        const Vec3f flip(-1, 1, 1);
        if (position.x() == 0)
            entry->second.fill(addVertex(position, {0, normal.y(), normal.z()}));
        else
            entry->second = {addVertex(position, normal),
                             addVertex(position.cwiseProduct(flip), normal.cwiseProduct(flip))};
        return entry->second;
    };
    for (const Triangle& triangle : triangles) {
        const auto a = twinsOf(triangle[0]);
        const auto b = twinsOf(triangle[1]);
        const auto c = twinsOf(triangle[2]);
        mesh.triangles.push_back({a[0], b[0], c[0]});
        mesh.triangles.push_back({a[1], c[1], b[1]});
    }
    return mesh;
}

} // namespace sinew::samples
