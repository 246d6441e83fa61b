#include "core/ops/controls/selection_sets.h"

#include "core/document/pose_library.h"
#include "core/edit/naming.h"
#include "core/ops/arguments.h"

namespace sinew::ops {

OperationInfo SaveSelection::info() {
    return {"save-selection", Message::tr("Save Selection"),
            Message::tr("Keeps some nodes as a set that one click selects.")};
}

Fields SaveSelection::fields() {
    return {{"name", Message::tr("Name"), &name}, {"nodes", Message::tr("Nodes"), &nodes}};
}

void SaveSelection::apply(Document& document, const OperationContext& /*context*/) const {
    requireName(name);
    NameSet taken;
    for (const SelectionSet& each : document.poseLibrary->selections)
        taken.insert(each.name);
    document.poseLibrary.edit().selections.push_back({freeName(name, taken), resolve(document, nodes)});
}

OperationInfo DeleteSelection::info() {
    return {"delete-selection", Message::tr("Delete Selection Set"),
            Message::tr("Forgets a selection set. Its nodes stay.")};
}

Fields DeleteSelection::fields() {
    return {{"name", Message::tr("Name"), &name}};
}

void DeleteSelection::apply(Document& document, const OperationContext& /*context*/) const {
    if (std::erase_if(document.poseLibrary.edit().selections,
                      [&](const SelectionSet& each) { return each.name == name; }) == 0)
        throw Error(Message::tr("There is no selection set named “%1”.").arg(name));
}

} // namespace sinew::ops
