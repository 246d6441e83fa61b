#pragma once

#include "core/base/id.h"
#include "core/base/message.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace sinew {

struct Warning {
    Message message;
    NodeId subject; ///< What to select to see it, if anything.
};

struct FileRead {
    std::filesystem::path path;
    std::optional<double> guessedUnit; ///< In metres, where neither the file nor the user gave one.
};

/// What a piece of work that succeeded has to say.
struct Report {
    std::vector<Warning> warnings;
    std::vector<Message> notes; ///< Results, such as a measured error.
    std::vector<FileRead> filesRead;
    std::vector<std::filesystem::path> filesWithheld; ///< Named by a model, and not read without the user's word.
    std::vector<std::filesystem::path> filesWritten;

    void warn(Message message, NodeId subject = {}) { warnings.push_back({std::move(message), subject}); }
    void note(Message message) { notes.push_back(std::move(message)); }
};

} // namespace sinew
