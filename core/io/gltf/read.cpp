#include "core/document/export_settings.h"
#include "core/document/validity.h"
#include "core/io/axes.h"
#include "core/io/common_root.h"
#include "core/io/gltf/accessors.h"
#include "core/io/gltf/read_clip.h"
#include "core/io/gltf/read_mesh.h"
#include "core/io/gltf/read_nodes.h"
#include "core/io/names.h"
#include "core/io/vrm/vrm.h"
#include <tbb/parallel_for.h>

namespace sinew::gltf {
namespace {

class DocumentReader {
public:
    explicit DocumentReader(const Source& source) : source_(&source), materials_(source) {}

    enum class Clips { Now, Later };

    Document read(Clips clips) {
        const Progress& progress = source_->reading.progress;
        file_ = readNodes(*source_, document_);
        for (std::size_t done = 0; const int index : file_.order) {
            progress.part(0.3, 0.6).step(done++, file_.order.size());
            document_.nodes.edit().push_back(file_.nodes[index]);
            if (file_.shown[index] && source_->model.nodes[index].mesh >= 0)
                addInstances(index);
        }
        warnOfUnused();
        meshes_.clear();

        if (clips == Clips::Now)
            readClips(progress.part(0.6, 1));
        readCarried();
        completeNames(document_, report());
        for (const auto& [indices, switches] : source_->levels) {
            std::vector<NodeId> nodes(indices.size());
            std::ranges::transform(indices, nodes.begin(), [&](std::size_t index) { return file_.nodes[index].id; });
            if (std::ranges::count(nodes, NodeId()) == 0)
                adoptLevels(document_, nodes, switches);
        }
        requireValid(document_);
        if (source_->facesBackwards)
            changeSpace(document_, Vec3(-1, 1, -1).asDiagonal(), 1);
        vrm::read({source_, file_.nodes, &materials_}, document_);
        return std::move(document_);
    }

    /// By their place in the file.
    const std::vector<Node>& nodes() const { return file_.nodes; }

private:
    Report& report() const { return source_->reading.report; }

    void readClips(const Progress& progress) {
        std::vector<std::pair<Clip, Report>> clips(source_->lists.animations.size());
        std::atomic<std::size_t> done = 0;
        tbb::parallel_for(0, static_cast<int>(clips.size()), [&](int index) {
            progress.step(done++, clips.size());
            clips[index].first = readClip(*source_, index, file_.nodes, document_, clips[index].second);
        });
        for (auto& [clip, own] : clips) {
            clip.id = document_.newId<ClipId>();
            document_.clips.emplace_back(std::move(clip));
            std::ranges::move(own.warnings, std::back_inserter(report().warnings));
        }
    }

    void addInstances(int index) {
        const tinygltf::Node& spec = source_->model.nodes[index];
        if (!meshes_.contains(spec.mesh))
            meshes_[spec.mesh] = readMesh(*source_, spec.mesh, materials_);
        const ReadMesh& mesh = meshes_[spec.mesh];
        const NodeId node = file_.nodes[index].id;

        MeshInstance instance{.mesh = mesh.mesh};
        instance.morphAmounts = spec.weights.empty() ? source_->model.meshes[spec.mesh].weights : spec.weights;
        instance.morphAmounts.resize(mesh.mesh->morphTargets.size());
        if (spec.skin >= 0 && mesh.influenceWidth > 0)
            instance.skin = skin(spec.skin, spec.mesh, node);
        else if (mesh.influenceWidth > 0)
            report().warn(
                Message::tr("The mesh “%1” has weights but no skin; the weights were dropped.").arg(mesh.mesh->name),
                node);

        const std::vector<Transform> copies = instancesOf(*source_, index);
        source_->reading.allowance.takeBytes(copies.size() + 1, instance.morphAmounts.size() * sizeof(double));
        for (const Transform& place : copies) {
            const auto id = document_.newId<NodeId>();
            document_.nodes.edit().push_back({.id = id, .parent = node, .rest = place});
            document_.meshes.edit()[id] = instance;
        }
        if (copies.empty())
            document_.meshes.edit()[node] = std::move(instance);
    }

    Skin skin(int index, int mesh, NodeId node) {
        if (!joints_.contains(index))
            joints_[index] = jointsOf(source_->model.skins[index]);
        if (!weights_.contains(mesh))
            weights_[mesh] = weightsOf(meshes_[mesh], node);
        Json kept = membersOf(source_->json["skins"][index], {"extras"});
        if (const int skeleton = source_->model.skins[index].skeleton; skeleton >= 0)
            kept["skeletonLevel"] = levelOfSkeleton(skeleton, *joints_[index]);
        return {source_->model.skins[index].name, joints_[index], weights_[mesh], carry(kept)};
    }

