#include "app/session/project_file.h"

#include "app/session/preferences.h"
#include "app/session/text.h"
#include "core/export/writing.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QStandardPaths>

namespace sinew {
namespace {

/// Empty for a file that does not exist. Each save makes a new file, so its time of birth changes too.
QString stampOf(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    return QString("%1 %2 %3")
        .arg(info.size())
        .arg(info.lastModified().toMSecsSinceEpoch())
        .arg(info.birthTime().toMSecsSinceEpoch());
}

bool differsFrom(const QString& path, const QString& knownStamp) {
    const QString stamp = stampOf(path);
    return !stamp.isEmpty() && stamp != knownStamp;
}

} // namespace

ProjectFile::ProjectFile(Session& session) : session_(&session) {
    connect(session_, &Session::stepChanged, this, &ProjectFile::stateChanged);
}

QString ProjectOrigin::name() const {
    const QString& file = path.isEmpty() ? model : path;
    return file.isEmpty() ? ProjectFile::tr("Untitled") : QFileInfo(file).completeBaseName();
}

QString ProjectFile::suggestedPath(const QString& extension) const {
    const QDir folder = QFileInfo(origin_.path.isEmpty() ? origin_.model : origin_.path).dir();
    const QString path = folder.absoluteFilePath(name() + "." + extension);
    // Never the very model that the work began from.
    return path == origin_.model ? folder.absoluteFilePath(name() + "_rigged." + extension) : path;
}

bool ProjectFile::changedOnDisk() const {
    return !origin_.path.isEmpty() && differsFrom(origin_.path, origin_.stamp);
}

void ProjectFile::replace(Document document, ProjectOrigin origin, std::optional<std::uint64_t> savedSerial) {
    origin_ = std::move(origin);
    inputs_.clear();
    savedSerial_ = savedSerial;
    session_->reset(std::move(document));
}

void ProjectFile::startNew() {
    if (!session_->jobs().refuseIfBusy())
        replace({}, {}, 0);
}

void ProjectFile::restore(Document document, ProjectOrigin origin) {
    replace(std::move(document), std::move(origin), std::nullopt);
}

void ProjectFile::startFromModel(const QString& path, Document document, std::vector<FileRead> inputs) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    preferences::addRecentFile(absolute);
    replace(std::move(document), {{}, absolute}, 0);
    inputs_ = std::move(inputs);
}

void ProjectFile::openProject(const QString& path) {
    const ProjectOrigin origin{QFileInfo(path).absoluteFilePath(), {}, stampOf(path)};
    const auto document = std::make_shared<Document>();
    session_->jobs().start(
        tr("Opening %1").arg(QFileInfo(path).fileName()),
        [document, path](Report& report, const Progress& progress) {
            *document = readDocument(toPath(path), {}, report, progress);
        },
        [this, document, origin] {
            preferences::addRecentFile(origin.path);
            replace(std::move(*document), origin, 0);
        },
        Jobs::Effects::None);
}

void ProjectFile::openSample(Sample sample, const std::function<void()>& then) {
    const std::vector<SampleInfo> samples = allSamples();
    const QString title = translated(std::ranges::find(samples, sample, &SampleInfo::sample)->title);
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const ProjectOrigin origin{{}, (documents.exists() ? documents : QDir::home()).filePath(title)};
    const auto document = std::make_shared<Document>();
    session_->jobs().start(
        tr("Opening %1").arg(title),
        [document, sample](Report& report, const Progress& progress) {
            *document = makeSample(sample, report, progress);
        },
        [this, document, origin, then] {
            replace(std::move(*document), origin, 0);
            then();
        },
        Jobs::Effects::None);
}

void ProjectFile::save(const QString& path, Overwrite overwrite, const std::function<void()>& then) {
    const auto stamp = std::make_shared<QString>(origin_.stamp);
    const auto write = [document = session_->committed(), path, overwrite, stamp](Report& report,
                                                                                  const Progress& progress) {
        // Held from the check to the end of the write, so that two editors cannot both pass the check.
        QLockFile lock(path + ".lock");
        constexpr int patienceMilliseconds = 10'000;
        if (!lock.tryLock(patienceMilliseconds) && lock.error() == QLockFile::LockFailedError)
            throw Error(Message::tr("Another editor is saving %1. Try again in a moment.").arg(toPath(path)));
        if (overwrite == Overwrite::IfUnchanged && differsFrom(path, *stamp))
            throw Error(
                Message::tr("%1 has just been changed by another program, so it was not saved.").arg(toPath(path)));
        writeDocument(document, toPath(path), {}, report, progress);
        report.notes.clear(); // of the backup, which every save keeps
        *stamp = stampOf(path);
    };
    session_->jobs().start(tr("Saving %1").arg(QFileInfo(path).fileName()), write,
                           [this, path, stamp, then, serial = session_->history().current().serial] {
                               origin_ = {QFileInfo(path).absoluteFilePath(), origin_.model, *stamp};
                               savedSerial_ = serial;
                               preferences::addRecentFile(origin_.path);
                               emit stateChanged();
                               session_->log().add(Severity::Note, tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
                               if (then)
                                   then();
                           });
}

void ProjectFile::writeCopy(const Document& document, const QString& path, const ExportOptions& options) {
    session_->jobs().start(
        tr("Exporting %1").arg(QFileInfo(path).fileName()),
        [document, path, options](Report& report, const Progress& progress) {
            writeDocument(document, toPath(path), options, report, progress);
        },
        [this, path] {
            session_->log().add(Severity::Note, tr("Exported %1 (%2).")
                                                    .arg(QDir::toNativeSeparators(path),
                                                         QLocale().formattedDataSize(QFileInfo(path).size())));
        });
}

} // namespace sinew
