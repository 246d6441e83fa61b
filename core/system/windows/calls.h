#pragma once

#include "core/system/descriptor.h"

#include <windows.h>

namespace sinew {

inline HANDLE handleOf(const Descriptor& file) {
    return reinterpret_cast<HANDLE>(file.number()); // NOLINT(performance-no-int-to-ptr): a handle is no address
}

/// Calls fail with a null handle or with INVALID_HANDLE_VALUE, which is -1.
inline Descriptor owning(HANDLE handle) {
    return Descriptor(handle ? reinterpret_cast<std::intptr_t>(handle) : -1);
}

inline std::error_code lastCause() {
    const DWORD cause = GetLastError();
    if (cause == ERROR_SHARING_VIOLATION || cause == ERROR_LOCK_VIOLATION)
        return std::make_error_code(std::errc::device_or_resource_busy);
    return {static_cast<int>(cause), std::system_category()};
}

/// Unless a system call succeeded, throws Error with its cause.
inline void requireSuccess(bool succeeded) {
    if (!succeeded)
        throwCause(lastCause());
}

} // namespace sinew
