#include "core/ops/rig/body_plan.h"

#include "core/autorig/creature.h"
#include "core/autorig/face.h"
#include "core/autorig/fit_check.h"
#include "core/autorig/part_editing.h"
#include "core/autorig/part_joints.h"
#include "core/edit/characters.h"
#include "core/edit/naming.h"
#include "core/edit/symmetry.h"
#include "core/ops/rig/rig_sketch.h"
#include "core/ops/skin/bind.h"
#include "core/rig/recognition.h"

#include <algorithm>

namespace sinew::ops {
namespace {

using autorig::Flesh;
using autorig::Part;
using autorig::Parts;
using autorig::PartType;
using autorig::Sketch;

template <class Enum>
Choice choiceAmong(std::optional<Enum>& member, std::span<const std::string_view> names) {
    std::vector<Choice::Option> options;
    for (const std::string_view name : names)
        options.push_back({name, autorig::titleOf(static_cast<Enum>(options.size()))});
    return {member, std::move(options)};
}

RigPart requirePart(const Hierarchy& hierarchy, NodeId joint) {
    auto part = rigPartOf(hierarchy, hierarchy.indexOf(joint));
    if (!part)
        throw Error(Message::tr("“%1” is in no part of the body.").arg(hierarchy.node(hierarchy.indexOf(joint)).name));
    return std::move(*part);
}

/// The first joint of each part that these joints, and with live symmetry their twins, are in.
std::vector<NodeId> partsAmong(const Document& document, std::vector<NodeId> joints, bool withTwins = true) {
    const Hierarchy hierarchy(*document.nodes);
    std::vector<NodeId> firsts;
    for (const NodeId joint : withTwins ? withLiveTwins(document, std::move(joints)) : joints)
        if (const NodeId first = hierarchy.node(requirePart(hierarchy, joint).run.front()).id;
            std::ranges::count(firsts, first) == 0)
            firsts.push_back(first);
    return firsts;
}

/// Gives these joints their weights. The others share the rest as they did.
void bindOnly(Document& document, std::span<const NodeId> joints, const OperationContext& context) {
    Bind bind;
    for (const NodeId joint : joints)
        if (document.findNode(joint))
            bind.only.emplace_back(joint);
    if (bind.only.empty())
        return;
    for (const auto& [node, instance] : *document.meshes)
        if (instance.skin && document.node(node).character == document.node(bind.only.front().id).character)
            bind.meshes.emplace_back(node);
    if (!bind.meshes.empty())
        bind.apply(document, context);
}

void warnOfDoubts(const Document& document, const Flesh& flesh, std::span<const NodeId> joints, Report& report) {
    if (joints.empty() || !document.findNode(joints.front()))
        return;
    RigSketch rig(document, document.node(joints.front()).character, flesh.toBody());
    for (const autorig::Doubt& doubt : doubtsAbout(flesh, rig.sketch()))
        if (doubt.joint && std::ranges::count(joints, rig.idOf(*doubt.joint)) > 0)
            report.warn(doubt.message, rig.idOf(*doubt.joint));
}

autorig::Hand handAt(const Flesh& flesh, const Vec3& wrist, const Vec3& tip) {
    return {wrist, tip, autorig::findDigits(flesh.surface(), Affine::Identity(), wrist, tip)};
}

/// All that the mesh has and the skeleton lacks.
Parts lackingParts(const Flesh& flesh, const Sketch& sketch) {
    const auto head = sketch.find({{PartKind::Head}, JointRole::Head});
    const auto hips = sketch.find({{}, JointRole::Hips});
    const Vec3 trunk =
        head && hips ? Vec3(sketch.joints[*head].position - sketch.joints[*hips].position) : Vec3::UnitZ();
    const bool isPerson =
        trunk.y() > 2 * std::abs(trunk.z()) && sketch.find({{PartKind::Arm, Side::Left}, JointRole::Upper});
    Parts parts;
    if (head) {
        const Part skull{.type = PartType::Head, .points = {sketch.joints[*head].position, sketch.joints[*head].tip}};
        if (!sketch.has(PartKind::Eye))
            parts = findEyes(flesh, skull);
        if (const auto jaw = sketch.has(PartKind::Jaw) ? std::nullopt : findJaw(flesh, skull))
            parts.push_back(*jaw);
    }
    Sketch withFace = sketch;
    addParts(withFace, parts);
    std::ranges::move(
        findFurtherParts(flesh, withFace, isPerson ? autorig::BodyPlan::Biped : autorig::BodyPlan::Creature),
        std::back_inserter(parts));
    return parts;
}

/// Makes one part of a finished rig over again, out of its own joints as far as they go.
class Remaking {
public:
    Remaking(const Document& document, NodeId joint, const Affine& toBody)
        : hierarchy_(*document.nodes), part_(requirePart(hierarchy_, joint)),
          rig_(document, document.node(joint).character, toBody), before_(rig_.sketch()),
          old_{part_.type, part_.key.side} {
        for (const int index : part_.run) {
            run_.push_back(jointAt(index));
            old_.points.push_back(before_.joints[run_.back()].position);
        }
        old_.points.push_back(before_.joints[run_.back()].tip);
    }

