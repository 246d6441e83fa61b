#pragma once

#include "app/tools/tool_box.h"

namespace sinew {

/// The viewport with the workspace's tools at its left, and the chosen tool's options above it.
class ToolFrame : public QWidget {
    Q_OBJECT

public:
    ToolFrame(const Session& session, const ActionRegistry& actions, ToolBox& tools, Viewport& viewport);

    /// The actions of the tools that it shows.
    QList<QAction*> tools() const { return tools_->offered(); }

private:
    void refresh();

    const Session* session_;
    ToolBox* tools_;
    QWidget* strip_;
    QWidget* options_;
    QWidget* symmetry_;
};

} // namespace sinew
