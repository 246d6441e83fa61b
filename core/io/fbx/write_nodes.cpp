#include "core/io/fbx/write_nodes.h"

#include "core/anim/visibility.h"
#include "core/document/detail_levels.h"
#include "core/edit/naming.h"
#include "core/io/fbx/bind_pose.h"
#include "core/io/fbx/cameras.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/user_properties.h"
#include "core/io/fbx/write_materials.h"
#include "core/io/fbx/write_mesh.h"
#include "core/math/rounding.h"
#include "core/mesh/transformed.h"

#include <utility>

namespace sinew::fbx {
namespace {

class NodeWriter {
public:
    NodeWriter(const Document& document, const Frame& rest, std::span<const Clip* const> clips, Output& output,
               Report& report)
        : document_(&document), hierarchy_(rest.hierarchy.get()), output_(&output), report_(&report),
          materials_(output, report), bindPose_(findBindPose(document, rest, clips)), names_(nodeNames(document)) {
        for (const NodeId node : keyedVisibility(document.clips))
            switching_.insert(node);
    }

    std::vector<WrittenNode> write(std::span<const EulerOrder> orders, const Progress& progress) {
        for (int index = 0; index < hierarchy_->size(); ++index)
            addNode(index, orders[index]);
        std::size_t done = 0;
        for (int index = 0; index < hierarchy_->size(); ++index)
            if (const MeshInstance* instance = shownMesh(index))
                addMesh(index, *instance, progress.step(done++, document_->meshes->size()));
        if (!bindPose_.meshes.empty())
            addBindPose();
        return std::move(nodes_);
    }

private:
    const MeshInstance* shownMesh(int index) const {
        const MeshInstance* instance = document_->findMesh(hierarchy_->node(index).id);
        return instance != nullptr && !instance->mesh->triangles.empty() ? instance : nullptr;
    }

    /// Returns the model and its properties.
    Output::Object addModel(std::string_view name, std::string_view subclass, ObjectId parent, const Affine& bindWorld,
                            const std::optional<Lens>& lens = {}, const LevelSwitches* switches = nullptr) {
        const auto [id, entry] = output_->add("Model", name, "Model", subclass);
        output_->connect(id, parent);
        entry->add("Version", 232);
        Entry& properties = entry->add("Properties70");
        properties.property("InheritType", "enum", "", 1);
        properties.property("DefaultAttributeIndex", "int", "", 0);
        entry->add("Shading", true);
        entry->add("Culling", "CullingOff");
        if (subclass != "Mesh") {
            const Output::Object attribute = output_->add("NodeAttribute", name, "NodeAttribute", subclass);
            if (subclass == "Camera" && lens)
                writeLens(*lens, *attribute.entry);
            else if (subclass == "LodGroup")
                writeSwitches(*switches, attribute.entry->add("Properties70"));
            else
                attribute.entry->add("TypeFlags", subclass == "Null" ? "Null" : "Skeleton");
            output_->connect(attribute.id, id);
        }
        bindWorlds_.emplace_back(id, bindWorld);
        return {id, &properties};
    }

    static void writeSwitches(const LevelSwitches& switches, Entry& properties) {
        properties.property("ThresholdsUsedAsPercentage", "bool", "", switches.byDistance ? 0 : 1);
        for (std::size_t level = 0; level < switches.thresholds.size(); ++level)
            properties.add("P", "Thresholds|Level" + std::to_string(level), "Distance", "", "",
                           switches.thresholds[level] * (switches.byDistance ? lodUnitsPerMetre : 100), "cm");
        for (std::size_t level = 0; level <= switches.thresholds.size(); ++level)
            properties.property("DisplayLevels|Level" + std::to_string(level), "enum", "", 0);
    }

    void addNode(int index, EulerOrder order) {
        const Node& node = hierarchy_->node(index);
        const int parent = hierarchy_->parent(index);
        const auto& groups = document_->detailLevels->groups;
        const LevelSwitches* switches = groups.contains(node.id) ? &groups.at(node.id) : nullptr;
        const std::string_view groupKind = switches ? "LodGroup" : "Null";
        const std::string_view bareKind = node.camera ? "Camera" : groupKind;
        const std::string_view plainKind = shownMesh(index) ? "Mesh" : bareKind;
        if (node.camera && (bindPose_.bones[index] || shownMesh(index) != nullptr))
            report_->warn(
                Message::tr("“%1” is no camera in the file, since FBX has it as a bone or a mesh.").arg(node.name),
                node.id);
        const auto [id, properties] = addModel(node.name, bindPose_.bones[index] ? "LimbNode" : plainKind,
                                               parent == Hierarchy::noParent ? ObjectId() : nodes_[parent].model,
                                               bindPose_.worlds[index], node.camera, switches);
        properties->property("RotationActive", "bool", "", 1);
        properties->property("RotationOrder", "enum", "",
                             static_cast<int>(std::ranges::find(rotationOrders, order) - rotationOrders.begin()));
        properties->property("PreRotation", "Vector3D", "",
                             Vec3(toEuler(node.rest.rotation, EulerOrder::XYZ) / radiansPerDegree));
        properties->property("Lcl Translation", "Lcl Translation", "A", node.rest.translation);
        properties->property("Lcl Rotation", "Lcl Rotation", "A", Vec3(0, 0, 0));
        properties->property("Lcl Scaling", "Lcl Scaling", "A", node.rest.scale);
        if (!node.visible)
            properties->property(own::invisible, "bool", "U", 1);
        if (!node.visible || (node.hidden && !bindPose_.bones[index] && !switching_.contains(node.id)))
            hide(*properties);
        else if (switching_.contains(node.id))
            properties->property(visibilityProperty, visibilityProperty, "A", 1.0);
        writeExtras(node.carried, *properties);
        nodes_.push_back({id, {}, switching_.contains(node.id) ? &node : nullptr});
        if (const MeshInstance* instance = document_->findMesh(node.id))
            warnOfLeftOut(*instance->mesh, node, *report_);
    }

