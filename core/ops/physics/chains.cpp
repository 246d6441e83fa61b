#include "core/ops/physics/chains.h"

#include "core/document/physics.h"
#include "core/edit/chain_names.h"
#include "core/edit/rest_edit.h"
#include "core/edit/skin_edit.h"
#include "core/edit/symmetry.h"
#include "core/mesh/nearest_point.h"
#include "core/mesh/pieces.h"
#include "core/ops/arguments.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/physics/parameters.h"
#include "core/rig/orientation.h"
#include "core/rig/tips.h"
#include "core/skin/hanging_chains.h"
#include "core/skin/membership.h"

#include <algorithm>
#include <numeric>

namespace sinew::ops {
namespace {

/// They tell a sheet's chains apart. L and R would be read as sides.
constexpr std::string_view chainLetters = "abcdefghijkmnopq";
/// Of a piece's diagonal: how near its twin lies to its mirror image.
constexpr double twinPieceSlack = 0.02;
/// Of a sheet's height: the top that says what it hangs from, and the least that swings of hair.
constexpr double sheetTopShare = 0.1;
constexpr double leastHairShare = 0.4;
/// Of a chain's length: how far cloth keeps from colliders.
constexpr double clothThicknessShare = 0.02;

Box boundsOfPoints(std::span<const Vec3f> points) {
    Box bounds;
    for (const Vec3f& point : points)
        bounds.extend(point.cast<double>());
    return bounds;
}

/// The chosen points of a character's skin as a surface of their own, beside the rest, which is the body.
struct ChosenPiece {
    ChosenPiece(const Welding& whole, const std::vector<bool>& chosen) {
        surface.pointOf.resize(chosen.size());
        for (PointIndex point = 0; point < chosen.size(); ++point) {
            if (!chosen[point])
                continue;
            surface.pointOf[point] = static_cast<PointIndex>(points.size());
            surface.points.push_back(whole.points[point]);
            points.push_back(point);
        }
        for (const auto& [a, b, c] : whole.triangles) {
            if (chosen[a] && chosen[b] && chosen[c])
                surface.triangles.push_back({surface.pointOf[a], surface.pointOf[b], surface.pointOf[c]});
            else
                body.push_back({a, b, c});
        }
    }

    Welding surface;
    std::vector<PointIndex> points; ///< Of the whole, for each of the piece's.
    std::vector<Triangle> body;     ///< Of the whole's points.
};

/// Adds the separate pieces that are the mirror images of what is chosen, as the other pigtail is.
void chooseTwinPieces(const Welding& whole, const Symmetry& symmetry, std::vector<bool>& chosen) {
    const ChosenPiece piece(whole, chosen);
    const NearestPointFinder finder({piece.surface.points, piece.surface.triangles});
    const double slack = twinPieceSlack * boundsOfPoints(piece.surface.points).diagonal().norm();
    const Affine across = reflection(symmetry);
    const Pieces pieces({whole.points, whole.triangles});
    for (PieceIndex each = 0; each < pieces.count; ++each) {
        const auto isImage = [&](PointIndex point) {
            const Vec3 place = whole.points[point].cast<double>();
            return finder.find(across * place, slack) && !finder.find(place, slack);
        };
        const auto points = pieces.points[each];
        if (2 * std::ranges::count_if(points, isImage) > std::ssize(points))
            for (const PointIndex point : points)
                chosen[point] = true;
    }
}

/// Selects all of these meshes and nothing else. One that is not bound is given to any joint for now.
void selectWhole(Document& document, std::span<const NodeId> meshes, CharacterId character) {
    const Skin body = document.meshes->at(visibleSkins(document, character).front()).skin.value_or(Skin());
    const Frame rest = Evaluator().evaluate(document);
    for (auto& [node, instance] : document.meshes.edit()) {
        std::vector<VertexIndex> vertices(std::ranges::count(meshes, node) > 0 ? instance.mesh->positions.size() : 0);
        std::iota(vertices.begin(), vertices.end(), 0);
        if (!vertices.empty() && !instance.skin)
            instance.skin =
                Skin{.joints = std::vector{skinJointFor(body.joints->front().node, rest.world(node).matrix(),
                                                        *rest.hierarchy, rest.worlds)},
                     .weights = Weights(vertices.size(), std::max(body.weights->width(), 4))};
        if (document.node(node).character == character)
            instance.selectedVertices = std::move(vertices);
    }
}

/// The chains for a piece, and what each hangs from. Joints are places in the hierarchy at rest.
class ChainPlan {
public:
    ChainPlan(const AddChains& wanted, const Document& document, CharacterId character, const SkinEdit& skins,
              const ChosenPiece& piece)
        : rest_(&skins.rest()), labels_(labelsOf(*rest_->hierarchy)), field_(skins.field()),
          finder_({skins.surface().welding.points, piece.body}) {
        const auto givenOr = [&](int found) {
            return wanted.parent.empty()
                       ? found
                       : rest_->hierarchy->indexOf(resolveJoints(document, {&wanted.parent, 1}).front());
        };
        std::vector<double> gaps;
        gaps.reserve(piece.points.size());
        for (const Vec3f& point : piece.surface.points)
            gaps.push_back(finder_.find(point.cast<double>()).value_or(NearestPoint()).distance);

        auto strands = chainsAlongStrands(piece.surface, gaps, wanted.joints);
        isSheet = !strands || (wanted.chains > 0 && wanted.chains != std::ssize(strands->places));
        if (strands && !isSheet) {
            laid = std::move(*strands);
            for (const std::vector<Vec3>& chain : laid.places)
                parents.push_back(givenOr(jointUnder(chain.front())));
            return;
        }
        const int parent = givenOr(jointUnderTop(piece.surface));
        laid = chainsAroundAxis(piece.surface, axisOf(piece.surface, parent, symmetryPlaneOf(document, character).axis),
                                wanted.chains > 0 ? std::optional(wanted.chains) : std::nullopt, wanted.joints);
        parents.assign(laid.places.size(), parent);
    }

