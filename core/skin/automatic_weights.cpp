#include "core/skin/automatic_weights.h"

#include "core/mesh/nearest_point.h"
#include "core/mesh/stitching.h"
#include "core/mesh/triangle_geometry.h"
#include "core/skin/coarse_proxy.h"
#include "core/skin/heat_diffusion.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace sinew {
namespace {

/// Both in heights of the body.
constexpr double islandDistance = 0.1;
constexpr float widestSeam = 5e-4f;
/// Of the diagonal of its bounds: the size of a surface that has next to no area.
constexpr double leastSizeShare = 1e-3;
/// A carried piece drops smaller weights, which would only make it wobble. Chosen by hand.
constexpr float leastCarriedWeight = 0.02f;

/// To a space in which the body is about 1 tall. It goes by area, which a stray piece far away does not change.
Affine toUnitSize(const Welding& surface) {
    const std::vector<double> areas = pointAreas({surface.points, surface.triangles});
    const double area = std::reduce(areas.begin(), areas.end());
    Box bounds;
    Vec3 moment = Vec3::Zero();
    for (PointIndex point = 0; point < areas.size(); ++point) {
        bounds.extend(surface.points[point].cast<double>());
        moment += areas[point] * surface.points[point].cast<double>();
    }
    const double size = std::max(1.3 * std::sqrt(area), leastSizeShare * bounds.diagonal().norm());
    return Eigen::Scaling(size > 0 ? 1 / size : 1) *
           Eigen::Translation3d(area > 0 ? Vec3(-moment / area) : -bounds.center());
}

std::vector<Bone> moved(std::span<const Bone> given, const Affine& change) {
    std::vector<Bone> bones(given.begin(), given.end());
    for (Bone& bone : bones) {
        bone.joint = change * bone.joint;
        for (Segment& segment : bone.segments)
            segment = {change * segment.start, change * segment.end};
    }
    return bones;
}

bool isCarried(const PieceAccount& piece) {
    return piece.role == PieceRole::Accessory || piece.role == PieceRole::Loose;
}

struct Attachment {
    std::vector<Influence> influences;
    double distance = std::numeric_limits<double>::infinity();
};

/// The weights of the surface where a piece comes nearest to it.
Attachment attachmentOf(const Body& body, PieceIndex piece, const NearestPointFinder& finder, const Weights& weights) {
    const auto points = body.pieces().points[piece];
    std::vector<NearestPoint> contacts;
    Attachment attachment;
    for (std::size_t index = 0; index < points.size(); index += 1 + points.size() / 128) {
        if (const auto contact = finder.find(body.position(points[index]))) {
            contacts.push_back(*contact);
            attachment.distance = std::min(attachment.distance, contact->distance);
        }
    }
    constexpr double touching = 0.002; // in heights of the body: places this much farther still count nearly in full
    for (const NearestPoint& contact : contacts) {
        const double closeness = std::pow((attachment.distance + touching) / (contact.distance + touching), 4);
        for (int corner = 0; corner < 3; ++corner)
            for (const Influence& each : weights.row(contact.triangle[corner]))
                attachment.influences.push_back(
                    {each.slot, static_cast<float>(closeness * contact.barycentric[corner] * each.weight)});
    }
    normalise(attachment.influences, weights.width());
    std::erase_if(attachment.influences, [](const Influence& each) { return each.weight < leastCarriedWeight; });
    normalise(attachment.influences, weights.width());
    return attachment;
}

void makeRigid(const Body& body, PieceIndex piece, std::span<const Influence> influences, Weights& weights) {
    for (const PointIndex point : body.pieces().points[piece])
        weights.setRow(point, influences);
}

void attachCarriedPieces(const Body& body, std::span<const PieceAccount> pieces, AutomaticWeights& result,
                         const Progress& progress) {
    if (std::ranges::none_of(pieces, isCarried))
        return;
    std::vector<Triangle> hosts;
    std::ranges::copy_if(body.surface().triangles, std::back_inserter(hosts), [&](const Triangle& triangle) {
        return !isCarried(pieces[body.pieces().pieceOf[triangle[0]]]);
    });
    const NearestPointFinder finder({body.surface().positions, hosts});
    for (PieceIndex piece = 0; piece < pieces.size(); ++piece) {
        if (!isCarried(pieces[piece]))
            continue;
        progress.reach(0.98);
        const Attachment attachment = attachmentOf(body, piece, finder, result.weights);
        if (attachment.influences.empty())
            continue;
        const bool island = attachment.distance > islandDistance;
        if (island)
            result.islands.push_back(body.pieces().points[piece].front());
        if (island || pieces[piece].role == PieceRole::Accessory)
            makeRigid(body, piece, attachment.influences, result.weights);
    }
}

AutomaticWeights weightsOf(const Body& body, std::span<const Bone> bones, int maxInfluences, const Progress& progress) {

    constexpr double claimsShare = 0.4;
    const std::vector<Claim> claims = boneClaims(body, bones, progress, claimsShare);
    const std::vector<PieceAccount> pieces = pieceRoles(body, claims, bones.size());
    AutomaticWeights result{diffusedClaims(body, claims, pieces, maxInfluences, progress, claimsShare)};
    for (PieceIndex piece = 0; piece < pieces.size(); ++piece)
        if (pieces[piece].role == PieceRole::Segment)
            makeRigid(body, piece, std::array{Influence{pieces[piece].mainBone, 1}}, result.weights);
    attachCarriedPieces(body, pieces, result, progress);
    return result;
}

/// The solve grows faster than the mesh, and weights hold no detail that so many points could not carry.
AutomaticWeights weightsOfAnyDensity(const Welding& surface, std::span<const Bone> bones, int maxInfluences,
                                     const Progress& progress) {
    constexpr std::size_t mostPointsSolved = 60'000;
    constexpr float cellSize = 1.0f / 200; // in heights of the body
    if (surface.points.size() <= mostPointsSolved)
        return weightsOf({surface.points, surface.triangles}, bones, maxInfluences, progress);
    const CoarseProxy proxy(surface, cellSize);
    const Welding& coarse = proxy.surface();
    const AutomaticWeights found = weightsOf({coarse.points, coarse.triangles}, bones, maxInfluences, progress);
    AutomaticWeights result{proxy.refine(found.weights)};
    std::set<PointIndex> islands(found.islands.begin(), found.islands.end());
    for (PointIndex point = 0; point < surface.points.size(); ++point)
        if (islands.erase(coarse.pointOf[point]) > 0)
            result.islands.push_back(point);
    return result;
}

} // namespace

AutomaticWeights automaticWeights(const Welding& surface, std::span<const Bone> bones, int maxInfluences,
                                  const Progress& progress) {
    AutomaticWeights result{Weights(surface.points.size(), maxInfluences)};
    if (surface.points.empty())
        return result;
    const Affine change = toUnitSize(surface);
    std::vector<Vec3f> points;
    points.reserve(surface.points.size());
    for (const Vec3f& point : surface.points)
        points.emplace_back((change * point.cast<double>()).cast<float>());
    const Welding closed = weld(stitchedPoints({points, surface.triangles}, widestSeam), surface.triangles);

    const AutomaticWeights ofClosed = weightsOfAnyDensity(closed, moved(bones, change), maxInfluences, progress);
    std::set<PointIndex> islands(ofClosed.islands.begin(), ofClosed.islands.end());
    for (PointIndex point = 0; point < points.size(); ++point) {
        result.weights.setRow(point, ofClosed.weights.row(closed.pointOf[point]));
        if (islands.erase(closed.pointOf[point]) > 0)
            result.islands.push_back(point);
    }
    progress.reach(1);
    return result;
}

} // namespace sinew
