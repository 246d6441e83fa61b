#include "core/export/writing.h"
#include "core/system/descriptor.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/places.h"

#include <random>
#include <thread>

#ifdef _WIN32
#include <fstream>
#else
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace sinew::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class Saving : public testing::Test {
protected:
    Saving() { save(older, path); }

    std::set<std::string> files() const {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.path()))
            names.insert(entry.path().filename().string());
        return names;
    }

#ifndef _WIN32
    /// Whether saving fails with this cause in a process of its own, after `prepare` has run there.
    bool failsInChild(const std::function<bool()>& prepare, std::string_view cause) const {
        const pid_t child = fork();
        if (child == 0)
            _exit(prepare() && errorOf([&] { save(newer, path); }).find(cause) != std::string::npos ? 0 : 1);
        int status = -1;
        waitpid(child, &status, 0);
        return status == 0;
    }

    /// Permissions do not bind root, so a test that runs as root becomes the user "nobody".
    static bool becomeOrdinaryUser() { return geteuid() != 0 || setuid(65534) == 0; }

#endif

    ScratchFolder folder;
    fs::path path = folder / "герой 1.sinew";
    Document older = versionOneDocument();
    Document newer = skinnedArm().document;
};

TEST_F(Saving, KeepsThePreviousVersionAsABackupThatOpens) {
    EXPECT_THAT(files(), ElementsAre("герой 1.sinew"));
    save(newer, path);
    EXPECT_EQ(load(path), newer);
    EXPECT_EQ(load(backupPath(path)), older);
    save(Document(), path);
    EXPECT_EQ(load(backupPath(path)), newer);
    save(older, path, {.keepBackup = false});
    EXPECT_EQ(load(backupPath(path)), newer);
    EXPECT_THAT(files(), ElementsAre("герой 1.sinew", "герой 1.sinew.bak"));
}

TEST_F(Saving, AnInvalidDocumentOrACancelledSaveReplacesNothing) {
    Report report;
    Progress progress;
    progress.cancel();
    EXPECT_EQ(errorOf([&] { writeDocument(newer, path, {}, report, progress); }), "Cancelled.");
    newer.nodes.edit()[0].rest.scale.x() = NAN;
    EXPECT_THAT(errorOf([&] { save(newer, path); }), HasSubstr("damaged transform"));
    EXPECT_EQ(load(path), older);
    EXPECT_THAT(files(), ElementsAre("герой 1.sinew"));
}

TEST_F(Saving, TwoWritersNeverMixTheirBytes) {
    const auto saveOften = [&](const Document& document) {
        for (int i = 0; i < 30; ++i) {
            save(document, path);
            const Document found = load(path);
            EXPECT_TRUE(found == older || found == newer);
        }
    };
    const std::jthread other(saveOften, older);
    saveOften(newer);
}

#ifdef _WIN32

TEST_F(Saving, AReadOnlyFileIsLeftAlone) {
    fs::permissions(path, fs::perms::owner_read);
    EXPECT_THAT(errorOf([&] { save(newer, path); }), HasSubstr("read-only"));
    EXPECT_EQ(load(path), older);
    fs::permissions(path, fs::perms::owner_all);
}

TEST_F(Saving, WaitsForAProgramThatLooksAtTheFileAndNamesOneThatKeepsIt) {
    std::ifstream scanner(path);
    EXPECT_THAT(errorOf([&] { save(newer, path); }), HasSubstr("Another program has it open"));
    EXPECT_THAT(files(), ElementsAre("герой 1.sinew"));
    const std::jthread closing([&] { scanner.close(); });
    save(newer, path);
    EXPECT_EQ(load(path), newer);
}

#else

TEST_F(Saving, KeepsPermissionsAndSymbolicLinks) {
    fs::permissions(path, fs::perms(0640));
    fs::create_symlink(path, folder / "link.sinew");
    save(newer, folder / "link.sinew");
    EXPECT_TRUE(fs::is_symlink(folder / "link.sinew"));
    EXPECT_EQ(load(path), newer);
    EXPECT_EQ(fs::status(path).permissions(), fs::perms(0640));
}

TEST_F(Saving, RunningOutOfSpaceLeavesTheOldFileWhole) {
    const auto allowOneKilobyte = [] {
        const rlimit limit{1024, 1024};
        return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0;
    };
    EXPECT_TRUE(failsInChild(allowOneKilobyte, "cannot be written. The disk takes no file this large"));
    EXPECT_EQ(load(path), older);
    EXPECT_THAT(files(), ElementsAre("герой 1.sinew"));
}

TEST(Disk, AFullDiskIsNamedAsSuch) {
    const Descriptor alwaysFull(open("/dev/full", O_WRONLY | O_CLOEXEC));
    EXPECT_THAT(errorOf([&] { alwaysFull.write(tinyPng()); }), HasSubstr("The disk is full"));
}

TEST_F(Saving, AReadOnlyFolderOrFileIsLeftAlone) {
    for (const auto& [folderMode, fileMode] : {std::pair(0555, 0666), {0777, 0444}}) {
        fs::permissions(path, fs::perms(fileMode));
        fs::permissions(folder.path(), fs::perms(folderMode));
        EXPECT_TRUE(failsInChild(becomeOrdinaryUser, "read-only"));
        EXPECT_EQ(load(path), older);
    }
}

TEST_F(Saving, TheProjectOpensWheneverTheProcessIsKilled) {
    // Large enough that much of a save is spent on the disk.
    newer = bareArm().document;
    newer.meshes.edit().begin()->second.mesh = tube(2, 0.2f, 300, 60);
    const auto started = std::chrono::steady_clock::now();
    save(newer, path);
    const std::chrono::duration<double> oneSave = std::chrono::steady_clock::now() - started;

    std::seed_seq seed{1};
    std::mt19937 random(seed);
    for (int round = 0; round < 100; ++round) {
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        while (child == 0)
            if (!errorOf([&] { save(older, path), save(newer, path); }).empty())
                _exit(1);
        std::this_thread::sleep_for(oneSave * std::uniform_real_distribution(0.0, 3.0)(random));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status)) << "a save failed in round " << round;
        const Document found = load(path);
        ASSERT_TRUE(found == older || found == newer) << "round " << round;
    }
    save(older, path);
    EXPECT_THAT(files(), ElementsAre("герой 1.sinew", "герой 1.sinew.bak"));
}

#endif

} // namespace
} // namespace sinew::test
