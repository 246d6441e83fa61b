#include "core/autorig/part_editing.h"

#include "core/autorig/face.h"
#include "core/autorig/part_joints.h"
#include "core/base/error.h"

#include <algorithm>
#include <set>

namespace sinew::autorig {
namespace {

/// Of the body's size. Less that sticks out of a limb is that limb's own flesh.
constexpr double shortestOwnLimb = 0.06;

Sketch sketchOf(std::span<const Part> parts) {
    Sketch sketch;
    addParts(sketch, parts);
    return sketch;
}

std::optional<Segment> nearestBoneWith(const Sketch& sketch, const Vec3& place,
                                       const std::function<bool(const PartLabel&)>& suits) {
    std::optional<Segment> nearest;
    for (const SketchJoint& joint : sketch.joints)
        if (const Segment bone{joint.position, joint.tip};
            joint.label && suits(*joint.label) && (!nearest || bone.distanceTo(place) < nearest->distanceTo(place)))
            nearest = bone;
    return nearest;
}

Part facePartAt(const Flesh& flesh, const Sketch& sketch, const Vec3& place, PartType type) {
    const auto head =
        nearestBoneWith(sketch, place, [](const PartLabel& label) { return label.role == JointRole::Head; });
    if (!head)
        throw Error(Message::tr("A jaw or an eye needs a head. Add that first."));
    return type == PartType::Jaw ? jawTo(flesh, *head, place) : eyeAt(flesh, *head, place);
}

Part featherTo(const Sketch& sketch, const Vec3& place, int joints) {
    const auto wing = nearestBoneWith(sketch, place, [](const PartLabel& label) {
        return label.part.kind == PartKind::Wing && label.role != JointRole::Link;
    });
    if (!wing)
        throw Error(Message::tr("A feather needs a wing. Add that first."));
    return {PartType::Feather, place.x() < 0 ? Side::Right : Side::Left,
            evenPoints(Path({between(wing->nearestTo(place), place, 0.1), place}), joints > 0 ? joints : 2)};
}

/// The twin that changes along with a part, or else that part itself.
std::size_t partnerOf(std::span<const Part> parts, std::size_t index, Sides sides) {
    return sides == Sides::Both ? twinOf(parts, index).value_or(index) : index;
}

/// The index of the first part from `first` on that lies on a place's side.
std::size_t firstOnSide(std::span<const Part> parts, std::size_t first, const Vec3& place) {
    const Side other = place.x() < 0 ? Side::Left : Side::Right;
    return first + 1 < parts.size() && parts[first].side == other ? first + 1 : first;
}

std::size_t appendAt(Parts& parts, const Flesh& flesh, const Vec3& place, const PartWish& wish, Sides sides) {
    const std::size_t first = parts.size();
    std::ranges::move(fittedAt(flesh, sketchOf(parts), place, wish, sides), std::back_inserter(parts));
    return firstOnSide(parts, first, place);
}

/// A tail or a tentacle keeps its ends, and follows the middle of the mesh between them.
Part recounted(const Flesh& flesh, Part part, int joints) {
    if ((part.type != PartType::Tail && part.type != PartType::Tentacle) || joints <= part.joints())
        return withJoints(std::move(part), joints);
    const Path old(part.points);
    const Path middle = flesh.treeFrom(Path({old.at(0)})).pathFrom(old.end()).reversed();
    part.points = evenPoints(old, allowedJoints(part.type, joints));
    for (Vec3& point : std::span(part.points).subspan(1, part.points.size() - 2)) {
        const Vec3 centred = middle.at(middle.distanceOf(point));
        if ((centred - point).norm() < 2 * flesh.radiusAt(centred))
            point = {point.x() == 0 ? 0 : centred.x(), centred.y(), centred.z()};
    }
    return part;
}

} // namespace

Error onlyOneSpine() {
    return Error(Message::tr("A skeleton has one spine, from which the other parts hang. Only its joints can change."));
}

Parts fittedAt(const Flesh& flesh, const Sketch& sketch, const Vec3& place, const PartWish& wish, Sides sides) {
    if (wish.type == PartType::Spine)
        throw onlyOneSpine();
    Parts parts;
    if (wish.type == PartType::Jaw || wish.type == PartType::Eye || wish.type == PartType::Feather) {
        parts = {wish.type == PartType::Feather ? featherTo(sketch, place, wish.joints)
                                                : facePartAt(flesh, sketch, place, wish.type)};
        if (sides == Sides::Both && parts.front().side)
            parts.push_back(parts.front().mirrored());
        return parts;
    }
    const MedialTree tree = flesh.treeFrom(sketch);
    const Branch branch = branchAt(flesh, tree, place);
    if (branch.path.length() < 2)
        throw Error(Message::tr("There is a bone at that place already. Choose one farther out on the limb."));
    addAlong(parts, flesh, tree, branch, wish);
    if (branch.isPaired && sides == Sides::One)
        std::erase_if(parts, [&](const Part& part) { return part.side == (place.x() < 0 ? Side::Left : Side::Right); });
    return parts;
}

std::optional<int> occupantAt(const Flesh& flesh, const Sketch& sketch, const Vec3& place, PartType type) {
    if (type == PartType::Feather || type == PartType::Jaw || type == PartType::Eye)
        return std::nullopt;
    const MedialTree tree = flesh.treeFrom(sketch);
    const int joint = sketch.nearestBone(tree.pathFrom(place).end());
    const PartKind kind = sketch.joints[joint].label.value_or(PartLabel()).part.kind;
    const bool carriesOthers = kind == PartKind::Spine || (kind == PartKind::Head && type != PartType::Head) ||
                               (kind == PartKind::Tail && type == PartType::Fin);
    if (carriesOthers || kind == PartKind::Jaw || kind == PartKind::Eye || kind == PartKind::Prop)
        return std::nullopt;
    const bool isOwnFlesh =
        kind == PartKind::Wing || branchAt(flesh, tree, place).length() < shortestOwnLimb * flesh.size();
    return isOwnFlesh ? std::optional(joint) : std::nullopt;
}

std::optional<std::size_t> twinOf(std::span<const Part> parts, std::size_t index) {
    const Part image = parts[index].mirrored();
    std::optional<std::size_t> twin;
    double least = 0.5 * Path(image.points).length();
    for (std::size_t other = 0; image.side && other < parts.size(); ++other) {
        const Part& part = parts[other];
        const double gap =
            (part.points.front() - image.points.front()).norm() + (part.points.back() - image.points.back()).norm() / 4;
        if (part.type == image.type && part.side == image.side && gap <= least) {
            least = gap;
            twin = other;
        }
    }
    return twin;
}

Vec3 outerPlaceOf(const Part& part) {
    const Path path(part.points);
    return path.at(0.8 * path.length());
}

std::size_t addPartAt(Parts& parts, const Flesh& flesh, const Vec3& place, const PartWish& wish, Sides sides) {
    const Sketch sketch = sketchOf(parts);
    auto occupant = occupantAt(flesh, sketch, place, wish.type);
    while (occupant && parts[sketch.joints[*occupant].part.value_or(0)].type == PartType::Feather)
        occupant = sketch.joints[*occupant].parent;
    if (occupant)
        removePart(parts, sketch.joints[*occupant].part.value_or(0), sides);
    return appendAt(parts, flesh, place, wish, sides);
}

std::size_t changePart(Parts& parts, const Flesh& flesh, std::size_t index, const PartWish& wish, Sides sides) {
    const Part old = parts[index];
    const std::size_t twin = partnerOf(parts, index, sides);
    if (wish.type == old.type && (old.type != PartType::Leg || wish.stance.value_or(old.stance) == old.stance)) {
        const int joints = wish.joints > 0 ? wish.joints : old.joints();
        parts[index] = recounted(flesh, old, joints);
        if (twin != index)
            parts[twin] =
                parts[twin] == old.mirrored() ? parts[index].mirrored() : recounted(flesh, parts[twin], joints);
        return index;
    }
    const std::vector<Part> olds = twin != index ? Parts{old, parts[twin]} : Parts{old};
    removePart(parts, index, sides);
    const std::size_t first = parts.size();
    for (const Part& each : olds) {
        const std::size_t fitted = appendAt(parts, flesh, outerPlaceOf(each), wish, Sides::One);
        if (wish.type == each.type) // a leg's hip is where it was, however it stands
            parts[fitted].points.front() = each.points.front();
    }
    return first;
}

void removePart(Parts& parts, std::size_t index, Sides sides) {
    if (parts[index].type == PartType::Spine)
        throw onlyOneSpine();
    std::set<std::size_t, std::greater<>> going{index, partnerOf(parts, index, sides)};
    const Sketch sketch = sketchOf(parts);
    for (const SketchJoint& joint : sketch.joints)
        if (joint.part && joint.parent != Hierarchy::noParent &&
            going.contains(sketch.joints[joint.parent].part.value_or(parts.size())))
            going.insert(*joint.part);
    for (const std::size_t each : going)
        parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(each));
}

void movePoint(Parts& parts, std::size_t index, std::size_t point, const Vec3& place, Sides sides) {
    const std::size_t twin = partnerOf(parts, index, sides);
    const Vec3 from = parts[index].points[point];
    for (Part& part : parts)
        std::ranges::replace(part.points, from, place);
    if (twin != index && parts[twin].joints() == parts[index].joints())
        parts[twin].points[point] = mirrored(place);
}

} // namespace sinew::autorig
