#pragma once

#include "core/document/part_rules.h"
#include "core/ik/driver.h"

namespace sinew {

/// The place of the first morph target of this name.
std::optional<std::size_t> findShape(const Mesh& mesh, std::string_view name);
/// The shape of this name on all the character's meshes that have one. It has no meshes where none does.
ShapeRef shapeNamed(const Document& document, CharacterId character, const std::string& name);

/// The drivers' share of the ControlRig's rules. Pruning also gives each shape all the meshes that now have it,
/// and drops a driver that repeats another, as that of a copied mesh would.
void pruneDrivers(std::vector<Driver>& drivers, const DocumentIndex& index);
void validateDrivers(std::span<const Driver> drivers, const DocumentIndex& index);
void copyDrivers(std::vector<Driver>& drivers, std::span<const Driver> source, const IdMap& ids);
void resizeDrivers(std::span<Driver> drivers, double factor);

} // namespace sinew
