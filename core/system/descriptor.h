#pragma once

#include <cstdint>
#include <span>
#include <system_error>
#include <utility>

namespace sinew {

/// Owns a POSIX file descriptor or a Windows handle. A negative one stands for none. For this folder's own use.
class Descriptor {
public:
    explicit Descriptor(std::intptr_t number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    ~Descriptor() { close(); }

    explicit operator bool() const { return number_ >= 0; }
    std::intptr_t number() const { return number_; }
    void close();
    /// Returns how many bytes it read, which is 0 only at the end. Both throw Error with the system's cause.
    std::size_t read(std::span<std::uint8_t> room) const;
    void write(std::span<const std::uint8_t> content) const;

private:
    std::intptr_t number_;
};

/// Throws Error with the cause in a user's words.
[[noreturn]] void throwCause(std::error_code cause);

} // namespace sinew
