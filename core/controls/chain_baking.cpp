#include "core/controls/chain_baking.h"

#include "core/anim/channel.h"
#include "core/anim/layers.h"
#include "core/anim/looping.h"
#include "core/anim/rebase.h"
#include "core/controls/splicing.h"
#include "core/document/control_rules.h"
#include "core/edit/control_making.h"
#include "core/edit/pose_transfer.h"
#include "core/evaluate/clip_times.h"
#include "core/evaluate/skin_reach.h"
#include "core/fit/key_thinning.h"
#include "core/ik/ik_chain.h"
#include "core/ik/limb_solver.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

using Kind = Followed::Kind;

/// The share of the tolerance that one channel takes. Those of a spine and of the arm on it add up, and a chain's
/// joints' all do.
constexpr double limbControlShare = 0.3;
constexpr double curveControlShare = 0.08;
/// Of a channel's share: what following takes, before thinning has the rest.
constexpr double followingShare = 0.25;
/// Times the tolerance. Keys miss by less, so a chain that is farther off cannot reach the motion at all.
constexpr double outOfReach = 10;

/// The least and the most that the blend comes to in the range, its end apart.
std::pair<double, double> blendsWithin(const Document& document, const Clip& clip, NodeId target,
                                       std::span<const double> times) {
    std::pair<double, double> blends{1, 0};
    for (std::size_t each = 0; each + 1 < std::max<std::size_t>(times.size(), 2); ++each) {
        const double time = (times[each] + times[std::min(each + 1, times.size() - 1)]) / 2;
        const double blend = settingAt(*document.controlRig, &clip, target, Setting::IkBlend, time);
        blends = {std::min(blends.first, blend), std::max(blends.second, blend)};
    }
    return blends;
}

/// The body takes over the hips' keys, so that the chest's control goes along with them and the hips are free to swing.
void handHipsToBody(Document& document, ClipId id, CharacterId character, const Frame& rest) {
    const NodeId body = findControl(document, character, {.purpose = ControlPurpose::Body});
    const ControlRig& rig = *document.controlRig;
    const auto carry = std::ranges::find(rig.carries, body, &Carry::control);
    const Clip& clip = document.clip(id);
    if (carry == rig.carries.end() || clip.track(carry->node) == nullptr ||
        constraintOn(rig.switches, carry->node) != nullptr)
        return;
    const Hierarchy& tree = *rest.hierarchy;
    const int hips = tree.indexOf(carry->node);
    const int control = tree.indexOf(body);
    const auto isKeyed = [&](const Node& node) { return clip.track(node.id) != nullptr; };
    const auto isOnBody = [&](NodeId node) { return isAbove(tree, body, node); };
    bool isFree = std::ranges::none_of(tree.nodes().subspan(control, tree.subtreeEnd(control) - control), isKeyed) &&
                  std::ranges::none_of(clip.ikOn, isOnBody) &&
                  std::ranges::none_of(
                      clip.layers, [&](const ClipLayer& layer) { return layer.keys->track(carry->node) != nullptr; }) &&
                  (rest.worlds[hips].translation() - rest.worlds[control].translation()).norm() < floatRounding;
    for (int above = tree.parent(hips); above != Hierarchy::noParent && !tree.inSubtree(control, above);
         above = tree.parent(above))
        isFree = isFree && !isKeyed(tree.node(above));
    if (!isFree || rest.worlds[hips].linear().determinant() <= 0)
        return;
    Clip& keyed = document.editClip(id);
    NodeTrack& own = keyed.tracks.at(carry->node).edit();
    keyed.tracks[body] =
        Rebase::keepingMotion(rest.spaceOf(hips), rest.worlds[hips], rest.spaceOf(control), rest.worlds[control])(
            NodeTrack{std::exchange(own.offset, {}), std::exchange(own.turn, {})});
    std::erase_if(keyed.tracks, [](const auto& entry) { return entry.second->empty(); });
}

