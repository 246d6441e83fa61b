#pragma once

#include "core/ops/operation.h"

namespace sinew::cli {

/// With control characters replaced, so that a name in a file cannot drive the terminal.
std::string printable(std::string text);

std::string documentAsText(const Document& document);
std::string documentAsJson(const Document& document);

std::string operationsAsText();
std::string operationAsText(Operation operation);
std::string operationsAsMarkdown();

} // namespace sinew::cli
