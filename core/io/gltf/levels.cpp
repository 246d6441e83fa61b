#include "core/io/gltf/levels.h"

namespace sinew::gltf {
namespace {

/// For each level, the share of the screen's area below which the next takes over.
constexpr const char* coverageExtra = "MSFT_screencoverage";

/// For each node in a scene or under another, the list that it is in.
std::map<std::size_t, Json*> siblingLists(Json& root) {
    std::map<std::size_t, Json*> lists;
    for (const auto& [owners, member] : {std::pair("scenes", "nodes"), std::pair("nodes", "children")})
        for (std::size_t owner = 0; owner < memberOf(root, owners).size(); ++owner)
            for (const Json& node : memberOf(root[owners][owner], member))
                lists.emplace(node.get<std::size_t>(), &root[owners][owner][member]);
    return lists;
}

LevelSwitches takeSwitches(Json& node, std::size_t count) {
    LevelSwitches switches;
    const Json coverage = memberOf(memberOf(node, "extras"), coverageExtra);
    for (const Json& area : coverage)
        if (area.is_number() && area >= 0 && switches.thresholds.size() < count)
            switches.thresholds.push_back(std::sqrt(area.get<double>()));
    if (!coverage.is_null() && node["extras"].erase(coverageExtra) > 0 && node["extras"].empty())
        node.erase("extras");
    return switches;
}

} // namespace

std::vector<FileLevels> gatherLevels(Json& root) {
    std::vector<FileLevels> all;
    std::map<std::size_t, Json*> lists = siblingLists(root);
    const std::size_t count = memberOf(root, "nodes").size();
    for (std::size_t index = 0; index < count; ++index) {
        Json& node = root["nodes"][index];
        const Json& ids = memberOf(memberOf(memberOf(node, "extensions"), levelsExtension), "ids");
        if (!ids.is_array() || !lists.contains(index))
            continue;
        FileLevels levels{{index}};
        Json& siblings = *lists.at(index);
        for (const Json& id : ids) {
            if (id.is_number_unsigned() && id < count && lists.emplace(id, &siblings).second) {
                siblings.insert(std::ranges::find(siblings, Json(levels.nodes.back())) + 1, id);
                levels.nodes.push_back(id);
            }
        }
        levels.switches = takeSwitches(node, levels.nodes.size() - 1);
        all.push_back(std::move(levels));
    }
    return all;
}

void scatterLevels(Json& nodes, std::size_t group, const LevelSwitches& switches) {
    Json& children = nodes[group]["children"];
    Json& full = nodes[children.front().get<std::size_t>()];
    full["extensions"][levelsExtension]["ids"] = Json::array_t(children.begin() + 1, children.end());
    children.erase(children.begin() + 1, children.end());
    if (full.contains("extras") && !full["extras"].is_object())
        return;
    Json& coverage = full["extras"][coverageExtra] = Json::array();
    for (const double height : switches.thresholds)
        coverage.push_back(height * height);
    coverage.push_back(0);
}

} // namespace sinew::gltf
