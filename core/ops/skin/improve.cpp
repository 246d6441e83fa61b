#include "core/ops/skin/improve.h"

#include "core/base/error.h"
#include "core/edit/skin_edit.h"

namespace sinew::ops {

OperationInfo ImproveSkin::info() {
    return {"improve-skin", Message::tr("Improve Skin"),
            Message::tr("Refits the weights, with helper joints and corrective shapes, so that bent and twisted flesh "
                        "keeps its thickness in any engine.")};
}

Fields ImproveSkin::fields() {
    return {{"joints", Message::tr("Most helper joints"), &budget.joints, Unit::None, {0, 128}},
            {"shapes", Message::tr("Most corrective shapes"), &budget.shapes, Unit::None, {0, 64}},
            {"max-influences", Message::tr("Most joints to a vertex"), &budget.influences, Unit::None, {2, 8}},
            {"scale-helpers", Message::tr("Helpers may move and scale"), &budget.scaling},
            {"use-clips", Message::tr("Learn from the clips too"), &useClips},
            characterField(character)};
}

void ImproveSkin::apply(Document& document, const OperationContext& context) const {
    std::vector<CharacterId> characters = resolveEach(document, character);
    const std::set<CharacterId> bound = boundCharacters(document);
    if (character.empty() && !bound.empty())
        std::erase_if(characters, [&](CharacterId each) { return !bound.contains(each); });
    for (std::size_t done = 0; const CharacterId each : characters)
        improveSkin(document, each, budget, useClips, *context.report,
                    context.progress.step(done++, characters.size()));
}

OperationInfo RemoveImprovement::info() {
    return {"remove-improvement", Message::tr("Remove Improvement"),
            Message::tr("Takes back Improve Skin: its helper joints, its shapes and its weights.")};
}

Fields RemoveImprovement::fields() {
    return {characterField(character)};
}

void RemoveImprovement::apply(Document& document, const OperationContext& /*context*/) const {
    std::vector<CharacterId> characters = resolveEach(document, character);
    std::erase_if(characters, [&](CharacterId each) { return !hasImprovedSkin(document, each); });
    if (characters.empty())
        throw Error(Message::tr("The skin has not been improved."));
    for (const CharacterId each : characters)
        document = withoutImprovement(document, each);
}

} // namespace sinew::ops
