#include "core/flesh/turn_reading.h"

#include <algorithm>

namespace sinew {

AngleInput TurnReading::about(NodeId joint, const Mat3& axes, int axis) {
    return {joint, axes.col(2).normalized(),
            axis == 2 ? std::nullopt : std::optional<Vec3>(axes.col(axis).normalized())};
}

double TurnReading::valueAt(const Quat& turn) const {
    return std::pow(std::clamp(angleOf(input, turn) / limit, 0.0, 1.0), 2);
}

Driver TurnReading::driving(DriverOutput output) const {
    std::vector<Key> keys{
        {.tangents = TangentMode::Flat},
        {.time = limit, .value = 1, .inSlope = 2 / limit, .outSlope = 2 / limit, .tangents = TangentMode::Aligned}};
    std::ranges::sort(keys, {}, &Key::time);
    return {input, std::move(output), Curve(std::move(keys))};
}

} // namespace sinew
