#include "core/export/playback_check.h"

#include "core/export/export_memory.h"
#include "core/export/posed_points.h"
#include "core/export/shear.h"
#include "core/io/clip_timing.h"

#include <tbb/parallel_for.h>

#include <bit>
#include <numeric>

namespace sinew {
namespace {

constexpr double longestStep = 1.0 / 60;
/// In seconds, up to 10 s into a clip: five times the `jumpDuration` there.
constexpr double keyMargin = 5e-5;
/// Of the character's size: what an engine's single precision and its blends along the chord may add. An estimate.
constexpr double playerSizeRounding = 4e-6;
/// Of a point's distance from the origin: four steps of a single-precision number.
constexpr double playerPlaceRounding = 5e-7;

/// So many of the worst samples get a closer look.
constexpr std::size_t mostLeaders = 12;

using Sample = PlaybackSample;

void keepLeaders(std::vector<Sample>& samples) {
    std::ranges::stable_sort(samples, std::greater(), &Sample::error);
    samples.resize(std::min(samples.size(), mostLeaders));
}

/// A file's times are rounded, so at the very time of a step the two would be on different sides of it. The samples
/// keep this far from every key.
double marginAt(double time) {
    return keyMargin * std::max(1.0, time / 10);
}

std::vector<Sample> betweenKeys(int place, const Clip& ours, const Clip& theirs) {
    const double length = ours.range().length();
    std::vector<double> keys{0, length};
    for (const Clip* clip : {&ours, &theirs})
        for (const double time : keyTimesOf(*clip))
            keys.push_back(std::clamp(time - clip->start, 0.0, length));
    std::ranges::sort(keys);
    constexpr double mostSamples = 20'000;
    const double step = std::max(longestStep, length / mostSamples);
    std::vector<Sample> samples;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const TimeRange span{keys[i - 1] + marginAt(keys[i]), keys[i] - marginAt(keys[i])};
        const int pieces = span.length() > 0 ? static_cast<int>(std::ceil(span.length() / step / 2)) : 0;
        for (int half = 0; half < 2 * pieces; ++half)
            samples.push_back({place, span.start + span.length() * half / (2 * pieces), span});
    }
    const double last = std::max(0.0, length - marginAt(length));
    samples.push_back({place, last, {last, last}});

    // Where every channel has times of its own, a part of the samples does. They are picked unevenly, or all might be
    // beside keys.
    const auto wanted = static_cast<std::size_t>(std::clamp(480 * length, 256.0, mostSamples));
    if (samples.size() <= wanted)
        return samples;
    std::vector<Sample> some(wanted);
    for (std::size_t i = 0; i < wanted; ++i)
        some[i] =
            samples[static_cast<std::size_t>((i + std::fmod(i * std::numbers::phi, 1.0)) * samples.size() / wanted)];
    return some;
}

std::vector<Sample> onFrames(int place, const Clip& ours, const Clip& theirs) {
    std::vector<Sample> samples;
    for (const double key : keyTimesOf(theirs))
        if (const double time = key - theirs.start; time <= ours.range().length() + keyTimeTolerance)
            samples.push_back({place, time, {time, time}});
    return samples;
}

/// An importer's frames are exact, so the error peaks between them: in the middle, where a chord is farthest from its
/// arc, or at a corner that sampling found.
std::vector<Sample> betweenFrames(int place, const Clip& ours, const FramePlan& plan, const Importer& importer) {
    const double length = ours.range().length();
    const double rate = plan.rate * plan.stretchOf(ours.id);
    const auto sampleAt = [&](double time) -> Sample {
        const double frame = std::floor(time * rate);
        const double last = std::max(0.0, std::min((frame + 1) / rate, length) - marginAt(time));
        const TimeRange span{std::min(frame / rate + marginAt(time), last), last};
        return {place, std::clamp(time, span.start, span.end), span};
    };
    std::vector<Sample> samples{sampleAt(0), sampleAt(plan.worstTimes.at(ours.id))};
    for (int frame = 0; frame < length * rate; ++frame) {
        const double span = std::min(1.0, length * rate - frame);
        for (const double share : {0.21, 0.5, 0.79})
            if (share == 0.5 || importer.blendsAlongChord)
                samples.push_back(sampleAt((frame + share * span) / rate));
    }
    return samples;
}

/// The file after each thing that an importer does to it, with one of its clips at a time.
struct Imported {
    Imported(const ReadBack& file, const PreparedExport& prepared)
        : sampled(file.document), stored(file.document), file_(&file), prepared_(&prepared) {
        const Importer* importer = prepared.importer;
        if (importer == nullptr)
            return;
        shears = importer->shears;

        for (auto& [node, instance] : stored.meshes.edit())
            if (instance.skin && importer->storeWeights != nullptr)
                store(instance.skin->weights.edit(), *importer);
    }

