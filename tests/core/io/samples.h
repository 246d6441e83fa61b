#pragma once

#include "core/io/bytes.h"
#include "core/io/files.h"

namespace sinew::test {

/// A whole PNG file of one pixel.
Bytes tinyPng();

/// Sets every field that version 1 of the project format stores, each to something other than its default.
/// tests/fixtures/version-1.sinew was saved from this, so it must never change.
Document versionOneDocument();

/// The warnings, one to a line.
std::string warningsOf(const Report& report);

Document load(const std::filesystem::path& path, const ImportOptions& options = {}, Report* report = nullptr);
void save(const Document& document, const std::filesystem::path& path, const ExportOptions& options = {},
          Report* report = nullptr);

/// The document after writing it to a file with this extension and reading that.
Document throughFile(const Document& document, std::string_view extension, const ExportOptions& options = {},
                     Report* report = nullptr);

/// Throws where there is none.
const Node& nodeNamed(const Document& document, std::string_view name);

/// The farthest that a vertex or joint of `original` gets from its namesake in `copy`, at rest and throughout every
/// clip. Clips pair by order and play from their own starts.
double playbackGap(const Document& original, const Document& copy, int samples = 200);

} // namespace sinew::test
