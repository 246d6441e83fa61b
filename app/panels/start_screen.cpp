#include "app/panels/start_screen.h"

#include "app/actions/action_ids.h"
#include "app/session/preferences.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"

#include <QDir>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QPainterPath>

namespace sinew {
namespace {

constexpr QSize pictureSize{232, 232};

/// A picture over a title and a few words, all of it one button.
class SampleCard : public QPushButton {
public:
    explicit SampleCard(const SampleInfo& sample) : picture_(":/pictures/" + toQString(sample.name) + ".png") {
        setObjectName("sample." + toQString(sample.name));
        setProperty("role", "card");
        setAccessibleName(translated(sample.title));
        setAccessibleDescription(translated(sample.summary));
        setCursor(Qt::PointingHandCursor);
        setFixedWidth(pictureSize.width() + 2);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        QLabel* title = headingLabel(accessibleName());
        title->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(12, pictureSize.height() + 12, 12, 12);
        layout->addWidget(title);
        layout->addWidget(hintLabel(accessibleDescription()), 1, Qt::AlignTop);
    }

    QSize sizeHint() const override { return {width(), layout()->heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QPainterPath outline;
        outline.addRoundedRect(rect().adjusted(1, 1, -1, -1), 7, 7);
        painter.setClipPath(outline);
        painter.drawPixmap(QRect({1, 1}, pictureSize), picture_);
    }

private:
    QPixmap picture_;
};

QWidget* makeTitle(const QString& motto) {
    auto* logo = new QLabel;
    logo->setPixmap(theme::icon("sinew").pixmap(52));
    QLabel* name = plainLabel("Sinew");
    name->setProperty("role", "title");
    QLabel* words = hintLabel(motto);
    words->setWordWrap(false);
    return row({logo, column({name, words}, 0), nullptr}, 14);
}

} // namespace

StartScreen::StartScreen(const ActionRegistry& actions, Recovery& recovery)
    : recovery_(&recovery), abandoned_(column({})), recent_(new QListWidget),
      noRecent_(
          hintLabel(tr("Projects and models that you open are listed here. You can also drop one on this window."))) {
    QWidget* own = column({headingLabel(tr("Your own work")),
                           buttonRow({primary(textButton(actions[ids::fileOpen])), textButton(actions[ids::fileNew])}),
                           makeRecent()},
                          10);
    own->setFixedWidth(290);
    QWidget* samples = column({headingLabel(tr("Start with a sample")), makeSamples()}, 10);
    QWidget* page =
        column({makeTitle(tr("Rigs, skins and animates game characters.")), abandoned_, row({samples, own}, 36)}, 26);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(column({nullptr, row({nullptr, page, nullptr}), nullptr})));
}

QWidget* StartScreen::makeSamples() {
    QWidget* cards = row({}, 14);
    for (const SampleInfo& info : allSamples()) {
        auto* card = new SampleCard(info);
        connect(card, &QPushButton::clicked, this, [this, sample = info.sample] { emit sampleChosen(sample); });
        cards->layout()->addWidget(card);
    }
    return cards;
}

QWidget* StartScreen::makeRecent() {
    recent_->setObjectName("recentFiles");
    recent_->setAccessibleName(tr("Recent files"));
    recent_->setProperty("role", "inset");
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QListWidgetItem* item) { emit fileChosen(item->data(Qt::UserRole).toString()); };
    connect(recent_, &QListWidget::itemClicked, this, choose);
    connect(recent_, &QListWidget::itemActivated, this, [choose](const QListWidgetItem* item) {
        if (QGuiApplication::mouseButtons() == Qt::NoButton) // else the click has chosen it already
            choose(item);
    });
    noRecent_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    noRecent_->setAlignment(Qt::AlignTop);
    return column({recent_, noRecent_});
}

void StartScreen::listRecent() {
    recent_->clear();
    for (const QString& path : preferences::recentFiles()) {
        const QFileInfo file(path);
        if (!file.exists())
            continue;
        auto* item = new QListWidgetItem(theme::icon(file.suffix() == "sinew" ? "sinew" : "mesh"),
                                         file.fileName() + "  ·  " + file.dir().dirName(), recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
    recent_->setVisible(recent_->count() > 0);
    noRecent_->setVisible(recent_->count() == 0);
}

void StartScreen::listAbandoned() {
    emptyOut(*abandoned_);
    const std::vector<AbandonedWork> found = isVisible() ? recovery_->abandoned() : std::vector<AbandonedWork>();
    for (const AbandonedWork& work : found) {
        QLabel* words =
            plainLabel(tr("Sinew ended before “%1” was saved. The work was kept as it was at %2.")
                           .arg(work.origin.name(), QLocale().toString(work.written, QLocale::ShortFormat)));
        words->setWordWrap(true);
        QPushButton* recover = pushButton(tr("Recover"), {}, [this, work] { emit workChosen(work); });
        QPushButton* discard = pushButton(tr("Delete It"), tr("This cannot be undone."), {});
        recover->setObjectName("recover");
        discard->setObjectName("discard");
        QFrame* strip = noticeStrip({words, primary(recover), discard}, words);
        strip->setProperty("severity", "warning");
        connect(discard, &QPushButton::clicked, strip, [strip, work] {
            Recovery::discard(work);
            strip->hide();
        });
        abandoned_->layout()->addWidget(strip);
    }
    abandoned_->setVisible(!found.empty());
}

void StartScreen::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    listRecent();
    listAbandoned();
    setFocus();
}

void StartScreen::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        listAbandoned(); // lets other editors offer it
}

void StartScreen::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else if (button != nullptr && isEnter(*event))
        button->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace sinew
