#pragma once

#include "core/export/receipt.h"
#include "core/io/files.h"
#include "core/ops/field.h"

namespace sinew::ops {

/// Gives a warning for each fault that the check finds, where the file is one for an engine.
void warnOfFaults(const Document& document, const std::filesystem::path& path, const ExportOptions& options,
                  Report& report);

/// How a script asks for a file to be written. The command line's flags and the library's options are its fields.
struct ExportRequest {
    ExportOptions options;
    std::vector<std::string> clipNames; ///< If there are any, they replace the clips in `options`.
    bool wantsReceipt = true;
    std::vector<CharacterRef> characters; ///< If there are any, they replace those in `options`.
    std::vector<NodeRef> leftOutMeshes;   ///< Beside those in `options`.

    Fields fields();
    /// Which clips to write. They are apart, since many operations have a `clip` or a `time` of their own.
    Fields clipFields();

    /// With the named clips and characters. Throws Error for a name that the Document lacks.
    ExportOptions optionsFor(const Document& document) const;
    /// The report's notes name every file, and hold the receipts.
    std::vector<Receipt> write(const Document& document, const std::filesystem::path& path, Report& report,
                               const Progress& progress) const;
};

} // namespace sinew::ops