    bool isOnHead() const { return hasRole(labels_[parents.front()], JointRole::Head); }

    const char* usualName() const {
        if (isOnHead())
            return "hair";
        if (!isSheet)
            return "chain";
        return laid.isRing ? "skirt" : "cape";
    }

    /// A cape's gravity would pull a flared skirt in.
    SpringPreset usualPreset() const {
        if (isOnHead() || laid.isRing)
            return SpringPreset::Hair;
        return isSheet ? SpringPreset::Cape : SpringPreset::Tail;
    }

    /// Above that of any chain that there is.
    int freePartNumber() const {
        int number = 0;
        for (const auto& label : labels_)
            if (label && label->part.kind == PartKind::Chain)
                number = std::max(number, label->part.number + 1);
        return number;
    }

    HangingChains laid;
    std::vector<int> parents;
    bool isSheet = false;

private:
    int jointUnder(const Vec3& place) const {
        return field_.row(nearestCorner(finder_.find(place).value_or(NearestPoint()))).front().slot;
    }

    /// A sheet hangs from the head or the spine, though its top may lie on the neck, the shoulders or the thighs.
    int jointUnderTop(const Welding& sheet) const {
        const Box bounds = boundsOfPoints(sheet.points);
        std::map<int, int> votes;
        for (const Vec3f& point : sheet.points) {
            if (point.y() < bounds.max().y() - sheetTopShare * bounds.sizes().y())
                continue;
            const int under = jointUnder(point.cast<double>());
            int joint = under;
            while (joint != Hierarchy::noParent && !carriesSheets(labels_[joint]))
                joint = rest_->hierarchy->parent(joint);
            ++votes[joint == Hierarchy::noParent ? under : joint];
        }
        return std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; })->first;
    }

    static bool carriesSheets(const std::optional<PartLabel>& label) {
        return label && (label->role == JointRole::Head || label->role == JointRole::Hips ||
                         (label->part.kind == PartKind::Spine && label->role == JointRole::Link));
    }

    /// Hair stays on the skull above the middle of the head.
    HangingAxis axisOf(const Welding& sheet, int parent, Axis across) const {
        const Box bounds = boundsOfPoints(sheet.points);
        const Vec3 middle =
            (rest_->worlds[parent].translation() + boneEnds(*rest_->hierarchy, rest_->worlds)[parent]) / 2;
        const bool isHair = hasRole(labels_[parent], JointRole::Head);
        return {middle, across == Axis::Z ? Vec3::UnitX() : Vec3(-Vec3::UnitZ()),
                isHair ? std::max(middle.y(), bounds.min().y() + leastHairShare * bounds.sizes().y())
                       : std::numeric_limits<double>::infinity()};
    }

