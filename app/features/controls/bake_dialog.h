#pragma once

#include "app/session/session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace sinew {

class NumberField;

/// Asks which limbs and which frames go over to IK or to FK. It deletes itself.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    BakeDialog(Session& session, QWidget* parent);

private:
    void bake();

    Session* session_;
    QComboBox* side_;
    QComboBox* extent_;
    QCheckBox* onlySelected_;
    NumberField* first_;
    NumberField* last_;
    NumberField* tolerance_;
};

} // namespace sinew
