#include "core/autorig/flesh.h"

#include "core/autorig/body_space.h"
#include "core/autorig/winding_votes.h"
#include "core/mesh/triangle_geometry.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

/// In cells. Samples this close leave no hole in a sheet.
constexpr double sheetStep = 0.5;

/// Fills the cells of a triangle that has no solid behind it. Filling all would weld limbs that nearly touch.
void addSheet(Corners corners, const Grid& grid, const std::vector<bool>& solid, std::vector<bool>& filled) {
    auto& [apex, b, c] = corners.at;
    const Vec3 inwards = -0.8 * corners.areaVector().normalized();
    for (int turn = 0; turn < 2 && (b - c).norm() > std::min((apex - b).norm(), (apex - c).norm()); ++turn)
        std::ranges::rotate(corners.at, corners.at.begin() + 1);
    const int rows = 1 + static_cast<int>(std::max((apex - b).norm(), (apex - c).norm()) / sheetStep);
    for (int row = 0; row <= rows; ++row) {
        const Vec3 start = between(apex, b, 1.0 * row / rows);
        const Vec3 end = between(apex, c, 1.0 * row / rows);
        const int columns = 1 + static_cast<int>((end - start).norm() / sheetStep);
        for (int column = 0; column <= columns; ++column) {
            const Vec3 place = between(start, end, 1.0 * column / columns);
            const auto index = grid.indexAt(place);
            if (index && !solid[grid.indexAt(place + inwards).value_or(*index)])
                filled[*index] = true;
        }
    }
}

Solid solidWithSheets(const SurfaceView& surface) {
    const Grid grid(boundsOf(surface, Affine::Identity()));
    const std::vector<bool> solid = filledByWindingVotes(surface, Affine::Identity(), grid);
    std::vector<bool> filled = solid;
    for (std::size_t index = 0; index < surface.triangles.size(); ++index)
        addSheet(cornersOf(surface, index), grid, solid, filled);
    return {grid, std::move(filled), grid.sizes.maxCoeff() / 16};
}

std::vector<Vec3f> pointsIn(const SurfaceView& surface, const Affine& change) {
    std::vector<Vec3f> points(surface.positions.size());
    std::ranges::transform(surface.positions, points.begin(),
                           [&](const Vec3f& point) -> Vec3f { return (change * point.cast<double>()).cast<float>(); });
    return points;
}

/// Slender bodies get finer cells, and all cost about the same.
Affine suitedSpace(const SurfaceView& body, const Plane& plane) {
    constexpr double roughCells = 64;
    constexpr double wantedCells = 80'000;
    const Affine rough = standingSpace(body, plane, roughCells);
    const double count = solidWithSheets({pointsIn(body, rough), body.triangles}).size();
    return Eigen::Scaling(std::min(std::cbrt(wantedCells / count), 4.0)) * rough;
}

void addCellsAlong(const Solid& solid, const Path& path, std::vector<Cell>& cells) {
    for (int step = 0; step < path.length() + 1; ++step)
        if (const Vec3 place = path.at(step); step == 0 || solid.contains(place))
            cells.push_back(solid.nearest(place));
}

} // namespace

Flesh::Flesh(const SurfaceView& body, const Affine& toBody)
    : toBody_(toBody), points_(pointsIn(body, toBody)), triangles_(body.triangles.begin(), body.triangles.end()),
      solid_(solidWithSheets(surface())), depths_(depthsIn(solid_)), tolls_(shallownessTolls(depths_, 4)) {}

Flesh::Flesh(const SurfaceView& body, const Plane& plane) : Flesh(body, suitedSpace(body, plane)) {}

Flesh Flesh::turnedRound() const {
    Flesh turned(surface(), halfTurn());
    turned.toBody_ = halfTurn() * toBody_;
    return turned;
}

double Flesh::radiusAt(const Vec3& place) const {
    constexpr double outermostRadius = 0.8;
    return outermostRadius + (solid_.contains(place) ? depths_[solid_.nearest(place)] : 0);
}

MedialTree Flesh::treeFrom(const Path& path) const {
    std::vector<Cell> roots;
    addCellsAlong(solid_, path, roots);
    return {solid_, roots, tolls_};
}

MedialTree Flesh::treeFrom(const Sketch& sketch) const {
    std::vector<Cell> roots;
    for (const SketchJoint& joint : sketch.joints)
        if (joint.deforms && (joint.tip - joint.position).norm() < 2 * size())
            addCellsAlong(solid_, Path({joint.position, joint.tip}), roots);
    if (roots.empty())
        roots.push_back(solid_.nearest(sketch.joints.front().tip));
    return {solid_, roots, tolls_};
}

} // namespace sinew::autorig
