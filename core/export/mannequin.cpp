#include "core/export/mannequin.h"

#include "core/edit/rest_edit.h"
#include "core/evaluate/clip_times.h"
#include "core/export/engine_names.h"
#include "core/export/root_motion.h"
#include "core/math/rounding.h"
#include "core/rig/humanoid.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

constexpr std::array<const char*, 5> mannequinFingers{"thumb", "index", "middle", "ring", "pinky"};

/// Two bones, each with two twist joints. The first of those is the one nearer the shoulder, hip, wrist or ankle.
struct MannequinLimb {
    std::array<HumanPart, 3> parts; ///< On the left.
    std::array<const char*, 3> stems;
};
constexpr std::array mannequinLimbs{
    MannequinLimb{{HumanPart::LeftUpperArm, HumanPart::LeftLowerArm, HumanPart::LeftHand},
                  {"upperarm", "lowerarm", "hand"}},
    MannequinLimb{{HumanPart::LeftUpperLeg, HumanPart::LeftLowerLeg, HumanPart::LeftFoot}, {"thigh", "calf", "foot"}}};

struct MannequinMarker {
    const char* name;
    const char* parent;
    const char* target; ///< What it lies on.
};
/// Parents first.
constexpr std::array mannequinMarkers{
    MannequinMarker{"ik_foot_root", "root", "root"},          MannequinMarker{"ik_foot_l", "ik_foot_root", "foot_l"},
    MannequinMarker{"ik_foot_r", "ik_foot_root", "foot_r"},   MannequinMarker{"ik_hand_root", "root", "root"},
    MannequinMarker{"ik_hand_gun", "ik_hand_root", "hand_r"}, MannequinMarker{"ik_hand_l", "ik_hand_gun", "hand_l"},
    MannequinMarker{"ik_hand_r", "ik_hand_gun", "hand_r"}};

std::string sided(const std::string& stem, Side side) {
    return stem + (side == Side::Left ? "_l" : "_r");
}

/// `place` counts from 0, and the names from 1.
std::string withNumber(const std::string& stem, int place) {
    return stem + "_0" + std::to_string(place + 1);
}

std::optional<int> jointNamed(const Hierarchy& tree, std::string_view name) {
    for (int index = 0; index < tree.size(); ++index)
        if (tree.node(index).kind == NodeKind::Joint && tree.node(index).name == name)
            return index;
    return std::nullopt;
}

class MannequinBuilder {
public:
    explicit MannequinBuilder(const Document& document)
        : edit_(document), tree_(edit_.before().hierarchy.get()), parts_(*tree_),
          humanoid_(humanoidOf(*tree_, parts_)) {}

    void build(Document& document, Report& report) {
        nameTrunk();
        for (const Side side : {Side::Left, Side::Right}) {
            name(onSide(HumanPart::LeftShoulder, side), sided("clavicle", side));
            name(onSide(HumanPart::LeftToes, side), sided("ball", side));
            for (const MannequinLimb& limb : mannequinLimbs)
                nameLimb(limb, side);
            for (int finger = 0; finger < std::ssize(mannequinFingers); ++finger)
                nameFinger(finger, side);
        }
        addMarkers();
        document = edit_.finish(report);
        giveNames(document, names_);
    }

private:
    NodeId idOf(int index) const { return tree_->node(index).id; }
    Vec3 placeOf(NodeId node) const { return edit_.world(node).translation(); }

    void name(HumanPart part, const std::string& wanted) {
        if (const auto joint = humanoid_[part])
            names_[idOf(*joint)] = wanted;
    }

    NodeId add(NodeId parent, const std::string& wanted, const Affine& world) {
        const NodeId joint =
            edit_.add({.parent = parent, .name = wanted, .kind = NodeKind::Joint, .deforms = false}, world);
        names_[joint] = wanted;
        return joint;
    }

    /// It has its parent's axes, so that whatever goes under it keeps its keys.
    NodeId addTowards(NodeId parent, NodeId goal, double share, const std::string& wanted) {
        Affine world = edit_.world(parent);
        world.translation() += share * (placeOf(goal) - placeOf(parent));
        return add(parent, wanted, world);
    }

    /// Puts the joints from `first` to before `end` evenly between `below` and its parent. `others` go under the last
    /// too, if they share that parent.
    void insertAbove(int below, const std::string& stem, int first, int end, std::span<const int> others = {}) {
        const NodeId above = edit_.node(idOf(below)).parent;
        if (first >= end || !above)
            return;
        NodeId last = above;
        for (int slot = first; slot < end; ++slot)
            last = addTowards(last, idOf(below), 1.0 / (end - slot + 1), withNumber(stem, slot));
        edit_.reparent(idOf(below), last);
        for (const int other : others)
            if (edit_.node(idOf(other)).parent == above)
                edit_.reparent(idOf(other), last);
    }

