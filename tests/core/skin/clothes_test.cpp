#include "core/edit/skin_edit.h"
#include "core/io/files.h"
#include "core/mesh/nearest_point.h"
#include "core/mesh/normals.h"
#include "core/mesh/triangle_geometry.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/range_of_motion.h"
#include "core/ops/skin/transfer.h"
#include "core/skin/coarse_proxy.h"
#include "tests/support/checks.h"
#include "tests/support/flesh.h"
#include "tests/support/models.h"
#include "tests/support/places.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

/// Lengths are shares of the body's height.
struct Garment {
    const char* name;
    double hem;
    double collar;
    double gap;
};

constexpr std::array garments{Garment{"a tight shirt", 0.52, 0.82, 0.005}, Garment{"trousers", 0.06, 0.57, 0.008},
                              Garment{"overalls", 0.06, 0.82, 0.014}};

/// Adds "clothes": a shell around part of the mesh, with other and fewer vertices than it has.
Document wearing(Document document, NodeId mesh, const Garment& garment) {
    const Welding skin = restSurface(document, Evaluator().evaluate(document), std::array{mesh});
    const auto [sole, crown] = std::ranges::minmax(skin.points, {}, [](const Vec3f& point) { return point.y(); });
    const float height = crown.y() - sole.y();
    Welding shell = CoarseProxy(skin, height / 60).surface();
    const std::vector<Vec3f> normals = vertexNormals(shell.points, shell.triangles);
    Figure cloth;
    std::map<PointIndex, VertexIndex> kept;
    for (Triangle triangle : shell.triangles) {
        if (std::ranges::any_of(triangle, [&](PointIndex point) {
                const double level = (shell.points[point].y() - sole.y()) / height;
                return level < garment.hem || level > garment.collar;
            }))
            continue;
        for (VertexIndex& corner : triangle) {
            const auto [entry, isNew] = kept.try_emplace(corner, cloth.positions.size());
            if (isNew)
                cloth.positions.emplace_back(shell.points[corner] +
                                             static_cast<float>(garment.gap) * height * normals[corner]);
            corner = entry->second;
        }
        cloth.triangles.push_back(triangle);
    }
    const auto node = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = node, .name = "clothes", .character = document.node(mesh).character});
    document.meshes.edit()[node] = {meshFromTriangles(cloth.positions, cloth.triangles)};
    return document;
}

/// The most, over the extremes of the range of motion, of the share of the clothes' vertices that are under the face
/// of the body which they lay over at rest. One limb passing through another is no fault of the weights.
double sunkShare(const Document& dressed, NodeId body) {
    const Document document = after(dressed, {ops::RangeOfMotion()});
    const NodeId clothes = resolve(document, NodeRef("clothes"));
    const auto heightOver = [](const NearestPoint& place, std::span<const Vec3f> skin, const Vec3f& vertex) {
        const Corners corners = cornersOf({skin, std::span(&place.triangle, 1)}, 0);
        return corners.areaVector().normalized().dot(vertex.cast<double>() - corners.blend(place.barycentric));
    };
    const std::vector<Vec3f> restSkin = verticesAt(document, body);
    const std::vector<Vec3f> restCloth = verticesAt(document, clothes);
    const NearestPointFinder finder({restSkin, document.findMesh(body)->mesh->triangles});
    std::map<std::size_t, NearestPoint> seats;
    for (std::size_t vertex = 0; vertex < restCloth.size(); ++vertex)
        if (const NearestPoint place = finder.find(restCloth[vertex].cast<double>()).value_or(NearestPoint());
            heightOver(place, restSkin, restCloth[vertex]) > place.distance / 2)
            seats[vertex] = place;
    EXPECT_GT(seats.size(), 200U);

    const Clip& clip = *document.clips.back();
    std::ptrdiff_t most = 0;
    for (int second = 0; second < clip.end; ++second) {
        for (const double extreme : {0.3, 0.7}) {
            const std::vector<Vec3f> skin = verticesAt(document, body, {clip.id, second + extreme});
            const std::vector<Vec3f> cloth = verticesAt(document, clothes, {clip.id, second + extreme});
            most = std::max(most, std::ranges::count_if(seats, [&](const auto& seat) {
                                return heightOver(seat.second, skin, cloth[seat.first]) < 0;
                            }));
        }
    }
    return static_cast<double>(most) / static_cast<double>(seats.size());
}

// In the crease of a joint that is bent by 60 degrees the body folds too, and takes a few vertices with it.
TEST(Clothes, DoNotSinkIntoTheBodyUnderTheRangeOfMotion) {
    const Document body = after(FleshedPerson().document(), {ops::Bind()});
    const NodeId figure = resolve(body, NodeRef("figure"));
    for (const Garment& garment : garments) {
        const Document dressed = wearing(body, figure, garment);
        EXPECT_LT(sunkShare(after(dressed, {ops::TransferWeights{"figure", {"clothes"}}}), figure), 0.02)
            << garment.name;
        EXPECT_LT(sunkShare(after(dressed, {ops::Bind()}), figure), 0.04) << garment.name;
    }
    const ops::Bind rigidly{.method = ops::BindMethod::Nearest, .meshes = {"clothes"}};
    EXPECT_GT(sunkShare(after(wearing(body, figure, garments[0]), {rigidly}), figure), 0.1);
}

TEST(ClothesOnTheCorpus, DoNotSinkIntoBodiesThatArtistsWeighted) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set";
    for (const char* file : {"weighted/CesiumMan.glb", "varied/ojg_male.glb", "varied/m2m_bunny.glb"}) {
        Report report;
        Progress progress;
        const Document body = readDocument(*folder / file, {}, report, progress);
        const NodeId mesh = body.meshes->begin()->first;
        const Document dressed = after(wearing(body, mesh, garments[2]), {ops::TransferWeights{mesh, {"clothes"}}});
        EXPECT_LT(sunkShare(dressed, mesh), 0.06) << file;
    }
}

} // namespace
} // namespace sinew::test
