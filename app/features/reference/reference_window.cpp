#include "app/features/reference/reference_window.h"

#include "app/actions/field_form.h"
#include "app/actions/live_edit.h"
#include "app/features/reference/action_ids.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/theme.h"
#include "core/ops/aids/references.h"

#include <QFileInfo>
#include <QImageReader>

namespace sinew {

ReferenceWindow::ReferenceWindow(Session& session, const ActionRegistry& actions, QWidget* window)
    : QDialog(window), session_(&session) {
    setWindowTitle(tr("References"));
    const QString pictures = "*.png *.jpg *.jpeg *.bmp";
    const QString videos = "*.mp4 *.mov *.m4v *.mkv *.webm *.avi *.gif";
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(12);
    layout->addWidget(makeSection(ReferenceKind::Front, tr("Front picture"), tr("Pictures (%1)").arg(pictures)));
    layout->addWidget(makeSection(ReferenceKind::Side, tr("Side picture"), tr("Pictures (%1)").arg(pictures)));
    layout->addWidget(makeSection(ReferenceKind::Video, tr("This clip's video"),
                                  tr("Videos, or the first of numbered pictures (%1)").arg(videos + ' ' + pictures)));
    layout->addWidget(
        makeSection(ReferenceKind::Sound, tr("This clip's sound"),
                    tr("Sounds and videos (%1)").arg("*.wav *.ogg *.mp3 *.flac *.aiff *.m4a *.opus " + videos)));
    layout->addWidget(column({toggleBox(actions[ids::referenceLargeVideo]), toggleBox(actions[ids::referenceMute]),
                              textButton(actions[ids::referenceFind])}));
    move(window->mapToGlobal(QPoint(window->width() - 370, 70)));
}

QWidget* ReferenceWindow::makeSection(ReferenceKind kind, const QString& title, const QString& filter) {
    const auto take = [this, kind](const QString& file) {
        if (isImagePlane(kind) && QImageReader::imageFormat(file).isEmpty())
            session_->log().add(Severity::Failure,
                                tr("“%1” is not a picture that can be shown. Save it as PNG or JPEG.").arg(file));
        else if (isImagePlane(kind) || session_->ensureClip())
            session_->perform(ops::SetReference{kind, session_->clipId(), file.toStdString()});
    };
    QPushButton* choose = pushButton({}, tr("Chooses the file. The project keeps its name, not a copy."), [=, this] {
        askForFile(
            parentWidget(),
            {title, {filter, tr("All files (*)")}, reference(kind) ? toQString(reference(kind)->file) : QString()},
            take);
    });
    choose->setObjectName(QString("reference%1").arg(static_cast<int>(kind)));
    choose->setFixedWidth(180);
    choose->setAutoDefault(false);
    auto* remove = new QAction(theme::icon("remove"), translated(ops::RemoveReference::info().title), this);
    connect(remove, &QAction::triggered, this,
            [this, kind] { session_->perform(ops::RemoveReference{kind, session_->clipId()}); });
    followSession(*session_, this, [=, this] {
        const ReferenceFile* now = reference(kind);
        const QString name = now ? QFileInfo(toQString(now->file)).fileName() : tr("Choose…");
        const bool isMissing = now != nullptr && ops::isMissing(*now);
        choose->setText(fontMetrics()
                            .elidedText(isMissing ? tr("Missing: %1").arg(name) : name, Qt::ElideMiddle, 140)
                            .replace('&', "&&"));
        choose->setIcon(isMissing ? theme::icon("warning") : QIcon());
        remove->setEnabled(now != nullptr);
    });
    return column({row({headingLabel(title), nullptr, choose, iconButton(remove)}), makeSettings(kind)});
}

QWidget* ReferenceWindow::makeSettings(ReferenceKind kind) {
    std::vector<FieldForm::Row> rows;
    if (isImagePlane(kind))
        rows = {{"height", tr("How tall the picture is, in metres"), {3, 0.002, 0, 1e4, tr(" m")}},
                {"centre", tr("The place that its middle lies behind, in metres"), {3, 0.002}}};
    else
        rows = {{"start", tr("The frame at which it begins. Below 0 skips its beginning."), {0, 0.2}}};
    if (kind != ReferenceKind::Sound)
        rows.push_back({"opacity", tr("How much it hides what is behind it"), {0, 0.5, 0, 100, "%"}, {}, {}, {}, 100});
    return new FieldForm(*session_, ops::SetReference(), rows, [this, kind]() -> std::optional<FieldForm::Subject> {
        const ReferenceFile* now = reference(kind);
        if (now == nullptr)
            return std::nullopt;
        return FieldForm::Subject{
            ops::SetReference{kind, now->clip},
            ops::SetReference{kind, now->clip, {}, now->start, now->height, now->centre, now->opacity}};
    });
}

} // namespace sinew
