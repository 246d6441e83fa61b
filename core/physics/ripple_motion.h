#pragma once

#include "core/base/progress.h"
#include "core/physics/ripple_surface.h"
#include "core/physics/step_grid.h"

#include <mutex>

namespace sinew {

/// All that decides how one mesh ripples in one clip.
struct RippleCauses {
    Shared<Mesh> mesh;
    Mat3 toMetres;
    Ripple ripple;
    std::vector<Poke> pokes;
    TimeRange range;
    bool loops = false;

    bool operator==(const RippleCauses& other) const;
};

/// One mesh's ripples over one clip: simulated as far as they have been asked for, and remembered.
/// Safe to use from many threads.
class RippleMotion {
public:
    static constexpr double samplesPerSecond = 60;

    /// The motion that someone still holds for the same causes, or else a new one. So posing, which changes none of
    /// them, does not simulate again.
    static std::shared_ptr<RippleMotion> of(const RippleCauses& causes);
    explicit RippleMotion(RippleCauses causes);

    const RippleSurface& surface() const { return surface_; }
    const StepGrid& grid() const { return grid_; }
    const std::string& meshName() const { return causes_.mesh->name; }

    /// Does ahead of `heightsAt` whatever takes time. What is done before a cancel is kept.
    void simulateTo(double time, const Progress& progress);
    /// For each point of the surface, in metres. Empty while all is still.
    Eigen::VectorXf heightsAt(double time);
    /// The same for every sample of the grid.
    std::vector<Eigen::VectorXf> allSamples(const Progress& progress);

private:
    struct Dent {
        double time;
        std::vector<std::pair<PointIndex, float>> shape;
    };

    /// Takes one step towards `sample`, and returns the share of the whole clip that is done; or none once it is there.
    std::optional<double> approach(int sample);
    void advance();
    void closeLoop();

    RippleCauses causes_;
    RippleSurface surface_;
    StepGrid grid_;
    WaveSolver solver_;
    std::vector<Dent> dents_;
    int reached_ = 0; ///< The sample that the solver is at; below 0 in the cycles that lead up to a loop.
    bool still_ = true;
    std::vector<Eigen::VectorXf> samples_;
    std::mutex mutex_;
};

} // namespace sinew
