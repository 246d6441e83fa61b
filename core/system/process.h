#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sinew {

/// Runs a program on `input` and returns what it printed, or nothing if it failed or crashed. `whileWaiting` is called
/// every few milliseconds, and ends the program by throwing. Throws std::system_error if it cannot be started.
std::optional<std::vector<std::uint8_t>> outputOf(const std::filesystem::path& program,
                                                  std::vector<std::string> arguments,
                                                  std::span<const std::uint8_t> input,
                                                  const std::function<void()>& whileWaiting);

/// For such a program: limits its memory, and has it end with its parent and leave no core file.
void confineThisProcess(std::size_t memoryBytes);

/// For such a program: prints the result of `work`. Whatever `work` itself prints goes to standard error.
void printOnly(const std::function<std::vector<std::uint8_t>()>& work);

} // namespace sinew
