#include "app/session/ffmpeg.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace sinew::ffmpeg {

QStringList reading(const QString& file) {
    return {"-protocol_whitelist",
            "file",
            "-format_whitelist",
            "mov,matroska,avi,gif,ogg,mpeg,mpegts,asf,flv,wav,mp3,flac,aiff,aac",
            "-i",
            "file:" + file};
}

QByteArray run(const QStringList& arguments, const Progress& progress, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    // By its bare name, Windows would take one from the current folder, which may be that of a stranger's project.
    const QString beside = QStandardPaths::findExecutable("ffmpeg", {QCoreApplication::applicationDirPath()});
    process.start(beside.isEmpty() ? QStandardPaths::findExecutable("ffmpeg") : beside,
                  QStringList{"-nostdin", "-loglevel", "error"} + arguments);
    if (!process.waitForStarted(-1))
        throw Error(Message::tr("Videos and sounds need the program ffmpeg, which is not installed."));
    constexpr int milliseconds = 30;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(milliseconds)) {
        if (progress.cancelled())
            process.kill();
    }
    progress.poll();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(
            Message::tr("ffmpeg says: %1")
                .arg(QString::fromUtf8(process.readAllStandardError()).trimmed().section('\n', -1).toStdString()));
    return process.readAllStandardOutput();
}

} // namespace sinew::ffmpeg
