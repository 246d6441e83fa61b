#include "core/mesh/simplification.h"

#include "core/mesh/welding.h"

#include <meshoptimizer.h>

namespace sinew {
namespace {

/// Vertices that differ only in their normals and tangents.
struct Wedge {
    std::size_t surface;
    std::vector<VertexIndex> vertices;
};

/// The surfaces as one, with a vertex for each wedge.
struct WedgeMesh {
    std::vector<Wedge> wedges;
    std::vector<Vec3f> positions; ///< The very same for those at one point, which is how meshoptimizer finds seams.
    std::vector<unsigned> corners;

    void add(std::size_t surface, const Mesh& mesh, const MeshPart& part, std::span<const PointIndex> pointOf,
             std::span<const Vec3f> points) {
        constexpr unsigned none = ~0U;
        std::map<std::pair<PointIndex, std::vector<float>>, unsigned> known;
        std::vector<unsigned> wedgeOf(part.vertexCount, none);
        for (const Triangle& triangle : std::span(mesh.triangles).subspan(part.firstTriangle, part.triangleCount)) {
            for (const VertexIndex vertex : triangle) {
                const std::size_t own = vertex - part.firstVertex;
                if (wedgeOf[own] == none) {
                    const auto [entry, isNew] =
                        known.try_emplace({pointOf[vertex], attributesAt(part, own)}, wedges.size());
                    if (isNew) {
                        wedges.push_back({surface});
                        positions.push_back(points[pointOf[vertex]]);
                    }
                    wedges[wedgeOf[own] = entry->second].vertices.push_back(vertex);
                }
                corners.push_back(wedgeOf[own]);
            }
        }
    }

    static std::vector<float> attributesAt(const MeshPart& part, std::size_t vertex) {
        std::vector<float> values;
        for (const Attribute& attribute : part.attributes)
            if (attribute.name != "TANGENT")
                std::copy_n(&attribute.values[vertex * attribute.width], attribute.width, std::back_inserter(values));
        return values;
    }
};

} // namespace

std::vector<std::vector<Triangle>> simplified(std::span<const MeshInPose> surfaces, double share) {
    std::vector<Vec3f> all;
    for (const MeshInPose& surface : surfaces)
        all.insert(all.end(), surface.positions.begin(), surface.positions.end());
    const Welding welding = weld(all, {});
    WedgeMesh whole;
    for (std::size_t surface = 0, first = 0; surface < surfaces.size(); first += surfaces[surface++].positions.size())
        for (const MeshPart& part : surfaces[surface].mesh->parts)
            whole.add(surface, *surfaces[surface].mesh, part, std::span(welding.pointOf).subspan(first),
                      welding.points);
    std::vector<std::vector<Triangle>> kept(surfaces.size());
    if (whole.corners.empty())
        return kept;

    // Of the size. Where seams hold most of a mesh, the rest must not be crushed to reach the count.
    constexpr float largestError = 0.03f;
    std::vector<unsigned> corners(whole.corners.size());
    corners.resize(meshopt_simplify(corners.data(), whole.corners.data(), corners.size(),
                                    whole.positions.front().data(), whole.positions.size(), sizeof(Vec3f),
                                    static_cast<std::size_t>(share * static_cast<double>(corners.size())), largestError,
                                    0, nullptr));
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const std::array wedges{&whole.wedges[corners[first]], &whole.wedges[corners[first + 1]],
                                &whole.wedges[corners[first + 2]]};
        if (wedges[0]->surface != wedges[1]->surface || wedges[0]->surface != wedges[2]->surface)
            continue;
        const Mesh& mesh = *surfaces[wedges[0]->surface].mesh;
        const auto placeOf = [&](std::size_t corner) { return mesh.positions[wedges.at(corner)->vertices.front()]; };
        const Vec3f facing = (placeOf(1) - placeOf(0)).cross(placeOf(2) - placeOf(0));
        Triangle& triangle = kept[wedges[0]->surface].emplace_back();
        std::ranges::transform(wedges, triangle.begin(), [&](const Wedge* wedge) {
            return std::ranges::max(wedge->vertices, {},
                                    [&](VertexIndex vertex) { return mesh.normals[vertex].dot(facing); });
        });
    }
    return kept;
}

} // namespace sinew
