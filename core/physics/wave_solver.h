#pragma once

#include "core/mesh/ray_caster.h"
#include "core/physics/settings.h"

namespace sinew {

/// The cotangent Laplacian of a welded surface. An edge's weight is bounded, for slivers, and never negative.
class Laplacian {
public:
    Laplacian() = default;
    explicit Laplacian(const SurfaceView& surface);

    std::size_t size() const { return areas_.size(); }
    double area(std::size_t point) const { return areas_[point]; }
    double totalWeight(std::size_t point) const;
    /// The most by which the indices of two neighbours differ.
    std::size_t bandwidth() const { return bandwidth_; }

    /// The Laplacian at a point, times its area.
    float flux(std::span<const float> values, std::size_t point) const {
        const float own = values[point];
        float sum = 0;
        for (std::uint32_t edge = starts_[point]; edge < starts_[point + 1]; ++edge)
            sum += edges_[edge].weight * (values[edges_[edge].to] - own);
        return sum;
    }

private:
    struct Edge {
        VertexIndex to;
        float weight;
    };

    std::vector<std::uint32_t> starts_;
    std::vector<Edge> edges_;
    std::vector<double> areas_;
    std::size_t bandwidth_ = 0;
};

/// Steps damped waves by semi-implicit Euler. The step suits nine points in ten; the rest, such as those of slivers,
/// are made heavier until it suits them too.
class WaveSolver {
public:
    /// `laplacian` outlives this. Points whose `mask` is 0 are held still. A whole number of steps make `interval`
    /// seconds, which is at most a sixtieth.
    WaveSolver(const Laplacian& laplacian, std::span<const float> mask, const Ripple& ripple, double interval);

    int stepsPerInterval() const { return steps_; }
    /// Several steps at once give the same heights as one by one, and sooner on a surface that is too large for the
    /// cache.
    void step(int count = 1);
    std::span<float> heights() { return heights_; }
    /// Kinetic and potential, for a density of 1.
    double energy() const;
    /// Whether no height, and no change in a step, is beyond this.
    bool isWithin(float metres) const;

private:
    void accelerate(std::size_t first, std::size_t end);
    void move(std::size_t first, std::size_t end);

    const Laplacian* laplacian_;
    int steps_;
    double step_;
    double speed_;
    float kept_; ///< The share of a change that the next step has too.
    float firmness_;
    float braking_;            ///< By which damping scales the forces.
    std::vector<float> pulls_; ///< What a unit of flux adds to a point's change in a step.
    std::vector<float> heights_;
    std::vector<float> changes_;
};

} // namespace sinew
