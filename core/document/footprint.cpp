#include "core/document/footprint.h"

#include "core/anim/channel.h"
#include "core/document/physics.h"
#include "core/document/pose_library.h"

#include <unordered_set>

namespace sinew {
namespace {

template <class Container>
std::size_t bytesOf(const Container& container) {
    return container.size() * sizeof(typename Container::value_type);
}

/// Adds up shared values, each only the first time that it is met.
class Census {
public:
    std::size_t count(const Document& document) {
        bytes_ = sizeof(Document) + bytesOf(document.clips);
        addContainer(document.nodes);
        addContainer(document.heldPose);
        if (addContainer(document.meshes))
            for (const auto& [node, instance] : *document.meshes)
                addInstance(instance);
        for (const Shared<Clip>& clip : document.clips)
            if (isNew(clip))
                addClip(*clip);
        if (isNew(document.physics))
            for (const auto& [node, ripple] : document.physics->ripples)
                addContainer(ripple.mask);
        if (isNew(document.poseLibrary))
            for (const SavedPose& pose : document.poseLibrary->poses)
                bytes_ += bytesOf(pose.nodes);
        return bytes_;
    }

private:
    template <class T>
    bool isNew(const Shared<T>& value) {
        return seen_.insert(value.get()).second;
    }

    template <class Container>
    bool addContainer(const Shared<Container>& container) {
        const bool added = isNew(container);
        bytes_ += added ? bytesOf(*container) : 0;
        return added;
    }

    void addInstance(const MeshInstance& instance) {
        if (isNew(instance.mesh))
            addMesh(*instance.mesh);
        addContainer(instance.selectedVertices);
        if (!instance.skin)
            return;
        addContainer(instance.skin->joints);
        addContainer(instance.skin->painted);
        if (isNew(instance.skin->weights))
            for (const Shared<Weights::Chunk>& chunk : instance.skin->weights->chunks())
                addContainer(chunk);
    }

    void addMesh(const Mesh& mesh) {
        bytes_ += bytesOf(mesh.positions) + bytesOf(mesh.normals) + bytesOf(mesh.triangles);
        for (const MorphTarget& target : mesh.morphTargets)
            bytes_ += bytesOf(target.positions) + bytesOf(target.normals) + bytesOf(target.tangents);
        for (const MeshPart& part : mesh.parts) {
            for (const Attribute& attribute : part.attributes)
                bytes_ += bytesOf(attribute.values);
            const Shared<Material> material = part.material.value_or(Shared<Material>());
            for (const Texture& texture : material->textures)
                bytes_ += isNew(texture.image) ? bytesOf(texture.image->bytes) : 0;
        }
    }

    void addClip(const Clip& clip) {
        bytes_ += bytesOf(clip.tracks);
        for (const ClipLayer& layer : clip.layers)
            if (isNew(layer.keys))
                addClip(*layer.keys);
        for (const auto& [node, track] : clip.tracks) {
            if (!isNew(track))
                continue;
            bytes_ += sizeof(NodeTrack);
            for (const TrackChannel channel : keyedChannels(*track))
                bytes_ += bytesOf(curveOf(*track, channel)->keys());
            if (const auto* quaternions = std::get_if<QuaternionTrack>(&track->turn))
                bytes_ += bytesOf(quaternions->keys);
        }
    }

    std::unordered_set<const void*> seen_;
    std::size_t bytes_ = 0;
};

} // namespace

std::size_t bytesOnlyIn(const Document& document, const Document& other) {
    Census census;
    census.count(other);
    return census.count(document);
}

} // namespace sinew