    static void store(Weights& weights, const Importer& importer) {
        std::vector<Influence> row;
        for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex) {
            row.assign(weights.row(vertex).begin(), weights.row(vertex).end());
            importer.storeWeights(row);
            weights.setRow(vertex, row);
        }
    }

    const Clip& load(int place) {
        if (place != place_) {
            Shared<Clip> clip = file_->clip(place);
            if (prepared_->importer != nullptr)
                clip = asImported(*clip, prepared_->frames.rate, *prepared_->importer);
            stored.clips = sampled.clips = {clip};
            place_ = place;
        }
        return *stored.clips.front();
    }

    Frame played(Evaluator& evaluator, const Moment& moment) const {
        Frame frame = evaluator.evaluate(stored, moment);
        if (!shears)
            frame.worlds = worldsWithoutShear(*frame.hierarchy, frame.pose);
        return frame;
    }

    Document sampled;
    Document stored; ///< With the engine's weights too.
    bool shears = true;

private:
    const ReadBack* file_;
    const PreparedExport* prepared_;
    int place_ = -1;
};

/// Where one point is: in the project, baked, reshaped, ready, sampled, with the engine's weights, and in the engine.
using PointStages = std::array<Vec3f, 7>;

/// Plays some points of the project and of the file side by side.
class Comparison {
public:
    Comparison(const Document& original, const PreparedExport& prepared, const ReadBack& file, Imported imported,
               const PointPairs& pairs)
        : original_(&original), prepared_(&prepared), file_(&file), imported_(std::move(imported)),
          ours_(original, pairs.written), theirs_(imported_.stored, pairs.read) {}

    std::vector<Sample> samplesOf(int place) {
        const Clip& ours = original_->clip(file_->clips[place]);
        if (prepared_->importer != nullptr)
            return betweenFrames(place, ours, prepared_->frames, *prepared_->importer);
        return (file_->onlyOnFrames ? onFrames : betweenKeys)(place, ours, imported_.load(place));
    }

    void measure(Sample& sample) {
        const auto wanted = ours_.at(authored(ourEvaluator_, *original_, sample));
        const auto played = theirs_.at(imported_.played(theirEvaluator_, momentInFile(sample)));
        float worst = 0;
        for (std::size_t point = 0; point < wanted.size(); ++point) {
            if (const float squared = (wanted[point] - played[point]).squaredNorm(); squared > worst) {
                worst = squared;
                sample.point = point;
            }
        }
        sample.error = std::sqrt(worst);
    }

    Moment momentOf(const Sample& sample) const {
        if (sample.clip < 0)
            return {};
        const Clip& clip = original_->clip(file_->clips[sample.clip]);
        return {clip.id, std::min(clip.start + sample.time, clip.end), false, Stage::Physics};
    }

    PointStages stagesOf(const Sample& sample, const PointRef& written, const PointRef& read) {
        const auto place = [](const Document& document, const PointRef& point, Frame frame) {
            return Vec3f(PosedPoints(document, std::span(&point, 1)).at(std::move(frame)).front());
        };
        Evaluator evaluator;
        const auto prepared = [&](const Document& document) {
            return place(document, written, evaluator.evaluate(document, momentOf(sample)));
        };
        const Moment inFile = momentInFile(sample);
        return {place(*original_, written, authored(evaluator, *original_, sample)),
                place(prepared_->baked, written, authored(evaluator, prepared_->baked, sample)),
                prepared(prepared_->reshaped),
                prepared(prepared_->ready),
                place(imported_.sampled, read, evaluator.evaluate(imported_.sampled, inFile)),
                place(imported_.stored, read, evaluator.evaluate(imported_.stored, inFile)),
                place(imported_.stored, read, imported_.played(evaluator, inFile))};
    }

private:
    Frame authored(Evaluator& evaluator, const Document& document, const Sample& sample) const {
        const Moment moment = momentOf(sample);
        Frame frame = evaluator.evaluate(document, moment);
        if (const auto difference = prepared_->additive.find(moment.clip); difference != prepared_->additive.end())
            difference->second.applyTo(frame);
        if (const auto removed = prepared_->removedTravel.find(moment.clip); removed != prepared_->removedTravel.end())
            removed->second.takeOutOf(frame, moment.time);
        return frame;
    }

    Moment momentInFile(const Sample& sample) {
        if (sample.clip < 0)
            return {};
        const Clip& clip = imported_.load(sample.clip);
        return {clip.id, clip.start + sample.time * prepared_->frames.stretchOf(file_->clips[sample.clip])};
    }

