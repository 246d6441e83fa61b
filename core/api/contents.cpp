#include "core/api/calls.h"
#include "core/api/state.h"

namespace sinew {
namespace {

const std::pair<const NodeId, MeshInstance>& meshAt(const Document& document, std::size_t index) {
    requireIndex(index, document.meshes->size(), "meshes");
    return *std::next(document.meshes->begin(), static_cast<std::ptrdiff_t>(index));
}

} // namespace

struct Snapshot::State {
    Document document;
    Frame frame;
};

std::vector<JointInfo> Project::joints() const {
    const Hierarchy tree(*state_->document.nodes);
    std::vector<JointInfo> joints;
    std::vector<std::optional<std::size_t>> nearest(tree.size()); // for each node, the joint at or above it
    for (int index = 0; index < tree.size(); ++index) {
        if (const int parent = tree.parent(index); parent != Hierarchy::noParent)
            nearest[index] = nearest[parent];
        if (tree.node(index).kind == NodeKind::Joint) {
            joints.push_back({tree.node(index).name, nearest[index]});
            nearest[index] = joints.size() - 1;
        }
    }
    return joints;
}

std::vector<MeshInfo> Project::meshes() const {
    std::vector<MeshInfo> meshes;
    for (const auto& [node, instance] : *state_->document.meshes)
        meshes.push_back(
            {state_->document.node(node).name, instance.mesh->positions.size(), instance.skin.has_value()});
    return meshes;
}

std::vector<ClipInfo> Project::clips() const {
    std::vector<ClipInfo> clips;
    for (const Shared<Clip>& clip : state_->document.clips)
        clips.push_back({clip->name, clip->start, clip->end, clip->framesPerSecond});
    return clips;
}

std::vector<std::array<std::uint32_t, 3>> Project::triangles(std::size_t mesh) const {
    return meshAt(state_->document, mesh).second.mesh->triangles;
}

Snapshot Project::atRest() const {
    return guarded([&] {
        const Document& document = state_->document;
        return Snapshot(std::make_shared<Snapshot::State>(Snapshot::State{document, Evaluator().evaluate(document)}));
    });
}

Snapshot Project::at(std::size_t clip, double seconds) const {
    return guarded([&] {
        const Document& document = state_->document;
        requireIndex(clip, document.clips.size(), "clips");
        if (std::isnan(seconds))
            throw Error(Message::tr("The time is not a number."));
        const Clip& played = *document.clips[clip];
        const Moment moment{played.id, std::clamp(seconds, played.start, played.end), false, Stage::Physics};
        const std::scoped_lock lock(state_->mutex);
        return Snapshot(
            std::make_shared<Snapshot::State>(Snapshot::State{document, state_->evaluator.evaluate(document, moment)}));
    });
}

Snapshot::Snapshot(std::shared_ptr<const State> state) : state_(std::move(state)) {}
Snapshot::Snapshot(const Snapshot& other) = default;
Snapshot& Snapshot::operator=(const Snapshot& other) = default;
Snapshot::~Snapshot() = default;

std::vector<Matrix> Snapshot::jointMatrices() const {
    const Frame& frame = state_->frame;
    std::vector<Matrix> matrices;
    for (int index = 0; index < frame.hierarchy->size(); ++index)
        if (frame.hierarchy->node(index).kind == NodeKind::Joint)
            Mat4::Map(matrices.emplace_back().data()) = frame.worlds[index].matrix();
    return matrices;
}

std::vector<Point> Snapshot::vertices(std::size_t mesh) const {
    return guarded([&] {
        const auto& [node, instance] = meshAt(state_->document, mesh);
        Vertices deformed;
        deform(node, instance, state_->frame, deformed);
        std::vector<Point> points(deformed.positions.size());
        std::ranges::transform(deformed.positions, points.begin(),
                               [](const Vec3f& at) { return Point{at.x(), at.y(), at.z()}; });
        return points;
    });
}

} // namespace sinew
