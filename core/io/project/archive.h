#pragma once

#include "core/io/bytes.h"
#include "core/io/reading.h"

#include <map>
#include <memory>

struct zip;

namespace sinew::project {

struct Part {
    std::string name;
    Bytes content;
    bool compressed = false;
};

/// A ZIP file of the parts in this order. The same parts always give the same bytes.
Bytes zipped(std::span<const Part> parts, const Progress& progress = {});

/// A ZIP file in memory, whose parts are unpacked and checked when first asked for.
class Archive {
public:
    /// Both arguments outlive the archive. Throws Error where the bytes are no ZIP file.
    Archive(ByteView file, Reading& reading);

    /// Throws Error, naming the part, where it is missing or damaged.
    ByteView part(const std::string& name);

private:
    Bytes unpack(const std::string& name);

    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::size_t fileSize_;
    std::size_t bytesDone_ = 0; ///< Of the file.
    Reading* reading_;
    std::map<std::string, Bytes> parts_;
};

} // namespace sinew::project
