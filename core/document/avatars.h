#pragma once

#include "core/document/part_rules.h"
#include "core/physics/settings.h"

namespace sinew {

/// Each runs from the narrowest.
enum class AvatarUsers { OnlyAuthor, Licensed, Everyone };
enum class CommercialUse { PersonalNonProfit, PersonalProfit, Corporation };
enum class Modification { Prohibited, Allowed, Redistributable };

/// Those of the VRM Public License 1.0. The defaults are the narrowest.
struct Permissions {
    AvatarUsers users = AvatarUsers::OnlyAuthor;
    CommercialUse commerce = CommercialUse::PersonalNonProfit;
    Modification modification = Modification::Prohibited;
    bool redistribution = false;
    bool withoutCredit = false;
    bool violence = false;
    bool sex = false;
    bool politics = false; ///< Or religion.
    bool hate = false;

    /// What both allow.
    Permissions operator&(const Permissions& other) const;
    bool operator==(const Permissions&) const = default;
};

/// Whose a VRM avatar is, and what may be done with it.
struct AvatarTerms {
    std::string name;
    std::string version;
    std::vector<std::string> authors;
    std::string copyright;
    std::string contact;
    std::vector<std::string> references;
    std::string thirdPartyLicences;
    std::string otherLicenceUrl;
    Permissions permissions;

    bool operator==(const AvatarTerms&) const = default;
};

/// What a mesh brought with it from a VRM.
struct ReceivedAvatar {
    AvatarTerms terms;
    std::optional<Shared<Image>> thumbnail;
    std::optional<Vec3> viewpoint; ///< From the head, in metres to its left, up and forward.
    /// VRM 1.0's `lookAt`, its `expressions` without their morph targets, and this mesh's `firstPerson` type.
    Carried carried;

    bool operator==(const ReceivedAvatar&) const = default;
};

/// A VRM's own numbers for a joint, which are written again as long as its spring is left alone.
struct ReceivedSpring {
    Spring asOpened;
    VrmSpring original;
    NodeId centre; ///< Whose motion it does not feel, if any.
    std::vector<NodeId> colliders;

    bool operator==(const ReceivedSpring&) const = default;
};

/// Terms go with the meshes, so that they follow those into any character or project.
struct Avatars {
    std::map<NodeId, ReceivedAvatar> received;
    std::map<NodeId, AvatarTerms> chosen; ///< By the user.
    std::map<NodeId, ReceivedSpring> springs;

    bool operator==(const Avatars&) const = default;
};

extern const PartRules<Avatars> avatarRules;

/// What the authors of all the character's meshes allow. None where no mesh came with terms.
std::optional<Permissions> receivedPermissions(const Document& document, CharacterId character);

/// As the character is exported: never wider than any mesh's, and with every mesh's authors. Until terms are chosen, a
/// mesh that came without any allows the least.
AvatarTerms termsOf(const Document& document, CharacterId character);

} // namespace sinew
