#include "core/export/level_groups.h"

#include "core/document/parts.h"
#include "core/edit/naming.h"
#include "core/evaluate/skin_reach.h"
#include "core/export/clip_files.h"
#include "core/io/json.h"

namespace sinew {
namespace {

class LevelGrouper {
public:
    LevelGrouper(const Document& document, std::span<const LevelMeshes> levels)
        : source_(&document), detail_(document.detailLevels.get()), levels_(levels),
          rest_(Evaluator().evaluate(document)), result_(document), names_(nodeNames(document)) {}

    Document run() {
        for (const auto& [group, switches] : detail_->groups)
            if (const std::vector<NodeId> full = fullMeshesOf(group); !full.empty())
                extend(group, full);
        for (const auto& [node, instance] : levels_.front())
            if (!grouped_.contains(node) && levelCountOf({&node, 1}) > 1)
                makeGroup(node);
        std::vector<NodeId> moved;
        for (const auto& [mesh, standIn] : lowerMeshes(*source_))
            if (!grouped_.contains(mesh))
                moved.push_back(mesh);
        result_.detailLevels = DetailLevels{.groups = groups_};
        return withoutMeshes(std::move(result_), moved);
    }

private:
    const Hierarchy& tree() const { return *rest_.hierarchy; }

    /// Empty unless the group still has a child for each of its levels, in order, and no other.
    std::vector<NodeId> fullMeshesOf(NodeId group) const {
        const std::vector<int> children = tree().children(tree().indexOf(group));
        if (children.empty() || source_->findMesh(group) != nullptr || source_->node(group).kind != NodeKind::Group)
            return {};
        std::vector<NodeId> full = meshesUnder(*source_, tree(), tree().node(children.front()).id);
        std::size_t found = 1;
        for (const auto& [node, standIn] : detail_->standIns) {
            if (std::ranges::find_first_of(standIn.replaced, full) == standIn.replaced.end())
                continue;
            if (standIn.level >= std::ssize(children) || tree().node(children[standIn.level]).id != node ||
                !std::ranges::is_permutation(standIn.replaced, full))
                return {};
            ++found;
        }
        return found == children.size() ? full : std::vector<NodeId>();
    }

    /// Up to the last at which any of these is replaced or changed.
    std::size_t levelCountOf(std::span<const NodeId> full) const {
        std::size_t count = levels_.size();
        const auto isSame = [&](NodeId mesh) {
            return levels_[count - 1].contains(mesh) && levels_[count - 1].at(mesh) == levels_.front().at(mesh);
        };
        while (count > 1 && std::ranges::all_of(full, isSame))
            --count;
        return count;
    }

    /// What shows in place of these at a level. A stand-in for several goes with the first.
    LevelMeshes shownFor(std::span<const NodeId> full, std::size_t level) const {
        LevelMeshes shown;
        for (const NodeId mesh : full)
            if (levels_[level].contains(mesh))
                shown[mesh] = levels_[level].at(mesh);
        for (const auto& [node, standIn] : detail_->standIns)
            if (std::cmp_equal(standIn.level, level) && std::ranges::count(full, standIn.replaced.front()) > 0)
                for (const NodeId mesh : meshesUnder(*source_, tree(), node))
                    shown[mesh] = source_->meshes->at(mesh);
        std::erase_if(shown, [](const auto& entry) { return entry.second.mesh->positions.empty(); });
        return shown;
    }

    NodeId addNode(NodeId parent, const std::string& name) {
        const auto id = result_.newId<NodeId>();
        result_.nodes.edit().push_back({.id = id,
                                        .parent = parent,
                                        .name = *names_.insert(freeName(name, names_)).first,
                                        .character = result_.node(parent).character});
        return id;
    }

    /// `space` is the group's world matrix.
    void addLevel(NodeId group, const Affine& space, const std::string& stem, std::span<const NodeId> full,
                  std::size_t level) {
        const std::string suffix = "_LOD" + std::to_string(level);
        const NodeId holder = addNode(group, stem + suffix);
        const LevelMeshes shown = shownFor(full, level);
        for (const auto& [mesh, instance] : shown) {
            const NodeId node = shown.size() == 1 ? holder : addNode(holder, source_->node(mesh).name + suffix);
            if (const Affine local = space.inverse() * rest_.world(mesh);
                invertible(space) && !local.matrix().isIdentity(doubleRounding))
                result_.editNode(node).rest = decompose(local).transform;
            result_.meshes.edit()[node] = instance;
            for (Shared<Clip>& clip : result_.clips)
                if (const NodeTrack* track = source_->clip(clip->id).track(mesh);
                    track != nullptr && !track->morphs.empty())
                    clip.edit().tracks[node] = NodeTrack{.morphs = track->morphs};
        }
    }

