#pragma once

#include "app/session/session.h"
#include "core/io/files.h"
#include "core/samples/samples.h"

namespace sinew {

/// Which file a project belongs to, and how that file looked when this editor last read or wrote it.
struct ProjectOrigin {
    QString path;  ///< Of the project; empty until it is first saved.
    QString model; ///< The model that it was opened from, if it was not a project. For a sample, a made-up path.
    QString stamp;

    /// The file's name without its folder and extension, or "Untitled".
    QString name() const;
};

/// Opens, saves and exports the session's Document, each as a job.
class ProjectFile : public QObject {
    Q_OBJECT

public:
    explicit ProjectFile(Session& session);

    const ProjectOrigin& origin() const { return origin_; }
    QString name() const { return origin_.name(); }
    /// Beside the project or model, with this extension.
    QString suggestedPath(const QString& extension) const;
    bool modified() const { return savedSerial_ != session_->history().current().serial; }
    /// What the work began from, which an export must not destroy.
    std::vector<FileRead>& inputs() { return inputs_; }
    /// Whether someone else has written the file since this editor read or wrote it.
    bool changedOnDisk() const;

    void startNew();
    /// On failure the open project stays as it was.
    void openProject(const QString& path);
    /// `inputs` are the model and the files that it draws on.
    void startFromModel(const QString& path, Document document, std::vector<FileRead> inputs);
    /// It belongs to no file until it is saved.
    void openSample(Sample sample, const std::function<void()>& then);
    /// Takes over work that was never saved.
    void restore(Document document, ProjectOrigin origin);

    enum class Overwrite { IfUnchanged, Always };
    void save(const QString& path, Overwrite overwrite, const std::function<void()>& then = {});
    /// Writes a file that the project does not then belong to.
    void writeCopy(const Document& document, const QString& path, const ExportOptions& options);

signals:
    /// The name, or whether it is modified.
    void stateChanged();

private:
    void replace(Document document, ProjectOrigin origin, std::optional<std::uint64_t> savedSerial);

    Session* session_;
    ProjectOrigin origin_;
    std::vector<FileRead> inputs_;
    std::optional<std::uint64_t> savedSerial_ = 0;
};

} // namespace sinew
