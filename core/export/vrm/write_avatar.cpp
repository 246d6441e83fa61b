#include "core/document/parts.h"
#include "core/edit/characters.h"
#include "core/evaluate/trial_poses.h"
#include "core/export/clip_files.h"
#include "core/export/posed_points.h"
#include "core/export/preparation.h"
#include "core/export/vrm/face.h"
#include "core/export/vrm/live_constraints.h"
#include "core/export/vrm/live_springs.h"
#include "core/export/vrm/vrm_files.h"
#include "core/io/gltf/output.h"
#include "core/io/image_types.h"
#include "core/io/motion_export.h"
#include "core/io/vrm/conventions.h"

namespace sinew::vrm {
namespace {

Json metaFor(const Document& avatar, gltf::Output& output, Report& report) {
    AvatarTerms terms = termsOf(avatar, avatar.characters.front().id);
    if (terms.authors.empty()) {
        terms.authors = {"Unknown"};
        report.warn(
            Message::tr("The avatar names no author. Give one with Avatar Terms (the operation “set-avatar”)."));
    }
    if (const auto allowed = receivedPermissions(avatar, avatar.characters.front().id);
        allowed && allowed->modification == Modification::Prohibited)
        report.warn(Message::tr("The avatar's terms let only its authors modify it."));
    Json meta = metaOf(terms);
    for (const auto& [node, received] : avatar.avatars->received) {
        const Shared<Image> image = received.thumbnail.value_or(Shared<Image>());
        if (const auto type = imageTypeOf(image->bytes); type && !meta.contains("thumbnailImage"))
            meta["thumbnailImage"] = output.add(
                "images", {{"mimeType", type->mimeType}, {"bufferView", output.view(image->bytes, gltf::Use::Image)}});
    }
    return meta;
}

Json firstPersonOf(const Document& avatar, const Hierarchy& tree) {
    Json firstPerson;
    for (const auto& [node, received] : avatar.avatars->received)
        if (const Json type = memberOf(carriedMembers(received.carried), "firstPerson"); type.is_string())
            firstPerson["meshAnnotations"].push_back({{"node", tree.indexOf(node)}, {"type", type}});
    return firstPerson;
}

/// Plays the file's skin beside the project's.
class SkinComparison {
public:
    SkinComparison(const Request& request, const Document& written, Document read, const Progress& progress)
        : person_(request.person), read_(std::move(read)), pairs_(pairPoints(written, read_, progress)),
          ours_(*request.project, pairs_.written), theirs_(read_, pairs_.read) {
        const Hierarchy ourTree(*written.nodes);
        const Hierarchy theirTree(*read_.nodes);
        // Names may repeat, but the joints keep their order.
        const auto isJoint = [](const Node& node) { return node.kind == NodeKind::Joint; };
        for (const auto& [name, bone] : person_->bones()) {
            const Node& own = written.node(bone);
            const auto namesakes = [&](const Hierarchy& tree) {
                return tree.nodes() |
                       std::views::filter([&](const Node& node) { return isJoint(node) && node.name == own.name; });
            };
            auto before = namesakes(ourTree);
            auto after = namesakes(theirTree);
            const auto place = std::ranges::distance(before.begin(), std::ranges::find(before, bone, &Node::id));
            if (const auto same = std::ranges::next(after.begin(), place, after.end()); same != after.end())
                bones_[bone] = same->id;
        }
    }