    static void hide(Entry& properties) { properties.property("Visibility", "Visibility", "A", 0.0); }

    void addMesh(int index, const MeshInstance& instance, const Progress& progress) {
        const Node& node = hierarchy_->node(index);
        ObjectId model = nodes_[index].model;
        if (bindPose_.bones[index]) {
            const Output::Object holder = addModel(node.name + "_mesh", "Mesh", model, bindPose_.worlds[index]);
            holder.entry->property(own::meshOfParent, "bool", "U", 1);
            if (node.hidden)
                hide(*holder.entry);
            model = holder.id;
        }
        for (const Material* material : materialsOf(*instance.mesh))
            output_->connect(materials_.material(material), model);

        // Deformers belong to a geometry, so only instances without any can share one.
        if (!instance.skin && instance.morphAmounts.empty()) {
            const auto [shared, isNew] = geometries_.try_emplace(instance.mesh.get());
            if (isNew)
                shared->second =
                    writeGeometry(*instance.mesh, controlMeshOf(*instance.mesh, nullptr), *output_, progress);
            output_->connect(shared->second, model);
            return;
        }
        Shared<Mesh> mesh = instance.mesh;
        const auto bound = bindPose_.meshes.find(node.id);
        if (instance.skin && bound->second.world.matrix() != bound->second.space.matrix())
            mesh = transformed(*mesh, bound->second.world.inverse() * bound->second.space);
        const ControlMesh control = controlMeshOf(*mesh, instance.skin ? instance.skin->weights.get() : nullptr);
        const ObjectId geometry = writeGeometry(*mesh, control, *output_, progress.part(0, 0.6));
        output_->connect(geometry, model);
        if (instance.skin)
            addSkin(node, *instance.skin, control, bound->second, geometry, progress.part(0.6, 0.8));
        nodes_[index].morphChannels =
            writeMorphs(*mesh, control, instance.morphAmounts, geometry, *output_, progress.part(0.8, 1));
    }

    void addSkin(const Node& owner, const Skin& skin, const ControlMesh& control, const BindPose::Skinned& bound,
                 ObjectId geometry, const Progress& progress) {
        std::vector<std::vector<std::int32_t>> vertices(skin.joints->size());
        std::vector<std::vector<double>> weights(skin.joints->size());
        for (std::size_t point = 0; point < control.vertices().size(); ++point) {
            const auto vertex = control.vertices()[point];
            for (const auto& [slot, weight] : vertex ? skin.weights->row(*vertex) : std::span<const Influence>()) {
                if (weight > 0) {
                    vertices[slot].push_back(static_cast<std::int32_t>(point));
                    weights[slot].push_back(weight);
                }
            }
        }
        const Output::Object deformer = output_->add("Deformer", skin.name, "Deformer", "Skin");
        deformer.entry->add("Version", 101);
        if (const Carried extras = carry(membersOf(carriedMembers(skin.carried), {"extras"})); !extras.json.empty())
            writeExtras(extras, deformer.entry->add("Properties70"));
        deformer.entry->add("Link_DeformAcuracy", 50.0);
        deformer.entry->add("SkinningType", "Linear");
        output_->connect(deformer.id, geometry);

        for (std::size_t slot = 0; slot < skin.joints->size(); ++slot) {
            progress.step(slot, skin.joints->size());
            const SkinJoint& joint = (*skin.joints)[slot];
            const int index = hierarchy_->indexOf(joint.node);
            const auto [id, entry] = output_->add("Deformer", hierarchy_->node(index).name, "SubDeformer", "Cluster");
            entry->add("Version", 100);
            entry->add("UserData", "", "");
            if (!vertices[slot].empty()) {
                entry->add("Indexes", vertices[slot]);
                entry->add("Weights", weights[slot]);
            }
            const Affine exact = Affine(joint.inverseBind) * bound.space.inverse();
            // Some readers take a joint's place from whichever skin comes last, even one that gives it no weight.
            const bool placed = invertible(exact) && !vertices[slot].empty();
            Affine link = placed ? squaredUp(exact.inverse()) : bindPose_.worlds[index];
            if (placed)
                link.pretranslate(bound.apart[slot] ? nudgeOffAxis(bindPose_.worlds[index], link.translation())
                                                    : bindPose_.nudges[index]);
            if (placed && isStretched(link))
                warnOfStretch(index);
            entry->add("Transform", (invertible(exact) ? link.inverse() : exact) * bound.world);
            entry->add("TransformLink", link);
            entry->add("TransformAssociateModel", armatureOf(index));
            output_->connect(id, deformer.id);
            output_->connect(bound.apart[slot] ? standIn(index, link, owner) : nodes_[index].model, id);
        }
    }

