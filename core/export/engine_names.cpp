#include "core/export/engine_names.h"

#include "core/export/engines.h"
#include "core/io/names.h"
#include "core/io/text.h"

namespace sinew {
namespace {

/// Names that are fine as they are come first, so that none of them is lost to a changed one.
std::vector<std::string> distinct(std::span<const std::string> given, std::vector<std::string> wanted) {
    DistinctNames names;
    std::vector<bool> settled(given.size());
    for (std::size_t i = 0; i < given.size(); ++i)
        settled[i] = wanted[i] == given[i] && names.claim(given[i]);
    for (std::size_t i = 0; i < given.size(); ++i)
        if (!settled[i])
            wanted[i] = names.take(wanted[i]);
    return wanted;
}

} // namespace

void makeNamesSafe(Document& document, ExportPreset preset, Report& report) {
    const Engine& engine = engineOf(preset);
    std::vector<std::pair<std::string, std::string>> changes;
    const auto mend = [&](const auto& named, const auto& safe, const char* unnamed) {
        std::vector<std::string> given;
        std::vector<std::string> wanted;
        for (const auto* each : named) {
            given.push_back(each->name);
            const std::string name = safe(*each);
            wanted.push_back(name.empty() ? unnamed : name);
        }
        wanted = distinct(given, std::move(wanted));
        for (std::size_t i = 0; i < named.size(); ++i) {
            if (wanted[i] != given[i] && wanted[i] != given[i] + "-loop") // Godot takes that off again
                changes.emplace_back(given[i], wanted[i]);
            named[i]->name = wanted[i];
        }
    };

    // Joints come first, since it is by their names that clips are shared between files.
    std::vector<Node*> nodes;
    for (const bool joints : {true, false})
        for (Node& node : document.nodes.edit())
            if ((node.kind == NodeKind::Joint) == joints)
                nodes.push_back(&node);
    mend(nodes, engine.nodeName, "node");
    std::vector<Clip*> clips;
    std::ranges::transform(document.clips, std::back_inserter(clips), [](Shared<Clip>& clip) { return &clip.edit(); });
    mend(clips, engine.clipName, "clip");

    if (!changes.empty())
        report.warn(Message::tr("Names that %1 would alter or mix up were changed, %2 in all: “%3” is now “%4”.")
                        .arg(engine.name, changes.size(), changes.front().first, changes.front().second));
}

void giveNames(Document& document, const std::map<NodeId, std::string>& names) {
    DistinctNames taken;
    for (const auto& [node, name] : names)
        taken.claim(name);
    for (Node& node : document.nodes.edit()) {
        if (const auto name = names.find(node.id); name != names.end())
            node.name = name->second;
        else if (taken.has(node.name))
            node.name = taken.take(node.name);
    }
}

bool namesALoop(std::string_view clipName) {
    const std::string name = lowerCase(clipName);
    return std::ranges::any_of(std::array{"loop", "cycle"},
                               [&](const char* word) { return name.starts_with(word) || name.ends_with(word); });
}

} // namespace sinew