class ChainBaker {
public:
    ChainBaker(const Document& document, ClipId clip, std::span<const IkChain> chains, const ChainBake& bake)
        : clip_(clip), rest_(Evaluator().evaluate(document)), range_(bake.range.value_or(document.clip(clip).range())),
          scale_{.size = modelSize(document, rest_)}, tolerance_(bake.tolerance.value_or(scale_.usualTolerance())) {
        const Clip& keyed = document.clip(clip);
        std::vector<double> times = frameTimes(keyed, keyed.framesPerSecond);
        for (const IkChain& chain : chains)
            for (const NodeId node : {chain.end, chain.detachedEnd, chain.target, chain.pole})
                if (node)
                    std::ranges::copy(timesThatMove(keyed, tree(), tree().indexOf(node)), std::back_inserter(times));
        std::ranges::sort(times);
        times_ = {range_.start};
        for (const double time : times)
            if (time > times_.back() + keyTimeTolerance && time < range_.end - keyTimeTolerance)
                times_.push_back(time);
        if (range_.length() > keyTimeTolerance)
            times_.push_back(range_.end);
    }

    const Frame& rest() const { return rest_; }
    std::span<const double> times() const { return times_; }

    void bake(Document& document, std::span<const IkChain> chains, Kinematics to, const Progress& progress) const {
        if (chains.empty())
            return;
        const Document solving = forSolving(document, {clip_, range_.start});
        const Clip& source = solving.clip(clip_);
        std::vector<Channel> channels;
        for (const IkChain& chain : chains)
            std::ranges::move(to == Kinematics::Inverse ? controlChannels(chain) : jointChannels(chain),
                              std::back_inserter(channels));
        std::vector<Followed> followed;
        std::ranges::transform(channels, std::back_inserter(followed), &Channel::followed);

        Evaluator evaluator;
        const auto sample = [&](double time) {
            progress.poll();
            // The range's end is played as it is reached, whatever takes over there.
            const bool isSwitch = time > range_.end - doubleRounding && range_.end < source.end - keyTimeTolerance;
            Frame frame = evaluator.evaluate(solving, {clip_, isSwitch ? range_.end - floatRounding : time});
            for (const IkChain& chain : to == Kinematics::Inverse ? chains : std::span<const IkChain>())
                match(chain, frame);
            for (std::size_t each = 0; !source.layers.empty() && each < followed.size(); ++each)
                if (const int index = followed[each].index; each == 0 || followed[each - 1].index != index)
                    frame.pose[index] = poseToKey(source, clip_, tree().node(index), time, frame.pose[index]);
            return MotionSample{std::move(frame.pose)};
        };
        const auto keys = followMotion({sample, times_}, followed);
        Clip& clip = document.editClip(clip_);
        for (std::size_t each = 0; each < channels.size(); ++each)
            write(clip, channels[each], keys[each],
                  [&](double time) { return evaluator.evaluate(solving, {clip_, time}); });
        for (const IkChain& chain : chains)
            handOver(clip, chain, to);
        std::erase_if(clip.tracks, [](const auto& entry) { return entry.second->empty(); });
        linkLoopEnds(&source, *std::ranges::find(document.clips, &clip, &Shared<Clip>::get));
    }

    /// Of the chains that play otherwise in the two Documents, those that are not simply carried by another such.
    std::vector<IkChain> straying(const Document& first, const Document& second,
                                  std::span<const IkChain> chains) const {
        std::array<Evaluator, 2> evaluators;
        std::vector<IkChain> strays;
        for (std::size_t half = 0; half + 1 < 2 * times_.size(); ++half) {
            const Moment moment{clip_, (times_[half / 2] + times_[(half + 1) / 2]) / 2};
            const Frame wanted = evaluators[0].evaluate(first, moment);
            const Frame played = evaluators[1].evaluate(second, moment);
            const auto isOff = [&](int index) {
                const Affine& old = wanted.worlds[index];
                const Affine& now = played.worlds[index];
                return tree().node(index).kind == NodeKind::Joint &&
                       (old.translation() - now.translation()).norm() +
                               scale_.leastReach() * rotationOf(old).angularDistance(rotationOf(now)) >
                           outOfReach * tolerance_;
            };
            for (const IkChain& chain : chains)
                if (std::ranges::count(strays, chain) == 0 && std::ranges::any_of(drivenJoints(chain, tree()), isOff))
                    strays.push_back(chain);
        }
        std::erase_if(strays, [&, all = strays](const IkChain& chain) {
            return std::ranges::any_of(all,
                                       [&](const IkChain& other) { return isAbove(tree(), other.root, chain.root); });
        });
        return strays;
    }

private:
    struct Channel {
        Followed followed;
        double allowed = 0;
        std::optional<IkChain> limb; ///< Of a target's offset, which may stray less the straighter that is.
    };

