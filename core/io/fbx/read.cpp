#include "core/document/detail_levels.h"
#include "core/document/validity.h"
#include "core/io/axes.h"
#include "core/io/encoding.h"
#include "core/io/fbx/cameras.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/fbx.h"
#include "core/io/fbx/legacy.h"
#include "core/io/fbx/moved_skin.h"
#include "core/io/fbx/read_tracks.h"
#include "core/io/fbx/user_properties.h"
#include "core/io/mesh_repair.h"
#include "core/io/names.h"
#include "core/mesh/transformed.h"

namespace sinew::fbx {
namespace {

class SceneReader {
public:
    SceneReader(const Scene& scene, Reading& reading)
        : scene_(&scene), reading_(&reading), materials_(scene, reading) {}

    Document read() {
        takes_ = readTakes(*scene_, *reading_);
        models_ = readNodes(*scene_, takes_, document_, *reading_);
        if (models_.empty())
            throw Error(Message::tr("It holds no mesh and no skeleton."));
        for (const Model& model : models_)
            nodes_[model.object] = model.node;
        for (std::size_t done = 0; const Model& model : models_) {
            reading_->progress.part(0.4, 0.7).step(done++, models_.size());
            for (const Object* geometry : model.object->sourcesOf("Geometry"))
                addGeometry(model, *geometry);
        }
        for (const Model& model : models_)
            for (const Object* group : model.object->sourcesOf("NodeAttribute", "LodGroup"))
                addLevels(model, *group);
        addClips();
        carryMovedSkins();
        document_.carried = carriedOfFile(header()["SceneInfo"]);
        warnOfDropped();
        completeNames(document_, reading_->report);
        requireValid(document_);
        turnCameras(document_, cameraAxes().conjugate());
        return std::move(document_);
    }

    const DualQuaternionShares& dualQuaternions() const { return dualQuaternions_; }

private:
    /// What the instances of one geometry share, given the same materials and geometric transform.
    struct SharedSurface {
        std::vector<const Object*> materials;
        Mat4 geometric;
        Shared<Mesh> mesh;
        std::size_t pointCount;
        std::vector<VertexIndex> points;
        std::vector<MorphChannel> channels;
    };

    const SharedSurface& surfaceOf(const Object& model, const Object& geometry) {
        std::vector<const Object*> materials = model.sourcesOf("Material");
        const Affine geometric = geometricTransform(model);
        std::vector<SharedSurface>& known = surfaces_[&geometry];
        for (const SharedSurface& each : known)
            if (each.materials == materials && each.geometric == geometric.matrix())
                return each;

        Object named = geometry;
        named.name = geometry.name.empty() ? model.name : geometry.name;
        Surface surface = readSurface(named, materials, materials_, *reading_);
        std::vector<MorphChannel> channels = readMorphs(geometry, surface, *reading_);
        surface.mesh.carried = withExtras(geometry);
        reading_->progress.poll();
        repairMesh(surface.mesh, reading_->report);
        if (!invertible(geometric))
            reading_->report.warn(
                Message::tr("The geometric transform of “%1” flattens it and was ignored.").arg(model.name));
        else if (!geometric.matrix().isIdentity(0))
            surface.mesh = transformed(std::move(surface.mesh), geometric);
        known.push_back({std::move(materials), geometric.matrix(), std::move(surface.mesh), surface.pointCount,
                         std::move(surface.points), std::move(channels)});
        return known.back();
    }

    void addGeometry(const Model& model, const Object& geometry) {
        const std::string& name = model.object->name;
        if (geometry.subclass() != "Mesh") {
            reading_->report.warn(
                Message::tr("“%1” is %2 geometry, which was dropped. Convert it to polygons before exporting.")
                    .arg(name, legible(geometry.subclass())),
                model.node);
            return;
        }
        const SharedSurface& surface = surfaceOf(*model.object, geometry);
        if (surface.mesh->parts.empty())
            return;
        const NodeId node = document_.findMesh(model.node) ? addChild(model.node, {}, NodeKind::Group) : model.node;
        NodeId anchor;
        const JointFinder findJoint = [&](const Object* bone) {
            if (const auto found = nodes_.find(bone); found != nodes_.end())
                return found->second;
            return anchor ? anchor : anchor = addChild(node, name + "_unweighted", NodeKind::Joint);
        };
        MeshInstance instance{surface.mesh,
                              readSkin(geometry, surface.points, surface.pointCount, findJoint, name, *reading_)};
        reading_->allowance.takeBytes(surface.mesh->morphTargets.size(), sizeof(MorphChannel));
        for (const MorphChannel& channel : surface.channels)
            for (std::size_t shape = 0; shape < channel.fullPercents.size(); ++shape)
                instance.morphAmounts.push_back(channel.amount(shape, channel.restPercent()));
        if (!instance.morphAmounts.empty())
            morphs_[node] = surface.channels;
        if (auto shares = dualQuaternionShares(geometry, surface.points, surface.pointCount);
            instance.skin && !shares.empty())
            dualQuaternions_[node] = std::move(shares);
        if (instance.skin && movesItself(model))
            movedSkins_.emplace_back(node, &geometry);
        document_.meshes.edit()[node] = std::move(instance);
    }

