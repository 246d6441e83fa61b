#include "core/ops/nodes.h"

#include "core/document/naming.h"
#include "core/document/rest_edit.h"

namespace sinew::ops {

OperationInfo RenameNode::info() {
    return {"rename", Message::tr("Rename"),
            Message::tr("Gives a node another name, with a number after it if that is taken.")};
}

Fields RenameNode::fields() {
    return {{"node", Message::tr("Node"), &node}, {"name", Message::tr("Name"), &name}};
}

void RenameNode::apply(Document& document, const OperationContext& context) const {
    const NodeId id = resolve(document, node);
    if (name.empty())
        throw Error(Message::tr("A name cannot be empty."));
    if (document.node(id).name == name)
        return;
    const std::string given = freeName(name, nodeNames(document));
    if (given != name)
        context.report->warn(Message::tr("The name “%1” is taken, so “%2” was used.").arg(name, given), id);
    document.editNode(id).name = given;
}

OperationInfo Reparent::info() {
    return {"reparent", Message::tr("Reparent"),
            Message::tr("Puts nodes under another parent, leaving them where they are in the world.")};
}

Fields Reparent::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"parent", Message::tr("New parent; none makes roots"), &parent}};
}

void Reparent::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    for (const NodeId node : resolve(document, nodes))
        edit.reparent(node, resolveOptional(document, parent));
    document = edit.finish(*context.report);
}

OperationInfo Hide::info() {
    return {"hide", Message::tr("Hide or Show"),
            Message::tr("Hides or shows nodes and all under them in the editor. They are still exported.")};
}

Fields Hide::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"hidden", Message::tr("Hidden"), &hidden}};
}

void Hide::apply(Document& document, const OperationContext& /*context*/) const {
    for (const NodeId node : resolve(document, nodes))
        document.editNode(node).hidden = hidden;
}

OperationInfo DeleteNodes::info() {
    return {
        "delete", Message::tr("Delete"),
        Message::tr(
            "Deletes nodes. Their skin weights go to the parent, and children that stay keep their place and motion.")};
}

Fields DeleteNodes::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"with-children", Message::tr("With children"), &withChildren}};
}

void DeleteNodes::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    const Hierarchy& hierarchy = *edit.before().hierarchy;
    std::set<int, std::greater<>> doomed;
    for (const NodeId node : resolve(document, nodes)) {
        const int top = hierarchy.indexOf(node);
        for (int index = top; index < (withChildren ? hierarchy.subtreeEnd(top) : top + 1); ++index)
            doomed.insert(index);
    }
    for (const int index : doomed)
        edit.remove(hierarchy.node(index).id);
    document = edit.finish(*context.report);
}

} // namespace sinew::ops
