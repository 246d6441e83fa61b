#pragma once

#include "app/actions/action_registry.h"
#include "app/actions/field_form.h"
#include "app/session/session.h"
#include "core/export/receipt.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QTabWidget;

namespace sinew {

class ProblemList;
class ReceiptView;

/// For the field `tolerance` of `SetExport`.
FieldForm::Row toleranceRow(const QString& name);

/// The project's export settings, what the engine would make of it, and what came of the last export.
class ExportPanel : public QWidget {
    Q_OBJECT

public:
    ExportPanel(Session& session, const ActionRegistry& actions);

    void showReceipts(const std::vector<Receipt>& receipts);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCharacterChoice();
    QWidget* makeChoices();
    QWidget* makeClipsTab();
    QWidget* makeClipRootMotion();
    QWidget* makeAdditiveChoice();
    void takeClipTicks();
    QWidget* makeModelTab();
    void refresh();
    void listClips();
    void listMeshes();
    void check();

    Session* session_;
    QCheckBox* filePerClip_ = nullptr;
    QCheckBox* motionAlone_ = nullptr;
    QLabel* rootMotionTitle_;
    FieldForm* modelChoices_ = nullptr;
    QListWidget* meshes_;
    QListWidget* clips_;
    QLabel* clipsNote_;
    QLabel* verdict_;
    ProblemList* problems_;
    ReceiptView* receipt_;
    QTabWidget* tabs_;
    QLabel* destination_;
    QTimer checkTimer_;
};

} // namespace sinew
