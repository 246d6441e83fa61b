#pragma once

#include <sinew/export.h>

#include <stdexcept>

namespace sinew {

/// What the library throws for bad input, a failure or a cancelled call. `what()` names the cause, in English.
class SINEW_EXPORT Exception : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    ~Exception() override;
};

} // namespace sinew
