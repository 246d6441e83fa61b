#include "core/skin/owned_pieces.h"

#include "core/mesh/nearest_point.h"

#include <algorithm>

namespace sinew {
namespace {

// Lengths are in heights of the body.
constexpr double largestEyeRadius = 0.1;
/// An iris or a cornea reaches at most this many times as far from the joint as the eyeball. Lashes reach farther.
constexpr double eyeLayerReach = 1.15;
/// Farthest over nearest point, of a cap or a disc that an eye turns about a joint behind it.
constexpr double roundSpread = 1.4;
/// A prop's pieces are at most this far from its joint, or from each other.
constexpr double propGap = 0.02;
/// Of the bone before it: how far from the last joint of a chain a piece of the body reaches, as a fingertip or a foot.
constexpr double lastPieceReach = 2;

struct Shell {
    double nearest = std::numeric_limits<double>::infinity();
    double farthest = 0;
    Box bounds;
};

Shell shellOf(const Body& body, PieceIndex piece, const Vec3& centre) {
    Shell shell;
    for (const PointIndex point : body.pieces().points[piece]) {
        const double distance = (body.position(point) - centre).norm();
        shell.nearest = std::min(shell.nearest, distance);
        shell.farthest = std::max(shell.farthest, distance);
        shell.bounds.extend(body.position(point));
    }
    return shell;
}

std::vector<Triangle> trianglesOf(const Body& body, const std::vector<bool>& pieces) {
    std::vector<Triangle> triangles;
    std::ranges::copy_if(body.surface().triangles, std::back_inserter(triangles),
                         [&](const Triangle& triangle) { return pieces[body.pieces().pieceOf[triangle[0]]]; });
    return triangles;
}

double gapBetween(const Body& body, PieceIndex piece, const NearestPointFinder& other) {
    const auto points = body.pieces().points[piece];
    double gap = propGap;
    for (std::size_t index = 0; index < points.size(); index += 1 + points.size() / 256)
        if (const auto contact = other.find(body.position(points[index]), gap))
            gap = contact->distance;
    return gap;
}

/// For each piece, whether it is what some bone of the body mostly lies in. Fingers may well lie in a hilt.
std::vector<bool> piecesOfFlesh(const Body& body, std::span<const FleshedBone> bones) {
    std::vector<bool> flesh(body.pieces().count);
    for (const FleshedBone& bone : bones) {
        const auto& [part, role] = bone.label;
        if (part.kind == PartKind::Prop || role == JointRole::Helper)
            continue;
        // The last bone of a hand runs on into whatever the hand holds.
        const bool isLast = bone.end != BoneEnd::Joint && bone.parent != Hierarchy::noParent && role != JointRole::Head;
        const double reach = isLast ? lastPieceReach * (bone.joint - bones[bone.parent].joint).norm() : 0;
        for (const auto& [piece, share] : bone.view)
            if (!flesh[piece] && share > (part.kind == PartKind::Hand ? 0.8 : 0.5))
                flesh[piece] =
                    !isLast || part.kind > PartKind::Leg || shellOf(body, piece, bone.joint).farthest < reach;
    }
    return flesh;
}

/// Adds the pieces that are nearer to those `taken` than to any that is not free.
void addJoinedPieces(const Body& body, const std::vector<bool>& flesh, std::vector<bool>& taken) {
    const std::vector<Triangle> ofFlesh = trianglesOf(body, flesh);
    const NearestPointFinder toFlesh({body.surface().positions, ofFlesh});
    for (bool grew = true; std::exchange(grew, false);) {
        const std::vector<Triangle> ofProp = trianglesOf(body, taken);
        const NearestPointFinder toProp({body.surface().positions, ofProp});
        for (PieceIndex piece = 0; piece < taken.size(); ++piece)
            if (!taken[piece] && !flesh[piece] && gapBetween(body, piece, toProp) < propGap &&
                gapBetween(body, piece, toFlesh) >= propGap)
                taken[piece] = grew = true;
    }
}

} // namespace

std::vector<PieceIndex> eyeballAt(const Body& body, const Vec3& joint) {
    std::vector<Shell> shells;
    double reach = largestEyeRadius;
    bool isFound = false;
    for (PieceIndex piece = 0; piece < body.pieces().count; ++piece) {
        const Shell& shell = shells.emplace_back(shellOf(body, piece, joint));
        const double radius = shell.bounds.sizes().maxCoeff() / 2;
        const bool isAround = (shell.bounds.center() - joint).norm() < radius && radius > 0.5 * shell.farthest;
        const bool isCap = shell.farthest < roundSpread * shell.nearest && radius > 0.15 * shell.farthest;
        if ((isAround || isCap) && shell.farthest < reach) {
            reach = shell.farthest;
            isFound = true;
        }
    }
    std::vector<PieceIndex> pieces;
    for (PieceIndex piece = 0; isFound && piece < shells.size(); ++piece)
        if (shells[piece].farthest <= eyeLayerReach * reach)
            pieces.push_back(piece);
    return pieces;
}

std::vector<PieceIndex> propOf(const Body& body, std::span<const FleshedBone> bones, JointSlot prop,
                               std::span<const Claim> claims) {
    const std::vector<bool> flesh = piecesOfFlesh(body, bones);
    std::vector<bool> taken(flesh.size());
    for (PieceIndex piece = 0; piece < taken.size(); ++piece) {
        double lead = 0;
        for (const PointIndex point : body.pieces().points[piece])
            lead += body.area(point) * (claims[point].shareOf(prop) - 0.5);
        taken[piece] = lead > 0 && (!flesh[piece] || bones[prop].viewOf(piece) > 0.5);
    }
    std::vector<bool> free = flesh;
    free.flip();
    const std::vector<Triangle> ofFree = trianglesOf(body, free);
    if (const auto held = NearestPointFinder({body.surface().positions, ofFree}).find(bones[prop].joint, 2 * propGap))
        taken[body.pieces().pieceOf[held->triangle[0]]] = true;
    addJoinedPieces(body, flesh, taken);
    std::vector<PieceIndex> pieces;
    for (PieceIndex piece = 0; piece < taken.size(); ++piece)
        if (taken[piece])
            pieces.push_back(piece);
    return pieces;
}

} // namespace sinew
