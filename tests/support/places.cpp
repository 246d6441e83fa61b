#include "tests/support/places.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace sinew::test {

ScratchFolder::ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "sinew-test-XXXXXX").string();
    if (!mkdtemp(name.data()))
        throw std::runtime_error("cannot make " + name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view content) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

std::string contentOf(const std::filesystem::path& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

std::filesystem::path assimpModel(const std::filesystem::path& name) {
    return "/usr/share/assimp/models" / name;
}

std::optional<std::filesystem::path> corpus() {
    const char* folder = secure_getenv("SINEW_CORPUS");
    return folder && *folder != '\0' ? std::optional<std::filesystem::path>(folder) : std::nullopt;
}

} // namespace sinew::test
