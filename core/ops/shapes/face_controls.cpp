#include "core/ops/shapes/face_controls.h"

#include "core/base/error.h"
#include "core/edit/correctives.h"
#include "core/edit/driver_edit.h"
#include "core/edit/face.h"
#include "core/edit/rest_edit.h"
#include "core/ik/control_rig.h"
#include "core/math/rounding.h"

#include <algorithm>

namespace sinew::ops {
namespace {

// In heights of the head.
/// How far a control is pulled for its whole effect.
constexpr double faceControlTravel = 0.15;
constexpr double faceControlRadius = 0.04;
/// Between the head and its controls, so that they never hide the face.
constexpr double faceControlGap = 0.15;

/// The turn of an eye at which its shapes of looking are whole: about as far as people glance.
constexpr double wholeLook = 30 * radiansPerDegree;
/// Lids follow the eyes no farther than this.
constexpr double farthestFollowed = 45 * radiansPerDegree;
/// Where an upper lid with no lower one closes: a little below straight ahead, as real lids meet.
constexpr double closedPitch = 15 * radiansPerDegree;
/// The upper lid does this much of a blink, and the lower the rest.
constexpr double upperLidShare = 0.85;

std::string sideWord(Side side) {
    return side == Side::Left ? "Left" : "Right";
}

class FaceRigger {
public:
    FaceRigger(Document& document, const AddFaceControls& settings, Report& report)
        : document_(&document), settings_(&settings), report_(&report),
          character_(resolve(document, settings.character)), face_(document, character_),
          size_(face_.bounds.isEmpty() ? 0 : face_.bounds.sizes().y()) {}

    /// Returns whether there was anything to do.
    bool run() {
        if (size_ < floatRounding)
            return false;
        const bool hasLeftBlink = addBlink(Side::Left);
        const bool hasRightBlink = addBlink(Side::Right);
        if (const auto both = face_.shape("eyeBlink"); both && !hasLeftBlink && !hasRightBlink)
            pull(control("blink", beside(Side::Left, face_.middleOf(*document_, *both).y())), shapeOf(*both), 1);
        addJaw();
        for (const auto& [side, eye] : face_.eyes)
            followEye(side, eye);
        if (face_.eyes.empty())
            addLookControl();
        return added_;
    }

private:
    ShapeRef shapeOf(const std::string& name) const { return requireShape(*document_, character_, name); }

    Vec3 inOwnAxes(NodeId node, const Vec3& direction) const {
        const Affine world = Evaluator().evaluate(*document_).world(node);
        return invertible(world) ? Vec3((world.linear().colwise().normalized().transpose() * direction).normalized())
                                 : direction;
    }

    /// For an axis of turning, which a mirrored node reverses.
    Vec3 turnAxisOf(NodeId joint, const Vec3& axis) const {
        return (face_.rest.world(joint).linear().determinant() < 0 ? -1 : 1) * inOwnAxes(joint, axis);
    }

    /// `across` is a share of the way from the middle to beside the head's left.
    Vec3 inFront(double across, double height) const {
        const Vec3 half = face_.bounds.sizes() / 2;
        Vec3 place = face_.bounds.center() +
                     across * (half.dot(face_.left.cwiseAbs()) + faceControlGap * size_) * face_.left +
                     half.dot(face_.forward.cwiseAbs()) * face_.forward;
        place.y() = height;
        return place;
    }

    Vec3 beside(Side side, double height) const { return inFront(side == Side::Left ? 1 : -1, height); }

    /// One that is there already stays where it is, with its keys, and loses its drivers.
    NodeId control(const std::string& role, const Vec3& place) {
        const std::string name = "face_" + role;
        const auto there = std::ranges::find_if(*document_->nodes, [&](const Node& node) {
            return node.name == name && node.character == character_ && node.kind == NodeKind::Control;
        });
        if (there != document_->nodes->end()) {
            const NodeId id = there->id;
            std::erase_if(document_->controlRig.edit().drivers, [&](const Driver& driver) {
                const auto* input = std::get_if<PositionInput>(&driver.input);
                return input != nullptr && input->node == id;
            });
            return id;
        }
        RestEdit edit(*document_);
        const NodeId id =
            edit.add({.parent = face_.head,
                      .name = name,
                      .kind = NodeKind::Control,
                      .deforms = false,
                      .character = character_,
                      .shape = ControlShape{ControlForm::Ball, {.scale = Vec3::Constant(faceControlRadius * size_)}},
                      .lockedChannels = {.turn = true, .scale = true}},
                     Affine(Eigen::Translation3d(place)));
        *document_ = edit.finish(*report_);
        return id;
    }