    /// Which of `count` numbers each joint of a run gets: its own if all have one, or else spread from the first to
    /// the last. One that gets none has -1.
    std::vector<int> slotsOf(std::span<const int> joints, const std::string& stem, int count) const {
        std::vector<int> slots;
        for (int slot = 0; slot < count && slots.size() < joints.size(); ++slot)
            if (tree_->node(joints[slots.size()]).name == withNumber(stem, slot))
                slots.push_back(slot);
        if (slots.size() == joints.size())
            return slots;
        slots.assign(joints.size(), -1);
        const auto given = static_cast<int>(joints.size());
        const int named = std::min(given, count);
        for (int step = 0; step < named; ++step) {
            const double share = named > 1 ? step / (named - 1.0) : 0;
            slots[std::lround(share * (given - 1))] = static_cast<int>(std::lround(share * (count - 1)));
        }
        return slots;
    }

    /// `ends` hang from the run. The first of them is the one that it leads to.
    void nameRun(std::span<const int> joints, const std::string& stem, int count, std::span<const int> ends) {
        const std::vector<int> slots = slotsOf(joints, stem, count);
        int next = 0;
        for (std::size_t i = 0; i < joints.size(); ++i) {
            if (slots[i] < 0)
                continue;
            insertAbove(joints[i], stem, next, slots[i]);
            names_[idOf(joints[i])] = withNumber(stem, slots[i]);
            next = slots[i] + 1;
        }
        if (!ends.empty())
            insertAbove(ends.front(), stem, next, count, ends.subspan(1));
    }

    /// The joints on the way down to `bottom` that belong to this part and bend it.
    std::vector<int> linksAbove(int bottom, PartKind kind) const {
        std::vector<int> links = parts_.joints({kind}, JointRole::Link);
        std::erase_if(links, [&](int link) { return !tree_->inSubtree(bottom, link); });
        return links;
    }

    void nameTrunk() {
        constexpr int spineJoints = 5;
        constexpr int neckJoints = 2;
        const int hips = humanoid_[HumanPart::Hips].value_or(0);
        int root = hips;
        while (tree_->parent(root) != Hierarchy::noParent)
            root = tree_->parent(root);
        names_[idOf(root)] = "root";
        names_[idOf(hips)] = "pelvis";
        name(HumanPart::Head, "head");
        const auto head = humanoid_[HumanPart::Head];
        if (!head) {
            nameRun(parts_.joints({PartKind::Spine}, JointRole::Link), "spine", spineJoints, {});
            return;
        }
        const std::vector<int> neck = linksAbove(*head, PartKind::Head);
        std::vector<int> ends{neck.empty() ? *head : neck.front()};
        for (const HumanPart part : {HumanPart::LeftShoulder, HumanPart::LeftUpperArm})
            for (const Side side : {Side::Left, Side::Right})
                if (const auto joint = humanoid_[onSide(part, side)])
                    ends.push_back(*joint);
        nameRun(linksAbove(*head, PartKind::Spine), "spine", spineJoints, ends);
        nameRun(neck, "neck", neckJoints, std::array{*head});
    }

    /// The twist joints that lie along `bone`, from `firstEnd` on.
    std::vector<int> twistsOf(int bone, int next, int firstEnd) const {
        const auto& label = parts_.labels()[bone];
        std::vector<int> twists = label ? parts_.joints(label->part, JointRole::Twist) : std::vector<int>();
        std::erase_if(twists,
                      [&](int twist) { return !tree_->inSubtree(twist, bone) || tree_->inSubtree(twist, next); });
        std::ranges::stable_sort(twists, {},
                                 [&](int twist) { return (placeOf(idOf(twist)) - placeOf(idOf(firstEnd))).norm(); });
        return twists;
    }

    void nameTwists(int bone, int next, bool isUpper, const std::string& stem, Side side) {
        std::vector<int> twists = twistsOf(bone, next, isUpper ? bone : next);
        std::vector<int> open;
        for (const int slot : {0, 1}) {
            const std::string wanted = sided(withNumber(stem + "_twist", slot), side);
            if (const auto own = jointNamed(*tree_, wanted))
                std::erase(twists, *own);
            else
                open.push_back(slot);
        }
        for (std::size_t i = 0; i < open.size(); ++i) {
            const std::string wanted = sided(withNumber(stem + "_twist", open[i]), side);
            if (i < twists.size())
                names_[idOf(twists[i])] = wanted;
            else
                addTowards(idOf(bone), idOf(next), (isUpper ? 1 + open[i] : 2 - open[i]) / 3.0, wanted);
        }
    }

