#include "core/ops/rig/rig_sketch.h"

#include "core/autorig/analysis.h"
#include "core/edit/characters.h"

#include "core/edit/rest_edit.h"

#include "core/ops/rig/skeleton_swap.h"
#include "core/rig/body_parts.h"
#include "core/rig/tips.h"

#include <algorithm>

namespace sinew::ops {
namespace {

using autorig::PartType;

PartType typeOf(PartKind kind) {
    using enum PartType;
    constexpr std::array types{Spine, Head, Arm, Arm, Leg, Tail, Wing, Fin, Jaw, Eye, Tentacle};
    return types.at(static_cast<std::size_t>(kind));
}

/// From `top` down through the members, to a limb's end joint or a head if there is one, and as far as can be.
std::vector<int> runFrom(const Hierarchy& hierarchy, const PartLabels& labels, std::span<const int> members, int top) {
    std::vector<int> best;
    std::tuple<int, double> most(-1, 0);
    const std::vector<Affine> worlds = restWorlds(hierarchy);
    for (const int last : members) {
        std::vector<int> run;
        for (const int member : members)
            if (hierarchy.inSubtree(member, top) && hierarchy.inSubtree(last, member))
                run.push_back(member);
        const auto named =
            std::ranges::count_if(run, [&](int index) { return !hasRole(labels[index], JointRole::Link); });
        // Past a wing's wrist, the spar goes on and the feathers turn back.
        if (const std::tuple rank(static_cast<int>(named),
                                  (worlds[last].translation() - worlds[top].translation()).norm());
            !run.empty() && rank > most) {
            most = rank;
            best = std::move(run);
        }
    }
    return best;
}

/// Level, from the right limbs to the left ones, and a point between them.
std::optional<Segment> acrossLimbs(const BodyParts& parts, std::span<const Affine> worlds) {
    Segment across{Vec3::Zero(), Vec3::Zero()};
    int pairs = 0;
    for (const auto& [part, joints] : parts.all()) {
        const auto twin = parts.all().find({part.kind, Side::Right, part.number});
        if (part.side != Side::Left || twin == parts.all().end() || part.kind > PartKind::Fin ||
            part.kind == PartKind::Hand)
            continue;
        const auto place = [&](const PartKey& key, int fallback) -> Vec3 {
            return worlds[parts.joint(key, JointRole::Upper).value_or(fallback)].translation().cwiseProduct(
                Vec3(1, 0, 1));
        };
        across.start += place(twin->first, twin->second.front());
        across.end += place(part, joints.front());
        ++pairs;
    }
    if (across.start.isApprox(across.end))
        return std::nullopt;
    return Segment{across.start / pairs, across.end / pairs};
}

} // namespace

std::optional<RigPart> rigPartOf(const Hierarchy& hierarchy, int index) {
    const BodyParts parts(hierarchy, hierarchy.node(index).character);
    const auto& label = parts.labels()[index];
    if (!label || hierarchy.node(index).kind != NodeKind::Joint || label->part.kind == PartKind::Prop)
        return std::nullopt;
    RigPart part{typeOf(label->part.kind), label->part};
    part.key.kind = autorig::kindOf(part.type);
    std::vector<int> members;
    std::set<JointRole> digits;
    for (int joint = 0; joint < hierarchy.size(); ++joint) {
        const auto& own = parts.labels()[joint];
        if (!own || hierarchy.node(joint).kind != NodeKind::Joint)
            continue;
        if (part.type == PartType::Arm && own->part == PartKey{PartKind::Hand, part.key.side, part.key.number}) {
            part.fingers.push_back(joint);
            if (own->role >= JointRole::Thumb && own->role <= JointRole::Little)
                digits.insert(own->role);
        } else if (own->part == part.key && own->role == JointRole::Twist) {
            part.twists.push_back(joint);
        } else if (own->part == part.key && own->role < JointRole::Twist && own->role != JointRole::Root) {
            members.push_back(joint);
        }
    }
    if (members.empty())
        return std::nullopt;
    part.fingerCount = static_cast<int>(digits.size());
    part.run = runFrom(hierarchy, parts.labels(), members, members.front());
    if (part.type == PartType::Wing && label->role == JointRole::Link && std::ranges::count(part.run, index) == 0) {
        const auto top = std::ranges::find_if(members, [&](int member) {
            return hierarchy.inSubtree(index, member) && std::ranges::count(part.run, member) == 0;
        });
        part = {PartType::Feather, part.key, runFrom(hierarchy, parts.labels(), members, *top)};
    }
    return part;
}

autorig::Flesh fleshOf(const Document& document, CharacterId character) {
    const RigSubject subject = subjectOf(document, character, {});
    if (subject.skins.empty() && subject.props.empty())
        throw Error(Message::tr("There is no mesh to rig. Import a character first."));
    if (!hasJoints(document, character))
        throw Error(Message::tr("There is no skeleton to add to. Rig the character first."));
    const Welding surface = shapeOf(document, subject);
    const std::vector<Triangle> triangles = autorig::bodyTriangles({surface.points, surface.triangles});
    const SurfaceView shape{surface.points, triangles};

    const Hierarchy hierarchy(*document.nodes);
    const std::vector<Affine> worlds = restWorlds(hierarchy);
    const BodyParts parts(hierarchy, character);
    const auto across = acrossLimbs(parts, worlds);
    autorig::Flesh flesh(
        shape, across ? autorig::Plane((across->end - across->start).normalized(), (across->start + across->end) / 2)
                      : autorig::symmetryPlanes(shape, false)[0]);
    double ahead = 0;
    if (across)
        ahead = (flesh.toBody().linear() * (across->end - across->start)).x();
    else if (const auto head = parts.joint({PartKind::Head}, JointRole::Head))
        ahead = (flesh.toBody() * worlds[*head].translation()).z();
    return ahead < 0 ? flesh.turnedRound() : std::move(flesh);
}

RigSketch::RigSketch(const Document& document, CharacterId character, const Affine& toBody)
    : character_(character), toBody_(toBody) {
    const Hierarchy hierarchy(*document.nodes);
    const std::vector<Affine> worlds = restWorlds(hierarchy);
    const std::vector<Vec3> ends = boneEnds(hierarchy, worlds);
    const PartLabels labels = labelsOf(hierarchy);
    std::vector<int> jointAt(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index) {
        const Node& node = hierarchy.node(index);
        jointAt[index] = node.parent ? jointAt[hierarchy.parent(index)] : Hierarchy::noParent;
        if (node.kind != NodeKind::Joint || node.character != character)
            continue;
        const JointRole role = labels[index].value_or(PartLabel()).role;
        const Transform placed = decompose(toBody * worlds[index]).transform;
        sketch_.joints.push_back({node.name, jointAt[index], placed.translation, toBody * ends[index],
                                  placed.rotation.toRotationMatrix(),
                                  node.deforms && role != JointRole::Root && role < JointRole::Tip, labels[index]});
        jointAt[index] = known();
        ids_.push_back(node.id);
    }
}

int RigSketch::jointOf(NodeId id) const {
    return static_cast<int>(std::ranges::find(ids_, id) - ids_.begin());
}

void RigSketch::retire(int joint) {
    autorig::SketchJoint& going = sketch_.joints[joint];
    going.name.clear();
    going.deforms = false;
    going.label.reset();
    retired_.insert(ids_[joint]);
}

void RigSketch::takeOver(int joint, int retired, bool moves) {
    heirs_[joint] = {ids_[retired], moves};
    retired_.erase(ids_[retired]);
}

RigSketch::Outcome RigSketch::putInto(Document& document, Report& report) const {
    holdParts(document, character_);
    deleteJoints(document, retired_, report);
    const std::vector<autorig::FittedJoint> fitted = autorig::inWorld(sketch_, toBody_);
    RestEdit edit(document);
    for (const auto& [joint, heir] : heirs_) // so that names can pass from one joint to another
        edit.settings(heir.id).name.clear();
    std::vector<NodeId> ids = ids_;
    std::vector<NodeId> changed;
    for (int index = known(); index < std::ssize(fitted); ++index) {
        const autorig::FittedJoint& joint = fitted[index];
        const NodeId parent = joint.parent == Hierarchy::noParent ? NodeId() : ids[joint.parent];
        const auto heir = heirs_.find(index);
        if (heir == heirs_.end()) {
            ids.push_back(edit.add({.parent = parent,
                                    .name = joint.name,
                                    .kind = NodeKind::Joint,
                                    .oriented = true,
                                    .character = character_},
                                   joint.world));
            changed.push_back(ids.back());
            continue;
        }
        const auto [id, moves] = heir->second;
        ids.push_back(id);
        edit.settings(id).name = joint.name;
        if (parent && edit.node(id).parent != parent)
            edit.reparent(id, parent);
        if (moves) {
            // Its axes stay, and so do the turns that its keys stand for.
            edit.place(id,
                       Eigen::Translation3d(joint.world.translation() - edit.world(id).translation()) * edit.world(id));
            changed.push_back(id);
        }
    }
    for (const auto& [child, parent] : rehung_)
        edit.reparent(child, ids[parent]);
    std::vector<Vec3> tips;
    for (int index = known(); index < std::ssize(fitted); ++index)
        tips.push_back(edit.world(ids[index]).inverse() * (fitted[index].world * fitted[index].tip));
    document = edit.finish(report);
    for (int index = known(); index < std::ssize(fitted); ++index) {
        document.editNode(ids[index]).tip = tips[index - known()];
        labelJoint(document, fitted[index], ids[index], ids);
    }
    return {ids.size() > ids_.size() ? ids[known()] : NodeId(), std::move(changed)};
}

void deleteJoints(Document& document, const std::set<NodeId>& joints, Report& report) {
    if (joints.empty())
        return;
    RestEdit edit(document);
    for (const NodeId joint : joints) {
        if (document.findMesh(joint))
            edit.settings(joint).part = PartLabel{{PartKind::Prop}};
        else
            edit.remove(joint);
    }
    document = edit.finish(report);
}

} // namespace sinew::ops
