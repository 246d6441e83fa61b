#include "core/evaluate/clip_times.h"
#include "core/export/playback_check.h"
#include "core/export/root_motion.h"
#include "core/export/vrm/face.h"
#include "core/export/vrm/vrm_files.h"
#include "core/io/gltf/output.h"
#include "core/io/vrm/conventions.h"

namespace sinew::vrm {
namespace {

/// One clip on a skeleton of only the humanoid's bones, with a node for each expression and one for the gaze.
class AnimationWriter {
public:
    AnimationWriter(const Request& request, const Clip& clip)
        : request_(request), clip_(&clip), expressions_(*request.person) {
        const Frame rest = Evaluator().evaluate(request.person->document());
        const Hierarchy& tree = *rest.hierarchy;
        for (const auto& [name, bone] : request.person->bones())
            if (!name.ends_with("Eye")) // the gaze turns those
                names_[bone] = name;
        skeleton_.lastId = request.person->document().lastId;
        for (int index = 0; index < tree.size(); ++index) {
            if (!names_.contains(tree.node(index).id))
                continue;
            int above = tree.parent(index);
            while (above != Hierarchy::noParent && !names_.contains(tree.node(above).id))
                above = tree.parent(above);
            const bool isRoot = above == Hierarchy::noParent;
            const Vec3 link =
                rest.worlds[index].translation() - (isRoot ? Vec3::Zero() : Vec3(rest.worlds[above].translation()));
            skeleton_.nodes.edit().push_back({tree.node(index).id,
                                              isRoot ? NodeId() : tree.node(above).id,
                                              names_.at(tree.node(index).id),
                                              NodeKind::Group,
                                              {link}});
        }
        const auto shared = std::ranges::find(request.project->clips, &clip, &Shared<Clip>::get);
        travel_ = removableTravel(*request.project, *shared, evaluator_.evaluate(*request.project),
                                  request.options->rootMotion);
    }

    Bytes write(double rate, const Progress& progress) {
        Document document = skeleton_;
        Clip keys{.id = document.newId<ClipId>(),
                  .name = clip_->name,
                  .framesPerSecond = rate,
                  .start = clip_->start,
                  .end = clip_->end,
                  .loops = clip_->loops,
                  .events = clip_->events};
        std::map<NodeId, QuaternionTrack> turns;
        std::array<std::vector<Key>, 3> offsets;
        std::map<std::string, std::vector<Key>> weights;
        QuaternionTrack gaze;
        const NodeId hips = request_.person->bones().at("hips");
        const std::vector<double> times = frameTimes(*clip_, rate);
        for (std::size_t done = 0; const double time : times) {
            progress.step(done++, times.size());
            const Frame frame = frameAt(time);
            const std::map<NodeId, NodePose> pose = request_.person->humanPoseOf(frame);
            for (const auto& [bone, name] : names_)
                turns[bone].keys.push_back({time, pose.at(bone).turn});
            for (int axis = 0; axis < 3; ++axis)
                offsets.at(axis).push_back(
                    {.time = time, .value = pose.at(hips).offset[axis], .interpolation = Interpolation::Linear});
            for (const auto& [name, weight] : expressions_.weightsIn(*request_.project, frame))
                weights[name].push_back({.time = time, .value = weight, .interpolation = Interpolation::Linear});
            gaze.keys.push_back({time, expressions_.gazeIn(*request_.project, frame, pose)});
        }
        for (auto& [bone, track] : turns)
            keys.tracks[bone].edit().turn = std::move(track);
        keys.tracks[hips].edit().offset = {Curve(offsets[0]), Curve(offsets[1]), Curve(offsets[2])};

        // The skeleton is one tree and comes first, so the other nodes' indices are their places.
        Json extension{{"specVersion", "1.0"}};
        for (std::size_t index = 0; const Node& node : *document.nodes)
            extension["humanoid"]["humanBones"][node.name]["node"] = index++;
        const auto addHolder = [&](const std::string& name, Json& entry) -> NodeTrack& {
            entry["node"] = document.nodes->size();
            const auto id = document.newId<NodeId>();
            document.nodes.edit().push_back({.id = id, .name = name});
            return keys.tracks[id].edit();
        };
        for (const auto& [name, values] : weights)
            if (std::ranges::any_of(values, [](const Key& key) { return key.value > floatRounding; }))
                addHolder("expression_" + std::to_string(document.nodes->size()),
                          extension["expressions"][isPresetExpression(name) ? "preset" : "custom"][name])
                    .offset[0] = Curve(values);
        if (std::ranges::any_of(gaze.keys,
                                [](const QuaternionKey& key) { return !key.value.vec().isZero(chainRounding); }))
            addHolder("lookAt", extension["lookAt"]).turn = std::move(gaze);
        document.clips.emplace_back(std::move(keys));
        return gltf::write(document, gltf::Form::Binary, {}, *request_.report, progress.part(1, 1),
                           {.extend = [&](gltf::Output& output, const gltf::TagPlaces&) {
                               output.json["extensions"][animationExtension] = extension;
                           }});
    }