    void nameLimb(const MannequinLimb& limb, Side side) {
        for (std::size_t i = 0; i < limb.parts.size(); ++i)
            name(onSide(limb.parts.at(i), side), sided(limb.stems.at(i), side));
        for (const std::size_t i : {0U, 1U}) {
            const auto bone = humanoid_[onSide(limb.parts.at(i), side)];
            const auto next = humanoid_[onSide(limb.parts.at(i + 1), side)];
            if (bone && next)
                nameTwists(*bone, *next, i == 0, limb.stems.at(i), side);
        }
    }

    void nameFinger(int finger, Side side) {
        constexpr double metacarpalShare = 0.35; // of the way from the wrist to the knuckle
        const std::string stem = mannequinFingers.at(finger);
        for (int joint = 0; joint < 3; ++joint)
            name(fingerPart(side, finger, joint), sided(withNumber(stem, joint), side));
        const auto knuckle = humanoid_[fingerPart(side, finger, 0)];
        if (finger == 0 || !knuckle || tree_->parent(*knuckle) == Hierarchy::noParent)
            return;
        const int above = tree_->parent(*knuckle);
        const std::string wanted = sided(stem + "_metacarpal", side);
        if (!names_.contains(idOf(above)) && tree_->children(above).size() == 1)
            names_[idOf(above)] = wanted;
        else
            edit_.reparent(idOf(*knuckle), addTowards(idOf(above), idOf(*knuckle), metacarpalShare, wanted));
    }

    void addMarkers() {
        const auto find = [&](std::string_view wanted) {
            const auto found = std::ranges::find_if(names_, [&](const auto& entry) { return entry.second == wanted; });
            return found == names_.end() ? NodeId() : found->first;
        };
        for (const auto& [marker, parent, target] : mannequinMarkers) {
            if (const auto own = jointNamed(*tree_, marker); own && !names_.contains(idOf(*own)))
                names_[idOf(*own)] = marker;
            else if (find(parent) && find(target))
                add(find(parent), marker, Affine(edit_.world(find(target))));
        }
    }

    RestEdit edit_;
    const Hierarchy* tree_;
    BodyParts parts_;
    Humanoid humanoid_;
    std::map<NodeId, std::string> names_;
};

/// The mannequin's axes, as they are in an FBX file. X runs along each bone: up the trunk and the left leg, and down
/// the left arm. Z is the hinge. The right side has the opposites of the left side's mirror images.
class MannequinAxes {
public:
    explicit MannequinAxes(const Document& document)
        : edit_(document), tree_(edit_.before().hierarchy.get()), humanoid_(findHumanoid(*tree_)) {}

    Document turned(Report& report) {
        const Vec3 right = -humanoid_.left();
        const std::vector<std::string> trunk{"spine_01", "spine_02", "spine_03", "spine_04",
                                             "spine_05", "neck_01",  "neck_02",  "head"};
        for (std::size_t i = 0; i + 1 < trunk.size(); ++i)
            turn(trunk[i], between(trunk[i], trunk[i + 1], humanoid_.up), right);
        for (const char* upright : {"pelvis", "head"})
            turn(upright, humanoid_.up, right);
        for (const Side side : {Side::Left, Side::Right}) {
            turnArm(side);
            turnLeg(side);
        }
        turnTo("root", Mat3::Identity());
        for (const MannequinMarker& marker : mannequinMarkers)
            if (const auto target = jointNamed(*tree_, marker.target))
                turnTo(marker.name, rotationOf(edit_.world(tree_->node(*target).id)).toRotationMatrix());
        return edit_.finish(report);
    }

private:
    static double signOf(Side side) { return side == Side::Left ? 1 : -1; }

    Vec3 between(const std::string& from, const std::string& to, const Vec3& otherwise) const {
        const auto first = jointNamed(*tree_, from);
        const auto second = jointNamed(*tree_, to);
        if (!first || !second)
            return otherwise;
        const Vec3 way = edit_.before().worlds[*second].translation() - edit_.before().worlds[*first].translation();
        return way.isZero(floatRounding) ? otherwise : way.normalized();
    }

    void turnTo(const std::string& joint, const Mat3& axes) {
        const auto index = jointNamed(*tree_, joint);
        if (!index)
            return;
        Transform world = decompose(edit_.before().worlds[*index]).transform;
        world.rotation = Quat(axes);
        edit_.place(tree_->node(*index).id, world.matrix());
    }

    void turn(const std::string& joint, const Vec3& x, const Vec3& nearZ) {
        const Vec3 across = nearZ.cross(x);
        const Vec3 y = across.isZero(floatRounding) ? x.unitOrthogonal() : across.normalized();
        // The file has Z up, so its Y is Sinew's -Z and its Z is Sinew's Y.
        turnTo(joint, (Mat3() << x, x.cross(y), -y).finished());
    }

