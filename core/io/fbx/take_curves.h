#pragma once

#include "core/io/motion_export.h"

namespace sinew::fbx {

/// One FBX property that a take can animate.
struct Animated {
    int node = 0; ///< In the hierarchy.
    Property property = Property::Translation;
    std::size_t morph = 0;

    std::strong_ordering operator<=>(const Animated&) const = default;
};

/// Curves in the file's terms: whole translations, degrees away from rest, percent. They keep the clip's own time.
/// Each has one key if it is constant, and else keys on both ends of the clip. A property that stays at rest is absent.
using TakeCurves = std::map<Animated, std::vector<Curve>>;

/// Turns clips into such curves, by fitting or baking as the options say.
class TakeFitter {
public:
    /// `orders` are the file's, in the hierarchy's order. The arguments outlive this.
    TakeFitter(const Document& document, const Frame& rest, std::span<const EulerOrder> orders,
               const ExportOptions& options);

    TakeCurves curves(const Clip& clip, const Progress& progress);
    /// The property's values where no take moves it.
    std::vector<double> atRest(const Animated& target) const;
    /// None where the curves are fitted.
    std::optional<double> bakedRate() const { return options_->bakeFramesPerSecond; }

private:
    TakeCurves fitted(const Clip& clip, const Progress& progress) const;
    TakeCurves baked(const Clip& clip, const Progress& progress);
    void keep(const Animated& target, std::vector<Curve> curves, double tolerance, TakeCurves& take) const;

    const Frame* rest_;
    std::span<const EulerOrder> orders_;
    const ExportOptions* options_;
    MotionExport motion_;
    SkinReach reach_;
};

} // namespace sinew::fbx