    const RigPart& part() const { return part_; }
    const RigSketch& rig() const { return rig_; }

    /// Joints come or go between the others, which stay where they are.
    void recount(int joints) {
        retire(part_.run);
        const Part part = withJointsKept(old_, joints);
        const int first = lay({part});
        for (int index = 0; index < part.joints(); ++index)
            if (const auto same = std::ranges::find(old_.points, part.points[index]); same < old_.points.end() - 1)
                inherit(first + index, run_[same - old_.points.begin()], false);
        Sketch& sketch = rig_.sketch();
        sketch.joints[first].parent = before_.joints[run_.front()].parent;
        // What hung from the end of the last bone still does.
        const Vec3 oldLast = before_.joints[run_.back()].position;
        const int last = first + part.joints() - 1;
        for (int child = 0; child < rig_.known(); ++child)
            if (const Vec3& place = before_.joints[child].position;
                before_.joints[child].parent == run_.back() &&
                (place - sketch.joints[last].position).norm() < (place - oldLast).norm())
                rig_.rehang(child, last);
    }

    void refit(const Flesh& flesh, const autorig::PartWish& wish) {
        const bool keepsType = wish.type == part_.type;
        const Vec3 place = outerPlaceOf(old_);
        // All that hangs from it is out of the way for the search, and is then kept if it still belongs.
        Sketch without = before_;
        for (int index = part_.run.front(); index < hierarchy_.subtreeEnd(part_.run.front()); ++index) {
            if (const int joint = jointAt(index); joint < rig_.known()) {
                without.joints[joint].deforms = false;
                const PartKey key = before_.joints[joint].label.value_or(PartLabel()).part;
                if (!keepsType && (key == part_.key || key.kind == PartKind::Hand))
                    rig_.retire(joint);
            }
        }
        retire(part_.run);
        Parts parts = fittedAt(flesh, without, place, wish, autorig::Sides::One);
        if (keepsType) {
            parts.resize(1);
            if (wish.type == PartType::Leg)
                parts.front().points.front() =
                    before_.joints[before_.find({part_.key, JointRole::Upper}).value_or(run_.front())].position;
        }
        const int first = lay(parts);
        match(first, parts.front().joints());
        if (keepsType)
            rig_.sketch().joints[first].parent = before_.joints[run_.front()].parent;
    }

    void setTwist(int count) {
        // Segments within the limb go first, so that its long bones are whole.
        Sketch& sketch = rig_.sketch();
        for (const int index : part_.run)
            for (int& parent = sketch.joints[jointAt(index)].parent;
                 parent != Hierarchy::noParent && hasRole(sketch.joints[parent].label, JointRole::Twist);)
                parent = sketch.joints[parent].parent;
        retire(part_.twists);
        addTwistJoints(sketch, part_.key, count);
    }

