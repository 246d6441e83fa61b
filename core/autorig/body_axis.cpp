#include "core/autorig/body_axis.h"

#include "core/autorig/body_space.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

Vec3 coreOf(const Flesh& flesh) {
    return std::ranges::max(flesh.solid().centres(), {},
                            [&](const Vec3& centre) { return flesh.radiusAt(centre) - 0.3 * std::abs(centre.x()); });
}

/// Whether it is one of a pair of limbs, which need not be in the same pose.
bool isOneOfTwo(const Flesh& flesh, const Extremity& extremity, std::span<const Extremity> all) {
    const Vec3 image = mirrored(extremity.tip);
    if (std::abs(image.x()) < 2.5)
        return false;
    return (flesh.solid().centre(flesh.solid().nearest(image)) - image).norm() < 2 ||
           std::ranges::any_of(
               all,
               [&](const Extremity& other) {
                   return other.tip.x() * image.x() > 0 && (other.tip - image).norm() < 0.6 * extremity.distance &&
                          std::abs(other.distance - extremity.distance) < 0.25 * extremity.distance;
               });
}

/// How far two paths from the core run together.
double sharedLength(const Flesh& flesh, const Path& first, const Path& second) {
    double along = 0;
    while (along < std::min(first.length(), second.length()) &&
           (first.at(along) - second.at(along)).norm() < 1 + 0.4 * flesh.radiusAt(first.at(along)))
        ++along;
    return along;
}

/// Length, of which what is thick and what runs from front to back counts for more. So a fin is not taken for an end.
double bulkBeyond(const Flesh& flesh, const Path& path, double start) {
    const double outwards = path.end().z() < path.at(0).z() ? -1 : 1;
    double bulk = 0;
    for (int step = static_cast<int>(start); step < path.length(); ++step)
        bulk += (flesh.radiusAt(path.at(step)) - 0.5) * (0.6 + std::max(outwards * path.direction(step, 2).z(), 0.0));
    return bulk;
}

/// The two that make the bulkiest line together, the one towards -Z first.
std::pair<Path, Path> bestPair(const Flesh& flesh, std::span<const Path> ends) {
    std::pair<std::size_t, std::size_t> best(0, 1);
    double most = 0;
    for (std::size_t first = 0; first < ends.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const double shared = sharedLength(flesh, ends[first], ends[second]);
            // Two paths can run side by side through a deep body, so a line that doubles back counts for less.
            const double straightness = (ends[first].end() - ends[second].end()).norm() /
                                        (ends[first].length() + ends[second].length() - 2 * shared + 4);
            const double bulk = (bulkBeyond(flesh, ends[first], shared) + bulkBeyond(flesh, ends[second], shared)) *
                                std::min(straightness + 0.55, 1.0);
            if (bulk > most) {
                most = bulk;
                best = {first, second};
            }
        }
    }
    // An upright body's head is its upper end.
    const Vec3 span = ends[best.second].end() - ends[best.first].end();
    if (std::abs(span.y()) > 2 * std::abs(span.z()) ? span.y() < 0 : span.z() < 0)
        std::swap(best.first, best.second);
    return {ends[best.first], ends[best.second]};
}

/// A path that parts from `end` near its tip and is about as long from there, as with two jaws or a tail's two lobes.
/// Their tips are at most `widest` of that length apart.
const Path* otherProng(const Flesh& flesh, const Path& end, std::span<const Path> ends, double bodyLength,
                       double widest) {
    const Path* longest = nullptr;
    for (const Path& other : ends) {
        const double fork = sharedLength(flesh, end, other);
        const double prong = end.length() - fork;
        const Vec3 onwards = other.end() - end.at(fork);
        const double apart = (other.end() - end.end()).norm();
        if (prong < 0.4 * bodyLength && bulkBeyond(flesh, other, fork) > 0.35 * bulkBeyond(flesh, end, fork) &&
            other.length() - fork > 0.4 * prong && apart > 0.2 * prong + 2 && apart < widest * prong &&
            onwards.z() * (end.end() - end.at(0)).z() > 0 &&
            !flesh.solid().contains(between(other.end(), end.end(), 0.5)) &&
            (longest == nullptr || other.length() > longest->length()))
            longest = &other;
    }
    return longest;
}

Path upToNotch(const Flesh& flesh, const Path& end, const Path& other) {
    const double fork = sharedLength(flesh, end, other);
    const Vec3 start = end.at(0.9 * fork);
    const Vec3 onwards = (between(end.end(), other.end(), 0.5) - start).normalized();
    return end.stretch(0, 0.9 * fork).then(Path({start + onwards * flesh.solid().run(start, onwards)}));
}

