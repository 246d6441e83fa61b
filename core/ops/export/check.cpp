#include "core/ops/export/check.h"

#include "core/document/physics.h"
#include "core/edit/characters.h"
#include "core/export/clip_files.h"
#include "core/export/engine_names.h"
#include "core/export/engine_skeleton.h"
#include "core/export/engines.h"
#include "core/export/preparation.h"
#include "core/export/root_motion.h"
#include "core/export/shear.h"
#include "core/io/motion_export.h"
#include "core/ops/export/fixes.h"
#include "core/ops/export/loop_seam.h"
#include "core/ops/export/settings.h"
#include "core/ops/scene/stand.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/weights.h"
#include "core/rig/humanoid.h"

namespace sinew::ops {
namespace {

/// On squared lengths, so a scale within a thousandth of 1 counts as none. Exporters leave that much.
constexpr double unscaledSlack = 2e-3;

Gravity faultIf(bool harms) {
    return harms ? Gravity::Fault : Gravity::Advice;
}

/// The fifteen that Unity's avatar cannot do without.
bool isCoreBone(HumanPart part) {
    const HumanPart onLeft = onSide(part, Side::Left);
    return isEssential(part) || part == HumanPart::Spine || part == HumanPart::Head || onLeft == HumanPart::LeftHand ||
           onLeft == HumanPart::LeftFoot;
}

class Checker {
public:
    Checker(const Document& document, const ExportOptions& options)
        : document_(&document), options_(&options), engine_(engineOf(options.preset)),
          rest_(Evaluator().evaluate(document)), tree_(rest_.hierarchy.get()), tops_(topJoints(*tree_)),
          humanoid_(findHumanoid(*tree_)) {}

    std::vector<ExportProblem> run() {
        checkSize();
        checkRoots();
        checkScale();
        checkBinding();
        checkInfluences();
        checkHumanoid();
        if (options_->withClips)
            checkClips();
        checkSquash();
        std::ranges::stable_sort(problems_, {}, &ExportProblem::gravity);
        return std::move(problems_);
    }

private:
    void checkSize() {
        const Box bounds = worldBounds(*document_, rest_);
        const double size = bounds.isEmpty() ? 0 : bounds.sizes().maxCoeff();
        const bool isPerson = humanoid_.complete();
        if (!std::isnormal(size) || (size > (isPerson ? 0.2 : 0.03) && size < (isPerson ? 12 : 50)))
            return;
        const double factor = std::ranges::min({1e-3, 1e-2, 1e2, 1e3}, {},
                                               [&](double each) { return std::abs(std::log(each * size / 1.8)); });
        const Message words = Message::tr("The model is %1 m across, so its unit is probably wrong.").arg(size);
        problems_.push_back({"size", Gravity::Fault, words});
        if (const double height = factor * bounds.sizes().y(); height >= 1e-3 && height <= 1e4)
            offer(Message::tr("Scale by %1").arg(factor), Stand{.height = height, .centre = false});
    }

    void checkRoots() {
        if (tops_.size() < 2)
            return;
        const Node& second = tree_->node(tops_[1]);
        const Message words = Message::tr("The skeleton has %1 roots, such as “%2” and “%3”.")
                                  .arg(tops_.size(), tree_->node(tops_[0]).name, second.name);
        problems_.push_back({"roots", faultIf(tidiesSkeleton(options_->preset)), words, second.id});
        offer(Message::tr("Add a Root Joint"), AddRoot{document_->characters.front().id});
    }

    void checkScale() {
        std::vector<int> scaled;
        std::vector<int> sheared;
        for (int index = 0; index < tree_->size(); ++index) {
            if (tree_->node(index).kind != NodeKind::Joint || !invertible(rest_.worlds[index]))
                continue;
            const Mat3 metric = rest_.worlds[index].linear().transpose() * rest_.worlds[index].linear();
            if (!(metric / metric(0, 0)).isIdentity(unscaledSlack))
                sheared.push_back(index);
            else if (!metric.isIdentity(unscaledSlack))
                scaled.push_back(index);
        }
        // Players of glTF multiply the matrices as Sinew does. The others take them apart, to retarget or to blend.
        const Gravity gravity = faultIf(engine_.needsFbx || options_->preset == ExportPreset::Godot);
        const auto add = [&](std::string_view kind, const Message& words, std::span<const int> joints) {
            if (joints.empty())
                return;
            const Node& first = tree_->node(joints.front());
            problems_.push_back({kind, gravity, words.arg(first.name, joints.size()), first.id});
            offer(Message::tr("Remove the Scale"), RemoveScale());
        };
        add("shear", Message::tr("Joints from “%1” down are sheared or scaled unevenly, %2 in all."), sheared);
        add("scale", Message::tr("Joints from “%1” down have a scale other than 1, %2 in all."), scaled);
    }

    /// Whether no joint, no keys and no throw moves it.
    bool staysBehind(int index) const {
        for (; index != Hierarchy::noParent; index = tree_->parent(index)) {
            const Node& node = tree_->node(index);
            const auto moves = [&](const Shared<Clip>& clip) {
                return clip->track(node.id) != nullptr && clip->track(node.id)->movesNode();
            };
            if (node.kind != NodeKind::Group || document_->physics->balls.contains(node.id) ||
                std::ranges::any_of(document_->clips, moves))
                return false;
        }
        return true;
    }