    const Document* original_;
    const PreparedExport* prepared_;
    const ReadBack* file_;
    Imported imported_;
    Evaluator ourEvaluator_;
    Evaluator theirEvaluator_;
    PosedPoints ours_;
    PosedPoints theirs_;
};

/// An even choice of about `count` points, some from even the smallest mesh, and as many again of those that lost the
/// most weight to the limit.
PointPairs scouts(const PointPairs& all, const PreparedExport& prepared, std::size_t count) {
    constexpr std::size_t leastOfAMesh = 32;
    std::vector<std::pair<float, std::size_t>> losses;
    PointPairs some;
    const auto add = [&](std::size_t point) {
        some.written.push_back(all.written[point]);
        some.read.push_back(all.read[point]);
    };
    for (std::size_t point = 0; point < all.written.size(); ++point) {
        const auto& [node, vertex] = all.written[point];
        const std::size_t ofMesh = vertex ? prepared.ready.meshes->at(node).mesh->positions.size() : 1;
        if (point % (std::min(all.written.size() / count, ofMesh / leastOfAMesh) + 1) == 0) {
            add(point);
        } else if (vertex) {
            const std::optional<Skin>& before = prepared.reshaped.meshes->at(node).skin;
            const std::optional<Skin>& after = prepared.ready.meshes->at(node).skin;
            if (before && after && after->weights->width() < before->weights->width())
                losses.emplace_back(before->weights->row(vertex.value_or(0))[after->weights->width()].weight, point);
        }
    }
    std::ranges::sort(losses, std::greater());
    for (const auto& [loss, point] : std::span(losses).first(std::min(count, losses.size())))
        add(point);
    return some;
}

/// The worst of the leading samples, and of the surroundings of the worst `searched` of them, over every point.
Sample closerLook(std::vector<Sample> leaders, std::size_t searched, Comparison& comparison, const Progress& progress) {
    constexpr int steps = 6;
    keepLeaders(leaders);
    Sample worst;
    comparison.measure(worst);
    const auto consider = [&](Sample sample, double time) {
        progress.poll();
        sample.time = std::clamp(time, sample.smooth.start, sample.smooth.end);
        comparison.measure(sample);
        if (sample.error > worst.error)
            worst = sample;
        return sample;
    };
    for (Sample& leader : leaders)
        leader = consider(leader, leader.time);
    std::ranges::stable_sort(leaders, std::greater(), &Sample::error);
    for (const Sample& best : std::span(leaders).first(std::min(searched, leaders.size()))) {
        const double reach = std::min(longestStep, best.smooth.length() / 2);
        for (int step = -steps; reach > 0 && step <= steps; ++step)
            consider(best, best.time + reach * step / steps);
    }
    return worst;
}

ErrorCause causeOf(const PointStages& stages, const PreparedExport& prepared, ClipId clip) {
    const Document& ready = prepared.ready;
    const bool squashes = clip && prepared.importer != nullptr && !prepared.importer->shears &&
                          findSquash(ready, ready.clip(clip), Evaluator().evaluate(ready));
    const auto unlessSampled = [&](ErrorCause fitted) {
        return prepared.options.bakeFramesPerSecond && prepared.importer == nullptr ? ErrorCause::FrameRate : fitted;
    };
    const ErrorCause ofKeys =
        prepared.packing == gltf::Packing::Meshopt ? ErrorCause::Compression : unlessSampled(ErrorCause::Fitting);
    const std::array causes{unlessSampled(ErrorCause::Baking),
                            ErrorCause::Reshaping,
                            ErrorCause::Influences,
                            prepared.importer ? ErrorCause::Sampling : ofKeys,
                            ErrorCause::Weights,
                            squashes ? ErrorCause::Shear : ErrorCause::RestShear};
    return causes.at(std::ranges::max(std::views::iota(std::size_t{0}, causes.size()), {}, [&](std::size_t step) {
        return (stages.at(step + 1) - stages.at(step)).norm();
    }));
}

