#include "core/skin/inverse_distance.h"

#include <algorithm>

namespace sinew {

std::vector<Influence> inverseDistanceInfluences(std::span<const double> distances, const InverseDistance& settings) {
    const auto nearest = std::ranges::min_element(distances);
    if (*nearest <= 0 || settings.maxInfluences == 1)
        return {{static_cast<JointSlot>(nearest - distances.begin()), 1}};

    std::vector<std::pair<double, JointSlot>> inReach;
    for (std::size_t slot = 0; slot < distances.size(); ++slot)
        if (distances[slot] <=
            (settings.ownRadii.empty() ? settings.radius : settings.ownRadii[slot].value_or(settings.radius)))
            inReach.emplace_back(distances[slot], slot);
    if (inReach.empty())
        inReach.emplace_back(*nearest, nearest - distances.begin());
    const auto count = std::min<std::size_t>(inReach.size(), settings.maxInfluences);
    std::ranges::partial_sort(inReach, inReach.begin() + count);

    std::vector<Influence> influences;
    for (const auto& [distance, slot] : std::span(inReach).first(count)) // relative, so that no scale overflows
        influences.push_back({slot, static_cast<float>(std::pow(inReach.front().first / distance, settings.power))});
    normalise(influences, settings.maxInfluences);
    return influences;
}

Weights inverseDistanceWeights(std::span<const Vec3f> points, std::span<const Bone> bones,
                               const InverseDistance& settings, const Progress& progress) {
    Weights weights(points.size(), settings.maxInfluences);
    std::vector<double> distances(bones.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (index % Weights::chunkVertices == 0)
            progress.reach(static_cast<double>(index) / points.size());
        const Vec3 point = points[index].cast<double>();
        std::ranges::transform(bones, distances.begin(), [&](const Bone& bone) {
            return ((settings.distanceTo == DistanceTo::Joint ? bone.joint : bone.nearestTo(point)) - point).norm();
        });
        weights.setRow(index, inverseDistanceInfluences(distances, settings));
    }
    return weights;
}

} // namespace sinew
