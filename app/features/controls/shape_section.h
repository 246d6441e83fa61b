#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace sinew {

/// The shape, the colour and the locked channels of the selected nodes.
class ShapeSection : public QWidget {
    Q_OBJECT

public:
    explicit ShapeSection(Session& session);

private:
    QWidget* makeShapeForm();
    QWidget* makeColourRow();
    QWidget* makeLockRow();

    Session* session_;
};

} // namespace sinew
