#include "core/export/frame_sampling.h"

#include "core/anim/retiming.h"
#include "core/evaluate/clip_times.h"
#include "core/evaluate/evaluator.h"
#include "core/evaluate/skin_probes.h"
#include "core/evaluate/skin_reach.h"
#include "core/export/export_memory.h"
#include "core/io/clip_timing.h"

#include <tbb/parallel_for.h>

namespace sinew {
namespace {

/// In frames. A clip that ends this near to one ends on it.
constexpr double endOnFrameSlack = 0.01;
/// In seconds: `MINIMUM_ANIMATION_LENGTH`, as which Unreal counts any shorter take before it asks for whole frames.
constexpr double shortestTake = 1.0 / 30;
/// How many times the highest rate's error a lower one may have, where neither is within the tolerance.
constexpr double nearlyAsGood = 1.5;

bool allSpansAre(std::span<const Curve> curves, Interpolation kind) {
    return std::ranges::all_of(curves, [&](const Curve& curve) {
        const auto keys = curve.keys();
        return keys.empty() || std::ranges::all_of(keys.first(keys.size() - 1),
                                                   [&](const Key& key) { return key.interpolation == kind; });
    });
}

std::size_t mostKeysOf(std::span<const Curve> curves) {
    std::size_t most = 0;
    for (const Curve& curve : curves)
        most = std::max(most, curve.keys().size());
    return most;
}

/// Whether it has no curves between its keys, so that a rate with a frame for each of them plays it as it is.
bool isStraight(const Clip& clip) {
    const auto bends = [](const Curve& curve) {
        const auto keys = curve.keys();
        return keys.size() > 1 &&
               std::ranges::count(keys.first(keys.size() - 1), Interpolation::Cubic, &Key::interpolation) > 0;
    };
    return std::ranges::none_of(clip.tracks, [&](const auto& entry) {
        const NodeTrack& track = *entry.second;
        const auto* euler = std::get_if<EulerTrack>(&track.turn);
        return std::ranges::any_of(track.offset, bends) || std::ranges::any_of(track.scale, bends) ||
               std::ranges::any_of(track.morphs, bends) ||
               (euler ? std::ranges::any_of(euler->angles, bends)
                      : std::get<QuaternionTrack>(track.turn).interpolation == Interpolation::Cubic);
    });
}

/// Puts a key on each frame of whatever moves in one clip.
struct FrameSampler {
    std::vector<double> times;
    double end;       ///< Of the motion. Later frames hold it.
    bool keepsSteps;  ///< What only steps goes on doing so.
    bool sparesLines; ///< What is straight from key to key, and has fewer of them, is left for the importer to sample.

    /// A step that rounding has put just after its frame belongs to it.
    double sourceTime(double time, bool steps) const { return std::min(time, end) + (steps ? keyTimeTolerance : 0); }

    void apply(std::span<Curve> curves) const {
        const std::size_t most = mostKeysOf(curves);
        if (most < 2 || (sparesLines && most <= times.size() && allSpansAre(curves, Interpolation::Linear)))
            return;
        const bool steps = allSpansAre(curves, Interpolation::Step);
        const Interpolation kind = steps && keepsSteps ? Interpolation::Step : Interpolation::Linear;
        for (Curve& curve : curves) {
            std::vector<Key> keys(curve.empty() ? 0 : times.size());
            for (std::size_t frame = 0; frame < keys.size(); ++frame)
                keys[frame] = {times[frame], curve.value(sourceTime(times[frame], steps)), 0, 0, kind};
            curve = Curve(std::move(keys));
        }
    }