    const Hierarchy& tree() const { return *rest_.hierarchy; }

    /// `allowed` is in metres on the skin. A turn of the node swings all that is under `swung`.
    Channel channel(int index, Kind kind, double allowed, int swung) const {
        double lever = scale_.leastReach();
        for (int below = swung; below < tree().subtreeEnd(swung); ++below)
            if (tree().node(below).kind == NodeKind::Joint)
                lever =
                    std::max(lever, scale_.leastReach() +
                                        (rest_.worlds[below].translation() - rest_.worlds[swung].translation()).norm());
        const double unit = kind == Kind::Turn
                                ? lever
                                : std::max(rest_.spaceOf(index).linear().colwise().norm().maxCoeff(), zeroLength);
        return {{kind, index, followingShare * allowed / unit}, (1 - followingShare) * allowed / unit};
    }

    std::vector<Channel> controlChannels(const IkChain& chain) const {
        const bool isLimb = chain.solver == ChainSolver::TwoBone;
        const double allowed = tolerance_ * (isLimb ? limbControlShare : curveControlShare);
        const int target = tree().indexOf(chain.target);
        const int end = tree().indexOf(chain.detachedEnd ? chain.detachedEnd : chain.end);
        std::vector channels{channel(target, Kind::Offset, allowed, end)};
        if (isLimb) {
            channels[0].limb = chain;
            channels[0].followed.tolerance *= std::min(1.0, slackOf(chain) / allowed);
        }
        if (chain.orients)
            channels.push_back(channel(target, Kind::Turn, allowed, end));
        if (chain.pole && isLimb)
            channels.push_back(channel(tree().indexOf(chain.pole), Kind::Offset, 2 * allowed, end));
        for (const NodeId control : chain.bends)
            channels.push_back(channel(tree().indexOf(control), Kind::Offset, allowed, end));
        if (chain.detachedEnd)
            channels.push_back(
                channel(tree().indexOf(chain.end), Kind::Offset, std::min(allowed, slackOf(chain) / 2), end));
        return channels;
    }

    std::vector<Channel> jointChannels(const IkChain& chain) const {
        const std::vector<int> driven = drivenJoints(chain, tree());
        const double allowed = tolerance_ / static_cast<double>(driven.size() + 2);
        std::vector<Channel> channels;
        for (const int index : solvedNodes(chain, tree())) {
            channels.push_back(channel(index, Kind::Offset, allowed / 2, index));
            if (std::ranges::count(driven, index) > 0)
                channels.push_back(channel(index, Kind::Turn, allowed, index));
        }
        return channels;
    }

    /// How far a straight limb's target may stray without bending it, in metres.
    double slackOf(const IkChain& chain) const {
        return 0.6 * limbSlack * reachOf(limbOf(chain, tree()), tree().find(chain.hock), rest_.worlds);
    }

    void match(const IkChain& chain, Frame& frame) const {
        if (const auto foot = tree().find(chain.detachedEnd)) {
            const int end = tree().indexOf(chain.end);
            moveInWorld(tree(), end, frame.worlds[*foot].translation() - frame.worlds[end].translation(), frame.pose,
                        frame.worlds);
        }
        for (const auto& [control, pose] : matchedPoses(chain, rest_.worlds, frame))
            frame.pose[tree().indexOf(control)] = pose;
    }

    /// The share of a target's allowance that it has in this pose. A knee moves by the change of the leg's length over
    /// twice the tangent of half its bend.
    double shareForBend(const IkChain& chain, const Frame& frame) const {
        const Limb limb = limbOf(chain, tree());
        const double extended = (frame.worlds[limb.end].translation() - frame.worlds[limb.upper].translation()).norm() /
                                reachOf(limb, tree().find(chain.hock), frame.worlds);
        const double bent = extended < 1 ? std::sqrt(1 - extended * extended) : 0;
        return std::min(1.0, std::max(2 * bent, slackOf(chain) / (limbControlShare * tolerance_)));
    }

