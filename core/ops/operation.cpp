#include "core/ops/operation.h"

#include "core/base/overloaded.h"
#include "core/controls/refresh.h"
#include "core/document/settling.h"
#include "core/edit/symmetry.h"
#include "core/ops/together.h"

namespace sinew {

namespace {

CharacterRef* characterOf(Operation& operation) {
    for (const Field& field : operation.fields())
        if (const auto* member = std::get_if<CharacterRef*>(&field.member))
            return *member;
    return nullptr;
}

void lookUpNodesWithin(Operation& operation, const Document& document, CharacterId character) {
    const auto lookUp = [&](NodeRef& node) { node = within(document, character, node); };
    for (const Field& field : operation.fields())
        std::visit(Overloaded{[&](NodeRef* node) { lookUp(*node); },
                              [&](std::vector<NodeRef>* nodes) { std::ranges::for_each(*nodes, lookUp); },
                              [](const auto& /*other*/) {}},
                   field.member);
}

} // namespace

Operation Operation::actingOn(CharacterId character) const {
    if (const auto* together = as<ops::Together>()) {
        ops::Together steps = *together;
        for (Operation& step : steps.steps)
            step = step.actingOn(character);
        return steps;
    }
    Operation copy = *this;
    if (CharacterRef* own = characterOf(copy); own != nullptr && own->empty())
        *own = character;
    return copy;
}

Document Operation::run(const Document& document, Report& report, const Progress& progress) const {
    Operation own = *this;
    for (const Field& field : own.fields())
        requireInRange(field);
    if (const CharacterRef* character = characterOf(own); character != nullptr && !character->empty())
        lookUpNodesWithin(own, document, resolve(document, *character));
    Document result = document;
    own.held_->apply(result, {&report, progress});
    if (info().mirroring == Mirroring::Live)
        repeatOnOtherSide(document, result, report);
    settle(document, result, report);
    refreshControls(document, result, report);
    return result;
}

} // namespace sinew
