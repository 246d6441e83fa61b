#include "core/fit/knots.h"

#include <algorithm>
#include <utility>

namespace sinew {
namespace {

/// Fitting starts from knots this many frames apart, so that its cost grows as the length does.
constexpr int firstSpacing = 48;
/// Draws a slope towards the samples' own, which settles those of spans too short to show theirs.
constexpr double slopePull = 0.02;

using KnotMatrix = Eigen::Matrix2d;
using Unknowns = Eigen::Matrix<double, 2, 3>; // a knot's value over its slope

/// The weights of the first knot's value and slope, and of the second's.
Vec4 basisAt(int step, int length) {
    const double s = static_cast<double>(step) / length;
    const double rise = s * s * (3 - 2 * s);
    return {1 - rise, step * (s - 1) * (s - 1), rise, step * s * (s - 1)};
}

Vec3 valueAt(const Knot& from, const Knot& to, int frame) {
    const Vec4 basis = basisAt(frame - from.frame, to.frame - from.frame);
    return basis[0] * from.value + basis[1] * from.slope + basis[2] * to.value + basis[3] * to.slope;
}

} // namespace

KnotFitter::KnotFitter(std::span<const Vec3> samples, Ends ends, RelativeError relativeError)
    : samples_(samples), ends_(std::move(ends)), relativeError_(std::move(relativeError)) {}

Vec3 KnotFitter::sampledSlope(int frame) const {
    const int last = static_cast<int>(samples_.size()) - 1;
    if (const std::optional<Vec3>& given = frame == 0 ? ends_.first : ends_.last;
        given && (frame == 0 || frame == last))
        return *given;
    const int from = std::max(frame - 1, 0);
    const int to = std::min(frame + 1, last);
    return (samples_[to] - samples_[from]) / (to - from);
}

/// The normal equations are block-tridiagonal, with a block for each knot.
void KnotFitter::solve(std::span<Knot> knots, bool fixFirst, bool fixLast) const {
    struct Row {
        KnotMatrix own = KnotMatrix::Zero();
        KnotMatrix next = KnotMatrix::Zero();
        Unknowns right = Unknowns::Zero();
    };
    std::vector<Row> rows(knots.size());
    for (std::size_t index = 0; index < knots.size(); ++index) {
        const int first = knots[index].frame;
        rows[index].own += Eigen::Vector2d(1, slopePull).asDiagonal();
        rows[index].right.row(0) += samples_[first].transpose();
        rows[index].right.row(1) += slopePull * sampledSlope(first).transpose();
        if (index + 1 == knots.size())
            break;
        const int length = knots[index + 1].frame - first;
        Mat4 products = Mat4::Zero();
        Eigen::Matrix<double, 4, 3> sums = Eigen::Matrix<double, 4, 3>::Zero();
        for (int step = 1; step < length; ++step) {
            const Vec4 basis = basisAt(step, length);
            products.noalias() += basis * basis.transpose();
            sums.noalias() += basis * samples_[first + step].transpose();
        }
        rows[index].own += products.topLeftCorner<2, 2>();
        rows[index].next = products.topRightCorner<2, 2>();
        rows[index].right += sums.topRows<2>();
        rows[index + 1].own = products.bottomRightCorner<2, 2>();
        rows[index + 1].right = sums.bottomRows<2>();
    }
    const auto unknownsOf = [](const Knot& knot) {
        return Unknowns((Unknowns() << knot.value.transpose(), knot.slope.transpose()).finished());
    };
    const int from = fixFirst ? 1 : 0;
    const int to = static_cast<int>(knots.size()) - (fixLast ? 2 : 1);
    if (fixFirst)
        rows[1].right -= rows[0].next.transpose() * unknownsOf(knots[0]);
    for (int index = from + 1; index <= to; ++index) {
        const KnotMatrix factor = rows[index - 1].next.transpose() * rows[index - 1].own.inverse();
        rows[index].own -= factor * rows[index - 1].next;
        rows[index].right -= factor * rows[index - 1].right;
    }
    for (int index = to; index >= from; --index) {
        if (index + 1 < std::ssize(knots))
            rows[index].right -= rows[index].next * unknownsOf(knots[index + 1]);
        const Unknowns solved = rows[index].own.inverse() * rows[index].right;
        knots[index].value = solved.row(0);
        knots[index].slope = solved.row(1);
    }
}

bool KnotFitter::passes(std::span<const Knot> knots) const {
    // Most trials fail, and a look at every fourth frame finds that out sooner.
    for (const int phase : {0, 2, 1, 3})
        for (std::size_t index = 0; index + 1 < knots.size(); ++index)
            for (int frame = knots[index].frame + phase; frame < knots[index + 1].frame; frame += 4)
                if (relativeError_(frame, valueAt(knots[index], knots[index + 1], frame)) > 1)
                    return false;
    return relativeError_(knots.back().frame, knots.back().value) <= 1;
}

bool KnotFitter::holdsStill(std::vector<Knot>& knots) const {
    if (!ends_.mayHold)
        return false;
    Box box;
    for (const Vec3& sample : samples_)
        box.extend(sample);
    for (int frame = 0; frame < std::ssize(samples_) && samples_.size() > 1; ++frame)
        if (relativeError_(frame, box.center()) > 1)
            return false;
    knots = {{0, box.center()}};
    return true;
}

std::vector<Knot> KnotFitter::fit() const {
    std::vector<Knot> knots;
    if (holdsStill(knots))
        return knots;
    const int last = static_cast<int>(samples_.size()) - 1;
    const auto knotAt = [&](int frame) { return Knot{frame, samples_[frame], sampledSlope(frame)}; };
    for (int frame = 0; frame < last; frame += firstSpacing)
        knots.push_back(knotAt(frame));
    knots.push_back(knotAt(last));
    for (;;) {
        solve(knots, ends_.first.has_value(), ends_.last.has_value());
        std::vector<Knot> more;
        for (std::size_t index = 0; index + 1 < knots.size(); ++index) {
            const Knot& from = knots[index];
            const Knot& to = knots[index + 1];
            more.push_back(from);
            if (to.frame - from.frame > 1 && !passes(std::span(knots).subspan(index, 2)))
                more.push_back(knotAt((from.frame + to.frame) / 2));
        }
        more.push_back(knots.back());
        if (more.size() == knots.size())
            return knots;
        knots = std::move(more);
    }
}

bool KnotFitter::dropOne(std::vector<Knot>& window, std::size_t index) const {
    const int last = static_cast<int>(samples_.size()) - 1;
    const int from = window[index].frame;
    const int to = window[index + 1].frame;
    std::vector<Knot> trial;
    int tried = -1;
    for (const double share : {0.5, 1.0, 0.0, 0.75, 0.25}) {
        const int frame = to == last ? last : from + static_cast<int>(std::lround(share * (to - from)));
        if (std::exchange(tried, frame) == frame)
            continue;
        trial = window;
        trial.erase(trial.begin() + static_cast<std::ptrdiff_t>(index));
        trial[index].frame = frame;
        solve(trial, ends_.first.has_value() || trial.front().frame > 0,
              ends_.last.has_value() || trial.back().frame < last);
        if (passes(trial)) {
            window = std::move(trial);
            return true;
        }
    }
    return false;
}

void KnotFitter::thin(std::vector<Knot>& knots) const {
    if (knots.size() < 2 || holdsStill(knots))
        return;
    // Each sweep passes over the knot that it has just made, so spans grow evenly; and over what has not changed.
    std::vector<bool> settled(samples_.size());
    for (bool changed = true; changed;) {
        changed = false;
        std::vector<Knot> kept{knots[0]};
        for (std::size_t next = 1; next < knots.size(); ++next) {
            const auto before = static_cast<std::ptrdiff_t>(std::min<std::size_t>(kept.size(), 2));
            const auto after = static_cast<std::ptrdiff_t>(std::min<std::size_t>(knots.size() - next, 4));
            const auto rest = knots.begin() + static_cast<std::ptrdiff_t>(next);
            if (after > 1 && !settled[knots[next].frame]) {
                settled[knots[next].frame] = true;
                std::vector<Knot> window(kept.end() - before, kept.end());
                window.insert(window.end(), rest, rest + after);
                if (dropOne(window, before)) {
                    std::copy(window.begin(), window.begin() + before, kept.end() - before);
                    std::copy(window.begin() + before, window.end(), rest + 1);
                    for (const Knot& knot : window)
                        settled[knot.frame] = false;
                    changed = true;
                    ++next;
                }
            }
            kept.push_back(knots[next]);
        }
        knots = std::move(kept);
    }
}

std::vector<Vec3> valuesOf(std::span<const Knot> knots, int count) {
    std::vector<Vec3> values(count, knots.back().value);
    for (std::size_t index = 0; index + 1 < knots.size(); ++index)
        for (int frame = knots[index].frame; frame < knots[index + 1].frame; ++frame)
            values[frame] = valueAt(knots[index], knots[index + 1], frame);
    return values;
}

} // namespace sinew
