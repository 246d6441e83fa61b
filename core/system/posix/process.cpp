#include "core/system/process.h"

#include "core/system/interrupts.h"
#include "core/system/posix/calls.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#else
#include <cstdio>
#include <memory>
extern char** environ;
#endif

namespace sinew {
namespace {

/// A running program. It never outlives this object.
class Child {
public:
    Child(std::vector<std::string> words, const Descriptor& input, const Descriptor& output) {
        std::vector<char*> pointers;
        pointers.reserve(words.size() + 1);
        for (std::string& word : words)
            pointers.push_back(word.data());
        pointers.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, numberOf(output), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, numberOf(input), STDIN_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        // In our own process group it would get Ctrl+C too, and seem to have crashed.
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        const int failure = posix_spawn(&id_, pointers[0], &actions, &attributes, pointers.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        if (failure != 0)
            throw std::system_error(failure, std::generic_category());
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        if (id_ != 0) {
            kill(id_, SIGKILL);
            succeeded();
        }
    }

    /// Waits for the end.
    bool succeeded() {
        int status = 0;
        uninterrupted([&] { return waitpid(id_, &status, 0); });
        id_ = 0;
        return WIFEXITED(status) && WEXITSTATUS(status) == 0;
    }

private:
    pid_t id_ = 0;
};

/// Unlike a pipe, it takes any amount without waiting for its reader.
Descriptor fileInMemory(std::span<const std::uint8_t> content) {

#ifdef __linux__
    Descriptor file(requireSuccess(memfd_create("input", MFD_CLOEXEC)));
#else
    const std::unique_ptr<FILE, int (*)(FILE*)> nameless(std::tmpfile(), std::fclose);
    Descriptor file(requireSuccess(nameless ? fcntl(fileno(nameless.get()), F_DUPFD_CLOEXEC, 0) : -1));
#endif
    file.write(content);
    requireSuccess(lseek(numberOf(file), 0, SEEK_SET));
    return file;
}

std::vector<std::uint8_t> readToEnd(const Descriptor& pipe, const std::function<void()>& whileWaiting) {
    std::vector<std::uint8_t> received;
    std::vector<std::uint8_t> block(1 << 16);
    for (;;) {
        giveUpIfInterrupted();
        whileWaiting();
        constexpr int milliseconds = 20;
        if (pollfd waiting{numberOf(pipe), POLLIN, 0}; poll(&waiting, 1, milliseconds) <= 0)
            continue;
        const std::size_t count = pipe.read(block);
        if (count == 0)
            return received;
        received.insert(received.end(), block.data(), block.data() + count);
    }
}

} // namespace

std::optional<std::vector<std::uint8_t>> outputOf(const std::filesystem::path& program,
                                                  std::vector<std::string> arguments,
                                                  std::span<const std::uint8_t> input,
                                                  const std::function<void()>& whileWaiting) {
    const InterruptDelay untilTheChildIsGone;
    const Descriptor given = fileInMemory(input);
    std::array<int, 2> ends{};

#ifdef __linux__
    requireSuccess(pipe2(ends.data(), O_CLOEXEC));
#else
    requireSuccess(pipe(ends.data()));
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
#endif
    const Descriptor readEnd(ends[0]);
    Descriptor writeEnd(ends[1]);
    arguments.insert(arguments.begin(), program);
    Child child(std::move(arguments), given, writeEnd);
    writeEnd.close();
    std::vector<std::uint8_t> received = readToEnd(readEnd, whileWaiting);
    return child.succeeded() ? std::optional(std::move(received)) : std::nullopt;
}

void confineThisProcess(std::size_t memoryBytes) {
    const rlimit memory{memoryBytes, memoryBytes};
    const rlimit noCoreFile{};
    if (const int result = setrlimit(RLIMIT_AS, &memory); errno != EPERM) // EPERM: a lower limit is already in force
        requireSuccess(result);
    setrlimit(RLIMIT_CORE, &noCoreFile);

#ifdef __linux__
    // The parent keeps the time, so nothing would end a hang once it is gone.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

void printOnly(const std::function<std::vector<std::uint8_t>()>& work) {
    const Descriptor output(dup(STDOUT_FILENO));
    dup2(STDERR_FILENO, STDOUT_FILENO);
    output.write(work());
}

} // namespace sinew
