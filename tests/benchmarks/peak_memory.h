#pragma once

#include <fstream>
#include <malloc.h>

/// The whole process's memory, as Linux counts it.
namespace sinew::test {

inline double statusInMebibytes(std::string_view name) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;)
        if (double kibibytes = 0; word == name && status >> kibibytes)
            return kibibytes / 1024;
    return 0;
}

inline double residentMebibytes() {
    malloc_trim(0);
    return statusInMebibytes("VmRSS:");
}

inline void resetPeakMemory() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

inline double peakMebibytes() {
    return statusInMebibytes("VmHWM:");
}

} // namespace sinew::test
