#include "core/system/native.h"
#include "core/system/windows/calls.h"

#include <thread>
#include <vector>

namespace sinew::native {

namespace fs = std::filesystem;

namespace {

constexpr DWORD sharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr DWORD longestPath = 32768;

/// Virus scanners, indexers and engines open a file for a moment after it changes, and it cannot be replaced meanwhile.
void patiently(const auto& succeeds) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (!succeeds()) {
        const std::error_code cause = lastCause();
        const bool mayPass = cause == std::errc::device_or_resource_busy || cause == std::errc::permission_denied;
        if (!mayPass || std::chrono::steady_clock::now() > deadline)
            throwCause(cause);
        std::this_thread::sleep_for(5ms);
    }
}

Descriptor opened(const fs::path& file, DWORD access, DWORD sharing = sharedWithAll, DWORD creation = OPEN_EXISTING,
                  DWORD flags = 0) {
    return owning(CreateFileW(file.c_str(), access, sharing, nullptr, creation, flags, nullptr));
}

} // namespace

Descriptor openToRead(const fs::path& file) {
    Descriptor result = opened(file, GENERIC_READ);
    requireSuccess(static_cast<bool>(result));
    return result;
}

std::uintmax_t sizeOf(const Descriptor& file) {
    LARGE_INTEGER size{};
    requireSuccess(GetFileSizeEx(handleOf(file), &size));
    return size.QuadPart;
}

Descriptor tryOpenAlone(const fs::path& file) {
    // Not sharing the right to write is the lock. That to delete lets it be renamed while it is held.
    Descriptor result =
        opened(file, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS, FILE_FLAG_OPEN_REPARSE_POINT);
    requireSuccess(result ? SetEndOfFile(handleOf(result)) : GetLastError() == ERROR_SHARING_VIOLATION);
    return result;
}

void copyPermissions(const fs::path& from, const fs::path& to) {
    DWORD size = 0;
    GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    if (std::vector<std::byte> security(size);
        size > 0 && GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, security.data(), size, &size))
        SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, security.data());
}

void requireWritable(const fs::path& file) {
    if (const DWORD attributes = GetFileAttributesW(file.c_str());
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0)
        throwCause(std::make_error_code(std::errc::permission_denied));
    // Asked now, a file that another program holds stops a set before any of it is replaced.
    patiently([&] { return opened(file, GENERIC_WRITE | DELETE) || GetLastError() == ERROR_FILE_NOT_FOUND; });
}

void flush(const Descriptor& file) {
    requireSuccess(FlushFileBuffers(handleOf(file)));
}

void rename(const fs::path& from, const fs::path& to) {
    patiently(
        [&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); });
}

void flushFolder(const fs::path& /*folder*/) {} // the renaming was written through

/// MinGW's std::filesystem follows neither links nor junctions.
fs::path withLinksFollowed(const fs::path& path) {
    const Descriptor file = opened(path, 0, sharedWithAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!file)
        return path.has_relative_path() ? (withLinksFollowed(path.parent_path()) / path.filename()).lexically_normal()
                                        : path;
    std::wstring name(longestPath, L'\0');
    name.resize(GetFinalPathNameByHandleW(handleOf(file), name.data(), longestPath, VOLUME_NAME_DOS));
    // It reads \\?\C:\... for a disk. A server's folder keeps the drive letter that it was given.
    constexpr std::size_t prefix = 4;
    return name.size() > prefix + 1 && name[prefix + 1] == L':' ? fs::path(name.substr(prefix))
                                                                : path.lexically_normal();
}

fs::path fileOfThisModule() {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       reinterpret_cast<LPCWSTR>(&fileOfThisModule), &module);
    std::wstring name(longestPath, L'\0');
    name.resize(GetModuleFileNameW(module, name.data(), longestPath));
    return name;
}

} // namespace sinew::native
