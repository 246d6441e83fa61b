#include "core/rig/helper_joints.h"

#include "core/math/rounding.h"
#include "core/rig/sides.h"

#include <array>

namespace sinew {
namespace {

/// The marks avoid "twist" and "roll", which engines and recognition take for a joint halfway along the bone.
constexpr std::array<HelperKind, 7> helperKinds{{
    {"_flesh_spin0", -1, true}, // at a shoulder or a hip: goes with the bone, but does not twist with it
    {"_flesh_spin50", -0.5, true},
    {"_flesh_bend25", -0.75, false},
    {"_flesh_bend50", -0.5, false},
    {"_flesh_bend75", -0.25, false},
    {"_flesh_turn50", 0.5, true}, // before a wrist or an ankle: twists with it, but does not bend with it
    {"_flesh_turn100", 1, true},
}};

} // namespace

std::span<const HelperKind> helperKindsFor(const std::optional<PartLabel>& label) {
    const std::span<const HelperKind> all = helperKinds;
    if (hasRole(label, JointRole::Upper) || hasRole(label, JointRole::Lower))
        return all.first(5);
    return hasRole(label, JointRole::End) ? all.last(5) : all.subspan(2, 3);
}

std::string markedName(const std::string& source, std::string_view mark) {
    const std::size_t last = source.find_last_of("._ ");
    const bool endsInSide = last != std::string::npos && last + 2 == source.size() && sideOf(source.substr(last));
    return std::string(source).insert(endsInSide ? last : source.size(), mark);
}

std::optional<HelperKind> helperKindOf(const Hierarchy& hierarchy, int index) {
    const Node& node = hierarchy.node(index);
    if (node.kind != NodeKind::Joint || !node.parent || hierarchy.subtreeEnd(index) != index + 1 ||
        node.rest.translation.norm() > chainRounding)
        return std::nullopt;
    for (const HelperKind& kind : helperKinds)
        if (node.name.find(kind.mark) != std::string::npos)
            return kind;
    return std::nullopt;
}

} // namespace sinew