    void put(Driver driver) {
        if (const auto old = findAlike(document_->controlRig->drivers, driver))
            eraseDriver(*document_, *old);
        insertDriver(*document_, std::move(driver));
        added_ = true;
    }

    /// Moving the control this way in the world adds `value`.
    void pull(NodeId handle, DriverOutput output, double value, const Vec3& way = -Vec3::UnitY()) {
        put({PositionInput{handle, inOwnAxes(handle, way)}, std::move(output),
             ramp(0, faceControlTravel * size_, value)});
    }

    /// A value of 1 lowers the lid by a radian.
    JointOutput lowering(const Lid& lid) const {
        if (lid.slides)
            return {lid.joint, DrivenChannel::Offset, inOwnAxes(lid.joint, -Vec3::UnitY())};
        return {lid.joint, DrivenChannel::Turn, turnAxisOf(lid.joint, face_.left)};
    }

    static double inLidUnits(const Lid& lid, double angle) { return lid.slides ? lid.radius * angle : angle; }

    std::vector<Lid> lidsOf(Side side) const {
        std::vector<Lid> lids = face_.lids;
        std::erase_if(lids, [&](const Lid& lid) { return lid.side != side; });
        return lids;
    }

    /// The pitch at which the lids meet.
    static double meetingOf(std::span<const Lid> lids) {
        const auto upper = std::ranges::find(lids, true, &Lid::isUpper);
        const auto lower = std::ranges::find(lids, false, &Lid::isUpper);
        return upper == lids.end() || lower == lids.end() ? closedPitch
                                                          : std::lerp(upper->pitch, lower->pitch, upperLidShare);
    }

    bool addBlink(Side side) {
        const auto shape = face_.shape("eyeBlink" + sideWord(side));
        const std::vector<Lid> lids = lidsOf(side);
        const std::string role = withSide("blink", side);
        if (shape && (lids.empty() || !settings_->prefersJoints)) {
            const NodeId handle = control(role, beside(side, face_.middleOf(*document_, *shape).y()));
            pull(handle, shapeOf(*shape), 1);
            if (const auto wide = face_.shape("eyeWide" + sideWord(side)))
                pull(handle, shapeOf(*wide), 1, Vec3::UnitY());
            return true;
        }
        if (lids.empty())
            return false;
        const NodeId handle = control(role, beside(side, face_.rest.world(lids.front().joint).translation().y()));
        for (const Lid& lid : lids)
            pull(handle, lowering(lid), inLidUnits(lid, meetingOf(lids) - lid.pitch));
        return true;
    }

    void addJaw() {
        const auto open = face_.shape("jawOpen");
        if (!open && !face_.jaw)
            return;
        const NodeId handle =
            control("jaw", inFront(0, face_.bounds.min().y()) + faceControlGap * size_ * face_.forward);
        if (open && (!face_.jaw || !settings_->prefersJoints)) {
            pull(handle, shapeOf(*open), 1);
            const std::array<std::pair<const char*, Vec3>, 3> ways{
                {{"jawLeft", face_.left}, {"jawRight", -face_.left}, {"jawForward", face_.forward}}};
            for (const auto& [meaning, way] : ways)
                if (const auto shape = face_.shape(meaning))
                    pull(handle, shapeOf(*shape), 1, way);
            return;
        }
        const double angle = settings_->jawAngle * radiansPerDegree;
        pull(handle, JointOutput{face_.jaw, DrivenChannel::Turn, turnAxisOf(face_.jaw, face_.left)}, angle);
        // A jaw swings sideways by about a third of how far it opens.
        for (const double sign : {1, -1})
            pull(handle, JointOutput{face_.jaw, DrivenChannel::Turn, turnAxisOf(face_.jaw, Vec3::UnitY())},
                 sign * angle / 3, sign * face_.left);
    }

