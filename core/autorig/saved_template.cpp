#include "core/autorig/saved_template.h"

#include "core/autorig/bare_skeleton.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/math/transform.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

double lengthOf(const SketchJoint& bone) {
    return (bone.tip - bone.position).norm() + 1e-6;
}

/// How the space around one built-in bone goes from the template's character to the new one.
struct Carry {
    Segment from;
    Affine change;
    Mat3 turn;
};

std::vector<Carry> carriesBetween(const Sketch& source, const Sketch& target) {
    std::vector<std::pair<const SketchJoint*, const SketchJoint*>> pairs;
    double sourceLength = 0;
    double targetLength = 0;
    for (const SketchJoint& from : source.joints) {
        if (const auto to = std::ranges::find(target.joints, from.name, &SketchJoint::name);
            to != target.joints.end()) {
            pairs.emplace_back(&from, &*to);
            sourceLength += lengthOf(from);
            targetLength += lengthOf(*to);
        }
    }
    const double overall = targetLength / sourceLength;
    std::vector<Carry> carries;
    for (const auto& [from, to] : pairs) {
        const Vec3 stretch(overall, lengthOf(*to) / lengthOf(*from), overall);
        const Affine change = Eigen::Translation3d(to->position) *
                              Affine(to->axes * stretch.asDiagonal() * from->axes.transpose()) *
                              Eigen::Translation3d(-from->position);
        carries.push_back(
            {{from->position, from->deforms ? from->tip : from->position}, change, to->axes * from->axes.transpose()});
    }
    return carries;
}

void carry(SketchJoint& joint, std::span<const Carry> carries) {
    Vec3 sum = Vec3::Zero();
    double total = 0;
    for (const Carry& each : carries) {
        const double weight = std::pow(each.from.distanceTo(joint.position) + 0.1, -4);
        sum += weight * (each.change * joint.position);
        total += weight;
    }
    const Vec3 middle = (joint.position + joint.tip) / 2;
    joint.axes = std::ranges::min(carries, {}, [&](const Carry& each) { return each.from.distanceTo(middle); }).turn *
                 joint.axes;
    joint.position = sum / total;
}

/// Each joint's only child, or else the joint itself.
std::vector<std::size_t> onlyChildren(const Sketch& sketch) {
    std::vector<std::size_t> children(sketch.joints.size());
    for (std::size_t index = 0; index < children.size(); ++index) {
        const auto isChild = [&](const SketchJoint& joint) { return std::cmp_equal(joint.parent, index); };
        children[index] = std::ranges::count_if(sketch.joints, isChild) == 1
                              ? std::ranges::find_if(sketch.joints, isChild) - sketch.joints.begin()
                              : index;
    }
    return children;
}

} // namespace

SavedTemplate::SavedTemplate(std::vector<FittedJoint> joints, const Welding& surface, BodyPlan plan,
                             const Progress& progress) {
    const bool bare = surface.triangles.empty();
    const Analysis analysis(bare ? rodsAround(joints) : surface, plan, progress);
    const auto onJoints = bare || analysis.problem() ? markersOnJoints(analysis, joints) : std::nullopt;
    reference_ = analysis.sketch(analysis.partsAt(onJoints.value_or(analysis.markerPositions())));
    followsMarkers_ = onJoints || !analysis.problem();

    const PlacedBody& body = analysis.body();
    bounds_ = body.solid.bounds();
    for (FittedJoint& joint : joints) {
        const Transform placed = decompose(body.toBody * joint.world).transform;
        own_.joints.push_back({std::move(joint.name), joint.parent, placed.translation, placed.translation,
                               placed.rotation.toRotationMatrix(), joint.deforms});
        inside_.push_back(body.solid.contains(placed.translation));
    }
    const std::vector<std::size_t> children = onlyChildren(own_);
    for (std::size_t index = 0; index < children.size(); ++index)
        own_.joints[index].tip = own_.joints[children[index]].position;
}

Sketch SavedTemplate::fit(const Analysis& target, std::span<const Vec3> markers) const {
    const Solid& solid = target.body().solid;
    std::vector<Carry> carries = carriesBetween(reference_, target.sketch(target.partsAt(markers)));
    if (!followsMarkers_) {
        const Vec3 stretch = (solid.bounds().sizes().array() + 1) / (bounds_.sizes().array() + 1);
        const Affine change = Eigen::Translation3d(solid.bounds().center()) * Affine(stretch.asDiagonal()) *
                              Eigen::Translation3d(-bounds_.center());
        carries = {{{bounds_.center(), bounds_.center()}, change, Mat3::Identity()}};
    }
    Sketch sketch = own_;
    for (std::size_t index = 0; index < sketch.joints.size(); ++index) {
        carry(sketch.joints[index], carries);
        if (inside_[index])
            sketch.joints[index].position = solid.pulledInside(sketch.joints[index].position);
    }
    // An axis that pointed at the only child still does.
    const std::vector<std::size_t> children = onlyChildren(own_);
    for (std::size_t index = 0; index < children.size(); ++index) {
        const SketchJoint& before = own_.joints[index];
        SketchJoint& joint = sketch.joints[index];
        const Vec3 was = joint.axes * before.axes.transpose() * (before.tip - before.position);
        const Vec3 now = sketch.joints[children[index]].position - joint.position;
        if (before.parent != Hierarchy::noParent && was.norm() > floatRounding && now.norm() > floatRounding)
            joint.axes = swing(was, now) * joint.axes;
        joint.tip = joint.position + now;
    }
    return sketch;
}

} // namespace sinew::autorig
