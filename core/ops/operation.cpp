#include "core/ops/operation.h"

namespace sinew {

Document Operation::run(const Document& document, Report& report, Progress& progress) const {
    for (const Field& field : held_->fields())
        requireInRange(field);
    Document result = document;
    held_->apply(result, {&report, &progress});
    return result;
}

} // namespace sinew
