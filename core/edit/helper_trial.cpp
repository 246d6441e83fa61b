#include "core/edit/helper_trial.h"

#include "core/base/error.h"
#include "core/document/physics.h"
#include "core/edit/naming.h"
#include "core/edit/symmetry.h"
#include "core/ik/control_rig.h"
#include "core/math/rounding.h"
#include "core/rig/helper_joints.h"
#include "core/rig/orientation.h"
#include "core/skin/membership.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

/// Of the diagonal. Twins that are further from each other's mirror image are not posed as mirror images.
constexpr double mirrorSlack = 0.005;
/// A pose that scales a joint by more than about 5% changes the flesh's thickness on purpose.
constexpr double rigidSlack = 0.15;
/// Poses are picked from this many moments, which all the clips share.
constexpr int clipMomentsLookedAt = 400;
/// The cost of playing all candidates grows with their square. A person with fingers has about 60 such joints.
constexpr std::size_t mostHelpedJoints = 120;
/// A weight that is less is lost where an engine stores eight bits.
constexpr float leastFittedWeight = 0.002f;

std::vector<int> weightedJoints(const Document& document, const Hierarchy& tree, std::span<const NodeId> meshes) {
    std::set<int> joints;
    for (const NodeId mesh : meshes) {
        const Skin skin = document.meshes->at(mesh).skin.value_or(Skin());
        for (std::size_t slot = 0; const bool used : weightedSlots(skin))
            if (const NodeId joint = (*skin.joints)[slot++].node; used)
                joints.insert(tree.indexOf(joint));
    }
    return {joints.begin(), joints.end()};
}

/// Those with skin on both sides. Of very many, the ones with most weight of their own.
std::vector<int> bendingJoints(const Document& document, const Hierarchy& tree, std::span<const NodeId> meshes) {
    std::vector<double> masses(tree.size());
    for (const NodeId mesh : meshes) {
        const Skin skin = document.meshes->at(mesh).skin.value_or(Skin());
        for (std::size_t vertex = 0; vertex < skin.weights->vertexCount(); ++vertex)
            for (const auto& [slot, weight] : skin.weights->row(vertex))
                masses[tree.indexOf((*skin.joints)[slot].node)] += weight;
    }
    const std::vector<int> weighted = weightedJoints(document, tree, meshes);
    std::vector<int> joints;
    for (int index = 0; index < tree.size(); ++index) {
        const auto beyond =
            std::ranges::lower_bound(weighted, tree.subtreeEnd(index)) - std::ranges::lower_bound(weighted, index);
        if (tree.node(index).kind == NodeKind::Joint && tree.node(index).parent && beyond > 0 &&
            beyond < std::ssize(weighted) && !isHelperJoint(tree, index))
            joints.push_back(index);
    }
    std::ranges::stable_sort(joints, std::greater(), [&](int joint) { return masses[joint]; });
    joints.resize(std::min(joints.size(), mostHelpedJoints));
    std::ranges::sort(joints);
    return joints;
}

/// Physics comes after constraints, so a helper could not follow it.
bool isSprung(const Document& document, const Hierarchy& tree, int index) {
    return std::ranges::any_of(document.physics->springs,
                               [&](const auto& entry) { return tree.inSubtree(index, tree.indexOf(entry.first)); });
}

/// For each node, in its own space: X is that of its main bend, and Z lies along its bone.
std::vector<Quat> helperAxes(const Document& document, std::span<const NodeId> meshes) {
    const Frame bound = bindFrame(document, meshes);
    const Hierarchy& tree = *bound.hierarchy;
    const JointRanges ranges(tree, BodyParts(tree, document.node(meshes.front()).character), bound.authoredPose(),
                             std::vector<bool>(tree.size()));
    std::vector<Quat> axes(tree.size(), Quat::Identity());
    for (const JointRange& range : ranges.all()) {
        const Mat3 frame = boneAxes(range.axes.col(2), range.axes.col(0));
        Mat3 own;
        own << frame.col(2), frame.col(0), frame.col(1);
        axes[range.joint] = Quat(own).normalized();
    }
    return axes;
}

