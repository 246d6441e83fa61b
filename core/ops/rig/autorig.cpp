#include "core/ops/rig/autorig.h"

#include "core/autorig/fit_check.h"
#include "core/autorig/part_editing.h"
#include "core/edit/characters.h"
#include "core/edit/symmetry.h"
#include "core/evaluate/evaluator.h"
#include "core/io/files.h"
#include "core/ops/rig/body_plan.h"
#include "core/ops/rig/rig_sketch.h"
#include "core/ops/rig/skeleton_swap.h"
#include "core/ops/skin/bind.h"
#include "core/rig/body_parts.h"

#include <algorithm>
#include <sstream>

namespace sinew::ops {
namespace {

using autorig::BodyPlan;
using autorig::FittedJoint;

autorig::SavedTemplate readTemplate(const std::string& file, autorig::BodyPlan plan, const Progress& progress) {
    Report ignored; // what the file loses on import is no part of its skeleton
    const Document document = readDocument(file, {}, ignored, progress);
    const Frame rest = Evaluator().evaluate(document);
    const Hierarchy& hierarchy = *rest.hierarchy;
    const CharacterId character = leadingCharacter(hierarchy);
    std::vector<FittedJoint> joints;
    std::vector<int> jointAt(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index) {
        const Node& node = hierarchy.node(index);
        jointAt[index] = node.parent ? jointAt[hierarchy.parent(index)] : Hierarchy::noParent;
        if (node.kind == NodeKind::Joint && node.character == character) {
            joints.push_back({node.name, jointAt[index], rest.worlds[index], node.deforms});
            jointAt[index] = static_cast<int>(joints.size()) - 1;
        }
    }
    if (joints.empty())
        throw Error(Message::tr("“%1” has no joints, so it cannot be a template.").arg(file));
    return {std::move(joints), shapeOf(document, subjectOf(document, character, {})), plan, progress};
}

/// Meshes that get a skeleton of their own beside another's are another character.
void partFromOtherSkeletons(Document& document, RigSubject& subject) {
    const auto isOthers = [&](const Node& node) {
        return node.kind == NodeKind::Joint && node.character == subject.character && !subject.joints.contains(node.id);
    };
    std::vector<NodeId> own = subject.skins;
    own.insert(own.end(), subject.props.begin(), subject.props.end());
    if (std::ranges::any_of(*document.nodes, isOthers))
        subject.character = addCharacter(document, document.node(own.front()).name);
    own.insert(own.end(), subject.joints.begin(), subject.joints.end());
    for (const NodeId node : own)
        document.editNode(node).character = subject.character;
}

/// As the command line takes them.
std::string markerList(const autorig::Analysis& analysis) {
    std::ostringstream list;
    list.imbue(std::locale::classic());
    list.precision(4);
    const char* separator = "";
    for (const Vec3& place : analysis.markerPositions())
        list << std::exchange(separator, " ") << "--markers=" << place.x() << ',' << place.y() << ',' << place.z();
    return list.str();
}

constexpr std::array<std::string_view, 9> planNames{"biped",  "quadruped", "bird",   "fish",    "snake",
                                                    "insect", "spider",    "dragon", "creature"};

autorig::Parts parsedParts(std::span<const std::string> texts, const Affine& toBody) {
    autorig::Parts parts;
    std::ranges::transform(texts, std::back_inserter(parts), autorig::parsePart);
    if (std::ranges::count(parts, autorig::PartType::Spine, &autorig::Part::type) != 1)
        throw Error(Message::tr("The parts must include exactly one spine."));
    return transformed(std::move(parts), toBody);
}

/// Gives every part of the wish's type that stance or number of joints.
void changeAll(autorig::Parts& parts, const autorig::Flesh& flesh, const autorig::PartWish& wish) {
    for (const autorig::Part& part : autorig::Parts(parts))
        if (const auto now = std::ranges::find(parts, part); now != parts.end() && part.type == wish.type)
            changePart(parts, flesh, now - parts.begin(), wish, autorig::Sides::Both);
}

void reportFindings(const Autorig& rig, const AutorigPreview& found, Report& report) {
    const autorig::Analysis& analysis = found.analysis;
    if (found.saved && !found.saved->followsMarkers()) {
        report.warn(
            Message::tr(
                "The skeleton in “%1” lacks the template's limbs, so it was only stretched to the mesh. Check its joints.")
                .arg(rig.templateFile));
        return;
    }
    if (!rig.markers.empty() || !rig.parts.empty())
        return;
    const auto problem = analysis.problem();
    if (problem && (rig.plan || found.saved) && hasMarkers(analysis.plan()))
        throw Error(Message::tr("%1 Markers to start from: %2").arg(*problem, markerList(analysis)));
    if (problem)
        report.warn(*problem);
    if (!rig.plan && !found.saved)
        report.note(Message::tr("Body plan found: %1.").arg(titleOf(analysis.plan())));
    if (rig.tail > 0 && std::ranges::count(analysis.parts(), autorig::PartType::Tail, &autorig::Part::type) == 0)
        report.warn(Message::tr("No tail was found. Add one as a part."));
}

} // namespace

Message titleOf(BodyPlan plan) {
    const std::array titles{Message::tr("Biped"),  Message::tr("Quadruped"), Message::tr("Bird"),
                            Message::tr("Fish"),   Message::tr("Snake"),     Message::tr("Insect"),
                            Message::tr("Spider"), Message::tr("Dragon"),    Message::tr("Other creature")};
    static_assert(titles.size() == planNames.size());
    return titles.at(static_cast<std::size_t>(plan));
}

OperationInfo Autorig::info() {
    return {"autorig", Message::tr("Rig Automatically"),
            Message::tr("Fits a skeleton into the character and binds it, in place of any skeleton that it had.")};
}

Fields Autorig::fields() {
    std::vector<Choice::Option> plans;
    plans.reserve(planNames.size());
    for (const std::string_view name : planNames)
        plans.push_back({name, titleOf(static_cast<BodyPlan>(plans.size()))});
    const Range count{0, autorig::mostJointsInPart - 1};
    return {
        {"template", Message::tr("Template; unset means the body plan that is found"), Choice(plan, std::move(plans))},
        {"fingers", Message::tr("Finger joints; unset means where the mesh has fingers"), &fingers},
        {"finger-count",
         Message::tr("Fingers on each hand, with the thumb; 0 means as found"),
         &fingerCount,
         Unit::None,
         {0, 5}},
        {"spine", Message::tr("Joints in the spine; 0 means as found"), &spine, Unit::None, count},
        {"neck", Message::tr("Joints in the neck; 0 means as found"), &neck, Unit::None, count},
        {"tail", Message::tr("Joints in the tail; 0 means as found"), &tail, Unit::None, count},
        {"twist", Message::tr("Twist joints along each long bone of a limb"), &twist, Unit::None, {0, mostTwistJoints}},
        {"stance", Message::tr("Stance of legs"), choiceOf(stance)},
        {"face", Message::tr("A jaw and eyes, where the mesh has them"), &face},
        {"turn", Message::tr("It faces the other way than it seems to"), &turn},
        {"template-file", Message::tr("File whose skeleton to fit instead"), &templateFile},
        {"markers", Message::tr("Markers; none means where they are found"), &markers, Unit::Metres},
        {"parts", Message::tr("Parts, each a type, a side and points; none means those found"), &parts},
        {"bind", Message::tr("Bind the meshes"), &bind},
        {"meshes", Message::tr("Meshes; none means all"), &meshes},
        characterField(character)};
}

AutorigPreview Autorig::preview(const Document& document, const Progress& progress) const {
    const RigSubject subject = subjectOf(document, character, meshes);
    if (subject.skins.empty() && subject.props.empty())
        throw Error(Message::tr("There is no mesh to rig. Import a character first."));
    const bool needsMarkers = !templateFile.empty() || !markers.empty();
    const BodyPlan ofMarkers = plan.value_or(BodyPlan::Biped);
    if (needsMarkers && (!hasMarkers(ofMarkers) || !parts.empty()))
        throw Error(Message::tr(
            "Markers and a file's skeleton go only with the biped or quadruped template, and not with parts."));
    std::optional<autorig::SavedTemplate> saved;
    if (!templateFile.empty())
        saved = readTemplate(templateFile, ofMarkers, progress);
    Report ignored;
    return {{shapeOf(unbound(document, subject, ignored), subject), needsMarkers ? ofMarkers : plan, progress, turn},
            std::move(saved)};
}

autorig::Parts Autorig::partsOf(const AutorigPreview& found) const {
    using autorig::PartType;
    const autorig::Analysis& analysis = found.analysis;
    const auto isOfFace = [](const autorig::Part& part) {
        return part.type == PartType::Jaw || part.type == PartType::Eye;
    };
    autorig::Parts chosen = parts.empty() ? analysis.parts() : parsedParts(parts, analysis.flesh().toBody());
    if (!markers.empty()) {
        chosen = analysis.partsAt(markers);
        std::ranges::copy_if(analysis.parts(), std::back_inserter(chosen), isOfFace);
    }
    if (!face)
        std::erase_if(chosen, isOfFace);
    for (const autorig::PartWish& wish : {autorig::PartWish{PartType::Spine, spine},
                                          {PartType::Head, neck > 0 ? neck + 1 : 0},
                                          {PartType::Tail, tail},
                                          {PartType::Leg, 0, stance}})
        if (wish.joints > 0 || wish.stance)
            changeAll(chosen, analysis.flesh(), wish);
    return chosen;
}

autorig::Sketch Autorig::sketchOf(const AutorigPreview& found, const autorig::Parts& chosen) const {
    if (found.saved)
        return found.saved->fit(found.analysis, markers.empty() ? found.analysis.markerPositions() : markers);
    autorig::LimbDetail detail{.fingerCount = fingerCount, .twist = twist};
    if (fingers)
        detail.fingers = *fingers ? autorig::Fingers::Always : autorig::Fingers::Never;
    return found.analysis.sketch(chosen, detail);
}

void Autorig::apply(Document& document, const OperationContext& context) const {
    const AutorigPreview found = preview(document, context.progress);
    reportFindings(*this, found, *context.report);
    const autorig::Sketch sketch = sketchOf(found, partsOf(found));
    const std::vector<FittedJoint> fitted = inWorld(sketch, found.analysis.flesh().toBody());

    RigSubject subject = subjectOf(document, character, meshes);
    partFromOtherSkeletons(document, subject);
    const std::vector<NodeId> joints = swapSkeleton(document, subject, fitted, *context.report);
    if (found.saved)
        recogniseParts(document, subject.character);
    else
        holdParts(document, subject.character);
    RigSketch made(document, subject.character, found.analysis.flesh().toBody());
    for (const autorig::Doubt& doubt : doubtsAbout(found.analysis.flesh(), made.sketch()))
        if (!doubt.joint || std::ranges::count(joints, made.idOf(*doubt.joint)) > 0) // not the user's own joints
            context.report->warn(doubt.message, doubt.joint ? made.idOf(*doubt.joint) : NodeId());
    Symmetry& plane = document.editCharacter(subject.character).symmetry;
    plane = symmetryOfJoints(document, joints).value_or(plane);
    if (!bind || subject.skins.empty())
        return;
    Bind binding{.meshes = {subject.skins.begin(), subject.skins.end()}};
    for (const Node& node : *document.nodes)
        if (node.kind == NodeKind::Joint && node.deforms &&
            (subject.joints.contains(node.id) || std::ranges::count(joints, node.id) > 0))
            binding.joints.emplace_back(node.id);
    binding.apply(document, context);
}

} // namespace sinew::ops
