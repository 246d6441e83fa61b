#pragma once

namespace sinew {

/// Has the standard streams carry UTF-8 unchanged, to the console that started the program if it has none of its own.
void prepareConsole();

/// Whether standard error is a terminal that can rewrite a line.
bool errorsGoToTerminal();

/// Makes such a terminal clear the line that its cursor is on.
inline constexpr const char* eraseLine = "\r\x1b[K";

} // namespace sinew