    void addLevels(const Model& model, const Object& group) {
        LevelSwitches switches{.byDistance = group.number("ThresholdsUsedAsPercentage") == 0};
        std::vector<NodeId> levels;
        for (const Object* child : model.object->sourcesOf("Model")) {
            if (const std::string name = "Thresholds|Level" + std::to_string(levels.size()); group.hasOwn(name))
                switches.thresholds.push_back(std::abs(group.number(name)) /
                                              (switches.byDistance ? lodUnitsPerMetre : 100));
            levels.push_back(nodes_.at(child));
        }
        adoptLevels(document_, levels, switches);
    }

    bool movesItself(const Model& model) const {
        const auto changes = [](const Curve& curve) { return !curve.empty() && departs(curve, curve.keys()[0].value); };
        return std::ranges::any_of(takes_, [&](const Take& take) {
            return std::ranges::any_of(Placement::names, [&](std::string_view property) {
                const VectorTrack* track = take.find(*model.object, property);
                return track != nullptr && std::ranges::any_of(*track, changes);
            });
        });
    }

    const Record& header() const { return scene_->root()["FBXHeaderExtension"]; }

    /// FBX leaves open what the node of a skin does to it, so that goes by the program that made the file.
    void carryMovedSkins() {
        if (header()["Creator"].text().starts_with("Sinew"))
            return;
        const std::string_view program = Object{&header()["SceneInfo"]}.text("Original|ApplicationName");
        for (const auto& [node, geometry] : movedSkins_) {
            reading_->progress.poll();
            if (const auto bound = meshBindWorld(*geometry); bound && (program.empty() || program.starts_with("Maya")))
                carrySkinWithItsNode(document_, node, *bound, *reading_);
            else
                reading_->report.warn(
                    Message::tr(
                        "“%1” is a skin under an animated transform. Only its joints move it, as in game engines.")
                        .arg(document_.node(node).name),
                    node);
        }
    }

    NodeId addChild(NodeId parent, std::string name, NodeKind kind) {
        reading_->allowance.takeNodes(1);
        const auto id = document_.newId<NodeId>();
        document_.nodes.edit().push_back({id, parent, std::move(name), kind});
        return id;
    }

    void addClips() {
        for (std::size_t i = 0; i < takes_.size(); ++i) {
            reading_->progress.part(0.7, 1).step(i, takes_.size());
            const Take take = std::move(takes_[i]);
            Clip clip{.id = document_.newId<ClipId>(),
                      .tracks = readTracks(take, statedRange(take, *scene_).value_or(TimeRange()), models_, morphs_,
                                           *reading_)};
            describeClip(take, *scene_, clip, reading_->report);
            document_.clips.emplace_back(std::move(clip));
        }
    }

    void warnOfDropped() const {
        const auto isLight = [](const Model& model) { return model.object->subclass() == "Light"; };
        Report& report = reading_->report;
        if (const auto lights = std::ranges::count_if(models_, isLight); lights > 0)
            report.warn(Message::tr("%1 lights were dropped; their nodes remain.").arg(lights));
        for (const Object& constraint : scene_->all("Constraint"))
            report.warn(Message::tr("The constraint “%1” was dropped. Bake it into keys before exporting.")
                            .arg(constraint.name));
        for (const Object& deformer : scene_->all("Deformer"))
            if (deformer.subclass() == "VertexCacheDeformer")
                report.warn(Message::tr("The vertex cache “%1” was dropped.").arg(deformer.name));
    }

    const Scene* scene_;
    Reading* reading_;
    MaterialReader materials_;
    Document document_;
    DualQuaternionShares dualQuaternions_;
    std::vector<Take> takes_;
    std::vector<Model> models_;
    std::map<const Object*, NodeId> nodes_;
    std::map<const Object*, std::vector<SharedSurface>> surfaces_;
    std::map<NodeId, std::vector<MorphChannel>> morphs_;
    std::vector<std::pair<NodeId, const Object*>>
        movedSkins_; ///< Those whose own nodes have keys, with their geometries.
};

} // namespace

Document readAsStated(ByteView file, Reading& reading, ImportOptions& stated, DualQuaternionShares& shares) {
    if (!textOf(file).starts_with(binaryMagic) && textOf(file).starts_with("Kaydara FBX Binary"))
        throw Error(Message::tr("It is binary FBX that was changed as if it were text. Export or copy it again."));
    Tree tree = textOf(file).starts_with(binaryMagic) ? parseBinary(file, reading) : parseText(file, reading);
    if (tree.version == 0 && !tree.root["Objects"].exists())
        throw Error(Message::tr("It is not an FBX file."));
    if (tree.version != 0 && tree.version < 6000)
        throw Error(Message::tr("It is FBX version %1, which is too old. Export it again as FBX 2011 or later.")
                        .arg(tree.version));
    if (!tree.root["Connections"].exists())
        throw Error(Message::tr("It is cut short: the list of connections is missing. Export or copy it again."));
    if (tree.version != 0 && tree.version < 7000)
        upgrade(tree.root, reading);
    const Scene scene(tree.root);
    stated = scene.space(reading.report);
    SceneReader reader(scene, reading);
    Document document = reader.read();
    shares = reader.dualQuaternions();
    return document;
}

Document read(ByteView file, Reading& reading) {
    ImportOptions stated;
    DualQuaternionShares shares;
    Document document = readAsStated(file, reading, stated, shares);
    changeSpace(document, axisChange(stated), stated.unit.value_or(1));
    requireValid(document);
    return document;
}

} // namespace sinew::fbx
