#include "core/ops/export/fixes.h"

#include "core/edit/characters.h"
#include "core/export/engine_skeleton.h"
#include "core/export/shear.h"
#include "core/ops/skin/bind.h"
#include "core/skin/unweighted.h"

namespace sinew::ops {

OperationInfo AddRoot::info() {
    return {"add-root", Message::tr("Add Root Joint"),
            Message::tr("Adds one joint above all the others, at the origin. Nothing moves.")};
}

void AddRoot::apply(Document& document, const OperationContext& context) const {
    const CharacterId id = resolve(document, character);
    if (!hasJoints(document, id))
        throw Error(Message::tr("There are no joints. Add a skeleton first."));
    addRootJoint(document, *context.report, id);
}

OperationInfo RemoveScale::info() {
    return {"remove-scale", Message::tr("Remove Joint Scale"),
            Message::tr("Gives every joint a scale of 1 and no shear. The character keeps its size and its stride.")};
}

void RemoveScale::apply(Document& document, const OperationContext& context) {
    removeRestScale(document, ScaleRemoval::All, *context.report);
}

OperationInfo IsolateSquash::info() {
    return {"isolate-squash", Message::tr("Isolate Squash and Stretch"),
            Message::tr("Moves each joint's uneven scale keys and its skin to a new joint under it, so that nothing "
                        "shears. The joints below keep their paths.")};
}

void IsolateSquash::apply(Document& document, const OperationContext& context) {
    const std::vector<NodeId> added = isolateSquash(document, context.progress);
    if (added.empty())
        throw Error(Message::tr("No clip scales a joint with children unevenly."));
    context.report->note(Message::tr("The squash and stretch is now on new joints such as “%1”, %2 in all.")
                             .arg(document.node(added.front()).name, added.size()));
}

OperationInfo BindUnweighted::info() {
    return {"bind-unweighted", Message::tr("Bind Unweighted Vertices"),
            Message::tr("Binds the vertices that came without weights, and leaves all others as they are.")};
}

void BindUnweighted::apply(Document& document, const OperationContext& context) {
    const auto unweighted = findUnweighted(document, Evaluator().evaluate(document));
    if (unweighted.empty())
        throw Error(Message::tr("Every vertex of the bound meshes has weights."));
    const auto before = document.meshes;
    for (auto& [node, instance] : document.meshes.edit())
        instance.selectedVertices = unweighted.contains(node) ? unweighted.at(node) : std::vector<VertexIndex>();
    Bind bind;
    for (const auto& [node, vertices] : unweighted)
        bind.meshes.emplace_back(node);
    bind.apply(document, context);
    for (auto& [node, instance] : document.meshes.edit())
        instance.selectedVertices = before->at(node).selectedVertices;
}

std::map<NodeId, std::vector<VertexIndex>> findUnweighted(const Document& document, const Frame& rest) {
    std::map<NodeId, std::vector<VertexIndex>> unweighted;
    Vertices posed;
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin)
            continue;
        const Skin& skin = *instance.skin;
        std::vector<int> joints(skin.joints->size());
        std::ranges::transform(*skin.joints, joints.begin(),
                               [&](const SkinJoint& joint) { return rest.hierarchy->indexOf(joint.node); });
        deform(node, instance, rest, posed);
        if (auto vertices = unweightedVertices(posed.positions, instance.mesh->triangles, *skin.weights,
                                               bonesOf(*rest.hierarchy, rest.worlds, joints));
            !vertices.empty())
            unweighted[node] = std::move(vertices);
    }
    return unweighted;
}

} // namespace sinew::ops
