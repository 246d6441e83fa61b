#include "tests/support/walking.h"

#include "core/ik/two_bone.h"
#include "core/math/easing.h"
#include "core/math/quaternion.h"
#include "core/rig/world_turns.h"

namespace sinew::test {
namespace {

constexpr double ankleHeight = 0.08;
constexpr double hipWidth = 0.1;

class Builder {
public:
    explicit Builder(bool oddAxes) : oddAxes_(oddAxes) {}

    NodeId add(const std::string& name, NodeId parent, const Vec3& place) {
        const auto id = document.newId<NodeId>();
        const Quat axes = fromAxisAngle(Vec3(1, id.value % 3, 2).normalized(), oddAxes_ ? id.value : 0);
        worlds_[id] = Transform{place, axes}.matrix();
        const Affine local = parent ? worlds_[parent].inverse() * worlds_[id] : worlds_[id];
        document.nodes.edit().push_back({id, parent, name, NodeKind::Joint, decompose(local).transform});
        return id;
    }

    Document document;

private:
    bool oddAxes_;
    std::map<NodeId, Affine> worlds_;
};

} // namespace

Document Biped::document() const {
    Builder builder(oddAxes);
    const double hips = ankleHeight + legLength;
    const NodeId pelvis = builder.add("Hips", builder.add("Root", {}, Vec3::Zero()), {0, hips + 0.05, 0});
    NodeId chest = pelvis;
    for (int joint = 1; joint <= spineJoints; ++joint)
        chest =
            builder.add("Spine" + std::to_string(joint), chest, {0, hips + 0.05 + 0.45 * joint / (spineJoints + 1), 0});
    builder.add("Head", builder.add("Neck", chest, {0, hips + 0.55, 0}), {0, hips + 0.65, 0});
    for (const double x : {1.0, -1.0}) {
        const std::string side = x > 0 ? "Left" : "Right";
        const Vec3 top(0.18 * x, hips + 0.5, 0);
        const Vec3 along(x * std::cos(armDroop), -std::sin(armDroop), 0);
        const NodeId shoulder = builder.add(side + "Shoulder", chest, {0.03 * x, hips + 0.48, 0});
        const NodeId elbow =
            builder.add(side + "LowerArm", builder.add(side + "UpperArm", shoulder, top), top + 0.28 * along);
        const NodeId hand = builder.add(side + "Hand", elbow, top + 0.54 * along);
        builder.add(side + "Hand_end", hand, top + 0.64 * along);
        if (twistJoints)
            builder.add(side + "LowerArmTwist", elbow, top + 0.41 * along);
        const NodeId thigh = builder.add(side + "UpperLeg", pelvis, {hipWidth * x, hips, 0});
        const NodeId knee = builder.add(side + "LowerLeg", thigh, {hipWidth * x, hips - legLength / 2, 0});
        const NodeId foot = builder.add(side + "Foot", knee, {hipWidth * x, ankleHeight, 0});
        builder.add(side + "Toes", foot, {hipWidth * x, 0.02, 0.13});
    }
    return builder.document;
}

SampledMotion Biped::walk(double seconds, double framesPerSecond) const {
    const Shared<Hierarchy> skeleton = hierarchy();
    const std::vector<Affine> rest = restWorlds(*skeleton);
    const double stride = 1.1 * legLength;
    return sampleMotion(skeleton, {0, seconds}, framesPerSecond, [&](double time) {
        Pose pose = restPose(*skeleton);
        std::vector<Affine> worlds = rest;
        const double sway = std::sin(2 * pi * time);
        moveInWorld(*skeleton, indexNamed(*skeleton, "Hips"),
                    {0, -legLength * (0.08 + 0.01 * sway * sway), stride * time}, pose, worlds);
        turnInWorld(*skeleton, indexNamed(*skeleton, "Spine1"), fromAxisAngle(Vec3::UnitY(), 0.1 * sway), pose, worlds);
        for (const double x : {1.0, -1.0}) {
            const auto joint = [&](const char* part) {
                return indexNamed(*skeleton, std::string(x > 0 ? "Left" : "Right") + part);
            };
            const double lag = x > 0 ? 0 : 0.5;
            const double steps = std::floor(time - lag);
            const double swung = std::max(0.0, (time - lag - steps - 0.6) / 0.4);
            const Vec3 ankle(hipWidth * x, ankleHeight + 0.12 * legLength * std::pow(std::sin(pi * swung), 2),
                             stride * (steps + lag + 0.3 + easeInOut(swung)));
            solveTwoBone(*skeleton, {joint("UpperLeg"), joint("LowerLeg"), joint("Foot")},
                         {ankle, Vec3(ankle + Vec3(0, 0.5, 5)), rotationOf(rest[joint("Foot")])}, pose, worlds);
            const Quat lowered =
                fromAxisAngle(Vec3::UnitX(), 0.4 * x * sway) * fromAxisAngle(Vec3::UnitZ(), x * (armDroop - 1.3));
            turnInWorld(*skeleton, joint("UpperArm"), lowered, pose, worlds);
            turnInWorld(*skeleton, joint("LowerArm"), fromAxisAngle(Vec3::UnitX(), -0.5), pose, worlds);
        }
        return pose;
    });
}

Document Biped::walking(double seconds, double framesPerSecond) const {
    Document result = document();
    Clip clip = toClip(walk(seconds, framesPerSecond));
    clip.id = result.newId<ClipId>();
    clip.name = "walk";
    result.clips.emplace_back(std::move(clip));
    return result;
}

SampledMotion sampleClip(const Clip& clip, const Shared<Hierarchy>& hierarchy, double framesPerSecond) {
    return sampleMotion(hierarchy, clip.range(), framesPerSecond,
                        [&](double time) { return samplePose(clip, *hierarchy, time); });
}

int indexNamed(const Hierarchy& hierarchy, std::string_view name) {
    return hierarchy.indexOf(std::ranges::find(hierarchy.nodes(), name, &Node::name)->id);
}

} // namespace sinew::test
