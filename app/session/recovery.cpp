#include "app/session/recovery.h"

#include "app/session/text.h"
#include "core/export/writing.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace sinew {
namespace {

QString snapshotIn(const QString& folder) {
    return folder + "/work.sinew";
}

QString originIn(const QString& folder) {
    return folder + "/origin.ini";
}

QString lockOf(const QString& folder) {
    return folder + ".lock";
}

void writeOrigin(const QString& folder, const ProjectOrigin& origin) {
    QSettings record(originIn(folder), QSettings::IniFormat);
    record.setValue("path", origin.path);
    record.setValue("model", origin.model);
    record.setValue("stamp", origin.stamp);
}

ProjectOrigin readOrigin(const QString& folder) {
    const QSettings record(originIn(folder), QSettings::IniFormat);
    return {record.value("path").toString(), record.value("model").toString(), record.value("stamp").toString()};
}

} // namespace

Recovery::Recovery(Session& session, ProjectFile& file, QString root)
    : session_(&session), file_(&file), root_(std::move(root)),
      folder_(root_ + "/" + QUuid::createUuid().toString(QUuid::WithoutBraces)), lock_(lockOf(folder_)) {
    QDir().mkpath(root_);
    lock_.tryLock();
    delay_.setSingleShot(true);
    delay_.setInterval(1500);
    connect(&delay_, &QTimer::timeout, this, &Recovery::writeSnapshot);
    connect(file_, &ProjectFile::stateChanged, this, &Recovery::schedule);
}

Recovery::~Recovery() {
    if (writer_.joinable())
        writer_.join();
}

QString Recovery::defaultRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void Recovery::schedule() {
    if (!file_->modified() && !writing_)
        forget();
    else if (!delay_.isActive()) // not restarted, so that steady editing cannot put it off for ever
        delay_.start();
}

void Recovery::writeSnapshot() {
    if (writing_ || !file_->modified()) {
        schedule();
        return;
    }
    writing_ = true;
    writer_ = std::jthread([this, document = session_->committed(), origin = file_->origin()] {
        const auto failure = failureOf([&] {
            Report report;
            Progress progress;
            QDir().mkpath(folder_);
            writeDocument(document, toPath(snapshotIn(folder_)), {.keepBackup = false}, report, progress);
            writeOrigin(folder_, origin);
        });
        QMetaObject::invokeMethod(this, [this, failure] { finishWriting(failure); }, Qt::QueuedConnection);
    });
}

void Recovery::finishWriting(const std::optional<QString>& failure) {
    writing_ = false;
    if (failure && !failing_)
        session_->log().add(Severity::Warning, tr("Autosave is not working, so save often. %1").arg(*failure));
    failing_ = failure.has_value();
    if (failure)
        return;
    if (const auto old = std::exchange(adopted_, std::nullopt))
        discard(*old);
    emit snapshotWritten();
}

void Recovery::forget() {
    delay_.stop();
    if (writer_.joinable())
        writer_.join();
    QDir(folder_).removeRecursively();
    if (const auto old = std::exchange(adopted_, std::nullopt))
        discard(*old);
}

std::vector<AbandonedWork> Recovery::abandoned() const {
    std::vector<AbandonedWork> found;
    for (const QFileInfo& entry : QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = entry.filePath();
        const auto claim = std::make_shared<QLockFile>(lockOf(folder));
        claim->setStaleLockTime(0); // a lock is stale when its process is gone, however old it is
        if (folder == folder_ || !claim->tryLock())
            continue;
        if (const QFileInfo snapshot(snapshotIn(folder)); snapshot.exists())
            found.push_back({folder, readOrigin(folder), snapshot.lastModified(), claim});
        else
            discard({folder});
    }
    std::ranges::sort(found, std::greater(), &AbandonedWork::written);
    return found;
}

void Recovery::restore(const AbandonedWork& work) {
    const auto document = std::make_shared<Document>();
    session_->jobs().start(
        tr("Recovering"),
        [document, path = toPath(snapshotIn(work.folder))](Report& report, const Progress& progress) {
            *document = readDocument(path, {}, report, progress);
        },
        [this, document, work] {
            file_->restore(std::move(*document), work.origin);
            adopted_ = work;
        });
}

void Recovery::discard(const AbandonedWork& work) {
    QDir(work.folder).removeRecursively();
}

} // namespace sinew
