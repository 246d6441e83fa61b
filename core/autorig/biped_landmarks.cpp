#include "core/autorig/biped_landmarks.h"

#include "core/autorig/arm_search.h"
#include "core/autorig/path.h"
#include "core/autorig/section.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

// Shares of the body's height.
/// Legs that are joined from below this are hidden, or touch all the way.
constexpr double leastLegShare = 0.07;
/// Over boots that touch, the legs part for at least this.
constexpr double leastPartingShare = 0.02;
/// What hides its legs is a person only if it is no deeper than this, and has its shoulders at least so high.
constexpr double deepestRobe = 0.6;
constexpr double lowestShoulders = 0.25;

/// Level cuts through one leg and on up that side of the trunk, a cell apart.
class Column {
public:
    Column(const Solid& solid, Side side) {
        const double height = solid.bounds().max().y();
        double sole = height;
        for (const Vec3& centre : solid.centres())
            if (signOf(side) * centre.x() > 0.015 * height)
                sole = std::min(sole, centre.y());
        // Starts from the thickest thing a little above the sole, which is not a staff or the hem of a cape.
        const double start = sole + std::round(0.02 * height);
        Section section{.centre = {signOf(side), start, 0}};
        for (const Vec3& centre : solid.centres())
            if (centre.y() == start && signOf(side) * centre.x() > 0 && !section.bounds.contains(centre))
                section = std::max(section, sectionAt(solid, centre, Vec3::UnitY()), thinner);
        sections_.assign(static_cast<std::size_t>(std::max(start, 0.0)) + 1, section);
        while (static_cast<double>(sections_.size()) < height)
            sections_.push_back(next(solid));
    }

    const Section& at(double height) const {
        return sections_[std::clamp<long>(std::lround(height), 0, std::ssize(sections_) - 1)];
    }

    /// Where the two sides join for good, above any place where boots, ankles or knees touch. Zero where they never
    /// part.
    double groinHeight() const {
        const int count = static_cast<int>(sections_.size());
        const int first = joinAbove(0);
        if (first > leastLegShare * count)
            return first;
        int apartFor = 0;
        for (int height = first; height < 0.4 * count; ++height) {
            apartFor = sections_[height].area > 0 && !isJoined(sections_[height]) ? apartFor + 1 : 0;
            if (apartFor > leastPartingShare * count)
                return joinAbove(height);
        }
        return first;
    }

    /// Where the length of the foot has given way to the depth of the shin.
    double ankleHeight(double hipHeight) const {
        const auto depth = [&](double height) { return at(height).area > 0 ? at(height).bounds.sizes().z() : 0; };
        const double highest = std::min(0.35 * hipHeight, 0.09 * static_cast<double>(sections_.size()));
        double foot = 0;
        double shin = depth(highest);
        for (int height = 0; height < highest; ++height) {
            foot = std::max(foot, depth(height));
            shin = std::min(shin, depth(height));
        }
        int height = static_cast<int>(highest);
        while (height > 0.45 * highest && depth(height) < std::lerp(shin, foot, 0.3))
            --height;
        return foot > 1.2 * shin ? height : 0.6 * highest;
    }

private:
    static bool thinner(const Section& a, const Section& b) { return a.area < b.area; }

    /// A loincloth or a tail makes a cut deep, and adds little to its area.
    static bool isJoined(const Section& section) {
        return section.area > 0 && section.seam > 0.5 * std::min(section.bounds.sizes().z(), 2.6 * section.radius());
    }

    /// The start of the first long run of joined cuts. A few that are not, as at a robot's waist, do not end it.
    int joinAbove(int lowest) const {
        const int needed = static_cast<int>(sections_.size() / 8);
        int start = lowest;
        int lead = 0;
        for (int height = lowest; height < std::ssize(sections_); ++height) {
            const Section& section = sections_[height];
            if (isJoined(section))
                ++lead;
            else if (section.area > 0)
                lead -= section.seam > 0 ? 2 : 6;
            if (lead > needed)
                return start;
            if (lead <= 0) {
                lead = 0;
                start = height + 1;
            }
        }
        return 0;
    }

