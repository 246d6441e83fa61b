#include "core/ops/rig/autorig.h"

#include "core/edit/characters.h"
#include "core/edit/skin_edit.h"
#include "core/edit/symmetry.h"
#include "core/io/files.h"
#include "core/mesh/triangle_geometry.h"
#include "core/ops/rig/skeleton_swap.h"
#include "core/ops/skin/bind.h"
#include "core/rig/body_parts.h"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace sinew::ops {
namespace {

using autorig::FittedJoint;

double areaOf(const Welding& surface) {
    const std::vector<double> areas = pointAreas({surface.points, surface.triangles});
    return std::reduce(areas.begin(), areas.end());
}

/// Props are swords and hats, which would mislead the search, unless they are most of the body, as a robot's are.
Welding shapeOf(const Document& document, const RigSubject& subject) {
    const Frame rest = Evaluator().evaluate(document);
    Welding skins = restSurface(document, rest, subject.skins);
    if (areaOf(restSurface(document, rest, subject.props)) < 2 * areaOf(skins))
        return skins;
    std::vector<NodeId> all = subject.skins;
    all.insert(all.end(), subject.props.begin(), subject.props.end());
    return restSurface(document, rest, all);
}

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

} // namespace

std::vector<FittedJoint> AutorigPreview::fit(std::span<const Vec3> markers, std::optional<bool> fingers) const {
    if (saved)
        return saved->fit(analysis, markers);
    if (!fingers)
        return analysis.fit(markers, autorig::Fingers::WhereFound);
    return analysis.fit(markers, *fingers ? autorig::Fingers::Always : autorig::Fingers::Never);
}

OperationInfo Autorig::info() {
    return {"autorig", Message::tr("Rig Automatically"),
            Message::tr("Fits a skeleton into the character and binds it, in place of any skeleton that it had.")};
}

Fields Autorig::fields() {
    return {{"template", Message::tr("Template"),
             Choice(plan, {{"biped", Message::tr("Biped")}, {"quadruped", Message::tr("Quadruped")}})},
            {"fingers", Message::tr("Finger joints; unset means where the mesh has fingers"), &fingers},
            {"template-file", Message::tr("File whose skeleton to fit instead"), &templateFile},
            {"markers", Message::tr("Markers; none means where they are found"), &markers, Unit::Metres},
            {"bind", Message::tr("Bind the meshes"), &bind},
            {"meshes", Message::tr("Meshes; none means all"), &meshes},
            characterField(character)};
}

AutorigPreview Autorig::preview(const Document& document, const Progress& progress) const {
    const RigSubject subject = subjectOf(document, character, meshes);
    if (subject.skins.empty() && subject.props.empty())
        throw Error(Message::tr("There is no mesh to rig. Import a character first."));
    std::optional<autorig::SavedTemplate> saved;
    if (!templateFile.empty())
        saved = readTemplate(templateFile, plan, progress);
    Report ignored;
    return {{shapeOf(unbound(document, subject, ignored), subject), plan, progress}, std::move(saved)};
}

void Autorig::apply(Document& document, const OperationContext& context) const {
    const AutorigPreview found = preview(document, context.progress);
    if (found.saved && !found.saved->followsMarkers())
        context.report->warn(
            Message::tr(
                "The skeleton in “%1” lacks the template's limbs, so it was only stretched to the mesh. Check its joints.")
                .arg(templateFile));
    else if (const auto problem = found.analysis.problem(); problem && markers.empty())
        throw Error(Message::tr("%1 Markers to start from: %2").arg(*problem, markerList(found.analysis)));
    const std::vector<FittedJoint> fitted =
        found.fit(markers.empty() ? found.analysis.markerPositions() : markers, fingers);

    RigSubject subject = subjectOf(document, character, meshes);
    partFromOtherSkeletons(document, subject);
    const std::vector<NodeId> joints = swapSkeleton(document, subject, fitted, *context.report);
    recogniseParts(document, subject.character);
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
