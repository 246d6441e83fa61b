#include "core/io/vrm/upgrade.h"

#include "core/io/gltf/extras.h"
#include "core/io/gltf/source.h"
#include "core/io/vrm/conventions.h"
#include "core/io/vrm/toon.h"

#include <set>

namespace sinew::vrm {
namespace {

/// Its vectors are in Unity's axes, unlike its nodes.
Json turnedVector(const Json& owner, std::string_view name) {
    const Json& vector = memberOf(owner, name);
    return listOf({-numberIn(vector, "x"), numberIn(vector, "y"), numberIn(vector, "z")});
}

/// Where the two licences do not say the same, the narrower is taken.
Json upgradedMeta(const Json& old, const Json& root) {
    const auto allows = [&](std::string_view name) { return memberOf(old, name) == "Allow"; };
    const std::string licence = gltf::stringOf(old, "licenseName");
    const auto has = [&](std::string_view condition) { return licence.find(condition) != std::string::npos; };
    const bool isCommons = licence.starts_with("CC");
    AvatarTerms terms{.name = gltf::stringOf(old, "title"),
                      .version = gltf::stringOf(old, "version"),
                      .authors = {gltf::stringOf(old, "author")},
                      .contact = gltf::stringOf(old, "contactInformation"),
                      .references = {gltf::stringOf(old, "reference")},
                      .thirdPartyLicences = isCommons ? licence : "",
                      .otherLicenceUrl = gltf::stringOf(old, "otherLicenseUrl"),
                      .permissions = {.redistribution = isCommons,
                                      .withoutCredit = licence == "CC0",
                                      .violence = allows("violentUssageName"),
                                      .sex = allows("sexualUssageName")}};
    if (const std::string url = gltf::stringOf(old, "otherPermissionUrl"); terms.otherLicenceUrl.empty())
        terms.otherLicenceUrl = url;
    else if (!url.empty() && url != terms.otherLicenceUrl)
        terms.thirdPartyLicences += (isCommons ? "\n" : "") + url;
    if (const Json& users = memberOf(old, "allowedUserName");
        users == "Everyone" || users == "ExplicitlyLicensedPerson")
        terms.permissions.users = users == "Everyone" ? AvatarUsers::Everyone : AvatarUsers::Licensed;
    if (allows("commercialUssageName") && !has("_NC"))
        terms.permissions.commerce = CommercialUse::PersonalProfit;
    if (isCommons && !has("_ND"))
        terms.permissions.modification = has("_SA") ? Modification::Allowed : Modification::Redistributable;
    Json meta = metaOf(terms);
    if (const Json& texture = memberOf(old, "texture");
        texture.is_number_unsigned() && texture < listIn(root, "textures").size())
        meta["thumbnailImage"] = memberOf(listIn(root, "textures")[texture], "source");
    return meta;
}

Json upgradedHumanoid(const Json& old) {
    Json bones = Json::object();
    for (const Json& bone : listIn(old, "humanBones")) {
        std::string name = gltf::stringOf(bone, "bone");
        for (const auto& [was, is] : {std::pair<std::string, std::string>("ThumbProximal", "ThumbMetacarpal"),
                                      {"ThumbIntermediate", "ThumbProximal"}})
            if (name.ends_with(was))
                name.replace(name.size() - was.size(), was.size(), is);
        bones[name]["node"] = memberOf(bone, "node");
    }
    return {{"humanBones", bones}};
}

/// It names meshes where version 1.0 names nodes.
std::vector<std::size_t> nodesShowing(const Json& root, const Json& mesh) {
    std::vector<std::size_t> nodes;
    for (std::size_t index = 0; index < listIn(root, "nodes").size(); ++index)
        if (mesh.is_number() && memberOf(listIn(root, "nodes")[index], "mesh") == mesh)
            nodes.push_back(index);
    return nodes;
}

void addMaterialBind(const Json& old, const Json& root, Json& expression) {
    static const std::map<std::string, std::string> colours{{"_Color", "color"},
                                                            {"_EmissionColor", "emissionColor"},
                                                            {"_ShadeColor", "shadeColor"},
                                                            {"_RimColor", "rimColor"},
                                                            {"_OutlineColor", "outlineColor"}};
    const std::span<const Json> materials = listIn(root, "materials");
    const std::span<const Json> value = listIn(old, "targetValue");
    const std::string property = gltf::stringOf(old, "propertyName");
    for (std::size_t index = 0;
         index < materials.size() && value.size() == 4 && std::ranges::all_of(value, &Json::is_number); ++index) {
        if (memberOf(materials[index], "name") != memberOf(old, "materialName"))
            continue;
        if (colours.contains(property))
            expression["materialColorBinds"].push_back(
                {{"material", index}, {"type", colours.at(property)}, {"targetValue", linearColour(value, 4)}});
        else if (property == "_MainTex_ST")
            expression["textureTransformBinds"].push_back(
                {{"material", index},
                 {"scale", {value[0], value[1]}},
                 {"offset", {value[2], 1 - value[3].get<double>() - value[1].get<double>()}}});
    }
}

Json upgradedExpressions(const Json& old, const Json& root) {
    static const std::map<std::string, std::string> renamed{{"a", "aa"},
                                                            {"i", "ih"},
                                                            {"u", "ou"},
                                                            {"e", "ee"},
                                                            {"o", "oh"},
                                                            {"joy", "happy"},
                                                            {"sorrow", "sad"},
                                                            {"fun", "relaxed"},
                                                            {"blink_l", "blinkLeft"},
                                                            {"blink_r", "blinkRight"},
                                                            {"lookup", "lookUp"},
                                                            {"lookdown", "lookDown"},
                                                            {"lookleft", "lookLeft"},
                                                            {"lookright", "lookRight"}};
    Json expressions = Json::object();
    for (const Json& group : listIn(old, "blendShapeGroups")) {
        std::string name = gltf::stringOf(group, "presetName");
        name = renamed.contains(name) ? renamed.at(name) : name;
        name = isPresetExpression(name) ? name : gltf::stringOf(group, "name");
        Json expression{{"isBinary", memberOf(group, "isBinary") == true}};
        for (const Json& bind : listIn(group, "binds"))
            for (const std::size_t node : nodesShowing(root, memberOf(bind, "mesh")))
                expression["morphTargetBinds"].push_back(
                    {{"node", node}, {"index", memberOf(bind, "index")}, {"weight", numberIn(bind, "weight") / 100}});
        for (const Json& bind : listIn(group, "materialValues"))
            addMaterialBind(bind, root, expression);
        // Its editor lists every preset, whether the avatar has it or not.
        if (expression.size() > 1)
            expressions[isPresetExpression(name) ? "preset" : "custom"][name] = std::move(expression);
    }
    return expressions;
}

void upgradeFirstPerson(const Json& old, const Json& root, Json& avatar) {
    Json& lookAt =
        avatar["lookAt"] = {{"type", memberOf(old, "lookAtTypeName") == "BlendShape" ? "expression" : "bone"},
                            {"offsetFromHeadBone", turnedVector(old, "firstPersonBoneOffset")}};
    for (const std::string way : {"HorizontalInner", "HorizontalOuter", "VerticalDown", "VerticalUp"})
        if (const Json& map = memberOf(old, "lookAt" + way); map.is_object())
            lookAt["rangeMap" + way] = {{"inputMaxValue", numberIn(map, "xRange", 90)},
                                        {"outputScale", numberIn(map, "yRange", 10)}};
    static const std::map<std::string, std::string> types{
        {"Both", "both"}, {"ThirdPersonOnly", "thirdPersonOnly"}, {"FirstPersonOnly", "firstPersonOnly"}};
    for (const Json& annotation : listIn(old, "meshAnnotations"))
        if (const auto type = types.find(gltf::stringOf(annotation, "firstPersonFlag")); type != types.end())
            for (const std::size_t node : nodesShowing(root, memberOf(annotation, "mesh")))
                avatar["firstPerson"]["meshAnnotations"].push_back({{"node", node}, {"type", type->second}});
}

/// A group names the tops of trees, all of whose bones swing. Each becomes a spring of one joint, whose tail is found
/// later.
void addSpringGroup(const Json& group, const Json& root, std::set<std::size_t>& taken, Json& springs) {
    const Json joint{{"stiffness", numberIn(group, "stiffiness", 1)}, // so spelled
                     {"dragForce", numberIn(group, "dragForce", 0.4)},
                     {"gravityPower", numberIn(group, "gravityPower")},
                     {"gravityDir", turnedVector(group, "gravityDir")},
                     {"hitRadius", numberIn(group, "hitRadius")}};
    const std::span<const Json> nodes = listIn(root, "nodes");
    for (std::vector waiting(listIn(group, "bones").begin(), listIn(group, "bones").end()); !waiting.empty();) {
        const Json node = waiting.back();
        waiting.pop_back();
        if (!node.is_number_unsigned() || node >= nodes.size() || !taken.insert(node.get<std::size_t>()).second)
            continue;
        std::ranges::copy(listIn(nodes[node], "children"), std::back_inserter(waiting));
        springs.push_back(membersOf(group, {"center", "colliderGroups"}));
        springs.back()["joints"] = Json::array({joint});
        springs.back()["joints"][0]["node"] = node;
    }
}

Json upgradedSprings(const Json& old, const Json& root) {
    Json physics = Json::object();
    for (const Json& group : listIn(old, "colliderGroups")) {
        Json members = Json::array();
        for (const Json& collider : listIn(group, "colliders")) {
            members.push_back(physics["colliders"].size());
            physics["colliders"].push_back(
                {{"node", memberOf(group, "node")},
                 {"shape",
                  {{"sphere",
                    {{"offset", turnedVector(collider, "offset")}, {"radius", numberIn(collider, "radius")}}}}}});
        }
        physics["colliderGroups"].push_back({{"colliders", members}});
    }
    std::set<std::size_t> taken;
    for (const Json& group : listIn(old, "boneGroups"))
        addSpringGroup(group, root, taken, physics["springs"]);
    return physics;
}

} // namespace

bool upgrade(Json& root) {
    const Json old = extensionIn(root, "VRM");
    if (!old.is_object())
        return false;
    root["extensions"].erase("VRM");
    if (memberOf(root, "extensionsRequired").is_array())
        std::erase(root["extensionsRequired"].get_ref<Json::array_t&>(), "VRM");
    if (extensionIn(root, avatarExtension).is_object())
        return false;
    Json avatar{{"meta", upgradedMeta(memberOf(old, "meta"), root)},
                {"humanoid", upgradedHumanoid(memberOf(old, "humanoid"))},
                {"expressions", upgradedExpressions(memberOf(old, "blendShapeMaster"), root)}};
    if (old.contains("firstPerson"))
        upgradeFirstPerson(old["firstPerson"], root, avatar);
    root["extensions"][avatarExtension] = std::move(avatar);
    root["extensions"][springExtension] = upgradedSprings(memberOf(old, "secondaryAnimation"), root);
    if (memberOf(root, "materials").is_array())
        upgradeToonMaterials(root["materials"], listIn(old, "materialProperties"));
    return true;
}

void tagBoundMaterials(Json& root) {
    if (!memberOf(extensionIn(root, avatarExtension), "expressions").is_object())
        return;
    const auto retag = [&](Json& bind) {
        const Json index = memberOf(bind, "material");
        if (index.is_number_unsigned() && index < listIn(root, "materials").size())
            bind["material"] =
                gltf::tag(root["materials"][index.get<std::size_t>()], "/materials/" + jsonText(index)).value_or("");
    };
    for (Json& kind : root["extensions"][avatarExtension]["expressions"])
        for (Json& expression : kind)
            for (const char* binds : {"materialColorBinds", "textureTransformBinds"})
                if (!listIn(expression, binds).empty())
                    std::ranges::for_each(expression[binds], retag);
}

} // namespace sinew::vrm
