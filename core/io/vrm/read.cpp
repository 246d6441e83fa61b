#include "core/document/constraint_phases.h"
#include "core/document/validity.h"
#include "core/evaluate/evaluator.h"
#include "core/io/vrm/conventions.h"
#include "core/io/vrm/vrm.h"
#include "core/rig/world_turns.h"

namespace sinew::vrm {
namespace {

std::map<std::string, NodeId> readHumanoid(const File& file, const Json& humanoid, Document& document) {
    std::map<std::string, NodeId> bones;
    for (const auto& bone : memberOf(humanoid, "humanBones").items()) {
        const NodeId id = file.nodeIn(bone.value());
        if (const auto label = labelOfBone(bone.key()); id && label) {
            document.editNode(id).kind = NodeKind::Joint;
            document.editNode(id).part = label;
            bones[bone.key()] = id;
        }
    }
    return bones;
}

/// Returns whether it is one that Sinew has.
bool addConstraint(const File& file, const Json& constraint, NodeId node, ControlRig& rig) {
    for (const auto& kind : constraint.items()) {
        const NodeId source = file.nodeIn(kind.value(), "source");
        const double weight = std::clamp(numberIn(kind.value(), "weight", 1), 0.0, 1.0);
        const auto axis = std::ranges::find(aimAxes, gltf::stringOf(kind.value(), "aimAxis")) - aimAxes.begin();
        if (!source || source == node)
            continue;
        if (kind.key() == "roll" || kind.key() == "rotation")
            rig.shares.push_back({node, source, weight, kind.key() == "roll"});
        else if (kind.key() == "aim" && axis < std::ssize(aimAxes))
            rig.aims.push_back({node, source, Vec3::Unit(axis / 2) * (axis % 2 == 0 ? 1 : -1), weight});
        else
            continue;
        return true;
    }
    return false;
}

void readConstraints(const File& file, Document& document) {
    ControlRig rig;
    for (std::size_t index = 0; const Node& node : file.nodes) {
        const Json& given = extensionIn(file.source->json["nodes"][index++], constraintExtension);
        if (node.id && !given.is_null() && !addConstraint(file, memberOf(given, "constraint"), node.id, rig))
            file.report().warn(Message::tr("The constraint on “%1” is damaged and was dropped.").arg(node.name),
                               node.id);
    }
    if (rig.empty())
        return;
    try {
        constraintPhases(rig, Hierarchy(*document.nodes), Clip());
        document.controlRig = std::move(rig);
    } catch (const Error& error) {
        file.report().warn(Message::tr("Its constraints were dropped. %1").arg(error.message()));
    }
}

/// So that an export in another format still names the authors.
void creditInFile(const AvatarTerms& terms, Document& document) {
    Json members = carriedMembers(document.carried);
    std::string credit = terms.copyright;
    for (const std::string& author : terms.authors)
        if (credit.find(author) == std::string::npos)
            credit += (credit.empty() ? "" : ", ") + author;
    if (!credit.empty() && !memberOf(members, "asset").contains("copyright"))
        members["asset"]["copyright"] = credit;
    document.carried = carry(members);
}

void readAvatar(const File& file, const Json& avatar, Document& document) {
    const std::map<std::string, NodeId> bones = readHumanoid(file, memberOf(avatar, "humanoid"), document);
    const Json& meta = memberOf(avatar, "meta");
    ReceivedAvatar received{termsIn(meta)};
    if (const Json& image = memberOf(meta, "thumbnailImage");
        image.is_number_unsigned() && image < listIn(file.source->json, "images").size())
        received.thumbnail = file.materials->image(image);
    Json carried = readExpressions(file, memberOf(avatar, "expressions"), document);
    if (const Json& lookAt = memberOf(avatar, "lookAt"); lookAt.is_object()) {
        carried["lookAt"] = lookAt;
        if (bones.contains("head") && lookAt.contains("offsetFromHeadBone"))
            received.viewpoint = Evaluator().evaluate(document).world(bones.at("head")).linear() *
                                 vectorIn(lookAt, "offsetFromHeadBone");
        if (bones.contains("leftEye") && bones.contains("rightEye") && memberOf(lookAt, "type") != "expression")
            readGaze(lookAt, {{Side::Left, bones.at("leftEye")}, {Side::Right, bones.at("rightEye")}}, document);
    }
    for (const auto& [node, instance] : *document.meshes) {
        Json own = carried;
        for (const Json& annotation : listIn(memberOf(avatar, "firstPerson"), "meshAnnotations"))
            if (file.nodeIn(annotation) == node)
                own["firstPerson"] = memberOf(annotation, "type");
        received.carried = carry(own);
        file.source->reading.allowance.takeBytes(received.carried.json.size() + jsonText(meta).size());
        document.avatars.edit().received[node] = received;
    }
    creditInFile(received.terms, document);
    if (received.terms.permissions.modification == Modification::Prohibited)
        file.report().note(Message::tr("The avatar's terms let only its authors modify it."));
}

} // namespace

void read(const File& file, Document& document) {
    const Json& root = file.source->json;
    readConstraints(file, document);
    if (const Json& animation = extensionIn(root, animationExtension); animation.is_object()) {
        readHumanoid(file, memberOf(animation, "humanoid"), document);
        readFaceMotion(file, animation, document);
    }
    if (const Json& avatar = extensionIn(root, avatarExtension); avatar.is_object())
        readAvatar(file, avatar, document);
    if (const Json& physics = extensionIn(root, springExtension); physics.is_object())
        readSprings(file, physics, document);
    if (root.contains("extensions") || !document.controlRig->empty())
        requireValid(document);
}

} // namespace sinew::vrm
