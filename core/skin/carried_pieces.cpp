#include "core/skin/carried_pieces.h"

#include "core/mesh/nearest_point.h"

#include <algorithm>

namespace sinew {
namespace {

/// In heights of the body.
constexpr double islandDistance = 0.1;
/// A carried piece drops smaller weights, which would only make it wobble. Chosen by hand.
constexpr float leastCarriedWeight = 0.02f;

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

} // namespace

std::vector<PointIndex> fixRigidPieces(const Body& body, std::span<const PieceAccount> pieces, Weights& weights,
                                       const Progress& progress) {
    for (PieceIndex piece = 0; piece < pieces.size(); ++piece)
        if (pieces[piece].role == PieceRole::Segment)
            makeRigid(body, piece, std::array{Influence{pieces[piece].mainBone, 1}}, weights);
    if (std::ranges::none_of(pieces, isCarried))
        return {};
    std::vector<Triangle> hosts;
    std::ranges::copy_if(body.surface().triangles, std::back_inserter(hosts), [&](const Triangle& triangle) {
        const PieceAccount& host = pieces[body.pieces().pieceOf[triangle[0]]];
        return !isCarried(host) && host.carriesOthers;
    });
    const NearestPointFinder finder({body.surface().positions, hosts});
    std::vector<PointIndex> islands;
    for (PieceIndex piece = 0; piece < pieces.size(); ++piece) {
        if (!isCarried(pieces[piece]))
            continue;
        progress.poll();
        const Attachment attachment = attachmentOf(body, piece, finder, weights);
        if (attachment.influences.empty())
            continue;
        const bool island = attachment.distance > islandDistance;
        if (island)
            islands.push_back(body.pieces().points[piece].front());
        if (island || pieces[piece].role == PieceRole::Accessory)
            makeRigid(body, piece, attachment.influences, weights);
    }
    return islands;
}

} // namespace sinew