    void checkBinding() {
        for (const auto& [node, instance] : *document_->meshes) {
            if (tops_.empty() || instance.skin || !staysBehind(tree_->indexOf(node)))
                continue;
            const Message words = Message::tr("“%1” is unweighted, so it stays behind when the skeleton moves.");
            problems_.push_back({"unbound", Gravity::Fault, words.arg(document_->node(node).name), node});
            offer(Message::tr("Bind It"), Bind{.meshes = {node}});
        }
        for (const auto& [node, vertices] : findUnweighted(*document_, rest_)) {
            const Message words =
                Message::tr("%1 vertices of “%2” seem to be unweighted: they follow its first joint from afar.");
            problems_.push_back(
                {"unweighted", Gravity::Fault, words.arg(vertices.size(), document_->node(node).name), node});
            offer(Message::tr("Bind Them"), BindUnweighted());
        }
    }

    void checkInfluences() {
        constexpr int usualLimit = 4;
        const bool limits = tidiesSkeleton(options_->preset);
        const int most = limits ? engine_.mostInfluences : usualLimit;
        for (const auto& [node, instance] : *document_->meshes) {
            const std::size_t count = instance.skin ? verticesOverLimit(*instance.skin->weights, most) : 0;
            if (count == 0)
                continue;
            const Message words =
                limits ? Message::tr("%1 vertices of “%2” have more than the %3 influences that the engine plays.")
                       : Message::tr("%1 vertices of “%2” have more than the %3 influences that many players take.");
            problems_.push_back(
                {"influences", faultIf(limits), words.arg(count, document_->node(node).name, most), node});
            offer(Message::tr("Limit to %1").arg(most), LimitWeights{most, true, document_->characters.front().id});
        }
    }

    void checkHumanoid() {
        constexpr std::size_t mostMissingOfAPerson = 5;
        std::string missing;
        std::size_t count = 0;
        for (const HumanPart part : allHumanParts())
            if (isCoreBone(part) && !humanoid_[part])
                missing.append(count++ > 0 ? ", " : "").append(nameOf(part));
        const bool retargets = engine_.needsFbx || options_->preset == ExportPreset::Godot;
        if (count > 0 &&
            (options_->humanoidNames || options_->humanoidRig || (retargets && count <= mostMissingOfAPerson)))
            problems_.push_back(
                {"humanoid",
                 faultIf(options_->humanoidNames || options_->humanoidRig || options_->preset == ExportPreset::Unity),
                 Message::tr("These humanoid bones are missing: %1.").arg(missing)});

        const auto shoulder = humanoid_[HumanPart::LeftUpperArm];
        const auto elbow = humanoid_[HumanPart::LeftLowerArm];
        if (options_->preset != ExportPreset::Unity || !shoulder || !elbow)
            return;
        const Vec3 arm = (rest_.worlds[*elbow].translation() - rest_.worlds[*shoulder].translation()).normalized();
        if (const double degrees =
                std::round(std::acos(std::clamp(arm.dot(humanoid_.left()), -1.0, 1.0)) / radiansPerDegree);
            degrees > 20)
            problems_.push_back(
                {"t-pose", Gravity::Advice,
                 Message::tr("The arms rest %1° from a T-pose. For a humanoid avatar, use Enforce T-Pose in Unity.")
                     .arg(degrees),
                 tree_->node(*shoulder).id});
    }

    /// Whether a person's skin has weights on the joint above the hips. Other things may well be rooted to the spot.
    bool rootHoldsThePerson(const RootJoints& rootJoints) const {
        const NodeId root = tree_->node(rootJoints.root).id;
        return humanoid_.complete() && rootJoints.root != rootJoints.hips && document_->findMesh(root) == nullptr &&
               movesVertices(*document_, root);
    }

    bool isExported(const Clip& clip) const {
        return options_->withClips && (options_->clips.empty() || std::ranges::count(options_->clips, clip.id) > 0);
    }

    void checkClips() {
        const bool watchesTravel = options_->preset == ExportPreset::Unreal && options_->rootMotion == RootMotion::Keep;
        auto rootJoints = findRootJoints(rest_);
        const bool tethered = rootJoints && rootHoldsThePerson(*rootJoints);
        if (!watchesTravel && !tethered)
            rootJoints.reset();
        std::string travelling;
        for (const Shared<Clip>& clip : document_->clips) {
            if (!isExported(*clip))
                continue;
            checkLoop(clip);

            if (!rootJoints)
                continue;
            if (const auto travel = findTravel(*document_, clip, rest_, *rootJoints);
                travel && travel->carrier == rootJoints->hips && (tethered || !clip->rootMotion.travel))
                travelling.append(travelling.empty() ? "" : ", ").append(clip->name);
        }
        if (!rootJoints || travelling.empty())
            return;
        if (const Node& root = tree_->node(rootJoints->root); tethered)
            problems_.push_back({"root-weights", Gravity::Fault,
                                 Message::tr("The skin that follows “%1” stays behind where the hips travel: %2. Stop "
                                             "that joint from taking skin weight, and bind again.")
                                     .arg(root.name, travelling),
                                 root.id});
        if (!watchesTravel)
            return;
        problems_.push_back(
            {"root-motion", Gravity::Advice,
             Message::tr("Unreal takes root motion only from a root bone, and these clips travel on the hips: %1.")
                 .arg(travelling),
             tree_->node(rootJoints->hips).id});
        offer(Message::tr("Move It to the Root"), SetExport{.rootMotion = RootMotion::Root});
    }

