#include "core/ops/skin/bind.h"

#include "core/edit/characters.h"
#include "core/edit/skin_edit.h"
#include "core/ops/arguments.h"
#include "core/ops/skin/partial_bind.h"
#include "core/skin/automatic_weights.h"
#include "core/skin/membership.h"

#include <algorithm>
#include <set>

namespace sinew::ops {
namespace {

bool hangsFromJoint(const Hierarchy& hierarchy, int index) {
    while (index != Hierarchy::noParent && hierarchy.node(index).kind != NodeKind::Joint)
        index = hierarchy.parent(index);
    return index != Hierarchy::noParent;
}

std::vector<NodeId> meshesToBind(const Bind& bind, const Document& document, const Hierarchy& hierarchy) {
    const CharacterId only = resolveOptional(document, bind.character);
    std::vector<NodeId> nodes;
    if (bind.meshes.empty()) {
        for (const auto& [node, instance] : *document.meshes)
            if ((instance.skin || !hangsFromJoint(hierarchy, hierarchy.indexOf(node))) &&
                (!only || document.node(node).character == only))
                nodes.push_back(node);
    } else {
        nodes = resolve(document, bind.meshes);
    }
    requireMeshes(document, nodes);
    if (nodes.empty())
        throw Error(
            Message::tr("There is no mesh to bind. Meshes that hang from a joint are bound only when they are named."));
    return nodes;
}

std::vector<int> jointsToBind(const Bind& bind, CharacterId character, const Document& document,
                              const Hierarchy& hierarchy) {
    std::vector<int> indices;
    if (bind.joints.empty()) {
        for (int index = 0; index < hierarchy.size(); ++index)
            if (const Node& node = hierarchy.node(index);
                node.kind == NodeKind::Joint && node.deforms && node.character == character)
                indices.push_back(index);
    } else {
        for (const NodeId node : resolve(document, bind.joints))
            indices.push_back(hierarchy.indexOf(node));
    }
    if (indices.empty())
        throw Error(Message::tr("There are no joints to bind to. Add a skeleton first."));
    if (indices.size() > maxJointsInSkin)
        throw Error(Message::tr("A mesh can follow at most %1 joints.").arg(maxJointsInSkin));
    return indices;
}

void reportIslands(std::span<const PointIndex> islands, const Welding& surface, const Document& document,
                   std::span<const NodeId> meshes, Report& report) {
    std::set<PointIndex> unreported(islands.begin(), islands.end());
    auto point = surface.pointOf.begin();
    for (const NodeId node : meshes) {
        std::size_t count = 0;
        for (std::size_t vertex = 0; vertex < document.meshes->at(node).mesh->positions.size(); ++vertex)
            count += unreported.erase(*point++);
        if (count > 0)
            report.warn(Message::tr("“%1” has pieces far from the body (%2). Each follows the nearest part of it.")
                            .arg(document.node(node).name, count),
                        node);
    }
}

Message warningFor(Doubt::Kind kind) {
    switch (kind) {
    case Doubt::Kind::FarSkin:
        return Message::tr("“%1” moves skin that is far from its bone. Check its tip and its part, or paint it.");
    case Doubt::Kind::Stretch:
        return Message::tr("The skin pulls apart when “%1” bends. Check where the joint is, or smooth its weights.");
    case Doubt::Kind::StrayTip:
        return Message::tr("The tip of “%1” seems to lie in another part, so binding passed it over.");
    case Doubt::Kind::Contested:
        return Message::tr("Much of the skin that “%1” took might belong to “%2”. Bend both, and paint what is wrong.");
    case Doubt::Kind::OutOfSight:
        return Message::tr("Much of the skin that “%1” took has no bone inside it. Bend it, and paint what is wrong.");
    case Doubt::Kind::NoEyeball: break;
    }
    return Message::tr("“%1” has no separate eyeball around it, so it moves nothing. Paint its weights.");
}

void reportDoubts(std::span<const Doubt> doubts, const Hierarchy& hierarchy, std::span<const int> joints,
                  Report& report) {
    constexpr std::size_t mostNamed = 6; // they come worst first, and the deformation check lists all
    for (const Doubt& doubt : doubts.first(std::min(doubts.size(), mostNamed))) {
        const Node& joint = hierarchy.node(joints[doubt.bone]);
        Message warning = warningFor(doubt.kind);
        report.warn(doubt.kind == Doubt::Kind::Contested
                        ? warning.arg(joint.name, hierarchy.node(joints[doubt.rival]).name)
                        : warning.arg(joint.name),
                    joint.id);
    }
}

Weights weightsOfPoints(const Bind& bind, const Welding& surface, const Frame& rest, std::span<const int> joints,
                        const Document& document, std::span<const NodeId> meshes, const OperationContext& context) {
    const std::vector<Bone> bones = bonesOf(*rest.hierarchy, rest.worlds, joints);
    if (bind.method == BindMethod::Auto) {
        AutomaticWeights result = automaticWeights(surface, bones, bind.maxInfluences, context.progress);
        reportIslands(result.islands, surface, document, meshes, *context.report);
        reportDoubts(result.doubts, *rest.hierarchy, joints, *context.report);
        return std::move(result.weights);
    }
    std::vector<std::optional<double>> ownRadii(joints.size());
    std::ranges::transform(joints, ownRadii.begin(), [&](int index) { return rest.hierarchy->node(index).bindRadius; });
    InverseDistance settings{.power = bind.power,
                             .distanceTo = bind.distance,
                             .maxInfluences = bind.maxInfluences,
                             .ownRadii = std::move(ownRadii)};
    if (bind.radius)
        settings.radius = *bind.radius;
    if (bind.method == BindMethod::Nearest)
        settings.maxInfluences = 1;
    return inverseDistanceWeights(surface.points, bones, settings, context.progress);
}

void bindToSkeleton(const Bind& bind, CharacterId character, const std::vector<NodeId>& meshNodes, Document& document,
                    const OperationContext& context) {
    const Frame rest = Evaluator().evaluate(document);
    const Hierarchy& hierarchy = *rest.hierarchy;
    std::vector<int> jointIndices = jointsToBind(bind, character, document, hierarchy);
    const std::vector<int> weightless =
        bind.joints.empty() ? takeWeightless(jointIndices, hierarchy) : std::vector<int>();
    const Welding surface = restSurface(document, rest, meshNodes);
    const Document before = document;
    const Weights ofPoints = weightsOfPoints(bind, surface, rest, jointIndices, document, meshNodes, context);
    // They belong to the skin all the same, which is how engines know them for bones.
    jointIndices.insert(jointIndices.end(), weightless.begin(), weightless.end());

    auto point = surface.pointOf.begin();
    for (const NodeId node : meshNodes) {
        MeshInstance& instance = document.meshes.edit().at(node);
        std::vector<SkinJoint> skinJoints;
        for (const int index : jointIndices) {
            const NodeId joint = hierarchy.node(index).id;
            const Mat4 placement = instance.skin ? placementNear(*instance.skin, joint, hierarchy, rest.worlds)
                                                 : rest.world(node).matrix();
            skinJoints.push_back(skinJointFor(joint, placement, hierarchy, rest.worlds));
        }
        Weights weights(instance.mesh->positions.size(), bind.maxInfluences);
        for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex)
            weights.setRow(vertex, ofPoints.row(*point++));
        const Skin old = instance.skin.value_or(Skin());
        Skin skin = old;
        skin.joints = std::move(skinJoints);
        skin.weights = std::move(weights);
        skin.painted = {};
        skin.computed = true;
        for (WeightSnapshot& snapshot : skin.snapshots)
            snapshot.weights = adoptedWeights(skin, *snapshot.weights, *old.joints);
        instance.skin = std::move(skin);
    }
    for (const int index : jointIndices)
        if (hierarchy.node(index).kind != NodeKind::Joint)
            document.editNode(hierarchy.node(index).id).kind = NodeKind::Joint;
    document = keepingHeldWeights(before, document, meshNodes, {resolveAny(document, bind.only), bind.keepPainted},
                                  *context.report, context.progress.part(0.99, 1));
    snapshotLostWork(before, document, meshNodes, *context.report);
}

} // namespace

