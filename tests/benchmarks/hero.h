#pragma once

#include "core/document/document.h"

namespace sinew::test {

/// A game's main character: 300 joints, of which 20 are helpers and 40 springs, a full control rig, ten meshes, and 150
/// shapes, of which 30 are driven. Its clips are walks, runs, jumps and idles, each with keys on the face too.
Document hero(int vertices = 150'000, int clips = 300);

} // namespace sinew::test
