#pragma once

#include "app/features/animate/keys/key_context.h"
#include <set>

namespace sinew {

/// The lines of the dope sheet, with their key times, which are gathered again only for tracks that have changed.
class DopeRows {
    Q_DECLARE_TR_FUNCTIONS(sinew::DopeRows)

public:
    struct Row {
        NodeId node; ///< None for the summary.
        bool isChannel = false;
        /// All of a node's that have keys. A channel's row has one, or the three axes of a turn in quaternions.
        std::vector<TrackChannel> channels;
        QString name;
        const NodeTrack* track = nullptr;
        KeyTimes times;
    };

    void refresh(const KeyContext& context);

    const Row& summary() const { return summary_; }
    std::span<const Row> rows() const { return rows_; }
    bool isOpen(NodeId node) const { return open_.contains(node); }
    /// It shows after the next refresh.
    void toggle(NodeId node);

private:
    struct Gathered {
        Shared<NodeTrack> track;
        std::vector<double> times;
    };

    void addChannels(const Document& document, NodeId node, const NodeTrack& track);

    std::map<NodeId, Gathered> gathered_;
    std::vector<double> allTimes_;
    std::set<NodeId> open_;
    std::vector<Row> rows_;
    Row summary_;
};

} // namespace sinew