    void setSwitches(NodeId group, std::size_t count, const LevelSwitches& given) {
        LevelSwitches& switches = groups_[group];
        for (std::size_t level = 1; level < count; ++level)
            switches.thresholds.push_back(detail_->levels[level - 1].screenShare);
        if (given.thresholds.size() == switches.thresholds.size())
            switches = given;
    }

    void extend(NodeId group, std::span<const NodeId> full) {
        const std::size_t given = tree().children(tree().indexOf(group)).size();
        const std::size_t count = std::max(given, levelCountOf(full));
        for (const NodeId mesh : meshesUnder(*source_, tree(), group))
            grouped_.insert(mesh);
        for (const int child : tree().children(tree().indexOf(group)))
            result_.editNode(tree().node(child).id).hidden = false;
        for (std::size_t level = given; level < count; ++level)
            addLevel(group, rest_.world(group), source_->node(group).name, full, level);
        if (count > 1)
            setSwitches(group, count, detail_->groups.at(group));
    }

    /// The mesh's own node becomes the group, unless it has more to do.
    void makeGroup(NodeId mesh) {
        const Node& node = source_->node(mesh);
        const bool isBusy = node.kind != NodeKind::Group || node.camera ||
                            tree().subtreeEnd(tree().indexOf(mesh)) > tree().indexOf(mesh) + 1;
        const NodeId group = isBusy ? addNode(mesh, node.name + "_LODGroup") : mesh;
        const std::size_t count = levelCountOf({&mesh, 1});
        for (std::size_t level = 0; level < count; ++level)
            addLevel(group, rest_.world(mesh), node.name, {&mesh, 1}, level);
        result_.meshes.edit().erase(mesh);
        for (Shared<Clip>& clip : result_.clips) {
            if (const NodeTrack* track = clip->track(mesh); track != nullptr && !track->morphs.empty())
                clip.edit().tracks.at(mesh).edit().morphs.clear();
            if (const NodeTrack* track = clip->track(mesh); track != nullptr && track->empty())
                clip.edit().tracks.erase(mesh);
        }
        setSwitches(group, count, {});
    }

    const Document* source_;
    const DetailLevels* detail_;
    std::span<const LevelMeshes> levels_;
    Frame rest_;
    Document result_;
    NameSet names_;
    std::set<NodeId> grouped_; ///< The meshes that stay in the groups that they came in.
    std::map<NodeId, LevelSwitches> groups_;
};

} // namespace

Document withLevelGroups(Document document, std::span<const LevelMeshes> levels) {
    if (!levels.empty())
        return LevelGrouper(document, levels).run();
    document.detailLevels = {};
    return document;
}

void addVisibilityRanges(Document& document) {
    constexpr double usualFieldOfView = 75 * radiansPerDegree; // of Godot's cameras, from bottom to top
    if (document.detailLevels->groups.empty())
        return;
    const Frame rest = Evaluator().evaluate(document);
    const double fillingDistance = modelSize(document, rest) / (2 * std::tan(usualFieldOfView / 2));
    for (const auto& [group, switches] : document.detailLevels->groups) {
        std::vector<double> distances{0};
        for (const double threshold : switches.thresholds)
            distances.push_back(switches.byDistance ? threshold : fillingDistance / std::max(threshold, floatRounding));
        distances.push_back(0); // no end
        for (std::size_t level = 0; const int child : rest.hierarchy->children(rest.hierarchy->indexOf(group))) {
            for (const NodeId mesh : meshesUnder(document, *rest.hierarchy, rest.hierarchy->node(child).id)) {
                Json members = carriedMembers(document.node(mesh).carried);
                if (!members["extras"].is_object())
                    members["extras"] = Json::object();
                members["extras"]["visibilityRange"] = {distances.at(level), distances.at(level + 1)};
                document.editNode(mesh).carried = carry(members);
            }
            ++level;
        }
    }
}

} // namespace sinew
