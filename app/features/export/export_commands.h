#pragma once

#include "app/features/editor_parts.h"
#include "core/export/writing.h"

namespace sinew {

/// The actions that write files for engines and for review.
struct ExportMemory;

class ExportCommands : public QObject {
    Q_OBJECT

public:
    explicit ExportCommands(const EditorParts& editor);

signals:
    void exported(const std::vector<sinew::Receipt>& receipts);

private:
    struct Target {
        QString path;
        ExportOptions options;
        std::shared_ptr<ExportMemory> memory;
    };

    void repeat();
    /// For the set at this place. Once it has a file, `then` is called with that.
    void askWhere(int place, const std::function<void(const QString&)>& then);
    void askForPose();
    Target targetOf(const ExportSet& set, const QString& path) const;
    void exportTo(const QString& path);
    void write(const Document& document, std::vector<Target> targets);
    void announce(const std::vector<Target>& targets, const std::vector<Receipt>& receipts, const Report& files);
    bool mayReplaceUnseen(const QString& path) const;
    /// Both are absolute, and empty where there is none.
    QString fileOf(const ExportSet& set) const;
    QString projectFolder() const;

    Session* session_;
    std::vector<Target> lastWritten_;
    FileCommands* files_;
    QStringList chosen_; ///< The files that the user has named since this project was opened.
};

} // namespace sinew
