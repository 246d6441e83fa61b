#include "tests/support/places.h"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace sinew::test {

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do
        path_ = std::filesystem::temp_directory_path() / ("sinew-test-" + std::to_string(random()));
    while (!std::filesystem::create_directory(path_));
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
    const char* folder = std::getenv("SINEW_CORPUS"); // NOLINT(concurrency-mt-unsafe): nothing sets it
    return folder && *folder != '\0' ? std::optional<std::filesystem::path>(folder) : std::nullopt;
}

} // namespace sinew::test
