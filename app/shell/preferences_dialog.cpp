#include "app/shell/preferences_dialog.h"

#include "app/session/preferences.h"
#include "app/shell/action_ids.h"
#include "app/shell/languages.h"
#include "app/widgets/controls.h"

namespace sinew {

PreferencesDialog::PreferencesDialog(ActionRegistry& actions, QWidget* window)
    : QDialog(window), remark_(hintLabel(tr("The language and the size change when Sinew next starts."))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Preferences"));
    auto* choices = new QWidget;
    QFormLayout* form = formLayout(choices);
    form->setVerticalSpacing(8);
    form->addRow(tr("Language"), makeLanguageBox());
    form->addRow(tr("Interface size"), makeScaleBox());
    form->addRow(remark_);
    form->addRow(toggleBox(actions[ids::viewMaya]));
    form->addRow(checkBox(tr("Begin on the start screen"), tr("Else Sinew begins with an empty project."),
                          preferences::showsStartScreen(), preferences::setShowsStartScreen));
    form->addRow(buttonRow({textButton(actions[ids::helpShortcuts]), textButton(actions[ids::viewResetLayout])}));

    QPushButton* reset = pushButton(
        tr("Reset All"), tr("Puts the preferences, the shortcuts and the layout back as they came."), [this] {
            preferences::reset();
            emit wasReset();
            accept();
        });
    reset->setObjectName("resetPreferences");
    QPushButton* close = primary(pushButton(tr("Close"), {}, [this] { accept(); }));
    close->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(18);
    layout->addWidget(choices);
    layout->addWidget(row({reset, nullptr, close}));
    setMinimumWidth(420);
}

QWidget* PreferencesDialog::makeLanguageBox() {
    QStringList names{tr("As the system")};
    QStringList codes{QString()};
    for (const Language& language : shippedLanguages()) {
        names << language.ownName;
        codes << language.code;
    }
    QComboBox* box =
        comboBox(tr("Language"), names, std::max(static_cast<int>(codes.indexOf(preferences::language())), 0),
                 [codes](int index) { preferences::setLanguage(codes[index]); });
    box->setObjectName("language");
    return box;
}

QWidget* PreferencesDialog::makeScaleBox() {
    const QList<int> percents{100, 125, 150, 200};
    QStringList names;
    for (const int percent : percents)
        names << tr("%L1%").arg(percent);
    return comboBox(tr("Interface size"), names, static_cast<int>(percents.indexOf(preferences::scale())),
                    [percents](int index) { preferences::setScale(percents[index]); });
}

} // namespace sinew
