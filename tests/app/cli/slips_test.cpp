#include "core/export/writing.h"
#include "tests/app/cli/command_test.h"
#include "tests/support/walking.h"

#include <nlohmann/json.hpp>

#include <csignal>
#include <fstream>
#include <sys/resource.h>

namespace sinew::test {
namespace {

namespace fs = std::filesystem;
using cli::ExitStatus;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Slips : public CommandTest {
protected:
    /// A biped with a clip of each name, each longer than the last.
    std::string model(const char* name, std::initializer_list<const char*> clips = {"Walk"}) {
        Document document = Biped().walking(0.2);
        const Clip first = *document.clips.front();
        document.clips.clear();
        for (const char* clipName : clips) {
            Clip clip = first;
            clip.id = document.newId<ClipId>();
            clip.name = clipName;
            clip.end = 0.1 * static_cast<double>(document.clips.size() + 1);
            document.clips.emplace_back(std::move(clip));
        }
        Report unheard;
        writeDocument(document, folder / name, {}, unheard, progress);
        return folder / name;
    }

    /// A take as another program writes it.
    std::string foreignTake(const char* name) {
        std::string text = contentOf(model(name));
        std::erase(text, '\t');
        return folder.write(name, text);
    }

    std::string texturedObj() {
        fs::copy(assimpModel("OBJ/SpiderTex.jpg"), folder / "hide.jpg");
        folder.write("source.mtl", "newmtl hide\nmap_Kd hide.jpg\n");
        return folder.write("source.obj",
                            "mtllib source.mtl\nusemtl hide\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    }

    std::set<std::string> backups() const {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path()))
            if (entry.path().extension() == ".bak")
                names.insert(entry.path().filename());
        return names;
    }
};

TEST_F(Slips, AFormatThatContradictsTheLastFileIsRefused) {
    const std::string second = model("b.glb", {"Run"});
    const std::string before = contentOf(second);
    EXPECT_EQ(run({"convert", model("a.glb"), second, "--format", "fbx"}), ExitStatus::WrongUsage);
    EXPECT_EQ(contentOf(second), before);
}

TEST_F(Slips, ATakeThatIsTakenForTheOutputIsKeptHoweverOftenThatHappens) {
    const std::string first = foreignTake("a.bvh");
    const std::string second = foreignTake("b.bvh");
    const std::string original = contentOf(second);
    ASSERT_EQ(run({"reduce", first, second}), ExitStatus::Success) << err;
    EXPECT_THAT(err, AllOf(HasSubstr("was not written by Sinew"), HasSubstr(second + ".bak")));
    ASSERT_EQ(run({"retarget", model("hero.glb"), first, second}), ExitStatus::Success) << err;
    EXPECT_THAT(backups(), ElementsAre("b.bvh.bak"));
    folder.write("b.bvh", "another");
    ASSERT_EQ(run({"reduce", first, second}), ExitStatus::Success) << err;
    EXPECT_EQ(contentOf(folder / "b.bvh.bak"), original);
    EXPECT_EQ(contentOf(folder / "b.2.bvh.bak"), "another");
}

TEST_F(Slips, AnInputIsKeptUnderWhateverNameItIsReplaced) {
    const std::string hero = model("hero.glb", {"Idle", "Walk"});
    const std::string original = contentOf(hero);
    fs::create_symlink(hero, folder / "link.glb");
    ASSERT_EQ(run({"convert", hero, folder / "link.glb", "--clip", "Idle"}), ExitStatus::Success);
    EXPECT_THAT(err, HasSubstr("was an input"));
    EXPECT_EQ(contentOf(folder / "link.glb.bak"), original);

    const std::string take = model("take.bvh");
    ASSERT_EQ(run({"retarget", hero, take, take, "--bake-fps", "10"}), ExitStatus::Success);
    EXPECT_TRUE(backups().contains("take.bvh.bak"));
}

TEST_F(Slips, AMotionDatabaseNeverTakesAProjectsName) {
    const std::string library = folder / "library.sinew";
    writeDocument(Biped().walking(4), library, {}, report, progress);
    ASSERT_EQ(run({"set-library", library, library, "--clips", read(library).clips[0]->name}), ExitStatus::Success)
        << err;
    EXPECT_EQ(run({"motion-database", library, library}), ExitStatus::BadInput);
    EXPECT_THAT(err, HasSubstr("a name of its own"));
    EXPECT_EQ(read(library).clips.size(), 1U);
}

TEST_F(Slips, ExportingOverTheLastExportKeepsNoCopy) {
    const std::string source = texturedObj();
    ASSERT_EQ(run({"add-joint", source, folder / "rig.sinew"}), ExitStatus::Success);
    ASSERT_EQ(run({"stand", folder / "rig.sinew", folder / "tall.sinew", "--height", "2"}), ExitStatus::Success) << err;
    ASSERT_EQ(run({"add-joint", folder / "tall.sinew", folder / "other.sinew"}), ExitStatus::Success) << err;
    for (const char* name : {"out.glb", "out.gltf", "out.fbx", "out.bvh", "out.obj"}) {
        ASSERT_EQ(run({"convert", folder / "rig.sinew", folder / name}), ExitStatus::Success) << err;
        const std::string first = contentOf(folder / name);
        ASSERT_EQ(run({"convert", folder / "other.sinew", folder / name}), ExitStatus::Success) << err;
        EXPECT_NE(contentOf(folder / name), first);
    }
    EXPECT_THAT(backups(), ElementsAre());
    EXPECT_FALSE(fs::exists(folder / "out_2.mtl"));
}

TEST_F(Slips, ABackupThatIsReadIsNotOverwrittenByTheNext) {
    const std::string project = model("hero.sinew");
    ASSERT_EQ(run({"add-joint", project, project}), ExitStatus::Success);
    EXPECT_THAT(out, AllOf(HasSubstr("Wrote “" + project), HasSubstr("hero.sinew.bak")));
    const std::string backup = contentOf(project + ".bak");
    ASSERT_EQ(run({"add-root", project + ".bak", project}), ExitStatus::Success) << err;
    EXPECT_EQ(contentOf(project + ".bak"), backup);
    EXPECT_THAT(backups(), ElementsAre("hero.2.sinew.bak", "hero.sinew.bak"));
}

TEST_F(Slips, AClipsFileReplacesNoInputAndNoOtherClipsFile) {
    const std::string input = model("hero_Walk.glb", {"Walk", "Run"});
    EXPECT_EQ(run({"convert", input, folder / "hero.glb", "--file-per-clip", "true"}), ExitStatus::BadInput);
    EXPECT_THAT(err, HasSubstr("would replace one of the inputs"));
    EXPECT_EQ(run({"convert", model("hero.sinew"), input, folder.path(), "--file-per-clip", "true"}),
              ExitStatus::BadInput);
    EXPECT_EQ(read(input).clips.size(), 2U);
    EXPECT_FALSE(fs::exists(folder / "hero_Run.glb"));

    EXPECT_EQ(run({"convert", model("hero.glb", {"Idle", "Armed_Walk"}), model("hero_Armed.glb"), folder / "game/",
                   "--file-per-clip", "true"}),
              ExitStatus::BadInput);
    EXPECT_THAT(err, HasSubstr("is also a file of"));
    EXPECT_EQ(read(folder / "game/hero_Armed_Walk.glb").clips.front()->name, "Armed_Walk");
}

TEST_F(Slips, ADiskThatFillsUpChangesNoneOfTheClipsFiles) {
    const std::string hero = model("hero.sinew", {"Short", "Long"});
    const std::vector<std::string> command{"convert",         hero,   folder / "hero.bvh",
                                           "--file-per-clip", "true", "--bake-fps"};
    const auto at = [&](const char* rate) {
        std::vector<std::string> arguments = command;
        arguments.emplace_back(rate);
        return arguments;
    };
    ASSERT_EQ(run(at("1000")), ExitStatus::Success);
    const rlimit roomForTheFirst{fs::file_size(folder / "hero_Short.bvh"), RLIM_INFINITY};
    ASSERT_EQ(run(at("30")), ExitStatus::Success);
    const std::string before = contentOf(folder / "hero_Short.bvh");

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &roomForTheFirst), 0);
    const ExitStatus status = run(at("1000"));
    setrlimit(RLIMIT_FSIZE, &usual);
    std::ignore = std::signal(SIGXFSZ, handler);
    EXPECT_EQ(status, ExitStatus::BadInput);
    EXPECT_THAT(err, AllOf(HasSubstr("No file was changed"), HasSubstr("hero_Long.bvh")));
    EXPECT_EQ(contentOf(folder / "hero_Short.bvh"), before);
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder.path())), 3);
}

