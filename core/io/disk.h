#pragma once

#include "core/io/bytes.h"

#include <filesystem>
#include <optional>
#include <utility>

namespace sinew {

/// Owns a file descriptor. A negative one stands for none.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    ~Descriptor() { close(); }

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }
    void close();
    /// Throws Error with the system's cause.
    void write(ByteView content) const;

private:
    int number_;
};

/// Throws Error with the cause that `errno` holds.
[[noreturn]] void throwSystemError();

/// The whole of a regular file. Throws Error with the cause; the caller names the file.
Bytes readFile(const std::filesystem::path& path, std::size_t mostBytes);

/// Replaces the file in one step and flushes it, so that a crash or a power cut leaves either version whole.
/// The version replaced is kept as `backup`, if that is given. Throws Error with the cause and changes nothing.
void replaceFile(const std::filesystem::path& path, ByteView content,
                 const std::optional<std::filesystem::path>& backup = {});

} // namespace sinew
