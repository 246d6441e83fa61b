#include "core/anim/adaptive_subdivision.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

/// The times at which the lines that follow `valueAt` from 0 to 1 end.
std::vector<double> endsOfLines(const std::function<double(double)>& valueAt, double tolerance, double shortestSpan) {
    const std::array probes{0.25, 0.5, 0.75};
    const auto propose = [&](double start, double end) {
        return straightSpan(start, valueAt(start), end, valueAt(end));
    };
    const auto errorOf = [&](const Hermite<double>& span, double share) {
        const double time = std::lerp(span.t0, span.t1, share);
        return std::abs(span.value(time) - valueAt(time));
    };
    std::vector<double> ends;
    const AdaptiveSubdivision fitter{probes, tolerance, shortestSpan};
    fitter.fit(0, 1, propose, errorOf, [&](const Hermite<double>& span) { ends.push_back(span.t1); });
    return ends;
}

TEST(SubdividingSpans, HalvesNoFurtherThanTheToleranceNeeds) {
    // A chord of duration h strays from t^2 by h^2 / 4.
    const auto square = [](double time) { return time * time; };
    EXPECT_THAT(endsOfLines(square, 0.26, 1e-3), testing::ElementsAre(1));
    EXPECT_THAT(endsOfLines(square, 0.06, 1e-3), testing::ElementsAre(0.25, 0.5, 0.75, 1));
}

TEST(SubdividingSpans, ClosesInOnAJumpAndStopsAtTheShortestSpan) {
    const auto jump = [](double time) { return time < 0.3 ? 0.0 : 1.0; };
    EXPECT_THAT(endsOfLines(jump, 0.01, 0.1), testing::ElementsAre(0.25, 0.3125, 0.375, 0.5, 1));
}

} // namespace
} // namespace sinew::test
