#include "core/skin/heat_diffusion.h"

#include "core/mesh/cotangents.h"
#include "core/mesh/triangle_geometry.h"

#include <Eigen/SparseCholesky>

#include <algorithm>

namespace sinew {
namespace {

/// Positive, so that no weight overshoots.
constexpr double leastCotangent = 1e-3;
/// Bounds what a sliver conducts.
constexpr double mostCotangent = 1e3;
/// Entries of the factor stay below this, so that their products are not slow subnormal numbers.
constexpr double weakestCoupling = -1e-15;
/// A smaller weight would not outlast the lowering of its row.
constexpr float faintestWeight = 1e-4f;

using Sparse = Eigen::SparseMatrix<double>;
using Solver = Eigen::SimplicialLDLT<Sparse>;

/// Bones are solved for in groups, which share each pass over the factor.
constexpr int groupSize = 16;
using Heats = Eigen::Array<float, groupSize, 1>;

/// The lower triangle of `L + H`.
Sparse matrixOf(const HeatSystem& system) {
    std::vector<double> diagonal = system.holds;
    std::vector<Eigen::Triplet<double>> entries;
    entries.reserve(system.conductors.size() + diagonal.size());
    for (const auto& [from, to, conductance] : system.conductors) {
        entries.emplace_back(std::max(from, to), std::min(from, to), -conductance);
        diagonal[from] += conductance;
        diagonal[to] += conductance;
    }
    for (PointIndex point = 0; point < diagonal.size(); ++point)
        entries.emplace_back(point, point, diagonal[point]);
    Sparse matrix(diagonal.size(), diagonal.size());
    matrix.setFromTriplets(entries.begin(), entries.end());
    return matrix;
}

/// Solves in place, in the solver's order of points. Every term is positive, so single precision is enough.
void solveGroup(const Solver& solver, std::span<Heats> heats) {
    constexpr float faint = 1e-20f; // dropped before it becomes a slow subnormal number
    const Sparse& lower = solver.matrixL().nestedExpression();
    for (Eigen::Index column = 0; column < lower.cols(); ++column) {
        const Heats known = (heats[column] > faint).select(heats[column], 0);
        if (known.maxCoeff() > 0)
            for (Sparse::InnerIterator entry(lower, column); entry; ++entry)
                heats[entry.row()] -= static_cast<float>(std::min(entry.value(), weakestCoupling)) * known;
    }
    const Eigen::VectorXd diagonal = solver.vectorD();
    for (Eigen::Index column = lower.cols(); column-- > 0;) {
        Heats sum = heats[column] / static_cast<float>(diagonal[column]);
        for (Sparse::InnerIterator entry(lower, column); entry; ++entry)
            sum -= static_cast<float>(std::min(entry.value(), weakestCoupling)) * heats[entry.row()];
        heats[column] = (sum > faint).select(sum, 0);
    }
}

/// Keeps `heaviest` in order.
void offer(std::span<Influence> heaviest, Influence influence) {
    for (Influence& held : heaviest)
        if (influence.weight > held.weight)
            std::swap(influence, held);
}

/// A joint fades away as it nears the first that is left out, where cutting it off would leave a step. The heavier ones
/// hardly change.
std::vector<Influence> lowered(std::span<const Influence> heaviest, float tailShare) {
    const float leftOut = heaviest.back().weight;
    std::vector<Influence> row;
    for (const auto& [slot, weight] : heaviest)
        if (weight > leftOut)
            row.push_back(
                {slot, weight * (1 - std::pow(leftOut / weight, 4.0f)) - tailShare * heaviest.front().weight});
    normalise(row, static_cast<int>(heaviest.size()) - 1);
    return row;
}

} // namespace

std::vector<Conductor> conductorsOf(const SurfaceView& surface) {
    std::vector<Conductor> conductors;
    conductors.reserve(3 * surface.triangles.size());
    for (std::size_t index = 0; index < surface.triangles.size(); ++index) {
        const Triangle& triangle = surface.triangles[index];
        const Vec3 cotangents = cotangentsOf(cornersOf(surface, index));
        for (int corner = 0; corner < 3; ++corner)
            conductors.push_back({triangle[(corner + 1) % 3], triangle[(corner + 2) % 3],
                                  std::clamp(cotangents[corner], leastCotangent, mostCotangent) / 2});
    }
    return conductors;
}

Weights diffused(const HeatSystem& system, int maxInfluences, float tailShare, const Progress& progress) {
    progress.reach(0);
    const std::size_t count = system.holds.size();
    const Solver solver(matrixOf(system));
    const auto& placeOf = solver.permutationP().indices();
    int jointCount = 0;
    for (PointIndex point = 0; point < count; ++point)
        jointCount = std::max(jointCount, std::ranges::max(system.sources.row(point), {}, &Influence::slot).slot + 1);

    const std::size_t width = maxInfluences + 1;
    std::vector<Influence> heaviest(count * width);
    std::vector<Heats> heats;
    for (int first = 0; first < jointCount && solver.info() == Eigen::Success; first += groupSize) {
        progress.reach(0.5 + 0.5 * first / jointCount);
        heats.assign(count, Heats::Zero());
        for (PointIndex point = 0; point < count; ++point)
            for (const Influence& share : system.sources.row(point))
                if (const int lane = share.slot - first; lane >= 0 && lane < groupSize)
                    heats[placeOf[point]][lane] += static_cast<float>(system.holds[point] * share.weight);
        solveGroup(solver, heats);
        for (PointIndex point = 0; point < count; ++point)
            for (int lane = 0; lane < groupSize; ++lane)
                if (const float heat = heats[placeOf[point]][lane]; heat > faintestWeight)
                    offer(std::span(heaviest).subspan(point * width, width),
                          {static_cast<JointSlot>(first + lane), heat});
    }

    Weights weights(count, maxInfluences);
    for (PointIndex point = 0; point < count; ++point) {
        std::vector<Influence> row = lowered(std::span(heaviest).subspan(point * width, width), tailShare);
        if (row.empty())
            row.push_back({system.sources.row(point).front().slot, 1});
        weights.setRow(point, row);
    }
    return weights;
}

} // namespace sinew
