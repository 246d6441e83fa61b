#include "core/system/disk.h"

#include "core/base/error.h"
#include "core/base/utf8.h"
#include "core/system/interrupts.h"
#include "core/system/native.h"

#include <array>
#include <deque>
#include <set>
#include <thread>

namespace sinew {
namespace {

namespace fs = std::filesystem;

/// The hidden file that is filled and then renamed to `target`. Its name is always the same, so the next save
/// clears away what a crash left; a lock makes two writers take turns.
class Draft {
public:
    explicit Draft(const fs::path& target) : target_(target), path_(nameFor(target)), file_(openLocked(path_)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (std::error_code gone; !committed_)
            fs::remove(path_, gone);
    }

    void fill(std::span<const std::uint8_t> content) const {
        native::copyPermissions(target_, path_);
        file_.write(content);
        native::flush(file_);
    }

    /// Gives up the descriptor, of which a process has few. The new name goes with the draft that stays `locked`, since
    /// another writer may have this file too, as two models share an import script.
    void setAside(const Draft& locked) {
        const auto mark = static_cast<std::uint32_t>(fs::hash_value(locked.target_));
        const fs::path ready = fs::path(path_).replace_extension(std::to_string(mark) + ".ready");
        native::rename(path_, ready);
        path_ = ready;
        file_.close();
    }

    const fs::path& target() const { return target_; }

    void commit() {
        native::rename(path_, target_);
        committed_ = true;
        file_.close();
        native::flushFolder(target_.parent_path());
    }

private:
    static fs::path nameFor(const fs::path& target) {
        return target.parent_path() / ("." + std::string(beginningOf(target.filename().string(), 230)) + ".part");
    }

    static Descriptor openLocked(const fs::path& path) {
        for (;;) {
            if (Descriptor file = native::tryOpenAlone(path))
                return file;
            giveUpIfInterrupted();
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }

    fs::path target_;
    fs::path path_;
    Descriptor file_;
    bool committed_ = false;
};

/// A second name costs no space and never leaves `file` missing. Where there are no hard links, it is a copy.
void keepAs(const fs::path& file, const fs::path& backup) {
    std::error_code failure;
    if (!fs::is_directory(fs::symlink_status(backup, failure)))
        fs::remove(backup, failure);
    fs::create_hard_link(file, backup, failure);
    if (!failure)
        return;
    try {
        const std::vector<std::uint8_t> content = readFile(file, SIZE_MAX);
        replaceFiles(std::array{Replacement{backup, content}});
    } catch (const Error& error) {
        throw Error(Message::tr("Its previous version cannot be kept as “%1”. %2").arg(backup, error.message()));
    }
}

void requireRegular(const fs::file_status& status) {
    if (!fs::is_regular_file(status))
        throw Error(Message::tr("It is a folder or a device, not a file."));
}

void requireReplaceable(const fs::path& target) {
    std::error_code missing;
    const fs::file_status old = fs::status(target, missing);
    if (missing)
        return;
    requireRegular(old);
    // A rename would pass over the file's own protection.
    native::requireWritable(target);
}

} // namespace

std::vector<std::uint8_t> readFile(const fs::path& path, std::size_t mostBytes) {
    // Opening a pipe or a device could block or have effects of its own, so look first.
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (failure)
        throwCause(failure);
    requireRegular(status);
    const Descriptor file = native::openToRead(path);
    const std::uintmax_t size = native::sizeOf(file);
    if (size > mostBytes)
        throw Error(Message::tr("It is larger than the limit of %1 MiB.").arg(mostBytes >> 20));
    std::vector<std::uint8_t> content(size);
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
    return native::withLinksFollowed(fs::absolute(path, unresolved));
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
