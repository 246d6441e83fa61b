#pragma once

#include "app/session/session.h"
#include "core/io/files.h"

namespace sinew {

struct FileAsRead {
    ImportOptions options; ///< With the user's answers.
    Document document;
    Report report; ///< Not yet in the log.
};

enum class ReadingFor {
    Model,
    Take, ///< Its size and its textures do not matter.
};

/// Reads a file as a job, and asks what it leaves open: its encoding, whether files outside its folder may be read,
/// its unit and axes. `then` runs unless the user cancels or it cannot be read, which goes to the log.
void readAskingAsNeeded(Session& session, QWidget* window, const QString& path, ReadingFor purpose,
                        const std::function<void(const FileAsRead&)>& then);

} // namespace sinew
