#include "core/system/descriptor.h"

#include "core/system/posix/calls.h"

#include <unistd.h>

namespace sinew {

void Descriptor::close() {
    if (number_ >= 0)
        ::close(static_cast<int>(std::exchange(number_, -1)));
}

std::size_t Descriptor::read(std::span<std::uint8_t> room) const {
    return requireSuccess(uninterrupted([&] { return ::read(numberOf(*this), room.data(), room.size()); }));
}

void Descriptor::write(std::span<const std::uint8_t> content) const {
    while (!content.empty())
        content = content.subspan(
            requireSuccess(uninterrupted([&] { return ::write(numberOf(*this), content.data(), content.size()); })));
}

} // namespace sinew
