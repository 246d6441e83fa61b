#include "tests/support/flesh.h"

#include "core/ops/arguments.h"

namespace sinew::test {
namespace {

double depthOutsidePerson(const Vec3& given) {
    const Vec3 place(std::abs(given.x()), given.y(), given.z());
    const auto rod = [&](const Vec3& start, const Vec3& end, double radius) {
        return Segment{start, end}.distanceTo(place) - radius;
    };
    const double solid =
        std::min({rod({0.05, 0.98, 0}, {0.05, 1.36, 0}, 0.11), rod({0, 1.4, 0}, {0, 1.6, 0}, 0.045),
                  rod({0, 1.66, 0.02}, {0, 1.69, 0.01}, 0.11), rod({0, 1.42, 0}, FleshedPerson::onArm(0), 0.05),
                  rod(FleshedPerson::onArm(0), FleshedPerson::onArm(2.4), 0.04),
                  rod({0.1, 0.92, 0}, {0.11, 0.06, 0}, 0.06), rod({0.11, 0.05, 0}, {0.11, 0.05, 0.13}, 0.045)});
    const double mouth = std::max({std::abs(place.y() - 1.61) - 0.011, 0.05 - place.z(), place.x() - 0.05});
    return std::max(solid, -mouth);
}

/// By surface nets: a vertex in each cell that the surface crosses, and a quad across each such edge of the grid.
Figure personsSkin() {
    using Cell = Eigen::Vector3i;
    constexpr double side = 0.02;
    const auto placeOf = [=](const Cell& cell) { return Vec3(side * cell.cast<double>() + Vec3(0, 0.01, 0)); };
    std::map<std::array<int, 3>, VertexIndex> vertexIn;
    Figure figure;
    std::vector<float> counts;
    const auto addQuad = [&](const Cell& cell, int axis, double here, double next) {
        const Vec3 crossing = placeOf(cell) + side * here / (here - next) * Vec3::Unit(axis);
        const Cell u = Cell::Unit((axis + 1) % 3);
        const Cell v = Cell::Unit((axis + 2) % 3);
        std::vector<VertexIndex> quad;
        for (const Cell& around : {Cell(cell - u - v), Cell(cell - v), cell, Cell(cell - u)}) {
            const auto [entry, isNew] = vertexIn.try_emplace({around.x(), around.y(), around.z()}, counts.size());
            if (isNew) {
                figure.positions.emplace_back(Vec3f::Zero());
                counts.push_back(0);
            }
            Vec3f& mean = figure.positions[quad.emplace_back(entry->second)];
            mean += (crossing.cast<float>() - mean) / ++counts[entry->second];
        }
        if (here >= 0)
            std::ranges::reverse(quad);
        figure.triangles.insert(figure.triangles.end(), {{quad[0], quad[1], quad[2]}, {quad[0], quad[2], quad[3]}});
    };
    for (int index = 0; index < 70 * 94 * 20; ++index) {
        const Cell cell(index % 70 - 35, index / 70 % 94 - 2, index / 70 / 94 - 8);
        const double here = depthOutsidePerson(placeOf(cell));
        for (int axis = 0; axis < 3 && std::abs(here) < 2 * side; ++axis)
            if (const double next = depthOutsidePerson(placeOf(cell + Cell::Unit(axis))); (here < 0) != (next < 0))
                addQuad(cell, axis, here, next);
    }
    return figure;
}

} // namespace

FleshedPerson::FleshedPerson() {
    static const Figure shape = personsSkin();
    figure = shape;
    skin = {0, static_cast<VertexIndex>(figure.positions.size())};
    joints_ = {{"Root", "", {0, 0, 0}},          {"Hips", "Root", {0, 0.96, 0}},  {"Spine", "Hips", {0, 1.1, 0}},
               {"Chest", "Spine", {0, 1.26, 0}}, {"Neck", "Chest", {0, 1.48, 0}}, {"Head", "Neck", {0, 1.57, 0}}};
    for (const auto& [name, sign] : {std::pair("Left", 1), {"Right", -1}}) {
        const std::string side = name;
        const Vec3 flip(sign, 1, 1);
        addJoint(side + "Shoulder", "Chest", {sign * 0.04, 1.42, 0});
        addJoint(side + "Arm", side + "Shoulder", onArm(0).cwiseProduct(flip));
        addJoint(side + "ForeArm", side + "Arm", onArm(1).cwiseProduct(flip));
        addJoint(side + "Hand", side + "ForeArm", onArm(2).cwiseProduct(flip));
        addJoint(side + "UpLeg", "Hips", {sign * 0.1, 0.92, 0});
        addJoint(side + "Leg", side + "UpLeg", {sign * 0.105, 0.5, 0});
        addJoint(side + "Foot", side + "Leg", {sign * 0.11, 0.08, 0});
        addJoint(side + "ToeBase", side + "Foot", {sign * 0.11, 0.04, 0.1});
    }
}

void FleshedPerson::addJoint(const std::string& name, const std::string& parent, const Vec3& place) {
    joints_.push_back({name, parent, place});
}

Vec3 FleshedPerson::onArm(double along) {
    constexpr double droop = 55 * radiansPerDegree;
    return Vec3(0.18, 1.42, 0) + 0.27 * along * Vec3(std::cos(droop), -std::sin(droop), 0);
}

Document FleshedPerson::document() const {
    Document document = figure.document();
    std::map<std::string, std::pair<NodeId, Vec3>> added{{"", {NodeId(), Vec3::Zero()}}};
    for (const auto& [name, parent, place] : joints_) {
        const auto id = document.newId<NodeId>();
        const auto& [above, origin] = added.at(parent);
        document.nodes.edit().push_back({.id = id,
                                         .parent = above,
                                         .name = name,
                                         .kind = NodeKind::Joint,
                                         .rest = {.translation = place - origin}});
        added[name] = {id, place};
    }
    return document;
}

std::vector<float> weightsIn(const Document& document, const char* mesh, const char* joint, Figure::Run run,
                             const FleshedPerson::Region& region) {
    const MeshInstance& instance = document.meshes->at(resolve(document, NodeRef(mesh)));
    const Skin skin = instance.skin.value_or(Skin());
    const auto slot = skin.slotOf(resolve(document, NodeRef(joint)));
    std::vector<float> found;
    for (VertexIndex vertex = run.first; vertex < run.end; ++vertex)
        if (!region || region(instance.mesh->positions[vertex].cast<double>()))
            found.push_back(slot ? skin.weights->weight(vertex, *slot) : 0);
    if (found.empty())
        throw std::logic_error("No vertex lies in that region.");
    return found;
}

} // namespace sinew::test
