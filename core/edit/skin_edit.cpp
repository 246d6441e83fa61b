#include "core/edit/skin_edit.h"

#include "core/base/error.h"
#include "core/edit/naming.h"
#include "core/edit/symmetry.h"
#include "core/mesh/nearest_point.h"
#include "core/skin/membership.h"
#include "core/skin/snapshots.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

/// Rising. Chunks that are still shared are passed over, so the cost follows what was edited.
std::vector<VertexIndex> changedVertices(const Weights& before, const Weights& after) {
    std::vector<VertexIndex> changed;
    for (std::size_t chunk = 0; chunk < after.chunks().size(); ++chunk) {
        if (after.chunks()[chunk].is(before.chunks()[chunk]))
            continue;
        const std::size_t end = std::min((chunk + 1) * Weights::chunkVertices, after.vertexCount());
        for (std::size_t vertex = chunk * Weights::chunkVertices; vertex < end; ++vertex)
            if (!std::ranges::equal(before.row(vertex), after.row(vertex)))
                changed.push_back(static_cast<VertexIndex>(vertex));
    }
    return changed;
}

/// Keeps the pointer where nothing changes, so that undo steps go on sharing it.
void markPainted(Document& document, NodeId node, std::vector<VertexIndex> vertices) {
    if (*document.meshes->at(node).skin.value_or(Skin()).painted == vertices)
        return;
    if (std::optional<Skin>& skin = document.meshes.edit().at(node).skin)
        skin->painted = std::move(vertices);
}

} // namespace

Welding restSurface(const Document& document, const Frame& rest, std::span<const NodeId> meshes) {
    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;
    Vertices vertices;
    for (const NodeId node : meshes) {
        const MeshInstance& instance = document.meshes->at(node);
        deform(node, instance, rest, vertices);
        const auto first = static_cast<VertexIndex>(positions.size());
        positions.insert(positions.end(), vertices.positions.begin(), vertices.positions.end());
        for (const Triangle& triangle : instance.mesh->triangles)
            triangles.push_back({first + triangle[0], first + triangle[1], first + triangle[2]});
    }
    if (!std::ranges::all_of(positions, [](const Vec3f& position) { return position.norm() < 1e15f; }))
        throw Error(Message::tr("The mesh is too large to bind. Check the scales above it."));
    return weld(positions, triangles);
}

PointIndex nearestCorner(const NearestPoint& place) {
    Eigen::Index corner = 0;
    place.barycentric.maxCoeff(&corner);
    return place.triangle[corner];
}

std::vector<NodeId> visibleSkins(const Document& document, CharacterId character) {
    const Hierarchy hierarchy(*document.nodes);
    std::vector<NodeId> nodes;
    for (const auto& [node, instance] : *document.meshes)
        if (const int index = hierarchy.indexOf(node);
            instance.skin && hierarchy.visible(index) && hierarchy.node(index).character == character)
            nodes.push_back(node);
    if (nodes.empty())
        throw Error(Message::tr("No visible mesh is bound. Bind first."));
    return nodes;
}

std::set<CharacterId> boundCharacters(const Document& document) {
    std::set<CharacterId> characters;
    for (const auto& [node, instance] : *document.meshes)
        if (instance.skin)
            characters.insert(document.node(node).character);
    return characters;
}

std::vector<std::string> snapshotNames(const Document& document, CharacterId character) {
    std::vector<std::string> names;
    for (const auto& [node, instance] : *document.meshes)
        for (const WeightSnapshot& snapshot :
             instance.skin ? instance.skin->snapshots : std::span<const WeightSnapshot>())
            if (document.node(node).character == character && std::ranges::count(names, snapshot.name) == 0)
                names.push_back(snapshot.name);
    return names;
}

std::string freeSnapshotName(const Document& document, CharacterId character, const std::string& wanted) {
    const std::vector<std::string> taken = snapshotNames(document, character);
    return freeName(wanted, {taken.begin(), taken.end()});
}

