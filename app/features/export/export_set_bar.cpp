#include "app/features/export/export_set_bar.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/document/export_settings.h"
#include "core/ops/export/settings.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace sinew {

ExportSetBar::ExportSetBar(Session& session)
    : session_(&session),
      sets_(comboBox(tr("The export set that is shown. Type here to rename it. Export writes all of them."), {}, 0,
                     [this](int place) {
                         session_->perform(
                             ops::SetExport{.set = session_->committed().exportSettings->sets.at(place).name});
                     })) {
    sets_->setObjectName("exportSet");
    sets_->setEditable(true);
    sets_->setFocusPolicy(Qt::StrongFocus);
    sets_->setInsertPolicy(QComboBox::NoInsert);
    sets_->setCompleter(nullptr);
    sets_->lineEdit()->setAccessibleName(tr("The export set's name"));
    connect(sets_->lineEdit(), &QLineEdit::editingFinished, this, &ExportSetBar::rename);
    // The keys are the editor's again once a name is given or chosen.
    connect(sets_->lineEdit(), &QLineEdit::returnPressed, sets_, &QWidget::clearFocus);
    connect(sets_, &QComboBox::activated, sets_, &QWidget::clearFocus);

    const auto button = [this](const char* name, const QString& icon, const QString& tip, const Operation& operation) {
        auto* action = new QAction(theme::icon(icon), tip, this);
        connect(action, &QAction::triggered, this, [this, operation] { session_->perform(operation); });
        QToolButton* made = iconButton(action);
        made->setObjectName(name);
        return made;
    };
    delete_ = button("deleteExportSet", "remove", tr("Delete this export set. A project keeps at least one."),
                     ops::DeleteExportSet());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(sets_, 1);
    layout->addWidget(button("addExportSet", "add", tr("Add an export set: another file, with choices of its own"),
                             ops::AddExportSet{tr("Set").toStdString()}));
    layout->addWidget(delete_);
    connect(session_, &Session::stepChanged, this, &ExportSetBar::refresh);
    refresh();
}

void ExportSetBar::refresh() {
    const ExportSettings& settings = *session_->committed().exportSettings;
    sets_->clear();
    for (const ExportSet& set : settings.sets)
        sets_->addItem(toQString(set.name));
    sets_->setCurrentIndex(settings.current);
    delete_->defaultAction()->setEnabled(settings.sets.size() > 1);
}

void ExportSetBar::rename() {
    const std::string name = sets_->currentText().trimmed().toStdString();
    if (name.empty() || name == session_->committed().exportSettings->shown().name ||
        !session_->perform(ops::SetExport{.name = name}))
        refresh();
}

} // namespace sinew
