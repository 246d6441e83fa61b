#pragma once

#include "app/features/animate/keys/key_context.h"

#include <QWidget>

class QFormLayout;

namespace sinew {

/// Sliders that work on the selected keys, the buffer curves' buttons, and the tangents of new keys.
class KeySliders : public QWidget {
    Q_OBJECT

public:
    /// Adds the actions of buffer curves.
    explicit KeySliders(KeyContext& context);

private:
    void addAdjustments(QFormLayout& form);
    void addOverlap(QFormLayout& form);
    QWidget* makeBufferButtons();

    KeyContext* context_;
};

} // namespace sinew
