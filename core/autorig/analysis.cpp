#include "core/autorig/analysis.h"

#include "core/autorig/biped_landmarks.h"
#include "core/autorig/biped_skeleton.h"
#include "core/autorig/quadruped_landmarks.h"
#include "core/autorig/quadruped_skeleton.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

constexpr std::size_t singleMarkers = 2;
constexpr std::size_t markerCount = singleMarkers + 12;

/// In the order of the markers: the two in the middle, and then pairs.
std::array<Vec3*, markerCount> placesIn(Landmarks& landmarks) {
    auto& [head, rear, arms, legs] = landmarks;
    return {&head,          &rear,           &arms.left.top, &arms.right.top, &arms.left.middle, &arms.right.middle,
            &arms.left.end, &arms.right.end, &legs.left.top, &legs.right.top, &legs.left.middle, &legs.right.middle,
            &legs.left.end, &legs.right.end};
}

std::array<Message, markerCount> labelsOf(BodyPlan plan) {
    const bool biped = plan == BodyPlan::Biped;
    return {biped ? Message::tr("Chin") : Message::tr("Back of skull"),
            biped ? Message::tr("Groin") : Message::tr("Tip of tail"),
            Message::tr("Left shoulder"),
            Message::tr("Right shoulder"),
            Message::tr("Left elbow"),
            Message::tr("Right elbow"),
            Message::tr("Left wrist"),
            Message::tr("Right wrist"),
            Message::tr("Left hip"),
            Message::tr("Right hip"),
            Message::tr("Left knee"),
            Message::tr("Right knee"),
            biped ? Message::tr("Left ankle") : Message::tr("Left hock"),
            biped ? Message::tr("Right ankle") : Message::tr("Right hock")};
}

Sided<Hand> findHands(const SurfaceView& surface, const PlacedBody& body, const Sided<Limb>& arms) {
    Sided<Hand> hands;
    for (const Side side : bothSides) {
        Hand& hand = hands[side] = {arms[side].end, handTip(body.solid, arms[side])};
        hand.digits = findDigits(surface, body.toBody, hand.wrist, hand.tip);
    }
    // Hands that match get the same fingers, from the one that shows more of them.
    if ((mirrored(hands.left.tip) - hands.right.tip).norm() < 0.1 * (hands.left.tip - hands.left.wrist).norm()) {
        const bool fromLeft = hands.left.digits.size() >= hands.right.digits.size();
        Digits& copy = (fromLeft ? hands.right : hands.left).digits = (fromLeft ? hands.left : hands.right).digits;
        for (Digit& digit : copy)
            std::ranges::transform(digit, digit.begin(), mirrored);
    }
    return hands;
}

Digits digitsFor(const Solid& solid, const Limb& arm, const Sided<Hand>& hands, Fingers fingers) {
    if (fingers == Fingers::Never)
        return {};
    for (const Side side : bothSides)
        if (const Hand& hand = hands[side];
            !hand.digits.empty() && (arm.end - hand.wrist).norm() < (hand.tip - hand.wrist).norm())
            return hand.digits;
    return fingers == Fingers::Always ? evenDigits(solid, arm.end, handTip(solid, arm)) : Digits();
}

} // namespace

struct Analysis::Findings {
    Findings(const SurfaceView& surface, const Plane& plane, BodyPlan given)
        : plan(given), body(placeBody(surface, plane, plan)) {
        search = plan == BodyPlan::Biped
                     ? findBipedLandmarks(body.solid)
                     : findQuadrupedLandmarks(body.solid, tree.emplace(body.solid, quadrupedTrunk(body.solid)));
    }

    BodyPlan plan;
    PlacedBody body;
    std::optional<MedialTree> tree; ///< Of a quadruped. It points into `body`.
    LandmarkSearch search;
    Sided<Hand> hands;
    std::vector<Marker> markers;
};