OperationInfo Bind::info() {
    return {
        "bind", Message::tr("Bind"),
        Message::tr(
            "Makes meshes follow the skeleton, replacing their weights but for locked joints and painted or unselected vertices.")};
}

Fields Bind::fields() {
    return {{"method", Message::tr("Method"),
             Choice(method, {{"auto", Message::tr("Automatic")},
                             {"inverse-distance", Message::tr("Inverse distance")},
                             {"nearest", Message::tr("Nearest bone")}})},
            {"max-influences", Message::tr("Influences"), &maxInfluences, Unit::None, {1, 8}},
            {"radius", Message::tr("Radius"), &radius, Unit::Metres, positive},
            {"power", Message::tr("Power"), &power, Unit::None, {0.1, 32}},
            {"distance", Message::tr("Distance to"),
             Choice(distance, {{"bone", Message::tr("Bone")}, {"joint", Message::tr("Joint's position")}})},
            {"meshes", Message::tr("Meshes; none means all but props on joints"), &meshes},
            {"joints", Message::tr("Joints; none means all"), &joints},
            {"only", Message::tr("Joints to rebind, leaving the others' shares; none means all"), &only},
            {"keep-painted", Message::tr("Keep painted weights"), &keepPainted},
            characterField(character)};
}

void Bind::apply(Document& document, const OperationContext& context) const {
    std::map<CharacterId, std::vector<NodeId>> meshesOf;
    for (const NodeId node : meshesToBind(*this, document, Hierarchy(*document.nodes))) {
        // A mesh that is named goes to the joints that are, or else to the chosen character.
        CharacterId owner =
            joints.empty() ? document.node(node).character : document.node(resolve(document, joints).front()).character;
        if (!character.empty() && !hasJoints(document, owner))
            owner = resolve(document, character);
        if (!meshes.empty() || owner == document.node(node).character)
            meshesOf[owner].push_back(node);
    }
    for (std::size_t done = 0; const auto& [owner, nodes] : meshesOf) {
        const Progress progress = context.progress.step(done++, meshesOf.size());
        if (meshesOf.size() > 1 && !hasJoints(document, owner))
            context.report->warn(
                Message::tr("“%1” has no skeleton, so its meshes were not bound.").arg(document.character(owner).name),
                nodes.front());
        else
            bindToSkeleton(*this, owner, nodes, document, {context.report, progress});
    }
}

} // namespace sinew::ops