    /// The farthest that a bone of the file is from the project's, on the frames or halfway between them.
    Deviation worstOf(const Document& read, double rate, bool betweenFrames) {
        Evaluator evaluator;
        const Clip& theirs = *read.clips.front();
        const std::vector<double> times = frameTimes(*clip_, rate);
        Deviation worst{.clip = clip_->id, .clipName = clip_->name};
        for (std::size_t key = betweenFrames ? 1 : 0; key < times.size(); ++key) {
            const double time = betweenFrames ? (times[key - 1] + times[key]) / 2 : times[key];
            const Frame wanted = frameAt(time);
            const Frame played = evaluator.evaluate(read, {theirs.id, theirs.start + time - clip_->start});
            for (int index = 0; const Node& bone : *skeleton_.nodes) {
                const Vec3 place = played.worlds[index++].translation();
                if (const double gap =
                        wanted.hierarchy->find(bone.id)
                            ? (request_.person->placement() * wanted.world(bone.id).translation() - place).norm()
                            : 0;
                    gap > worst.metres)
                    std::tie(worst.metres, worst.time, worst.node) = std::tuple(gap, time, bone.id);
            }
        }
        return worst;
    }

private:
    Frame frameAt(double time) {
        Frame frame = evaluator_.evaluate(*request_.project, {clip_->id, time, false, Stage::Physics});
        travel_.takeOutOf(frame, time);
        return frame;
    }

    Request request_;
    const Clip* clip_;
    Expressions expressions_;
    std::map<NodeId, std::string> names_;
    Document skeleton_;
    RemovedTravel travel_;
    Evaluator evaluator_;
};

} // namespace

Bytes writeAnimation(const Request& request, const Clip& clip, Receipt* receipt, const Progress& progress) {
    constexpr double highestRate = 120;
    AnimationWriter writer(request, clip);
    const double tolerance =
        request.options->tolerance.value_or(usualExportTolerance(request.person->document(), true));
    for (int doubling = 0;; ++doubling) {
        const double rate = std::ldexp(request.options->bakeFramesPerSecond.value_or(clip.framesPerSecond), doubling);
        Bytes file = writer.write(rate, doubling == 0 ? progress : progress.part(1, 1));
        Report unheard;
        Reading reading{unheard, progress.part(1, 1)};
        const Document read = gltf::read(file, reading);
        Deviation onFrames = writer.worstOf(read, rate, false);
        Deviation between = writer.worstOf(read, rate, true);
        const bool isTooCoarse = between.metres > onFrames.metres + tolerance;
        if (isTooCoarse && !request.options->bakeFramesPerSecond && 2 * rate <= highestRate)
            continue;
        if (receipt != nullptr) {
            receipt->worst = std::ranges::max(onFrames, between, {}, &Deviation::metres);
            receipt->worst->cause = between.metres > 2 * onFrames.metres ? ErrorCause::Sampling : ErrorCause::Humanoid;
            receipt->clips = 1;
            receipt->keys = keyCount(*read.clips.front());
            receipt->projectKeys = keyCount(clip);
        }
        return file;
    }
}

} // namespace sinew::vrm
