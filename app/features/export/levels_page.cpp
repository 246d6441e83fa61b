#include "app/features/export/levels_page.h"

#include "app/actions/field_form.h"
#include "app/features/export/action_ids.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "core/document/detail_levels.h"
#include "core/ops/export/levels.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sinew {

LevelsPage::LevelsPage(Session& session, const ActionRegistry& actions)
    : MeasuringPage(session), levels_(new QTreeWidget), note_(hintLabel()),
      deleteLevel_(pushButton(tr("Delete Level"), translated(ops::DeleteLevel::info().summary),
                              [this] { this->session().perform(ops::DeleteLevel{chosenLevel()}); })),
      form_(makeForm()) {
    levels_->setObjectName("levels");
    levels_->setProperty("role", "inset");
    levels_->setAccessibleName(tr("Levels of detail"));
    levels_->setToolTip(tr("The error is the mean distance from the full level, in motion."));
    levels_->setRootIsDecorated(false);
    levels_->setHeaderLabels({tr("Level"), tr("Triangles"), tr("Error")});
    levels_->header()->setSectionResizeMode(QHeaderView::Stretch);
    levels_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    levels_->setFixedHeight(150);
    note_->setObjectName("levelNote");
    deleteLevel_->setObjectName("deleteLevel");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{levels_, note_, form_,
                                         buttonRow({textButton(actions[ids::exportAddLevels]), deleteLevel_,
                                                    textButton(actions[ids::exportSupplyLevel])})})
        layout->addWidget(widget);
    layout->addStretch();
    connect(levels_, &QTreeWidget::currentItemChanged, this, &LevelsPage::showChosen);
}

FieldForm* LevelsPage::makeForm() {
    constexpr double percent = 100;
    const NumberField::Style share{1, 0.2, 0, percent, tr(" %")};
    return new FieldForm(
        session(), ops::SetLevel(),
        {{.field = "triangles",
          .tip = tr("The share of the full level's triangles to keep. Seams may hold more."),
          .style = share,
          .label = tr("Triangles"),
          .scale = percent},
         {.field = "joints",
          .tip = tr("The share of the joints that keep their weights. Those that move the skin least go first."),
          .style = share,
          .label = tr("Joints"),
          .scale = percent},
         {.field = "influences",
          .tip = tr("The most joints for one vertex. Empty keeps them all."),
          .style = {0, 0.05, 0, 8, {}, true},
          .label = tr("Influences"),
          .placeholder = tr("All")},
         {.field = "screen-share",
          .tip = tr("It takes over once the character is less than this share of the screen's height."),
          .style = share,
          .label = tr("Shown below"),
          .scale = percent}},
        [this]() -> std::optional<FieldForm::Subject> {
            const std::vector<DetailLevel>& all = session().document().detailLevels->levels;
            const int level = chosenLevel();
            if (level < 1 || level > std::ssize(all))
                return std::nullopt;
            const auto& [triangles, joints, influences, screenShare] = all[level - 1];
            return FieldForm::Subject{ops::SetLevel{level},
                                      ops::SetLevel{level, triangles, joints,
                                                    influences > 0 ? std::optional<double>(influences) : std::nullopt,
                                                    screenShare}};
        });
}

int LevelsPage::chosenLevel() const {
    return std::max(levels_->currentIndex().row(), 0);
}

void LevelsPage::catchUp() {
    measured_ = {};
    list();
    const auto result = std::make_shared<Measured>();
    measure(
        [result, document = session().committed()](const Progress& progress) {
            result->meshes = allLevelMeshes(document, progress);
            result->figures = measureLevels(document, result->meshes, progress);
        },
        [this, result](const std::optional<QString>& failure) {
            if (failure) {
                note_->setText(*failure);
                return;
            }
            measured_ = std::move(*result);
            list();
        });
}

void LevelsPage::list() {
    const int count = static_cast<int>(session().committed().detailLevels->levels.size()) + 1;
    const int chosen = std::min(chosenLevel(), count - 1);
    {
        const QSignalBlocker quiet(levels_);
        levels_->clear();
        for (int level = 0; level < count; ++level) {
            auto* item = new QTreeWidgetItem(levels_, {level == 0 ? tr("Full") : QLocale().toString(level)});
            if (level >= std::ssize(measured_.figures))
                continue;
            item->setText(1, QLocale().toString(static_cast<qulonglong>(measured_.figures[level].triangles)));
            item->setText(2, level == 0 ? QString() : tr("%L1 mm").arg(asMillimetres(measured_.figures[level].mean)));
        }
        levels_->setCurrentItem(levels_->topLevelItem(chosen));
    }
    levels_->setVisible(count > 1);
    showChosen();
}

void LevelsPage::showChosen() {
    const int level = chosenLevel();
    const bool isKnown = level < std::ssize(measured_.figures);
    if (levels_->topLevelItemCount() == 1)
        note_->setText(tr(
            "Far away, an engine can draw a character with fewer triangles. Have lower levels made, or select meshes of your own."));
    else if (!isKnown)
        note_->setText(tr("Measuring…"));
    else
        note_->setText(level == 0 ? tr("Choose a level to see it.")
                                  : translated(describeLevel(level, measured_.figures[level])));
    deleteLevel_->setVisible(level > 0);
    form_->refresh();
    session().showInstead(isKnown && level > 0
                              ? std::optional(withLevelShown(session().committed(), measured_.meshes[level]))
                              : std::nullopt);
}

void LevelsPage::hideEvent(QHideEvent* event) {
    MeasuringPage::hideEvent(event);
    if (!window()->isHidden()) // else the session may be gone
        session().showInstead(std::nullopt);
}

} // namespace sinew
