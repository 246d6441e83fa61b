#include "core/system/native.h"

#include <csignal>
#include <cstring>
#include <unistd.h>

namespace sinew::native {

void catchInterrupts(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_NODEFER;
    // What was ignored stays so, as nohup expects.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (struct sigaction old{}; sigaction(signal, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(signal, &action, nullptr);
}

void dieOf(int signal, const char* lastWords) {
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, lastWords, std::strlen(lastWords));
    if (std::signal(signal, SIG_DFL) != SIG_ERR)
        static_cast<void>(std::raise(signal));
    // The first process of a container is not ended by its own signals.
    _exit(128 + signal);
}

} // namespace sinew::native
