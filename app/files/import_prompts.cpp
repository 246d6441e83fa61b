#include "app/files/import_prompts.h"

#include "app/files/encoding_dialog.h"
#include "app/files/import_dialog.h"
#include "app/files/outside_files_dialog.h"
#include "app/session/text.h"
#include "core/io/encoding.h"
#include "core/ops/capture/takes.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sinew {
namespace {

/// One try at reading a file. Each answer starts another, with a copy.
class ReadingAttempt : public std::enable_shared_from_this<ReadingAttempt> {
    Q_DECLARE_TR_FUNCTIONS(sinew::ReadingAttempt)

public:
    ReadingAttempt(Session& session, QWidget* window, QString path, ReadingFor purpose,
                   std::function<void(const FileAsRead&)> then)
        : session_(&session), window_(window), path_(std::move(path)), purpose_(purpose), then_(std::move(then)),
          asksForFiles_(purpose == ReadingFor::Model),
          asksForSpace_(purpose == ReadingFor::Model && statesNoUnit(toPath(path_))) {
        if (asksForSpace_)
            file_.options.unit = 1;
    }

    void start() const {
        const auto attempt = std::make_shared<ReadingAttempt>(*this);
        session_->jobs().start(
            tr("Reading %1").arg(name()),
            [attempt](Report& /*report*/, const Progress& progress) { attempt->read(progress); },
            [attempt] { attempt->goOn(); }, Jobs::Effects::None);
    }

private:
    QString name() const { return QFileInfo(path_).fileName(); }
    bool hasFilesToAskFor() const { return asksForFiles_ && !file_.report.filesWithheld.empty(); }

    void read(const Progress& progress) {
        file_.report = {};
        misencoded_.clear();
        try {
            file_.document = purpose_ == ReadingFor::Take
                                 ? ops::readTake(toPath(path_), file_.options.encoding, file_.report, progress)
                                 : readDocument(toPath(path_), file_.options, file_.report, progress);
        } catch (const MisencodedNames& error) {
            if (!file_.options.encoding.empty())
                throw;
            misencoded_ = error.names();
        } catch (const Error&) {
            if (!hasFilesToAskFor()) // else one of them may be what it lacks
                throw;
        }
    }

    void goOn() {
        if (!misencoded_.empty()) {
            ask(new EncodingDialog(name(), misencoded_, window_),
                [this](const EncodingDialog& dialog) { file_.options.encoding = dialog.encoding(); });
        } else if (hasFilesToAskFor()) {
            asksForFiles_ = false;
            ask(new OutsideFilesDialog(name(), file_.report.filesWithheld, window_),
                [this](const OutsideFilesDialog& dialog) { file_.options.allowedPaths = dialog.allowedPaths(); });
        } else if (asksForSpace_) {
            asksForSpace_ = false;
            ask(new ImportDialog(name(), file_.document, window_), [this](const ImportDialog& dialog) {
                const ImportOptions& space = dialog.options();
                file_.options.unit = space.unit;
                // +Y is as it was shown, which may be by an axis that the format does state.
                file_.options.up = space.up == Direction::PlusY ? std::nullopt : space.up;
                file_.options.facing = space.facing;
                file_.options.handedness = space.handedness;
            });
        } else {
            then_(file_);
        }
    }

    template <class Dialog>
    void ask(Dialog* dialog, const auto& takeAnswer) {
        QObject::connect(dialog, &QDialog::accepted, session_, [self = shared_from_this(), dialog, takeAnswer] {
            takeAnswer(*dialog);
            self->file_.document = {};
            self->start();
        });
        dialog->open();
    }

    Session* session_;
    QWidget* window_;
    QString path_;
    ReadingFor purpose_;
    std::function<void(const FileAsRead&)> then_;
    bool asksForFiles_;
    bool asksForSpace_;
    FileAsRead file_;
    std::vector<std::string> misencoded_;
};

} // namespace

void readAskingAsNeeded(Session& session, QWidget* window, const QString& path, ReadingFor purpose,
                        const std::function<void(const FileAsRead&)>& then) {
    ReadingAttempt(session, window, path, purpose, then).start();
}

} // namespace sinew
