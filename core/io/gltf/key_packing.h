#pragma once

#include "core/io/gltf/packing.h"
#include "core/io/motion_export.h"

namespace sinew::gltf {

struct PackedChannel : NodeChannel {
    int rotationBits =
        0; ///< For a rotation that is stored as shorts. Any other channel has its values as they are stored.
    bool isAtRest = false;
};

/// Chooses the times and the precision of each channel that take the fewest bytes. Each gets its share of the tolerance
/// by how much skin it moves. Those shares suppose that all errors add up, so they are then raised together for as long
/// as points that stand for the skin stay within the tolerance.
class KeyPacker {
public:
    KeyPacker(const Document& document, Packing packing);

    /// `tolerance` is in metres.
    std::vector<PackedChannel> pack(const Clip& clip, std::span<const NodeChannel> channels, double tolerance,
                                    const Progress& progress) const;

private:
    double errorOf(const Clip& clip, std::span<const NodeChannel> channels,
                   std::span<const PackedChannel> packed) const;
    std::vector<PackedChannel> searched(const Clip& clip, std::span<const NodeChannel> channels, double tolerance,
                                        const Progress& progress) const;

    Packing packing_;

    Frame rest_;
    SkinReach reach_;
    std::vector<std::vector<Vec3>> probes_;
};

} // namespace sinew::gltf
