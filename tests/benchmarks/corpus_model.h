#pragma once

#include "core/io/files.h"
#include "tests/support/places.h"

#include <benchmark/benchmark.h>

namespace sinew::test {

/// A model of the corpus. Where there is no corpus, none, and the benchmark is skipped.
inline std::optional<Document> corpusModel(benchmark::State& state, const std::filesystem::path& name) {
    const auto folder = corpus();
    if (!folder) {
        state.SkipWithError("SINEW_CORPUS is not set");
        return std::nullopt;
    }
    Report report;
    Progress progress;
    return readDocument(*folder / name, {}, report, progress);
}

} // namespace sinew::test
