#pragma once

#include "core/export/receipt.h"
#include "core/io/files.h"
#include "core/ops/operation.h"

namespace sinew::ops {

enum class Gravity {
    Fault,  ///< The engine would reject it or play it wrongly.
    Advice, ///< It may be meant, or does no harm in this engine.
};

/// Something that stands between a project and an engine.
struct ExportProblem {
    std::string_view kind; ///< For scripts. Never changes.
    Gravity gravity = Gravity::Fault;
    Message description;
    NodeId subject;
    Message remedy; ///< What `fix` does, for a button.
    std::optional<Operation> fix;
};

/// Looks at the skeleton, the skins and the chosen clips. Faults come first.
std::vector<ExportProblem> checkExport(const Document& project, const ExportOptions& options);

/// The error of a receipt that exceeds its tolerance, with the change that removes its cause where one does.
ExportProblem problemOf(const Deviation& deviation, ExportPreset preset);

} // namespace sinew::ops
