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
        wishes.emplace_back(node.id, NamePattern{pattern, find, replace}(node.name, wishes.size() + 1));
    }
    renameAll(document, wishes, *context.report);
}

} // namespace sinew::ops
