#include "core/evaluate/evaluator.h"
#include "core/io/clip_timing.h"
#include "core/io/names.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/places.h"

#include <clocale>
#include <sys/stat.h>

namespace sinew::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Files, BadInputGetsAMessageWithTheFileAndTheCause) {
    const ScratchFolder folder;
    const auto refusalOf = [](const std::filesystem::path& path) {
        std::string message = errorOf([&] { load(path); });
        EXPECT_THAT(message, HasSubstr(path.string()));
        return message;
    };
    EXPECT_THAT(refusalOf(folder / "lost.glb"), HasSubstr("no such file"));
    EXPECT_THAT(refusalOf(folder.write("blank.fbx", "")), HasSubstr("It is empty"));
    EXPECT_THAT(refusalOf(folder.write("notes.txt", "hello")), HasSubstr("extension"));
    EXPECT_THAT(refusalOf(folder.path()), HasSubstr("not a file"));
#ifndef _WIN32
    ASSERT_EQ(mkfifo((folder / "pipe.glb").c_str(), 0600), 0);
    EXPECT_THAT(refusalOf(folder / "pipe.glb"), HasSubstr("not a file"));
#endif
    for (const std::string extension : {"glb", "gltf", "sinew", "bvh"}) {
        EXPECT_THAT(refusalOf(folder.write("prose." + extension, "Dear Sir or Madam")), HasSubstr("It is not a"));
        save(skinnedArm().document, folder / ("whole." + extension));
        const std::string whole = contentOf(folder / ("whole." + extension));
        const std::size_t cut = extension == "bvh" ? whole.find("CHANNELS") : whole.size() / 2;
        EXPECT_THAT(refusalOf(folder.write("half." + extension, whole.substr(0, cut))), HasSubstr("cut short"));
    }
}

TEST(Files, NamesThatWindowsReservesAreAltered) {
    for (const auto& [given, safe] : {std::pair("CON", "CON_"),
                                      {"aux.left", "aux_.left"},
                                      {"nul .1", "nul_ .1"},
                                      {"Com1", "Com1_"},
                                      {"lpt²", "lpt²_"},
                                      {"Walk.", "Walk_"},
                                      {"Run ", "Run_"},
                                      {"a:b", "a_b"},
                                      {"Console", "Console"},
                                      {"com10", "com10"},
                                      {".x", ".x"},
                                      {"", ""}})
        EXPECT_EQ(asFileName(given), safe);
}

TEST(Files, AFailedWriteLeavesNothingBehind) {
    const ScratchFolder folder;
    const Document document = skinnedArm().document;
    EXPECT_THAT(errorOf([&] { save(document, folder / "arm.max"); }), AllOf(HasSubstr("arm.max"), HasSubstr(".glb")));
    EXPECT_THAT(errorOf([&] { save(document, folder / "nowhere/arm.glb"); }), HasSubstr("no such file or folder"));
    EXPECT_THAT(errorOf([&] { save(document, folder / "arm.glb", {.tolerance = 0}); }), HasSubstr("tolerance"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

#ifndef _WIN32
TEST(Files, ALocaleWithADecimalCommaChangesNothing) {
    const locale_t german = newlocale(LC_ALL_MASK, "de_DE.UTF-8", nullptr);
    if (!german)
        GTEST_SKIP() << "the locale de_DE.UTF-8 is not installed";
    const ScratchFolder folder;
    for (const char* name : {"a.sinew", "a.gltf", "a.bvh"}) {
        const auto savedAndLoaded = [&] {
            save(versionOneDocument(), folder / name);
            return std::pair(contentOf(folder / name), load(folder / name));
        };
        const auto wanted = savedAndLoaded();
        const locale_t usual = uselocale(german);
        EXPECT_TRUE(savedAndLoaded() == wanted) << name;
        uselocale(usual);
    }
    freelocale(german);
}
#endif

TEST(ClipTiming, DetectsTheFrameRateFromKeyTimes) {
    for (const double rate : {24.0, 25.0, 30.0, 60.0, 120.0, 29.97, 1 / 0.008333}) {
        std::vector<double> times(200);
        for (std::size_t frame = 0; frame < times.size(); ++frame)
            times[frame] = static_cast<float>((frame + 1.0) / rate);
        EXPECT_NEAR(detectFrameRate(times), rate, 1e-4);
    }
    EXPECT_EQ(detectFrameRate(std::array{0.0, 0.042, 0.5, 0.958}), 24);
    EXPECT_EQ(detectFrameRate(std::array{0.0, 0.1234, 0.777}), 30);
    EXPECT_EQ(detectFrameRate({}), 30);
}

TEST(Corpus, EveryGltfCharacterPlaysTheSameAfterAProjectAndAnExport) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set";
    int checked = 0;
    for (const auto& entry : std::filesystem::directory_iterator(*folder / "characters")) {
        if (entry.path().extension() != ".glb" && entry.path().extension() != ".gltf")
            continue;
        Document document = load(entry.path());
        for (Node& node : document.nodes.edit())
            node.name += std::to_string(node.id.value);
        const Document saved = throughFile(document, "sinew");
        EXPECT_TRUE(saved == document) << entry.path();
        const double size = worldBounds(document, Evaluator().evaluate(document)).diagonal().norm();
        EXPECT_LT(playbackGap(document, throughFile(saved, "glb"), 2), 1e-5 * size) << entry.path();
        ++checked;
    }
    EXPECT_GT(checked, 0);
}

} // namespace
} // namespace sinew::test