    void apply(RotationTrack& turn) const {
        bool steps = false;
        if (const auto* euler = std::get_if<EulerTrack>(&turn)) {
            if (mostKeysOf(euler->angles) < 2)
                return;
            steps = allSpansAre(euler->angles, Interpolation::Step);
        } else {
            const auto& [kind, keys] = std::get<QuaternionTrack>(turn);
            if (keys.size() < 2 || (sparesLines && keys.size() <= times.size() && kind == Interpolation::Linear))
                return;
            steps = kind == Interpolation::Step;
        }
        QuaternionTrack sampled{steps && keepsSteps ? Interpolation::Step : Interpolation::Linear};
        sampled.keys.reserve(times.size());
        for (const double time : times) {
            Quat value = sample(turn, sourceTime(time, steps));
            if (!sampled.keys.empty() && value.dot(sampled.keys.back().value) < 0)
                value.coeffs() *= -1;
            sampled.keys.push_back({time, value});
        }
        turn = std::move(sampled);
    }
};

/// A cubic track works on the components, so with these slopes it runs along each chord.
void blendAlongChords(RotationTrack& turn) {
    auto* track = std::get_if<QuaternionTrack>(&turn);
    if (track == nullptr || track->interpolation != Interpolation::Linear)
        return;
    track->interpolation = Interpolation::Cubic;
    for (std::size_t i = 1; i < track->keys.size(); ++i) {
        QuaternionKey& from = track->keys[i - 1];
        QuaternionKey& to = track->keys[i];
        from.outSlope = to.inSlope = (to.value.coeffs() - from.value.coeffs()) / (to.time - from.time);
    }
}

/// The clip's length in the file.
double lengthOnFrames(const Clip& clip, int rate, const Importer& importer) {
    const double length = clip.range().length();
    if (!importer.needsWholeFrames)
        return length;
    const auto framesFor = [&](double seconds) { return std::ceil(seconds * rate - endOnFrameSlack); };
    return std::max(clip.loops ? std::round(length * rate) : framesFor(length), framesFor(shortestTake)) / rate;
}

/// A loop is stretched to its length in the file, since a pause in it would show. Any other clip holds its last pose.
double stretchOf(const Clip& clip, int rate, const Importer& importer) {
    const double length = clip.range().length();
    return clip.loops && length >= shortestTake ? lengthOnFrames(clip, rate, importer) / length : 1;
}

enum class Sampling { ForTheFile, AsPlayed };

Clip sampledClip(const Clip& source, int rate, const Importer& importer, Sampling sampling) {
    const double stretch = stretchOf(source, rate, importer);
    Clip clip = stretch == 1 ? source : retimed(source, TimeMap::about(source.start, stretch));
    const double end = std::exchange(clip.end, clip.start + lengthOnFrames(source, rate, importer));
    const bool loose = !importer.needsWholeFrames;
    const FrameSampler sampler{frameTimes(clip, rate), end, loose, loose && sampling == Sampling::ForTheFile};
    for (auto& [node, shared] : clip.tracks) {
        NodeTrack& track = shared.edit();
        sampler.apply(track.offset);
        sampler.apply(track.turn);
        sampler.apply(track.scale);
        sampler.apply(track.morphs);
        if (sampling == Sampling::AsPlayed && importer.blendsAlongChord)
            blendAlongChords(track.turn);
    }
    return clip;
}

/// Estimates what sampling does to the skin, from points around it.
class SamplingError {
public:
    SamplingError(const Document& document, const Importer& importer, ClipMemory<SamplingGap>& gaps)
        : document_(&document), importer_(&importer), gaps_(&gaps) {
        const Frame rest = Evaluator().evaluate(document);
        probes_ = skinProbes(document, rest);
        reach_ = measureSkinReach(document, rest);
    }

    /// It stops at the first error above `enough`.
    SamplingGap of(const Clip& clip, int rate, const Progress& progress, double enough = HUGE_VAL) const {
        return gaps_->recall({sharedClip(*document_, clip.id)}, {static_cast<double>(rate), enough},
                             [&] { return measure(clip, rate, progress, enough); });
    }

private:
    SamplingGap measure(const Clip& clip, int rate, const Progress& progress, double enough) const {
        Document played = *document_;
        played.clips = {sampledClip(clip, rate, *importer_, Sampling::AsPlayed)};
        const double stretch = stretchOf(clip, rate, *importer_);
        Evaluator ours;
        Evaluator theirs;
        SamplingGap worst;
        for (const double time : telltaleTimes(clip, rate * stretch)) {
            progress.poll();
            const double metres = between(ours.evaluate(*document_, {clip.id, clip.start + time}),
                                          theirs.evaluate(played, {clip.id, clip.start + time * stretch}));
            if (metres > worst.metres)
                worst = {metres, time};
            if (metres > enough)
                break;
        }
        return worst;
    }

    /// A line strays most from a curve in its middle, a chord from its arc at 0.21, and either at a corner.
    std::vector<double> telltaleTimes(const Clip& clip, double rate) const {
        const double length = clip.range().length();
        std::vector<double> times;
        for (int frame = 0; frame < length * rate - endOnFrameSlack; ++frame) {
            const double span = std::min(1.0, length * rate - frame);
            times.push_back((frame + span / 2) / rate);
            if (importer_->blendsAlongChord)
                times.push_back((frame + 0.21 * span) / rate);
        }
        for (const double key : keyTimesOf(clip))
            if (const double time = key - clip.start; time > 0 && time < length - keyTimeTolerance &&
                                                      std::abs(std::remainder(time, 1 / rate)) > keyTimeTolerance)
                times.push_back(time);
        return times;
    }

    double between(const Frame& first, const Frame& second) const {
        double worst = 0;
        for (int index = 0; index < first.hierarchy->size(); ++index) {
            const Eigen::Matrix<double, 3, 4> change = first.worlds[index].affine() - second.worlds[index].affine();
            for (const Vec3& probe : probes_[index])
                worst = std::max(worst, (change * probe.homogeneous()).squaredNorm());
        }
        double ofMorphs = 0;
        for (const auto& [node, amounts] : first.morphAmounts) {
            const auto asVector = [](const std::vector<double>& values) {
                return Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values));
            };
            const int index = first.hierarchy->indexOf(node);
            ofMorphs = std::max(ofMorphs, (asVector(amounts) - asVector(second.morphAmounts.at(node))).norm() *
                                              reach_.nodes[index].morph *
                                              first.worlds[index].linear().colwise().norm().maxCoeff());
        }
        return std::max(std::sqrt(worst), ofMorphs);
    }

