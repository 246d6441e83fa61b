#pragma once

#include "app/session/session.h"
#include "app/tools/gizmo.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace sinew {

class NumberField;
class TransformSection;
class VectorField;

/// Shows and edits the active node.
class Inspector : public QWidget {
    Q_OBJECT

public:
    /// `more` goes under the transform.
    Inspector(Session& session, const TransformSettings& settings, QWidget* more = nullptr);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QWidget* makeJointSection();
    QWidget* makeLensSection();
    QWidget* makeMatrixSection();
    void refresh();
    void showJoint(const Node& node);
    void showMesh(const Node& node);
    void showMatrix(const Node& node);

    Session* session_;
    NodeId node_;
    QLabel* emptyHint_;
    QLineEdit* name_;
    QLabel* heading_;
    TransformSection* transform_;
    QWidget* body_ = nullptr;
    QWidget* jointSection_ = nullptr;
    QCheckBox* deforms_ = nullptr;
    QCheckBox* limited_ = nullptr;
    QWidget* limits_ = nullptr;
    VectorField* least_ = nullptr;
    VectorField* most_ = nullptr;
    QLabel* meshFacts_;
    QComboBox* matrixChoice_ = nullptr;
    std::array<QLabel*, 12> matrixCells_{};
};

} // namespace sinew
