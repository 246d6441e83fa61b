#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sinew::fuzz::exercise([&](sinew::Reading& reading) { return sinew::bvh::read({data, size}, "take", reading); });
    return 0;
}
