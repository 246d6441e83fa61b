#include "core/autorig/analysis.h"

#include "core/autorig/biped_landmarks.h"
#include "core/autorig/biped_skeleton.h"
#include "core/autorig/body_axis.h"
#include "core/autorig/creature.h"
#include "core/autorig/face.h"
#include "core/autorig/part_joints.h"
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

Digits mirroredDigits(Digits digits) {
    for (Digit& digit : digits)
        std::ranges::transform(digit, digit.begin(), mirrored);
    return digits;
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
        (fromLeft ? hands.right : hands.left).digits = mirroredDigits((fromLeft ? hands.left : hands.right).digits);
    }
    return hands;
}

Digits digitsFor(const Solid& solid, Hand hand, std::span<const Hand> found, const LimbDetail& detail) {
    if (detail.fingers == Fingers::Never)
        return {};
    for (const Hand& each : found)
        if (hand.digits.empty() && (hand.wrist - each.wrist).norm() < (each.tip - each.wrist).norm())
            hand.digits = each.digits;
    if (detail.fingerCount > 0)
        return countedDigits(solid, hand, detail.fingerCount);
    return detail.fingers == Fingers::Always && hand.digits.empty() ? countedDigits(solid, hand, 5) : hand.digits;
}

} // namespace

/// A biped's or a quadruped's landmarks.
struct TemplateFit { // NOLINT(misc-use-internal-linkage): the findings, which a header names, hold one
    TemplateFit(const SurfaceView& surface, const Plane& plane, BodyPlan plan, bool turned)
        : body(placeBody(surface, plane, plan, turned)) {
        search = plan == BodyPlan::Biped
                     ? findBipedLandmarks(body.solid)
                     : findQuadrupedLandmarks(body.solid, tree.emplace(body.solid, quadrupedTrunk(body.solid)));
    }

    Parts partsAt(const Landmarks& landmarks) const {
        return tree ? quadrupedParts(body.solid, *tree, landmarks) : bipedParts(body.solid, landmarks);
    }

    PlacedBody body;
    std::optional<MedialTree> tree; ///< Of a quadruped. It points into `body`.
    LandmarkSearch search;
};

namespace {

std::unique_ptr<const TemplateFit> fitTemplate(const SurfaceView& shape, const std::array<Plane, 2>& planes,
                                               BodyPlan plan, bool turned) {
    auto fit = std::make_unique<const TemplateFit>(shape, planes[0], plan, turned);
    // A lopsided body can be more alike from front to back than from side to side.
    if (const std::size_t missing = fit->search.missing.size(); missing > 1)
        if (auto other = std::make_unique<const TemplateFit>(shape, planes[1], plan, turned);
            other->search.missing.size() < 2)
            return other;
    return fit;
}

/// Depth over height.
double depthShare(const SurfaceView& shape, const Affine& toBody) {
    const Vec3 sizes = boundsOf(shape, toBody).sizes();
    return sizes.z() / sizes.y();
}

/// Whether a body that the biped was fitted to is one. A robe hides legs, and arms may be merged with the trunk.
bool isPerson(const TemplateFit& fit, const Flesh& flesh) {
    const Landmarks& marks = fit.search.landmarks;
    const Vec3 sizes = flesh.solid().bounds().sizes();
    const std::size_t missing = fit.search.missing.size();
    if (missing > 2 || (missing == 2 && sizes.z() > 0.75 * sizes.y()))
        return false;
    const auto isPair = [](const Sided<Limb>& limbs) {
        return (mirrored(limbs.left.middle) - limbs.right.middle).norm() <
               0.3 * std::min(limbs.left.length(), limbs.right.length());
    };
    if (!isPair(marks.arms) && !isPair(marks.legs))
        return false;
    if (missing == 0 && sizes.z() < 0.35 * sizes.y() && sizes.x() < 1.2 * sizes.y()) // too slim for four legs or wings
        return true;
    // Arms that are sheets are wings.
    const MedialTree tree = flesh.treeFrom(Path({marks.rear, marks.head}));
    const Branch arm = branchAt(flesh, tree, marks.arms.left.end);
    const bool hasWings = arm.isPaired && arm.bounds.min().x() > 2 && isWingLike(flesh, arm);
    return !hasWings && !standsOnFour(flesh, tree);
}

} // namespace

