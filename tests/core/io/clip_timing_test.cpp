#include "core/io/clip_timing.h"

#include <gtest/gtest.h>

namespace sinew::test {
namespace {

TEST(ClipTiming, PutsKeysThatAreWholeFramesApartOnWholeFrames) {
    const auto timed = [](const std::vector<double>& times) {
        Clip clip;
        for (const double time : times)
            clip.tracks[NodeId{1}].edit().offset[0].setValue(time, time);
        timeByKeys(clip);
        return clip;
    };
    const Clip late = timed({0.8 / 24, 1.8 / 24, 2.8 / 24, 7.8 / 24});
    EXPECT_EQ(late.framesPerSecond, 24);
    EXPECT_NEAR(24 * late.start, 1, 1e-9);
    EXPECT_NEAR(24 * late.end, 8, 1e-9);
    EXPECT_NEAR(24 * keyTimesOf(late).at(2), 3, 1e-9);
    EXPECT_EQ(keyTimesOf(timed({0.01, 0.1234, 0.777})), (std::vector{0.01, 0.1234, 0.777}));
}

} // namespace
} // namespace sinew::test
