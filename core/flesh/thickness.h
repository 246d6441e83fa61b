#pragma once

#include "core/base/progress.h"
#include "core/skin/body.h"

#include <span>
#include <vector>

namespace sinew {

/// A straight line from the middle of a triangle to another place on the skin.
struct Chord {
    SurfacePlace from;
    SurfacePlace to;
    float length = 0;
    float area = 0; ///< Of the skin that it stands for.
};

/// How thickness differs from the bind pose's, as shares of it: the means over the worst fiftieth of the skin.
struct ThicknessChange {
    double loss = 0;
    double gain = 0;
};

/// The thickness of a welded surface's flesh, along lines that go straight in and end where they come out. It is the
/// shape diameter of Shapira, Shamir and Cohen-Or (2008) with one ray, whose ends then move with the skin.
class Thickness {
public:
    explicit Thickness(const SurfaceView& surface, const Progress& progress = {});

    std::span<const Chord> chords() const { return chords_; }

    /// Short lines from one layer to the next, as from skin to a sleeve.
    std::span<const Chord> gaps() const { return gaps_; }

    /// For each point, the mean length of its chords. Where it has none, that of all chords.
    std::vector<float> atPoints() const;

    /// `posed` are the surface's points in another pose.
    ThicknessChange change(std::span<const Vec3f> posed) const;

    /// For each point, the share of its thickness that it has lost. Below 0 it has gained.
    std::vector<float> lossAtPoints(std::span<const Vec3f> posed) const;

private:
    std::vector<float> meanAtPoints(std::span<const float> ofChords, float elsewhere) const;
    std::vector<float> losses(std::span<const Vec3f> posed) const;

    std::size_t pointCount_;
    float size_ = 0;
    std::vector<Chord> chords_;
    std::vector<Chord> gaps_;
};

} // namespace sinew
