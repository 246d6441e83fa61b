#pragma once

#include "core/base/report.h"
#include "core/document/document.h"
#include "core/document/export_choices.h"

namespace sinew {

/// Gives the nodes and clips names that differ from each other and that the engine leaves as they are, with a warning
/// where any changed. For Godot, the name of a looping clip also says so.
void makeNamesSafe(Document& document, ExportPreset preset, Report& report);

/// Any other node that has one of these names gets a number.
void giveNames(Document& document, const std::map<NodeId, std::string>& names);

/// Names the parts of a humanoid as Godot's profile does, or for its preset as Unity does.
void renameHumanoid(Document& document, ExportPreset preset);

/// Whether it starts or ends with "loop" or "cycle", which is how Godot tells.
bool namesALoop(std::string_view clipName);

} // namespace sinew