TEST_F(Slips, AnObjLeavesOtherModelsMaterialsAloneAndNamesItsOwn) {
    const std::string source = texturedObj();
    folder.write("my_pose.mtl", "precious");
    folder.write("my_pose_texture1.jpg", "precious");
    ASSERT_EQ(run({"convert", source, folder / "my pose.obj"}), ExitStatus::Success);
    EXPECT_EQ(contentOf(folder / "my_pose.mtl"), "precious");
    EXPECT_EQ(contentOf(folder / "my_pose_texture1.jpg"), "precious");
    EXPECT_THAT(contentOf(folder / "my pose.obj"), HasSubstr("mtllib my_pose_2.mtl"));
    EXPECT_THAT(out, AllOf(HasSubstr(folder / "my_pose_2.mtl"), HasSubstr(folder / "my_pose_2_texture1.jpg")));
    ASSERT_EQ(run({"convert", source, folder / "my#pose.obj", "--json"}), ExitStatus::Success);
    EXPECT_EQ(nlohmann::json::parse(out).at(0)["alsoWritten"].at(0), (folder / "my_pose_3.mtl").string());
}

TEST_F(Slips, ASavedPathOutsideTheProjectsFolderReplacesOnlyExports) {
    fs::create_directory(folder / "art");
    const std::string project = model("art/hero.sinew");
    ASSERT_EQ(run({"set-export", project, project, "--to", "../hero.glb"}), ExitStatus::Success);
    const fs::path target = fs::canonical(folder.write("hero.glb", "precious"));
    EXPECT_EQ(run({"export", project}), ExitStatus::BadInput);
    EXPECT_EQ(contentOf(target), "precious");
    fs::remove(target);
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(run({"export", project}), ExitStatus::Success);
        EXPECT_THAT(out, HasSubstr("Wrote “" + target.string()));
    }
}

