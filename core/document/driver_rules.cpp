#include "core/document/driver_rules.h"

#include <algorithm>

namespace sinew {
namespace {

/// Returns whether any mesh still has it.
bool relink(ShapeRef& shape, const Document& document) {
    for (const NodeId mesh : shape.meshes) {
        if (ShapeRef now = shapeNamed(document, document.node(mesh).character, shape.name); !now.meshes.empty()) {
            shape = std::move(now);
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<std::size_t> findShape(const Mesh& mesh, std::string_view name) {
    const auto found = std::ranges::find(mesh.morphTargets, name, &MorphTarget::name);
    if (found == mesh.morphTargets.end())
        return std::nullopt;
    return found - mesh.morphTargets.begin();
}

ShapeRef shapeNamed(const Document& document, CharacterId character, const std::string& name) {
    ShapeRef shape{.name = name};
    for (const auto& [node, instance] : *document.meshes)
        if (const Node* owner = findShape(*instance.mesh, name) ? document.findNode(node) : nullptr;
            owner != nullptr && owner->character == character)
            shape.meshes.push_back(node);
    return shape;
}

void pruneDrivers(std::vector<Driver>& drivers, const DocumentIndex& index) {
    for (Driver& driver : std::exchange(drivers, {}))
        if (driver.mend(index.tree) &&
            std::ranges::all_of(driver.shapes(), [&](ShapeRef* shape) { return relink(*shape, index.document); }) &&
            std::ranges::count(drivers, driver) == 0)
            drivers.push_back(std::move(driver));
}

void validateDrivers(std::span<const Driver> drivers, const DocumentIndex& index) {
    for (const Driver& driver : drivers) {
        Driver mended = driver;
        requireThat(mended.mend(index.tree) && mended == driver && driver.isSound(),
                    [] { return Message::tr("A driver is damaged, or names a node that is missing."); });
    }
}

void copyDrivers(std::vector<Driver>& drivers, std::span<const Driver> source, const IdMap& ids) {
    for (Driver driver : source) {
        if (auto* shape = std::get_if<ShapeRef>(&driver.output)) {
            std::erase_if(shape->meshes, [&](NodeId mesh) { return !ids.has(mesh); });
            if (shape->meshes.empty())
                continue;
        }
        if (!ids.has(driver.subject()))
            continue;
        for (NodeId* node : driver.nodes())
            *node = ids.of(*node);
        drivers.push_back(std::move(driver));
    }
}

void resizeDrivers(std::span<Driver> drivers, double factor) {
    for (Driver& driver : drivers) {
        if (auto* joint = std::get_if<JointOutput>(&driver.output);
            joint != nullptr && joint->channel == DrivenChannel::Offset)
            driver.curve = driver.curve.scaled(factor);
        if (!std::holds_alternative<PositionInput>(driver.input))
            continue;
        std::vector keys(driver.curve.keys().begin(), driver.curve.keys().end());
        for (Key& key : keys) {
            key.time *= factor;
            key.inSlope /= factor;
            key.outSlope /= factor;
        }
        driver.curve = driver.curve.withKeys(std::move(keys));
    }
}

} // namespace sinew
