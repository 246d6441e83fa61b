#include "core/system/disk.h"

#include "core/base/error.h"
#include "core/system/descriptor.h"
#include "core/system/interrupts.h"

#include <array>
#include <deque>
#include <fcntl.h>
#include <set>
#include <sys/file.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace sinew {
namespace {

namespace fs = std::filesystem;

/// The hidden file that is filled and then renamed to `target`. Its name is always the same, so the next save
/// clears away what a crash left; a lock makes two writers take turns.
class Draft {
public:
    explicit Draft(const fs::path& target)
        : target_(target), path_(target.parent_path() / ("." + target.filename().string().substr(0, 230) + ".part")),
          file_(openLocked(path_)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (!committed_)
            unlink(path_.c_str());
    }

    void fill(std::span<const std::uint8_t> content) const {
        requireSuccess(ftruncate(file_.number(), 0));
        // Not every file system has permissions, so a failure to copy them is no failure to save.
        if (struct stat old{}; stat(target_.c_str(), &old) == 0)
            fchmod(file_.number(), old.st_mode & 0777);
        file_.write(content);
        requireSuccess(fsync(file_.number()));
    }

    /// Gives up the descriptor, of which a process has few. The new name goes with the draft that stays `locked`, since
    /// another writer may have this file too, as two models share an import script.
    void setAside(const Draft& locked) {
        const auto mark = static_cast<std::uint32_t>(fs::hash_value(locked.target_));
        const fs::path ready = fs::path(path_).replace_extension(std::to_string(mark) + ".ready");
        requireSuccess(rename(path_.c_str(), ready.c_str()));
        path_ = ready;
        file_.close();
    }

    const fs::path& target() const { return target_; }

    void commit() {
        requireSuccess(rename(path_.c_str(), target_.c_str()));
        committed_ = true;
        if (const Descriptor folder(open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)); folder)
            fsync(folder.number());
    }

private:
    static Descriptor openLocked(const fs::path& path) {
        for (;;) {
            Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666));
            requireSuccess(file.number());
            while (flock(file.number(), LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) {
                giveUpIfInterrupted();
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
            // The writer that held the lock may have renamed this very file into place.
            struct stat held{};
            struct stat named{};
            requireSuccess(fstat(file.number(), &held));
            if (stat(path.c_str(), &named) == 0 && named.st_ino == held.st_ino)
                return file;
        }
    }

    fs::path target_;
    fs::path path_;
    Descriptor file_;
    bool committed_ = false;
};

/// A second name costs no space and never leaves `file` missing. Where there are no hard links, it is a copy.
void keepAs(const fs::path& file, const fs::path& backup) {
    unlink(backup.c_str());
    if (link(file.c_str(), backup.c_str()) == 0)
        return;
    try {
        const std::vector<std::uint8_t> content = readFile(file, SIZE_MAX);
        replaceFiles(std::array{Replacement{backup, content}});
    } catch (const Error& error) {
        throw Error(Message::tr("Its previous version cannot be kept as “%1”. %2").arg(backup, error.message()));
    }
}

void requireReplaceable(const fs::path& target) {
    struct stat old{};
    if (stat(target.c_str(), &old) != 0)
        return;
    if (!S_ISREG(old.st_mode))
        throw Error(Message::tr("It is a folder or a device, not a file."));
    // A rename would pass over the file's own protection.
    requireSuccess(faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS));
}

} // namespace

std::vector<std::uint8_t> readFile(const fs::path& path, std::size_t mostBytes) {
    // Opening a pipe or a device could block or have effects of its own, so look first.
    struct stat status{};
    requireSuccess(stat(path.c_str(), &status));
    if (!S_ISREG(status.st_mode))
        throw Error(Message::tr("It is a folder or a device, not a file."));
    if (std::cmp_greater(status.st_size, mostBytes))
        throw Error(Message::tr("It is larger than the limit of %1 MiB.").arg(mostBytes >> 20));
    const Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    requireSuccess(file.number());
    requireSuccess(fstat(file.number(), &status));
    std::vector<std::uint8_t> content(std::min<std::size_t>(status.st_size, mostBytes));
    std::size_t filled = 0;
    while (filled < content.size()) {
        const std::size_t count = file.read(std::span(content).subspan(filled));
        if (count == 0)
            break;
        filled += count;
    }
    content.resize(filled);
    return content;
}

fs::path resolvedPath(const fs::path& path) {
    std::error_code unresolved;
    const fs::path absolute = fs::absolute(path, unresolved);
    const fs::path resolved = fs::weakly_canonical(absolute, unresolved);
    return unresolved ? absolute : resolved;
}

void replaceFiles(std::span<const Replacement> replacements) {
    const InterruptDelay delay;
    std::deque<Draft> drafts;
    std::set<fs::path> targets;
    for (const Replacement& replacement : replacements) {
        try {
            // Saving through a symbolic link changes the file that it points to.
            const fs::path target = resolvedPath(replacement.path);
            if (!targets.insert(target).second)
                throw Error(Message::tr("It is a link to another of the files to write."));
            requireReplaceable(target);
            drafts.emplace_back(target).fill(replacement.content);
            // The first one's lock makes two writers of the same files take turns.
            if (drafts.size() > 1)
                drafts.back().setAside(drafts.front());
        } catch (const Error& error) {
            if (replacements.size() == 1)
                throw;
            throw Error(
                Message::tr("No file was changed, because “%1” failed. %2").arg(replacement.path, error.message()));
        }
        if (delay.isOutermost())
            giveUpIfInterrupted();
    }
    for (std::size_t index = 0; index < drafts.size(); ++index)
        if (const auto& backup = replacements[index].backup)
            keepAs(drafts[index].target(), *backup);
    for (Draft& draft : drafts)
        draft.commit();
}

} // namespace sinew