TEST_F(Slips, ABvhHoldsTheClipThatTheCommandMade) {
    const std::string take = folder / "long.bvh";
    writeDocument(Biped().walking(1), take, {}, report, progress);
    ASSERT_EQ(run({"retarget", model("hero.glb", {"Idle", "Run"}), take, folder / "out.bvh"}), ExitStatus::Success);
    EXPECT_NEAR(read(folder / "out.bvh").clips[0]->end, 1, 1e-6);
    ASSERT_EQ(run({"reduce", folder / "hero.glb", folder / "out.bvh", "--clip", "Run"}), ExitStatus::Success);
    EXPECT_NEAR(read(folder / "out.bvh").clips[0]->end, 0.2, 1e-6);
}

TEST_F(Slips, ATakeGoesOutInTheUnitThatItCameInWith) {
    const std::string take = folder / "take.bvh";
    ASSERT_EQ(run({"convert", model("hero.glb"), take, "--unit", "0.01"}), ExitStatus::Success);
    EXPECT_THAT(err, Not(HasSubstr("unit")));
    ASSERT_EQ(run({"reduce", take, folder / "out.bvh"}), ExitStatus::Success);
    const auto lastOffset = [&](const fs::path& file) {
        return readDocument(file, {.unit = 1}, report, progress).nodes->back().rest.translation.norm();
    };
    EXPECT_NEAR(lastOffset(folder / "out.bvh"), lastOffset(take), 1e-4);
}

TEST_F(Slips, AnExportSaysWhatTheCheckWouldAndWhatItLeavesOut) {
    const std::string giant = folder / "giant.sinew";
    ASSERT_EQ(run({"stand", model("hero.glb"), giant, "--height", "155"}), ExitStatus::Success);
    EXPECT_EQ(err, "");
    ASSERT_EQ(run({"convert", giant, folder / "giant.fbx", "--preset", "unreal"}), ExitStatus::Success);
    EXPECT_THAT(err, AllOf(HasSubstr("fails the export check"), HasSubstr("m across")));
    ASSERT_EQ(
        run({"reach", folder / "hero.glb", folder / "posed.glb", "--nodes", "LeftFoot", "--positions", "0.1,0.3,0.2"}),
        ExitStatus::Success)
        << err;
    EXPECT_THAT(err, HasSubstr("The pose that is not keyed"));
}

TEST_F(Slips, AMistypedCommandIsNamed) {
    EXPECT_EQ(run({"covnert", "a.glb", "b.glb"}), ExitStatus::WrongUsage);
    EXPECT_THAT(err, HasSubstr("There is no command “covnert”. Did you mean “convert”?"));
}

TEST_F(Slips, ResultsThatCannotBePrintedAreAFailure) {
    std::ofstream full("/dev/full");
    std::ostringstream complaints;
    EXPECT_EQ(cli::runCommandLine({"info", model("hero.glb")}, full, complaints), ExitStatus::BadInput);
    EXPECT_THAT(complaints.str(), HasSubstr("Standard output cannot be written"));
}

} // namespace
} // namespace sinew::test
