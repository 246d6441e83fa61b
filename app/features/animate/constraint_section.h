#pragma once

#include "app/actions/action_registry.h"
#include "core/ik/control_rig.h"
#include "core/ops/posing/constraints.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace sinew {

class NumberField;

/// The part of the Animate workspace's inspector that shows the active node's IK chain and constraints.
class ConstraintSection : public QWidget {
    Q_OBJECT

public:
    ConstraintSection(Session& session, const ActionRegistry& actions);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    /// The field, followed by `after` if there is one.
    void addSetting(Setting setting, const QString& label, NumberField* field, QWidget* after);
    QWidget* removeButton(ops::Removable kind, const QString& text);
    void refresh();
    void showRow(QWidget* field, bool shown);
    void showParents(const Node& node);
    void follow(NodeId node, NodeId parent);

    /// The node, its chain's target or the hand or wing that it is part of: whichever has the setting.
    NodeId ownerOf(Setting setting) const;

    Session* session_;
    NodeId node_;
    IkChain chain_;
    QFormLayout* form_;
    std::map<Setting, NumberField*> fields_;
    QWidget* plainJoint_;
    QCheckBox* visible_ = nullptr;
    QCheckBox* pinned_;
    NumberField* softness_;
    QComboBox* parents_;
    std::vector<std::pair<QString, NodeId>> listed_;
};

} // namespace sinew
