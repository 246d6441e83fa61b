#include "core/controls/curls.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

// Degrees, chosen by eye.
constexpr std::array fistAngles{78.0, 95.0, 60.0}; ///< From the knuckle outwards.
constexpr std::array thumbAngles{12.0, 35.0, 55.0};
constexpr double outerFingerSpread = 20;
constexpr double thumbSpread = 30;
/// From straight out towards the tail: the three bones of a folded wing, which lie in a Z, and its feathers.
constexpr std::array foldedWingAngles{72.0, -58.0, 82.0};
constexpr double foldedFeatherAngle = 86;
/// By which a folded wing sinks against the flank.
constexpr double foldedWingDroop = 40;
/// Where the elbow and the wrist of a wing that has no such roles are, as shares of its length.
constexpr std::array wingHinges{0.0, 0.22, 0.5};

Vec3 squareTo(const Vec3& vector, const Vec3& unitAxis) {
    return vector - vector.dot(unitAxis) * unitAxis;
}

/// A turn in the world at rest, as an axis times an angle, in the joint's own space.
Vec3 inJointSpace(const RestingBody& body, int joint, const Vec3& turn) {
    const Mat3 axes = body.rest().worlds[joint].linear();
    return turn.norm() * (axes.determinant() < 0 ? -1 : 1) * (axes.transpose() * turn).normalized();
}

/// Unit vectors.
struct Palm {
    Vec3 toLittle; ///< Across it, from the thumb's side.
    Vec3 facing;
};

struct Finger {
    std::vector<int> joints; ///< Those that bend, from the knuckle.
    bool isThumb = false;
};

/// From the thumb to the little finger. A mitten is one.
std::vector<Finger> fingersOf(const RestingBody& body, const PartKey& hand) {
    std::vector<Finger> fingers;
    for (int finger = 0; finger < 5; ++finger) {
        std::vector<int> joints = body.parts().joints(hand, fingerRole(finger));
        if (joints.size() > fistAngles.size()) // the first lies within the palm
            joints.erase(joints.begin(), joints.end() - fistAngles.size());
        if (!joints.empty())
            fingers.push_back({std::move(joints), finger == 0});
    }
    if (std::vector<int> run = body.mainRun(hand); fingers.empty() && run.size() > 1) {
        run.erase(run.begin());
        run.resize(std::min(run.size(), fistAngles.size()));
        fingers.push_back({std::move(run)});
    }
    return fingers;
}

Palm palmOf(const RestingBody& body, const PartKey& hand, int wrist, std::span<const Finger> fingers) {
    const Finger& first = fingers[fingers.size() > 2 && fingers.front().isThumb ? 1 : 0];
    const Vec3 along =
        (body.boneEnd(first.joints.back()) + body.boneEnd(fingers.back().joints.back()) - 2 * body.place(wrist))
            .normalized();
    Vec3 toLittle = squareTo(body.place(fingers.back().joints.front()) - body.place(first.joints.front()), along);
    // A lone finger's thumb would be in front, as it is in a T or an A.
    if (toLittle.norm() < chainRounding * body.size())
        toLittle = squareTo(-body.forwards(), along);
    toLittle.normalize();
    return {toLittle, (hand.side == Side::Right ? 1 : -1) * along.cross(toLittle)};
}

std::optional<Curl> fistOf(const RestingBody& body, const PartKey& hand) {
    const auto wrist = body.parts().joint({PartKind::Arm, hand.side, hand.number}, JointRole::End);
    const std::vector<Finger> fingers = fingersOf(body, hand);
    if (!wrist || fingers.empty())
        return std::nullopt;
    const Palm palm = palmOf(body, hand, *wrist, fingers);
    const auto proper = static_cast<double>(std::ranges::count(fingers, false, &Finger::isThumb));
    Curl curl{body.id(*wrist)};
    double passed = 0;
    for (const auto& [joints, isThumb] : fingers) {
        const Vec3 way = (body.boneEnd(joints.back()) - body.place(joints.front())).normalized();
        const Vec3 closing = way.cross(isThumb ? Vec3(0.6 * palm.facing + palm.toLittle) : palm.facing).normalized();
        const double fanned = proper > 1 ? (2 * passed / (proper - 1) - 1) * outerFingerSpread : 0;
        const Vec3 spreading =
            (isThumb ? -thumbSpread : fanned) * radiansPerDegree * way.cross(palm.toLittle).normalized();
        for (std::size_t place = 0; const int joint : joints) {
            const double angle = isThumb ? thumbAngles[place + thumbAngles.size() - joints.size()] : fistAngles[place];
            curl.joints.push_back({body.id(joint), inJointSpace(body, joint, angle * radiansPerDegree * closing),
                                   place++ == 0 ? inJointSpace(body, joint, spreading) : Vec3::Zero()});
        }
        passed += isThumb ? 0 : 1;
    }
    return curl;
}

