#pragma once

#include "app/session/session.h"

#include <QTimer>
#include <QWidget>

class QAction;
class QCheckBox;
class QLabel;
class QPushButton;

namespace sinew {

class ThicknessGauge;
class Viewport;

/// While it is on show, measures the selected character's flesh in the present pose, with and without its improvement.
/// It colours the mesh by that, and can show it as it was before.
class ThicknessView : public QWidget {
    Q_OBJECT

public:
    ThicknessView(Session& session, Viewport& viewport, QAction* rangeOfMotion);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Figures {
        QLabel* loss;
        QLabel* gain;
    };

    QWidget* makeTable();
    bool isCurrent() const;
    void prepare();
    void refresh();
    void measure(const Figures& figures, const Document* document) const;
    bool showsBefore() const;
    void showBefore(bool on);
    Document unimproved() const;

    using Meshes = Shared<std::map<NodeId, MeshInstance>>;

    Session* session_;
    Viewport* viewport_;
    QCheckBox* coloured_;
    QPushButton* before_;
    QLabel* hint_;
    Figures old_;
    Figures now_;
    QTimer preparing_;
    std::shared_ptr<const ThicknessGauge> gauge_;
    Meshes prepared_; ///< The meshes and the character that the gauge and the next member were made for.
    CharacterId character_;
    std::optional<Meshes> unimproved_;
};

} // namespace sinew
