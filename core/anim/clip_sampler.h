#pragma once

#include "core/anim/clip.h"
#include "core/math/short_arc.h"

namespace sinew {

/// Gives what `samplePose` does, but quickly when it is asked again: it looks up each track once, leaves out the curves
/// that never change, and starts each search at the key where the last one ended.
class ClipSampler {
public:
    ClipSampler(Shared<Clip> clip, Shared<Hierarchy> hierarchy);

    bool isFor(const Shared<Clip>& clip, const Shared<Hierarchy>& hierarchy) const {
        return clip_.is(clip) && hierarchy_.is(hierarchy);
    }
    Pose sample(double time);

private:
    struct MovingCurve {
        int node;
        Vec3 NodePose::* vector;
        int axis;
        const Curve* curve;
        std::size_t span = 0;
    };

    struct MovingTurn {
        int node;
        const RotationTrack* track;
        std::span<const QuaternionKey> slerped; ///< The track's keys, if that is how they are joined.
        std::size_t span = 0;
        bool onArc = false; ///< That span is a short one, and its lane of `arcs_` holds it.

        /// Returns whether `time` is in such a span.
        bool moveTo(double time, shortArc::Block& arcs, std::size_t lane);
    };

    Shared<Clip> clip_;
    Shared<Hierarchy> hierarchy_;
    Pose still_;
    std::vector<MovingCurve> curves_;
    std::vector<MovingTurn> turns_;
    std::vector<shortArc::Block> arcs_;
};

} // namespace sinew