struct Analysis::Findings {
    BodyPlan plan;
    Flesh flesh;
    std::unique_ptr<const TemplateFit> fit; ///< Where there are markers.
    Parts parts;
    std::vector<Message> missing;
    std::vector<Hand> hands;
    std::vector<Marker> markers;

    static Findings ofTemplate(const SurfaceView& shape, std::unique_ptr<const TemplateFit> fit) {
        Findings found{fit->tree ? BodyPlan::Quadruped : BodyPlan::Biped, Flesh(shape, fit->body.toBody)};
        Landmarks landmarks = fit->search.landmarks;
        found.parts = fit->partsAt(landmarks);
        found.missing = fit->search.missing;
        const Affine toWorld = fit->body.toBody.inverse();
        const auto labels = labelsOf(found.plan);
        for (const Vec3* place : placesIn(landmarks)) {
            const std::size_t index = found.markers.size();
            found.markers.push_back(
                {labels[index], toWorld * *place, index < singleMarkers ? std::nullopt : std::optional(index ^ 1U)});
        }
        found.fit = std::move(fit);
        return found;
    }

    static Findings ofCreature(const SurfaceView& shape, const Plane& plane, BodyPlan plan, bool turned) {
        /// Models mostly face +Z, so it takes this much to the contrary. Along X there is no such habit.
        const double doubt = 0.9 * std::abs(plane.normal().x());
        Findings found{plan, Flesh(shape, plane)};
        BodyAxis axis = findBodyAxis(found.flesh);
        if ((axis.facing < -doubt) != turned) {
            found.flesh = found.flesh.turnedRound();
            axis = findBodyAxis(found.flesh);
        }
        found.parts = findCreature(found.flesh, axis.path, plan);
        found.missing = missingFrom(found.parts, plan);
        return found;
    }

    static Findings ofAnyBody(const SurfaceView& shape, bool turned) {
        /// Depth over height. A person with a tail or a long sword stays under it.
        constexpr double deepestPerson = 1.05;
        const Vec3 sizes = boundsOf(shape, Affine::Identity()).sizes();
        if (std::min(sizes.x(), sizes.z()) < 1.5 * sizes.y() && std::max(sizes.x(), sizes.z()) < 2.5 * sizes.y()) {
            const std::array<Plane, 2> planes = symmetryPlanes(shape, true);
            if (depthShare(shape, standingSpace(shape, planes[0], 1)) < deepestPerson)
                if (Findings found = ofTemplate(shape, fitTemplate(shape, planes, BodyPlan::Biped, turned));
                    isPerson(*found.fit, found.flesh))
                    return found;
        }
        return ofCreature(shape, symmetryPlanes(shape, false)[0], BodyPlan::Creature, turned);
    }

    void addFurtherParts() {
        Sketch sketch;
        addParts(sketch, parts);
        const std::size_t known = parts.size();
        const bool isOpen = plan == BodyPlan::Creature;
        std::ranges::move(findFurtherParts(flesh, sketch, isOpen && hasManyLegs(planOf(parts)) ? planOf(parts) : plan),
                          std::back_inserter(parts));
        addFaces(known);
    }

    /// To the heads among the parts from `first` on.
    void addFaces(std::size_t first) {
        for (const Part& head : Parts(parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end())) {
            if (head.type != PartType::Head)
                continue;
            if (const auto jaw = findJaw(flesh, head))
                parts.push_back(*jaw);
            std::ranges::move(findEyes(flesh, head), std::back_inserter(parts));
        }
    }

    void addHands(const SurfaceView& shape) {
        if (fit && plan == BodyPlan::Biped) {
            const auto [left, right] = findHands(shape, fit->body, fit->search.landmarks.arms);
            hands = {left, right};
            return;
        }
        for (const Part& arm : parts) {
            if (arm.type != PartType::Arm)
                continue;
            Hand hand{arm.points[arm.joints() - 1], arm.points.back()};
            const bool isTwin = !hands.empty() && hands.back().wrist == autorig::mirrored(hand.wrist);
            hand.digits =
                isTwin ? mirroredDigits(hands.back().digits) : findDigits(shape, flesh.toBody(), hand.wrist, hand.tip);
            hands.push_back(std::move(hand));
        }
    }
};

