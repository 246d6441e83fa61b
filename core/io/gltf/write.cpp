#include "core/io/authorship.h"
#include "core/io/gltf/container.h"
#include "core/io/gltf/write_clip.h"
#include "core/io/gltf/write_mesh.h"

#include "core/anim/visibility.h"
#include "core/io/common_root.h"
#include "core/io/gltf/cameras.h"
#include "core/io/gltf/extras.h"
#include "core/io/gltf/levels.h"
#include "core/io/gltf/pointers.h"
#include <charconv>
#include <set>

namespace sinew::gltf {
namespace {

/// The double that prints as the float does, in half the digits.
double withFloatDigits(double number) {
    std::array<char, 32> text{};
    std::from_chars(text.data(), std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(number)).ptr,
                    number);
    return number;
}

/// What no clip moves from its rest needs no channel. A clip keeps one, for its length.
void dropIdleChannels(std::span<std::vector<PackedChannel>> clips) {
    std::set<std::pair<NodeId, Property>> moved;
    for (const PackedChannel& channel : clips | std::views::join)
        if (!channel.isAtRest)
            moved.emplace(channel.node, channel.property);
    const auto isIdle = [&](const PackedChannel& channel) { return !moved.contains({channel.node, channel.property}); };
    for (std::vector<PackedChannel>& channels : clips) {
        if (std::ranges::all_of(channels, isIdle))
            channels.resize(1);
        else
            std::erase_if(channels, isIdle);
    }
}

void collectExtensions(const Json& value, std::set<std::string>& names) {
    for (auto member = value.begin(); value.is_structured() && member != value.end(); ++member) {
        if (value.is_object() && member.key() == "extras")
            continue;
        if (value.is_object() && member.key() == "extensions")
            for (const auto& extension : member->items())
                names.insert(extension.key());
        collectExtensions(*member, names);
    }
}

/// Of the tolerance, in a file that is compressed: what turning curves into keys may use. The rest goes to packing
/// them.
constexpr double packedFittingShare = 0.25;

bool needsFitting(const Clip& clip) {
    return std::ranges::any_of(clip.tracks, [](const auto& entry) {
        const auto* turns = std::get_if<QuaternionTrack>(&entry.second->turn);
        return turns ? turns->interpolation == Interpolation::Cubic : hasKeys(entry.second->turn);
    });
}

/// Nodes keep the indices that they have in the hierarchy.
class DocumentWriter {
public:
    DocumentWriter(const Document& document, const ExportOptions& options, const Dialect& dialect, Report& report,
                   const Progress& progress)
        : document_(&document), options_(&options), dialect_(&dialect), report_(&report), hierarchy_(*document.nodes),
          output_(progress, dialect.packing), meshes_(output_, report, dialect.hasFineNormals ? 12 : 8),
          switching_(keyedVisibility(document.clips)), skinned_(hierarchy_.size()) {
        for (int index = 0; index < hierarchy_.size(); ++index) {
            const int parent = hierarchy_.parent(index);
            roots_.push_back(parent == Hierarchy::noParent ? index : roots_[parent]);
        }
    }

    Bytes write(Form form, const Progress& progress, ByteShares& shares) {
        for (int index = 0; index < hierarchy_.size(); ++index) {
            progress.part(0, 0.4).step(index, hierarchy_.size());
            output_.add("nodes", node(index));
        }
        markLooseJoints();
        writeScene();
        for (const auto& [group, switches] : document_->detailLevels->groups)
            if (dialect_->hasAlternativeLevels && hierarchy_.children(hierarchy_.indexOf(group)).size() > 1)
                scatterLevels(output_.json["nodes"], hierarchy_.indexOf(group), switches);
        const TagPlaces tags = takeTags(output_.json);
        writeClips(tags, progress.part(0.4, 0.9));
        progress.reach(0.9);
        if (dialect_->extend)
            dialect_->extend(output_, tags);
        unfoldMetadata(output_.json);
        Bytes binary = output_.finish();
        const std::size_t binarySize = binary.size();
        listExtensions();
        Bytes file = pack(std::move(output_.json), std::move(binary), form);
        shares = output_.shares();
        shares.description = file.size() - binarySize;
        return file;
    }

private:
    void listExtensions() {
        std::set<std::string> extensions;
        collectExtensions(output_.json, extensions);
        for (const Json& required : memberOf(output_.json, "extensionsRequired"))
            extensions.insert(required.get<std::string>());
        if (!extensions.empty())
            output_.json["extensionsUsed"] = extensions;
    }

