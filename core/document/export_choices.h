#pragma once

namespace sinew {

enum class ExportPreset { Gltf, ThreeJs, Godot, Unity, Unreal, Blender };

} // namespace sinew
