#pragma once

#include "app/features/editor_parts.h"

class QCommandLineParser;

namespace sinew {

/// Files for engines and for review.
void addExportFeature(const EditorParts& editor);

/// `sinew FILE --playblast FRAMES.png`, which opens no window.
void addPlayblastFlags(QCommandLineParser& parser);
/// The exit status, or none where no playblast was asked for.
std::optional<int> runPlayblast(const QCommandLineParser& parser);

} // namespace sinew
