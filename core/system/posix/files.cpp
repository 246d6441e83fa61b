#include "core/system/native.h"
#include "core/system/posix/calls.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sinew::native {

namespace fs = std::filesystem;

Descriptor openToRead(const fs::path& file) {
    return Descriptor(requireSuccess(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)));
}

std::uintmax_t sizeOf(const Descriptor& file) {
    struct stat status{};
    requireSuccess(fstat(numberOf(file), &status));
    return status.st_size;
}

Descriptor tryOpenAlone(const fs::path& file) {
    Descriptor opened(
        requireSuccess(open(file.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666)));
    if (flock(numberOf(opened), LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK)
        return Descriptor(-1);
    // The writer that held the lock may have renamed this very file into place.
    struct stat held{};
    struct stat named{};
    requireSuccess(fstat(numberOf(opened), &held));
    if (stat(file.c_str(), &named) != 0 || named.st_ino != held.st_ino)
        return Descriptor(-1);
    requireSuccess(ftruncate(numberOf(opened), 0));
    return opened;
}

void copyPermissions(const fs::path& from, const fs::path& to) {
    if (struct stat old{}; stat(from.c_str(), &old) == 0)
        chmod(to.c_str(), old.st_mode & 0777);
}

void requireWritable(const fs::path& file) {
    requireSuccess(faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS));
}

void flush(const Descriptor& file) {
    requireSuccess(fsync(numberOf(file)));
}

void rename(const fs::path& from, const fs::path& to) {
    requireSuccess(::rename(from.c_str(), to.c_str()));
}

void flushFolder(const fs::path& folder) {
    if (const Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)); opened)
        fsync(numberOf(opened));
}

fs::path withLinksFollowed(const fs::path& path) {
    std::error_code unresolved;
    const fs::path resolved = fs::weakly_canonical(path, unresolved);
    return unresolved ? path : resolved;
}

} // namespace sinew::native