/// The worst samples of each clip, over some of the points.
std::vector<Sample> leadersOf(const Document& original, const PreparedExport& prepared, const ReadBack& file,
                              const Imported& imported, const PointPairs& pairs,
                              ClipMemory<std::vector<Sample>>& memory, const Progress& progress) {
    // Every point is played where that takes only a fraction of a second. The count is rounded, so that an edit of one
    // clip seldom changes it.
    double seconds = 0;
    for (const ClipId clip : file.clips)
        seconds += original.clip(clip).range().length();
    const double samplesPerSecond = prepared.importer ? 3 * prepared.frames.rate : 240;
    const std::size_t count = std::max<std::size_t>(
        20'000'000 / std::bit_ceil(static_cast<std::size_t>(1 + std::min(seconds * samplesPerSecond, 1e6))), 2000);
    const PointPairs some = scouts(pairs, prepared, count);

    // A file follows from what was written, and is larger to keep.
    const ExportOptions& options = prepared.options;
    memory.expect({original, prepared.written},
                  {options.tolerance.value_or(0), options.bakeFramesPerSecond.value_or(0), options.unit.value_or(0),
                   static_cast<double>(options.preset), static_cast<double>(options.rootMotion),
                   static_cast<double>(prepared.frames.rate), static_cast<double>(prepared.packing)});
    std::vector<std::vector<Sample>> leaders(file.clips.size());
    std::atomic<std::size_t> done = 0;
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, leaders.size()), [&](const auto& places) {
        std::optional<Comparison> comparison;
        for (std::size_t place = places.begin(); place < places.end(); ++place) {
            progress.step(done++, leaders.size());
            const ClipId clip = file.clips[place];
            leaders[place] = memory.recall(
                {sharedClip(original, clip), sharedClip(prepared.written, clip)}, {static_cast<double>(count)}, [&] {
                    Comparison& own =
                        comparison ? *comparison : comparison.emplace(original, prepared, file, imported, some);
                    std::vector<Sample> samples = own.samplesOf(static_cast<int>(place));
                    for (Sample& sample : samples) {
                        progress.poll();
                        own.measure(sample);
                    }
                    keepLeaders(samples);
                    return samples;
                });
            for (Sample& sample : leaders[place])
                sample.clip = static_cast<int>(place);
        }
    });

    std::vector<Sample> joined;
    for (const std::vector<Sample>& ofClip : leaders)
        joined.insert(joined.end(), ofClip.begin(), ofClip.end());
    return joined;
}

std::optional<Deviation> deviationOf(const Document& original, const PreparedExport& prepared, const ReadBack& file,
                                     ClipMemory<std::vector<Sample>> ExportMemory::* kept, const Progress& progress) {
    PointPairs pairs = pairPoints(prepared.written, file.document, progress.part(0, 0.2));
    for (std::size_t point = pairs.written.size(); point-- > 0;) {
        // A joint that was added, or that took over the root motion, has no place to keep.
        if (const auto& [node, vertex] = pairs.written[point];
            !vertex && (original.findNode(node) == nullptr || node == prepared.rootMotionJoint)) {
            pairs.written.erase(pairs.written.begin() + point);
            pairs.read.erase(pairs.read.begin() + point);
        }
    }
    if (pairs.written.empty())
        return std::nullopt;
    if (file.clipCount < file.clips.size())
        throw Error(Message::tr("It lacks some of its clips."));

    ExportMemory forNow;
    const Imported imported(file, prepared);
    std::vector<Sample> leaders =
        leadersOf(original, prepared, file, imported, pairs, (prepared.memory ? *prepared.memory : forNow).*kept,
                  progress.part(0.2, 0.9));
    Comparison comparison(original, prepared, file, imported, pairs);
    // Between frames many peaks are nearly alike.
    const Sample worst = closerLook(std::move(leaders), prepared.importer ? 6 : 1, comparison, progress);
    progress.reach(1);

    const PointRef& point = pairs.written[worst.point];
    const auto stages = comparison.stagesOf(worst, point, pairs.read[worst.point]);
    const double size = worldBounds(original, Evaluator().evaluate(original)).sizes().maxCoeff();
    const double rounding = playerSizeRounding * size + playerPlaceRounding * stages.front().norm();
    const Moment moment = comparison.momentOf(worst);
    return Deviation{worst.error + rounding,
                     worst.error > rounding ? causeOf(stages, prepared, moment.clip) : ErrorCause::Rounding,
                     moment.clip,
                     moment.clip ? original.clip(moment.clip).name : std::string(),
                     moment.time,
                     point.node};
}

} // namespace

std::optional<Deviation> worstDeviation(const Document& original, const PreparedExport& prepared, const ReadBack& file,
                                        const Progress& progress) {
    return deviationOf(original, prepared, file, &ExportMemory::playback, progress);
}

std::optional<double> worstWithInfluences(int most, const Document& original, PreparedExport prepared, ReadBack file,
                                          const Progress& progress) {
    Report losses;
    limitInfluences(file.document, most, losses);
    if (losses.warnings.empty())
        return std::nullopt;
    limitInfluences(prepared.ready, most, losses);
    limitInfluences(prepared.written, most, losses);
    return deviationOf(original, prepared, file, &ExportMemory::playbackWithFour, progress)
        .value_or(Deviation())
        .metres;
}

} // namespace sinew
