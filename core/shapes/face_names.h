#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sinew {

/// The 52 blend shapes of Apple's ARKit, spelled as there: `eyeBlinkLeft`.
std::span<const std::string_view> arkitNames();
/// The 15 visemes of Meta's Oculus Lipsync: `viseme_PP`.
std::span<const std::string_view> visemeNames();

/// Which of those a shape is, however its name is spelled: `blendShape1.eyeBlink_L`, `Eye_Blink_L`, `vrc.v_aa`, or a
/// VRM's `Fcl_MTH_A` and `Blink_L`. A blink of both eyes is `eyeBlink`.
std::optional<std::string_view> faceShapeOf(std::string_view name);

/// Equal for names that stand for the same face shape or that differ only in spelling.
std::string shapeKey(std::string_view name);

/// The place among `names` of the shape that `wanted` means: the same name, or else the shortest with its key.
std::optional<std::size_t> matchShape(std::span<const std::string> names, std::string_view wanted);

} // namespace sinew