    /// The largest cut that rests on the last, so that the column follows the shin and not the toes.
    Section next(const Solid& solid) const {
        const Section& last = sections_.back();
        const Vec3 above(last.centre.x(), static_cast<double>(sections_.size()), last.centre.z());
        Section section = sectionAt(solid, above, Vec3::UnitY());
        for (const double way : {-1.0, 1.0})
            if (section.area < last.area / 2)
                section = std::max(
                    section, sectionAt(solid, above + Vec3(0, 0, way * last.bounds.sizes().z() / 3), Vec3::UnitY()),
                    thinner);
        // Past a thin joint or the hollow under a skirt, it goes on with what is nearest.
        if (const Vec3& nearest = section.area > 0 ? above : solid.centre(solid.nearest(above + Vec3::UnitY()));
            section.area == 0 && nearest.x() * above.x() > 0)
            section = sectionAt(solid, {nearest.x(), above.y(), nearest.z()}, Vec3::UnitY());
        return section;
    }

    std::vector<Section> sections_;
};

/// A skirt or a coat joins the legs below the groin, and begins all at once. So does a belly, but it goes on growing.
bool isHem(const Column& column, double joinHeight, double shoulderHeight, double height) {
    const double hem = column.at(joinHeight + 0.025 * height).area;
    return hem > 1.7 * column.at(joinHeight - 0.03 * height).area &&
           column.at(std::lerp(joinHeight, shoulderHeight, 0.35)).area < 1.4 * hem;
}

/// Where cloth hides it. The larger the head and the stouter the waist, the shorter the legs are against the trunk.
double usualGroinHeight(const Column& column, double shoulderHeight, double height) {
    const double byHead = std::min(0.72 * shoulderHeight / height, 0.6) * shoulderHeight;
    double waist = column.at(byHead).radius();
    for (int level = static_cast<int>(byHead); level < std::lerp(byHead, shoulderHeight, 0.5); ++level)
        waist = std::min(waist, column.at(level).radius());
    constexpr double shortestTrunk = 3.2; // in radii of half the waist, so a little more than its width
    return std::max(std::min(byHead, shoulderHeight - shortestTrunk * waist), 0.3 * shoulderHeight);
}

/// `joinHeight` is zero where the legs are hidden.
Limb legIn(const Solid& solid, const Column& column, double joinHeight, const Vec3& groin, double shoulderHeight) {
    const double hipHeight = std::lerp(groin.y(), shoulderHeight, 0.15);
    const double ankleHeight = column.ankleHeight(hipHeight);
    const double kneeHeight = std::lerp(ankleHeight, hipHeight, 0.51);
    const Section& thigh = column.at(joinHeight > 0 ? joinHeight - 2 : groin.y());
    const Vec3 outwards = Vec3::UnitX() * (thigh.centre.x() < 0 ? -1 : 1);

    const Vec3 pelvis = solid.pulledInside({0, hipHeight, groin.z()});
    const double aside = std::min(0.55 * solid.run(pelvis, outwards), std::abs(thigh.centre.x()));
    const Vec3 hip = solid.centred(pelvis + aside * outwards, Vec3::UnitZ(), thigh.radius() / 2);
    // The heel draws the middle of a cut at the ankle backwards less than the foot draws it forwards.
    Vec3 ankle = between(column.at(ankleHeight).centre, column.at(1.4 * ankleHeight).centre, 0.7);
    ankle.y() = ankleHeight;
    if (joinHeight == 0 && std::abs(ankle.x()) > std::abs(hip.x())) // a robe is wider than the feet are apart
        ankle.x() = hip.x();
    const Vec3 knee = kneeHeight < joinHeight ? column.at(kneeHeight).centre : between(ankle, hip, 0.51);
    return Limb{hip, knee, ankle}.pulledInside(solid);
}