Document withEveryHelper(Document document, std::span<const NodeId> meshes, FitAim aim) {
    const Hierarchy tree(*document.nodes);
    const CharacterId character = document.node(meshes.front()).character;
    const PartLabels labels = labelsOf(tree, character);
    const std::vector<Quat> axes = helperAxes(document, meshes);
    const NameSet taken = nodeNames(document, character);
    for (const int index : bendingJoints(document, tree, meshes)) {
        const Node& source = tree.node(index);
        const std::optional<PartLabel>& label = labels[index];
        if (!label || isSprung(document, tree, index) || (aim == FitAim::Flesh && isFineJoint(tree, labels, index)))
            continue;
        for (const HelperKind& kind : helperKindsFor(label)) {
            const Node& parent = kind.hangsFromSource() ? source : tree.node(tree.parent(index));
            const std::string name = markedName(source.name, kind.mark);
            if (taken.contains(name) || parent.kind != NodeKind::Joint || parent.character != character)
                continue;
            const Node helper{.id = document.newId<NodeId>(),
                              .parent = parent.id,
                              .name = name,
                              .kind = NodeKind::Joint,
                              .rest = {.rotation = kind.hangsFromSource() ? axes[index] : Quat::Identity()},
                              .oriented = true,
                              .character = character,
                              .part = source.part ? std::optional(PartLabel{label->part, JointRole::Helper})
                                                  : std::nullopt};
            document.nodes.edit().push_back(helper);
            document.controlRig.edit().shares.push_back({helper.id, source.id, kind.amount, kind.twistOnly});
        }
    }
    return document;
}

/// Those that a constraint turns already.
std::vector<bool> sharingJoints(const Document& document, const Hierarchy& tree) {
    std::vector<bool> sharing(tree.size());
    for (const Share& share : document.controlRig->shares)
        sharing[tree.indexOf(share.node)] = document.node(share.source).kind == NodeKind::Joint;
    for (const NodeId node : drivenNodes(document.controlRig->drivers))
        sharing[tree.indexOf(node)] = true;
    return sharing;
}

Affine toUnitDiagonal(std::span<const Vec3f> points) {
    Box bounds;
    for (const Vec3f& point : points)
        bounds.extend(point.cast<double>());
    if (bounds.isEmpty() || bounds.diagonal().norm() < zeroLength)
        return Affine::Identity();
    return Affine(Eigen::Scaling(1 / bounds.diagonal().norm()) * Eigen::Translation3d(-bounds.center()));
}

/// Farthest point sampling: each is the one that differs most from the first and from all that were taken before it.
std::vector<std::size_t> mostVaried(std::span<const std::vector<Quat>> poses, int count) {
    /// Summed over the joints, 1 - cos(angle / 2): one joint that differs by 5°.
    constexpr double sameTurns = 1e-3;
    std::vector<double> distances(poses.size(), std::numeric_limits<double>::infinity());
    std::vector<std::size_t> chosen;
    for (std::size_t last = 0; std::ssize(chosen) < count; chosen.push_back(last)) {
        for (std::size_t each = 0; each < poses.size(); ++each)
            distances[each] = std::min(
                distances[each],
                std::inner_product(poses[each].begin(), poses[each].end(), poses[last].begin(), 0.0, std::plus(),
                                   [](const Quat& a, const Quat& b) { return 1 - std::abs(a.dot(b)); }));
        last = std::ranges::max_element(distances) - distances.begin();
        if (distances[last] < sameTurns)
            break;
    }
    return chosen;
}

} // namespace

std::vector<NodeId> skinsOf(const Document& document, CharacterId character) {
    std::vector<NodeId> nodes;
    for (const auto& [node, instance] : *document.meshes)
        if (instance.skin && document.node(node).character == character)
            nodes.push_back(node);
    return nodes;
}

Document heldIn(Document document, const Hierarchy& hierarchy, const Pose& pose) {
    std::map<NodeId, NodePose> held;
    for (const Node& node : *document.nodes)
        if (const auto index = hierarchy.find(node.id))
            held.emplace(node.id, pose[*index]);
    document.heldPose = std::move(held);
    if (ControlRig following{.shares = document.controlRig->shares, .drivers = document.controlRig->drivers};
        following != *document.controlRig)
        document.controlRig = std::move(following);
    return document;
}

