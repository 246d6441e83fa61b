#include "core/ops/export/avatar.h"

#include "core/edit/shape_edit.h"

namespace sinew::ops {

SetAvatar SetAvatar::of(const Document& document, CharacterId character) {
    const AvatarTerms terms = termsOf(document, character);
    const Permissions& now = terms.permissions;
    return {terms.name,        terms.authors.empty() ? "" : terms.authors.front(),
            terms.version,     terms.copyright,
            terms.contact,     terms.otherLicenceUrl,
            now.users,         now.commerce,
            now.modification,  now.redistribution,
            now.withoutCredit, now.violence,
            now.sex,           now.politics,
            now.hate,          character};
}

OperationInfo SetAvatar::info() {
    return {
        "set-avatar", Message::tr("Avatar Terms"),
        Message::tr(
            "Says whose a VRM export is, and what may be done with it. Terms that came with a mesh can be narrowed, but not widened.")};
}

Fields SetAvatar::fields() {
    return {{"name", Message::tr("Name"), &name},
            {"author", Message::tr("Author"), &author},
            {"avatar-version", Message::tr("Version"), &version},
            {"copyright", Message::tr("Copyright"), &copyright},
            {"contact", Message::tr("Contact"), &contact},
            {"other-licence", Message::tr("URL of further terms"), &otherLicenceUrl},
            {"users", Message::tr("Who may wear it"),
             Choice(users, {{"only-author", Message::tr("Only its authors")},
                            {"licensed", Message::tr("Those with a licence")},
                            {"everyone", Message::tr("Everyone")}})},
            {"commerce", Message::tr("Commercial use"),
             Choice(commerce, {{"personal-non-profit", Message::tr("None")},
                               {"personal-profit", Message::tr("By individuals")},
                               {"corporation", Message::tr("By companies too")}})},
            {"modification", Message::tr("Modification"),
             Choice(modification, {{"prohibited", Message::tr("Prohibited")},
                                   {"allowed", Message::tr("Allowed")},
                                   {"redistributable", Message::tr("May be passed on too")}})},
            {"redistribution", Message::tr("May be redistributed"), &redistribution},
            {"without-credit", Message::tr("Needs no credit"), &withoutCredit},
            {"violence", Message::tr("Very violent use"), &violence},
            {"sex", Message::tr("Very sexual use"), &sex},
            {"politics", Message::tr("Political or religious use"), &politics},
            {"hate", Message::tr("Antisocial or hateful use"), &hate},
            characterField(character)};
}

void SetAvatar::apply(Document& document, const OperationContext& /*context*/) const {
    const CharacterId id = resolve(document, character);
    const std::vector<NodeId> meshes = meshesOf(document, id);
    if (meshes.empty())
        throw Error(Message::tr("Open or import a mesh first."));
    const Permissions old = termsOf(document, id).permissions;
    const auto chosen =
        std::ranges::find_if(meshes, [&](NodeId mesh) { return document.avatars->chosen.contains(mesh); });
    AvatarTerms terms = chosen == meshes.end() ? AvatarTerms() : document.avatars->chosen.at(*chosen);
    for (const auto& [given, text] : {std::pair(&name, &terms.name),
                                      {&version, &terms.version},
                                      {&copyright, &terms.copyright},
                                      {&contact, &terms.contact},
                                      {&otherLicenceUrl, &terms.otherLicenceUrl}})
        if (!given->empty())
            *text = *given;
    if (!author.empty())
        terms.authors = {author};
    terms.permissions = {users.value_or(old.users),
                         commerce.value_or(old.commerce),
                         modification.value_or(old.modification),
                         redistribution.value_or(old.redistribution),
                         withoutCredit.value_or(old.withoutCredit),
                         violence.value_or(old.violence),
                         sex.value_or(old.sex),
                         politics.value_or(old.politics),
                         hate.value_or(old.hate)};
    if (const auto allowed = receivedPermissions(document, id);
        allowed && (*allowed & terms.permissions) != terms.permissions)
        throw Error(Message::tr("That would allow more than the authors of its meshes do."));
    for (const NodeId mesh : meshes)
        document.avatars.edit().chosen[mesh] = terms;
}

} // namespace sinew::ops