    void turnWithTwists(const std::string& stem, Side side, const Vec3& x, const Vec3& nearZ) {
        for (const std::string& each : {stem, stem + "_twist_01", stem + "_twist_02"})
            turn(sided(each, side), x, nearZ);
    }

    void turnArm(Side side) {
        const double sign = signOf(side);
        const std::array<std::string, 4> stems{"clavicle", "upperarm", "lowerarm", "hand"};
        Vec3 way = sign * humanoid_.left();
        for (std::size_t i = 0; i + 1 < stems.size(); ++i) {
            way = between(sided(stems.at(i), side), sided(stems.at(i + 1), side), way);
            turnWithTwists(stems.at(i), side, sign * way, humanoid_.forward.cross(way));
        }
        way = between(sided("hand", side), sided("middle_01", side), way);
        const Vec3 knuckles = sign * between(sided("index_01", side), sided("pinky_01", side), -humanoid_.forward);
        turn(sided("hand", side), sign * way, knuckles);
        for (const std::string finger : mannequinFingers) {
            const std::array joints{finger + "_metacarpal", finger + "_01", finger + "_02", finger + "_03",
                                    std::string()};
            const Vec3 hinge = finger == "thumb" ? Vec3(sign * way.cross(knuckles)) : knuckles;
            Vec3 along = way;
            for (std::size_t i = 0; i + 1 < joints.size(); ++i) {
                along = between(sided(joints.at(i), side), sided(joints.at(i + 1), side), along);
                turn(sided(joints.at(i), side), sign * along, hinge);
            }
        }
    }

    void turnLeg(Side side) {
        const double sign = signOf(side);
        const Vec3 right = -humanoid_.left();
        for (const auto& [stem, next] : {std::pair("thigh", "calf"), {"calf", "foot"}})
            turnWithTwists(stem, side, sign * between(sided(next, side), sided(stem, side), humanoid_.up), right);
        turn(sided("foot", side), sign * humanoid_.up, right);
        turn(sided("ball", side), sign * humanoid_.forward, right);
    }

    RestEdit edit_;
    const Hierarchy* tree_;
    Humanoid humanoid_;
};

NodeTrack trackFollowing(const Clip& clip, const Frame& rest, int marker, int target, int rate) {
    const Hierarchy& tree = *rest.hierarchy;
    const Affine held = rest.worlds[target].inverse() * rest.worlds[marker];
    std::array<std::vector<Key>, 3> offsets;
    QuaternionTrack turns;
    for (const double time : frameTimes(clip, rate)) {
        const Affine parent = keyedWorld(clip, tree, tree.parent(marker), time);
        const Transform& link = tree.node(marker).rest;
        const Transform local =
            invertible(parent) ? decompose(parent.inverse() * keyedWorld(clip, tree, target, time) * held).transform
                               : link;
        const NodePose pose = NodePose::fromLocal(link, local);
        for (int axis = 0; axis < 3; ++axis)
            offsets.at(axis).push_back({time, pose.offset[axis], 0, 0, Interpolation::Linear});
        turns.keys.push_back({time, pose.turn});
    }
    return {.offset = {Curve(offsets[0]), Curve(offsets[1]), Curve(offsets[2])}, .turn = std::move(turns)};
}

} // namespace

void completeMannequin(Document& document, Report& report) {
    MannequinBuilder(document).build(document, report);
}

void takeMannequinAxes(Document& document, Report& report) {
    document = MannequinAxes(document).turned(report);
}

void keyMannequinMarkers(Document& document, int rate) {
    const Frame rest = Evaluator().evaluate(document);
    for (const MannequinMarker& each : mannequinMarkers) {
        const auto marker = jointNamed(*rest.hierarchy, each.name);
        const auto target = jointNamed(*rest.hierarchy, each.target);
        if (!marker || !target || rest.hierarchy->inSubtree(*target, *marker) ||
            rest.hierarchy->parent(*marker) == target || !invertible(rest.worlds[*target]))
            continue;
        const auto below = rest.hierarchy->nodes().subspan(*marker, rest.hierarchy->subtreeEnd(*marker) - *marker);
        if (std::ranges::any_of(below, [&](const Node& node) { return movesVertices(document, node.id); }))
            continue;
        const NodeId node = below.front().id;
        for (Shared<Clip>& clip : document.clips) {
            if (const NodeTrack* own = clip->track(node); own != nullptr && own->keyTimes().size() > 1)
                continue;
            NodeTrack track = trackFollowing(*clip, rest, *marker, *target, rate);
            clip.edit().tracks[node] = std::move(track);
        }
    }
}

} // namespace sinew
