#pragma once

#include "core/export/receipt.h"
#include "core/export/vrm/t_posed.h"
#include "core/io/bytes.h"
#include "core/io/files.h"

namespace sinew::vrm {

/// One export of a character as VRM 1.0, or of its clips as VRM animations.
struct Request {
    const Document* project;
    const TPosed* person;
    const ExportOptions* options;
    Report* report;
};

/// The options' one character, with the meshes of its full level that are not left out. Throws Error for several.
Document personToExport(const Document& project, const ExportOptions& options);

/// Each fills in `receipt`, unless that is null, from the file as it is read back.
Bytes writeAvatar(const Request& request, Receipt* receipt, const Progress& progress);
Bytes writeAnimation(const Request& request, const Clip& clip, Receipt* receipt, const Progress& progress);

} // namespace sinew::vrm
