#pragma once

#include "core/base/message.h"

#include <QString>

namespace sinew {

/// In the user's language.
QString translated(const Message& message);

/// Text for a tooltip, which Qt would otherwise read as HTML if it looked like any.
QString plainToolTip(const QString& text);

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

std::filesystem::path toPath(const QString& path);

} // namespace sinew
