#pragma once

// For files named *_kernel.cpp, which Highway compiles again for each kind of processor. They keep vectors in structs,
// which those of unknown size cannot be; such processors have NEON too.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