    void setFingers(const Flesh& flesh, int count) {
        Sketch& sketch = rig_.sketch();
        const auto wrist = sketch.find({part_.key, JointRole::End});
        const auto elbow = sketch.find({part_.key, JointRole::Lower});
        if (!wrist || !elbow)
            return;
        const autorig::Limb arm{.middle = sketch.joints[*elbow].position, .end = sketch.joints[*wrist].position};
        const autorig::Hand hand = handAt(flesh, arm.end, handTip(flesh.solid(), arm));
        retire(part_.fingers);
        addDigits(sketch, *wrist, countedDigits(flesh.solid(), hand, count));
        // A finger that stays keeps its joints, and so its keys.
        auto unused = part_.fingers;
        for (int index = rig_.known(); index < std::ssize(sketch.joints); ++index) {
            const auto same = std::ranges::find_if(
                unused, [&](int old) { return before_.joints[jointAt(old)].label == sketch.joints[index].label; });
            if (same != unused.end()) {
                inherit(index, jointAt(*same), true);
                unused.erase(same);
            }
        }
    }

private:
    int jointAt(int index) const { return rig_.jointOf(hierarchy_.node(index).id); }

    void retire(std::span<const int> indices) {
        for (const int index : indices)
            rig_.retire(jointAt(index));
    }

    /// Returns the first new joint.
    int lay(const Parts& parts) {
        Sketch& sketch = rig_.sketch();
        const bool keepsType = parts.front().type == part_.type;
        if (keepsType && old_.joints() == allowedJoints(old_.type, old_.joints())) {
            Sketch same = sketch;
            addParts(same, std::array{old_});
            renames_ =
                std::ranges::equal(std::span(same.joints).subspan(rig_.known()), run_, {}, &autorig::SketchJoint::name,
                                   [&](int joint) { return before_.joints[joint].name; });
        }
        renames_ = renames_ || !keepsType;
        addParts(sketch, parts);
        for (int index = rig_.known(); keepsType && index < std::ssize(sketch.joints); ++index) {
            autorig::SketchJoint& joint = sketch.joints[index];
            joint.label = PartLabel{part_.key, joint.label.value_or(PartLabel()).role};
            if (!renames_) // in the character's own style
                joint.name =
                    freeName(before_.joints[run_[std::min<std::size_t>(index - rig_.known(), run_.size() - 1)]].name,
                             namesInUse());
        }
        return rig_.known();
    }

    NameSet namesInUse() {
        NameSet names;
        for (const Sketch* sketch : {&before_, &rig_.sketch()})
            for (const autorig::SketchJoint& joint : sketch->joints)
                names.insert(joint.name);
        return names;
    }

    void inherit(int joint, int retired, bool moves) {
        rig_.takeOver(joint, retired, moves);
        if (!renames_)
            rig_.sketch().joints[joint].name = before_.joints[retired].name;
    }

    /// In order: each new joint takes over the old one of its role, or else one that is near.
    void match(int first, int count) {
        std::span<const int> left = run_;
        for (int index = first; index < first + count && !left.empty(); ++index) {
            const autorig::SketchJoint& joint = rig_.sketch().joints[index];
            const JointRole role = joint.label.value_or(PartLabel()).role;
            const auto gap = [&](int old) { return (before_.joints[old].position - joint.position).norm(); };
            auto found = std::ranges::find_if(
                left, [&](int old) { return role != JointRole::Link && hasRole(before_.joints[old].label, role); });
            if (found == left.end()) {
                found = std::ranges::min_element(left, {}, gap);
                const bool isSpokenFor = isJointed(part_.type) &&
                                         joint.label.value_or(PartLabel()).part.kind == part_.key.kind &&
                                         !hasRole(before_.joints[*found].label, JointRole::Link);
                if (isSpokenFor || gap(*found) > (joint.tip - joint.position).norm())
                    continue;
            }
            inherit(index, *found, true);
            left = {found + 1, left.end()};
        }
    }