Frame bindFrame(const Document& document, std::span<const NodeId> meshes) {
    Frame rest = Evaluator().evaluate(document);
    const Hierarchy& tree = *rest.hierarchy;
    const NodeId largest =
        std::ranges::max(meshes, {}, [&](NodeId mesh) { return document.meshes->at(mesh).mesh->positions.size(); });
    const Skin skin = document.meshes->at(largest).skin.value_or(Skin());
    const auto [placement, isPosed] = restPlacement(skin, tree, rest.worlds);
    if (!isPosed)
        return rest;
    std::map<int, Affine> bound;
    for (const SkinJoint& joint : bodyJoints(skin, tree))
        if (invertible(Affine(joint.inverseBind)) && !isHelperJoint(tree, tree.indexOf(joint.node)))
            bound.emplace(tree.indexOf(joint.node), placement * Affine(joint.inverseBind).inverse());
    for (int index = 0; index < tree.size(); ++index) {
        const Transform& own = tree.node(index).rest;
        const Affine parent = parentWorld(tree, rest.worlds, index);
        if (const auto world = bound.find(index); world != bound.end() && invertible(parent))
            rest.pose[index] =
                NodePose::fromLocal(own, decompose(parent.inverse() * world->second, own.scale).transform);
        rest.worlds[index] = parent * rest.pose[index].local(own).matrix();
    }
    // Of the constraints only the helpers' act, since the others' joints are where they were bound already.
    Document posed = heldIn(document, tree, rest.pose);
    const auto isOthers = [&](const auto& constraint) {
        return !isHelperJoint(tree, tree.indexOf(constraint.subject()));
    };
    std::erase_if(posed.controlRig.edit().shares, isOthers);
    std::erase_if(posed.controlRig.edit().drivers, isOthers);
    return Evaluator().evaluate(posed, {.withHeldPose = true});
}

HelperTrial::HelperTrial(const Document& document, const std::vector<NodeId>& meshes, FitAim aim, Helpers helpers)
    : aim_(aim), helpers_(helpers), character_(document.node(meshes.front()).character), meshes_(meshes),
      ownNodes_(document.nodes->size()),
      trial_(helpers == Helpers::None ? document : withEveryHelper(document, meshes, aim)), edit_(trial_, meshes),
      bind_(bindFrame(trial_, meshes)), ranges_(*bind_.hierarchy, BodyParts(*bind_.hierarchy, character_),
                                                bind_.authoredPose(), sharingJoints(trial_, *bind_.hierarchy)),
      points_(edit_.pointsAt(bind_)), toUnit_(toUnitDiagonal(points_)), twins_(bind_.hierarchy->size()),
      weighted_(weightedJoints(trial_, *bind_.hierarchy, meshes)) {
    const Hierarchy& tree = *bind_.hierarchy;
    std::iota(twins_.begin(), twins_.end(), 0);
    for (const auto& [node, twin] : twinsOf(document, character_))
        twins_[tree.indexOf(node)] = tree.indexOf(twin);
    const std::vector<Share>& shares = trial_.controlRig->shares;
    const auto added = std::span(shares).subspan(document.controlRig->shares.size());
    for (const Share& share : added)
        for (const Share& other : added)
            if (other.source == tree.node(twins_[tree.indexOf(share.source)]).id && other.amount == share.amount &&
                other.twistOnly == share.twistOnly)
                twins_[tree.indexOf(share.node)] = tree.indexOf(other.node);
}

