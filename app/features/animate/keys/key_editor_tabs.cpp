#include "app/features/animate/keys/key_editor_tabs.h"

#include "app/actions/action_ids.h"
#include "app/features/animate/action_ids.h"
#include "app/features/animate/keys/curve_view.h"
#include "app/features/animate/keys/dope_sheet.h"
#include "app/features/animate/keys/key_fields.h"
#include "app/features/animate/keys/key_sliders.h"
#include "app/features/animate/keys/key_table.h"
#include "app/widgets/controls.h"

#include <QStackedWidget>
#include <QTabBar>

namespace sinew {

KeyEditorTabs::KeyEditorTabs(Session& session, ActionRegistry& actions)
    : editors_(new QStackedWidget), sides_(new QStackedWidget), tabs_(new QTabBar) {
    KeyContext& context = *new KeyContext(session, actions, this);
    auto* table = new KeyTable(context);
    editors_->addWidget(new DopeSheet(context));
    editors_->addWidget(new CurveView(context));
    editors_->addWidget(table);
    editors_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    editors_->setMinimumHeight(204);
    sides_->addWidget(new KeyFields(context));
    sides_->addWidget(table->makeButtons());
    sides_->addWidget(new KeySliders(context));
    sides_->setFixedWidth(260);
    actions.addToggle(
        {ids::keysViewSliders,
         tr("Key Sliders"),
         tr("Shows the sliders for the selected keys, the buffer curves and the tangents of new keys."),
         {},
         "sliders"},
        [this] { return showsSliders_; },
        [this](bool on) {
            showsSliders_ = on;
            showEditor(tabs_->currentIndex());
        });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(editors_);
    layout->addWidget(sides_);

    QToolButton* key = iconButton(actions[ids::animateKey]);
    QToolButton* autoKey = iconButton(actions[ids::animateAutoKey]);
    autoKey->setProperty("role", "record");
    for (QToolButton* button : {key, autoKey})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    controls_ = row({row({key, autoKey}, 2), nullptr, makeTabs(actions)}, 10);
    showEditor(0);
}

QWidget* KeyEditorTabs::makeTabs(const ActionRegistry& actions) {
    tabs_->setObjectName("editors");
    tabs_->setAccessibleName(tr("Key editors"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setTabToolTip(
        tabs_->addTab(tr("Dope sheet")),
        tr("When each joint has keys. Drag keys to retime them, and the ends of the bar under them to scale.\nThe wheel zooms, and over the names it scrolls. Right-click for more."));
    tabs_->setTabToolTip(
        tabs_->addTab(tr("Curves")),
        tr("The selected joints' curves. Drag keys and tangent handles; Ctrl breaks a tangent.\nA double-click adds a key, and Ctrl+wheel zooms the values. Right-click for more."));
    tabs_->setTabToolTip(tabs_->addTab(tr("Key table")),
                         tr("Every key as a number, to type in or to copy to a spreadsheet."));
    connect(tabs_, &QTabBar::currentChanged, this, &KeyEditorTabs::showEditor);
    curveOptions_ = row({iconButton(actions[ids::keysViewNormalised]), iconButton(actions[ids::keysViewVelocity])}, 1);
    sheetOptions_ = row({iconButton(actions[ids::timeViewOnlySelected]), iconButton(actions[ids::timeViewStepped])}, 1);
    return row({curveOptions_, sheetOptions_, iconButton(actions[ids::keysViewSliders]),
                iconButton(actions[ids::timeViewSnap]), iconButton(actions[ids::timeViewTall]), tabs_},
               1);
}

void KeyEditorTabs::showEditor(int index) {
    editors_->setCurrentIndex(index);
    auto* view = qobject_cast<TimeView*>(editors_->currentWidget());
    if (view != nullptr && lastShown_ != nullptr)
        view->showTime(lastShown_->shownTime());
    lastShown_ = view ? view : lastShown_;
    const int besideCurves = showsSliders_ ? 2 : 0;
    sides_->setCurrentIndex(view ? besideCurves : 1);
    const bool showsCurves = qobject_cast<CurveView*>(view) != nullptr;
    curveOptions_->setVisible(showsCurves);
    sheetOptions_->setVisible(!showsCurves);
}

} // namespace sinew