void requireSnapshot(const Document& document, CharacterId character, const std::string& name) {
    const std::vector<std::string> names = snapshotNames(document, character);
    if (names.empty())
        throw Error(Message::tr("There is no snapshot of the weights. Take one first."));
    if (std::ranges::count(names, name) == 0)
        throw Error(Message::tr("There is no snapshot named “%1”.").arg(name));
}

Document withSnapshotWeights(Document document, CharacterId character, const std::string& name) {
    for (auto& [node, instance] : document.meshes.edit())
        if (std::optional<Skin>& skin = instance.skin; skin && document.node(node).character == character)
            if (const WeightSnapshot* snapshot = findSnapshot(*skin, name))
                skin->weights = snapshot->weights;
    return document;
}

SkinEdit::SkinEdit(const Document& document, std::vector<NodeId> meshes, const SkinEdit* earlier)
    : document_(document), meshes_(std::move(meshes)), rest_(Evaluator().evaluate(document)) {
    if (document.nodes->size() > maxJointsInSkin)
        throw Error(Message::tr("Weights cannot be edited in a scene of more than %1 nodes.").arg(maxJointsInSkin));
    const auto unchanged = [&](NodeId node) {
        return document.meshes->at(node).mesh.is(earlier->document_.meshes->at(node).mesh);
    };
    const bool fits = earlier != nullptr && earlier->meshes_ == meshes_ &&
                      earlier->document_.nodes.is(document.nodes) && std::ranges::all_of(meshes_, unchanged);
    surface_ = fits ? earlier->surface_ : std::make_shared<SkinSurface>(restSurface(document, rest_, meshes_));
}

WeightField SkinEdit::snapshot(const std::string& name) const {
    const CharacterId character = document_.node(meshes_.front()).character;
    requireSnapshot(document_, character, name);
    return fieldOf(withSnapshotWeights(document_, character, name));
}

WeightField SkinEdit::fieldOf(const Document& weighted) const {
    std::vector<WeightField::MeshWeights> layers;
    for (const NodeId node : meshes_) {
        const Skin skin = weighted.meshes->at(node).skin.value_or(Skin());
        WeightField::MeshWeights& layer = layers.emplace_back(WeightField::MeshWeights{*skin.weights});
        for (const SkinJoint& joint : *skin.joints)
            layer.joints.push_back(static_cast<JointSlot>(rest_.hierarchy->indexOf(joint.node)));
    }
    std::vector<bool> locked;
    for (const Node& node : rest_.hierarchy->nodes())
        locked.push_back(node.weightsLocked);
    return {*surface_, std::move(layers), std::move(locked), selection()};
}

std::vector<Vec3f> SkinEdit::pointsAt(const Frame& frame) const {
    std::vector<Vec3f> points(surface_->welding.points.size());
    auto point = surface_->welding.pointOf.begin();
    Vertices vertices;
    for (const NodeId node : meshes_) {
        deform(node, document_.meshes->at(node), frame, vertices);
        for (const Vec3f& position : vertices.positions)
            points[*point++] = position;
    }
    return points;
}

JointSlot SkinEdit::jointOf(NodeId node) const {
    const int index = rest_.hierarchy->indexOf(node);
    const Node& joint = rest_.hierarchy->node(index);
    if (joint.kind != NodeKind::Joint)
        throw Error(Message::tr("“%1” is not a joint.").arg(joint.name));
    if (!joint.deforms)
        throw Error(Message::tr("“%1” is set to take no skin weight.").arg(joint.name));
    if (joint.weightsLocked)
        throw Error(Message::tr("The weights of “%1” are locked.").arg(joint.name));
    return static_cast<JointSlot>(index);
}

