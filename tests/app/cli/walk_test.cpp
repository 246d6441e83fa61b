#include "app/cli/command_line.h"
#include "core/document/motion_library.h"
#include "core/export/writing.h"
#include "core/motion/coverage.h"
#include "tests/app/cli/command_test.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/turning_takes.h"

#include <sstream>

namespace sinew::test {
namespace {

using cli::ExitStatus;
using testing::HasSubstr;

class WalkCommand : public CommandTest {
protected:
    WalkCommand() {
        folder.write("takes/._left.glb", "what macOS leaves on other disks");
        for (const auto& [name, turning] : {std::pair("straight", 0), std::pair("left", 45)}) {
            Document take = Biped().document();
            addTake(take, name, turningWalk(turning));
            writeDocument(take, takes / (std::string(name) + ".glb"), {}, report, progress);
        }
    }

    ExitStatus walk(const std::string& file, std::vector<std::string> more = {}) {
        more.insert(more.begin(), {"walk", folder / file, "--path", path, "--takes", takes});
        return run(more);
    }

    Document result(const std::string& file) { return read(folder / file); }

    static double worstMissIn(const Document& document) {
        const Shared<Hierarchy> hierarchy = Hierarchy(*document.nodes);
        return synthesis::measureAgainst(std::array<Vec3, 3>{Vec3::Zero(), Vec3(0, 0, 3), Vec3(-2, 0, 5)},
                                         sampleClip(*document.clips.back(), hierarchy, 30), findWalker(*hierarchy))
            .worstMiss;
    }

    std::filesystem::path takes = folder / "takes";
    std::string path = folder.write("route.json", R"({"speed": 0.9, "points": [[0, 0], [0, 3], [-2, 5]]})");
};

TEST_F(WalkCommand, WritesOnlyTheNewClipToAModel) {
    for (const char* method : {"matching", "graph"}) {
        ASSERT_EQ(walk("walk.glb", {"--method", method, "--steering", "0"}), ExitStatus::Success) << err;
        EXPECT_THAT(out, HasSubstr("from the path on average"));
        ASSERT_EQ(result("walk.glb").clips.size(), 1U);
        EXPECT_LT(worstMissIn(result("walk.glb")), 0.2); // the right turn is a mirrored one
    }
}

TEST_F(WalkCommand, KeepsTheLibraryInAProjectAndExportsIt) {
    ASSERT_EQ(walk("walk.sinew"), ExitStatus::Success) << err;
    EXPECT_EQ(result("walk.sinew").motionLibrary->clips.size(), 2U);
    ASSERT_EQ(run({"motion-database", folder / "walk.sinew", folder / "walk.smdb"}), ExitStatus::Success) << err;
    EXPECT_THAT(contentOf(folder / "walk.smdb"), HasSubstr(R"("frameCount":424)"));
}

TEST_F(WalkCommand, WalksAnotherCharacter) {
    writeDocument(Biped{.legLength = 0.75, .armDroop = 0.6, .oddAxes = true}.walking(1), folder / "hero.sinew", {},
                  report, progress);
    ASSERT_EQ(walk("hero.glb", {"--character", folder / "hero.sinew"}), ExitStatus::Success) << err;
    const Document hero = result("hero.glb");
    ASSERT_EQ(hero.clips.size(), 2U);
    EXPECT_EQ(hero.clips[0]->name, "walk");
    EXPECT_NEAR(findWalker(Hierarchy(*hero.nodes)).size, 0.75, 1e-3);
    EXPECT_LT(worstMissIn(hero), 0.2);
}

TEST_F(WalkCommand, NamesWhatIsWrongWithARouteAndWritesNothing) {
    for (const auto& [text, cause] :
         {std::pair(R"({"speed": "fast", "points": [[0, 0], [1, 1]]})", "“speed”"),
          std::pair(R"({"speed": 1, "points": [[0, 0]]})", "at least two"),
          std::pair(R"({"speed": 1, "points": [[0, 0], [1, 0, 1]]})", "Point 2"), std::pair("[", "route.json"),
          std::pair(R"({"speed": 4, "points": [[0, 0], [0, 8]]})", "No take keeps up")}) {
        folder.write("route.json", text);
        EXPECT_EQ(walk("walk.glb", {"--strict", "true"}), ExitStatus::BadInput);
        EXPECT_THAT(err, HasSubstr(cause));
        EXPECT_FALSE(std::filesystem::exists(folder / "walk.glb"));
    }
}

} // namespace
} // namespace sinew::test