    /// Each shape of looking, with the way in the world that the eye then looks.
    std::vector<std::pair<std::string, Vec3>> looksOf(Side side) const {
        const Vec3 outward = (side == Side::Left ? 1 : -1) * face_.left;
        const std::array<std::pair<std::string, Vec3>, 4> all{
            {{"Up", Vec3::UnitY()}, {"Down", -Vec3::UnitY()}, {"Out", outward}, {"In", -outward}}};
        std::vector<std::pair<std::string, Vec3>> found;
        for (const auto& [word, way] : all)
            if (const auto shape = face_.shape("eyeLook" + word + sideWord(side)))
                found.emplace_back(*shape, way);
        return found;
    }

    /// A shape that also turns the eyeball would turn it twice, so a copy without the eyeball is made. None where that
    /// would move nothing.
    std::optional<ShapeRef> lidsOnly(const std::string& name, NodeId eye) {
        const ShapeMoves whole = shapePositions(*document_, shapeOf(name));
        ShapeMoves left;
        for (const auto& [mesh, moves] : whole) {
            const std::vector<float> shares = sharesUnder(*document_, *face_.rest.hierarchy, mesh, eye);
            left[mesh] = moves.mapped([&](const Displacements::Entry& entry) -> Vec3f {
                return shares[entry.vertex] > 0.5f ? Vec3f::Zero() : entry.value;
            });
        }
        if (left == whole)
            return shapeOf(name);
        if (std::ranges::all_of(left, [](const auto& entry) { return entry.second.empty(); }))
            return std::nullopt;
        for (const auto& [mesh, moves] : left)
            setShapePositions(*document_, mesh, name + "_lids", moves);
        return shapeOf(name + "_lids");
    }

    void followEye(Side side, NodeId eye) {
        const auto towards = [&](const Vec3& way) {
            return AngleInput{eye, inOwnAxes(eye, face_.forward), turnAxisOf(eye, face_.forward.cross(way))};
        };
        const auto looks = looksOf(side);
        if (!looks.empty() && (lidsOf(side).empty() || !settings_->prefersJoints)) {
            for (const auto& [name, way] : looks)
                if (const auto shape = lidsOnly(name, eye))
                    put({towards(way), *shape, ramp(0, wholeLook)});
            return;
        }
        // Both lids follow alike, so a blink still closes them wherever the eye looks.
        for (const Lid& lid : lidsOf(side)) {
            if (isAbove(*face_.rest.hierarchy, eye, lid.joint))
                continue;
            const double most = inLidUnits(lid, settings_->lidsFollow * farthestFollowed);
            put({towards(-Vec3::UnitY()), lowering(lid),
                 ramp(-farthestFollowed, farthestFollowed, 2 * most).scaled(1, -most)});
        }
    }

    /// With no joints to aim, the eyes' shapes follow a control directly.
    void addLookControl() {
        auto looks = looksOf(Side::Left);
        std::ranges::move(looksOf(Side::Right), std::back_inserter(looks));
        if (looks.empty())
            return;
        const NodeId handle =
            control("look", inFront(0, face_.middleOf(*document_, looks.front().first).y()) + size_ * face_.forward);
        for (const auto& [name, way] : looks)
            pull(handle, shapeOf(name), 1, way);
    }

    Document* document_;
    const AddFaceControls* settings_;
    Report* report_;
    CharacterId character_;
    Face face_;
    double size_;
    bool added_ = false;
};

} // namespace

OperationInfo AddFaceControls::info() {
    return {
        "add-face-controls", Message::tr("Add Face Controls"),
        Message::tr(
            "Adds controls that blink and open the jaw, by joints or by shapes, and makes the lids follow the eyes.")};
}

Fields AddFaceControls::fields() {
    return {{"prefer-joints", Message::tr("Use joints where there are shapes too"), &prefersJoints},
            {"jaw-angle", Message::tr("A jaw joint opens by"), &jawAngle, Unit::Degrees, {1, 90}},
            {"lids-follow", Message::tr("Lid joints follow the eyes by"), &lidsFollow, Unit::None, fraction},
            characterField(character)};
}

void AddFaceControls::apply(Document& document, const OperationContext& context) const {
    if (!FaceRigger(document, *this, *context.report).run())
        throw Error(Message::tr(
            "No face was found. It needs a jaw or eyelid joints, or shapes with names such as eyeBlinkLeft and jawOpen."));
}

} // namespace sinew::ops
