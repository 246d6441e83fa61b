#pragma once

#include <QEvent>
#include <QPointer>
#include <functional>

namespace sinew {

/// While it lives, the user's input reaches no widget, so that an edit can be waited for in the middle of handling an
/// event. A modal dialog would move the focus, which ends drags and takes what is half typed.
class InputBlocker : public QObject {
public:
    /// A widget with this property set still gets the mouse.
    static constexpr const char* exemption = "worksWhileHeld";

    explicit InputBlocker(std::function<void()> onEscape);
    /// Passes on the releases of keys and buttons that came meanwhile, so that none seems held for ever.
    ~InputBlocker() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<void()> onEscape_;
    bool pressed_ = false; ///< A press has been dropped, so later releases belong to nothing.
    std::vector<std::pair<QPointer<QObject>, std::unique_ptr<QEvent>>> releases_;
};

} // namespace sinew
