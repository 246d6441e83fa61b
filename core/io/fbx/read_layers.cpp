#include "core/io/fbx/read_layers.h"

#include "core/io/fbx/placement.h"
#include "core/io/fbx/read_take.h"
#include "core/math/quaternion.h"

namespace sinew::fbx {
namespace {

/// Of the largest blended value: what the fitted curves may miss by. Chosen by hand.
constexpr double layerFitShare = 1e-5;

/// By the value of `BlendMode`.
enum class Blend {
    Additive,
    Override,    ///< What is below is lost, whatever the weight.
    PassThrough, ///< An override that fades to what is below.
};

double shareOfBelow(Blend blend, double weight) {
    if (blend == Blend::PassThrough)
        return 1 - weight;
    return blend == Blend::Additive ? 1 : 0;
}

Vec3 raised(const Vec3& factors, double power) {
    return factors.unaryExpr(
        [&](double factor) { return power == 0 ? 1 : std::copysign(std::pow(std::abs(factor), power), factor); });
}

Quat blended(Blend blend, const Quat& below, const Quat& own, double weight) {
    if (blend == Blend::Additive)
        return below * slerp(Quat::Identity(), own, weight);
    return blend == Blend::Override ? own : slerp(below, own, weight);
}

} // namespace

VectorTrack blendLayer(const LayerValue& below, const LayerValue& own, const Object& layer, const LayerValue& percent,
                       const Object& target, std::string_view property, TimeRange range, FitBudget& budget) {
    const auto blend = static_cast<Blend>(asIndex(layer.number("BlendMode"), 3).value_or(0));
    const auto weightAt = [&](double time) { return std::clamp(percent.at(time).x() / 100, 0.0, 1.0); };
    std::vector<double> times = bendTimes(std::array{&below.curves, &own.curves, &percent.curves}, range);
    if (times.empty())
        times.push_back(range.start);

    if (property == Placement::names[Placement::Rotation] && layer.number("RotationAccumulationMode") == 0) {
        const EulerOrder order = Placement::of(target).order;
        const auto rotationAt = [&](double time) {
            return blended(blend, fromEuler(below.at(time) * radiansPerDegree, order),
                           fromEuler(own.at(time) * radiansPerDegree, order), weightAt(time));
        };
        VectorTrack angles = budget.rotations(rotationAt, times, order).angles;
        for (Curve& curve : angles)
            curve = curve.scaled(1 / radiansPerDegree);
        return angles;
    }

    const bool multiplies =
        property == Placement::names[Placement::Scaling] && layer.number("ScaleAccumulationMode") == 0;
    const auto valueAt = [&](double time) -> Vec3 {
        const double weight = weightAt(time);
        if (multiplies)
            return raised(below.at(time), shareOfBelow(blend, weight)).cwiseProduct(raised(own.at(time), weight));
        return shareOfBelow(blend, weight) * below.at(time) + weight * own.at(time);
    };
    double size = 1;
    for (const double time : times)
        size = std::max(size, valueAt(time).norm());
    return budget.vectors(valueAt, times, layerFitShare * size);
}

} // namespace sinew::fbx
