#include "core/autorig/part.h"

#include "core/base/error.h"
#include "core/math/lines.h"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace sinew::autorig {
namespace {

/// In metres, as for any other coordinate that an operation takes.
constexpr double farthestPoint = 1e6;

/// The first and the last joint of the stretch that takes up any change in the number of joints.
std::pair<int, int> elasticStretch(const Part& part) {
    const int count = part.joints();
    switch (part.type) {
    case PartType::Head: return {0, count - 1};
    case PartType::Arm: return {1, count - 1};
    case PartType::Leg: return {0, count - 2};
    case PartType::Wing: return {3, count};
    default: return {0, count};
    }
}

void addJoint(Part& part) {
    std::vector<Vec3>& points = part.points;
    auto [first, last] = elasticStretch(part);
    if (part.type == PartType::Leg && part.joints() == 3) { // toes come before any further segment
        first = 2;
        last = 3;
    }
    if (first == last) { // a head with no neck
        points.insert(points.begin(), between(points[0], points[1], -0.3));
        return;
    }
    int longest = first;
    for (int index = first; index < last; ++index)
        if ((points[index + 1] - points[index]).norm() > (points[longest + 1] - points[longest]).norm())
            longest = index;
    points.insert(points.begin() + longest + 1, between(points[longest], points[longest + 1], 0.5));
}

void dropJoint(Part& part) {
    std::vector<Vec3>& points = part.points;
    const auto [first, last] = elasticStretch(part);
    // The area that a joint's going cuts off is small where it is straight, and where its neighbours are near.
    const auto loss = [&](int index) {
        const Segment chord{points[index - 1], points[index + 1]};
        const double length = (chord.end - chord.start).norm();
        return length * (chord.distanceTo(points[index]) + 0.05 * length);
    };
    int least = last - first < 2 ? first : first + 1;
    for (int index = least + 1; index < last; ++index)
        if (loss(index) < loss(least))
            least = index;
    points.erase(points.begin() + (part.type == PartType::Leg && part.joints() == 4 ? 3 : least));
}

template <class Enum>
std::optional<Enum> valueNamed(std::span<const std::string_view> names, std::string_view word) {
    const auto found = std::ranges::find(names, word);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::optional<Vec3> pointIn(std::string_view word) {
    Vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        const std::string_view number = word.substr(0, axis < 2 ? word.find(',') : word.size());
        const char* const end = std::to_address(number.end());
        const auto [stop, failure] = std::from_chars(std::to_address(number.begin()), end, point[axis]);
        if (failure != std::errc() || stop != end || !(std::abs(point[axis]) <= farthestPoint))
            return std::nullopt;
        word.remove_prefix(std::min(number.size() + 1, word.size()));
    }
    return point;
}

} // namespace

Part Part::mirrored() const {
    Part image = *this;
    std::ranges::transform(points, image.points.begin(), autorig::mirrored);
    if (side)
        image.side = side == Side::Left ? Side::Right : Side::Left;
    return image;
}

PartKind kindOf(PartType type) {
    using enum PartKind;
    constexpr std::array kinds{Spine, Head, Arm, Leg, Tail, Wing, Wing, Fin, Chain, Chain, Jaw, Eye};
    static_assert(kinds.size() == partTypeNames.size());
    return kinds.at(static_cast<std::size_t>(type));
}

bool isJointed(PartType type) {
    return type == PartType::Arm || type == PartType::Leg || type == PartType::Wing;
}

int allowedJoints(PartType type, int wanted) {
    if (type == PartType::Jaw || type == PartType::Eye)
        return 1;
    const int ofLimb = type == PartType::Leg ? 3 : 4;
    return std::clamp(wanted, isJointed(type) ? ofLimb : 1, mostJointsInPart);
}

std::vector<JointRole> rolesOf(const Part& part) {
    using enum JointRole;
    std::vector roles(part.joints(), Link);
    if (part.type == PartType::Spine)
        roles.front() = Hips;
    if (part.type == PartType::Head)
        roles.back() = Head;
    if (!isJointed(part.type))
        return roles;

    const bool isLeg = part.type == PartType::Leg;
    const bool hasToes = isLeg && part.joints() > 3;
    const int upper = isLeg ? 0 : 1;
    const int end = part.type == PartType::Wing ? 3 : part.joints() - 1 - static_cast<int>(hasToes);
    // Of several segments, the knee is the one that stands out farthest.
    const Segment chord{part.points[upper], part.points[end]};
    const auto knee = std::ranges::max_element(part.points.begin() + upper + 1, part.points.begin() + end, {},
                                               [&](const Vec3& point) { return chord.distanceTo(point); });
    roles.front() = Girdle;
    roles.back() = hasToes ? Toes : Link;
    roles[upper] = Upper;
    roles[knee - part.points.begin()] = Lower;
    roles[end] = End;
    return roles;
}

