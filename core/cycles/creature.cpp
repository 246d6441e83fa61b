#include "core/cycles/creature.h"

#include "core/document/physics.h"
#include "core/edit/control_making.h"
#include "core/ik/ik_chain.h"
#include "core/ik/limb_solver.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

/// In metres: the lengths between which a creature moves at its natural beat.
constexpr double shortestNatural = 0.2;
constexpr double longestNatural = 2.5;

double signOf(const std::optional<Side>& side) {
    if (!side)
        return 0;
    return *side == Side::Left ? 1 : -1;
}

std::vector<Creature::Foot> feetOf(const Document& document, const RestingBody& body, const Vec3& left) {
    std::vector<Creature::Foot> feet;
    const Frame& rest = body.rest();
    for (const IkChain& chain : document.controlRig->chains) {
        const int root = body.tree().indexOf(chain.root);
        const auto& label = body.parts().labels()[root];
        if (!label || label->part.kind != PartKind::Leg || !chain.middle)
            continue;
        const Vec3 ankle = rest.world(chain.end).translation();
        const double sole =
            chain.foot ? (rest.world(chain.foot->tip).translation() - rest.world(chain.foot->heel).translation()).norm()
                       : 0;
        feet.push_back({chain, label->part.side ? signOf(label->part.side) : std::copysign(1.0, ankle.dot(left)), 0,
                        body.place(root), ankle,
                        reachOf(limbOf(chain, body.tree()), body.tree().find(chain.hock), rest.worlds), sole,
                        chain.foot ? chain.foot->width * sole : 0});
    }
    for (Creature::Foot& foot : feet)
        foot.pair = static_cast<int>(std::ranges::count_if(feet, [&](const Creature::Foot& other) {
            return other.side == foot.side &&
                   ((other.ankle - foot.ankle) + (other.hip - foot.hip)).dot(body.forwards()) > 0;
        }));
    std::ranges::sort(feet, {}, [](const Creature::Foot& foot) { return std::pair(foot.pair, -foot.side); });
    return feet;
}

} // namespace

Creature::Creature(const Document& document, CharacterId character)
    : body(document, character), ahead(body.forwards()), left(Vec3::UnitY().cross(ahead)),
      master(findControl(document, character, {.purpose = ControlPurpose::Master})),
      bodyControl(findControl(document, character, {.purpose = ControlPurpose::Body})),
      hips(body.parts().carrier().value_or(0)), head(body.parts().joint({PartKind::Head}, JointRole::Head)),
      feet(feetOf(document, body, left)) {
    if (const IkChain* chain = constraintOn(
            document.controlRig->chains, findControl(document, character, {{PartKind::Spine}, ControlPurpose::Target})))
        spine = *chain;
    for (const auto& [part, joints] : body.parts().all()) {
        std::vector<int> run = body.mainRun(part);
        run.erase(
            std::ranges::find_if(run, [&](int joint) { return document.physics->springs.contains(body.id(joint)); }),
            run.end());
        if (!run.empty())
            appendages.push_back({part, signOf(part.side), std::move(run)});
    }
    const double floor = master ? body.rest().world(master).translation().y() : 0;
    for (const Foot& foot : feet)
        legLength += std::max(foot.hip.y() - floor, 0.6 * foot.reach) / static_cast<double>(feet.size());
    if (legLength < chainRounding * body.size())
        legLength = 0.3 * body.size();
    if (head)
        trunkRise = (body.place(*head) - body.place(hips)).normalized().y();
}

std::vector<Creature::Appendage> Creature::all(PartKind kind) const {
    std::vector<Appendage> found;
    std::ranges::copy_if(appendages, std::back_inserter(found),
                         [&](const Appendage& each) { return each.part.kind == kind; });
    return found;
}

bool Creature::isErect() const {
    double drop = 0;
    for (const Foot& foot : feet)
        drop += (foot.hip - foot.ankle).normalized().y();
    return drop > 0.8 * static_cast<double>(feet.size());
}

double Creature::timeScale(double length) {
    return std::sqrt(std::clamp(length, shortestNatural, longestNatural) / gravity);
}

} // namespace sinew
