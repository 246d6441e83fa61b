#pragma once

#include "core/anim/value_ranges.h"
#include "core/document/document.h"

#include <QColor>
#include <QCoreApplication>

namespace sinew {

/// One channel of a node as the key editors show it. Values are in stored units.
struct ShownCurve {
    struct Source;

    NodeId node;
    TrackChannel channel;
    const Curve* curve = nullptr; ///< Has keys. For a turn in quaternions it is right only on them.
    const ValueRanges* ranges = nullptr;
    std::shared_ptr<const Source> source; ///< Keeps those two alive.

    double value(double time) const;
    /// The first or second derivative.
    double rate(double time, int order) const;
    ValueRange range() const { return ranges->of(0, curve->keys().size()); }
};

/// Works out what is needed to show a curve once, and again only when its track changes.
class ShownCurves {
    Q_DECLARE_TR_FUNCTIONS(sinew::ShownCurves)

public:
    /// None for a channel without keys.
    std::optional<ShownCurve> find(const Document& document, const Clip& clip, NodeId node, TrackChannel channel);
    /// Lets go of the tracks that this clip does not have.
    void keepOnly(const Clip& clip);

    /// Offset, turn and scale have axes; each morph target and setting stands by itself.
    static bool hasAxes(PoseProperty property) { return property < PoseProperty::Morph; }
    /// Of a property that has axes.
    static QString nameOf(PoseProperty property);
    static QString nameOf(const Document& document, NodeId node, TrackChannel channel);
    static QString unitOf(TrackChannel channel);
    static QColor colourOf(TrackChannel channel);

private:
    std::map<NodeId, std::shared_ptr<ShownCurve::Source>> sources_;
};

} // namespace sinew
