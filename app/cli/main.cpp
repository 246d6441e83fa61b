#include "app/cli/command_line.h"
#include "core/system/interrupts.h"
#include "core/system/terminal.h"

#include <iostream>

int main(int argc, char** argv) {
    sinew::prepareConsole();
    const bool showsProgress = sinew::errorsGoToTerminal();
    sinew::endOnInterrupt(showsProgress ? sinew::eraseLine : "");
    return static_cast<int>(sinew::cli::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr, showsProgress));
}
