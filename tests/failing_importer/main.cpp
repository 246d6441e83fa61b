#include <chrono>
#include <cstdlib>
#include <string_view>
#include <thread>

/// Stands in for sinew-import: it hangs on a file named hang.obj, and crashes on any other.
int main(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]).ends_with("hang.obj"))
        std::this_thread::sleep_for(std::chrono::minutes(10));
    std::abort();
}
