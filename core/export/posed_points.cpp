#include "core/export/posed_points.h"

#include "core/edit/naming.h"
#include "core/math/rounding.h"

#include <nanoflann.hpp>

namespace sinew {
namespace {

std::vector<float> pickedRippleOffsets(std::span<const float> all, std::span<const VertexIndex> vertices) {
    constexpr std::size_t width = 6;
    std::vector<float> some(width * vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i)
        std::ranges::copy(all.subspan(width * vertices[i], width), &some[width * i]);
    return some;
}

/// With only the joints that those vertices follow, since each costs as much as ten vertices do.
Skin picked(const Skin& whole, std::span<const VertexIndex> vertices) {
    std::vector<SkinJoint> joints;
    std::vector<std::optional<JointSlot>> slots(whole.joints->size());
    Weights weights(vertices.size(), whole.weights->width());
    std::vector<Influence> row;
    for (std::size_t place = 0; place < vertices.size(); ++place) {
        row.clear();
        for (const auto& [slot, weight] : whole.weights->row(vertices[place])) {
            if (weight <= 0)
                continue;
            const JointSlot own = slots[slot].value_or(static_cast<JointSlot>(joints.size()));
            if (!std::exchange(slots[slot], own))
                joints.push_back((*whole.joints)[slot]);
            row.push_back({own, weight});
        }
        weights.setRow(place, row);
    }
    if (joints.empty())
        joints.push_back(whole.joints->front());
    return {.joints = std::move(joints), .weights = std::move(weights)};
}

/// It has no normals.
MeshInstance picked(const MeshInstance& whole, std::span<const VertexIndex> vertices) {
    Mesh mesh;
    std::vector<std::pair<VertexIndex, VertexIndex>> places; // by rising vertex
    for (VertexIndex place = 0; place < vertices.size(); ++place) {
        mesh.positions.push_back(whole.mesh->positions[vertices[place]]);
        places.emplace_back(vertices[place], place);
    }
    std::ranges::sort(places);
    std::vector<Displacements::Entry> entries;
    for (const MorphTarget& target : whole.mesh->morphTargets) {
        entries.clear();
        auto next = places.begin();
        for (const auto& [vertex, change] : target.positions.entries())
            for (; next != places.end() && next->first <= vertex; ++next)
                if (next->first == vertex)
                    entries.push_back({next->second, change});
        std::ranges::sort(entries, {}, &Displacements::Entry::vertex);
        Displacements& moved = mesh.morphTargets.emplace_back().positions;
        for (const auto& [place, change] : entries)
            moved.append(place, change);
    }
    return {std::move(mesh), whole.skin ? std::optional(picked(*whole.skin, vertices)) : std::nullopt,
            whole.morphAmounts};
}

std::vector<PointRef> drawnVertices(const Document& document) {
    std::vector<PointRef> points;
    for (const auto& [node, instance] : *document.meshes) {
        std::vector<bool> drawn(instance.mesh->positions.size());
        for (const Triangle& triangle : instance.mesh->triangles)
            for (const VertexIndex corner : triangle)
                drawn[corner] = true;
        for (VertexIndex vertex = 0; vertex < drawn.size(); ++vertex)
            if (drawn[vertex])
                points.push_back({node, vertex});
    }
    return points;
}

NameSet targetNames(const Document& document) {
    NameSet names;
    for (const auto& [node, instance] : *document.meshes)
        for (const MorphTarget& target : instance.mesh->morphTargets)
            names.insert(target.name);
    return names;
}

/// Three numbers from 0 to 1 that depend on the name alone.
Vec3 scatterOf(const std::string& name) {
    const std::size_t hash = std::hash<std::string>()(name);
    return Vec3(hash & 0xffff, hash >> 16 & 0xffff, hash >> 32 & 0xffff) / 0xffff;
}

/// A pose that both Documents can strike without their clips, in which vertices that touch at rest come apart unless
/// they also move alike: each node that `other` has too is shifted its own way, and each morph target is partly on.
Frame tellingPose(const Document& document, const Document& other, double size) {
    Frame frame = Evaluator().evaluate(document);
    const Hierarchy& tree = *frame.hierarchy;
    const NameSet nodes = nodeNames(other);
    std::vector<Vec3> shifts(tree.size(), Vec3::Zero());
    for (int index = 0; index < tree.size(); ++index) {
        if (const std::string& name = tree.node(index).name; nodes.contains(name))
            shifts[index] = 0.03 * size * scatterOf(name);
        else if (tree.parent(index) != Hierarchy::noParent)
            shifts[index] = shifts[tree.parent(index)];
        frame.worlds[index].pretranslate(shifts[index]);
    }
    const NameSet targets = targetNames(other);
    for (auto& [node, amounts] : frame.morphAmounts)
        for (std::size_t target = 0; target < amounts.size(); ++target)
            if (const std::string& name = document.meshes->at(node).mesh->morphTargets[target].name;
                targets.contains(name))
                amounts[target] = 0.05 + 0.1 * scatterOf(name).x();
    return frame;
}

PointPairs pairJoints(const Document& written, const Document& read) {
    const auto byName = [](const Document& document) {
        std::multimap<std::string, NodeId> joints;
        for (const Node& node : *document.nodes)
            if (node.kind == NodeKind::Joint)
                joints.emplace(node.name, node.id);
        return joints;
    };
    const auto ours = byName(written);
    const auto theirs = byName(read);
    PointPairs pairs;
    for (const auto& [name, node] : ours) {
        if (ours.count(name) == 1 && theirs.count(name) == 1) {
            pairs.written.push_back({node});
            pairs.read.push_back({theirs.find(name)->second});
        }
    }
    return pairs;
}

} // namespace

PosedPoints::PosedPoints(const Document& document, std::span<const PointRef> points) : result_(points.size()) {
    for (std::size_t place = 0; place < points.size(); ++place) {
        const auto& [node, vertex] = points[place];
        if (!vertex) {
            origins_.emplace_back(node, place);
            continue;
        }
        Group& group = groups_[node];
        group.vertices.push_back(vertex.value_or(0));
        group.places.push_back(place);
    }
    for (auto& [node, group] : groups_)
        group.instance = picked(document.meshes->at(node), group.vertices);
}

std::span<const Vec3f> PosedPoints::at(Frame frame) {
    for (const auto& [node, group] : groups_) {
        if (const auto offsets = frame.rippleOffsets.find(node); offsets != frame.rippleOffsets.end())
            offsets->second = pickedRippleOffsets(offsets->second, group.vertices);
        deform(node, group.instance, frame, scratch_);
        for (std::size_t i = 0; i < group.places.size(); ++i)
            result_[group.places[i]] = scratch_.positions[i];
    }
    for (const auto& [node, place] : origins_)
        result_[place] = frame.world(node).translation().cast<float>();
    return result_;
}

PointPairs pairPoints(const Document& written, const Document& read, const Progress& progress) {
    PointPairs pairs{drawnVertices(written)};
    const std::vector<PointRef> candidates = drawnVertices(read);
    if (pairs.written.empty() || candidates.empty())
        return pairJoints(written, read);

    const double size = worldBounds(written, Evaluator().evaluate(written)).sizes().maxCoeff();
    PosedPoints ours(written, pairs.written);
    progress.poll();
    PosedPoints theirs(read, candidates);
    progress.poll();
    const std::span<const Vec3f> wanted = ours.at(tellingPose(written, read, size));
    const std::span<const Vec3f> found = theirs.at(tellingPose(read, written, size));
    const auto meet = [&](const Vec3f& first, const Vec3f& second) {
        return (first - second).norm() <= floatRounding * size;
    };
    if (std::ranges::equal(wanted, found, meet)) {
        pairs.read = candidates;
        return pairs;
    }

    progress.poll();
    const Eigen::MatrixX3f places =
        Eigen::Map<const Eigen::Matrix3Xf>(found.front().data(), 3, std::ssize(found)).transpose();
    const nanoflann::KDTreeEigenMatrixAdaptor<Eigen::MatrixX3f> tree(3, std::cref(places));
    pairs.read.reserve(wanted.size());
    for (const Vec3f& place : wanted) {
        progress.step(pairs.read.size(), wanted.size());
        Eigen::Index nearest = 0;
        float squaredDistance = 0;
        tree.query(place.data(), 1, &nearest, &squaredDistance);
        pairs.read.push_back(candidates[nearest]);
    }
    return pairs;
}

} // namespace sinew
