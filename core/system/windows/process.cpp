#include "core/system/process.h"

#include "core/base/error.h"
#include "core/system/interrupts.h"
#include "core/system/windows/calls.h"

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <future>
#include <io.h>

namespace sinew {
namespace {

/// As the C runtime splits a command line: backslashes are doubled only before a quote.
std::wstring quotedWord(const std::string& utf8) {
    std::wstring word = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : std::filesystem::path(std::u8string(utf8.begin(), utf8.end())).wstring()) {
        word.append(letter == L'"' ? backslashes + 1 : 0, L'\\') += letter;
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
    }
    return word.append(backslashes, L'\\') += L'"';
}

Descriptor newJob(DWORD limits, std::size_t memoryBytes = 0) {
    Descriptor job = owning(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION information{};
    information.BasicLimitInformation.LimitFlags = limits;
    information.ProcessMemoryLimit = memoryBytes;
    requireSuccess(job && SetInformationJobObject(handleOf(job), JobObjectExtendedLimitInformation, &information,
                                                  sizeof information));
    return job;
}

struct Pipe {
    Descriptor readEnd;
    Descriptor writeEnd;
};

Pipe newPipe() {
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    requireSuccess(CreatePipe(&readEnd, &writeEnd, nullptr, 1 << 20));
    return {owning(readEnd), owning(writeEnd)};
}

/// The program ends when `job` is closed, as it also is if this process dies.
Descriptor start(const std::filesystem::path& program, std::vector<std::string> arguments, const Descriptor& input,
                 const Descriptor& output, const Descriptor& job) {
    arguments.insert(arguments.begin(), program.string());
    std::wstring line;
    for (const std::string& argument : arguments)
        line += quotedWord(argument) + L' ';
    const Descriptor nowhere =
        owning(CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr));

    // Without a list, it would also inherit the pipes of a child that another thread is starting.
    std::array handles{handleOf(input), handleOf(output), handleOf(nowhere)};
    for (HANDLE handle : handles)
        SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                           .dwFlags = STARTF_USESTDHANDLES,
                                           .hStdInput = handles[0],
                                           .hStdOutput = handles[1],
                                           .hStdError = handles[2]},
                           .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              static_cast<void*>(handles.data()), sizeof handles, nullptr, nullptr);

    // On our own console it would get Ctrl+C too, and seem to have crashed.
    PROCESS_INFORMATION started{};
    const bool runs = CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                                     DETACHED_PROCESS | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                                     nullptr, &startup.StartupInfo, &started);
    const std::error_code cause = lastCause();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (!runs)
        throw std::system_error(cause);
    AssignProcessToJobObject(handleOf(job), started.hProcess);
    ResumeThread(handleOf(owning(started.hThread)));
    return owning(started.hProcess);
}

std::vector<std::uint8_t> readToEnd(const Descriptor& pipe) {
    std::vector<std::uint8_t> received;
    std::vector<std::uint8_t> block(1 << 16);
    while (const std::size_t count = pipe.read(block))
        received.insert(received.end(), block.data(), block.data() + count);
    return received;
}

} // namespace

std::optional<std::vector<std::uint8_t>> outputOf(const std::filesystem::path& program,
                                                  std::vector<std::string> arguments,
                                                  std::span<const std::uint8_t> input,
                                                  const std::function<void()>& whileWaiting) {
    const InterruptDelay untilTheChildIsGone;
    Pipe given = newPipe();
    Pipe printed = newPipe();
    // These wait for the child's ends to close, so the job is declared after them.
    std::future<void> sent;
    std::future<std::vector<std::uint8_t>> received;
    const Descriptor job = newJob(JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION);
    const Descriptor child = start(program, std::move(arguments), given.readEnd, printed.writeEnd, job);
    given.readEnd.close();
    printed.writeEnd.close();
    // A child need not read all that it is given, so a failure to send is not asked for.
    sent = std::async(std::launch::async, [&] { Descriptor(std::move(given.writeEnd)).write(input); });
    received = std::async(std::launch::async, [&] { return readToEnd(printed.readEnd); });
    constexpr DWORD milliseconds = 20;
    do {
        giveUpIfInterrupted();
        whileWaiting();
    } while (WaitForSingleObject(handleOf(child), milliseconds) == WAIT_TIMEOUT);
    DWORD status = 1;
    GetExitCodeProcess(handleOf(child), &status);
    return status == 0 ? std::optional(received.get()) : std::nullopt;
}

void confineThisProcess(std::size_t memoryBytes) {
    // A job lives on while it has a process.
    requireSuccess(
        AssignProcessToJobObject(handleOf(newJob(JOB_OBJECT_LIMIT_PROCESS_MEMORY, memoryBytes)), GetCurrentProcess()));
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

void printOnly(const std::function<std::vector<std::uint8_t>()>& work) {
    _setmode(_fileno(stdin), _O_BINARY);
    const Descriptor output(_get_osfhandle(_dup(_fileno(stdout))));
    _dup2(_fileno(stderr), _fileno(stdout));
    output.write(work());
}

} // namespace sinew
