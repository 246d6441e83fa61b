#include "core/io/assimp/helper/clips.h"

#include "core/io/assimp/helper/values.h"
#include "core/io/clip_timing.h"
#include "core/math/quaternion.h"

namespace sinew::assimp {
namespace {

class ClipBuilder {
public:
    ClipBuilder(const aiAnimation& source, Reading& reading)
        : reading_(&reading),
          ticksPerSecond_(source.mTicksPerSecond > 0 ? source.mTicksPerSecond : usualTicksPerSecond) {
        clip_.name = stringOf(source.mName, reading);
    }

    void addTransforms(const aiNodeAnim& channel, const Node& node) {
        NodeTrack& track = clip_.tracks[node.id].edit();
        track.offset = vectorTrack(itemsOf(channel.mPositionKeys, channel.mNumPositionKeys), node.rest.translation);
        track.scale = vectorTrack(itemsOf(channel.mScalingKeys, channel.mNumScalingKeys), Vec3::Zero());
        QuaternionTrack turns;
        for (const aiQuatKey* key : inOrder(itemsOf(channel.mRotationKeys, channel.mNumRotationKeys), 4)) {
            const Quat local(key->mValue.w, key->mValue.x, key->mValue.y, key->mValue.z);
            if (local.coeffs().allFinite())
                turns.keys.push_back(
                    {seconds(*key), unitQuaternion((node.rest.rotation.conjugate() * local).coeffs())});
            else
                ++droppedKeys_;
        }
        if (!turns.keys.empty())
            track.turn = std::move(turns);
    }

    void addMorphs(const aiMeshMorphAnim& channel, NodeId node, std::size_t targetCount) {
        std::vector<std::vector<Key>> keys(targetCount);
        for (const aiMeshMorphKey* key : inOrder(itemsOf(channel.mKeys, channel.mNumKeys), targetCount))
            for (unsigned i = 0; i < key->mNumValuesAndWeights; ++i)
                if (key->mValues[i] < targetCount)
                    addKey(keys[key->mValues[i]], seconds(*key), key->mWeights[i]);
        clip_.tracks[node].edit().morphs = std::vector<Curve>(keys.begin(), keys.end());
    }

    void dropChannel(const aiString& target) const {
        reading_->report.warn(Message::tr("The clip “%1” animates “%2” in a way that cannot be kept; that was dropped.")
                                  .arg(clip_.name, stringOf(target, *reading_)));
    }

    Clip finish() {
        if (droppedKeys_ > 0)
            reading_->report.warn(
                Message::tr("The clip “%1” had %2 keys out of order or not finite; they were dropped.")
                    .arg(clip_.name, droppedKeys_));
        timeByKeys(clip_);
        return std::move(clip_);
    }

private:
    static constexpr double usualTicksPerSecond = 25;

    double seconds(const auto& key) const { return key.mTime / ticksPerSecond_; }

    template <class SourceKey>
    std::vector<const SourceKey*> inOrder(std::span<SourceKey> keys, std::size_t width) {
        reading_->allowance.takeKeys(keys.size() * width);
        std::vector<const SourceKey*> rising;
        for (const SourceKey& key : keys) {
            if (std::isfinite(seconds(key)) && (rising.empty() || seconds(key) > seconds(*rising.back())))
                rising.push_back(&key);
            else
                ++droppedKeys_;
        }
        return rising;
    }

    void addKey(std::vector<Key>& keys, double time, double value) {
        if (std::isfinite(value) && (keys.empty() || time > keys.back().time))
            keys.push_back({.time = time, .value = value, .interpolation = Interpolation::Linear});
        else
            ++droppedKeys_;
    }

    VectorTrack vectorTrack(std::span<aiVectorKey> source, const Vec3& rest) {
        std::array<std::vector<Key>, 3> keys;
        for (const aiVectorKey* key : inOrder(source, 3))
            for (int axis = 0; axis < 3; ++axis)
                addKey(keys[axis], seconds(*key), key->mValue[axis] - rest[axis]);
        return {Curve(std::move(keys[0])), Curve(std::move(keys[1])), Curve(std::move(keys[2]))};
    }

    Reading* reading_;
    double ticksPerSecond_;
    Clip clip_;
    std::size_t droppedKeys_ = 0;
};

} // namespace

Clip convertAnimation(const aiAnimation& source, const std::map<std::string, Node>& nodes, const Document& document,
                      Reading& reading) {
    ClipBuilder builder(source, reading);
    for (const aiNodeAnim* channel : itemsOf(source.mChannels, source.mNumChannels)) {
        if (const auto node = nodes.find(channel->mNodeName.C_Str()); node != nodes.end())
            builder.addTransforms(*channel, node->second);
        else
            builder.dropChannel(channel->mNodeName);
    }
    for (const aiMeshMorphAnim* channel : itemsOf(source.mMorphMeshChannels, source.mNumMorphMeshChannels)) {
        const auto node = nodes.find(channel->mName.C_Str());
        const MeshInstance* instance = node == nodes.end() ? nullptr : document.findMesh(node->second.id);
        if (instance && !instance->morphAmounts.empty())
            builder.addMorphs(*channel, node->second.id, instance->morphAmounts.size());
        else
            builder.dropChannel(channel->mName);
    }
    for (const aiMeshAnim* channel : itemsOf(source.mMeshChannels, source.mNumMeshChannels))
        builder.dropChannel(channel->mName);
    return builder.finish();
}

} // namespace sinew::assimp