SkinProblem HelperTrial::problem(int mostInfluences) const {
    const Hierarchy& tree = *bind_.hierarchy;
    const SkinSurface& skin = edit_.surface();
    SkinProblem problem{{movedPoints(points_, toUnit_), skin.welding.triangles}, &tree};
    for (const Affine& world : bind_.worlds)
        problem.boundWorlds.push_back(toUnit_ * world);
    BoundSurface& surface = problem.surface;
    const WeightField field = edit_.field();
    surface.limits.assign(field.pointCount(), mostInfluences);
    for (auto point = skin.welding.pointOf.begin(); const WeightField::MeshWeights& mesh : field.meshes())
        for (std::size_t vertex = 0; vertex < mesh.weights.vertexCount(); ++vertex, ++point)
            surface.limits[*point] = std::min(surface.limits[*point], mesh.weights.width());
    for (PointIndex point = 0; point < field.pointCount(); ++point) {
        const Row& row = surface.rows.emplace_back(field.row(point));
        // Vertices that touch and are weighted apart, as closed lips are, must still be able to part.
        const auto agrees = [&](VertexIndex vertex) {
            constexpr float sameWeight = 0.05f;
            const Row own = field.rowOfVertex(vertex);
            return std::ranges::all_of(row, [&](const Influence& each) {
                return std::abs(weightIn(own, each.slot) - each.weight) < sameWeight;
            });
        };
        surface.editable.push_back(field.editable(point) && std::ranges::all_of(skin.vertices[point], agrees));
    }
    const PartLabels labels = labelsOf(tree, character_);
    for (int index = 0; index < tree.size(); ++index)
        surface.held.push_back(tree.node(index).weightsLocked ||
                               (aim_ == FitAim::Flesh && isFineJoint(tree, labels, index)));
    for (const Share& share : trial_.controlRig->shares) {
        const int index = tree.indexOf(share.node);
        const Node& helper = tree.node(index);
        if (!isHelperJoint(tree, index) || helper.character != character_ || helper.weightsLocked || !helper.deforms)
            continue;
        const bool isNew = std::ranges::count(helperNodes(), share.node, &Node::id) > 0;
        surface.held[index] = false;
        problem.helpers.push_back({index, tree.indexOf(share.source), twins_[index],
                                   isNew && !share.twistOnly && helpers_ == Helpers::TurningAndScaling, !isNew});
    }
    return problem;
}

SkinMatrices HelperTrial::matricesOf(const Frame& frame) const {
    SkinMatrices matrices(frame.worlds.size(), Affine::Identity());
    for (std::size_t index = 0; index < matrices.size(); ++index)
        if (invertible(bind_.worlds[index]))
            matrices[index] = toUnit_ * frame.worlds[index] * bind_.worlds[index].inverse() * toUnit_.inverse();
    // Where the whole body has gone makes no difference, and would cost digits.
    const Vec3 travel = weighted_.empty() ? Vec3::Zero() : Vec3(matrices[weighted_.front()].translation());
    for (Affine& matrix : matrices)
        matrix.translation() -= travel;
    return matrices;
}

SkinMatrices HelperTrial::played(const Pose& pose) const {
    return matricesOf(evaluator_.evaluate(heldIn(trial_, *bind_.hierarchy, pose), {.withHeldPose = true}));
}

std::vector<SkinMatrices> HelperTrial::clipPoses(int count, const Progress& progress) const {
    const auto turnsOf = [&](const Pose& pose) {
        std::vector<Quat> turns;
        turns.reserve(weighted_.size());
        for (const int joint : std::span(weighted_).subspan(weighted_.empty() ? 0 : 1))
            turns.push_back(pose[joint].turn);
        return turns;
    };
    const auto isSound = [&](const Affine& matrix) {
        return aim_ == FitAim::Flesh
                   ? (matrix.linear().transpose() * matrix.linear() - Mat3::Identity()).norm() < rigidSlack
                   : invertible(matrix);
    };
    std::vector<Moment> moments(1);
    std::vector<std::vector<Quat>> turns{turnsOf(bind_.pose)};
    for (std::size_t done = 0; const Shared<Clip>& clip : trial_.clips) {
        const Progress own = progress.step(done++, trial_.clips.size());
        const int steps = std::clamp(clipMomentsLookedAt / static_cast<int>(trial_.clips.size()), 2, 120);
        for (int step = 0; step <= steps && count > 0; ++step) {
            own.step(step, steps + 1);
            const Moment moment{clip->id, std::lerp(clip->start, clip->end, static_cast<double>(step) / steps)};
            const Frame frame = evaluator_.evaluate(trial_, moment);
            const SkinMatrices matrices = matricesOf(frame);
            if (std::ranges::all_of(weighted_, [&](int joint) { return isSound(matrices[joint]); })) {
                moments.push_back(moment);
                turns.push_back(turnsOf(frame.pose));
            }
        }
    }
    std::vector<SkinMatrices> poses;
    for (const std::size_t chosen : mostVaried(turns, count))
        poses.push_back(matricesOf(evaluator_.evaluate(trial_, moments[chosen])));
    return poses;
}

