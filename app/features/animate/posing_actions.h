#pragma once

#include "app/features/editor_parts.h"

#include <QCoreApplication>

namespace sinew {

/// Each of these adds its actions, tools and overlays to the editor, and returns its part of the Animate workspace.
class PosingActions {
    Q_DECLARE_TR_FUNCTIONS(sinew::PosingActions)

public:
    static QWidget* makePosePage(const EditorParts& editor);
    static QWidget* makeLayerPage(const EditorParts& editor);
    static QWidget* makeConstraintSection(const EditorParts& editor);

private:
    static void addClipboard(const EditorParts& editor);

    static void addChainActions(const EditorParts& editor);
    static void addConstraintActions(const EditorParts& editor);
};

} // namespace sinew
