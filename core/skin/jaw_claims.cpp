#include "core/skin/jaw_claims.h"

#include "core/math/easing.h"

#include <algorithm>

namespace sinew {
namespace {

// Lengths are shares of the way from the hinge to the front of the face.
/// On either side of the mouth's plane. Lips curve, so here their claims are weak and the surface decides.
constexpr double lipBand = 0.06;
constexpr double widestMouth = 0.3;
/// Over which the jaw's share grows from the hinge onwards.
constexpr double hingeBlend = 0.35;
/// Where the mesh shows no mouth, a jaw's bone is taken to point at the chin, this far below the lips.
constexpr double chinBelowLips = 10 * radiansPerDegree;
/// The same for a jaw whose direction is not known: a person's lips are this far below the level of the hinge.
constexpr double lipsBelowHinge = 20 * radiansPerDegree;

struct Mouth {
    Vec3 hinge;
    Vec3 ahead; ///< From the hinge to the lips, of unit length.
    double reach = 0;

    Vec3 across() const { return Vec3::UnitY().cross(ahead).normalized(); }
    Vec3 up() const { return ahead.cross(across()); }
    /// Across, up and ahead, in reaches.
    Vec3 local(const Vec3& place) const {
        const Vec3 offset = (place - hinge) / reach;
        return {offset.dot(across()), offset.dot(up()), offset.dot(ahead)};
    }
};

Vec3 usualWayToLips(std::span<const Bone> bones, int top) {
    const Bone& jaw = bones[top];
    const Bone& head = bones[jaw.parent];
    Vec3 way = Vec3::Zero();
    for (int slot = 0; slot < std::ssize(bones); ++slot)
        if (hangsFrom(bones, slot, top) && (slot == top || bones[slot].end == BoneEnd::Joint))
            for (const Segment& segment : bones[slot].segments)
                way += segment.end - jaw.joint;
    way.normalize();
    const bool isKnown = jaw.end != BoneEnd::Guess && std::abs(way.y()) < 0.9;
    Vec3 level = (isKnown ? way : Vec3(jaw.joint - head.joint)).cwiseProduct(Vec3(1, 0, 1));
    level = level.norm() > 1e-3 ? Vec3(level.normalized()) : Vec3::UnitZ();
    const double pitch = isKnown ? std::asin(way.y()) + chinBelowLips : -lipsBelowHinge;
    return std::cos(pitch) * level + std::sin(pitch) * Vec3::UnitY();
}

/// The lower lip is the foremost skin that looks up at other skin, near the usual way to it.
Mouth mouthOf(const Body& body, std::span<const PointIndex> face, std::span<const Bone> bones, JointSlot jaw) {
    Mouth mouth{bones[jaw].joint, usualWayToLips(bones, jaw), 1e-6};
    for (const PointIndex point : face)
        if (const Vec3 offset = body.position(point) - mouth.hinge; offset.dot(mouth.ahead) > 0.9 * offset.norm())
            mouth.reach = std::max(mouth.reach, offset.dot(mouth.ahead));
    Vec3 lips = Vec3::Zero();
    double count = 0;
    for (const PointIndex point : face) {
        const Vec3 place = mouth.local(body.position(point));
        if (place.z() < 0.6 || std::abs(place.x()) > 0.25 || std::abs(place.y()) > 0.4 * place.z() ||
            body.normal(point).dot(mouth.up()) < 0.6)
            continue;
        if (const auto gap = body.gapAlong(point, mouth.up(), widestMouth * mouth.reach)) {
            const double say = body.area(point) * std::pow(place.z(), 4) / (*gap + lipBand * mouth.reach);
            lips += say * (body.position(point) + *gap / 2 * mouth.up());
            count += say;
        }
    }
    if (count > 0) {
        const Vec3 way = lips / count - mouth.hinge;
        mouth.ahead = (way - way.dot(mouth.across()) * mouth.across()).normalized();
    }
    return mouth;
}

std::map<PieceIndex, JointSlot> piecesInMouth(const Body& body, const Mouth& mouth, JointSlot jaw, JointSlot head) {
    std::map<PieceIndex, JointSlot> owners;
    for (PieceIndex piece = 0; piece < body.pieces().count; ++piece) {
        Box box;
        for (const PointIndex point : body.pieces().points[piece])
            box.extend(mouth.local(body.position(point)));
        const Box mouthBox(Vec3(-0.6, -0.45, -0.1), Vec3(0.6, 0.45, 1.05));
        const bool holdsBothRows =
            std::min(-box.min().y(), box.max().y()) > 0.35 * box.sizes().y() && box.sizes().y() > 4 * lipBand;
        if (mouthBox.contains(box) && body.pieces().count > 1 && !holdsBothRows)
            owners[piece] = box.center().y() < 0 ? jaw : head;
    }
    return owners;
}

} // namespace

std::map<PieceIndex, JointSlot> splitAtLips(const Body& body, std::span<const Bone> bones, JointSlot jaw,
                                            std::span<Claim> claims) {
    const auto head = static_cast<JointSlot>(bones[jaw].parent);
    std::vector<PointIndex> face;
    for (PointIndex point = 0; point < claims.size(); ++point)
        if (std::ranges::any_of(claims[point].shares, [&](const Influence& share) {
                return share.weight > 0 && (share.slot == head || hangsFrom(bones, share.slot, jaw));
            }))
            face.push_back(point);
    const Mouth mouth = mouthOf(body, face, bones, jaw);
    for (const PointIndex point : face) {
        const Vec3 place = mouth.local(body.position(point));
        Claim& claim = claims[point];
        claim.handOver(jaw, head, 1);
        if (const int neck = bones[head].parent; neck != Hierarchy::noParent) // it has no share in the chin
            claim.handOver(static_cast<JointSlot>(neck), head, easeInOut((place.z() - 0.4) / 0.3));
        // The cheeks stretch over a wider band than the lips do.
        const double band = lipBand * (1 + 4 * std::max(0.0, 0.7 - place.z()));
        const double below = easeInOut(0.5 - place.y() / band / 2);
        claim.handOver(head, jaw, below * easeInOut(place.z() / hingeBlend + 0.3));
        if (place.z() > 0.5) {
            claim.firmness = std::abs(place.y()) < lipBand ? 0.01f : 20;
            claim.acrossGap = false;
            claim.under.reset();
        }
    }
    return piecesInMouth(body, mouth, jaw, head);
}

} // namespace sinew
