#pragma once

#include "core/ops/operation.h"

namespace sinew {

/// Every operation, with its default parameters. Being here gives it a recipe step, a command and a manual entry.
std::vector<Operation> allOperations();

/// Throws Error for an unknown name.
Operation operationNamed(std::string_view name);

} // namespace sinew
