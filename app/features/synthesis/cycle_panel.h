#pragma once

#include "app/actions/action_registry.h"
#include "app/session/session.h"
#include "core/ops/synthesis/cycles.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace sinew {

/// Adds a cycle, and makes it anew as the sliders move, for as long as nobody has edited its keys.
class CyclePanel : public QWidget {
    Q_OBJECT

public:
    CyclePanel(Session& session, const ActionRegistry& actions);

    /// Of the chosen kind unless one is given. It starts to play.
    void addCycle(std::optional<CycleKind> kind = {});

private:
    struct Slider {
        std::string_view field;
        QString label;
        QString tip;
    };

    void addSlider(const Slider& slider);
    /// The settings that the session's clip was made with, unless it is no cycle or has been edited since.
    std::optional<ops::AddCycle> shownCycle() const;
    void change(bool isFinal);
    void remember();
    void refresh();

    Session* session_;
    const ActionRegistry* actions_;
    QFormLayout* form_;
    QLabel* hint_;
    ops::AddCycle settings_;
    std::vector<std::pair<Shared<Clip>, ops::AddCycle>> made_;

signals:
    void settingsReplaced();
};

} // namespace sinew
