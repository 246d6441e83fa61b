#include "core/document/avatars.h"

namespace sinew {
namespace {

void pruneAvatars(Avatars& part, const DocumentIndex& index) {
    const auto lacksMesh = [&](const auto& entry) { return index.document.findMesh(entry.first) == nullptr; };
    std::erase_if(part.received, lacksMesh);
    std::erase_if(part.chosen, lacksMesh);
    index.dropMissing(part.springs);
    for (auto& [node, spring] : part.springs) {
        index.dropMissing(spring.colliders);
        if (index.lacks(spring.centre))
            spring.centre = {};
    }
}

void validateAvatars(const Avatars& part, const DocumentIndex& index) {
    Avatars pruned = part;
    pruneAvatars(pruned, index);
    requireThat(pruned == part, [] { return Message::tr("The avatar refers to a node that is not there."); });
}

void copyIntoAvatars(Avatars& part, const Avatars& source, const IdMap& ids) {
    ids.copy(source.received, part.received);
    ids.copy(source.chosen, part.chosen);
    for (const auto& [node, spring] : source.springs) {
        if (!ids.has(node))
            continue;
        ReceivedSpring copy{spring.asOpened, spring.original,
                            ids.has(spring.centre) ? ids.of(spring.centre) : NodeId()};
        ids.copy(spring.colliders, copy.colliders);
        part.springs.emplace(ids.of(node), std::move(copy));
    }
}

void resizeAvatars(Avatars& part, const Resizing& resizing, const DocumentIndex& /*before*/) {
    for (auto& [node, avatar] : part.received)
        if (avatar.viewpoint)
            *avatar.viewpoint *= resizing.factor;
    for (auto& [node, spring] : part.springs) {
        spring.asOpened.thickness *= resizing.factor;
        for (double* length : {&spring.original.stiffness, &spring.original.gravity, &spring.original.radius})
            *length *= resizing.factor;
    }
}

void addLine(std::string& lines, const std::string& line) {
    if (lines.find(line) == std::string::npos)
        lines += (lines.empty() ? "" : "\n") + line;
}

void addCredits(AvatarTerms& terms, const AvatarTerms& other) {
    for (const auto list : {&AvatarTerms::authors, &AvatarTerms::references})
        for (const std::string& entry : other.*list)
            if (std::ranges::count(terms.*list, entry) == 0)
                (terms.*list).push_back(entry);
    for (const auto text :
         {&AvatarTerms::name, &AvatarTerms::version, &AvatarTerms::contact, &AvatarTerms::otherLicenceUrl})
        if ((terms.*text).empty())
            terms.*text = other.*text;
    addLine(terms.copyright, other.copyright);
    addLine(terms.thirdPartyLicences, other.thirdPartyLicences);
    if (other.otherLicenceUrl != terms.otherLicenceUrl)
        addLine(terms.thirdPartyLicences, other.otherLicenceUrl);
}

} // namespace

constinit const PartRules<Avatars> avatarRules{.validate = validateAvatars,
                                               .prune = pruneAvatars,
                                               .addCopies = copyIntoAvatars,
                                               .resize = resizeAvatars,
                                               .weigh = noRule};

Permissions Permissions::operator&(const Permissions& other) const {
    return {std::min(users, other.users),
            std::min(commerce, other.commerce),
            std::min(modification, other.modification),
            redistribution && other.redistribution,
            withoutCredit && other.withoutCredit,
            violence && other.violence,
            sex && other.sex,
            politics && other.politics,
            hate && other.hate};
}

std::optional<Permissions> receivedPermissions(const Document& document, CharacterId character) {
    std::optional<Permissions> allowed;
    for (const auto& [node, avatar] : document.avatars->received)
        if (document.node(node).character == character)
            allowed = allowed.value_or(avatar.terms.permissions) & avatar.terms.permissions;
    return allowed;
}

AvatarTerms termsOf(const Document& document, CharacterId character) {
    const Avatars& avatars = *document.avatars;
    const auto isOwn = [&](const auto& entry) { return document.node(entry.first).character == character; };
    AvatarTerms terms;
    std::optional<Permissions> allowed = receivedPermissions(document, character);
    for (const auto& [node, chosen] : avatars.chosen | std::views::filter(isOwn)) {
        addCredits(terms, chosen);
        allowed = allowed.value_or(chosen.permissions) & chosen.permissions;
    }
    for (const auto& [node, avatar] : avatars.received | std::views::filter(isOwn))
        addCredits(terms, avatar.terms);
    const auto lacksTerms = [&](const auto& entry) { return isOwn(entry) && !avatars.received.contains(entry.first); };
    if (std::ranges::any_of(avatars.chosen, isOwn) || std::ranges::none_of(*document.meshes, lacksTerms))
        terms.permissions = allowed.value_or(Permissions());
    if (terms.name.empty())
        terms.name = document.character(character).name;
    return terms;
}

} // namespace sinew