    const Frame* rest_;
    PartLabels labels_;
    WeightField field_;
    NearestPointFinder finder_;
};

/// Returns the joints, chain by chain. The first chain on the left and the last on the right are twins, and so on.
std::vector<NodeId> addChainJoints(Document& document, CharacterId character, const ChainPlan& plan,
                                   const std::string& name, Report& report) {
    ChainNames names(document, character);
    std::map<std::optional<Side>, std::vector<std::size_t>> bySide;
    for (std::size_t chain = 0; const std::vector<Vec3>& places : plan.laid.places)
        bySide[names.sideAt((places.front() + places.back()) / 2)].push_back(chain++);
    const bool needsLetters = std::ranges::any_of(bySide, [](const auto& entry) { return entry.second.size() > 1; });
    const Symmetry plane = symmetryPlaneOf(document, character);
    const Vec3 forward = unitVector(plane.axis).cross(Vec3::UnitY());

    RestEdit edit(document);
    const std::size_t length = plan.laid.places.front().size() - 1;
    std::vector<NodeId> joints(plan.laid.places.size() * length);
    for (auto& [side, chains] : bySide) {
        std::ranges::sort(chains, std::greater(),
                          [&](std::size_t chain) { return forward.dot(plan.laid.places[chain].back()); });
        for (std::size_t rank = 0; rank < chains.size(); ++rank) {
            const std::vector<Vec3>& places = plan.laid.places[chains[rank]];
            const std::vector<std::string> spelled =
                names.take(needsLetters ? name + ' ' + chainLetters.at(rank) : name, side, length);
            const PartLabel label{{PartKind::Chain, side, plan.freePartNumber() + static_cast<int>(rank)}};
            NodeId parent = edit.before().hierarchy->node(plan.parents[chains[rank]]).id;
            for (std::size_t joint = 0; joint < length; ++joint) {
                const Vec3 along = places[joint + 1] - places[joint];
                Affine world = withAxes(edit.world(parent), along.isZero(0) ? Mat3::Identity() : boneAxes(along));
                world.translation() = places[joint];
                const bool isLast = joint + 1 == length;
                parent = joints[chains[rank] * length + joint] =
                    edit.add({.parent = parent,
                              .name = spelled[joint],
                              .kind = NodeKind::Joint,
                              .oriented = true,
                              .character = character,
                              .part = label,
                              .tip = isLast ? std::optional<Vec3>(world.linear().inverse() * along) : std::nullopt},
                             world);
            }
        }
    }
    document = edit.finish(report);
    return joints;
}

/// What the chains leave of a point goes to what they hang from or, where the piece goes on into the body, as before.
void weightToChains(Document& document, CharacterId character, const ChainPlan& plan, const ChosenPiece& piece,
                    std::span<const NodeId> joints) {
    const SkinEdit skins(document, character);
    const Hierarchy& tree = *skins.rest().hierarchy;
    WeightField field = skins.field();
    std::vector<bool> onBody(field.pointCount());
    for (const Triangle& triangle : piece.body)
        for (const PointIndex point : triangle)
            onBody[point] = true;
    const bool isSeparate = std::ranges::none_of(piece.points, [&](PointIndex point) { return onBody[point]; });

    const std::size_t length = joints.size() / plan.laid.places.size();
    for (std::size_t index = 0; index < piece.points.size(); ++index) {
        const PointIndex point = piece.points[index];
        Row row;
        float left = 1;
        for (const auto& [slot, share] : plan.laid.shares[index]) {
            row.push_back({static_cast<JointSlot>(tree.indexOf(joints[slot])), share});
            left -= share;
        }
        const auto distanceOf = [&](const std::vector<Vec3>& chain) {
            return (chain.front() - piece.surface.points[index].cast<double>()).norm();
        };
        const std::size_t nearest =
            std::ranges::min_element(plan.laid.places, {}, distanceOf) - plan.laid.places.begin();
        const Row seat{{static_cast<JointSlot>(tree.parent(tree.indexOf(joints[nearest * length]))), 1}};
        constexpr float roundingOfShares = 1e-4f;
        if (left > roundingOfShares)
            mixInto(row, isSeparate ? seat : field.row(point), left);
        if (!onBody[point])
            field.set(point, std::move(row));
    }
    document =
        SkinEdit(skins.withPaintedWeights(field), character).withSelection(std::vector<bool>(field.pointCount()));
}