/// For each node, the one whose motion it mirrors; none where it has no mirror image. Empty if few joints have one.
std::vector<int> HelperTrial::mirrorJoints() const {
    const Affine mirror = reflection(symmetryPlaneOf(trial_, character_));
    std::vector<int> images = twins_;
    for (std::size_t index = 0; index < images.size(); ++index)
        if ((toUnit_.linear() *
             (mirror * bind_.worlds[index].translation() - bind_.worlds[twins_[index]].translation()))
                .norm() > mirrorSlack)
            images[index] = Hierarchy::noParent;
    const auto mirrored = std::ranges::count_if(weighted_, [&](int joint) { return images[joint] >= 0; });
    return 10 * mirrored >= 8 * std::ssize(weighted_) ? images : std::vector<int>();
}

std::vector<SkinMatrices> HelperTrial::poses(int count, int fromClips, const Progress& progress) const {
    const Hierarchy& tree = *bind_.hierarchy;
    const std::vector<int> images = aim_ == FitAim::Flesh ? mirrorJoints() : std::vector<int>();
    const int copies = images.empty() ? 1 : 2;
    std::vector<SkinMatrices> poses = clipPoses(fromClips / copies, progress);
    for (int number = 0; std::ssize(poses) < count / copies; ++number)
        poses.push_back(played(ranges_.sample(number)));
    const Affine mirror = toUnit_ * reflection(symmetryPlaneOf(trial_, character_)) * toUnit_.inverse();
    for (std::size_t original = 0; std::ssize(poses) < count && !images.empty(); ++original) {
        SkinMatrices pose(images.size(), Affine::Identity());
        for (int index = 0; index < tree.size(); ++index) {
            if (images[index] >= 0)
                pose[index] = mirror * poses[original][images[index]] * mirror;
            else if (tree.parent(index) != Hierarchy::noParent)
                pose[index] = pose[tree.parent(index)];
        }
        poses.push_back(std::move(pose));
    }
    return poses;
}

/// They joined the skin as they are at rest, and are turned in a bind pose that is not the rest pose.
void HelperTrial::bindHelpers(Document& document) const {
    const Frame bound = bindFrame(document, meshes_);
    for (const NodeId mesh : meshes_) {
        std::optional<Skin>& skin = document.meshes.edit().at(mesh).skin;
        for (const Node& helper : helperNodes()) {
            const auto slot = skin ? skin->slotOf(helper.id) : std::nullopt;
            if (!skin || !slot)
                continue;
            Mat4& inverseBind = skin->joints.edit()[*slot].inverseBind;
            if (const Affine local = bound.poseOf(helper.id).local(helper.rest).matrix(); invertible(local))
                inverseBind = (local.inverse() * helper.rest.matrix()).matrix() * inverseBind;
        }
    }
}

Document HelperTrial::withFit(const BoundSurface& surface, const FittedSkin& fitted) const {
    const std::vector<Row>& rows = fitted.rows;
    WeightField field = edit_.field();
    for (PointIndex point = 0; point < rows.size(); ++point) {
        if (rows[point] == surface.rows[point])
            continue;
        Row row = rows[point];
        std::erase_if(
            row, [&](const Influence& each) { return each.weight < leastFittedWeight && !surface.held[each.slot]; });
        field.set(point, std::move(row));
    }
    Document document = edit_.withWeights(field);
    std::set<NodeId> unused;
    for (const Node& helper : helperNodes())
        unused.insert(helper.id);
    for (const NodeId mesh : meshes_)
        if (const std::optional<Skin>& skin = document.meshes->at(mesh).skin)
            for (const SkinJoint& joint : *skin->joints)
                unused.erase(joint.node);
    std::erase_if(document.nodes.edit(), [&](const Node& node) { return unused.contains(node.id); });
    std::erase_if(document.controlRig.edit().shares, [&](const Share& share) { return unused.contains(share.node); });
    const double metres = 1 / toUnit_(0, 0);
    for (const HelperDrive& drive : fitted.drives) {
        const NodeId helper = bind_.hierarchy->node(drive.helper).id;
        for (const JointOutput& output : {JointOutput{helper, DrivenChannel::Offset, metres * drive.offset},
                                          JointOutput{helper, DrivenChannel::Scale, drive.scale}})
            if (!unused.contains(helper) && !output.direction.isZero(0))
                document.controlRig.edit().drivers.push_back(drive.reading.driving(output));
    }
    bindHelpers(document);
    return document;
}

} // namespace sinew
