#include "core/edit/shape_keys.h"

#include "core/document/driver_rules.h"
#include "core/rig/sides.h"
#include "core/shapes/face_names.h"

#include <algorithm>

namespace sinew {
namespace {

std::vector<std::string> targetNamesOf(const Mesh& mesh) {
    std::vector<std::string> names(mesh.morphTargets.size());
    std::ranges::transform(mesh.morphTargets, names.begin(), &MorphTarget::name);
    return names;
}

/// For each shape, the curve that it takes. No two shapes share one, so `half_blink` does not close with `blink`.
std::map<std::size_t, std::string> pairedCurves(std::span<const std::string> shapes, const ShapeCurves& curves) {
    std::map<std::size_t, std::string> paired;
    for (const auto& [name, curve] : curves)
        if (const auto shape = matchShape(shapes, name); shape && (!paired.contains(*shape) || shapes[*shape] == name))
            paired[*shape] = name;
    const auto standIn = [&](std::string_view given, std::string_view wanted) {
        const auto curve =
            std::ranges::find_if(curves, [&](const auto& each) { return faceShapeOf(each.first) == given; });
        if (const auto shape =
                curve == curves.end() || matchShape(shapes, given) ? std::nullopt : matchShape(shapes, wanted))
            paired.emplace(*shape, curve->first);
    };
    standIn("eyeBlink", "eyeBlinkLeft");
    standIn("eyeBlink", "eyeBlinkRight");
    standIn("eyeBlinkLeft", "eyeBlink");
    return paired;
}

} // namespace

ShapeCurves shapeCurvesOf(const Document& document, const Clip& clip) {
    ShapeCurves curves;
    for (const auto& [node, track] : clip.tracks)
        for (std::size_t target = 0; target < track->morphs.size(); ++target)
            if (!track->morphs[target].empty())
                curves.emplace(document.meshes->at(node).mesh->morphTargets[target].name, track->morphs[target]);
    return curves;
}

std::vector<std::string> keyShapesByName(const Document& document, std::span<const NodeId> meshes,
                                         const ShapeCurves& curves, Clip& clip) {
    std::vector<std::string> shapes;
    for (const NodeId mesh : meshes)
        for (std::string& name : targetNamesOf(*document.meshes->at(mesh).mesh))
            if (std::ranges::count(shapes, name) == 0)
                shapes.push_back(std::move(name));

    ShapeCurves left = curves;
    for (const auto& [shape, name] : pairedCurves(shapes, curves)) {
        left.erase(name);
        for (const NodeId mesh : meshes) {
            const Mesh& own = *document.meshes->at(mesh).mesh;
            if (const auto target = findShape(own, shapes[shape])) {
                std::vector<Curve>& keyed = clip.tracks[mesh].edit().morphs;
                keyed.resize(own.morphTargets.size());
                keyed[*target] = curves.at(name);
            }
        }
    }
    std::vector<std::string> names(left.size());
    std::ranges::transform(left, names.begin(), &ShapeCurves::value_type::first);
    return names;
}

bool fitShapeKeys(NodeTrack& track, const MeshInstance& from, const MeshInstance* to) {
    const std::vector<std::string> given = targetNamesOf(*from.mesh);
    const std::vector<std::string> wanted = to ? targetNamesOf(*to->mesh) : std::vector<std::string>();
    const auto matches = [&](const std::string& name) { return matchShape(wanted, name).has_value(); };
    if (given == wanted || (given.size() == wanted.size() && std::ranges::none_of(given, matches)))
        return true;
    const std::vector<Curve> curves = std::exchange(track.morphs, std::vector<Curve>(wanted.size()));
    bool isWhole = true;
    for (std::size_t target = 0; target < given.size(); ++target) {
        if (curves[target].empty())
            continue;
        if (const auto place = matchShape(wanted, given[target]))
            track.morphs[*place] = curves[target];
        else
            isWhole = false;
    }
    return isWhole;
}

NodeTrack withShapeSidesSwapped(NodeTrack track, const MeshInstance* from, const MeshInstance* to) {
    const std::vector<Curve> given = std::exchange(track.morphs, {});
    if (given.empty() || !from || !to)
        return track;
    track.morphs.resize(to->morphAmounts.size());
    for (std::size_t target = 0; target < std::min(given.size(), from->morphAmounts.size()); ++target) {
        const std::string& name = from->mesh->morphTargets[target].name;
        const auto twin = mirroredName(name);
        const bool staysPut = target < track.morphs.size() && to->mesh->morphTargets[target].name == name;
        auto place = twin ? findShape(*to->mesh, *twin) : std::nullopt;
        if (!place)
            place = staysPut ? std::optional(target) : findShape(*to->mesh, name);
        if (place)
            track.morphs[*place] = given[target];
    }
    return track;
}

} // namespace sinew
