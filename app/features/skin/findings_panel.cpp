#include "app/features/skin/findings_panel.h"

#include "app/session/text.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QPainter>
#include <QTreeWidget>

namespace sinew {

namespace {

QColor colourOf(ops::Grade grade) {
    return std::array{theme::dimText, theme::accent, theme::alert}.at(static_cast<std::size_t>(grade));
}

/// One to three rising bars, so that it reads without colour vision.
QIcon iconOf(ops::Grade grade) {
    constexpr int side = 48;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (int bar = 0; bar < 3; ++bar)
        painter.fillRect(3 + 15 * bar, 27 - 12 * bar, 12, 18 + 12 * bar,
                         bar <= static_cast<int>(grade) ? colourOf(grade) : theme::raised);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

FindingsPanel::FindingsPanel(Session& session, Viewport& viewport)
    : session_(&session), viewport_(&viewport), summary_(hintLabel()), list_(new QTreeWidget), fix_(new QPushButton) {
    auto* run = new QPushButton(tr("Check Deformation"));
    run->setObjectName("check");
    run->setToolTip(tr("Bends every joint and lists where the skin tears, strays, stretches or collapses."));
    fix_->setObjectName("fix");
    fix_->setToolTip(tr("Changes the weights around the chosen place, and checks again."));
    list_->setObjectName("findings");
    list_->setAccessibleName(tr("Flaws"));
    list_->setHeaderHidden(true);
    list_->setIndentation(12);
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(run);
    layout->addWidget(summary_);
    layout->addWidget(list_, 1);
    layout->addWidget(fix_);
    connect(run, &QPushButton::clicked, this, &FindingsPanel::check);
    connect(fix_, &QPushButton::clicked, this, &FindingsPanel::fix);
    connect(list_, &QTreeWidget::currentItemChanged, this, &FindingsPanel::showChosen);
    connect(list_, &QTreeWidget::itemClicked, this, [this] {
        if (!marked_)
            showChosen();
    });
    for (const auto signal : {&Session::documentChanged, &Session::modeChanged})
        connect(session_, signal, this, [this] { marked_ = false; });
    viewport.addOverlay([this](QPainter& painter, const Camera& camera) { paintMarks(painter, camera); });
    const auto forget = [this] { list({}, tr("Bends every joint, and lists the worst places.")); };
    connect(session_, &Session::documentReplaced, this, forget);
    forget();
}

void FindingsPanel::check() {
    const auto found = std::make_shared<std::vector<ops::Finding>>();
    session_->jobs().start(
        tr("Checking deformation"),
        [found, document = session_->committed(), character = session_->character().id](
            Report&, const Progress& progress) { *found = ops::checkDeformation(document, progress, character); },
        [this, found] {
            list(*found, found->empty() ? tr("No flaws were found.") : tr("Worst first. Click one to see it."));
        },
        Jobs::Effects::None);
}

QTreeWidgetItem* FindingsPanel::itemFor(std::size_t finding, const QString& text) const {
    const ops::Grade grade = ops::gradeOf(findings_[finding].severity);
    auto* item = new QTreeWidgetItem({text});
    item->setData(0, Qt::UserRole, static_cast<int>(finding));
    item->setIcon(0, iconOf(grade));
    const QString words = std::array{tr("Slight"), tr("Noticeable"), tr("Severe")}.at(static_cast<std::size_t>(grade));
    item->setToolTip(0, plainToolTip(words + '\n' + translated(findings_[finding].description)));
    return item;
}

void FindingsPanel::list(std::vector<ops::Finding> findings, const QString& summary) {
    list_->clear();
    findings_ = std::move(findings);
    std::map<QString, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < findings_.size(); ++index)
        groups[translated(findings_[index].group)].push_back(index);
    for (std::size_t index = 0; index < findings_.size(); ++index) {
        const QString title = translated(findings_[index].group);
        const std::vector<std::size_t>& members = groups.at(title);
        if (members.front() != index)
            continue;
        QTreeWidgetItem* group = itemFor(index, tr("%1 (%2)").arg(title).arg(members.size()));
        for (const std::size_t member : members)
            if (const Node* joint = session_->committed().findNode(findings_[member].joint))
                group->addChild(itemFor(member, toQString(joint->name)));
        list_->addTopLevelItem(group);
    }
    summary_->setText(summary);
    fix_->hide();
}

const ops::Finding* FindingsPanel::chosen() const {
    const QTreeWidgetItem* item = list_->currentItem();
    return item ? &findings_[item->data(0, Qt::UserRole).toInt()] : nullptr;
}

void FindingsPanel::showChosen() {
    const ops::Finding* finding = chosen();
    marked_ = false;
    fix_->setVisible(finding != nullptr);
    if (finding == nullptr)
        return;
    fix_->setText(translated(finding->remedy));
    list_->currentItem()->setExpanded(true);
    session_->setClip({});
    if (!session_->perform(finding->show))
        return;
    session_->select({finding->joint});
    marked_ = true;
    const Vec3 margin = Vec3::Constant(0.25 * finding->limb.diagonal().norm() + 0.03 * session_->scene().size());
    viewport_->moveCamera([&](Camera& camera) {
        if (finding->outwards.dot(camera.axes().col(2)) < 0) { // it is on the far side
            const bool wasOrthographic = camera.orthographic();
            camera.lookFrom(finding->outwards.cwiseProduct(Vec3(1, 0.5, 1)).normalized());
            camera.setOrthographic(wasOrthographic);
        }
        camera.frame({finding->limb.min() - margin, finding->limb.max() + margin});
    });
}

void FindingsPanel::paintMarks(QPainter& painter, const Camera& camera) const {
    const ops::Finding* finding = marked_ && isVisible() ? chosen() : nullptr;
    if (finding == nullptr)
        return;
    constexpr std::size_t mostMarks = 5000; // more would only fill the same pixels
    painter.setBrush(theme::faded(theme::alert, 0.45));
    for (std::size_t index = 0; index < finding->marks.size(); index += 1 + finding->marks.size() / mostMarks) {
        const Corners& mark = finding->marks[index];
        QPolygonF outline;
        for (const Vec3& corner : mark.at)
            if (const auto place = camera.project(corner))
                outline << *place;
        const bool isPoint = mark.at[0] == mark.at[1];
        painter.setPen(QPen(theme::alert, isPoint ? 6 : 1, Qt::SolidLine, Qt::RoundCap));
        if (isPoint)
            painter.drawPoints(outline);
        else
            painter.drawPolygon(outline);
    }
    if (const auto place = camera.project(finding->place)) {
        constexpr double radius = 22; // pixels
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme::text, 2));
        painter.drawEllipse(*place, radius, radius);
    }
}

void FindingsPanel::hideEvent(QHideEvent* /*event*/) {
    viewport_->update();
}

void FindingsPanel::fix() {
    if (const ops::Finding* finding = chosen(); finding != nullptr && session_->perform(finding->fix))
        check();
}

} // namespace sinew
