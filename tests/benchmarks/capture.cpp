#include "core/ops/capture/body_fit.h"
#include "core/ops/capture/clean_up.h"
#include "core/ops/capture/clip_motion.h"
#include "core/retarget/retarget.h"
#include "tests/benchmarks/corpus_model.h"

namespace sinew::test {
namespace {

/// A dance of 9 s at 120 frames a second, played to and fro as many times as the benchmark's argument says.
std::optional<Document> dance(benchmark::State& state) {
    std::optional<Document> take = corpusModel(state, "mocap/cmu_05_20_motionbuilder.bvh");
    if (!take)
        return take;
    SampledMotion motion = ops::motionOf(*take, *take->clips[0], ops::Sampling::OwnKeys);
    std::vector<Pose> lap(motion.poses.begin() + 1, motion.poses.end());
    motion.poses.clear();
    for (int count = 0; count < state.range(0); ++count) {
        motion.poses.insert(motion.poses.end(), lap.begin(), lap.end());
        std::ranges::reverse(lap);
    }
    take->clips.clear();
    ops::addClip(*take, toClip(motion), "dance");
    return take;
}

void countRealTime(benchmark::State& state, const Document& take) {
    state.counters["times real time"] = {take.clips[0]->range().length(),
                                         benchmark::Counter::kIsIterationInvariantRate};
}

/// From the take's clip to the character's, with contacts and locked feet, on one thread.
void retargetDance(benchmark::State& state) {
    const auto take = dance(state);
    const auto character = corpusModel(state, "characters/m2m_human_male.glb");
    if (!take || !character)
        return;
    Progress progress;
    while (state.KeepRunning()) {
        Retargeted result = retarget(ops::motionOf(*take, *take->clips[0], ops::Sampling::Seen),
                                     ops::standingSkeleton(*character), {}, progress);
        benchmark::DoNotOptimize(ops::clipOf(*character, std::move(result.motion), false));
    }
    countRealTime(state, *take);
}
BENCHMARK(retargetDance)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

/// The same with the limbs kept out of a stocky body, whose skin is measured afresh each time.
void retargetAndClearDance(benchmark::State& state) {
    const auto take = dance(state);
    const auto character = corpusModel(state, "characters/KayKit_Knight.glb");
    if (!take || !character)
        return;
    Progress progress;
    while (state.KeepRunning()) {
        Retargeted result =
            retarget(ops::motionOf(*take, *take->clips[0], ops::Sampling::Seen), ops::standingSkeleton(*character),
                     ops::optionsFor(*character, character->characters.front().id, true), progress);
        benchmark::DoNotOptimize(ops::clipOf(*character, std::move(result.motion), false));
    }
    countRealTime(state, *take);
}
BENCHMARK(retargetAndClearDance)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

/// To 5 mm, on one thread. A unit of the take is 56.444 mm.
void reduceDance(benchmark::State& state) {
    const auto take = dance(state);
    if (!take)
        return;
    Progress progress;
    while (state.KeepRunning()) {
        Document copy = *take;
        benchmark::DoNotOptimize(ops::ReduceKeys{.tolerance = 0.005 / 0.056444}.reduce(copy, progress));
    }
    countRealTime(state, *take);
}
BENCHMARK(reduceDance)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sinew::test