Analysis::Analysis(const Welding& surface, BodyPlan plan, const Progress& progress) {
    progress.reach(0);
    const std::vector<Triangle> triangles = bodyTriangles({surface.points, surface.triangles});
    const SurfaceView shape{surface.points, triangles};
    progress.reach(0.1);
    const auto [likelier, other] = symmetryPlanes(shape, plan == BodyPlan::Biped);
    progress.reach(0.3);
    auto findings = std::make_shared<Findings>(shape, likelier, plan);
    progress.reach(0.7);
    // A lopsided body can be more alike from front to back than from side to side.
    if (const std::size_t missing = findings->search.missing.size(); missing > 1)
        if (auto turned = std::make_shared<Findings>(shape, other, plan);
            turned->search.missing.size() < std::min<std::size_t>(missing, 2))
            findings = std::move(turned);
    progress.reach(0.8);
    if (plan == BodyPlan::Biped)
        findings->hands = findHands(shape, findings->body, findings->search.landmarks.arms);

    const Affine toWorld = findings->body.toBody.inverse();
    const auto labels = labelsOf(plan);
    for (const Vec3* place : placesIn(findings->search.landmarks)) {
        const std::size_t index = findings->markers.size();
        findings->markers.push_back(
            {labels[index], toWorld * *place, index < singleMarkers ? std::nullopt : std::optional(index ^ 1U)});
    }
    findings_ = std::move(findings);
    progress.reach(1);
}

BodyPlan Analysis::plan() const {
    return findings_->plan;
}

const std::vector<Marker>& Analysis::markers() const {
    return findings_->markers;
}

std::vector<Vec3> Analysis::markerPositions() const {
    return markersAt(landmarks());
}

const Landmarks& Analysis::landmarks() const {
    return findings_->search.landmarks;
}

std::vector<Vec3> Analysis::markersAt(Landmarks landmarks) const {
    const Affine toWorld = body().toBody.inverse();
    std::vector<Vec3> positions(markerCount);
    std::ranges::transform(placesIn(landmarks), positions.begin(),
                           [&](const Vec3* place) -> Vec3 { return toWorld * *place; });
    return positions;
}

const std::vector<Message>& Analysis::missingLimbs() const {
    return findings_->search.missing;
}

std::optional<Message> Analysis::problem() const {
    if (missingLimbs().empty())
        return std::nullopt;
    Message list = missingLimbs().front();
    for (const Message& limb : std::span(missingLimbs()).subspan(1))
        list = Message::tr("%1, %2").arg(list, limb);
    return Message::
        tr("Not found in the mesh: %1. Check the template and that the character stands upright, or move the markers onto the limbs.")
            .arg(list);
}

Vec3 Analysis::mirrored(const Vec3& point) const {
    return body().toBody.inverse() * autorig::mirrored(body().toBody * point);
}

const PlacedBody& Analysis::body() const {
    return findings_->body;
}

std::vector<FittedJoint> Analysis::fit(std::span<const Vec3> markers, Fingers fingers) const {
    return inWorld(sketch(markers, fingers));
}

Sketch Analysis::sketch(std::span<const Vec3> markers, Fingers fingers) const {
    if (markers.size() != markerCount)
        throw Error(Message::tr("The template takes %1 markers, but %2 were given.").arg(markerCount, markers.size()));
    Landmarks landmarks;
    auto marker = markers.begin();
    for (Vec3* place : placesIn(landmarks))
        *place = body().toBody * *marker++;
    const Solid& solid = body().solid;
    if (const auto& tree = findings_->tree)
        return quadrupedSkeleton(solid, *tree, landmarks);
    return bipedSkeleton(solid, landmarks,
                         {digitsFor(solid, landmarks.arms.left, findings_->hands, fingers),
                          digitsFor(solid, landmarks.arms.right, findings_->hands, fingers)});
}

std::vector<FittedJoint> Analysis::inWorld(const Sketch& sketch) const {
    const Affine toWorld = body().toBody.inverse();
    const Mat3 turn = toWorld.linear().colwise().normalized();
    std::vector<FittedJoint> joints;
    joints.reserve(sketch.joints.size());
    for (const SketchJoint& joint : sketch.joints) {
        const Affine world = Eigen::Translation3d(toWorld * joint.position) * Affine(turn * joint.axes);
        joints.push_back({joint.name, joint.parent, world, joint.deforms,
                          world.linear().transpose() * toWorld.linear() * (joint.tip - joint.position)});
    }
    return joints;
}

} // namespace sinew::autorig
