#pragma once

#include "core/document/avatars.h"
#include "core/document/detail_levels.h"
#include "core/io/project/schema.h"

namespace sinew::project {

void members(auto& member, Is<DetailLevels> auto& detail) {
    member("levels", detail.levels);
    member("standIns", detail.standIns);
    member("groups", detail.groups);
}

void members(auto& member, Is<DetailLevel> auto& level) {
    member("triangles", level.triangles);
    member("joints", level.joints);
    member("influences", level.influences);
    member("screenShare", level.screenShare);
}

void members(auto& member, Is<StandIn> auto& standIn) {
    member("level", standIn.level);
    member("replaced", standIn.replaced);
}

void members(auto& member, Is<LevelSwitches> auto& switches) {
    member("byDistance", switches.byDistance);
    member("thresholds", switches.thresholds);
}

void members(auto& member, Is<Avatars> auto& avatars) {
    member("received", avatars.received);
    member("chosen", avatars.chosen);
    member("springs", avatars.springs);
}

void members(auto& member, Is<ReceivedAvatar> auto& avatar) {
    member("terms", avatar.terms);
    member("thumbnail", avatar.thumbnail);
    member("viewpoint", avatar.viewpoint);
    member("carried", avatar.carried);
}

void members(auto& member, Is<AvatarTerms> auto& terms) {
    member("name", terms.name);
    member("version", terms.version);
    member("authors", terms.authors);
    member("copyright", terms.copyright);
    member("contact", terms.contact);
    member("references", terms.references);
    member("thirdPartyLicences", terms.thirdPartyLicences);
    member("otherLicenceUrl", terms.otherLicenceUrl);
    member("permissions", terms.permissions);
}

void members(auto& member, Is<Permissions> auto& permissions) {
    member("users", permissions.users);
    member("commerce", permissions.commerce);
    member("modification", permissions.modification);
    member("redistribution", permissions.redistribution);
    member("withoutCredit", permissions.withoutCredit);
    member("violence", permissions.violence);
    member("sex", permissions.sex);
    member("politics", permissions.politics);
    member("hate", permissions.hate);
}

void members(auto& member, Is<ReceivedSpring> auto& spring) {
    member("asOpened", spring.asOpened);
    member("original", spring.original);
    member("centre", spring.centre);
    member("colliders", spring.colliders);
}

void members(auto& member, Is<VrmSpring> auto& spring) {
    member("stiffness", spring.stiffness);
    member("drag", spring.drag);
    member("gravity", spring.gravity);
    member("gravityDirection", spring.gravityDirection);
    member("radius", spring.radius);
}

template <>
inline constexpr Names<3> namesOf<AvatarUsers>{"only-author", "licensed", "everyone"};
template <>
inline constexpr Names<3> namesOf<CommercialUse>{"personal-non-profit", "personal-profit", "corporation"};
template <>
inline constexpr Names<3> namesOf<Modification>{"prohibited", "allowed", "redistributable"};

} // namespace sinew::project
