#include "core/system/native.h"
#include "core/system/terminal.h"
#include "core/system/windows/calls.h"

#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <io.h>

namespace sinew {
namespace {

void (*interruptHandler)(int) = nullptr;
UINT shellsCodePage = 0;

/// The console is the shell's too, and outlives this program.
void restoreCodePage() {
    if (shellsCodePage != 0)
        SetConsoleOutputCP(shellsCodePage);
}

BOOL WINAPI onConsoleEvent(DWORD event) {
    interruptHandler(static_cast<int>(event) + 1);
    // Work is being cleared away, and Windows would end the process as soon as this thread returned from a closing.
    Sleep(INFINITE);
    return TRUE;
}

} // namespace

void prepareConsole() {
    if (!GetStdHandle(STD_ERROR_HANDLE) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (_fileno(stdout) < 0)
            std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
    for (FILE* stream : {stdin, stdout, stderr})
        if (const int number = _fileno(stream); number >= 0 && !_isatty(number))
            _setmode(number, _O_BINARY);
    shellsCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreCodePage);
}

bool errorsGoToTerminal() {
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(errors, &mode) && SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void native::catchInterrupts(void (*handler)(int)) {
    interruptHandler = handler;
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

void native::dieOf(int /*signal*/, const char* lastWords) {
    DWORD written = 0;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), lastWords, static_cast<DWORD>(std::strlen(lastWords)), &written, nullptr);
    restoreCodePage();
    // With this status, a batch file stops too.
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    std::abort();
}

} // namespace sinew
