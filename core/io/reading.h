#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"

#include <filesystem>
#include <optional>

namespace sinew {

/// The most that one file may hold. docs/formats.md states these.
struct Limits {
    std::size_t vertices = 20'000'000;
    std::size_t nodes = 200'000;
    std::size_t depth = 2'000; ///< Of nodes within nodes.
    std::size_t keys = 50'000'000;
    std::size_t bytes = std::size_t{4} << 30; ///< Of a file, and of all that is unpacked from it.
};

/// Counts what a reader is about to make, and throws Error before it passes a limit.
class Allowance {
public:
    Allowance(const Limits& limits = {}) : limits_(limits) {}

    const Limits& limits() const { return limits_; }
    void takeVertices(std::size_t count);
    void takeNodes(std::size_t count);
    void takeKeys(std::size_t count);
    void takeBytes(std::size_t count, std::size_t each = 1);
    void requireDepth(std::size_t depth) const;

private:
    Limits limits_;
    std::size_t vertices_ = 0;
    std::size_t nodes_ = 0;
    std::size_t keys_ = 0;
    std::size_t bytes_ = 0;
};

/// What every reader is given beside the file's bytes.
struct Reading {
    Report& report;
    Progress progress;
    std::optional<std::filesystem::path> folder; ///< Of the file. Without one, no other file is opened.
    Allowance allowance;
    std::string encoding; ///< As in ImportOptions, and so are `allowedPaths`.
    std::vector<std::string> allowedPaths;
};

} // namespace sinew
