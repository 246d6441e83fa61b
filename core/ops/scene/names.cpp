#include "core/ops/scene/names.h"

#include "core/edit/naming.h"
#include "core/ops/arguments.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// All give up their old names first, so that names can be swapped or shifted along a chain.
void renameAll(Document& document, std::span<const std::pair<NodeId, std::string>> wishes, Report& report) {
    for (const auto& [node, name] : wishes) {
        requireName(name);
        document.editNode(node).name.clear();
    }
    std::map<CharacterId, NameSet> names;
    for (const Node& node : *document.nodes)
        names[node.character].insert(node.name);
    for (const auto& [node, name] : wishes) {
        NameSet& taken = names[document.node(node).character];
        const std::string& given = *taken.insert(freeName(name, taken)).first;
        if (given != name)
            report.warn(Message::tr("The name “%1” is taken, so “%2” was used.").arg(name, given), node);
        document.editNode(node).name = given;
    }
}

std::string replaced(std::string text, const std::string& find, const std::string& replacement) {
    for (std::size_t at = 0; !find.empty() && (at = text.find(find, at)) != std::string::npos; at += replacement.size())
        text.replace(at, find.size(), replacement);
    return text;
}

std::string filled(const std::string& pattern, const std::string& oldName, std::size_t count) {
    std::string name;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '*') {
            name += oldName;
        } else if (pattern[at] == '#') {
            const std::size_t width = std::min(pattern.find_first_not_of('#', at), pattern.size()) - at;
            const std::string digits = std::to_string(count);
            name.append(width - std::min(width, digits.size()), '0').append(digits);
            at += width - 1;
        } else {
            name += pattern[at];
        }
    }
    return name;
}

} // namespace

OperationInfo RenameNode::info() {
    return {"rename", Message::tr("Rename"),
            Message::tr("Gives a node another name, with a number after it if that is taken."), Mirroring::Live};
}

Fields RenameNode::fields() {
    return {{"node", Message::tr("Node"), &node}, {"name", Message::tr("Name"), &name}};
}

void RenameNode::apply(Document& document, const OperationContext& context) const {
    if (const NodeId id = resolve(document, node); document.node(id).name != name)
        renameAll(document, std::array{std::pair(id, name)}, *context.report);
}

OperationInfo BatchRename::info() {
    return {
        "batch-rename", Message::tr("Batch Rename"),
        Message::tr("Renames several nodes. In the pattern, * is the old name and ## counts from 01 down the tree."),
        Mirroring::Live};
}

Fields BatchRename::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"pattern", Message::tr("Pattern"), &pattern},
            {"find", Message::tr("Find"), &find},
            {"replace", Message::tr("Replace with"), &replace}};
}

void BatchRename::apply(Document& document, const OperationContext& context) const {
    const Hierarchy hierarchy(*document.nodes);
    std::vector<std::pair<NodeId, std::string>> wishes;
    for (const int index : hierarchy.sortedIndices(resolve(document, nodes))) {
        const Node& node = hierarchy.node(index);
        wishes.emplace_back(node.id, filled(pattern, replaced(node.name, find, replace), wishes.size() + 1));
    }
    renameAll(document, wishes, *context.report);
}

} // namespace sinew::ops
