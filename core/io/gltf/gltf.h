#pragma once

#include "core/fit/quaternion_keys.h"
#include "core/io/bytes.h"
#include "core/io/files.h"
#include "core/io/reading.h"

namespace sinew::gltf {

/// Reads either form, whatever the file was called. The result is valid. Throws Error with the cause.
Document read(ByteView file, Reading& reading);

enum class Form {
    Binary, ///< GLB.
    Text,   ///< One self-contained .gltf file.
};

Bytes write(const Document& document, Form form, const ExportOptions& options, Report& report, const Progress& progress,
            KeyForm keyForm = KeyForm::Any);

} // namespace sinew::gltf
