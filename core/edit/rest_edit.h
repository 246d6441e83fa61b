#pragma once

#include "core/base/report.h"
#include "core/edit/motion_transfer.h"
#include "core/evaluate/evaluator.h"

#include <set>

namespace sinew {

/// What becomes of a node's motion in the clips when it gets another parent.
enum class Motion {
    Follow, ///< It keeps its own keys and goes along with the new parent.
    Keep,   ///< It is rekeyed to move through the world as it did.
};

/// Changes to the tree and the rest pose, stated in world space, that leave everything else looking as it did:
/// nodes that were not placed stay put, skins stay where they are, and clips keep their motion.
class RestEdit {
public:
    explicit RestEdit(Document document);

    /// The Document as it was, at rest.
    const Frame& before() const { return before_; }
    const Affine& world(NodeId node) const { return worlds_.at(node); }
    const Node& node(NodeId id) const { return document_.node(id); }
    std::vector<NodeId> children(NodeId parent) const;

    void place(NodeId node, const Affine& world);
    /// The node stays where it is and, unless it brings joints, joins the parent's character. Throws Error where it
    /// would become its own ancestor.
    void reparent(NodeId node, NodeId parent, Motion motion = Motion::Follow);
    /// For changing anything but the node's parent and transform. Its curves follow a new rotation order, and its
    /// weights go to its parent if it stops deforming.
    Node& settings(NodeId node) { return document_.editNode(node); }
    /// Gives the node an id, a free name and its parent's character, and returns the id. Its `rest` is ignored.
    NodeId add(Node node, const Affine& world);
    /// Its children and its skin weights go to its parent, and the children take over its motion.
    void remove(NodeId node);

    /// Warns of each node that would have needed shear. Throws Error for a node under a parent scaled to nothing.
    Document finish(Report& report, const Progress& progress = {});

private:
    void settleLocals(const Hierarchy& hierarchy, Report& report);
    void keepSkinsInPlace();
    void joinCharacter(NodeId top, CharacterId character);
    void keepMotion(const Node& now, int oldIndex, const Progress& progress);
    void followRotationOrder(const Node& now);
    Reparenting reparentingOf(const Node& now, int oldIndex) const;

    Document original_;
    Document document_;
    Frame before_;
    std::unordered_map<NodeId, Affine> worlds_;
    std::set<NodeId> touched_;
    std::set<NodeId> removed_;
    std::set<NodeId> keepingMotion_;
};

} // namespace sinew
