#pragma once

#include "app/session/session.h"
#include "core/ops/export/check.h"

#include <QWidget>

namespace sinew {

/// Problems one under another, each with buttons to see it and to fix it.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    explicit ProblemList(Session& session);

    void list(std::span<const ops::ExportProblem> problems);

private:
    QWidget* entryFor(const ops::ExportProblem& problem);

    Session* session_;
};

} // namespace sinew
