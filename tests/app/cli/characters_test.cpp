#include "core/export/writing.h"
#include "core/io/json.h"
#include "tests/app/cli/command_test.h"
#include "tests/support/couple.h"

namespace sinew::test {
namespace {

using CharacterCommands = CommandTest;

TEST_F(CharacterCommands, ImportListAndChooseCharacters) {
    writeDocument(riggedPerson("Any"), folder / "hero.glb", {}, report, progress);
    const std::string project = folder / "both.sinew";
    ASSERT_EQ(run({"import", folder / "hero.glb", project, "--file", folder / "hero.glb", "--take", "character"}),
              cli::ExitStatus::Success)
        << err;
    ASSERT_EQ(run({"info", project, "--json"}), cli::ExitStatus::Success);
    const Json characters = Json::parse(out).at("characters");
    ASSERT_EQ(characters.size(), 2U);
    EXPECT_EQ(characters[1]["name"], "hero2");
    EXPECT_EQ(characters[1]["parts"][1]["kind"], "head");
    EXPECT_EQ(characters[1]["parts"][1]["joints"], Json::array({"Neck", "Head"}));

    ASSERT_EQ(run({"rename", project, project, "--node", "hero2/Head", "--name", "Skull"}), cli::ExitStatus::Success)
        << err;
    ASSERT_EQ(run({"convert", project, folder / "second.glb", "--characters", "hero2"}), cli::ExitStatus::Success)
        << err;
    const Document second = read(folder / "second.glb");
    EXPECT_EQ(second.nodes->size(), read(folder / "hero.glb").nodes->size());
    EXPECT_EQ(std::ranges::count(*second.nodes, "Skull", &Node::name), 1);
    EXPECT_NE(run({"convert", project, folder / "third.glb", "--characters", "villain"}), cli::ExitStatus::Success);
    EXPECT_THAT(err, testing::HasSubstr("only: hero, hero2"));
}

} // namespace
} // namespace sinew::test