    Json numbers(const auto& vector) const {
        std::vector<double> list(vector.begin(), vector.end());
        if (dialect_->packing != Packing::Plain)
            std::ranges::transform(list, list.begin(), withFloatDigits);
        return list;
    }

    Json node(int index) {
        const Node& source = hierarchy_.node(index);
        const Json kept = carriedMembers(source.carried);
        Json entry = membersOf(kept, {"extras"});
        setName(entry, source.name);
        if (source.rest.translation != Vec3::Zero())
            entry["translation"] = numbers(source.rest.translation);
        if (source.rest.rotation != Quat::Identity())
            entry["rotation"] = numbers(source.rest.rotation.normalized().coeffs().cwiseMin(1).cwiseMax(-1).eval());
        if (source.rest.scale != Vec3::Ones())
            entry["scale"] = numbers(source.rest.scale);
        if (const std::vector<int> children = hierarchy_.children(index); !children.empty())
            entry["children"] = children;
        if (source.camera)
            entry["camera"] = output_.addOnce("cameras", cameraOf(*source.camera));
        if (!source.visible || std::ranges::binary_search(switching_, source.id))
            entry["extensions"][visibilityExtension]["visible"] = source.visible;
        if (kept.contains("light")) {
            Json& lights = output_.json["extensions"]["KHR_lights_punctual"]["lights"];
            entry["extensions"]["KHR_lights_punctual"]["light"] = lights.size();
            lights.push_back(kept["light"]);
        }
        if (const MeshInstance* instance = document_->findMesh(source.id))
            addMesh(*instance, source.id, entry);
        return entry;
    }

    void addMesh(const MeshInstance& instance, NodeId id, Json& entry) {
        const auto mesh = meshes_.mesh(instance, id);
        if (!mesh)
            return;
        entry["mesh"] = *mesh;
        if (instance.skin)
            entry["skin"] = skin(*instance.skin);
        // Some engines read only the mesh's amounts, so its first instance sets those.
        if (Json& meshEntry = output_.json["meshes"][*mesh]; !instance.morphAmounts.empty()) {
            if (!meshEntry.contains("weights"))
                meshEntry["weights"] = instance.morphAmounts;
            if (meshEntry["weights"] != Json(instance.morphAmounts))
                entry["weights"] = instance.morphAmounts;
        }
    }

    std::size_t skin(const Skin& source) {
        const Json kept = carriedMembers(source.carried);
        Json entry = membersOf(kept, {"extras"});
        setName(entry, source.name);
        if (const auto skeleton = skeletonOf(source, memberOf(kept, "skeletonLevel")))
            entry["skeleton"] = *skeleton;
        std::vector<float> matrices;
        std::set<int> roots;
        for (const SkinJoint& joint : *source.joints) {
            const int index = hierarchy_.indexOf(joint.node);
            entry["joints"].push_back(index);
            skinned_[index] = true;
            roots.insert(roots_[index]);
            Eigen::Matrix4f matrix = joint.inverseBind.cast<float>();
            matrix.row(3) << 0, 0, 0, 1;
            matrices.insert(matrices.end(), matrix.data(), matrix.data() + matrix.size());
        }
        if (roots.size() > 1)
            gathered_.merge(roots);
        entry["inverseBindMatrices"] = output_.floats(matrices, 16, Use::Matrices);
        return output_.addOnce("skins", std::move(entry));
    }

    /// It is carried as a number of levels above the joints' common root, which stays valid through any edit.
    std::optional<int> skeletonOf(const Skin& skin, const Json& level) const {
        int node = level.is_number_unsigned() ? commonRoot(*skin.joints, hierarchy_) : Hierarchy::noParent;
        if (node == Hierarchy::noParent)
            return std::nullopt;
        for (auto left = level.get<std::size_t>(); left > 0 && hierarchy_.parent(node) != Hierarchy::noParent; --left)
            node = hierarchy_.parent(node);
        return node;
    }

    /// In glTF a joint is a node that a skin lists, so the other joints get skins that no mesh uses.
    void markLooseJoints() {
        std::map<int, std::vector<int>> byRoot;
        for (int index = 0; index < hierarchy_.size(); ++index)
            if (hierarchy_.node(index).kind == NodeKind::Joint && !skinned_[index])
                byRoot[roots_[index]].push_back(index);
        for (const auto& [root, joints] : byRoot)
            output_.add("skins", {{"joints", joints}});
    }

