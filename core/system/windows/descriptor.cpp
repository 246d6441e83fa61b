#include "core/system/descriptor.h"

#include "core/system/windows/calls.h"

#include <algorithm>

namespace sinew {
namespace {

DWORD atOnce(std::size_t bytes) {
    return static_cast<DWORD>(std::min<std::size_t>(bytes, 1 << 30));
}

} // namespace

void Descriptor::close() {
    if (number_ >= 0)
        CloseHandle(handleOf(*this));
    number_ = -1;
}

std::size_t Descriptor::read(std::span<std::uint8_t> room) const {
    DWORD count = 0;
    requireSuccess(ReadFile(handleOf(*this), room.data(), atOnce(room.size()), &count, nullptr) ||
                   GetLastError() == ERROR_BROKEN_PIPE);
    return count;
}

void Descriptor::write(std::span<const std::uint8_t> content) const {
    for (DWORD count = 0; !content.empty(); content = content.subspan(count))
        requireSuccess(WriteFile(handleOf(*this), content.data(), atOnce(content.size()), &count, nullptr));
}

} // namespace sinew
