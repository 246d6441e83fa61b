#include "core/export/engine_names.h"
#include "core/rig/humanoid.h"

namespace sinew {
namespace {

std::string engineNameOf(HumanPart part, ExportPreset preset) {
    // Unity counts a thumb's joints as it does any finger's.
    const HumanPart onLeft = onSide(part, Side::Left);
    const std::string hand = sideOf(part) == Side::Left ? "Left" : "Right";
    if (preset == ExportPreset::Unity && onLeft == HumanPart::LeftThumbMetacarpal)
        return hand + "ThumbProximal";
    if (preset == ExportPreset::Unity && onLeft == HumanPart::LeftThumbProximal)
        return hand + "ThumbIntermediate";
    return nameOf(part);
}

} // namespace

void renameHumanoid(Document& document, ExportPreset preset) {
    const Hierarchy tree(*document.nodes);
    const Humanoid humanoid = findHumanoid(tree);
    std::map<NodeId, std::string> names;
    for (const HumanPart part : allHumanParts())
        if (const auto index = humanoid[part])
            names[tree.node(*index).id] = engineNameOf(part, preset);
    giveNames(document, names);
}

} // namespace sinew
