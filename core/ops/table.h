#pragma once

#include "core/ops/operation.h"

namespace sinew {

/// Every operation, with its default parameters. Being here gives it a recipe step, a command and a manual entry.
std::vector<Operation> allOperations();

/// The parts of that table.
std::vector<Operation> sceneOperations();
std::vector<Operation> rigOperations();
std::vector<Operation> skinOperations();
std::vector<Operation> keyingOperations();
std::vector<Operation> posingOperations();
std::vector<Operation> controlOperations();
std::vector<Operation> aidOperations();
std::vector<Operation> captureOperations();
std::vector<Operation> synthesisOperations();
std::vector<Operation> physicsOperations();
std::vector<Operation> exportOperations();
std::vector<Operation> shapeOperations();

/// Throws Error for an unknown name.
Operation operationNamed(std::string_view name);

} // namespace sinew
