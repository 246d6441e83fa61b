#pragma once

#include "core/io/fbx/record.h"

namespace sinew::fbx {

/// FBX 6 has one letter for both. Those of 3ds Max are clamped: flat at the ends and at each turn.
enum class AutomaticTangents { Free, Clamped };

/// The children of an `AnimationCurve` for the `Key` list of an FBX 6 channel. `guessed` is set where a kind of
/// tangent had to be taken as automatic. Throws Error for a damaged list.
std::vector<Record> upgradeKeys(const Record& list, AutomaticTangents automatic, bool& guessed);

} // namespace sinew::fbx
