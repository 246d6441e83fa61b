#include "core/system/disk.h"
#include "core/system/interrupts.h"
#include "core/system/posix/calls.h"
#include "core/system/terminal.h"
#include "tests/support/places.h"

#include <gmock/gmock.h>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace sinew::test {
namespace {

namespace fs = std::filesystem;

/// Runs a copy of the real program, beside an importer that the test writes.
class RunningProgram : public testing::Test {
protected:
    enum class Stream { Terminal, Pipe };

    RunningProgram() { fs::copy_file(SINEW_BINARY_DIR "/sinew-cli", folder / "sinew-cli"); }
    ~RunningProgram() override {
        if (id > 0) {
            kill(id, SIGKILL);
            waitpid(id, nullptr, 0);
        }
    }

    void importerDoes(const std::string& script) const {
        fs::permissions(folder.write("sinew-import", "#!/bin/sh\n" + script + "\n"), fs::perms::owner_all);
    }

    /// Both of its outputs go to the stream.
    void start(Stream stream, std::vector<const char*> words) {
        std::array<int, 2> ends{};
        ASSERT_EQ(stream == Stream::Pipe ? pipe(ends.data()) : openpty(ends.data(), &ends[1], {}, {}, {}), 0);
        output.emplace(ends[0]);
        const Descriptor itsEnd(ends[1]);
        if (stream == Stream::Pipe)
            fcntl(ends[0], F_SETPIPE_SZ, 4096);
        words.insert(words.begin(), "./sinew-cli");
        words.push_back(nullptr);
        id = fork();
        if (id != 0)
            return;
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        // The tests may have been started in the background, where Ctrl+C is ignored.
        if (std::signal(SIGINT, SIG_DFL) != SIG_ERR && chdir(folder.path().c_str()) == 0)
            execve(words[0], const_cast<char**>(words.data()), std::array<char*, 1>{}.data());
        _exit(127);
    }

    /// Reads until it has printed this, or has ended.
    bool prints(std::string_view awaited) {
        const auto deadline = std::chrono::steady_clock::now() + patience;
        while (printed.find(awaited) == std::string::npos && std::chrono::steady_clock::now() < deadline) {
            if (pollfd waiting{numberOf(*output), POLLIN, 0}; poll(&waiting, 1, 100) <= 0)
                continue;
            std::array<char, 256> block{};
            const ssize_t count = read(numberOf(*output), block.data(), block.size());
            if (count <= 0)
                break;
            printed.append(block.data(), count);
        }
        return printed.find(awaited) != std::string::npos;
    }

    bool diesOf(int signal) {
        kill(id, signal);
        kill(id, SIGCONT);
        int status = 0;
        for (const auto deadline = std::chrono::steady_clock::now() + patience; waitpid(id, &status, WNOHANG) == 0;) {
            if (std::chrono::steady_clock::now() > deadline)
                return false;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        id = 0;
        return testing::KilledBySignal(signal)(status);
    }

    static constexpr std::chrono::seconds patience{20}; ///< Less than the importer is given.
    ScratchFolder folder;
    fs::path model = folder.write("model.obj", "v 0 0 0\n");
    fs::path result = folder.write("result.sinew", "precious");
    pid_t id = 0;
    std::optional<Descriptor> output;
    std::string printed;
};

TEST_F(RunningProgram, ShowsProgressOnATerminalAndTakesItsChildWithIt) {
    importerDoes("echo $$ >child; exec sleep 600");
    start(Stream::Terminal, {"convert", "model.obj", "result.sinew"});
    ASSERT_TRUE(prints("Reading [##..................] 10%, ")) << printed;
    while (!contentOf(folder / "child").ends_with('\n') && waitpid(id, nullptr, WNOHANG) == 0)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    const pid_t child = std::stoi(contentOf(folder / "child"));
    EXPECT_NE(getpgid(child), getpgid(id)) << "a terminal interrupts the whole group";
    EXPECT_TRUE(diesOf(SIGINT));
    EXPECT_FALSE(prints("\n")) << printed;
    EXPECT_THAT(printed, testing::EndsWith(eraseLine));
    EXPECT_EQ(kill(child, 0), -1);
    EXPECT_EQ(contentOf(result), "precious");
}

TEST_F(RunningProgram, ErasesItsProgressBeforeItReports) {
    importerDoes("until [ -e go ]; do sleep 0.05; done; exit 1");
    start(Stream::Terminal, {"info", "model.obj"});
    ASSERT_TRUE(prints("Reading"));
    folder.write("go", "");
    EXPECT_TRUE(prints(eraseLine + std::string("error: "))) << printed;
}

TEST_F(RunningProgram, ShowsAScriptNoProgress) {
    importerDoes("sleep 1; exit 1");
    start(Stream::Pipe, {"info", "model.obj"});
    EXPECT_FALSE(prints("\r"));
    EXPECT_THAT(printed, testing::StartsWith("error: "));
}

TEST_F(RunningProgram, EndsWhereItWouldNeverLookUp) {
    start(Stream::Pipe, {"ops", "--markdown"}); // far more than the pipe holds
    ASSERT_TRUE(prints("# Operations"));
    EXPECT_TRUE(diesOf(SIGTERM));
}

TEST_F(RunningProgram, DoesNotReplaceAFileOnceInterrupted) {
    // Another writer's lock holds it at the start of its draft.
    Descriptor draft(open((folder / ".result.sinew.part").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    ASSERT_EQ(flock(numberOf(draft), LOCK_EX), 0);
    folder.write("box.json", R"({"steps": [{"op": "add-shape"}]})");
    start(Stream::Terminal, {"run", "box.json", "--out", "result.sinew"});
    ASSERT_TRUE(prints("Writing [####################]")) << printed;
    kill(id, SIGSTOP);
    waitpid(id, nullptr, WUNTRACED);
    draft.close();
    EXPECT_TRUE(diesOf(SIGTERM));
    EXPECT_EQ(contentOf(result), "precious");
}

/// A limit on the size of files makes the signal come while the draft is half full.
void saveAndBeInterrupted(const fs::path& file) {
    endOnInterrupt("");
    const rlimit limit{1024, 1024};
    if (std::signal(SIGXFSZ, [](int) { static_cast<void>(std::raise(SIGTERM)); }) != SIG_ERR &&
        setrlimit(RLIMIT_FSIZE, &limit) == 0)
        replaceFiles(std::array{Replacement{file, std::vector<std::uint8_t>(2048)}});
}

TEST(InterruptDeathTest, LeavesNoDraft) {
    const ScratchFolder folder;
    const fs::path file = folder.write("result.glb", "precious");
    EXPECT_EXIT(saveAndBeInterrupted(file), testing::KilledBySignal(SIGTERM), "");
    EXPECT_EQ(contentOf(file), "precious");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

} // namespace
} // namespace sinew::test
