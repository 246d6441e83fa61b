#include "core/io/project/archive.h"

#include <utility>
#include <zip.h>

namespace sinew::project {
namespace {

using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;
using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

/// The archive takes a reference of its own to the source. Null on failure.
Zip openZip(const ZipSource& source, int flags) {
    Zip archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

ZipSource memorySource(ByteView bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

/// Packing in memory fails only for want of memory.
void require(bool succeeded) {
    if (!succeeded)
        throw std::bad_alloc();
}

void addPart(zip_t* archive, const Part& part) {
    ZipSource source = memorySource(part.content);
    require(source != nullptr);
    const zip_int64_t index = zip_file_add(archive, part.name.c_str(), source.get(), 0);
    require(index >= 0);
    zip_source_keep(source.get());
    constexpr zip_uint32_t fastest = 1;
    constexpr zip_uint16_t firstOfJanuary1980 = 1 << 5 | 1;
    require(zip_set_file_compression(archive, index, part.compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, fastest) == 0);
    require(zip_file_set_dostime(archive, index, 0, firstOfJanuary1980, 0) == 0);
}

/// No exception may pass through libzip, so a cancelled job only makes it give up.
void watch(zip_t* archive, Progress& progress) {
    const auto report = [](zip_t* /*archive*/, double share, void* span) {
        try {
            static_cast<Progress*>(span)->reach(share);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): it asks `isCancelled` next
        }
    };
    const auto isCancelled = [](zip_t* /*archive*/, void* span) {
        return static_cast<Progress*>(span)->cancelled() ? 1 : 0;
    };
    require(zip_register_progress_callback_with_state(archive, 0.001, report, nullptr, &progress) == 0 &&
            zip_register_cancel_callback_with_state(archive, isCancelled, nullptr, &progress) == 0);
}

} // namespace

Bytes zipped(std::span<const Part> parts, const Progress& progress) {
    const ZipSource target = memorySource({});
    Zip archive = openZip(target, ZIP_TRUNCATE);
    require(archive != nullptr);
    for (const Part& part : parts)
        addPart(archive.get(), part);
    Progress watched = progress; // libzip takes no pointer to a constant
    watch(archive.get(), watched);
    zip_t* const closing = archive.release();
    if (zip_close(closing) != 0) {
        zip_discard(closing);
        progress.poll();
        throw std::bad_alloc();
    }

    zip_stat_t status;
    require(zip_source_stat(target.get(), &status) == 0 && zip_source_open(target.get()) == 0);
    Bytes file(status.size);
    require(zip_source_read(target.get(), file.data(), file.size()) == std::ssize(file));
    return file;
}

Archive::Archive(ByteView file, Reading& reading)
    : zip_(openZip(memorySource(file), ZIP_RDONLY)), fileSize_(file.size()), reading_(&reading) {
    if (!zip_)
        throw Error(textOf(file).starts_with("PK") ? Message::tr("It is cut short, or its list of parts is damaged.")
                                                   : Message::tr("It is not a Sinew project."));
}

ByteView Archive::part(const std::string& name) {
    auto found = parts_.find(name);
    if (found == parts_.end())
        found = parts_.emplace(name, unpack(name)).first;
    return found->second;
}

Bytes Archive::unpack(const std::string& name) {
    zip_stat_t status;
    if (zip_stat(zip_.get(), name.c_str(), 0, &status) != 0)
        throw Error(Message::tr("Its part “%1” is missing.").arg(name));
    const auto damaged = [&] { return Error(Message::tr("Its part “%1” is damaged.").arg(name)); };
    constexpr std::size_t bestDeflateRatio = 1032;
    if (status.size / bestDeflateRatio > fileSize_)
        throw damaged();
    reading_->allowance.takeBytes(status.size);

    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), status.index, 0),
                                                                 zip_fclose);
    if (!file)
        throw damaged();

    const auto shareDone = [&] {
        return std::min(static_cast<double>(bytesDone_) / static_cast<double>(fileSize_), 1.0);
    };
    const double before = shareDone();
    bytesDone_ += status.comp_size;
    const Progress progress = reading_->progress.part(0.1, 0.9).part(before, shareDone());

    constexpr std::size_t blockBytes = std::size_t{1} << 20;
    Bytes content(status.size);
    for (std::size_t at = 0; at < content.size(); at += blockBytes) {
        progress.step(at, content.size());
        const std::size_t count = std::min(blockBytes, content.size() - at);
        if (std::cmp_not_equal(zip_fread(file.get(), &content[at], count), count))
            throw damaged();
    }
    // The checksum is compared only by a read that meets the end.
    if (std::uint8_t beyond = 0; zip_fread(file.get(), &beyond, 1) != 0)
        throw damaged();
    return content;
}

} // namespace sinew::project
