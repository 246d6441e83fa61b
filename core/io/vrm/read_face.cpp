#include "core/anim/channel.h"
#include "core/document/driver_rules.h"
#include "core/edit/naming.h"
#include "core/edit/shape_edit.h"
#include "core/evaluate/clip_times.h"
#include "core/ik/control_rig.h"
#include "core/io/vrm/conventions.h"
#include "core/io/vrm/vrm.h"
#include "core/rig/world_turns.h"

#include <set>

namespace sinew::vrm {
namespace {

using MorphPlace = std::pair<NodeId, std::size_t>;
using Weighting = std::map<std::string, double>; ///< By expression.

std::map<std::string, const Json*> expressionsByName(const Json& expressions) {
    std::map<std::string, const Json*> all;
    for (const char* kind : {"preset", "custom"})
        for (const auto& entry : memberOf(expressions, kind).items())
            if (entry.value().is_object() && !entry.key().empty())
                all.emplace(entry.key(), &entry.value());
    return all;
}

/// Shapes of one name move together in Sinew. So a morph target keeps its name only where it is bound as the others of
/// that name are, and is all that an expression of that name stands for.
void nameApart(const std::map<MorphPlace, Weighting>& binds, const NameSet& expressions, Document& document) {
    NameSet taken = expressions;
    for (const std::string& name : shapeNames(document, firstCharacter))
        taken.insert(name);
    std::map<std::pair<std::string, Weighting>, std::string> names;
    NameSet used;
    for (auto& [node, instance] : document.meshes.edit()) {
        for (std::size_t target = 0; target < instance.morphAmounts.size(); ++target) {
            const std::string old = instance.mesh->morphTargets[target].name;
            const Weighting bound = binds.contains({node, target}) ? binds.at({node, target}) : Weighting();
            const auto [entry, isNew] = names.try_emplace({old, bound}, old);
            const bool clashes = expressions.contains(old) && bound != Weighting{{old, 1}};
            if (isNew && (clashes || !used.insert(old).second))
                entry->second = *taken.insert(freeName(old, taken)).first;
            if (entry->second != old)
                instance.mesh.edit().morphTargets[target].name = entry->second;
        }
    }
}

/// One that moves no vertex itself, unless the character has a shape of that name.
ShapeRef sliderNamed(const std::string& name, Document& document) {
    if (shapeNamed(document, firstCharacter, name).meshes.empty()) {
        const NodeId face = std::ranges::max_element(*document.meshes, {}, [](const auto& entry) {
                                return entry.second.morphAmounts.size();
                            })->first;
        const std::size_t target = ensureShape(document, face, name);
        document.meshes.edit().at(face).mesh.edit().morphTargets[target].group = "VRM";
    }
    return shapeNamed(document, firstCharacter, name);
}

Curve responseOf(const Json& expression, double weight) {
    if (memberOf(expression, "isBinary") != true)
        return ramp(0, 1, weight);
    return Curve({{.time = 0, .interpolation = Interpolation::Step},
                  {.time = 0.5, .value = weight, .interpolation = Interpolation::Step}});
}

/// For each of `gazeExpressions`.
std::array<Curve, 4> gazeCurvesOf(const Clip& clip, const Node& node) {
    std::array<std::vector<Key>, 4> keys;
    const NodeTrack& track = *clip.track(node.id);
    for (const double time : evenFrames(clip.range(), clip.framesPerSecond)) {
        const Vec3 ahead = node.rest.rotation * sample(track.turn, time) * Vec3::UnitZ();
        const double yaw = std::atan2(ahead.x(), ahead.z());
        const double pitch = std::atan2(-ahead.y(), std::hypot(ahead.x(), ahead.z()));
        for (std::size_t way = 0; const double angle : {yaw, -yaw, pitch, -pitch})
            keys.at(way++).push_back({.time = time,
                                      .value = std::clamp(angle / radiansPerDegree / fullGazeDegrees, 0.0, 1.0),
                                      .interpolation = Interpolation::Linear});
    }
    return {Curve(keys[0]), Curve(keys[1]), Curve(keys[2]), Curve(keys[3])};
}

} // namespace

Json readExpressions(const File& file, const Json& expressions, Document& document) {
    const std::map<std::string, const Json*> all =
        document.meshes->empty() ? std::map<std::string, const Json*>() : expressionsByName(expressions);
    std::map<MorphPlace, Weighting> binds;
    NameSet names;
    Json carried{{"expressions", Json::object()}};
    for (const auto& [name, expression] : all) {
        names.insert(name);
        (carried["expressions"][name] = *expression).erase("morphTargetBinds");
        for (const Json& bind : listIn(*expression, "morphTargetBinds")) {
            const MeshInstance* instance = document.findMesh(file.nodeIn(bind));
            if (const Json& index = memberOf(bind, "index");
                instance != nullptr && index.is_number_unsigned() && index < instance->morphAmounts.size())
                binds[{file.nodeIn(bind), index}][name] += numberIn(bind, "weight");
            else
                file.report().warn(
                    Message::tr("The expression “%1” names a morph target that is not there.").arg(name));
        }
    }
    nameApart(binds, names, document);
    carried["plainShapes"] = Json::array();
    for (const std::string& shape : shapeNames(document, firstCharacter))
        if (!names.contains(shape))
            carried["plainShapes"].push_back(shape);
    for (const std::string& name : names)
        sliderNamed(name, document);
    std::set<std::pair<std::string, std::string>> driven;
    for (const auto& [place, weighting] : binds) {
        const std::string shape = document.meshes->at(place.first).mesh->morphTargets[place.second].name;
        for (const auto& [name, weight] : weighting)
            if (name != shape && driven.emplace(name, shape).second)
                document.controlRig.edit().drivers.push_back({AmountInput{{shapeNamed(document, firstCharacter, name)}},
                                                              shapeNamed(document, firstCharacter, shape),
                                                              responseOf(*all.at(name), weight)});
    }
    return carried;
}

void readGaze(const Json& lookAt, const std::map<Side, NodeId>& eyes, Document& document) {
    const Frame rest = Evaluator().evaluate(document);
    const std::array<Vec3, 4> axes{Vec3::UnitY(), -Vec3::UnitY(), Vec3::UnitX(), -Vec3::UnitX()};
    for (std::size_t way = 0; way < axes.size() && !document.meshes->empty(); ++way) {
        const ShapeRef slider = sliderNamed(gazeExpressions.at(way), document);
        for (const auto& [side, eye] : eyes) {
            const RangeMap range = rangeMapOf(lookAt, way, side);
            document.controlRig.edit().drivers.push_back(
                {AmountInput{{slider}},
                 JointOutput{eye, DrivenChannel::Turn, rotationOf(rest.world(eye)).conjugate() * axes.at(way)},
                 ramp(0, range.limit / fullGazeDegrees, range.scale * radiansPerDegree)});
        }
    }
}

void readFaceMotion(const File& file, const Json& animation, Document& document) {
    std::map<std::string, std::map<ClipId, Curve>> curves;
    std::set<NodeId> holders{file.nodeIn(memberOf(animation, "lookAt"))};
    for (const Shared<Clip>& clip : document.clips) {
        for (const auto& [name, expression] : expressionsByName(memberOf(animation, "expressions"))) {
            const NodeId node = *holders.insert(file.nodeIn(*expression)).first;
            if (const NodeTrack* track = clip->track(node); track != nullptr && !track->offset[0].empty())
                curves[name][clip->id] = track->offset[0].scaled(1, document.node(node).rest.translation.x());
        }
        if (const NodeId gaze = file.nodeIn(memberOf(animation, "lookAt")); clip->track(gaze))
            for (std::size_t way = 0; const Curve& curve : gazeCurvesOf(*clip, document.node(gaze)))
                curves[gazeExpressions.at(way++)][clip->id] = curve;
    }
    const auto isNeeded = [&](NodeId node) {
        return !node || document.node(node).kind == NodeKind::Joint || document.findMesh(node) != nullptr ||
               std::ranges::count(*document.nodes, node, &Node::parent) > 0;
    };
    std::erase_if(holders, isNeeded);
    std::erase_if(document.nodes.edit(), [&](const Node& node) { return holders.contains(node.id); });
    for (Shared<Clip>& clip : document.clips)
        std::erase_if(clip.edit().tracks, [&](const auto& entry) { return holders.contains(entry.first); });
    if (curves.empty())
        return;
    const auto face = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = face, .name = freeName("Expressions", nodeNames(document))});
    Mesh mesh{.name = "Expressions"};
    for (const auto& [name, ofClips] : curves) {
        for (const auto& [clip, curve] : ofClips) {
            std::vector<Curve>& morphs = document.editClip(clip).tracks[face].edit().morphs;
            morphs.resize(curves.size());
            morphs[mesh.morphTargets.size()] = curve;
        }
        mesh.morphTargets.push_back({name});
    }
    document.meshes.edit()[face] = {std::move(mesh), std::nullopt, std::vector<double>(curves.size())};
}

} // namespace sinew::vrm
