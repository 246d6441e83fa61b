#include "core/system/installation.h"

#include "core/system/native.h"

namespace sinew {

std::filesystem::path privateProgram(const std::filesystem::path& name) {
    static const std::filesystem::path folder = native::fileOfThisModule().parent_path();
    const std::filesystem::path file = std::filesystem::path(name) += SINEW_EXECUTABLE_SUFFIX;
    for (const char* way : {".", SINEW_BIN_TO_LIBEXEC, SINEW_LIB_TO_LIBEXEC})
        if (std::error_code unreadable; std::filesystem::exists(folder / way / file, unreadable))
            return (folder / way / file).lexically_normal();
    return folder / file;
}

} // namespace sinew