/// The front of the head, at the height where the neck ends.
Vec3 chinAbove(const Solid& solid, const Vec3& shoulders) {
    const double top = solid.bounds().max().y();
    std::vector<Section> cuts;
    Vec3 place(1, std::round(shoulders.y()), shoulders.z());
    for (; place.y() < top; ++place.y()) {
        const Section cut = sectionAt(solid, place, Vec3::UnitY());
        if (cut.area == 0)
            break;
        cuts.push_back(cut);
        place.z() = cut.centre.z();
    }
    if (cuts.size() < 3)
        return {0, shoulders.y(), shoulders.z()};
    const auto neck = std::ranges::min_element(cuts.begin(), cuts.begin() + cuts.size() * 3 / 5, {}, &Section::area);
    const auto highest = cuts.begin() + cuts.size() * 3 / 5;
    const auto chin = std::find_if(neck, highest, [&](const Section& cut) { return cut.area > 1.3 * neck->area; });
    const Section& jaw = chin == highest ? *neck : *chin;
    return {0, jaw.centre.y(), jaw.bounds.max().z()};
}

Landmarks usualBipedLandmarks(const Solid& solid) {
    const double height = std::max(solid.bounds().max().y(), 1.0);
    const Vec3 middle(0, 0, solid.bounds().center().z());
    const auto at = [&](double aside, double up) -> Vec3 { return middle + height * Vec3(aside, up, 0); };
    const Limb arm{at(0.1, 0.8), at(0.21, 0.68), at(0.31, 0.57)};
    const Limb leg{at(0.05, 0.52), at(0.055, 0.29), at(0.06, 0.05)};
    return {at(0, 0.87), at(0, 0.47), {arm, arm.mirrored()}, {leg, leg.mirrored()}};
}

} // namespace

double bipedFacing(const Solid& solid) {
    const double height = solid.bounds().max().y();
    double ahead = 0;
    for (const Side side : bothSides) {
        const Column column(solid, side);
        const Section& foot = column.at(0);
        if (const Section& shin = column.at(0.08 * height); foot.area > 0 && shin.area > 0)
            ahead += foot.bounds.center().z() - shin.bounds.center().z();
    }
    return ahead / (0.03 * height + 1);
}

LandmarkSearch findBipedLandmarks(const Solid& solid) {
    const double height = solid.bounds().max().y();
    LandmarkSearch search{usualBipedLandmarks(solid)};
    Landmarks& marks = search.landmarks;

    const Sided<Column> columns{{solid, Side::Left}, {solid, Side::Right}};
    double join = std::min(columns.left.groinHeight(), columns.right.groinHeight());
    if (join <= leastLegShare * height || join >= 0.75 * height)
        join = 0;
    const auto groinAt = [&](double level) {
        return Vec3(0, level, (columns.left.at(level).centre.z() + columns.right.at(level).centre.z()) / 2);
    };
    if (join > 0)
        marks.rear = groinAt(join);

    // Without legs to go by, the trunk is sought low, under even the largest head.
    const double waist = join > 0 ? std::lerp(join, height, 0.2) : 0.35 * height;
    const Vec3 belly = solid.pulledInside({0, waist, marks.rear.z()});
    search.adopt(marks.arms,
                 findArms(solid, solid.centred(belly, Vec3::UnitZ(), 0.1 * height), join > 0 ? join : 0.2 * height),
                 {Message::tr("left arm"), Message::tr("right arm")});
    const Vec3 shoulders = (marks.arms.left.top + marks.arms.right.top) / 2;
    marks.head = chinAbove(solid, shoulders);
    const double usualGroin = usualGroinHeight(columns.left, shoulders.y(), height);
    if (join == 0)
        marks.rear = groinAt(usualGroin);
    else if (join < usualGroin && isHem(columns.left, join, shoulders.y(), height))
        marks.rear.y() = usualGroin;

    const bool isRobed = join == 0 && search.missing.empty() && shoulders.y() > lowestShoulders * height &&
                         solid.bounds().sizes().z() < deepestRobe * height;
    Sided<std::optional<Limb>> legs;
    for (const Side side : bothSides) {
        const Column& column = columns[side];
        const double top = isRobed ? usualGroin : join;
        if (top > 0 && column.at(top / 2).area > 0 && column.at(0).centre.y() < top)
            legs[side] = legIn(solid, column, join, marks.rear, shoulders.y());
    }
    search.adopt(marks.legs, reconciled(solid, legs), {Message::tr("left leg"), Message::tr("right leg")});
    return search;
}

} // namespace sinew::autorig