    void write(Clip& clip, const Channel& channel, std::span<const FollowingKey> dense,
               const std::function<Frame(double)>& frameAt) const {
        const auto& [kind, index, tolerance] = channel.followed;
        const Node& node = tree().node(index);
        const auto playsAlready = [&](const FollowingKey& key) {
            const NodeTrack* track = clip.track(node.id);
            const NodePose own = track ? track->sample(key.time, node.rest) : NodePose();
            return (kind == Kind::Turn ? own.turn.angularDistance(Quat(key.value).normalized())
                                       : (own.offset - key.value.head<3>()).norm()) < tolerance / 10;
        };
        if (std::ranges::all_of(dense, playsAlready))
            return;
        const auto allowed = [&](double time) {
            return channel.allowed * (channel.limb ? shareForBend(*channel.limb, frameAt(time)) : 1);
        };
        const auto isOnFrame = [&](double time) {
            return std::abs(std::remainder(time, 1 / clip.framesPerSecond)) < keyTimeTolerance;
        };
        spliceKeys(clip, node, kind, thinned(dense, kind, allowed, isOnFrame));
    }

    void handOver(Clip& clip, const IkChain& chain, Kinematics to) const {
        const bool toIk = to == Kinematics::Inverse;
        const bool isWhole = coversClip(range_, clip);
        for (const Setting setting : {Setting::IkBlend, Setting::FootRoll, Setting::FootBank}) {
            const bool isBlend = setting == Setting::IkBlend;
            if (!isBlend && !toIk)
                continue;
            if (!isWhole)
                spliceSetting(clip, chain.target, setting, isBlend && toIk ? 1 : 0, range_,
                              isBlend && std::ranges::count(clip.ikOn, chain.target) > 0 ? 1 : 0);
            else if (hasKeys(clip.track(chain.target), setting))
                editSetting(clip.tracks.at(chain.target).edit(), setting) = {};
        }
        if (isWhole)
            std::erase(clip.ikOn, chain.target);
        if (isWhole && toIk)
            clip.ikOn.insert(std::ranges::upper_bound(clip.ikOn, chain.target), chain.target);
    }

    ClipId clip_;
    Frame rest_;
    TimeRange range_;
    SkinReach scale_;
    double tolerance_;
    std::vector<double> times_;
};

} // namespace

std::vector<IkChain> chainsOf(const Document& document, CharacterId character) {
    std::vector<IkChain> chains = document.controlRig->chains;
    std::erase_if(chains, [&](const IkChain& chain) { return document.node(chain.root).character != character; });
    return chains;
}

void bakeChains(Document& document, ClipId clip, std::span<const IkChain> chains, const ChainBake& bake, Report& report,
                const Progress& progress) {
    const ChainBaker baker(document, clip, chains, bake);
    const bool toIk = bake.to == Kinematics::Inverse;
    std::vector<IkChain> toJoints;
    std::vector<IkChain> toControls;
    for (const IkChain& chain : chains) {
        const auto [least, most] = blendsWithin(document, document.clip(clip), chain.target, baker.times());
        // A blend of the two sides goes to the joints first.
        if (most > 0 && (!toIk || least < 1))
            toJoints.push_back(chain);
        if (toIk && least < 1)
            toControls.push_back(chain);
    }
    baker.bake(document, toJoints, Kinematics::Forward, progress);
    for (const IkChain& chain : toControls)
        handHipsToBody(document, clip, document.node(chain.target).character, baker.rest());

    const Document byJoints = document;
    while (!toControls.empty()) {
        baker.bake(document, toControls, Kinematics::Inverse, progress);
        const std::vector<IkChain> strays = baker.straying(byJoints, document, toControls);
        if (strays.empty())
            return;
        for (const IkChain& chain : strays) {
            report.warn(
                Message::tr(
                    "“%1” stays on FK in “%2”, since IK cannot play its motion there. It may go beyond its joints' limits.")
                    .arg(document.node(chain.root).name, document.clip(clip).name),
                chain.root);
            std::erase(toControls, chain);
        }
        document = byJoints;
    }
}

bool movesWithin(const Document& document, const Clip& clip, const IkChain& chain, TimeRange range) {
    const Hierarchy tree(*document.nodes);
    const bool isIk = settingAt(*document.controlRig, &clip, chain.target, Setting::IkBlend, range.start) > 0;
    const auto hasLaterKey = [&](NodeId node) {
        return node && std::ranges::any_of(timesThatMove(clip, tree, tree.indexOf(node)),
                                           [&](double time) { return time > range.start + keyTimeTolerance; });
    };
    return hasLaterKey(chain.end) || hasLaterKey(chain.detachedEnd) ||
           (isIk && std::ranges::any_of(controlsOf(chain), hasLaterKey));
}

} // namespace sinew
