#pragma once

#include "app/session/session.h"

#include <QColor>
#include <QCoreApplication>

namespace sinew {

/// The active node's curves as the curve view shows them: a turn held in quaternions appears as the Euler curves
/// that editing it would give.
class ShownCurves {
    Q_DECLARE_TR_FUNCTIONS(sinew::ShownCurves)

public:
    struct Entry {
        TrackChannel channel;
        const Curve* curve;
        QString name;
        QColor colour;
    };

    void refresh(const Session& session);

    NodeId node() const { return node_; }
    /// Null for a channel without keys.
    const Curve* curve(TrackChannel channel) const;
    /// The properties that have keys, the turn first.
    std::vector<PoseProperty> properties() const;
    std::vector<Entry> entries(PoseProperty property) const;
    static QString nameOf(PoseProperty property);

private:
    NodeId node_;
    Shared<NodeTrack> source_;
    EulerOrder order_ = EulerOrder::XYZ;
    NodeTrack track_;
    Shared<Mesh> mesh_;
};

} // namespace sinew
