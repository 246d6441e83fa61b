#pragma once

#include "core/mesh/welding.h"
#include "core/skin/weights.h"

#include <unordered_map>

namespace sinew {

enum class BrushMode { Add, Subtract, Replace, Smooth };

struct Brush {
    BrushMode mode = BrushMode::Add;
    double radius = 0.1;   ///< Metres.
    double strength = 0.5; ///< From 0 to 1. Replace paints this very weight.
};

/// What painting needs to know of a mesh. It depends on neither pose nor weights, so keep it between strokes.
struct PaintSurface {
    explicit PaintSurface(const Mesh& mesh);

    std::size_t pointCount = 0;
    IndexLists vertices;   ///< Of each point.
    IndexLists neighbours; ///< Of each point.
};

/// One brush stroke on one mesh. Going over a place twice in a stroke adds nothing, except when smoothing.
class Stroke {
public:
    /// `posed` are the vertices as the painter sees them. `heir` gets what `slot` gives up where no other joint
    /// has a share; if it is `slot` itself, such vertices stay as they are. The surface must outlive the stroke.
    Stroke(const PaintSurface& surface, std::span<const Vec3f> posed, const Weights& weights, const Brush& brush,
           JointSlot slot, JointSlot heir);

    /// Paints the ball around `centre`, fading to its edge.
    void dab(const Vec3& centre);

    const Weights& weights() const { return weights_; }
    bool touched() const { return !coverage_.empty(); }

private:
    std::vector<Influence> painted(PointIndex point, float coverage) const;
    std::vector<Influence> smoothed(PointIndex point, float amount) const;

    const PaintSurface* surface_;
    std::vector<Vec3f> points_;
    Weights before_;
    Weights weights_;
    Brush brush_;
    JointSlot slot_;
    JointSlot heir_;
    std::unordered_map<PointIndex, float> coverage_;
};

} // namespace sinew
