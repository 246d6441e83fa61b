#include "core/io/assimp/helper/scene.h"

#include "core/io/assimp/helper/clips.h"
#include "core/io/assimp/helper/meshes.h"
#include "core/io/assimp/helper/values.h"
#include "core/io/encoding.h"
#include "core/io/names.h"
#include "core/io/text.h"

#include <set>

namespace sinew::assimp {
namespace {

/// `axes` takes the file's axes to Sinew's. Returns false unless it only swaps and negates them.
bool stateAxes(const Mat3& axes, ImportOptions& stated) {
    const Mat3 whole = axes.array().round();
    if (!axes.isApprox(whole, 1e-5) || !whole.isUnitary())
        return false;
    const auto directionOf = [&](int row) {
        int axis = 0;
        whole.row(row).cwiseAbs().maxCoeff(&axis);
        return static_cast<Direction>(2 * axis + (whole(row, axis) < 0 ? 1 : 0));
    };
    stated.up = directionOf(1);
    stated.facing = directionOf(2);
    stated.handedness = whole.determinant() < 0 ? Handedness::Left : Handedness::Right;
    return true;
}

class SceneConverter {
public:
    SceneConverter(const aiScene& scene, ObjFaces& faces, Reading& reading)
        : scene_(&scene), faces_(&faces), reading_(&reading), materials_(scene, reading) {
        for (const aiMesh* mesh : itemsOf(scene.mMeshes, scene.mNumMeshes)) {
            for (const aiBone* bone : itemsOf(mesh->mBones, mesh->mNumBones))
                bones_.insert(bone->mName.C_Str());
            for (const aiVector3D& vertex : itemsOf(mesh->mVertices, faces.empty() ? 0 : mesh->mNumVertices))
                faces.markUsed(faces.pointOf(vectorOf(vertex)));
        }
    }

    Document convert(const std::filesystem::path& path, ImportOptions& stated) {
        const aiNode& root = *scene_->mRootNode;
        if (absorbRoot(root, path, stated)) {
            addChildren(root, {}, 1);
            if (root.mNumMeshes > 0)
                owners_.emplace_back(&root, addNode(legible(path.stem().string()), {}));
        } else {
            addTree(root, {}, 1);
        }
        for (const auto& [source, node] : owners_)
            addMeshes(*source, node);
        for (const aiAnimation* animation : itemsOf(scene_->mAnimations, scene_->mNumAnimations)) {
            Clip clip = convertAnimation(*animation, named_, document_, *reading_);
            clip.id = document_.newId<ClipId>();
            document_.clips.emplace_back(std::move(clip));
        }
        if (document_.nodes->empty())
            throw Error(Message::tr("It holds no mesh and no skeleton."));
        if (scene_->HasCameras() || scene_->HasLights())
            reading_->report.warn(Message::tr("%1 cameras and %2 lights were dropped; their nodes remain.")
                                      .arg(scene_->mNumCameras, scene_->mNumLights));
        markJoints();
        nameUnnamedObjects(path);
        if (lowerCase(path.extension().string()) == ".dae")
            trimClipNames();
        completeNames(document_, reading_->report);
        return std::move(document_);
    }

private:
    /// Assimp adds a root whose matrix converts the file's unit and axes. Returns whether the root is no more than
    /// that.
    bool absorbRoot(const aiNode& root, const std::filesystem::path& path, ImportOptions& stated) const {
        const Affine matrix = matrixOf(root.mTransformation);
        const double scale = matrix.linear().col(0).norm();

        const bool absorbed = !bones_.contains(root.mName.C_Str()) && !isAnimated(root) &&
                              matrix.translation().isZero() && (!statesNoUnit(path) || std::abs(scale - 1) < 1e-6) &&
                              stateAxes(matrix.linear() / scale, stated);
        if (!statesNoUnit(path))
            stated.unit = absorbed ? scale : 1;

        return absorbed;
    }

    bool isAnimated(const aiNode& node) const {
        for (const aiAnimation* animation : itemsOf(scene_->mAnimations, scene_->mNumAnimations))
            for (const aiNodeAnim* channel : itemsOf(animation->mChannels, animation->mNumChannels))
                if (channel->mNodeName == node.mName)
                    return true;
        return false;
    }

    NodeId addNode(std::string name, NodeId parent, NodeKind kind = NodeKind::Group) {
        reading_->allowance.takeNodes(1);
        const auto id = document_.newId<NodeId>();
        document_.nodes.edit().push_back({id, parent, std::move(name), kind});
        return id;
    }

    void addTree(const aiNode& source, NodeId parent, std::size_t depth) {
        reading_->allowance.requireDepth(depth);
        const NodeId id = addNode(stringOf(source.mName, *reading_), parent);
        Node& node = document_.nodes.edit().back();
        if (!matrixOf(source.mTransformation).matrix().allFinite())
            throw Error(Message::tr("The node “%1” has a damaged transform.").arg(node.name));
        const Decomposition parts = decompose(matrixOf(source.mTransformation));
        if (parts.sheared)
            reading_->report.warn(Message::tr("The node “%1” is sheared; the shear was dropped.").arg(node.name), id);
        node.rest = parts.transform;
        // Where a bone and a mesh share a name, the bone is what weights and channels mean.
        if (const auto [entry, isNew] = named_.try_emplace(source.mName.C_Str(), node);
            !isNew && source.mNumMeshes == 0 && showsMesh_.contains(entry->second.id))
            entry->second = node;
        if (source.mNumMeshes > 0) {
            owners_.emplace_back(&source, id);
            showsMesh_.insert(id);
        }
        addChildren(source, id, depth + 1);
    }

