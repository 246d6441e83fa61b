#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace sinew::test {

/// A new, empty folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    /// Makes any folders in the name.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

std::string contentOf(const std::filesystem::path& path);

/// A file of Debian's `assimp-testmodels`, such as "OBJ/spider.obj".
std::filesystem::path assimpModel(const std::filesystem::path& name);

/// The folder of real files that `SINEW_CORPUS` names. Tests that need it are skipped where there is none.
std::optional<std::filesystem::path> corpus();

} // namespace sinew::test
