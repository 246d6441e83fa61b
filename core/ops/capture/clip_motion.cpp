#include "core/ops/capture/clip_motion.h"

#include "core/anim/curve_cuts.h"
#include "core/anim/looping.h"
#include "core/base/error.h"
#include "core/contact/joined_limbs.h"
#include "core/edit/naming.h"
#include "core/evaluate/evaluator.h"
#include "core/ik/control_rig.h"
#include "core/math/rounding.h"
#include "core/skin/membership.h"

#include "core/edit/characters.h"
#include "core/evaluate/keyable_pose.h"
#include "core/evaluate/skin_probes.h"
#include <utility>

namespace sinew::ops {
namespace {

/// Returns whether there was any.
bool switchOffIk(Clip& clip) {
    bool found = !std::exchange(clip.ikOn, {}).empty();
    for (auto& [node, track] : clip.tracks) {
        const auto blend = static_cast<std::size_t>(Setting::IkBlend);
        if (!track->settings.empty() && !track->settings[blend].empty()) {
            track.edit().settings[blend] = {};
            found = true;
        }
    }
    std::erase_if(clip.tracks, [](const auto& entry) { return entry.second->empty(); });
    return found;
}

Curve spliced(const Curve& before, const Curve& added, TimeRange range, double shift) {
    std::vector<Key> keys(before.keys().begin(), before.keys().end());
    std::erase_if(keys, [&](const Key& key) { return key.time > range.start + shift - keyTimeTolerance; });
    const Curve part = cut(added, range);
    for (const Key& key : part.keys()) {
        keys.push_back(key);
        keys.back().time += shift;
    }
    return Curve(std::move(keys));
}

} // namespace

Shared<Hierarchy> standingSkeleton(const Document& document) {
    const Frame rest = Evaluator().evaluate(document);
    std::map<NodeId, Affine> bound;
    for (const auto& [node, instance] : *document.meshes) {
        const std::optional<Skin>& skin = instance.skin;
        if (!skin)
            continue;
        const Affine space = bindSpace(*skin, rest.world(node), *rest.hierarchy, rest.worlds);
        const std::vector<bool> weighted = weightedSlots(*skin);
        for (std::size_t slot = 0; slot < weighted.size(); ++slot) {
            const SkinJoint& joint = (*skin->joints)[slot];
            const Affine inverseBind(joint.inverseBind);
            if (!invertible(inverseBind))
                continue;
            // The matrix of a joint that moves no skin can be anything, and some exporters leave it at the identity.
            const Affine world = space * inverseBind.inverse();
            const double scaled = world.linear().norm() / rest.world(joint.node).linear().norm();
            if (weighted[slot] || (!joint.inverseBind.isIdentity() && std::abs(std::log2(scaled)) < 1))
                bound.emplace(joint.node, world);
        }
    }
    std::vector<Node> nodes(rest.hierarchy->nodes().begin(), rest.hierarchy->nodes().end());
    std::vector<Affine> worlds(nodes.size());
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const Affine space = parentWorld(*rest.hierarchy, worlds, index);
        Transform& link = nodes[index].rest;
        const auto wanted = bound.find(nodes[index].id);
        if (wanted != bound.end() && invertible(space) &&
            !(space * link.matrix()).isApprox(wanted->second, chainRounding))
            link = decompose(space.inverse() * wanted->second, link.scale).transform;
        worlds[index] = space * link.matrix();
    }
    return std::ranges::equal(nodes, rest.hierarchy->nodes()) ? rest.hierarchy : Shared(Hierarchy(nodes));
}

Shared<Hierarchy> standingSkeleton(const Document& document, CharacterId character) {
    Shared<Hierarchy> whole = standingSkeleton(document);
    if (document.characters.size() == 1)
        return whole;
    const auto isOwn = [&](const Node& node) { return node.character == character; };
    std::vector<Node> nodes;
    for (int index = 0; index < whole->size(); ++index) {
        if (std::ranges::none_of(whole->nodes().subspan(index, whole->subtreeEnd(index) - index), isOwn))
            continue;
        const Node& node = whole->node(index);
        nodes.push_back(
            isOwn(node) ? node : Node{.id = node.id, .parent = node.parent, .rest = node.rest, .character = character});
    }
    return Hierarchy(nodes);
}

CharacterId subjectOf(const Document& document, ClipId clip, const CharacterRef& character) {
    return moverOf(document, document.clip(clip), resolveOptional(document, character));
}