JointSlot SkinEdit::heirOf(JointSlot joint) const {
    const Hierarchy& tree = *rest_.hierarchy;
    const auto inherits = [&](int index) {
        return tree.node(index).kind == NodeKind::Joint && tree.node(index).deforms && !tree.node(index).weightsLocked;
    };
    for (int index = tree.parent(joint); index != Hierarchy::noParent; index = tree.parent(index))
        if (inherits(index))
            return static_cast<JointSlot>(index);
    for (int index = joint + 1; index < tree.subtreeEnd(joint); ++index)
        if (inherits(index))
            return static_cast<JointSlot>(index);
    return joint;
}

std::vector<JointSlot> SkinEdit::twins() const {
    const Hierarchy& tree = *rest_.hierarchy;
    std::vector<JointSlot> table(tree.size());
    std::iota(table.begin(), table.end(), 0);
    for (const auto& [node, twin] : twinsOf(document_))
        if (const int index = tree.indexOf(twin); tree.node(index).deforms)
            table[tree.indexOf(node)] = static_cast<JointSlot>(index);
    return table;
}

std::vector<bool> SkinEdit::selection() const {
    std::vector<bool> points;
    std::size_t first = 0;
    for (const NodeId node : meshes_) {
        const MeshInstance& instance = document_.meshes->at(node);
        if (!instance.selectedVertices->empty())
            points.resize(surface_->welding.points.size());
        for (const VertexIndex vertex : *instance.selectedVertices)
            points[surface_->welding.pointOf[first + vertex]] = true;
        first += instance.mesh->positions.size();
    }
    return points;
}

Document SkinEdit::withSelection(const std::vector<bool>& points) const {
    Document document = document_;
    auto point = surface_->welding.pointOf.begin();
    for (const NodeId node : meshes_) {
        MeshInstance& instance = document.meshes.edit().at(node);
        std::vector<VertexIndex> selected;
        for (VertexIndex vertex = 0; vertex < instance.mesh->positions.size(); ++vertex)
            if (points[*point++])
                selected.push_back(vertex);
        instance.selectedVertices = std::move(selected);
    }
    return document;
}

Document SkinEdit::withWeights(const WeightField& field) const {
    Document document = document_;
    for (std::size_t index = 0; index < meshes_.size(); ++index) {
        const WeightField::MeshWeights& layer = field.meshes()[index];
        Skin skin = document.meshes->at(meshes_[index]).skin.value_or(Skin());
        if (layer.weights == *skin.weights)
            continue;
        for (std::size_t slot = skin.joints->size(); slot < layer.joints.size(); ++slot)
            enlist(skin, rest_.hierarchy->node(layer.joints[slot]).id, *rest_.hierarchy, rest_.worlds);
        skin.weights = layer.weights;
        document.meshes.edit().at(meshes_[index]).skin = std::move(skin);
    }
    return document;
}

std::vector<bool> SkinEdit::painted() const {
    std::vector<bool> points(surface_->welding.points.size());
    std::size_t first = 0;
    for (const NodeId node : meshes_) {
        const MeshInstance& instance = document_.meshes->at(node);
        const Skin skin = instance.skin.value_or(Skin());
        for (const VertexIndex vertex : *skin.painted)
            points[surface_->welding.pointOf[first + vertex]] = true;
        first += instance.mesh->positions.size();
    }
    return points;
}

Document SkinEdit::withWeights(const WeightField& field, const std::vector<bool>& painted) const {
    Document document = withWeights(field);
    const Document marked = withSelection(painted);
    for (const NodeId node : meshes_)
        markPainted(document, node, *marked.meshes->at(node).selectedVertices);
    return document;
}

Document SkinEdit::withPaintedWeights(const WeightField& field) const {
    Document document = withWeights(field);
    for (std::size_t index = 0; index < meshes_.size(); ++index) {
        const Skin old = document_.meshes->at(meshes_[index]).skin.value_or(Skin());
        std::vector<VertexIndex> vertices;
        std::ranges::set_union(*old.painted, changedVertices(*old.weights, field.meshes()[index].weights),
                               std::back_inserter(vertices));
        markPainted(document, meshes_[index], std::move(vertices));
    }
    return document;
}

} // namespace sinew
