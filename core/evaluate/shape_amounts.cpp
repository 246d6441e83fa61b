#include "core/evaluate/shape_amounts.h"

#include "core/anim/layers.h"
#include "core/document/driver_rules.h"

namespace sinew {

std::map<NodeId, std::vector<double>> keyedAmounts(const std::map<NodeId, MeshInstance>& meshes, const Clip* clip,
                                                   double time) {
    std::map<NodeId, std::vector<double>> all;
    for (const auto& [node, instance] : meshes) {
        if (instance.morphAmounts.empty())
            continue;
        std::vector<double>& amounts = all[node] = instance.morphAmounts;
        for (std::size_t target = 0; clip != nullptr && target < amounts.size(); ++target)
            amounts[target] = layeredMorph(*clip, node, target, time, amounts[target]);
    }
    return all;
}

std::function<double*(NodeId, const std::string&)> amountsByName(const std::map<NodeId, MeshInstance>& meshes,
                                                                 Frame& frame) {
    return [&meshes, &frame](NodeId node, const std::string& name) -> double* {
        const auto instance = meshes.find(node);
        const auto target = instance == meshes.end() ? std::nullopt : findShape(*instance->second.mesh, name);
        return target ? &frame.morphAmounts.at(node)[*target] : nullptr;
    };
}

} // namespace sinew
