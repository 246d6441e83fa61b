#pragma once

#include "core/math/euler.h"

#include <cstdint>

/// Numbers and names that reading and writing share.
namespace sinew::fbx {

inline constexpr std::string_view binaryMagic{"Kaydara FBX Binary  \0\x1a", 22};
/// Stands between an object's name and its class in a binary file.
inline constexpr std::string_view classSeparator{"\0\1", 2};

inline constexpr double usualTicksPerSecond = 46'186'158'000;

/// By the value of `RotationOrder`.
inline constexpr std::array rotationOrders{EulerOrder::XYZ, EulerOrder::XZY, EulerOrder::YZX,
                                           EulerOrder::YXZ, EulerOrder::ZXY, EulerOrder::ZYX};

/// By the value of `TimeMode`; 0 where the mode names no rate of its own.
inline constexpr auto frameRates = std::to_array<double>({0, 120, 100, 60, 50, 48, 30, 0, 30 / 1.001, 30 / 1.001, 25,
                                                          24, 1000, 24 / 1.001, 0, 96, 72, 60 / 1.001, 120 / 1.001});
inline constexpr int customTimeMode = 14;

/// The bits of `KeyAttrFlags`.
namespace key_flag {
inline constexpr std::uint32_t constant = 0x2;
inline constexpr std::uint32_t linear = 0x4;
inline constexpr std::uint32_t cubic = 0x8;
inline constexpr std::uint32_t automatic = 0x100;
inline constexpr std::uint32_t constantNext = 0x100; ///< With `constant`: the span has the next key's value.
inline constexpr std::uint32_t tcb = 0x200;
inline constexpr std::uint32_t user = 0x400;
inline constexpr std::uint32_t broken = 0x800;
inline constexpr std::uint32_t clamp = 0x1000;
inline constexpr std::uint32_t timeIndependent = 0x2000;
inline constexpr std::uint32_t clampProgressive = 0x4000;
inline constexpr std::uint32_t weightedRight = 0x100'0000;
inline constexpr std::uint32_t weightedNextLeft = 0x200'0000;
inline constexpr std::uint32_t velocity = 0x3000'0000;
} // namespace key_flag

/// A key's two tangent weights lie in the halves of one float's bits, as shares of this.
inline constexpr double fullTangentWeight = 9999;

inline constexpr std::array<std::string_view, 3> axisChannels{"d|X", "d|Y", "d|Z"};
inline constexpr std::string_view visibilityProperty = "Visibility";

/// A LOD group's distances are in centimetres, whatever the file's unit.
inline constexpr double lodUnitsPerMetre = 100;

/// User properties for what FBX has no place for. Other programs pass them by.
namespace own {
inline constexpr std::string_view loops = "SinewLoops";
inline constexpr std::string_view events = "SinewEvents"; ///< JSON, as `eventsAsJson` gives it.
/// With a `Visibility` of 0: the node is off in the game, and not only hidden while editing.
inline constexpr std::string_view invisible = "SinewInvisible";
inline constexpr std::string_view frameRate = "SinewFrameRate";
inline constexpr std::string_view material = "SinewMaterial";   ///< JSON: members of a glTF material.
inline constexpr std::string_view textureSlot = "SinewTexture"; ///< Followed by the slot.
/// Marks the child that shows a joint's mesh, since an FBX node is either a bone or a mesh.
inline constexpr std::string_view meshOfParent = "SinewMeshOfParent";
/// Marks the child that stands in for a joint in a skin that was bound in another pose than the file's.
inline constexpr std::string_view bindOfParent = "SinewBindOfParent";
inline constexpr std::string_view extras = "SinewExtras"; ///< JSON: the extras that are no user properties.
inline constexpr std::string_view file = "SinewFile";     ///< JSON: what is carried for the whole Document.
} // namespace own

} // namespace sinew::fbx