    void addChildren(const aiNode& source, NodeId parent, std::size_t depth) {
        for (const aiNode* child : itemsOf(source.mChildren, source.mNumChildren))
            if (child)
                addTree(*child, parent, depth);
    }

    std::vector<std::vector<const aiMesh*>> groupsOf(const aiNode& source) const {
        std::vector<std::vector<const aiMesh*>> groups;
        for (const unsigned index : itemsOf(source.mMeshes, source.mNumMeshes)) {
            if (index >= scene_->mNumMeshes || !scene_->mMeshes[index]->HasPositions())
                continue;
            const aiMesh* mesh = scene_->mMeshes[index];
            const auto home = std::ranges::find_if(groups, [&](const auto& group) {
                return std::ranges::all_of(group, [&](const aiMesh* other) { return fitTogether(*mesh, *other); });
            });
            (home == groups.end() ? groups.emplace_back() : *home).push_back(mesh);
        }
        return groups;
    }

    /// It goes where it leaves its vertices as they were modelled.
    NodeId addMissingBone(const aiBone& bone, NodeId mesh) {
        const NodeId id = addNode(stringOf(bone.mName, *reading_), mesh, NodeKind::Joint);
        Node& node = document_.nodes.edit().back();
        if (const Affine inverseBind = matrixOf(bone.mOffsetMatrix); invertible(inverseBind))
            node.rest = decompose(inverseBind.inverse()).transform;
        named_.emplace(bone.mName.C_Str(), node);
        reading_->report.warn(
            Message::tr("The file has weights for a bone “%1” that it lacks; one was added.").arg(node.name), id);
        return id;
    }

    void addMeshes(const aiNode& source, NodeId node) {
        NodeId anchor;
        const JointFinder findJoint = [&](const aiBone* bone) {
            if (!bone)
                return anchor
                           ? anchor
                           : anchor = addNode(stringOf(source.mName, *reading_) + "_unweighted", node, NodeKind::Joint);
            const auto found = named_.find(bone->mName.C_Str());
            return found == named_.end() ? addMissingBone(*bone, node) : found->second.id;
        };
        for (const std::vector<const aiMesh*>& group : groupsOf(source)) {
            if (!instances_.contains(group))
                instances_[group] = convertMeshes(group, *faces_, findJoint, materials_, *reading_);
            const NodeId owner = document_.findMesh(node) ? addNode({}, node) : node;
            document_.meshes.edit()[owner] = instances_[group];
        }
    }

    /// Assimp makes up a name for the faces of an OBJ that are in no object or group.
    void nameUnnamedObjects(const std::filesystem::path& path) {
        constexpr std::string_view madeUp = "defaultobject";
        for (Node& node : document_.nodes.edit())
            if (node.name == madeUp)
                node.name = legible(path.stem().string());
        for (auto& [node, instance] : document_.meshes.edit())
            if (instance.mesh->name == madeUp)
                instance.mesh.edit().name = document_.node(node).name;
    }

    /// Assimp puts the name of a Collada file's first clip before each one's own: "walk_walk", "walk_run".
    void trimClipNames() {
        const std::string first = document_.clips.empty() ? "" : document_.clips.front()->name;
        const std::string name = first.substr(0, first.size() / 2);
        if (first != name + "_" + name)
            return;
        for (Shared<Clip>& clip : document_.clips)
            if (clip->name.starts_with(name + "_"))
                clip.edit().name.erase(0, name.size() + 1);
    }

    /// Assimp knows a bone only by its weights. Bare nodes below a bone are its ends, and in a file of motion alone
    /// the skeleton is whatever moves.
    void markJoints() {
        std::set<NodeId> joints;
        for (const std::string& bone : bones_)
            if (const auto found = named_.find(bone); found != named_.end())
                joints.insert(found->second.id);
        if (document_.meshes->empty())
            for (const Shared<Clip>& clip : document_.clips)
                for (const auto& [node, track] : clip->tracks)
                    joints.insert(node);
        for (Node& node : document_.nodes.edit()) {
            if (joints.contains(node.id) || (joints.contains(node.parent) && !document_.findMesh(node.id))) {
                node.kind = NodeKind::Joint;
                joints.insert(node.id);
            }
        }
    }

    const aiScene* scene_;
    ObjFaces* faces_;
    Reading* reading_;
    Materials materials_;
    Document document_;
    std::set<std::string> bones_;
    std::map<std::string, Node> named_;
    std::vector<std::pair<const aiNode*, NodeId>> owners_; ///< Of meshes.
    std::set<NodeId> showsMesh_;
    std::map<std::vector<const aiMesh*>, MeshInstance> instances_;
};

} // namespace

Document convertScene(const aiScene& scene, ObjFaces& faces, const std::filesystem::path& path, ImportOptions& stated,
                      Reading& reading) {
    return SceneConverter(scene, faces, reading).convert(path, stated);
}

} // namespace sinew::assimp
