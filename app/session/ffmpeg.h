#pragma once

#include "core/base/progress.h"

#include <QByteArray>
#include <QStringList>

/// Videos and sounds are decoded and encoded by the program ffmpeg, so that a damaged one cannot crash the editor.
namespace sinew::ffmpeg {

/// The arguments that read a user's file. Playlists are refused, since they can name other files and hosts.
QStringList reading(const QString& file);

/// Returns what it printed. It blocks, and is safe on any thread. Throws Error with ffmpeg's own account of a failure.
QByteArray run(const QStringList& arguments, const Progress& progress, const QString& folder = {});

} // namespace sinew::ffmpeg
