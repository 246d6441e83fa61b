#pragma once

#include "core/document/avatars.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// What is left out stays as it is.
struct SetAvatar {
    std::string name;
    std::string author;
    std::string version;
    std::string copyright;
    std::string contact;
    std::string otherLicenceUrl;
    std::optional<AvatarUsers> users;
    std::optional<CommercialUse> commerce;
    std::optional<Modification> modification;
    std::optional<bool> redistribution;
    std::optional<bool> withoutCredit;
    std::optional<bool> violence;
    std::optional<bool> sex;
    std::optional<bool> politics;
    std::optional<bool> hate;
    CharacterRef character;

    /// With every setting as the character has it now.
    static SetAvatar of(const Document& document, CharacterId character);

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
