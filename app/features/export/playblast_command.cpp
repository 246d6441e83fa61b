#include "app/features/export/playblast_command.h"

#include "app/actions/field_form.h"
#include "app/features/export/export_feature.h"
#include "app/features/export/playblast.h"
#include "app/files/file_commands.h"
#include "app/session/text.h"
#include "app/viewport/viewport.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/question_layout.h"
#include "core/io/names.h"
#include "core/ops/field_json.h"
#include "core/ops/scene/import.h"

#include <QCommandLineParser>
#include <QDialog>
#include <QDir>

#include <future>
#include <iostream>

namespace sinew {
namespace {

/// Qt3D draws only on the interface thread, so the job asks it for each frame, and does the rest itself.
class PlayblastJob : public QObject {
    Q_DECLARE_TR_FUNCTIONS(sinew::PlayblastJob)

public:
    static void ask(const EditorParts& editor) {
        auto* dialog = new QDialog(editor.viewport->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Playblast"));
        const auto options =
            std::make_shared<PlayblastOptions>(PlayblastOptions{.grid = editor.viewport->display().grid,
                                                                .clay = editor.viewport->display().clay,
                                                                .camera = editor.viewport->lookingThrough()});
        layOutQuestion(
            *dialog,
            tr("Draws the clip from where you are looking now, or through that camera: as a video with its sound, a GIF or numbered PNG files."),
            new FieldForm(options->fields()));
        connect(dialog, &QDialog::accepted, editor.files, [editor, options] { askWhere(editor, *options); });
        dialog->open();
    }

private:
    PlayblastJob(const EditorParts& editor, ClipId clip, const PlayblastOptions& options)
        : QObject(editor.session), playblast_(editor.session->committed(), clip, options, editor.viewport->camera()) {}

    static void askWhere(const EditorParts& editor, const PlayblastOptions& options) {
        const Clip* clip = editor.session->clip();
        if (!clip)
            return;
        const QDir folder = QFileInfo(editor.files->file().suggestedPath("png")).dir();
        askForNewFile(editor.files->window(),
                      {tr("Playblast"),
                       {tr("Video (*.mp4)"), tr("Animated picture (*.gif)"), tr("Numbered frames (*.png)")},
                       folder.filePath(toQString(asFileName(clip->name)))},
                      [editor, options, id = clip->id](const QString& path) {
                          if (editor.session->jobs().refuseIfBusy())
                              return;
                          if (const auto failure = failureOf([&] {
                                  std::unique_ptr<PlayblastJob> job(new PlayblastJob(editor, id, options));
                                  const PlayblastFiles files(toPath(path), job->playblast_);
                                  job.release()->start(*editor.session, files);
                              }))
                              editor.session->log().add(Severity::Failure, *failure);
                      });
    }

    void start(Session& session, const PlayblastFiles& given) {
        const auto work = [this, files = given, count = playblast_.frameCount()](Report& report,
                                                                                 const Progress& progress) mutable {
            for (std::size_t frame = 0; frame < count; ++frame) {
                const auto drawing =
                    std::make_shared<std::packaged_task<QImage()>>([this, frame] { return playblast_.draw(frame); });
                std::future<QImage> image = drawing->get_future();
                QMetaObject::invokeMethod(this, [drawing] { (*drawing)(); }, Qt::QueuedConnection);
                // A closing editor draws nothing more, so the wait has to notice that it is cancelled.
                for (bool ready = false; !ready;) {
                    progress.reach(static_cast<double>(frame) / static_cast<double>(count));
                    ready = image.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
                }
                files.add(image.get(), report);
            }
            files.finish(report, progress);
        };
        session.jobs().start(tr("Playblast"), work, [] {});
        connect(&session.jobs(), &Jobs::busyChanged, this, &QObject::deleteLater);
    }

    Playblast playblast_;
};

std::vector<std::string> wordsOf(const QStringList& values) {
    std::vector<std::string> words;
    std::ranges::transform(values, std::back_inserter(words), &QString::toStdString);
    return words;
}

Fields scriptFields(PlayblastOptions& options, ImportOptions& reading, ClipRef& clip) {
    Fields fields = options.fields();
    fields.push_back({"clip", Message::tr("The clip to draw; else the first"), &clip});
    std::ranges::copy(ops::importFields(reading), std::back_inserter(fields));
    return fields;
}

} // namespace

void askForPlayblast(const EditorParts& editor) {
    PlayblastJob::ask(editor);
}

void addPlayblastFlags(QCommandLineParser& parser) {
    parser.addOption(
        {"playblast",
         translated(Message::tr(
             "Draws a clip of FILE as an MP4, a GIF or numbered PNG files, and quits. The flags below go with it.")),
         "OUT"});
    PlayblastOptions options;
    ImportOptions reading;
    ClipRef clip;
    for (const Field& field : scriptFields(options, reading, clip))
        parser.addOption(
            {toQString(field.name), translated(field.label) + " (" + translated(describeType(field)) + ")", "VALUE"});
}

std::optional<int> runPlayblast(const QCommandLineParser& parser) {
    if (!parser.isSet("playblast"))
        return std::nullopt;
    PlayblastOptions options;
    ImportOptions reading;
    ClipRef clip;
    const auto misuse = failureOf([&] {
        if (parser.positionalArguments().size() != 1)
            throw Error(Message::tr("A playblast needs one FILE to draw."));
        for (const Field& field : scriptFields(options, reading, clip))
            if (const QString name = toQString(field.name); parser.isSet(name))
                fieldFromWords(field, isList(field) ? wordsOf(parser.values(name)) : wordsOf({parser.value(name)}));
    });
    Report report;
    const auto draw = [&] {
        Progress progress;
        const Document document = readDocument(toPath(parser.positionalArguments().front()), reading, report, progress);
        if (document.clips.empty())
            throw Error(Message::tr("There is no clip to draw."));
        Playblast playblast(document, clip.empty() ? document.clips.front()->id : resolve(document, clip), options, {});
        PlayblastFiles files(toPath(parser.value("playblast")), playblast);
        std::size_t told = 0;
        const auto tell = [&] {
            for (; told < report.filesWritten.size(); ++told)
                if (!(std::cout << report.filesWritten[told].string() << '\n' << std::flush))
                    throw Error(Message::tr("Standard output cannot be written, so the results are incomplete."));
        };
        for (std::size_t frame = 0; frame < playblast.frameCount(); ++frame) {
            files.add(playblast.draw(frame), report);
            tell();
        }
        files.finish(report, progress);
        tell();
    };
    const auto failure = misuse ? misuse : failureOf(draw);
    const auto complain = [](const char* label, QString text) {
        std::ranges::replace_if(text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u'?');
        std::cerr << label << text.toStdString() << '\n';
    };
    for (const Warning& warning : report.warnings)
        complain("warning: ", translated(warning.message));
    if (!failure)
        return 0;
    complain("error: ", *failure);
    return misuse ? 2 : 1;
}

} // namespace sinew