    Hierarchy hierarchy_;
    RigPart part_;
    RigSketch rig_;
    Sketch before_;
    Part old_;
    std::vector<int> run_; // in the sketch
    bool renames_ = false; // its joints have Auto-Rig's names, which then keep their order
};

/// Carries out a ChangePart, one step and one part at a time.
class PartChanger {
public:
    PartChanger(const ChangePart& change, Document& document, const OperationContext& context)
        : change_(&change), document_(&document), context_(&context) {}

    void change(NodeId first) {
        const ChangePart& wanted = *change_;
        const RigPart part = requirePart(Hierarchy(*document_->nodes), first);
        const PartType type = wanted.type.value_or(part.type);
        if (part.type == PartType::Spine && type != part.type)
            throw autorig::onlyOneSpine();
        const bool recounts = wanted.joints > 0 && wanted.joints != std::ssize(part.run);
        const bool refits =
            type != part.type || (type == PartType::Leg && wanted.stance) || (recounts && isJointed(type));
        if (refits) {
            if (!part.twists.empty())
                step(first, [](Remaking& remaking) { remaking.setTwist(0); });
            const int joints =
                wanted.joints == 0 && type == part.type ? static_cast<int>(part.run.size()) : wanted.joints;
            first =
                step(first, [&](Remaking& remaking) { remaking.refit(*flesh_, {type, joints, wanted.stance}); }, true);
        } else if (recounts) {
            first = step(first, [&](Remaking& remaking) { remaking.recount(wanted.joints); });
        }
        const int twist = static_cast<int>(wanted.twist.value_or(part.twistCount()));
        if (isLimb(kindOf(type)) && (refits || twist != part.twistCount()))
            step(first, [&](Remaking& remaking) { remaking.setTwist(twist); });
        if (const int count = static_cast<int>(wanted.fingers.value_or(part.fingerCount));
            type == PartType::Arm && count != part.fingerCount)
            step(first, [&](Remaking& remaking) { remaking.setFingers(*flesh_, count); }, true);
    }

    void finish() {
        if (flesh_)
            warnOfDoubts(*document_, *flesh_, changed_, *context_->report);
        bindOnly(*document_, changed_, *context_);
    }

private:
    /// Returns a joint of the part as it then is.
    NodeId step(NodeId joint, const std::function<void(Remaking&)>& work, bool needsMesh = false) {
        if (needsMesh && !flesh_)
            flesh_ = std::make_unique<Flesh>(fleshOf(*document_, document_->node(joint).character));
        Remaking remaking(*document_, joint, flesh_ ? flesh_->toBody() : Affine::Identity());
        work(remaking);
        const RigSketch::Outcome outcome = remaking.rig().putInto(*document_, *context_->report);
        changed_.insert(changed_.end(), outcome.changed.begin(), outcome.changed.end());
        return outcome.first ? outcome.first : joint;
    }