/// The shoulder, the elbow and the wrist, as far as the wing has them.
std::vector<int> hingesOf(const RestingBody& body, const PartKey& wing, std::span<const int> run) {
    std::vector<int> hinges;
    for (const JointRole role : {JointRole::Upper, JointRole::Lower, JointRole::End})
        if (const auto joint = body.parts().joint(wing, role))
            hinges.push_back(*joint);
    if (hinges.size() == wingHinges.size())
        return hinges;
    hinges.clear();
    const Vec3 root = body.place(run.front());
    const double length = (body.boneEnd(run.back()) - root).norm();
    for (std::size_t hinge = 0; hinge < wingHinges.size() && !run.empty(); ++hinge) {
        const auto nearest = std::ranges::min_element(run, {}, [&](int joint) {
            return std::abs((body.place(joint) - root).norm() - wingHinges[hinge] * length);
        });
        hinges.push_back(*nearest);
        run = {nearest + 1, run.end()};
    }
    if (hinges.size() == 2) // half a Z would point forwards
        hinges.pop_back();
    return hinges;
}

/// Down the spine, which is backwards on a bird and downwards on an angel.
Vec3 tailwards(const RestingBody& body) {
    const auto hips = body.parts().carrier();
    const auto head = body.parts().joint({PartKind::Head}, JointRole::Head);
    const Vec3 down = hips && head ? Vec3((body.place(*hips) - body.place(*head)).normalized()) : Vec3::Zero();
    return down.y() < -0.9 ? Vec3(-Vec3::UnitY()) : Vec3(-body.forwards());
}

std::optional<Curl> foldOf(const RestingBody& body, const PartKey& wing) {
    const std::vector<int> run = body.mainRun(wing);
    if (run.empty())
        return std::nullopt;
    const std::vector<int> hinges = hingesOf(body, wing, run);
    const Vec3 back = tailwards(body);
    const Vec3 tip = body.boneEnd(run.back());
    const Vec3 out = squareTo(tip - body.place(hinges.front()), back).normalized();
    if (out.isZero())
        return std::nullopt;
    const auto sweepOf = [&](const Vec3& bone) { return std::atan2(bone.dot(back), bone.dot(out)); };

    Curl curl{body.id(hinges.front())};
    std::map<int, double> swept; // by how much each hinge and all beyond it have turned
    const auto sweep = [&](int joint, double by) {
        double inherited = 0;
        for (const auto& [hinge, angle] : swept)
            if (body.tree().inSubtree(joint, hinge))
                inherited = angle;
        Eigen::AngleAxisd turn(by - inherited, out.cross(back));
        if (joint == hinges.front() && back.y() == 0) {
            const double raised = std::asin(out.y()) + foldedWingDroop * radiansPerDegree;
            turn = fromAxisAngle(Vec3::UnitY().cross(out).normalized(), raised) * Quat(turn);
        }
        curl.joints.push_back({body.id(joint), inJointSpace(body, joint, turn.angle() * turn.axis())});
        swept[joint] = by;
    };
    for (std::size_t hinge = 0; hinge < hinges.size(); ++hinge) {
        const Vec3 end = hinge + 1 < hinges.size() ? body.place(hinges[hinge + 1]) : tip;
        sweep(hinges[hinge], foldedWingAngles[hinge] * radiansPerDegree - sweepOf(end - body.place(hinges[hinge])));
    }
    const auto isOnRun = [&](int joint) { return body.tree().inSubtree(run.back(), joint); };
    for (int joint = hinges.front() + 1; joint < body.tree().subtreeEnd(hinges.front()); ++joint)
        if (body.isPosed(joint) && !isOnRun(joint) && isOnRun(body.tree().parent(joint)) && !swept.contains(joint))
            sweep(joint, foldedFeatherAngle * radiansPerDegree -
                             sweepOf(body.boneEnd(body.tree().subtreeEnd(joint) - 1) - body.place(joint)));
    return curl;
}

} // namespace

std::optional<Curl> curlOf(const RestingBody& body, const PartKey& part) {
    std::optional<Curl> curl = part.kind == PartKind::Hand ? fistOf(body, part) : std::nullopt;
    if (part.kind == PartKind::Wing)
        curl = foldOf(body, part);
    return curl && curl->mend(body.tree()) && curl->isSound() ? curl : std::nullopt;
}

} // namespace sinew
