#pragma once

#include "core/system/descriptor.h"

#include <cerrno>

namespace sinew {

inline int numberOf(const Descriptor& file) {
    return static_cast<int>(file.number());
}

/// Where a system call's result is negative, throws Error with the cause that `errno` holds.
template <class Result>
Result requireSuccess(Result result) {
    if (result < 0)
        throwCause({errno == EDQUOT ? ENOSPC : errno, std::generic_category()});
    return result;
}

/// Makes the call again while a signal cuts it short.
auto uninterrupted(const auto& call) {
    for (;;)
        if (const auto result = call(); result >= 0 || errno != EINTR)
            return result;
}

} // namespace sinew
