#include "core/ik/constraint_order.h"

#include "core/base/error.h"

namespace sinew {
namespace {

/// A topological sort by depth-first search (Cormen et al., Introduction to Algorithms).
class TopologicalSort {
public:
    TopologicalSort(const ControlRig& acting, const Hierarchy& hierarchy) : hierarchy_(&hierarchy) {
        const auto add = [&](const auto& each) {
            all_.push_back({each.dependence(hierarchy), each, hierarchy.indexOf(each.subject())});
            if (all_.back().detaches)
                detached_.push_back(all_.back().top);
        };
        forEachConstraint(acting, add);
        std::ranges::for_each(acting.drivers, add);
    }

    std::vector<ConstraintStep> order() {
        for (Vertex& each : all_)
            visit(each);
        return order_;
    }

private:
    struct Vertex : Dependence {
        AnyConstraint constraint;
        int subject = 0;
        bool done = false;
    };

    /// Whether a detached node hangs from what the mover turns, without being one of the joints that it works on.
    bool leavesBehind(const Vertex& mover, int detached) const {
        return !mover.shapeWritten && hierarchy_->inSubtree(detached, mover.top) &&
               !hierarchy_->inSubtree(mover.bottom, detached);
    }

    bool spares(const Vertex& mover, int index) const {
        return (mover.spared && hierarchy_->inSubtree(index, *mover.spared)) ||
               std::ranges::any_of(detached_, [&](int detached) {
                   return hierarchy_->inSubtree(index, detached) && leavesBehind(mover, detached);
               });
    }

    bool moves(const Vertex& mover, int index) const {
        return hierarchy_->inSubtree(index, mover.top) && !spares(mover, index);
    }

    /// That of a node which is left behind changes to make up for its parent's.
    bool changesTurn(const Vertex& mover, int index) const {
        return hierarchy_->inSubtree(index, mover.top) && (hierarchy_->inSubtree(mover.bottom, index) ||
                                                           (!mover.spared && std::ranges::count(detached_, index) > 0));
    }

    bool waitsFor(const Vertex& waiting, const Vertex& mover) const {
        if (const auto& written = mover.shapeWritten)
            return std::ranges::any_of(waiting.shapesRead, [&](const ShapeRef& read) {
                return read.name == written->name &&
                       std::ranges::find_first_of(read.meshes, written->meshes) != read.meshes.end();
            });
        if (std::ranges::any_of(waiting.watched, [&](int index) { return moves(mover, index); }))
            return true;
        if (&waiting == &mover)
            return false;
        if (!waiting.sources.empty())
            return std::ranges::any_of(waiting.sources, [&](int index) { return changesTurn(mover, index); });
        // A twist bone that lies within a limb follows the limb's solution, and does not disturb it.
        return moves(mover, waiting.base) && !spares(mover, waiting.subject);
    }

    void visit(Vertex& each) {
        if (each.done)
            return;
        if (const auto again = std::ranges::find(path_, &each); again != path_.end())
            refuse({again, path_.end()});
        path_.push_back(&each);
        for (Vertex& other : all_)
            if (waitsFor(each, other))
                visit(other);
        path_.pop_back();
        ConstraintStep& step = order_.emplace_back();
        step.constraint = each.constraint;
        std::vector<int>& held = step.held;
        for (const Vertex& other : all_)
            if (other.done && other.detaches && leavesBehind(each, other.top))
                held.push_back(other.top);
        std::ranges::sort(held);
        each.done = true;
    }

    std::string nameOf(const Vertex& each) const {
        return each.shapeWritten ? each.shapeWritten->name : hierarchy_->node(each.subject).name;
    }

    [[noreturn]] void refuse(std::span<const Vertex* const> cycle) const {
        std::string names;
        for (std::size_t place = 0; place < cycle.size(); ++place) {
            const Vertex& waiting = *cycle[place];
            const Vertex& mover = *cycle[(place + 1) % cycle.size()];
            names += nameOf(waiting) + " → ";
            const auto link = std::ranges::find_if(waiting.watched, [&](int index) { return moves(mover, index); });
            if (link != waiting.watched.end() && *link != mover.subject)
                names += hierarchy_->node(*link).name + " → ";
        }
        throw Error(
            Message::tr(
                "That would make a cycle, in which each follows the next: %1. Give one of them another parent or target.")
                .arg(names + nameOf(*cycle.front())));
    }

    const Hierarchy* hierarchy_;
    std::vector<Vertex> all_;
    std::vector<int> detached_;
    std::vector<const Vertex*> path_;
    std::vector<ConstraintStep> order_;
};

} // namespace

std::vector<ConstraintStep> evaluationOrder(const ControlRig& acting, const Hierarchy& hierarchy) {
    return TopologicalSort(acting, hierarchy).order();
}

void applyInOrder(std::span<const ConstraintStep> order, const PoseInProgress& state) {
    std::vector<Affine> before;
    for (const auto& [constraint, held] : order) {
        before.clear();
        for (const int index : held)
            before.push_back((*state.worlds)[index]);
        std::visit([&](const auto& each) { each.apply(state); }, constraint);
        for (std::size_t place = 0; place < held.size(); ++place)
            setWorldMatrix(held[place], before[place], state);
    }
}

} // namespace sinew