void addChainSprings(Document& document, const ChainPlan& plan, std::span<const NodeId> joints, SpringPreset preset,
                     const OperationContext& context) {
    const std::vector<Vec3>& first = plan.laid.places.front();
    const double thickness =
        std::min(clothThicknessShare * (first.back() - first.front()).norm(), allowed::thickness.most);
    SetSpring{.nodes = {joints.begin(), joints.end()},
              .preset = preset,
              .thickness = plan.isSheet ? std::optional(thickness) : std::nullopt}
        .apply(document, context);
    for (const NodeId joint : joints)
        document.physics.edit().springs.at(joint).tip = document.node(joint).tip.value_or(Vec3::Zero());
}

/// The body's colliders that there are stay as they were set.
void addMissingColliders(Document& document, CharacterId character, const Progress& progress) {
    Document fitted = document;
    Report ignored;
    FitColliders().apply(fitted, {&ignored, progress});
    for (const auto& [node, collider] : fitted.physics->colliders)
        if (document.node(node).character == character)
            document.physics.edit().colliders.try_emplace(node, collider);
}

} // namespace

OperationInfo AddChains::info() {
    return {
        "add-chains", Message::tr("Add Swinging Chains"),
        Message::tr("Lays chains of joints through hair, a skirt or a cape, weights it to them, and gives them springs "
                    "and the body colliders.")};
}

Fields AddChains::fields() {
    return {
        {"meshes", Message::tr("Meshes; none means the selected vertices"), &meshes},
        {"name", Message::tr("Name"), &name},
        {"chains", Message::tr("Chains; 0 means as many as suit it"), &chains, Unit::None, {0, chainLetters.size()}},
        {"joints", Message::tr("Joints in each"), &joints, Unit::None, {1, 16}},
        {"parent", Message::tr("Parent"), &parent},
        springPresetField(preset),
        {"colliders", Message::tr("Fit colliders to the body"), &colliders},
        characterField(character)};
}

void AddChains::apply(Document& document, const OperationContext& context) const {
    const std::vector<NodeId> named = resolveAny(document, meshes);
    requireMeshes(document, named);
    const CharacterId id = named.empty() ? resolve(document, character) : document.node(named.front()).character;
    if (!name.empty())
        requireName(name);
    if (!named.empty())
        selectWhole(document, named, id);

    const SkinEdit skins(document, id);
    const Welding& whole = skins.surface().welding;
    std::vector<bool> chosen = skins.selection();
    if (ChosenPiece(whole, chosen.empty() ? std::vector<bool>(whole.points.size()) : chosen).surface.triangles.empty())
        throw Error(Message::tr("Select the hair, skirt or cape first: its mesh, or its vertices."));
    if (const Symmetry& symmetry = document.character(id).symmetry; symmetry.live)
        chooseTwinPieces(whole, symmetry, chosen);
    const ChosenPiece piece(whole, chosen);
    if (piece.body.empty())
        throw Error(Message::tr("That is the whole character. Select only the piece that should swing."));
    context.progress.reach(0.2);

    const ChainPlan plan(*this, document, id, skins, piece);
    if (plan.laid.places.empty())
        throw Error(Message::tr("The piece is neither slender nor hanging, so no chain can be laid through it."));
    context.progress.reach(0.6);
    document = skins.withSelection(chosen);
    const std::vector<NodeId> added =
        addChainJoints(document, id, plan, name.empty() ? plan.usualName() : name, *context.report);
    weightToChains(document, id, plan, piece, added);
    addChainSprings(document, plan, added, preset.value_or(plan.usualPreset()), context);
    if (colliders)
        addMissingColliders(document, id, context.progress);
    context.report->note(Message::tr("Chains added: %1, with %2 joints each.").arg(plan.laid.places.size(), joints));
}

} // namespace sinew::ops