/// Each place is evened out over the body's radius there, and put on the plane of symmetry if it is near it.
Path straightened(const Flesh& flesh, const Path& path) {
    std::vector<Vec3> points;
    for (int step = 0; step < path.length() + 1; ++step) {
        const double radius = flesh.radiusAt(path.at(step));
        const double span = std::min({radius, 1.0 * step, std::max(path.length() - step, 0.0)});
        Vec3 place = (path.at(step - span) + path.at(step) + path.at(step + span)) / 3;
        if (std::abs(place.x()) < 1.5 + 0.5 * radius)
            place.x() = 0;
        points.push_back(place);
    }
    return Path(std::move(points)).smoothed();
}

struct AxisEnd {
    double detail = 1; ///< How many of the mesh's points lie around it.
    double radius = 0;
    double height = 0;
};

/// For the end at which the path starts.
AxisEnd measureEnd(const Flesh& flesh, const Path& path) {
    constexpr int samples = 10;
    const double reach = 0.15 * path.length();
    AxisEnd end;
    for (int index = 0; index < samples; ++index) {
        const Vec3 place = path.at(reach * (index + 0.5) / samples);
        end.radius += flesh.radiusAt(place) / samples;
        end.height += place.y() / samples;
    }
    const Vec3f middle = path.at(reach / 2).cast<float>();
    end.detail += static_cast<double>(std::ranges::count_if(
        flesh.surface().positions, [&](const Vec3f& point) { return (point - middle).norm() < reach; }));
    return end;
}

/// A head is modelled in more detail than a tail and is held higher. It is also blunter, and nearer to the bulk of the
/// body, but for creatures of many legs: their bulk trails behind those.
double facingOf(const Flesh& flesh, const Path& axis, std::span<const Extremity> limbs) {
    const Solid& solid = flesh.solid();
    const AxisEnd rear = measureEnd(flesh, axis);
    const AxisEnd front = measureEnd(flesh, axis.reversed());
    const auto vote = [](double strength) { return std::clamp(strength, -1.0, 1.0); };
    const double votes = 1.2 * vote(std::log(front.detail / rear.detail)) +
                         vote(3 * (front.height - rear.height) / (solid.bounds().max().y() + 0.1 * axis.length() + 1));
    double bulk = 0;
    for (const Vec3& centre : solid.centres())
        bulk += centre.z() / solid.size();
    double feet = 0;
    int count = 0;
    for (const Extremity& limb : limbs) {
        if (limb.prominence > 0.12 * flesh.size() && limb.tip.y() < 0.2 * solid.bounds().max().y()) {
            feet += limb.tip.z();
            ++count;
        }
    }
    if (count >= 6)
        return votes + vote(8 * (feet / count - bulk) / (axis.length() + 1));
    const double middle = between(axis.at(0), axis.end(), 0.5).z();
    // With no legs, the streamlined shape is most of what there is to go by.
    return votes + (count < 4 ? 1.1 : 0.7) *
                       (vote(std::log(front.radius / rear.radius)) + vote(8 * (bulk - middle) / (axis.length() + 1)));
}

} // namespace

BodyAxis findBodyAxis(const Flesh& flesh) {
    const MedialTree tree = flesh.treeFrom(Path({coreOf(flesh)}));
    const std::vector<Extremity> extremities = tree.extremities(0.02 * flesh.size());
    std::vector<Path> ends;
    std::vector<Extremity> limbs;
    constexpr std::size_t mostEnds = 24; // they are tried in pairs
    for (const Extremity& extremity : extremities) {
        if (isOneOfTwo(flesh, extremity, extremities))
            limbs.push_back(extremity);
        else if (ends.size() < mostEnds)
            ends.push_back(tree.pathFrom(extremity.tip).reversed());
    }
    // A blunt end is no extremity.
    for (const Vec3& way : {Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(0, 1, 0), Vec3(0, -1, 0)})
        ends.push_back(tree.pathFrom(farthestOnMidline(flesh.solid(), way)).reversed());

    auto [rear, front] = bestPair(flesh, ends);
    const double length = rear.length() + front.length();
    if (const Path* lobe = otherProng(flesh, rear, ends, length, 1.7))
        rear = upToNotch(flesh, rear, *lobe);
    // A jaw may end in two fangs.
    for (const Extremity& limb : limbs)
        if (std::abs(limb.tip.x()) < 0.15 * limb.distance && ends.size() < 2 * mostEnds)
            ends.push_back(tree.pathFrom(flesh.solid().pulledInside({0, limb.tip.y(), limb.tip.z()})).reversed());
    if (const Path* jaw = otherProng(flesh, front, ends, length, 0.65); jaw && jaw->end().y() > front.end().y())
        front = *jaw;

    const double shared = sharedLength(flesh, rear, front);
    Path axis =
        straightened(flesh, rear.stretch(shared, rear.length()).reversed().then(front.stretch(shared, front.length())));
    const double facing = facingOf(flesh, axis, limbs);
    return {std::move(axis), facing};
}

} // namespace sinew::autorig
