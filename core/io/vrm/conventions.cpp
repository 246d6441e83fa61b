#include "core/io/vrm/conventions.h"

#include "core/io/gltf/source.h"

namespace sinew::vrm {
namespace {

constexpr std::string_view publicLicence = "https://vrm.dev/licenses/1.0/";

/// In the order of their enums.
using PermissionNames = std::array<std::string_view, 3>;
constexpr PermissionNames userNames{"onlyAuthor", "onlySeparatelyLicensedPerson", "everyone"};
constexpr PermissionNames commerceNames{"personalNonProfit", "personalProfit", "corporation"};
constexpr PermissionNames modificationNames{"prohibited", "allowModification", "allowModificationRedistribution"};

constexpr std::array permissionFlags{std::pair("allowRedistribution", &Permissions::redistribution),
                                     std::pair("allowExcessivelyViolentUsage", &Permissions::violence),
                                     std::pair("allowExcessivelySexualUsage", &Permissions::sex),
                                     std::pair("allowPoliticalOrReligiousUsage", &Permissions::politics),
                                     std::pair("allowAntisocialOrHateUsage", &Permissions::hate)};
constexpr std::array termTexts{std::pair("name", &AvatarTerms::name),
                               std::pair("version", &AvatarTerms::version),
                               std::pair("copyrightInformation", &AvatarTerms::copyright),
                               std::pair("contactInformation", &AvatarTerms::contact),
                               std::pair("thirdPartyLicenses", &AvatarTerms::thirdPartyLicences),
                               std::pair("otherLicenseUrl", &AvatarTerms::otherLicenceUrl)};
constexpr std::array termLists{std::pair("authors", &AvatarTerms::authors),
                               std::pair("references", &AvatarTerms::references)};

/// The narrowest for a name that is unknown.
template <class Enum>
Enum permissionIn(const Json& meta, std::string_view member, const PermissionNames& names) {
    return static_cast<Enum>((std::ranges::find(names, gltf::stringOf(meta, member)) - names.begin()) % names.size());
}

PartLabel labelOfPart(HumanPart part) {
    using enum HumanPart;
    const std::optional<Side> side = sideOf(part);
    const HumanPart left = onSide(part, Side::Left);
    const auto past = [&](HumanPart first) { return static_cast<int>(left) - static_cast<int>(first); };
    if (!side)
        return part >= Neck ? PartLabel{{PartKind::Head}, part == Head ? JointRole::Head : JointRole::Link}
                            : PartLabel{{PartKind::Spine}, part == Hips ? JointRole::Hips : JointRole::Link};
    if (isFinger(part))
        return {{PartKind::Hand, side}, fingerRole(past(LeftThumbMetacarpal) / 3)};
    constexpr std::array roles{JointRole::Girdle, JointRole::Upper, JointRole::Lower, JointRole::End, JointRole::Toes};
    return left <= LeftHand ? PartLabel{{PartKind::Arm, side}, roles.at(past(LeftShoulder))}
                            : PartLabel{{PartKind::Leg, side}, roles.at(1 + past(LeftUpperLeg))};
}

} // namespace

std::string boneNameOf(HumanPart part) {
    std::string name = nameOf(part);
    name.front() = static_cast<char>(name.front() - 'A' + 'a');
    return name;
}

std::optional<PartLabel> labelOfBone(std::string_view name) {
    if (name == "leftEye" || name == "rightEye")
        return PartLabel{{PartKind::Eye, name == "leftEye" ? Side::Left : Side::Right}};
    if (name == "jaw")
        return PartLabel{{PartKind::Jaw}};
    const auto* part = std::ranges::find(allHumanParts(), name, boneNameOf);
    return part == allHumanParts().end() ? std::nullopt : std::optional(labelOfPart(*part));
}

bool isPresetExpression(std::string_view name) {
    constexpr auto presets =
        std::to_array<std::string_view>({"happy", "angry", "sad", "relaxed", "surprised", "neutral", "aa", "ih", "ou",
                                         "ee", "oh", "blink", "blinkLeft", "blinkRight"});
    return std::ranges::count(presets, name) + std::ranges::count(gazeExpressions, name) > 0;
}

RangeMap rangeMapOf(const Json& lookAt, std::size_t way, Side eye) {
    const bool turnsBones = memberOf(lookAt, "type") != "expression";
    const bool isInwards = turnsBones && (way == 0) != (eye == Side::Left);
    const char* level = isInwards ? "rangeMapHorizontalInner" : "rangeMapHorizontalOuter";
    const Json& map = memberOf(lookAt, std::array{level, level, "rangeMapVerticalDown", "rangeMapVerticalUp"}.at(way));
    return {std::clamp(numberIn(map, "inputMaxValue", 90), 0.01, 180.0),
            numberIn(map, "outputScale", turnsBones ? 10 : 1)};
}

AvatarTerms termsIn(const Json& meta) {
    AvatarTerms terms{
        .permissions = {.users = permissionIn<AvatarUsers>(meta, "avatarPermission", userNames),
                        .commerce = permissionIn<CommercialUse>(meta, "commercialUsage", commerceNames),
                        .modification = permissionIn<Modification>(meta, "modification", modificationNames),
                        .withoutCredit = memberOf(meta, "creditNotation") == "unnecessary"}};
    for (const auto& [name, flag] : permissionFlags)
        terms.permissions.*flag = memberOf(meta, name) == true;
    for (const auto& [name, text] : termTexts)
        terms.*text = gltf::stringOf(meta, name);
    for (const auto& [name, list] : termLists)
        for (const Json& entry : memberOf(meta, name))
            if (entry.is_string() && !entry.get<std::string>().empty())
                (terms.*list).push_back(entry);
    if (const std::string licence = gltf::stringOf(meta, "licenseUrl", publicLicence); licence != publicLicence)
        terms.thirdPartyLicences += (terms.thirdPartyLicences.empty() ? "" : "\n") + licence;
    return terms;
}

Json metaOf(const AvatarTerms& terms) {
    const Permissions& allowed = terms.permissions;
    Json meta{{"licenseUrl", publicLicence},
              {"avatarPermission", userNames.at(static_cast<std::size_t>(allowed.users))},
              {"commercialUsage", commerceNames.at(static_cast<std::size_t>(allowed.commerce))},
              {"modification", modificationNames.at(static_cast<std::size_t>(allowed.modification))},
              {"creditNotation", allowed.withoutCredit ? "unnecessary" : "required"}};
    for (const auto& [name, flag] : permissionFlags)
        meta[name] = allowed.*flag;
    for (const auto& [name, text] : termTexts)
        if (!(terms.*text).empty())
            meta[name] = terms.*text;
    for (const auto& [name, list] : termLists)
        if (!(terms.*list).empty())
            meta[name] = terms.*list;
    return meta;
}

const Json& extensionIn(const Json& owner, std::string_view name) {
    return memberOf(memberOf(owner, "extensions"), name);
}

double numberIn(const Json& owner, std::string_view name, double usual) {
    constexpr double absurd = 1e9;
    const Json& member = memberOf(owner, name);
    return member.is_number() && std::abs(member.get<double>()) < absurd ? member.get<double>() : usual;
}

Vec3 vectorIn(const Json& owner, std::string_view name, const Vec3& usual) {
    const std::span<const Json> list = listIn(owner, name);
    if (list.size() < 3)
        return usual;
    const Json named{{"x", list[0]}, {"y", list[1]}, {"z", list[2]}};
    return {numberIn(named, "x"), numberIn(named, "y"), numberIn(named, "z")};
}

std::span<const Json> listIn(const Json& owner, std::string_view name) {
    const Json& member = memberOf(owner, name);
    return member.is_array() ? member.get_ref<const Json::array_t&>() : std::span<const Json>();
}

Json listOf(const Vec3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

} // namespace sinew::vrm
