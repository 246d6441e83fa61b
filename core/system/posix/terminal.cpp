#include "core/system/terminal.h"

#include <cstdlib>
#include <string_view>
#include <unistd.h>

namespace sinew {

void prepareConsole() {} // streams are bytes here, and the terminal's encoding is its user's choice

bool errorsGoToTerminal() {
    const char* kind = std::getenv("TERM"); // NOLINT(concurrency-mt-unsafe): nothing sets it
    return isatty(STDERR_FILENO) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

} // namespace sinew