    /// One fix serves all clips, so only the worst is named.
    void checkSquash() {
        if (!engine_.ofFbx || engine_.ofFbx->shears)
            return;
        Squash worst;
        std::string clipName;
        for (const Shared<Clip>& clip : document_->clips) {
            const auto squash = isExported(*clip) ? findSquash(*document_, *clip, rest_) : std::nullopt;
            if (squash && squash->metres > worst.metres) {
                worst = *squash;
                clipName = clip->name;
            }
        }
        if (!worst.node || worst.metres <= options_->tolerance.value_or(usualExportTolerance(*document_, true)))
            return;
        const Message words = Message::tr("“%1” scales “%2” unevenly. %3 cannot shear the joints under it, so the skin "
                                          "plays about %4 mm off.");
        problems_.push_back(
            {"squash", Gravity::Fault,
             words.arg(clipName, document_->node(worst.node).name, engine_.name, asMillimetres(worst.metres)),
             worst.node});
        offer(Message::tr("Give It Joints of Its Own"), IsolateSquash());
    }

    void checkLoop(const Shared<Clip>& clip) {
        const auto node =
            clip->loops || namesALoop(clip->name) ? nodeJumpingAtSeam(*document_, clip, rest_) : std::nullopt;
        if (!node)
            return;
        const Message words = Message::tr("The loop “%1” jumps where it starts over, most of all at “%2”.");
        problems_.push_back({"loop", Gravity::Fault, words.arg(clip->name, document_->node(*node).name), *node});
        offer(Message::tr("Close the Loop"), CloseLoop{clip->id});
    }

    /// For the latest problem.
    void offer(Message remedy, Operation fix) {
        problems_.back().remedy = std::move(remedy);
        problems_.back().fix = std::move(fix);
    }

    const Document* document_;
    const ExportOptions* options_;
    Engine engine_;
    Frame rest_;
    const Hierarchy* tree_;
    std::vector<int> tops_;
    Humanoid humanoid_;
    std::vector<ExportProblem> problems_;
};

} // namespace

std::vector<ExportProblem> checkExport(const Document& project, const ExportOptions& options) {
    const Document document = withoutMeshes(project, options.leftOutMeshes);
    if (document.characters.size() == 1)
        return Checker(document, options).run();
    const std::vector<CharacterId> chosen = options.characters.empty() ? resolveEach(document, {}) : options.characters;
    std::vector<ExportProblem> problems;
    if (chosen.size() > 1 && tidiesSkeleton(options.preset))
        problems.push_back(
            {"characters",
             Gravity::Fault,
             Message::tr("The file would hold %1 characters as one skeleton, with changed names. Export each alone.")
                 .arg(chosen.size()),
             {},
             Message::tr("Export Only “%1”").arg(document.character(chosen.front()).name),
             SetExport{.characters = {chosen.front()}}});
    for (const CharacterId character : chosen) {
        Report unheard;
        const Document alone = withOnly(document, {&character, 1}, unheard);
        for (ExportProblem& problem : Checker(alone, options).run()) {
            problem.description = Message::tr("%1: %2").arg(document.character(character).name, problem.description);
            if (problem.fix && problem.fix->as<Stand>() != nullptr) // it would resize the others too
                problem.fix.reset();
            problems.push_back(std::move(problem));
        }
    }
    std::ranges::stable_sort(problems, {}, &ExportProblem::gravity);
    return problems;
}

ExportProblem problemOf(const Deviation& deviation, ExportPreset preset) {
    ExportProblem problem{"tolerance", Gravity::Fault, describeRemedy(deviation.cause), deviation.node};
    if (const int most = engineOf(preset).mostInfluences; deviation.cause == ErrorCause::Influences) {
        problem.remedy = Message::tr("Limit to %1").arg(most);
        problem.fix = LimitWeights{most, true};
    } else if (deviation.cause == ErrorCause::FrameRate) {
        problem.remedy = Message::tr("Fit the Curves");
        problem.fix = SetExport{.bakeFramesPerSecond = 0};
    } else if (deviation.cause == ErrorCause::Shear) {
        problem.remedy = Message::tr("Give It Joints of Its Own");
        problem.fix = IsolateSquash();
    } else if (deviation.cause == ErrorCause::RestShear) {
        problem.remedy = Message::tr("Remove the Scale");
        problem.fix = RemoveScale();
    }
    return problem;
}

} // namespace sinew::ops