    /// With the file's bones turned as a humanoid animation would.
    Deviation at(const Frame& frame) {
        Document posed = read_;
        for (const auto& [bone, pose] : person_->humanPoseOf(frame))
            if (bones_.contains(bone))
                posed.heldPose.edit()[bones_.at(bone)] = pose;
        const std::span<const Vec3f> wanted = ours_.at(frame);
        const std::span<const Vec3f> played = theirs_.at(Evaluator().evaluate(posed, {.withHeldPose = true}));
        Deviation worst;
        for (std::size_t point = 0; point < wanted.size(); ++point)
            if (const double gap =
                    (person_->placement() * wanted[point].cast<double>() - played[point].cast<double>()).norm();
                gap > worst.metres)
                worst = {.metres = gap, .node = pairs_.written[point].node};
        return worst;
    }

private:
    const TPosed* person_;
    Document read_;
    PointPairs pairs_;
    PosedPoints ours_;
    PosedPoints theirs_;
    std::map<NodeId, NodeId> bones_;
};

/// The project with only the bones of the humanoid turned, and its constraints acting.
Frame humanTrial(const Request& request, int variant) {
    Document bent = *request.project;
    bent.heldPose = {};
    for (int number = 0; const auto& [name, bone] : request.person->bones())
        if (const Node* node = bent.findNode(bone))
            bent.heldPose.edit()[bone] = {.turn = trialTurn(number++, variant, 40 * radiansPerDegree),
                                          .scale = node->rest.scale};
    return Evaluator().evaluate(bent, {.withHeldPose = true});
}

void measureSkin(const Request& request, const Document& written, ByteView file, Receipt& receipt,
                 const Progress& progress) {
    Report unheard;
    Reading reading{unheard, progress.part(0, 0.5)};
    const Document read = gltf::read(file, reading);
    for (const auto& [node, instance] : *read.meshes)
        receipt.vertices += instance.mesh->positions.size();
    if (receipt.vertices == 0)
        return;
    SkinComparison comparison(request, written, read, progress.part(0.5, 1));
    receipt.worst = comparison.at(request.person->frameInProject());
    if (receipt.worst->metres > receipt.tolerance)
        receipt.worst->cause = ErrorCause::Influences;
    constexpr int trials = 6;
    double worst = 0;
    for (int variant = 0; variant < trials; ++variant)
        worst = std::max(worst, comparison.at(humanTrial(request, variant)).metres);
    receipt.live.push_back(
        Message::tr(
            "With every bone of the humanoid turned by 40° and the constraints live, the skin is at most %1 mm from the project's.")
            .arg(asMillimetres(worst)));
}

} // namespace

Document personToExport(const Document& project, const ExportOptions& options) {
    Report unheard;
    Document person = withOnly(project, options.characters, unheard);
    if (person.characters.size() > 1)
        throw Error(Message::tr("A VRM holds one character. Choose which to export."));
    std::vector<NodeId> leftOut = options.leftOutMeshes;
    std::ranges::copy(lowerMeshes(person) | std::views::keys, std::back_inserter(leftOut));
    person = withoutMeshes(std::move(person), leftOut);
    person.detailLevels = {};
    return person;
}

Bytes writeAvatar(const Request& request, Receipt* receipt, const Progress& progress) {
    Report& report = *request.report;
    const TPosed& person = *request.person;
    Document avatar = person.document();
    const Expressions expressions(person);
    const std::map<NodeId, Json> constraints = liveConstraints(avatar, person, report);
    const std::vector<const Clip*> clips =
        request.options->withClips ? chosenClips(*request.project, *request.options) : std::vector<const Clip*>();
    const LiveSprings springs(avatar, request, clips);
    avatar.controlRig = {};
    expressions.dropSliders(avatar);
    limitInfluences(avatar, 4, report);
    const Hierarchy tree(*avatar.nodes);
    const Json physics = springs.asJson();
    const auto extend = [&](gltf::Output& output, const gltf::TagPlaces& tags) {
        Json extension{{"specVersion", "1.0"},
                       {"meta", metaFor(avatar, output, report)},
                       {"lookAt", expressions.lookAt()},
                       {"expressions", expressions.asJson(avatar, tree, tags)},
                       {"firstPerson", firstPersonOf(avatar, tree)}};
        std::erase_if(extension.get_ref<Json::object_t&>(), [](const auto& member) { return member.second.is_null(); });
        for (const auto& [name, bone] : person.bones())
            extension["humanoid"]["humanBones"][name]["node"] = tree.indexOf(bone);
        output.json["extensions"][avatarExtension] = std::move(extension);
        if (!physics.is_null())
            output.json["extensions"][springExtension] = physics;
        for (auto [node, constraint] : constraints) {
            Json& source = constraint.front()["source"];
            source = tree.indexOf(NodeId{source.get<std::uint32_t>()});
            output.json["nodes"][tree.indexOf(node)]["extensions"][constraintExtension] = {{"specVersion", "1.0"},
                                                                                           {"constraint", constraint}};
        }
    };
    Bytes file = gltf::write(avatar, gltf::Form::Binary, {}, report, progress.part(0.2, 0.5), {.extend = extend},
                             receipt ? &receipt->shares : nullptr);

    if (!clips.empty())
        report.note(Message::tr("A VRM holds no clips. Export them as .vrma."));
    if (receipt == nullptr)
        return file;
    measureSkin(request, avatar, file, *receipt, progress.part(0.5, 0.8));
    if (!physics.is_null())
        receipt->live.push_back(springs.comparison(progress.part(0.8, 1)));
    return file;
}

} // namespace sinew::vrm
