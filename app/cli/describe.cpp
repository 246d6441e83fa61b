#include "app/cli/describe.h"

#include "app/cli/console.h"
#include "core/edit/characters.h"
#include "core/edit/driver_edit.h"
#include "core/edit/shape_edit.h"
#include "core/evaluate/evaluator.h"
#include "core/ik/control_rig.h"
#include "core/rig/body_parts.h"
#include "core/rig/tips.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace sinew::cli {
namespace {

OrderedJson partsOf(const Hierarchy& tree, CharacterId character) {
    const BodyParts parts(tree, character);
    OrderedJson list = OrderedJson::array();
    for (const auto& [part, joints] : parts.all()) {
        OrderedJson names = OrderedJson::array();
        OrderedJson roles = OrderedJson::array();
        for (const int joint : joints) {
            names.push_back(tree.node(joint).name);
            roles.push_back(
                jointRoleNames.at(static_cast<std::size_t>(parts.labels()[joint].value_or(PartLabel()).role)));
        }
        constexpr std::array sides{"left", "right", "middle"};
        list.push_back({{"kind", partKindNames.at(static_cast<std::size_t>(part.kind))},
                        {"side", sides.at(part.side ? static_cast<std::size_t>(*part.side) : 2)},
                        {"number", part.number + 1},
                        {"joints", std::move(names)},
                        {"roles", std::move(roles)}});
    }
    return list;
}

OrderedJson charactersOf(const Document& document, const Hierarchy& tree) {
    OrderedJson list = OrderedJson::array();
    for (const Character& character : tree.size() > 0 ? document.characters : std::span<const Character>()) {
        OrderedJson meshes = OrderedJson::array();
        for (const auto& [node, instance] : *document.meshes)
            if (document.node(node).character == character.id)
                meshes.push_back(document.node(node).name);
        list.push_back(
            {{"id", character.id.value},
             {"name", character.name},
             {"meshes", std::move(meshes)},
             {"parts", hasJoints(document, character.id) ? partsOf(tree, character.id) : OrderedJson::array()}});
    }
    return list;
}

OrderedJson summaryOf(const Document& document) {
    const Frame rest = Evaluator().evaluate(document);
    const Box bounds = worldBounds(document, rest);
    const Vec3 size = bounds.isEmpty() ? Vec3::Zero() : Vec3(bounds.sizes());
    OrderedJson summary{{"size", {size.x(), size.y(), size.z()}}};
    OrderedJson nodes = OrderedJson::array();
    OrderedJson meshes = OrderedJson::array();
    OrderedJson clips = OrderedJson::array();
    const std::vector<Vec3> tips = boneEnds(*rest.hierarchy, rest.worlds);
    for (const Node& node : rest.hierarchy->nodes()) {
        const Vec3 position = rest.world(node.id).translation();
        nodes.push_back({{"id", node.id.value},
                         {"name", node.name},
                         {"kind", std::array{"group", "joint", "control"}.at(static_cast<std::size_t>(node.kind))},
                         {"parent", node.parent ? OrderedJson(node.parent.value) : OrderedJson()},
                         {"position", {position.x(), position.y(), position.z()}},
                         {"character", node.character.value}});
        if (const Vec3& tip = tips[rest.hierarchy->indexOf(node.id)]; node.kind == NodeKind::Joint)
            nodes.back()["tip"] = {tip.x(), tip.y(), tip.z()};
        if (const MeshInstance* instance = document.findMesh(node.id))
            meshes.push_back({{"node", node.id.value},
                              {"name", node.name},
                              {"vertices", instance->mesh->positions.size()},
                              {"triangles", instance->mesh->triangles.size()},
                              {"morphTargets", instance->morphAmounts.size()},
                              {"joints", instance->skin ? instance->skin->joints->size() : 0}});
    }
    for (const Shared<Clip>& clip : document.clips)
        clips.push_back({{"id", clip->id.value},
                         {"name", clip->name},
                         {"start", clip->start},
                         {"end", clip->end},
                         {"fps", clip->framesPerSecond},
                         {"nodes", clip->tracks.size()}});
    summary["characters"] = charactersOf(document, *rest.hierarchy);
    summary["nodes"] = std::move(nodes);
    summary["meshes"] = std::move(meshes);
    summary["clips"] = std::move(clips);
    summary["drivers"] = OrderedJson::array();
    for (const Driver& driver : document.controlRig->drivers)
        summary["drivers"].push_back({{"reads", describe(document, driver.input).text()},
                                      {"drives", describe(document, driver.output).text()},
                                      {"muted", driver.muted}});
    return summary;
}

} // namespace

std::string jsonAsText(const OrderedJson& json) {
    return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
}

std::string documentAsText(const Document& document) {
    const OrderedJson summary = summaryOf(document);
    const auto nameOf = [](const OrderedJson& item) { return printable(item["name"].get<std::string>()); };
    const OrderedJson& size = summary["size"];
    std::ostringstream text;
    text << std::setprecision(4) << "Size: " << size[0].get<double>() << " x " << size[1].get<double>() << " x "
         << size[2].get<double>() << " m\n"
         << "Nodes: " << document.nodes->size()
         << "\nJoints: " << std::ranges::count(*document.nodes, NodeKind::Joint, &Node::kind)
         << "\nMeshes: " << document.meshes->size() << '\n';
    for (const OrderedJson& mesh : summary["meshes"])
        text << "  " << nameOf(mesh) << ": vertices " << mesh["vertices"] << ", triangles " << mesh["triangles"]
             << ", joints " << mesh["joints"] << ", morph targets " << mesh["morphTargets"] << '\n';
    text << "Clips: " << document.clips.size() << '\n';
    for (const OrderedJson& clip : summary["clips"])
        text << "  " << nameOf(clip) << ": " << clip["start"].get<double>() << " to " << clip["end"].get<double>()
             << " s at " << clip["fps"].get<double>() << " fps, nodes " << clip["nodes"] << '\n';
    text << "Characters: " << summary["characters"].size() << '\n';
    for (const OrderedJson& character : summary["characters"])
        text << "  " << nameOf(character) << ": meshes " << character["meshes"].size() << ", parts "
             << character["parts"].size() << '\n';
    if (!summary["drivers"].empty())
        text << "Drivers: " << summary["drivers"].size() << '\n';
    for (std::size_t place = 0; const OrderedJson& driver : summary["drivers"])
        text << "  " << place++ << ": " << printable(driver["reads"].get<std::string>()) << " drives "
             << printable(driver["drives"].get<std::string>()) << '\n';
    return text.str();
}

std::string documentAsJson(const Document& document) {
    return jsonAsText(summaryOf(document));
}

std::string helpOf(const Field& field) {
    return field.label.text() + " (" + describeType(field).text() + ")";
}

std::string valueOf(const Field& field) {
    const OrderedJson value = fieldToJson(field);
    return value.empty() || value.dump() == R"("")" ? "" : value.dump();
}

} // namespace sinew::cli
