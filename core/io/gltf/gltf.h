#pragma once

#include "core/fit/quaternion_keys.h"
#include "core/io/byte_shares.h"
#include "core/io/bytes.h"
#include "core/io/clip_by_clip.h"
#include "core/io/files.h"
#include "core/io/gltf/packing.h"
#include "core/io/reading.h"

namespace sinew::gltf {

/// Reads either form, whatever the file was called. The result is valid. Throws Error with the cause.
Document read(ByteView file, Reading& reading);

/// For a file that Sinew has just written, so with no warnings and no limit on keys. `file` outlives the result.
ClipByClip readBack(ByteView file, const Progress& progress);

enum class Form {
    Binary, ///< GLB.
    Text,   ///< One self-contained .gltf file.
};

class Output;

/// For each tag, the JSON pointer to what has it. See pointers.h.
using TagPlaces = std::multimap<std::string, std::string>;

/// What differs among the files that are written.
struct Dialect {
    KeyForm keyForm = KeyForm::Any;
    Packing packing = Packing::Plain;
    bool hasFineNormals = false;      ///< With meshopt: 12 bits instead of 8, and colours as they are instead of in 8.
    bool hasAlternativeLevels = true; ///< Lower levels of detail are outside the scene, as MSFT_lod has it.
    /// Adds to a file that is otherwise whole. Its nodes are in the hierarchy's order.
    std::function<void(Output&, const TagPlaces&)> extend;
};

Bytes write(const Document& document, Form form, const ExportOptions& options, Report& report, const Progress& progress,
            const Dialect& dialect = {}, ByteShares* shares = nullptr);

} // namespace sinew::gltf
