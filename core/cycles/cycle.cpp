#include "core/cycles/cycle.h"

#include "core/base/error.h"
#include "core/cycles/legged.h"
#include "core/cycles/secondary_motion.h"
#include "core/cycles/undulating.h"
#include "core/evaluate/resting_skin.h"
#include "core/retarget/person_flesh.h"

namespace sinew {
namespace {

/// A planted leg stays this far short of straight, so that its knee never snaps.
constexpr double straightestLeg = 0.985;
/// In leg lengths.
constexpr double deepestCycleCrouch = 0.3;
/// Radians from hanging: even a thin arm is carried a little away from the body.
constexpr double leastArmLift = 7 * radiansPerDegree;
constexpr double mostArmLift = 80 * radiansPerDegree;
/// Halvings of those two ranges.
constexpr int fittingSteps = 6;

/// The least value in the range that passes, or its end. What is greater than one that passes does so too.
double leastThat(double from, double to, const std::function<bool(double)>& passes) {
    if (passes(from))
        return from;
    for (int step = 0; step < fittingSteps; ++step) {
        const double middle = (from + to) / 2;
        (passes(middle) ? to : from) = middle;
    }
    return to;
}

/// Whether the end of its tail is wider than it is tall.
bool hasFlukes(const Document& document, const Creature& creature) {
    const std::vector<Creature::Appendage> tails = creature.all(PartKind::Tail);
    if (tails.empty())
        return false;
    const Frame& rest = creature.body.rest();
    const int last = tails.front().run[tails.front().run.size() * 2 / 3];
    const RestingSkin skin = skinIn(document, creature.body.parts().character(), rest);
    Box extent;
    for (std::size_t vertex = 0; vertex < skin.positions.size(); ++vertex)
        if (rest.hierarchy->inSubtree(rest.hierarchy->indexOf(skin.owners[vertex]), last))
            extent.extend(
                Vec3(skin.positions[vertex].cast<double>().dot(creature.left), skin.positions[vertex].y(), 0));
    return !extent.isEmpty() && extent.sizes().x() > extent.sizes().y();
}

class GroundCycle {
public:
    GroundCycle(const Document& document, const Creature& creature, Clip blank, CycleKind kind, const CycleStyle& style)
        : document_(document), creature_(&creature), blank_(std::move(blank)), kind_(kind), style_(style) {}

    Clip fitted() {
        CycleFit fit{.armLift = leastArmLift};
        // Lowering the body brings nothing within the reach of legs that stand out to the sides.
        if (creature_->isErect())
            fit.crouch =
                leastThat(0, deepestCycleCrouch, [&](double crouch) { return reaches(made({crouch, fit.armLift})); });
        const Frame& rest = creature_->body.rest();
        const Humanoid person = humanoidOf(*rest.hierarchy, creature_->body.parts());
        if (person.complete() && !document_.meshes->empty()) {
            const PersonFlesh flesh(*rest.hierarchy, person,
                                    skinIn(document_, creature_->body.parts().character(), rest));
            fit.armLift = leastThat(leastArmLift, mostArmLift,
                                    [&](double lift) { return clears(made({fit.crouch, lift}), flesh); });
        }
        return made(fit);
    }

private:
    Clip made(const CycleFit& fit) const {
        CycleKeys keys = [&] {
            if (kind_ == CycleKind::Idle)
                return idleKeys(*creature_, blank_, style_, fit);
            return kind_ == CycleKind::Jump ? jumpKeys(*creature_, blank_, style_, fit)
                                            : gaitKeys(*creature_, blank_, kind_, style_, fit);
        }();
        relaxHandsAndWings(keys, *creature_, *document_.controlRig);
        return keys.finish();
    }

    bool holdsThroughout(const Clip& clip, const std::function<bool(const Frame&, double time)>& holds) {
        document_.editClip(clip.id) = clip;
        const auto frames = std::lround(clip.end * clip.framesPerSecond);
        for (long frame = 0; frame < frames; frame += 1 + frames / 48)
            if (const double time = static_cast<double>(frame) / clip.framesPerSecond;
                !holds(evaluator_.evaluate(document_, {clip.id, time}), time))
                return false;
        return true;
    }

    bool reaches(const Clip& clip) {
        return holdsThroughout(clip, [&](const Frame& frame, double time) {
            return std::ranges::all_of(creature_->feet, [&](const Creature::Foot& foot) {
                const auto& contacts =
                    clip.contacts.at(foot.chain.detachedEnd ? foot.chain.detachedEnd : foot.chain.end);
                const bool isPlanted =
                    std::ranges::any_of(contacts, [&](TimeRange range) { return range.contains(time); });
                return (frame.world(foot.chain.end).translation() - frame.world(foot.chain.root).translation()).norm() <
                       (isPlanted ? straightestLeg : (1 + straightestLeg) / 2) * foot.reach;
            });
        });
    }

    bool clears(const Clip& clip, const PersonFlesh& flesh) {
        return holdsThroughout(clip, [&](const Frame& frame, double /*time*/) {
            const PosedFlesh body(flesh, frame.worlds);
            const auto isBuried = [&](const FleshPoint& point) {
                return body.depthAt(point.in(frame.worlds)).value_or(BodyField::Depth{-1}).metres > 0;
            };
            return std::ranges::none_of(
                flesh.arms, [&](const auto& arm) { return arm && std::ranges::any_of(arm->points, isBuried); });
        });
    }

    Document document_;
    Evaluator evaluator_;
    const Creature* creature_;
    Clip blank_;
    CycleKind kind_;
    CycleStyle style_;
};

} // namespace

double keyCycle(Document& document, ClipId clip, CharacterId character, CycleKind kind, const CycleStyle& style) {
    const Creature creature(document, character);
    const Clip blank{clip, document.clip(clip).name, document.clip(clip).framesPerSecond};
    Clip made;
    if (kind == CycleKind::Fly)
        made = flyKeys(creature, *document.controlRig, blank, style).finish();
    else if (kind == CycleKind::Swim)
        made = swimKeys(creature, blank, style, hasFlukes(document, creature)).finish();
    else if (kind == CycleKind::Slither)
        made = slitherKeys(creature, blank, style).finish();
    else if (kind == CycleKind::Idle || !creature.feet.empty())
        made = GroundCycle(document, creature, blank, kind, style).fitted();
    else
        throw Error(Message::tr(
            "That cycle needs legs. If it has some, give them that part on the Parts page; else try swim or slither."));
    document.editClip(clip) = made;
    const Frame last = Evaluator().evaluate(document, {clip, made.end});
    return (last.world(creature.master).translation() - creature.body.rest().world(creature.master).translation())
               .norm() /
           made.end;
}

} // namespace sinew
