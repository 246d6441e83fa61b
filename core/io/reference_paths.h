#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// A project's file names its references from its own folder, so that the two can move together and no user's name is
/// in it.
Document withRelativeReferences(Document document, const std::filesystem::path& project);

/// The reverse, with a warning for each that is missing.
Document withAbsoluteReferences(Document document, const std::filesystem::path& project, Report& report);

} // namespace sinew