    const ChangePart* change_;
    Document* document_;
    const OperationContext* context_;
    std::unique_ptr<Flesh> flesh_;
    std::vector<NodeId> changed_;
};

} // namespace

Choice choiceOf(std::optional<autorig::Stance>& stance) {
    return choiceAmong(stance, autorig::stanceNames);
}

OperationInfo AddPart::info() {
    return {"add-part", Message::tr("Add Part"),
            Message::tr(
                "Fits a part into the limb at a place on a rigged character, or into each limb that has no bones.")};
}

Fields AddPart::fields() {
    return {{"type", Message::tr("Part"), choiceAmong(type, autorig::partTypeNames)},
            {"at", Message::tr("A place on the limb; unset means wherever the mesh has one"), &at, Unit::Metres},
            {"joints",
             Message::tr("Joints; 0 means as the shape suggests"),
             &joints,
             Unit::None,
             {0, autorig::mostJointsInPart}},
            {"stance", Message::tr("Stance of legs"), choiceOf(stance)},
            {"pair", Message::tr("Also its mirror image, where the mesh has one"), &pair},
            characterField(character)};
}

void AddPart::apply(Document& document, const OperationContext& context) const {
    if (at && !type)
        throw Error(Message::tr("Say which type of part to add at that place."));
    const CharacterId owner = resolve(document, character);
    const Flesh flesh = fleshOf(document, owner);
    context.progress.poll();
    RigSketch rig(document, owner, flesh.toBody());
    Parts parts;
    if (at && type) {
        const Vec3 place = flesh.toBody() * *at;
        if (const auto occupant = occupantAt(flesh, rig.sketch(), place, *type)) {
            const ChangePart change{.type = type, .joints = joints, .stance = stance};
            PartChanger changer(change, document, context);
            for (const NodeId first : partsAmong(document, {rig.idOf(*occupant)}, pair))
                changer.change(first);
            changer.finish();
            return;
        }
        parts = fittedAt(flesh, rig.sketch(), place, {*type, joints, stance},
                         pair ? autorig::Sides::Both : autorig::Sides::One);
    } else {
        parts = lackingParts(flesh, rig.sketch());
        std::erase_if(parts, [&](const Part& part) {
            return type && part.type != type && (part.type != PartType::Feather || type != PartType::Wing);
        });
        if (parts.empty())
            throw Error(Message::tr("No such limb without bones was found in the mesh. Give a place on it."));
        for (Part& part : parts)
            if (joints > 0 && part.type != PartType::Feather)
                part = withJoints(part, joints);
    }
    addParts(rig.sketch(), parts,
             {[&](const Vec3& wrist, const Vec3& tip) { return handAt(flesh, wrist, tip).digits; }});
    const std::vector<NodeId> added = rig.putInto(document, *context.report).changed;
    warnOfDoubts(document, flesh, added, *context.report);
    bindOnly(document, added, context);
}

OperationInfo ChangePart::info() {
    return {"change-part", Message::tr("Change Part"),
            Message::tr("Gives a part of a rigged character another type, stance or number of joints.")};
}

Fields ChangePart::fields() {
    return {{"nodes", Message::tr("A joint of each part"), &nodes},
            {"type", Message::tr("Part"), choiceAmong(type, autorig::partTypeNames)},
            {"joints", Message::tr("Joints; 0 leaves them"), &joints, Unit::None, {0, autorig::mostJointsInPart}},
            {"stance", Message::tr("Stance of legs"), choiceOf(stance)},
            {"fingers", Message::tr("Fingers on each hand, with the thumb"), &fingers, Unit::None, {0, 5}},
            {"twist",
             Message::tr("Twist joints along each long bone of a limb"),
             &twist,
             Unit::None,
             {0, mostTwistJoints}}};
}

void ChangePart::apply(Document& document, const OperationContext& context) const {
    const std::vector<NodeId> firsts = partsAmong(document, resolveJoints(document, nodes));
    std::map<CharacterId, std::vector<NodeId>> byCharacter;
    for (const NodeId first : firsts)
        byCharacter[document.node(first).character].push_back(first);
    for (const auto& [owner, parts] : byCharacter) {
        PartChanger changer(*this, document, context);
        for (const NodeId first : parts)
            if (document.findNode(first))
                changer.change(first);
        changer.finish();
    }
}

OperationInfo RemovePart::info() {
    return {"remove-part", Message::tr("Remove Part"),
            Message::tr("Deletes a part and the joints under it. Their weights go to the joint that it hung from.")};
}

Fields RemovePart::fields() {
    return {{"nodes", Message::tr("A joint of each part"), &nodes}};
}

void RemovePart::apply(Document& document, const OperationContext& context) const {
    const Hierarchy hierarchy(*document.nodes);
    std::set<NodeId> going;
    for (const NodeId first : partsAmong(document, resolveJoints(document, nodes))) {
        if (requirePart(hierarchy, first).type == PartType::Spine)
            throw autorig::onlyOneSpine();
        const CharacterId owner = document.node(first).character;
        holdParts(document, owner);
        for (const NodeId node : hierarchy.withDescendants(std::array{first}))
            if (document.node(node).kind == NodeKind::Joint && document.node(node).character == owner)
                going.insert(node);
    }
    deleteJoints(document, going, *context.report);
}

} // namespace sinew::ops
