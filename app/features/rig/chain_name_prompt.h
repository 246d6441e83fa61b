#pragma once

#include "app/session/session.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace sinew {

class Viewport;

/// Asks for a chain's name beside its last joint, and shows how it will be spelled. It holds nothing up: a click
/// elsewhere takes what was typed, or leaves the names as they are.
class ChainNamePrompt : public QFrame {
    Q_OBJECT

public:
    ChainNamePrompt(Session& session, Viewport& viewport);

    void ask(const std::vector<NodeId>& joints);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::string typed() const;
    void showSpelling();
    void finish(bool accepted);

    Session* session_;
    Viewport* viewport_;
    QLineEdit* name_;
    QLabel* spelling_;
    std::vector<NodeRef> joints_; ///< Empty while it is not asking.
};

} // namespace sinew