    const Document* document_;
    const Importer* importer_;
    ClipMemory<SamplingGap>* gaps_;
    std::vector<std::vector<Vec3>> probes_;
    SkinReach reach_;
};

/// From `natural` up. A loop keeps its length at a multiple of that, and another rate must not change it either.
std::vector<int> ratesToTry(const Document& document, int natural, const Importer& importer) {
    std::vector<int> rates;
    std::ranges::copy_if(importer.rates, std::back_inserter(rates), [&](int rate) {
        const auto keepsLength = [&](const Shared<Clip>& clip) {
            return std::abs(stretchOf(*clip, rate, importer) - 1) * clip->range().length() < keyTimeTolerance;
        };
        return rate % natural == 0 || (rate > natural && std::ranges::all_of(document.clips, keepsLength));
    });
    return rates;
}

/// What one clip asks of the rate.
struct RateNeed {
    int lowest; ///< At which it strays no more than `metres`. Not every higher one does, since a corner may miss it.
    double metres;
};

RateNeed rateNeedOf(const Clip& clip, std::span<const int> rates, const SamplingError& error, double tolerance,
                    const Progress& progress) {
    const auto firstWithin = [&](double metres) {
        return std::ranges::find_if(rates,
                                    [&](int rate) { return error.of(clip, rate, progress, metres).metres <= metres; });
    };
    if (const auto rate = firstWithin(tolerance); rate != rates.end())
        return {*rate, tolerance};
    const double metres = nearlyAsGood * error.of(clip, rates.back(), progress).metres;
    const auto rate = firstWithin(metres);
    return {rate == rates.end() ? rates.front() : *rate, metres};
}

} // namespace

Clip asImported(const Clip& clip, int rate, const Importer& importer) {
    return sampledClip(clip, rate, importer, Sampling::AsPlayed);
}

int naturalRate(std::span<const Clip* const> clips, const Importer& importer) {
    constexpr double usual = 30;
    std::vector<double> own;
    std::vector<double> times;
    for (const Clip* clip : clips) {
        if (clip->range().length() <= 0)
            continue;
        own.push_back(std::round(clip->framesPerSecond));
        times.push_back(clip->range().length());
        if (!isStraight(*clip))
            continue;
        for (const double time : keyTimesOf(*clip))
            if (clip->range().contains(time))
                times.push_back(time - clip->start);
    }
    if (own.empty())
        own.push_back(usual);
    constexpr int finestGrid = 240; // on a finer one, a few keys may lie by chance
    const auto [least, most] = std::ranges::minmax(own);
    for (const int rate : importer.rates) {
        const auto onFrame = [&](double time) { return std::abs(std::remainder(time, 1.0 / rate)) < keyTimeTolerance; };
        if (rate >= least && rate <= finestGrid && std::ranges::all_of(times, onFrame))
            return rate;
    }
    const auto nearest = std::ranges::lower_bound(importer.rates, most);
    return nearest == importer.rates.end() ? importer.rates.back() : *nearest;
}

int lowestRate(const Document& document, int natural, const Importer& importer, double tolerance,
               const Progress& progress, ClipMemory<SamplingGap>& gaps) {
    const std::vector<int> rates = ratesToTry(document, natural, importer);
    if (rates.size() < 2 || document.clips.empty())
        return natural;
    const SamplingError error(document, importer, gaps);
    std::vector<RateNeed> needs(document.clips.size());
    tbb::parallel_for(std::size_t{0}, needs.size(), [&](std::size_t place) {
        needs[place] = rateNeedOf(*document.clips[place], rates, error, tolerance, progress);
    });
    const auto servesAll = [&](int rate) {
        std::atomic<bool> serves = true;
        tbb::parallel_for(std::size_t{0}, needs.size(), [&](std::size_t place) {
            const auto [lowest, metres] = needs[place];
            if (serves && rate != lowest && error.of(*document.clips[place], rate, progress, metres).metres > metres)
                serves = false;
        });
        return serves.load();
    };
    const int least = std::ranges::max(needs, {}, &RateNeed::lowest).lowest;
    const auto rate = std::find_if(std::ranges::find(rates, least), rates.end(), servesAll);
    return rate == rates.end() ? rates.back() : *rate;
}

FramePlan putOnFrames(Document& document, int rate, const Importer& importer, const Progress& progress,
                      ClipMemory<SamplingGap>& gaps) {
    FramePlan plan{rate};
    const Document source = document;
    const SamplingError error(source, importer, gaps);
    std::vector<double> worstTimes(source.clips.size());
    tbb::parallel_for(std::size_t{0}, source.clips.size(), [&](std::size_t place) {
        worstTimes[place] = error.of(*source.clips[place], rate, progress).time;
        document.clips[place] = sampledClip(*source.clips[place], rate, importer, Sampling::ForTheFile);
    });
    for (std::size_t place = 0; const Shared<Clip>& clip : source.clips) {
        plan.worstTimes[clip->id] = worstTimes[place++];
        if (const double stretch = stretchOf(*clip, rate, importer); stretch != 1)
            plan.stretches[clip->id] = stretch;
    }
    return plan;
}

} // namespace sinew
