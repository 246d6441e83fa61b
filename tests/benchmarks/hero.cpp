#include "tests/benchmarks/hero.h"

#include "core/ops/controls/control_rig.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/physics/springs.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/rig/autorig.h"
#include "core/ops/shapes/drivers.h"
#include "core/ops/skin/bind.h"
#include "core/ops/synthesis/cycles.h"
#include "tests/support/figures.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

constexpr int faceShapes = 120;
constexpr int correctives = 30;

class HeroBuilder {
public:
    HeroBuilder() : document(after(Person{.fingers = true}.figure().document(), {ops::Autorig{.bind = false}})) {
        document.meshes.edit().clear();
    }

    void addJoints() {
        for (int each = 0; each < 20; ++each) {
            const std::string limb = limbs.at(each % limbs.size());
            const NodeId helper = addJoint("helper" + std::to_string(each), document.node(id(limb)).parent,
                                           placeOf(limb) + Vec3(0, 0, 0.002 * each));
            steps_.emplace_back(ops::AddShare{helper, id(limb), 0.2 + 0.03 * each, false});
        }
        for (int chain = 0; chain < 8; ++chain) {
            const Vec3 out(std::cos(chain * pi / 4), 0, std::sin(chain * pi / 4));
            NodeId link = id("Hips");
            for (int step = 0; step < 5; ++step) {
                link = addJoint("skirt" + std::to_string(chain) + "_" + std::to_string(step), link,
                                placeOf("Hips") + (0.18 + 0.01 * step) * out - 0.08 * step * Vec3::UnitY());
                if (step == 0)
                    steps_.emplace_back(ops::SetSpring{.nodes = {link}, .preset = ops::SpringPreset::Cape});
            }
        }
        const Vec3 head = placeOf("Head") + Vec3(0, 0.1, 0);
        for (int each = 0; std::ranges::count(*document.nodes, NodeKind::Joint, &Node::kind) < 300; ++each)
            face_.push_back(addJoint(
                "face" + std::to_string(each), id("Head"),
                head + Vec3(0.1 * std::sin(2.4 * each), 0.08 * std::sin(0.37 * each), 0.1 * std::cos(2.4 * each))));
    }

    void addMeshes(int vertices) {
        addTube(placeOf("Head"), placeOf("Head") + Vec3(0, 0.22, 0), 0.1f, vertices / 10, faceShapes);
        addTube(placeOf("Hips") - Vec3(0, 0.35, 0), placeOf("Head"), 0.16f, vertices / 10,
                correctives - 3 * std::ssize(limbs));
        for (const std::string limb : limbs) {
            const Hierarchy tree(*document.nodes);
            const Vec3 end = placeOf(tree.node(tree.indexOf(id(limb)) + 1).name);
            addTube(placeOf(limb), end, 0.05f, vertices / 10, 3);
        }
        for (int each = 0; each < correctives; ++each)
            steps_.emplace_back(ops::AddDriver{.from = {limbs.at(each % limbs.size())},
                                               .axis = unitVector(each % 2 == 0 ? Axis::X : Axis::Z),
                                               .at = each % 3 == 0 ? -40 : 60,
                                               .shape = "shape" + std::to_string(faceShapes + each)});
        steps_.insert(steps_.begin(), {ops::AddControls(), ops::Bind{.method = ops::BindMethod::InverseDistance}});
        document = after(document, steps_);
    }

    void addClip(int number) {
        constexpr std::array kinds{CycleKind::Walk, CycleKind::Run, CycleKind::Jump, CycleKind::Idle};
        Report report;
        const std::string name = "clip" + std::to_string(number);
        // Making a cycle takes long, so later clips are the first ones at other speeds.
        if (number < std::ssize(kinds))
            document =
                Operation(ops::AddCycle{.kind = kinds.at(number), .name = name}).run(document, report, Progress());
        else
            for (const Operation& step :
                 {Operation(ops::DuplicateClip{document.clips[number % kinds.size()]->id, name}),
                  Operation(ops::RetimeClip{.clip = name, .speed = 0.85 + 0.001 * number})})
                document = step.run(document, report, Progress());
        Clip& clip = document.clips.back().edit();
        const auto wave = [&](Curve& curve, double height) {
            for (int key = 0; key <= 6; ++key)
                curve.setValue(std::round(clip.end * clip.framesPerSecond * key / 6) / clip.framesPerSecond,
                               height * std::abs(std::sin(number + key % 6 * 1.3 + height * 50)));
        };
        NodeTrack& head = clip.tracks[document.meshes->begin()->first].edit();
        head.morphs.assign(faceShapes, {});
        for (int each = 0; each < 12; ++each) {
            wave(head.morphs[(7 * number + 10 * each) % faceShapes], 0.4 + 0.05 * each);
            wave(clip.tracks[face_[(number + 13 * each) % face_.size()]].edit().offset[1], 0.004);
        }
    }

    Document document;

private:
    static constexpr std::array limbs{"LeftUpperArm", "LeftLowerArm", "RightUpperArm", "RightLowerArm",
                                      "LeftUpperLeg", "LeftLowerLeg", "RightUpperLeg", "RightLowerLeg"};

    NodeId id(const std::string& name) const { return resolve(document, NodeRef(name)); }
    Vec3 placeOf(const std::string& name) const { return positionOf(document, name); }

    NodeId addJoint(const std::string& name, NodeId parent, const Vec3& place) {
        const Vec3 local = Evaluator().evaluate(document).world(parent).inverse() * place;
        const auto joint = document.newId<NodeId>();
        document.nodes.edit().push_back({joint, parent, name, NodeKind::Joint, {local}});
        return joint;
    }

    /// Each shape moves a tenth of it.
    void addTube(const Vec3& from, const Vec3& to, float radius, int vertices, std::ptrdiff_t shapes) {
        constexpr int sides = 99;
        Mesh mesh = tube(static_cast<float>((to - from).norm()), radius, vertices / (sides + 1), sides);
        const std::size_t moved = mesh.positions.size() / 10;
        for (int shape = 0; shape < shapes; ++shape) {
            MorphTarget& target = mesh.morphTargets.emplace_back(MorphTarget{"shape" + std::to_string(shapes_++)});
            const std::size_t first = 9 * moved * shape / shapes;
            for (std::size_t each = 0; each < moved; ++each) {
                const auto vertex = static_cast<VertexIndex>(first + each);
                const auto height =
                    static_cast<float>(std::sin(pi * each / moved) * (1.2 + std::sin(shape + each * 0.06)));
                target.positions.append(vertex, 0.003f * height * mesh.normals[vertex]);
                target.normals.append(vertex, Vec3f(0, 0.05f * height, 0));
            }
        }
        const auto node = document.newId<NodeId>();
        document.nodes.edit().push_back({.id = node,
                                         .name = "mesh" + std::to_string(document.meshes->size()),
                                         .rest = {from, Quat::FromTwoVectors(Vec3::UnitY(), to - from)}});
        document.meshes.edit()[node] = {std::move(mesh), std::nullopt, std::vector<double>(shapes)};
    }

    std::vector<Operation> steps_;
    std::vector<NodeId> face_;
    int shapes_ = 0;
};

} // namespace

Document hero(int vertices, int clips) {
    HeroBuilder builder;
    builder.addJoints();
    builder.addMeshes(vertices);
    for (int number = 0; number < clips; ++number)
        builder.addClip(number);
    return builder.document;
}

} // namespace sinew::test
