#include "core/export/vrm/live_springs.h"

#include "core/document/physics.h"
#include "core/edit/rest_edit.h"
#include "core/evaluate/clip_memory.h"
#include "core/evaluate/skin_reach.h"
#include "core/export/receipt.h"
#include "core/export/root_motion.h"
#include "core/io/vrm/conventions.h"
#include "core/physics/spring_motion.h"
#include "core/rig/orientation.h"

namespace sinew::vrm {
namespace {

void addTails(Document& avatar, Report& report) {
    RestEdit edit(avatar);
    const Frame& rest = edit.before();
    for (const SpringBone& bone : springBonesOf(avatar.physics->springs, *rest.hierarchy))
        if (const Node& node = rest.hierarchy->node(bone.node); !mainChild(*rest.hierarchy, rest.worlds, bone.node))
            edit.add({.parent = node.id, .name = node.name + "_end", .kind = NodeKind::Joint},
                     rest.worlds[bone.node] * Eigen::Translation3d(bone.tip));
    avatar = edit.finish(report);
}

/// Null where its spring has been changed since.
const ReceivedSpring* receivedSpringOf(const Document& avatar, NodeId node) {
    const auto found = avatar.avatars->springs.find(node);
    if (found == avatar.avatars->springs.end())
        return nullptr;
    Spring now = avatar.physics->springs.at(node);
    now.tip = found->second.asOpened.tip;
    return now == found->second.asOpened ? &found->second : nullptr;
}

Json shapeOf(const Collider& collider) {
    const Vec3 half = collider.rotation * Vec3(0, collider.length / 2, 0);
    if (collider.shape == ColliderShape::Sphere)
        return {{"sphere", {{"offset", listOf(collider.centre)}, {"radius", collider.radius}}}};
    return {{"capsule",
             {{"offset", listOf(collider.centre - half)},
              {"tail", listOf(collider.centre + half)},
              {"radius", collider.radius}}}};
}

/// The place of the entry, which is added unless the list has it.
std::size_t placeIn(Json& list, const Json& entry) {
    if (std::ranges::count(list, entry) == 0)
        list.push_back(entry);
    return std::ranges::find(list, entry) - list.begin();
}

} // namespace

LiveSprings::LiveSprings(Document& avatar, const Request& request, std::span<const Clip* const> clips) {
    Report& report = *request.report;
    addTails(avatar, report);
    const Frame rest = Evaluator().evaluate(avatar);
    tree_ = *rest.hierarchy;
    size_ = modelSize(avatar, rest);
    const Physics& physics = *avatar.physics;
    ours_ = springBonesOf(physics.springs, tree_);
    surroundings_.gravity = physics.gravity;
    for (const auto& [node, collider] : physics.colliders) {
        surroundings_.colliders.push_back({tree_.indexOf(node), collider});
        if (collider.shape == ColliderShape::Plane && !ours_.empty())
            report.warn(
                Message::tr("The collider on “%1” was left out, since VRM has no planes.").arg(avatar.node(node).name),
                node);
    }
    addTrials(request, clips);
    const std::vector<VrmSpring> fitted = fitVrmSprings(ours_, tree_, physics.gravity, size_, trials_);
    // Sinew's springs feel no steady travel. Nor do these, where a game moves the whole avatar.
    int root = tree_.parent(tree_.indexOf(request.person->bones().at("hips")));
    while (root != Hierarchy::noParent && tree_.parent(root) != Hierarchy::noParent)
        root = tree_.parent(root);
    for (std::size_t bone = 0; bone < ours_.size(); ++bone) {
        const int node = ours_[bone].node;
        const ReceivedSpring* received = receivedSpringOf(avatar, tree_.node(node).id);
        theirs_.push_back({node, ours_[bone].tip, received ? received->original : fitted[bone],
                           received ? tree_.find(received->centre).value_or(Hierarchy::noParent) : root,
                           collidersFor(bone, avatar)});
        tails_.push_back(mainChild(tree_, rest.worlds, node).value_or(node));
    }
    if (physics.floor)
        surroundings_.colliders.push_back({Hierarchy::noParent});
}

/// A VRM's colliders do not give way. So a chain meets only those that it does not rest in, or those that its author
/// chose.
std::vector<Surroundings::Attached> LiveSprings::collidersFor(std::size_t bone, const Document& avatar) const {
    std::size_t top = bone;
    while (ours_[top].parent != SpringBone::none)
        top = ours_[top].parent;
    const std::vector<Affine> rest = restWorlds(tree_);
    const auto received = avatar.avatars->springs.find(tree_.node(ours_[bone].node).id);
    std::vector<Surroundings::Attached> met = surroundings_.colliders;
    std::erase_if(met, [&](const Surroundings::Attached& each) {
        const auto& [carrier, collider] = each;
        if (received != avatar.avatars->springs.end() && collider.isOfBody)
            return std::ranges::count(received->second.colliders, tree_.node(carrier).id) == 0;
        const PlacedCollider placed = PlacedCollider::of(collider, rest[carrier]);
        return collider.shape == ColliderShape::Plane || std::ranges::any_of(ours_, [&](const SpringBone& other) {
                   return tree_.inSubtree(each.node, other.node) ||
                          (tree_.inSubtree(other.node, ours_[top].node) &&
                           placed.clearanceOf(rest[other.node] * other.tip).gap < other.spring.thickness - size_ / 400);
               });
    });
    return met;
}

Json LiveSprings::asJson() const {
    Json physics;
    std::map<int, std::size_t> openChains; // by the node that each ends in so far
    for (std::size_t bone = 0; bone < theirs_.size(); ++bone) {
        const auto& [node, tip, spring, centre, colliders] = theirs_[bone];
        const auto [chain, isNew] = openChains.try_emplace(node, physics["springs"].size());
        Json& entry = physics["springs"][chain->second];
        if (isNew) {
            entry = {{"name", tree_.node(node).name}, {"joints", Json::array({Json()})}};
            if (centre != Hierarchy::noParent && tree_.inSubtree(node, centre))
                entry["center"] = centre;
            Json group;
            for (const auto& [carrier, collider] : colliders)
                group["colliders"].push_back(
                    placeIn(physics["colliders"], {{"node", carrier}, {"shape", shapeOf(collider)}}));
            if (!group.empty())
                entry["colliderGroups"] = Json::array({placeIn(physics["colliderGroups"], group)});
        }
        entry["joints"].back() = {{"node", node},
                                  {"stiffness", spring.stiffness},
                                  {"dragForce", spring.drag},
                                  {"gravityPower", spring.gravity},
                                  {"gravityDir", listOf(spring.gravityDirection)},
                                  {"hitRadius", spring.radius}};
        entry["joints"].push_back({{"node", tails_[bone]}});
        openChains[tails_[bone]] = chain->second;
    }
    if (!physics.is_null())
        physics["specVersion"] = "1.0";
    return physics;
}

/// As its VRM animation plays. A loop goes on from where it got to.
SpringTrial LiveSprings::trialOf(const Request& request, const Clip& clip) const {
    constexpr double longestSeconds = 4;
    const Document& project = *request.project;
    const auto evaluator = std::make_shared<Evaluator>();
    const auto once = [this, request, evaluator, &clip,
                       travel = removableTravel(project, sharedClip(project, clip.id), evaluator->evaluate(project),
                                                request.options->rootMotion)](double time) {
        Frame frame = evaluator->evaluate(*request.project, {clip.id, clip.start + time});
        travel.takeOutOf(frame, clip.start + time);
        Pose pose = restPose(tree_);
        for (const auto& [bone, own] : request.person->humanPoseOf(frame))
            pose[tree_.indexOf(bone)] = own;
        return pose;
    };
    const double length = clip.range().length();
    const int hips = tree_.indexOf(request.person->bones().at("hips"));
    const NodePose first = once(0)[hips];
    const NodePose last = once(length)[hips];
    constexpr double unseenTurn = 0.01; // radians
    if (!clip.loops || length < 1 / vrmFramesPerSecond || first.turn.angularDistance(last.turn) > unseenTurn)
        return {std::min(length, longestSeconds), once};
    return {longestSeconds, [once, length, hips, stride = Vec3(last.offset - first.offset)](double time) {
                const double cycles = std::floor(time / length);
                Pose pose = once(time - cycles * length);
                pose[hips].offset += cycles * stride;
                return pose;
            }};
}

void LiveSprings::addTrials(const Request& request, std::span<const Clip* const> clips) {
    constexpr std::size_t mostClips = 6;
    const std::size_t count = std::min(clips.size(), mostClips);
    for (std::size_t place = 0; place < count; ++place)
        trials_.push_back(trialOf(request, *clips[place * clips.size() / count]));
    if (clips.empty())
        trials_.push_back(
            {trialShakeSeconds, [this, hips = tree_.indexOf(request.person->bones().at("hips"))](double time) {
                 Pose pose = restPose(tree_);
                 pose[hips] = trialShake(time, size_);
                 return pose;
             }});
}

void LiveSprings::compare(const SpringTrial& trial, Gaps& gaps) const {
    SpringMotion motion(ours_, surroundings_, tree_, {0, trial.seconds}, false,
                        [&](double time) { return forwardKinematics(tree_, trial.poseAt(time)); });
    VrmSpringSolver solver(theirs_, tree_, trial.poseAt(0), trial.poseAt(1 / vrmFramesPerSecond));
    for (int frame = 0; frame <= trial.seconds * vrmFramesPerSecond; ++frame) {
        const double time = frame / vrmFramesPerSecond;
        Pose pose = trial.poseAt(time);
        const std::vector<Affine> stiff = forwardKinematics(tree_, pose);
        const std::vector<Affine> played = solver.advance(pose);
        motion.bend(time, pose);
        const std::vector<Affine> wanted = forwardKinematics(tree_, pose);
        for (const SpringBone& bone : ours_) {
            const double gap = (wanted[bone.node] * bone.tip - played[bone.node] * bone.tip).norm();
            gaps = {gaps.sum + gap, std::max(gaps.worst, gap),
                    gaps.swing + (wanted[bone.node] * bone.tip - stiff[bone.node] * bone.tip).norm(), gaps.count + 1};
        }
    }
}

Message LiveSprings::comparison(const Progress& progress) const {
    Gaps gaps;
    for (std::size_t done = 0; const SpringTrial& trial : trials_) {
        progress.step(done++, trials_.size());
        compare(trial, gaps);
    }
    return Message::
        tr("Live springs swing by %1 mm on average. At 60 frames a second they are %2 mm from the project's on average, and %3 mm at worst.")
            .arg(asMillimetres(gaps.swing / gaps.count), asMillimetres(gaps.sum / gaps.count),
                 asMillimetres(gaps.worst));
}

} // namespace sinew::vrm
