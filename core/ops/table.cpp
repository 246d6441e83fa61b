#include "core/ops/table.h"

namespace sinew {

std::vector<Operation> allOperations() {
    std::vector<Operation> all;
    for (const auto part :
         {sceneOperations, rigOperations, skinOperations, keyingOperations, posingOperations, controlOperations,
          aidOperations, captureOperations, synthesisOperations, physicsOperations, shapeOperations, exportOperations})
        std::ranges::move(part(), std::back_inserter(all));
    return all;
}

Operation operationNamed(std::string_view name) {
    static const std::vector<Operation> table = allOperations();
    for (const Operation& operation : table)
        if (operation.info().name == name)
            return operation;
    throw Error(Message::tr("There is no operation named “%1”. “sinew-cli ops” lists them.").arg(name));
}

} // namespace sinew