Analysis::Analysis(const Welding& surface, std::optional<BodyPlan> plan, const Progress& progress, bool turned) {
    progress.reach(0);
    const std::vector<Triangle> triangles = bodyTriangles({surface.points, surface.triangles});
    const SurfaceView shape{surface.points, triangles};
    progress.reach(0.1);
    const auto ofNamed = [&](BodyPlan named) {
        const std::array<Plane, 2> planes = symmetryPlanes(shape, named == BodyPlan::Biped);
        return hasMarkers(named) ? Findings::ofTemplate(shape, fitTemplate(shape, planes, named, turned))
                                 : Findings::ofCreature(shape, planes[0], named, turned);
    };
    Findings found = plan ? ofNamed(*plan) : Findings::ofAnyBody(shape, turned);
    progress.reach(0.7);
    found.addFaces(0);
    if (!plan || !hasMarkers(*plan))
        found.addFurtherParts();
    progress.reach(0.8);
    found.addHands(shape);
    if (!plan && !found.fit)
        found.plan = planOf(found.parts);
    findings_ = std::make_shared<Findings>(std::move(found));
    progress.reach(1);
}

BodyPlan Analysis::plan() const {
    return findings_->plan;
}

const Flesh& Analysis::flesh() const {
    return findings_->flesh;
}

const Parts& Analysis::parts() const {
    return findings_->parts;
}

const std::vector<Marker>& Analysis::markers() const {
    return findings_->markers;
}

std::vector<Vec3> Analysis::markerPositions() const {
    return findings_->fit ? markersAt(landmarks()) : std::vector<Vec3>();
}

const Landmarks& Analysis::landmarks() const {
    return findings_->fit->search.landmarks;
}

std::vector<Vec3> Analysis::markersAt(Landmarks landmarks) const {
    const Affine toWorld = body().toBody.inverse();
    std::vector<Vec3> positions(markerCount);
    std::ranges::transform(placesIn(landmarks), positions.begin(),
                           [&](const Vec3* place) -> Vec3 { return toWorld * *place; });
    return positions;
}

const std::vector<Message>& Analysis::missingLimbs() const {
    return findings_->missing;
}

std::optional<Message> Analysis::problem() const {
    if (missingLimbs().empty())
        return std::nullopt;
    Message list = missingLimbs().front();
    for (const Message& limb : std::span(missingLimbs()).subspan(1))
        list = Message::tr("%1, %2").arg(list, limb);
    return Message::
        tr("Not found in the mesh: %1. Check the template and that the character stands upright, or put the parts onto the limbs yourself.")
            .arg(list);
}

Vec3 Analysis::mirrored(const Vec3& point) const {
    return flesh().toBody().inverse() * autorig::mirrored(flesh().toBody() * point);
}

const PlacedBody& Analysis::body() const {
    return findings_->fit->body;
}

Parts Analysis::partsAt(std::span<const Vec3> markers) const {
    if (markers.size() != findings_->markers.size() || markers.empty())
        throw Error(Message::tr("The template takes %1 markers, but %2 were given.")
                        .arg(findings_->markers.size(), markers.size()));
    Landmarks landmarks;
    auto marker = markers.begin();
    for (Vec3* place : placesIn(landmarks))
        *place = body().toBody * *marker++;
    return findings_->fit->partsAt(landmarks);
}

Sketch Analysis::sketch(std::span<const Part> parts, const LimbDetail& detail) const {
    const auto digits = [&](const Vec3& wrist, const Vec3& tip) {
        return digitsFor(flesh().solid(), {wrist, tip}, findings_->hands, detail);
    };
    Sketch sketch;
    addParts(sketch, parts, {digits, detail.twist});
    return sketch;
}

std::vector<FittedJoint> inWorld(const Sketch& sketch, const Affine& toBody) {
    const Affine toWorld = toBody.inverse();
    const Mat3 turn = toWorld.linear().colwise().normalized();
    std::vector<FittedJoint> joints;
    joints.reserve(sketch.joints.size());
    for (const SketchJoint& joint : sketch.joints) {
        const Affine world = Eigen::Translation3d(toWorld * joint.position) * Affine(turn * joint.axes);
        joints.push_back({joint.name, joint.parent, world, joint.deforms,
                          world.linear().transpose() * toWorld.linear() * (joint.tip - joint.position), joint.label,
                          joint.twist});
    }
    return joints;
}

} // namespace sinew::autorig
