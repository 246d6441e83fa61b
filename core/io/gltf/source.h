#pragma once

#include "core/io/gltf/container.h"
#include "core/io/gltf/levels.h"
#include "core/io/gltf/long_lists.h"

#include <tiny_gltf.h>

#include <deque>

namespace sinew::gltf {

/// Throws Error unless `index` is one of `count`. `list` is glTF's name for the array.
void requireIndex(std::int64_t index, std::size_t count, std::string_view list);

/// An entry of one of the file's top-level arrays, given a JSON index to it. Throws Error where there is none.
const Json& entryOf(const Json& root, std::string_view list, const Json& index);

/// A whole, non-negative member. Throws Error where it is something else, or is absent with no `usual` value.
std::size_t sizeOf(const Json& object, std::string_view name, std::optional<std::size_t> usual = {});
/// Throws Error unless the member names one of that many accessors.
std::size_t accessorIndexOf(const Json& object, std::string_view name, std::size_t accessors);

/// A text member; `usual` where it is absent or something else.
std::string stringOf(const Json& object, std::string_view name, std::string_view usual = {});

/// A glTF file with its buffers loaded and decompressed. tinygltf types the structure; what is carried to the export
/// comes from `json`, since tinygltf does not keep it exactly.
class Source {
public:
    /// `file` and `context` outlive the source.
    Source(ByteView file, Reading& context);

    Reading& reading;
    Json json;
    tinygltf::Model model; ///< Without what `lists` has.
    LongLists lists;
    std::vector<FileLevels> levels;
    bool isCompressed = false;
    bool facesBackwards = false; ///< Along -Z, as VRM 0.x does.

    ByteView view(std::int64_t index) const;
    /// Frees what `readClip` does not need.
    void keepOnlyClips();

private:
    void loadViews(ByteView binary);
    ByteView loadBuffer(const Json& buffer, ByteView binary);
    void expandDraco();
    void parseModel();

    std::deque<Bytes> owned_;
    std::vector<ByteView> views_;
};

} // namespace sinew::gltf
