#include "core/io/mesh_repair.h"

#include "core/base/error.h"
#include "core/mesh/normals.h"

#include <algorithm>

namespace sinew {

void repairMesh(Mesh& mesh, Report& report) {
    if (!std::ranges::all_of(mesh.positions, [](const Vec3f& position) { return position.allFinite(); }))
        throw Error(Message::tr("The mesh “%1” has a position that is not a finite number.").arg(mesh.name));

    std::size_t repaired = 0;
    const auto repair = [&](float& value) {
        if (!std::isfinite(value)) {
            value = 0;
            ++repaired;
        }
    };
    for (Vec3f& normal : mesh.normals)
        std::ranges::for_each(normal, repair);
    for (MeshPart& part : mesh.parts)
        for (Attribute& attribute : part.attributes)
            std::ranges::for_each(attribute.values, repair);
    for (MorphTarget& target : mesh.morphTargets)
        for (Displacements* differences : {&target.positions, &target.normals, &target.tangents})
            *differences = differences->mapped([&](Displacements::Entry entry) {
                std::ranges::for_each(entry.value, repair);
                return entry.value;
            });
    if (repaired > 0)
        report.warn(Message::tr("The mesh “%1” held %2 numbers that are not finite; they were replaced.")
                        .arg(mesh.name, repaired));

    mesh.normals.resize(mesh.positions.size(), Vec3f::Zero());
    const auto missing = [](const Vec3f& normal) { return !std::isnormal(normal.squaredNorm()); };
    if (std::ranges::none_of(mesh.normals, missing))
        return;
    const std::vector<Vec3f> smooth = vertexNormals(mesh.positions, mesh.triangles);
    for (std::size_t vertex = 0; vertex < smooth.size(); ++vertex)
        if (missing(mesh.normals[vertex]))
            mesh.normals[vertex] = missing(smooth[vertex]) ? Vec3f::UnitY() : smooth[vertex];
}

} // namespace sinew
