#pragma once

#include "core/export/receipt.h"
#include "core/io/files.h"

namespace sinew {

struct ExportSet;

/// Writes a project or a model, by its extension, through `deliver`. On failure it throws Error and changes nothing.
void writeDocument(const Document& document, const std::filesystem::path& path, const ExportOptions& options,
                   Report& report, const Progress& progress);

/// As `writeDocument`, and also reads each file back and plays it. There is a receipt for each model written, and a
/// warning with the remedy where the worst of them exceeds the tolerance.
std::vector<Receipt> exportDocument(const Document& document, const std::filesystem::path& path,
                                    const ExportOptions& options, Report& report, const Progress& progress);

/// What `exportDocument` would give for a file of this name. Nothing is written.
std::vector<Receipt> trialExport(const Document& document, const std::filesystem::path& name,
                                 const ExportOptions& options, const Progress& progress);

/// The meshes that the set does not write. A new one leaves out those that are hidden, unless all of a character's are.
std::vector<NodeId> meshesLeftOut(const Document& document, const ExportSet& set);

/// The options that one of the project's export sets stands for.
ExportOptions savedExportOptions(const Document& document, const ExportSet& set);
/// Those of the current one.
ExportOptions savedExportOptions(const Document& document);

/// One that exceeds its tolerance comes first. Null where none was played.
const Receipt* worstOf(std::span<const Receipt> receipts);

} // namespace sinew