SampledMotion motionOf(const Document& document, const Clip& clip, Sampling sampling,
                       std::optional<double> framesPerSecond, const Progress& progress) {
    if (document.nodes->empty())
        throw Error(Message::tr("There is nothing that the clip could move."));
    Evaluator evaluator;
    const Shared<Hierarchy> hierarchy = evaluator.evaluate(document).hierarchy;
    const double length = clip.range().length();
    const double wanted = framesPerSecond.value_or(clip.framesPerSecond);
    const double steps = std::max(std::round(length * wanted), 1.0);
    const double rate = length > keyTimeTolerance ? steps / length : wanted;
    const auto reach = [&](double time) { progress.reach(length > 0 ? (time - clip.start) / length : 0); };
    if (sampling == Sampling::OwnKeys) {
        Clip own = clip;
        own.layers.clear();
        return sampleMotion(hierarchy, clip.range(), rate, [&](double time) {
            reach(time);
            return samplePose(own, *hierarchy, time);
        });
    }
    const bool isSeen = sampling == Sampling::Seen;
    SampledMotion motion = sampleMotion(hierarchy, clip.range(), rate, [&](double time) {
        reach(time);
        Frame frame =
            evaluator.evaluate(document, {clip.id, time, false, isSeen ? Stage::Physics : Stage::Constraints});
        if (isSeen)
            return std::move(frame.pose);
        // The keys that say what a node follows stay.
        for (const ParentSwitch& each : document.controlRig->switches)
            frame.pose[hierarchy->indexOf(each.node)] = frame.authoredPose()[hierarchy->indexOf(each.node)];
        return keyablePose(*document.controlRig, std::move(frame));
    });
    const Shared<Hierarchy> standing = standingSkeleton(document);
    return movedTo(std::move(motion), isSeen ? standing : withLimbsJoined(standing));
}

Walker walkerOf(const Document& document, const SampledMotion& motion, CharacterId character) {
    Walker walker = findWalker(*motion.hierarchy, character);
    for (Leg& leg : walker.legs)
        leg.outline = skinOutline(document, motion.hierarchy->node(leg.limb.end).id);
    return document.meshes->empty() && !restsOnFloor(walker) ? calibrated(walker, motion) : walker;
}

Clip clipOf(const Document& document, SampledMotion motion, bool loops) {
    motion = movedTo(std::move(motion), Hierarchy(*document.nodes));
    Shared<Clip> clip = toClip(motion);
    if (!loops)
        return std::move(clip.edit());
    clip.edit().loops = true;
    for (auto& [node, track] : clip.edit().tracks)
        for (Curve& curve : track.edit().offset)
            if (!curve.empty() && std::abs(curve.keys().back().value - curve.keys().front().value) > floatRounding)
                curve.setBeyond({Extrapolation::CycleOnward, Extrapolation::CycleOnward});
    linkLoopEnds(nullptr, clip);
    return std::move(clip.edit());
}

void replaceMotion(Clip& clip, std::map<NodeId, Shared<NodeTrack>> tracks) {
    for (const auto& [node, old] : clip.tracks) {
        NodeTrack& track = tracks[node].edit();
        track.morphs = old->morphs;
        track.settings = old->settings;
    }
    std::erase_if(tracks, [](const auto& entry) { return entry.second->empty(); });
    clip.tracks = std::move(tracks);
}

void storeMotion(Document& document, ClipId id, SampledMotion motion, Sampling sampling, Report& report) {
    Clip made = clipOf(document, std::move(motion), document.clip(id).loops);
    Clip& clip = document.editClip(id);
    replaceMotion(clip, std::move(made.tracks));
    if (sampling == Sampling::OwnKeys)
        return;
    bool baked = switchOffIk(clip);
    for (ClipLayer& layer : clip.layers)
        baked = !std::exchange(layer.muted, true) || baked;
    if (baked)
        report.warn(Message::tr("What the layers and IK of “%1” played is now in its keys, so they were switched off.")
                        .arg(clip.name));
}

void carryOver(const Clip& source, TimeRange range, double shift, Clip& clip) {
    std::erase_if(clip.events, [&](const ClipEvent& event) { return event.time > range.start + shift; });
    for (const ClipEvent& event : source.events)
        if (range.contains(event.time))
            clip.events.push_back({event.time + shift, event.name, event.length, event.value});
    for (const auto& [node, track] : source.tracks) {
        for (std::size_t target = 0; target < track->morphs.size(); ++target) {
            if (track->morphs[target].empty())
                continue;
            std::vector<Curve>& morphs = clip.tracks[node].edit().morphs;
            morphs.resize(track->morphs.size());
            morphs[target] = spliced(morphs[target], track->morphs[target], range, shift);
        }
    }
}

void addClip(Document& document, Clip clip, const std::string& name) {
    clip.id = document.newId<ClipId>();
    clip.name = freeName(name, clipNames(document));
    document.clips.emplace_back(std::move(clip));
}

} // namespace sinew::ops
