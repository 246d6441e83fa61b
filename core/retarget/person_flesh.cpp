#include "core/retarget/person_flesh.h"

#include "core/math/rounding.h"

#include <map>

namespace sinew {
namespace {

using enum HumanPart;

/// So many points stand for a forearm with its hand, a shin with its foot, and a sole.
constexpr std::size_t armPoints = 56;
constexpr std::size_t shinPoints = 32;
constexpr std::size_t solePoints = 128;

bool isInArm(const Hierarchy& hierarchy, const Humanoid& person, NodeId node) {
    const auto index = hierarchy.find(node);
    return !index || std::ranges::any_of(std::array{person[LeftUpperArm], person[RightUpperArm]},
                                         [&](const auto& top) { return top && hierarchy.inSubtree(*index, *top); });
}

/// Farthest-point sampling, which takes the extremities first.
std::vector<FleshPoint> spreadOver(const Hierarchy& hierarchy, std::span<const Affine> rest, const RestingSkin& skin,
                                   std::optional<int> top, std::size_t count,
                                   const std::function<bool(const Vec3&)>& counts) {
    std::vector<std::pair<std::size_t, Vec3>> all;
    for (std::size_t vertex = 0; top && vertex < skin.positions.size(); ++vertex)
        if (const auto owner = hierarchy.find(skin.owners[vertex]);
            owner && hierarchy.inSubtree(*owner, *top) && counts(skin.positions[vertex].cast<double>()))
            all.emplace_back(vertex, skin.positions[vertex].cast<double>());
    std::vector<double> gaps(all.size(), std::numeric_limits<double>::max());
    std::vector<FleshPoint> points;
    while (points.size() < std::min(count, all.size())) {
        const auto [vertex, place] = all[std::ranges::max_element(gaps) - gaps.begin()];
        const auto within = [&, at = place](int joint) {
            return invertible(rest[joint]) ? Vec3(rest[joint].inverse() * at) : Vec3::Zero();
        };
        const int joint = hierarchy.indexOf(skin.owners[vertex]);
        const auto [next, share] = skin.seconds.empty() ? std::pair(NodeId(), 0.0f) : skin.seconds[vertex];
        const int second = hierarchy.find(next).value_or(joint);
        points.push_back({joint, within(joint), second, within(second), share});
        for (std::size_t each = 0; each < all.size(); ++each)
            gaps[each] = std::min(gaps[each], (all[each].second - place).squaredNorm());
    }
    return points;
}

std::optional<PersonFlesh::Arm> armOf(const Hierarchy& hierarchy, const Humanoid& person, Side side,
                                      const RestingSkin& skin, const PersonFlesh& flesh) {
    const auto upper = person[onSide(LeftUpperArm, side)];
    const auto middle = person[onSide(LeftLowerArm, side)];
    if (!upper || !middle || !hierarchy.inSubtree(*middle, *upper))
        return std::nullopt;
    const int end = person[onSide(LeftHand, side)].value_or(*middle);
    const std::span<const Affine> rest = flesh.rest;
    // What was modelled inside the body may stay there.
    PersonFlesh::Arm arm{.limb = {*upper, *middle, end},
                         .points = spreadOver(hierarchy, rest, skin, middle, armPoints,
                                              [&](const Vec3& place) { return !flesh.field.contains(place); })};
    if (arm.points.empty() || !hierarchy.inSubtree(end, *middle) || !invertible(rest[end]))
        return std::nullopt;
    Box hand(Vec3(rest[end].translation()));
    for (const FleshPoint& point : arm.points) {
        arm.length = std::max(arm.length, (point.in(rest)-rest[*upper].translation()).norm());
        if (hierarchy.inSubtree(point.joint, end))
            hand.extend(point.in(rest));
    }
    arm.palm = {end, rest[end].inverse() * hand.center()};
    arm.handLength = hand.sizes().maxCoeff();
    return arm.length > zeroLength ? std::optional(arm) : std::nullopt;
}

} // namespace

PersonFlesh::PersonFlesh(const Hierarchy& hierarchy, const Humanoid& person, const RestingSkin& skin)
    : field(skin, [&](NodeId node) { return !isInArm(hierarchy, person, node); }), rest(restWorlds(hierarchy)),
      floor(skin.positions.empty() ? 0 : std::ranges::min(skin.positions, {}, [](const Vec3f& place) {
                                             return place.y();
                                         }).y()) {
    for (const BodyField::Piece& piece : field.pieces())
        pieceJoints.push_back(hierarchy.indexOf(piece.joint));
    for (std::size_t each = 0; const Side side : {Side::Left, Side::Right}) {
        const auto foot = person[onSide(LeftFoot, side)];
        const double ankle = foot ? rest[*foot].translation().y() : floor;
        arms[each] = armOf(hierarchy, person, side, skin, *this);
        shins[each] = spreadOver(hierarchy, rest, skin, person[onSide(LeftLowerLeg, side)], shinPoints,
                                 [](const Vec3&) { return true; });
        soles[each++] = spreadOver(hierarchy, rest, skin, person[onSide(LeftLowerLeg, side)], solePoints,
                                   [&](const Vec3& place) { return place.y() <= ankle; });
    }
}

PosedFlesh::PosedFlesh(const PersonFlesh& flesh, std::span<const Affine> worlds, const std::function<bool(int)>& counts)
    : field_(&flesh.field) {
    for (std::size_t place = 0; place < flesh.pieceJoints.size(); ++place) {
        const int joint = flesh.pieceJoints[place];
        const Box& bounds = field_->pieces()[place].bounds;
        const Affine toRest = flesh.rest[joint] * worlds[joint].inverse();
        if (!bounds.isEmpty() && toRest.matrix().allFinite() && (!counts || counts(joint)))
            pieces_.push_back({place, toRest, toRest.inverse() * bounds.center(), bounds.sizes().squaredNorm() / 4});
    }
}

[[gnu::flatten]] std::optional<BodyField::Depth> PosedFlesh::depthAt(const Vec3& point) const {
    std::optional<BodyField::Depth> deepest;
    for (const Piece& piece : pieces_)
        if ((point - piece.centre).squaredNorm() < piece.squaredRadius)
            if (const auto depth = field_->depthAt(piece.toRest * point, piece.place);
                depth && (!deepest || depth->metres > deepest->metres))
                deepest = {depth->metres, (piece.toRest.linear().transpose() * depth->outwards).normalized()};
    return deepest;
}

} // namespace sinew
