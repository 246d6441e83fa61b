#include "core/export/vrm/face.h"

#include "core/document/driver_rules.h"
#include "core/edit/shape_edit.h"
#include "core/ik/control_rig.h"
#include "core/io/vrm/conventions.h"
#include "core/math/quaternion.h"
#include "core/shapes/face_names.h"

namespace sinew::vrm {
namespace {

/// The shapes that make each preset. Of several ways, the first that the character has all the shapes for is taken.
const std::multimap<std::string, std::vector<std::string_view>>& presetRecipes() {
    static const std::multimap<std::string, std::vector<std::string_view>> recipes{
        {"aa", {"viseme_aa"}},
        {"aa", {"jawOpen"}},
        {"ih", {"viseme_I"}},
        {"ou", {"viseme_U"}},
        {"ee", {"viseme_E"}},
        {"oh", {"viseme_O"}},
        {"blink", {"eyeBlink"}},
        {"blink", {"eyeBlinkLeft", "eyeBlinkRight"}},
        {"blinkLeft", {"eyeBlinkLeft"}},
        {"blinkRight", {"eyeBlinkRight"}},
        {"happy", {"happy"}},
        {"happy", {"smile"}},
        {"happy", {"mouthSmileLeft", "mouthSmileRight"}},
        {"sad", {"sad"}},
        {"sad", {"mouthFrownLeft", "mouthFrownRight"}},
        {"angry", {"angry"}},
        {"angry", {"browDownLeft", "browDownRight"}},
        {"surprised", {"surprised"}},
        {"surprised", {"browInnerUp", "eyeWideLeft", "eyeWideRight"}},
        {"lookLeft", {"eyeLookOutLeft", "eyeLookInRight"}},
        {"lookRight", {"eyeLookInLeft", "eyeLookOutRight"}},
        {"lookUp", {"eyeLookUpLeft", "eyeLookUpRight"}},
        {"lookDown", {"eyeLookDownLeft", "eyeLookDownRight"}}};
    return recipes;
}

/// The one shape whose amount a driver reads. Null where it reads anything else.
const ShapeRef* sliderOf(const Driver& driver) {
    const auto* amounts = std::get_if<AmountInput>(&driver.input);
    return amounts != nullptr && amounts->shapes.size() == 1 ? amounts->shapes.data() : nullptr;
}

bool movesVertices(const Document& document, const std::string& shape) {
    return std::ranges::any_of(
        *document.meshes, [&](const auto& entry) { return !shapePositions(document, entry.first, shape).empty(); });
}

bool isGaze(std::string_view expression) {
    return std::ranges::count(gazeExpressions, expression) > 0;
}

double amountOf(const std::string& shape, const Document& person, const Document& project, const Frame& frame) {
    const ShapeRef found = shapeNamed(project, person.characters.front().id, shape);
    return found.meshes.empty()
               ? 0
               : frame.morphAmounts.at(found.meshes.front())[placeOfShape(project, found.meshes.front(), shape)];
}

void resolveMaterials(Json& expression, const gltf::TagPlaces& tags) {
    for (const char* name : {"materialColorBinds", "textureTransformBinds"}) {
        const Json given = memberOf(expression, name);
        expression.erase(name);
        for (Json bind : given) {
            const Json tag = memberOf(bind, "material");
            for (auto [place, end] = tags.equal_range(tag.is_string() ? tag.get<std::string>() : ""); place != end;
                 ++place) {
                bind["material"] = std::stoul(Json::json_pointer(place->second).back());
                expression[name].push_back(bind);
            }
        }
    }
}

} // namespace

Expressions::Expressions(const TPosed& person) : person_(&person) {
    const Document& document = person.document();
    const ReceivedAvatar received =
        document.avatars->received.empty() ? ReceivedAvatar() : document.avatars->received.begin()->second;
    const Json carried = carriedMembers(received.carried);
    addOwnShapes(document, carried);
    if (!carried.contains("expressions"))
        recognisePresets(document);
    lookAt_ = lookAtOf(memberOf(carried, "lookAt"), received.viewpoint);
}

void Expressions::addOwnShapes(const Document& document, const Json& carried) {
    const std::vector<Driver>& drivers = document.controlRig->drivers;
    for (const std::string& shape : shapeNames(document, document.characters.front().id)) {
        const auto corrects = [&](const Driver& driver) {
            const auto* output = std::get_if<ShapeRef>(&driver.output);
            return output != nullptr && output->name == shape && sliderOf(driver) == nullptr &&
                   !std::holds_alternative<PositionInput>(driver.input);
        };
        if (std::ranges::any_of(drivers, corrects) ||
            std::ranges::count(listIn(carried, "plainShapes"), Json(shape)) > 0)
            continue;
        Expression expression{shape};
        if (movesVertices(document, shape))
            expression.binds[shape] = 1;
        for (const Driver& driver : drivers)
            if (const auto* output = std::get_if<ShapeRef>(&driver.output);
                output != nullptr && !driver.muted && sliderOf(driver) != nullptr && sliderOf(driver)->name == shape)
                expression.binds[output->name] += driver.curve.value(1);
        const Json& own = memberOf(memberOf(carried, "expressions"), shape);
        expression.carried = own.is_object() ? own : Json::object();
        if (own.is_object() || !expression.binds.empty())
            expressions_[shape] = std::move(expression);
    }
}

void Expressions::recognisePresets(const Document& document) {
    const std::vector<std::string> shapes = shapeNames(document, document.characters.front().id);
    const std::map<std::string, Expression> own = expressions_;
    for (const auto& [preset, meanings] : presetRecipes()) {
        std::vector<std::string> found;
        for (const std::string_view meaning : meanings)
            if (const auto shape = matchShape(shapes, meaning); shape && own.contains(shapes[*shape]))
                found.push_back(shapes[*shape]);
        if (expressions_.contains(preset) || found.size() < meanings.size())
            continue;
        Expression& expression = expressions_[preset];
        for (const std::string& shape : found)
            for (const auto& [bound, weight] : own.at(shape).binds)
                expression.binds[bound] += weight;
        if (found.size() == 1 && !isPresetExpression(found.front()) && expressions_.erase(found.front()) > 0)
            expression.shape = found.front();
    }
}

Json Expressions::lookAtOf(const Json& carried, const std::optional<Vec3>& viewpoint) const {
    const std::map<std::string, NodeId>& bones = person_->bones();
    const bool hasEyes = bones.contains("leftEye") && bones.contains("rightEye");
    Json lookAt = carried;
    if (!carried.is_object()) {
        if (!hasEyes && !expressions_.contains("lookLeft"))
            return {};
        // An eye turns as far as the gaze does, up to about what a person's can.
        constexpr double widestGaze = 30;
        lookAt = {{"type", hasEyes ? "bone" : "expression"}};
        for (const std::string way : {"HorizontalInner", "HorizontalOuter", "VerticalDown", "VerticalUp"})
            lookAt["rangeMap" + way] = {{"inputMaxValue", widestGaze}, {"outputScale", hasEyes ? widestGaze : 1}};
    }
    const Frame rest = Evaluator().evaluate(person_->document());
    const auto placeOf = [&](const char* bone) { return Vec3(rest.world(bones.at(bone)).translation()); };
    if (viewpoint || hasEyes)
        lookAt["offsetFromHeadBone"] =
            listOf(viewpoint ? *viewpoint : Vec3((placeOf("leftEye") + placeOf("rightEye")) / 2 - placeOf("head")));
    return lookAt;
}

void Expressions::dropSliders(Document& avatar) const {
    for (const NodeId mesh : meshesOf(avatar, avatar.characters.front().id))
        for (std::size_t target = avatar.meshes->at(mesh).morphAmounts.size(); target-- > 0;)
            if (const std::string name = avatar.meshes->at(mesh).mesh->morphTargets[target].name;
                (expressions_.contains(name) || isGaze(name)) && !movesVertices(avatar, name))
                removeShape(avatar, mesh, target);
}

Json Expressions::asJson(const Document& avatar, const Hierarchy& tree, const gltf::TagPlaces& tags) const {
    Json all;
    for (const auto& [name, expression] : expressions_) {
        Json entry = expression.carried;
        resolveMaterials(entry, tags);
        for (const auto& [shape, weight] : expression.binds)
            for (const NodeId mesh : shapeNamed(avatar, avatar.characters.front().id, shape).meshes)
                if (!avatar.meshes->at(mesh).mesh->positions.empty())
                    entry["morphTargetBinds"].push_back({{"node", tree.indexOf(mesh)},
                                                         {"index", placeOfShape(avatar, mesh, shape)},
                                                         {"weight", std::clamp(weight, 0.0, 1.0)}});
        all[isPresetExpression(name) ? "preset" : "custom"][name] = std::move(entry);
    }
    return all;
}

std::map<std::string, double> Expressions::weightsIn(const Document& project, const Frame& frame) const {
    std::map<std::string, double> amounts;
    for (const auto& [name, expression] : expressions_)
        if (!expression.shape.empty())
            amounts[expression.shape] = amountOf(expression.shape, person_->document(), project, frame);
    std::map<std::string, double> weights;
    for (const auto& [name, expression] : expressions_) {
        if (expression.shape.empty() || isGaze(name))
            continue;
        // What other expressions add to its shape, they will add again.
        double weight = amounts.at(expression.shape);
        for (const auto& [otherName, other] : expressions_)
            if (!other.shape.empty() && other.shape != expression.shape && other.binds.contains(expression.shape))
                weight -= other.binds.at(expression.shape) * amounts.at(other.shape);
        weights[name] = std::clamp(weight, 0.0, 1.0);
    }
    return weights;
}

Quat Expressions::gazeIn(const Document& project, const Frame& frame, const std::map<NodeId, NodePose>& pose) const {
    std::array<double, 4> outputs{};
    if (const auto eye = person_->bones().find("leftEye");
        eye != person_->bones().end() && memberOf(lookAt_, "type") != "expression") {
        const Vec3 ahead = pose.at(eye->second).turn * Vec3::UnitZ();
        const double yaw = std::atan2(ahead.x(), ahead.z()) / radiansPerDegree;
        const double pitch = std::atan2(-ahead.y(), std::hypot(ahead.x(), ahead.z())) / radiansPerDegree;
        outputs = {yaw, -yaw, pitch, -pitch};
    } else {
        for (std::size_t way = 0; way < outputs.size(); ++way)
            if (const auto found = expressions_.find(gazeExpressions.at(way));
                found != expressions_.end() && !found->second.binds.empty())
                outputs.at(way) =
                    amountOf(found->second.shape.empty() ? found->second.binds.begin()->first : found->second.shape,
                             person_->document(), project, frame);
    }
    const auto angle = [&](std::size_t way) {
        const RangeMap range = rangeMapOf(lookAt_, way, Side::Left);
        return range.scale > 0 ? std::clamp(outputs.at(way) / range.scale, 0.0, 1.0) * range.limit * radiansPerDegree
                               : 0;
    };
    return fromAxisAngle(Vec3::UnitY(), angle(0) - angle(1)) * fromAxisAngle(Vec3::UnitX(), angle(2) - angle(3));
}

} // namespace sinew::vrm
