#include "core/skin/jaw_claims.h"

#include "core/math/easing.h"
#include "core/math/quaternion.h"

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
/// Of 25 degrees. A jaw's axis nearer than this to the head's was never laid along the jaw.
constexpr double alongHeadCosine = 0.9;
/// The sine of the least angle, at the hinge, between a jaw and the middle of the head, that shows which way is up.
constexpr double leastSkullSine = 0.15;
/// Of 20 degrees. A face this near to square with the body is taken to be so, since hair is seldom even.
constexpr double squareFaceCosine = 0.94;

struct Mouth {
    Vec3 hinge;
    Vec3 ahead;  ///< From the hinge to the lips, of unit length.
    Vec3 across; ///< Along the hinge, of unit length and square to that.
    double reach = 0;

    Vec3 up() const { return ahead.cross(across); }
    /// Across, up and ahead, in reaches.
    Vec3 local(const Vec3& place) const {
        const Vec3 offset = (place - hinge) / reach;
        return {offset.dot(across), offset.dot(up()), offset.dot(ahead)};
    }
};

/// The way to the crown as far as the skeleton shows it: a person's head bone, or else the trunk. A beast stands level.
Vec3 upOfHead(std::span<const Bone> bones, const Bone& head) {
    if (std::ranges::none_of(bones, [](const Bone& bone) { return bone.label.part.kind == PartKind::Arm; }))
        return Vec3::UnitY();
    const auto hips = std::ranges::find(bones, JointRole::Hips, [](const Bone& bone) { return bone.label.role; });
    const Vec3 trunk = hips == bones.end() ? Vec3::UnitY() : Vec3(head.joint - hips->joint);
    const Vec3 own = head.segments.front().end - head.joint;
    const Vec3 up = head.end != BoneEnd::Guess && own.normalized().dot(trunk.normalized()) > 0.5 ? own : trunk;
    return up.isZero() ? Vec3::UnitY() : up.normalized();
}

/// From the right one to the left of the eyes, or else of any pair of limbs.
std::optional<Vec3> leftwards(std::span<const Bone> bones) {
    std::optional<Vec3> found;
    for (const Bone& left : bones) {
        const auto& [part, role] = left.label;
        const bool isEye = part.kind == PartKind::Eye;
        if (part.side != Side::Left || (!isEye && (role != JointRole::Upper || found)))
            continue;
        const auto right =
            std::ranges::find(bones, PartLabel{{part.kind, Side::Right, part.number}, role}, &Bone::label);
        if (right == bones.end() || right->joint == left.joint)
            continue;
        found = (left.joint - right->joint).normalized();
        if (isEye)
            break;
    }
    return found;
}

/// Of the skin that the head and the jaw have claimed.
Vec3 middleOfHead(const Body& body, std::span<const PointIndex> face, std::span<const Claim> claims,
                  std::span<const Bone> bones, int head) {
    Vec3 moment = Vec3::Zero();
    double area = 0;
    for (const PointIndex point : face) {
        if (hangsFrom(bones, claims[point].bone(), head)) {
            moment += body.area(point) * body.position(point);
            area += body.area(point);
        }
    }
    return area > 0 ? Vec3(moment / area) : bones[head].joint;
}

/// Where the lips would be by the bones alone, however the head is turned. The skull lies above a jaw.
Mouth usualMouth(std::span<const Bone> bones, int top, const Vec3& middle) {
    const Bone& jaw = bones[top];
    const Bone& head = bones[jaw.parent];
    Vec3 way = Vec3::Zero();
    for (int slot = 0; slot < std::ssize(bones); ++slot)
        if (hangsFrom(bones, slot, top) && (slot == top || bones[slot].end == BoneEnd::Joint))
            for (const Segment& segment : bones[slot].segments)
                way += segment.end - jaw.joint;
    way.normalize();
    Vec3 up = upOfHead(bones, head);
    const bool isLaid = jaw.end != BoneEnd::Axis || !head.axis || std::abs(way.dot(*head.axis)) < alongHeadCosine ||
                        std::abs(way.dot(up)) < alongHeadCosine;
    const bool isKnown = jaw.end != BoneEnd::Guess && isLaid && !way.isZero();
    const std::optional<Vec3> left = leftwards(bones);

    if (const Vec3 skull = (middle - jaw.joint).normalized(); isKnown && way.cross(skull).norm() > leastSkullSine)
        up = skull;
    if (!isKnown)
        way = left ? left->cross(up) : Vec3(jaw.joint - head.joint);
    Vec3 across = up.cross(way.normalized());
    if (across.norm() < 1e-3)
        across = left.value_or(up.unitOrthogonal());
    across.normalize();
    if (const double cosine = left ? left->dot(across) : 0; std::abs(cosine) > squareFaceCosine)
        across = std::copysign(1.0, cosine) * left.value_or(across);
    const Vec3 ahead = (isKnown ? way - way.dot(across) * across : across.cross(up)).normalized();
    return {jaw.joint, fromAxisAngle(across, isKnown ? -chinBelowLips : lipsBelowHinge) * ahead, across, 1e-6};
}

/// The lower lip is the foremost skin that looks up at other skin, near the usual way to it.
Mouth mouthOf(const Body& body, std::span<const PointIndex> face, Mouth mouth) {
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
        mouth.ahead = (way - way.dot(mouth.across) * mouth.across).normalized();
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
    const Mouth mouth = mouthOf(body, face, usualMouth(bones, jaw, middleOfHead(body, face, claims, bones, head)));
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
