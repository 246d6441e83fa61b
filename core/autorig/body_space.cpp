#include "core/autorig/body_space.h"

#include "core/autorig/biped_landmarks.h"
#include "core/autorig/quadruped_landmarks.h"
#include "core/autorig/winding_votes.h"
#include "core/base/error.h"
#include "core/mesh/outward_winding.h"
#include "core/mesh/pieces.h"
#include "core/mesh/triangle_geometry.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

Error enclosesNothing() {
    return Error(Message::tr("The mesh encloses no space, so no skeleton can be fitted into it. Add joints by hand."));
}

/// Leaves out pieces that lie far from the rest, which would otherwise make the grid coarse.
std::vector<Triangle> withoutStrays(const SurfaceView& surface) {
    const Pieces pieces(surface);
    const std::vector<double> areas = pointAreas(surface);
    std::vector<Box> boxes(pieces.count);
    std::vector<double> pieceAreas(pieces.count);
    for (PointIndex point = 0; point < areas.size(); ++point) {
        boxes[pieces.pieceOf[point]].extend(surface.positions[point].cast<double>());
        pieceAreas[pieces.pieceOf[point]] += areas[point];
    }
    const auto largest = std::ranges::max_element(pieceAreas);
    if (largest == pieceAreas.end() || *largest == 0)
        throw enclosesNothing();
    Box body = boxes[largest - pieceAreas.begin()];
    for (double before = 0; body.diagonal().norm() > before;) {
        before = body.diagonal().norm();
        for (const Box& box : boxes)
            if (body.exteriorDistance(box) < 0.2 * before)
                body.extend(box);
    }
    std::vector<Triangle> kept;
    std::ranges::copy_if(surface.triangles, std::back_inserter(kept),
                         [&](const Triangle& triangle) { return body.contains(boxes[pieces.pieceOf[triangle[0]]]); });
    return kept;
}

Solid solidOf(const SurfaceView& surface, const Affine& toBody) {
    const Grid grid(boundsOf(surface, toBody));
    Solid solid(grid, filledByWindingVotes(surface, toBody, grid), grid.sizes.maxCoeff() / 16);
    if (solid.size() == 0)
        throw enclosesNothing();
    return solid;
}

} // namespace

std::vector<Triangle> bodyTriangles(const SurfaceView& surface) {
    return woundOutwards({surface.positions, withoutStrays(surface)});
}

Box boundsOf(const SurfaceView& surface, const Affine& change) {
    Box bounds;
    for (const Triangle& triangle : surface.triangles)
        for (const VertexIndex point : triangle)
            bounds.extend(change * surface.positions[point].cast<double>());
    return bounds;
}

Affine standingSpace(const SurfaceView& body, const Plane& plane, double cells) {
    Vec3 forward = plane.normal().cross(Vec3::UnitY());
    if (forward.z() + 0.1 * forward.x() < 0)
        forward = -forward;
    Mat3 axes;
    axes << Vec3::UnitY().cross(forward), Vec3::UnitY(), forward;
    const Affine toBody = Affine(axes.transpose()) * Eigen::Translation3d(plane.offset() * plane.normal());
    const Box bounds = boundsOf(body, toBody);
    return Eigen::Scaling(cells / bounds.sizes().maxCoeff()) *
           Eigen::Translation3d(0, -bounds.min().y(), -bounds.center().z()) * toBody;
}

Vec3 farthestOnMidline(const Solid& solid, const Vec3& direction) {
    return std::ranges::max(solid.centres(), {}, [&](const Vec3& centre) {
        return std::pair(std::abs(centre.x()) < 1.5, centre.dot(direction) - 4 * std::abs(centre.x()));
    });
}

PlacedBody placeBody(const SurfaceView& body, const Plane& plane, BodyPlan plan, bool turned) {
    constexpr double roughCells = 128;
    Affine toBody = standingSpace(body, plane, roughCells);
    const Solid rough = solidOf(body, toBody);
    constexpr double doubt = 0.2;
    if (((plan == BodyPlan::Biped ? bipedFacing(rough) : quadrupedFacing(rough)) < -doubt) != turned)
        toBody = halfTurn() * toBody;
    // Slender bodies get finer cells, and all cost about the same.
    constexpr double wantedCells = 120'000;
    toBody.prescale(std::min(std::cbrt(wantedCells / rough.size()), 2.0));
    return {toBody, solidOf(body, toBody)};
}

} // namespace sinew::autorig
