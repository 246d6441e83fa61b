#pragma once

#include "app/session/session.h"

#include <QPointer>

namespace sinew {

/// The shapes that are chosen in the list, which the actions and the brush work on.
class ShapeChoice : public QObject {
public:
    explicit ShapeChoice(Session& session);

    /// Those that the selected character has at present. The last is the active one.
    std::vector<std::string> names() const;
    /// Empty where none is chosen.
    std::string active() const;
    void choose(std::vector<std::string> names);
    /// Chooses whatever shapes the character has gained since it had these.
    void chooseAllBut(const std::vector<std::string>& old);
    /// `listener` is called after each change, for as long as `owner` lives.
    void whenChanged(QObject* owner, std::function<void()> listener);

private:
    const Session* session_;
    std::vector<std::string> names_;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> listeners_;
};

} // namespace sinew