    /// A bone that moves as the joint does, but was bound at `link`.
    ObjectId standIn(int joint, const Affine& link, const Node& owner) {
        std::vector<std::pair<Affine, ObjectId>>& known = standIns_[joint];
        for (const auto& [world, model] : known)
            if (world.isApprox(link, floatRounding))
                return model;
        const std::string& name =
            *names_.insert(freeName(hierarchy_->node(joint).name + "_" + owner.name, names_)).first;
        const Output::Object bone = addModel(name, "LimbNode", nodes_[joint].model, link);
        bone.entry->property(own::bindOfParent, "bool", "U", 1);
        if (std::exchange(lastApart_, owner.id) != owner.id)
            report_->note(
                Message::tr("“%1” was bound in another pose than the other meshes, so it follows bones of its "
                            "own, such as “%2”.")
                    .arg(owner.name, name));
        return known.emplace_back(link, bone.id).second;
    }

    void warnOfStretch(int joint) {
        if (const Node& node = hierarchy_->node(joint); !std::exchange(warnedOfStretch_, true))
            report_->warn(
                Message::tr("“%1” was bound with an uneven scale, which readers of FBX play in ways of their own. "
                            "The receipt does not cover that. Remove the joints' scale first.")
                    .arg(node.name),
                node.id);
    }
    /// Where the group that holds the bone's skeleton was bound, which Blender needs to be told.
    Affine armatureOf(int bone) const {
        while (bone != Hierarchy::noParent && bindPose_.bones[bone])
            bone = hierarchy_->parent(bone);
        return bone == Hierarchy::noParent ? Affine::Identity() : bindPose_.worlds[bone];
    }

    void addBindPose() {
        Entry& pose = *output_->add("Pose", "BindPose", "Pose", "BindPose").entry;
        pose.add("Type", "BindPose");
        pose.add("Version", 100);
        pose.add("NbPoseNodes", static_cast<std::int32_t>(bindWorlds_.size()));
        for (const auto& [model, world] : bindWorlds_) {
            Entry& entry = pose.add("PoseNode");
            entry.add("Node", model);
            entry.add("Matrix", world);
        }
    }

    const Document* document_;
    const Hierarchy* hierarchy_;
    Output* output_;
    Report* report_;
    MaterialWriter materials_;
    BindPose bindPose_;
    std::vector<WrittenNode> nodes_;
    std::vector<std::pair<ObjectId, Affine>> bindWorlds_;
    std::map<const Mesh*, ObjectId> geometries_;
    NameSet names_;
    std::set<NodeId> switching_;                                       ///< Those whose visibility has keys.
    std::map<int, std::vector<std::pair<Affine, ObjectId>>> standIns_; ///< By joint, each with where it was bound.
    NodeId lastApart_;                                                 ///< The last mesh that got any.
    bool warnedOfStretch_ = false;
};

} // namespace

std::vector<EulerOrder> chooseOrders(const Hierarchy& hierarchy, std::span<const Clip* const> clips) {
    std::vector<EulerOrder> orders;
    orders.reserve(hierarchy.size());
    for (const Node& node : hierarchy.nodes()) {
        EulerOrder order = EulerOrder::XYZ;
        for (const Clip* clip : clips | std::views::reverse)
            if (const NodeTrack* track = clip->track(node.id); track != nullptr && hasKeys(track->turn))
                if (const auto* euler = std::get_if<EulerTrack>(&track->turn))
                    order = euler->order;
        // A pre-rotation is always XYZ, but Blender 3 reads it in the node's order.
        const Quat misread = fromEuler(toEuler(node.rest.rotation, EulerOrder::XYZ), order);
        orders.push_back(misread.angularDistance(node.rest.rotation) < floatRounding ? order : EulerOrder::XYZ);
    }
    return orders;
}

std::vector<WrittenNode> writeNodes(const Document& document, const Frame& rest, std::span<const Clip* const> clips,
                                    std::span<const EulerOrder> orders, Output& output, Report& report,
                                    const Progress& progress) {
    return NodeWriter(document, rest, clips, output, report).write(orders, progress);
}

} // namespace sinew::fbx