    /// How far the skin's `skeleton` is above the closest common root of its joints; 0 where it is not.
    std::size_t levelOfSkeleton(int skeleton, std::span<const SkinJoint> joints) {
        if (skeleton >= std::ssize(file_.nodes))
            return 0;
        if (!tree_) {
            std::vector<Node> nodes;
            nodes.reserve(file_.order.size());
            for (const int index : file_.order)
                nodes.push_back({file_.nodes[index].id, file_.nodes[index].parent});
            tree_.emplace(nodes);
        }
        std::size_t level = 0;
        for (int index = commonRoot(joints, *tree_); index != Hierarchy::noParent;
             index = tree_->parent(index), ++level)
            if (tree_->node(index).id == file_.nodes[skeleton].id)
                return level;
        return 0;
    }
    std::vector<SkinJoint> jointsOf(const tinygltf::Skin& spec) const {
        if (spec.joints.size() > maxJointsInSkin)
            throw Error(Message::tr("A skin has more than the limit of %1 joints.").arg(maxJointsInSkin));
        std::vector<SkinJoint> joints;
        joints.reserve(spec.joints.size());
        for (const int joint : spec.joints)
            joints.push_back({file_.nodes[joint].id});
        if (spec.inverseBindMatrices < 0)
            return joints;
        const std::vector<float> matrices = Accessor(*source_, spec.inverseBindMatrices, 16).floats();
        if (matrices.size() < 16 * joints.size())
            throw Error(Message::tr("The skin “%1” has fewer inverse bind matrices than joints.").arg(spec.name));
        for (std::size_t slot = 0; slot < joints.size(); ++slot)
            joints[slot].inverseBind.topRows<3>() = Eigen::Matrix4f(&matrices[16 * slot]).topRows<3>().cast<double>();
        return joints;
    }

    Weights weightsOf(const ReadMesh& mesh, NodeId node) const {
        Weights weights(mesh.mesh->positions.size(), mesh.influenceWidth);
        source_->reading.progress.poll();
        std::size_t unweighted = 0;
        std::vector<Influence> row;
        for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex) {
            const auto given = std::span(mesh.influences).subspan(vertex * weights.width(), weights.width());
            row.assign(given.begin(), given.end());
            normalise(row, weights.width());
            if (row.empty())
                ++unweighted;
            else
                weights.setRow(vertex, row);
        }
        if (unweighted > 0)
            report().warn(Message::tr("%1 vertices of “%2” had no weights; they now follow the skin's first joint.")
                              .arg(unweighted, mesh.mesh->name),
                          node);
        return weights;
    }

    void warnOfUnused() const {
        for (int index = 0; index < std::ssize(source_->model.meshes); ++index)
            if (!meshes_.contains(index))
                report().warn(Message::tr("The mesh “%1” was dropped, since nothing shows it.")
                                  .arg(source_->model.meshes[index].name));
        materials_.warnOfUnused();
    }

    void readCarried() {
        Json kept = membersOf(source_->json, {"extras"});
        if (const Json asset = membersOf(source_->json["asset"], {"copyright", "extras"}); !asset.empty())
            kept["asset"] = asset;
        if (const Json scene = file_.scene ? membersOf(*file_.scene, {"name", "extras"}) : Json(); !scene.empty())
            kept["scene"] = scene;
        document_.carried = carry(kept);
    }

    const Source* source_;
    MaterialReader materials_;
    Document document_;
    ReadNodes file_;
    std::optional<Hierarchy> tree_; ///< Of `file_`, made on first use.
    std::map<int, ReadMesh> meshes_;
    std::map<int, Shared<Weights>> weights_;               ///< By mesh.
    std::map<int, Shared<std::vector<SkinJoint>>> joints_; ///< By skin.
};

std::size_t keysIn(const LongLists& lists) {
    std::size_t keys = 0;
    for (const AnimationEntry& animation : lists.animations)
        for (const AnimationEntry::Channel& channel : animation.channels)
            if (channel.node >= 0 && channel.path != "visible")
                keys += lists.accessors.at(animation.samplers.at(channel.sampler).input).count;
    return keys;
}

} // namespace

Document read(ByteView file, Reading& reading) {
    const Source source(file, reading);
    Document document = DocumentReader(source).read(DocumentReader::Clips::Now);
    if (source.isCompressed)
        document.exportSettings.edit().compressedSourceBytes = file.size();
    return document;
}

ClipByClip readBack(ByteView file, const Progress& progress) {
    struct OpenFile {
        OpenFile(ByteView bytes, const Progress& progress)
            : reading{unheard, progress, {}, Limits{.keys = SIZE_MAX, .bytes = SIZE_MAX}}, source(bytes, reading) {}
        Report unheard;
        Reading reading;
        Source source;
    };
    const auto open = std::make_shared<OpenFile>(file, progress);
    DocumentReader reader(open->source);
    Document document = reader.read(DocumentReader::Clips::Later);
    open->source.keepOnlyClips();
    std::vector<ClipId> ids(open->source.lists.animations.size());
    std::ranges::generate(ids, [&] { return document.newId<ClipId>(); });
    return {document, ids.size(), keysIn(open->source.lists),
            [open, nodes = reader.nodes(), document, ids](std::size_t place) {
                Report unheard;
                Clip clip = readClip(open->source, static_cast<int>(place), nodes, document, unheard);
                clip.id = ids[place];
                return Shared<Clip>(std::move(clip));
            }};
}

} // namespace sinew::gltf
