#pragma once

#include "app/actions/action_registry.h"
#include "app/features/animate/keys/key_selection.h"
#include "app/features/animate/keys/shown_curves.h"

namespace sinew {

struct KeyOptions {
    bool onlySelected = false; ///< List only the selected nodes.
    bool snap = true;
    bool normalised = false;
    bool velocity = false;
    bool acceleration = false;
};

/// What the dope sheet, the curve view and the key table share: the selected keys, the options and the actions.
class KeyContext : public QObject {
    Q_OBJECT

public:
    KeyContext(Session& session, ActionRegistry& actions, QObject* parent);

    Session& session() const { return *session_; }
    ActionRegistry& actions() const { return *actions_; }
    /// The clip or layer whose keys are shown; one with no id and no tracks where there is none.
    const Clip& clip() const;
    /// The nodes that get a row, in the tree's order: the selected ones and, unless filtered, those with keys.
    std::vector<NodeId> listedNodes() const;
    std::optional<ShownCurve> curve(NodeId node, TrackChannel channel);

    const KeySelection& selection() const { return selection_; }
    /// Of these, the ones that exist.
    void select(const KeySelection& keys);
    std::vector<KeyRef> selectedReferences() const;
    /// The nodes that have selected keys, or else the selected nodes.
    std::vector<NodeRef> subjects() const;
    /// Performs it, and selects the same keys at their new times.
    void performMoving(const Operation& operation, const std::function<double(double)>& newTime);

    const KeyOptions& options() const { return options_; }
    void setOption(bool KeyOptions::* option, bool on);

    /// In the order of KeyShape and of Ease.
    static QStringList shapeNames();
    static QStringList easeNames();

signals:
    /// The keys, the listed nodes or the options.
    void contentChanged();
    void selectionChanged();

private:
    void addClipboardActions();
    void addEditingActions();
    void addOptionActions();
    Precondition needsKeys() const;
    Precondition needsClip() const;
    void paste(bool mirrored, std::vector<NodeRef> onto);

    Session* session_;
    ActionRegistry* actions_;
    ClipId selectedIn_;
    KeySelection selection_;
    KeyOptions options_;
    ShownCurves curves_;
};

} // namespace sinew