std::vector<Vec3> evenPoints(const Path& path, int joints) {
    std::vector<Vec3> points;
    for (int index = 0; index <= joints; ++index)
        points.push_back(path.at(path.length() * index / std::max(joints, 1)));
    return points;
}

Part withJointsKept(Part part, int joints) {
    joints = allowedJoints(part.type, joints);
    while (part.joints() < joints)
        addJoint(part);
    while (part.joints() > joints)
        dropJoint(part);
    return part;
}

Part withJoints(Part part, int joints) {
    joints = allowedJoints(part.type, joints);
    if (part.type == PartType::Head && part.joints() == 1)
        part = withJointsKept(std::move(part), std::min(joints, 2));
    if (isJointed(part.type) || joints == part.joints() || (part.type == PartType::Head && joints == 1))
        return withJointsKept(std::move(part), joints);
    if (part.type != PartType::Head) {
        part.points = evenPoints(Path(part.points), joints);
        return part;
    }
    const Vec3 tip = part.points.back();
    part.points = evenPoints(Path({part.points.begin(), part.points.end() - 1}), joints - 1);
    part.points.push_back(tip);
    return part;
}

Parts transformed(Parts parts, const Affine& change) {
    for (Part& part : parts)
        for (Vec3& point : part.points)
            point = change * point;
    return parts;
}

Message titleOf(PartType type) {
    const std::array titles{Message::tr("Spine"),   Message::tr("Neck and head"), Message::tr("Arm"),
                            Message::tr("Leg"),     Message::tr("Tail"),          Message::tr("Wing"),
                            Message::tr("Feather"), Message::tr("Fin"),           Message::tr("Tentacle"),
                            Message::tr("Ear"),     Message::tr("Jaw"),           Message::tr("Eye")};
    static_assert(titles.size() == partTypeNames.size());
    return titles.at(static_cast<std::size_t>(type));
}

Message titleOf(Stance stance) {
    const std::array titles{Message::tr("Plantigrade"), Message::tr("Digitigrade"), Message::tr("Sprawled")};
    return titles.at(static_cast<std::size_t>(stance));
}

Message titleOf(const Part& part) {
    if (!part.side)
        return titleOf(part.type);
    return (*part.side == Side::Left ? Message::tr("%1, left") : Message::tr("%1, right")).arg(titleOf(part.type));
}

std::string textOf(const Part& part) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text.precision(9);
    text << partTypeNames.at(static_cast<std::size_t>(part.type));
    if (part.side)
        text << (*part.side == Side::Left ? " left" : " right");
    if (part.type == PartType::Leg)
        text << ' ' << stanceNames.at(static_cast<std::size_t>(part.stance));
    for (const Vec3& point : part.points)
        text << ' ' << point.x() << ',' << point.y() << ',' << point.z();
    return text.str();
}

Part parsePart(const std::string& text) {
    std::istringstream words(text);
    std::string word;
    words >> word;
    const auto type = valueNamed<PartType>(partTypeNames, word);
    if (!type)
        throw Error(Message::tr("The part “%1” must begin with its type, such as spine, leg or tail.").arg(text));
    Part part{.type = *type};
    while (words >> word) {
        if (word == "left" || word == "right")
            part.side = word == "left" ? Side::Left : Side::Right;
        else if (const auto stance = valueNamed<Stance>(stanceNames, word))
            part.stance = *stance;
        else if (const auto point = pointIn(word))
            part.points.push_back(*point);
        else
            throw Error(Message::tr("In the part “%1”, “%2” is no side, stance or point X,Y,Z.").arg(text, word));
    }
    if (allowedJoints(part.type, part.joints()) != part.joints())
        throw Error(Message::tr("The part “%1” takes %2 to %3 points: its joints and then its tip.")
                        .arg(text, allowedJoints(part.type, 0) + 1, allowedJoints(part.type, mostJointsInPart) + 1));
    return part;
}

} // namespace sinew::autorig
