#pragma once

#include "app/features/synthesis/library_cache.h"
#include "core/motion/motion_graph.h"

#include <QCoreApplication>

namespace sinew {

/// What the views of the library window show. They are given one only while `library` is set.
struct ShownGraph {
    std::shared_ptr<const PreparedLibrary> library;
    synthesis::MotionGraph graph;
    synthesis::TransitionSet forbidden;
    std::optional<synthesis::Transition> chosen;
    /// The takes that the similarity map compares. The graph picks out the first one's transitions.
    int fromTake = 0;
    int toTake = 0;

    const synthesis::PoseDatabase& poses() const { return library->poses; }
    bool isForbidden(const synthesis::Transition& each) const { return forbidden.contains({each.from, each.to}); }

    bool isInGraph(const synthesis::Transition& each) const {
        return std::ranges::binary_search(graph.transitions, std::pair(each.from, each.to), {},
                                          [](const auto& other) { return std::pair(other.from, other.to); });
    }

    /// With no frames for a take that was left out whole.
    FrameRange framesOf(int take) const {
        const auto own = std::ranges::equal_range(poses().stretches, take, {}, &synthesis::Stretch::take);
        return own.empty() ? FrameRange{0, -1} : FrameRange{own.front().frames.first, own.back().frames.last};
    }

    QString nameOf(int take) const {
        const synthesis::TakeLabel& label = poses().takes[take];
        const QString name = QString::fromStdString(label.name);
        return label.mirrored ? QCoreApplication::translate("sinew::ShownGraph", "%1, mirrored").arg(name) : name;
    }
};

} // namespace sinew
