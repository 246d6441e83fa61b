#include "core/system/descriptor.h"

#include "core/base/error.h"

namespace sinew {

void throwCause(std::error_code cause) {
    using enum std::errc;
    if (cause == no_such_file_or_directory)
        throw Error(Message::tr("There is no such file or folder."));
    if (cause == no_space_on_device)
        throw Error(Message::tr("The disk is full. Free some space or choose another disk."));
    if (cause == file_too_large)
        throw Error(Message::tr("The disk takes no file this large. Choose another disk."));
    if (cause == read_only_file_system)
        throw Error(Message::tr("The disk is read-only. Choose another disk."));
    if (cause == operation_not_permitted || cause == permission_denied)
        throw Error(Message::tr("Permission is denied: the file or its folder is protected or read-only."));
    if (cause == device_or_resource_busy)
        throw Error(Message::tr("Another program has it open. Close it there and try again."));
    throw Error(Message::tr("The system reports: %1.").arg(cause.message()));
}

} // namespace sinew
