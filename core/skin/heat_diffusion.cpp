#include "core/skin/heat_diffusion.h"

#include "core/mesh/cotangents.h"

#include <Eigen/SparseCholesky>

#include <algorithm>

namespace sinew {
namespace {

/// The heat coefficient, over the squared distance to the bone. From 4 to 16 served in trials.
constexpr double trustedHold = 6;
/// The same across a gap: so weak that the neighbours decide, yet the system stays definite.
constexpr double acrossGapHold = 1e-4;
/// Positive, so that no weight overshoots.
constexpr double leastCotangent = 1e-3;
/// Bounds what a sliver conducts.
constexpr double mostCotangent = 1e3;
/// Entries of the factor stay below this, so that their products are not slow subnormal numbers.
constexpr double weakestCoupling = -1e-15;
/// A smaller weight would not outlast the lowering of its row.
constexpr float faintestWeight = 1e-4f;
/// Of a point's heaviest weight. Heat never quite reaches 0, so this much is taken off. Chosen by hand.
constexpr float faintTailShare = 0.03f;

using Sparse = Eigen::SparseMatrix<double>;
using Solver = Eigen::SimplicialLDLT<Sparse>;

/// Bones are solved for in groups, which share each pass over the factor.
constexpr int groupSize = 16;
using Heats = Eigen::Array<float, groupSize, 1>;

double squaredDistance(const Claim& claim) {
    return claim.fromBone.squaredNorm() + 1e-8;
}

/// How firmly each point is held to its claim. Weights blend over a length in proportion to the limb's radius.
std::vector<double> holdsOf(const Body& body, std::span<const Claim> claims, std::span<const PieceAccount> pieces) {
    std::vector<double> holds(claims.size());
    for (PointIndex point = 0; point < claims.size(); ++point) {
        const bool trusted = !claims[point].acrossGap || pieces[body.pieces().pieceOf[point]].mostlyAcrossGaps;
        holds[point] = (trusted ? trustedHold : acrossGapHold) * body.area(point) / squaredDistance(claims[point]);
    }
    return holds;
}

/// The lower triangle of the system's matrix.
Sparse conductances(const Body& body, std::span<const Claim> claims, std::span<const PieceAccount> pieces,
                    std::vector<double> diagonal) {
    const SurfaceView surface = body.surface();
    std::vector<Eigen::Triplet<double>> entries;
    entries.reserve(3 * surface.triangles.size() + claims.size());
    const auto join = [&](PointIndex a, PointIndex b, double conductance) {
        entries.emplace_back(std::max(a, b), std::min(a, b), -conductance);
        diagonal[a] += conductance;
        diagonal[b] += conductance;
    };
    for (std::size_t index = 0; index < surface.triangles.size(); ++index) {
        const Vec3 cotangents = cotangentsOf(cornersOf(surface, index));
        for (int corner = 0; corner < 3; ++corner) {
            const int next = (corner + 1) % 3;
            const int last = (corner + 2) % 3;
            join(surface.triangles[index][next], surface.triangles[index][last],
                 std::clamp(cotangents[corner], leastCotangent, mostCotangent) / 2);
        }
    }
    for (PointIndex point = 0; point < claims.size(); ++point) {
        const auto& under = claims[point].under;
        const PieceIndex piece = body.pieces().pieceOf[point];
        if (!under || pieces[piece].role == PieceRole::Accessory || pieces[piece].role == PieceRole::Segment)
            continue;
        const PieceIndex lower = body.pieces().pieceOf[under->points[0]];
        if (lower == piece || pieces[lower].role == PieceRole::Accessory)
            continue;
        Vec3 place = Vec3::Zero();
        for (int corner = 0; corner < 3; ++corner)
            place += under->barycentric[corner] * body.position(under->points[corner]);
        // Clothes follow more closely the tighter they are.
        const double gap = (place - body.position(point)).squaredNorm() + 0.01 * squaredDistance(claims[point]);
        for (int corner = 0; corner < 3; ++corner)
            join(point, under->points[corner],
                 std::max(under->barycentric[corner], 0.0f) * body.area(point) / (4 * gap));
    }
    for (PointIndex point = 0; point < claims.size(); ++point)
        entries.emplace_back(point, point, diagonal[point]);
    Sparse matrix(claims.size(), claims.size());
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

} // namespace

Weights diffusedClaims(const Body& body, std::span<const Claim> claims, std::span<const PieceAccount> pieces,
                       int maxInfluences, const Progress& progress, double progressSoFar) {
    progress.reach(progressSoFar);
    const std::vector<double> holds = holdsOf(body, claims, pieces);
    const Solver solver(conductances(body, claims, pieces, holds));
    const auto& placeOf = solver.permutationP().indices();

    int boneCount = 0;
    for (const Claim& claim : claims)
        for (const Influence& share : claim.shares)
            boneCount = std::max(boneCount, share.slot + 1);
    const std::size_t width = maxInfluences + 1;
    std::vector<Influence> heaviest(claims.size() * width);
    std::vector<Heats> heats;
    for (int first = 0; first < boneCount && solver.info() == Eigen::Success; first += groupSize) {
        progress.reach(std::lerp(progressSoFar, 1, 0.5 + 0.45 * first / boneCount));
        heats.assign(claims.size(), Heats::Zero());
        for (PointIndex point = 0; point < claims.size(); ++point)
            for (const Influence& share : claims[point].shares)
                if (const int lane = share.slot - first; lane >= 0 && lane < groupSize)
                    heats[placeOf[point]][lane] += static_cast<float>(holds[point] * share.weight);
        solveGroup(solver, heats);
        for (PointIndex point = 0; point < claims.size(); ++point)
            for (int lane = 0; lane < groupSize; ++lane)
                if (const float heat = heats[placeOf[point]][lane]; heat > faintestWeight)
                    offer(std::span(heaviest).subspan(point * width, width),
                          {static_cast<JointSlot>(first + lane), heat});
    }

    Weights weights(claims.size(), maxInfluences);
    std::vector<Influence> row;
    for (PointIndex point = 0; point < claims.size(); ++point) {
        const auto found = std::span(heaviest).subspan(point * width, width);
        // Lowering all by the first that is left out lets a bone fade away where cutting it off would leave a step.
        const float floor = std::max(found.back().weight, faintTailShare * found.front().weight);
        row.clear();
        for (const Influence& influence : found)
            row.push_back({influence.slot, influence.weight - floor});
        normalise(row, maxInfluences);
        if (row.empty())
            row.push_back({claims[point].bone(), 1});
        weights.setRow(point, row);
    }
    return weights;
}

} // namespace sinew