    void writeScene() {
        const Json kept = carriedMembers(document_->carried);
        output_.json.update(membersOf(kept, {"extras"}));
        output_.json["asset"] = membersOf(memberOf(kept, "asset"), {"copyright", "extras"});
        output_.json["asset"].update({{"version", "2.0"}, {"generator", writerName}});
        Json scene = membersOf(memberOf(kept, "scene"), {"name", "extras"});
        for (int root = 0; root < hierarchy_.size(); root = hierarchy_.subtreeEnd(root))
            if (!gathered_.contains(root))
                scene["nodes"].push_back(root);
        if (!gathered_.empty())
            scene["nodes"].push_back(output_.add("nodes", {{"name", "skeleton_root"}, {"children", gathered_}}));
        output_.json["scene"] = output_.add("scenes", std::move(scene));
    }

    void writeClips(const TagPlaces& tags, const Progress& progress) {
        const std::vector<const Clip*> clips = chosenClips(*document_, *options_);
        ExportOptions fitting = *options_;
        const double packing =
            dialect_->packing == Packing::Plain ? 0 : (1 - packedFittingShare) * options_->tolerance.value_or(0);
        if (fitting.tolerance)
            *fitting.tolerance -= packing;
        MotionExport motion(*document_, fitting, dialect_->keyForm);
        const KeyPacker packer(*document_, dialect_->packing);
        const AnimationContext context{&hierarchy_, switching_, &tags};
        if (hierarchy_.size() == 0) {
            for (const Clip* clip : clips)
                report_->warn(
                    Message::tr("The clip “%1” was left out, since there is nothing for it to move.").arg(clip->name));
            return;
        }
        // Clips in other files may move what these do not.
        const bool dropsIdle = dialect_->packing == Packing::Meshopt && !options_->filePerClip;
        std::vector<std::vector<PackedChannel>> waiting;
        for (std::size_t i = 0; i < clips.size(); ++i) {
            const Progress ofClip = progress.step(i, clips.size());

            std::vector<NodeChannel> channels = motion.channels(*clips[i], ofClip.part(0, 0.5));
            std::erase_if(channels, [&](const NodeChannel& channel) {
                return channel.property == Property::Morphs &&
                       !output_.json["nodes"][hierarchy_.indexOf(channel.node)].contains("mesh");
            });
            if (channels.empty())
                channels.push_back(standingStill(*clips[i]));
            // Where no curve has to be fitted, that share is spare.
            const double spare =
                dialect_->keyForm == KeyForm::Linear || needsFitting(*clips[i]) ? 0 : fitting.tolerance.value_or(0);
            std::vector<PackedChannel> packed = packer.pack(*clips[i], channels, packing + spare, ofClip.part(0.5, 1));
            if (dropsIdle)
                waiting.push_back(std::move(packed));
            else
                writeClip(*clips[i], packed, context, output_);
        }
        dropIdleChannels(waiting);
        for (std::size_t i = 0; i < waiting.size(); ++i)
            writeClip(*clips[i], waiting[i], context, output_);
    }

    /// An animation needs a channel, and takes its length from it.
    NodeChannel standingStill(const Clip& clip) const {
        const auto joint = std::ranges::find(hierarchy_.nodes(), NodeKind::Joint, &Node::kind);
        const Node& node = joint == hierarchy_.nodes().end() ? hierarchy_.node(0) : *joint;
        return {node.id, Property::Translation,
                mergeCurves(VectorTrack(), std::span(node.rest.translation.data(), 3), {clip.start, clip.end})};
    }

    const Document* document_;
    const ExportOptions* options_;
    const Dialect* dialect_;
    Report* report_;
    Hierarchy hierarchy_;
    Output output_;
    MeshWriter meshes_;
    std::vector<NodeId> switching_; ///< Those whose visibility has keys.
    std::vector<bool> skinned_;     ///< Whether a skin lists the node.
    std::vector<int> roots_;        ///< For each node, the top of its tree.
    std::set<int> gathered_;        ///< Roots that go under one new node, since a skin's joints must share a root.
};

} // namespace

Bytes write(const Document& document, Form form, const ExportOptions& options, Report& report, const Progress& progress,
            const Dialect& dialect, ByteShares* shares) {
    ByteShares unheard;
    return DocumentWriter(document, options, dialect, report, progress)
        .write(form, progress, shares ? *shares : unheard);
}

} // namespace sinew::gltf
