#include "tests/support/checks.h"
#include "tests/support/places.h"

#include <map>
#include <set>
#include <sstream>

namespace sinew::test {
namespace {

namespace fs = std::filesystem;

/// A folder may include only itself and folders on earlier rows.
std::map<std::string, int> rowsOfFolders() {
    const std::vector<std::vector<std::string>> rows{
        {"core/base"},
        {"core/system"},
        {"core/math"},
        {"core/mesh", "core/rig"},
        {"core/skin", "core/anim"},
        {"core/ik", "core/shapes"},
        {"core/fit", "core/autorig", "core/contact"},
        {"core/retarget", "core/motion", "core/physics", "core/flesh"},
        {"core/document"},
        {"core/evaluate"},
        {"core/edit"},
        {"core/controls", "core/io"},
        {"core/cycles", "core/export"},
        {"core/ops"},
        {"core/samples"},
        {"core/api", "app/cli", "app/session", "app/widgets"},
        {"app/actions"},
        {"app/viewport", "app/files"},
        {"app/tools"},
        {"app/panels"},
        {"app/features"},
        {"app/features/scene", "app/features/rig", "app/features/skin", "app/features/animate", "app/features/controls",
         "app/features/physics", "app/features/capture", "app/features/synthesis", "app/features/export",
         "app/features/shapes", "app/features/reference"},
        {"app/shell"},
        {"app/main.cpp"}};
    std::map<std::string, int> rowOf;
    for (int row = 0; row < std::ssize(rows); ++row)
        for (const std::string& folder : rows[row])
            rowOf[folder] = row;
    return rowOf;
}

constexpr std::string_view featuresFolder = "app/features/";

/// Two levels deep, or three for a feature.
std::string folderOf(const std::string& path) {
    if (const auto end = path.find('/', featuresFolder.size());
        path.starts_with(featuresFolder) && end != std::string::npos)
        return path.substr(0, end);
    return path.substr(0, path.find('/', path.find('/') + 1));
}

bool mayInclude(const std::string& folder, const std::string& line) {
    static const std::map<std::string, int> rowOf = rowsOfFolders();
    if (line.starts_with("#include <Qt3D"))
        return folder == "app/viewport";
    if (line.starts_with("#include <Q"))
        return folder.starts_with("app/") && folder != "app/cli";
    if (!line.starts_with("#include \""))
        return true;
    const std::string header = line.substr(line.find('"') + 1, line.rfind('"') - line.find('"') - 1);
    const std::string included = folderOf(header);
    if (included == folder)
        return true;
    // From outside, a feature is the one header that registers it.
    if (included.starts_with(featuresFolder) &&
        header != included + "/" + included.substr(featuresFolder.size()) + "_feature.h")
        return false;
    return rowOf.contains(included) && rowOf.contains(folder) && rowOf.at(included) < rowOf.at(folder);
}

/// Any header that is neither standard C++ nor one of our libraries' is taken to be the system's.
bool isSystemSpecific(std::string_view line) {
    static const std::set<std::string_view> libraries{
        "CLI",           "Eigen",       "Qt3DCore",    "Qt3DRender",  "assimp",
        "draco",         "embree3",     "embree4",     "hwy",         "meshoptimizer.h",
        "nanoflann.hpp", "nlohmann",    "sinew",       "stb_image.h", "stb_image_write.h",
        "tbb",           "tiny_gltf.h", "pugixml.hpp", "unicode",     "unsupported",
        "zip.h",         "zlib.h"};
    if (constexpr std::string_view include = "#include <"; line.starts_with(include)) {
        const std::string_view header = line.substr(include.size(), line.find('>') - include.size());
        const bool isBare = header.find_first_of("./") == std::string_view::npos;
        return isBare ? header == "csignal" : !libraries.contains(header.substr(0, header.find('/')));
    }
    constexpr std::array signs{"\"/proc/",
                               "\"/dev/",
                               "\"/usr/",
                               "__linux",
                               "__unix",
                               "_WIN32",
                               "__APPLE__",
                               "Q_OS_",
                               "core/system/descriptor.h",
                               "core/system/native.h",
                               "posix/calls.h",
                               "windows/calls.h"};
    return std::ranges::any_of(signs, [&](const char* sign) { return line.find(sign) != std::string_view::npos; });
}

/// Calls `visit` with the path and the text of each line of the product's C++.
void forEachLine(const std::function<void(const std::string&, const std::string&)>& visit) {
    int files = 0;
    for (const char* top : {"core", "app"}) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(fs::path(SINEW_SOURCE_DIR) / top)) {
            if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp")
                continue;
            ++files;
            const std::string path = entry.path().lexically_relative(SINEW_SOURCE_DIR).generic_string();
            std::istringstream text(contentOf(entry.path()));
            for (std::string line; std::getline(text, line);)
                visit(path, line);
        }
    }
    EXPECT_GT(files, 100);
}

TEST(Layout, FoldersIncludeOnlyEarlierRowsAndCoreHasNoQt) {
    ASSERT_FALSE(mayInclude("core/mesh", "#include \"core/rig/node.h\""));
    ASSERT_FALSE(mayInclude("core/ops", "#include <QString>"));
    forEachLine([](const std::string& path, const std::string& line) {
        EXPECT_TRUE(mayInclude(folderOf(path), line)) << path << ": " << line;
    });
}

TEST(Layout, TheRowsKeepFeaturesFromEachOtherAndTheirInsidesFromTheShell) {
    const std::string rig = "#include \"app/features/rig/rig_feature.h\"";
    EXPECT_TRUE(mayInclude("app/shell", rig));
    EXPECT_FALSE(mayInclude("app/shell", "#include \"app/features/rig/joint_tool.h\""));
    for (const char* file :
         {"app/features/animate/keys/key_drag.h", "app/features/editor_parts.h", "app/panels/timeline.h"})
        EXPECT_FALSE(mayInclude(folderOf(file), rig)) << file;
}

TEST(Layout, ActionIdsAreSpelledOnlyWhereTheyAreDeclared) {
    forEachLine([](const std::string& path, const std::string& line) {
        const bool spellsOne =
            line.find("ActionId(\"") != std::string::npos || line.find("ActionId{\"") != std::string::npos;
        EXPECT_TRUE(!spellsOne || path.ends_with("/action_ids.h")) << path << ": " << line;
    });
}

TEST(Layout, OneFolderKnowsTheOperatingSystem) {
    for (const char* line : {"#include <unistd.h>", "#include <sys/wait.h>", "#include <csignal>", "#ifdef _WIN32"})
        ASSERT_TRUE(isSystemSpecific(line));
    forEachLine([](const std::string& path, const std::string& line) {
        const bool isExempt = folderOf(path) == "core/system" &&
                              (path.ends_with(".cpp") || path.ends_with("/calls.h") || path.ends_with("/native.h"));
        EXPECT_TRUE(isExempt || !isSystemSpecific(line)) << path << ": " << line;
    });
}

TEST(Layout, InstalledHeadersNeedOnlyTheStandardLibrary) {
    int includes = 0;
    forEachLine([&](const std::string& path, const std::string& line) {
        if (!path.starts_with("core/api/include/") || !line.starts_with("#include"))
            return;
        ++includes;
        EXPECT_TRUE(line.starts_with("#include <sinew/") ||
                    (line.starts_with("#include <") && line.find_first_of("./Q") == std::string::npos))
            << path << ": " << line;
    });
    EXPECT_GT(includes, 0);
}

} // namespace
} // namespace sinew::test
