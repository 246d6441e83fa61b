#include "app/cli/command_line.h"

#include <iostream>

int main(int argc, char** argv) {
    return static_cast<int>(sinew::cli::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr));
}
