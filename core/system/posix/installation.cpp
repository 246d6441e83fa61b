#include "core/system/native.h"

#include <dlfcn.h>
#include <fstream>
#include <sstream>

namespace sinew {

std::filesystem::path native::fileOfThisModule() {
    // The loader's own name for a module may be relative or go through a link; that in Linux's list is neither.
    const auto here = reinterpret_cast<std::uintptr_t>(&fileOfThisModule);
    std::ifstream mappings("/proc/self/maps");
    for (std::string line; std::getline(mappings, line);) {
        std::uintptr_t start = 0;
        std::uintptr_t end = 0;
        char dash = 0;
        std::istringstream words(line);
        words.imbue(std::locale::classic());
        words >> std::hex >> start >> dash >> end;
        if (const std::size_t path = line.find('/'); start <= here && here < end && path != std::string::npos)
            return line.substr(path);
    }
    Dl_info module{};
    return dladdr(reinterpret_cast<void*>(&fileOfThisModule), &module) != 0 ? withLinksFollowed(module.dli_fname) : "";
}

} // namespace sinew
