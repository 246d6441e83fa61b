#pragma once

#include "core/system/descriptor.h"

#include <filesystem>

/// The steps that each system takes in its own way, for this folder's own use. They throw Error with the system's
/// cause.
namespace sinew::native {

Descriptor openToRead(const std::filesystem::path& file);
std::uintmax_t sizeOf(const Descriptor& file);

/// Makes or empties a file that only the result can write to. Gives none while another writer has it.
Descriptor tryOpenAlone(const std::filesystem::path& file);
/// Not every file system has permissions, so this never fails.
void copyPermissions(const std::filesystem::path& from, const std::filesystem::path& to);
void requireWritable(const std::filesystem::path& file);
void flush(const Descriptor& file);
/// Replaces `to` in one step.
void rename(const std::filesystem::path& from, const std::filesystem::path& to);
/// Makes the renaming of its files outlast a power cut.
void flushFolder(const std::filesystem::path& folder);
/// Of an absolute path, as far as it exists.
std::filesystem::path withLinksFollowed(const std::filesystem::path& path);

/// `handler` gets a signal's number, which is never 0.
void catchInterrupts(void (*handler)(int));
/// Safe in such a handler.
[[noreturn]] void dieOf(int signal, const char* lastWords);

/// Of the program or library that holds this code.
std::filesystem::path fileOfThisModule();

} // namespace sinew::native
