#pragma once

#include "app/actions/action_registry.h"
#include "core/document/aids.h"

#include <QDialog>

namespace sinew {

/// The files of the references and their settings. It stays open beside the work.
class ReferenceWindow : public QDialog {
    Q_OBJECT

public:
    ReferenceWindow(Session& session, const ActionRegistry& actions, QWidget* window);

private:
    QWidget* makeSection(ReferenceKind kind, const QString& title, const QString& filter);
    QWidget* makeSettings(ReferenceKind kind);
    const ReferenceFile* reference(ReferenceKind kind) const {
        return session_->document().aids->reference(kind, session_->clipId());
    }

    Session* session_;
};

} // namespace sinew
