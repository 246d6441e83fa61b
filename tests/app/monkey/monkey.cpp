#include "tests/app/monkey/monkey.h"

#include "app/session/text.h"
#include "app/viewport/projected_skeleton.h"

#include <QApplication>
#include <QFileDialog>

#include <QTest>
#include <QWindow>
#include <iostream>

namespace sinew::test {
namespace {

void say(const QString& text) {
    std::cout << text.toStdString() << '\n' << std::flush;
}

QString describe(const QWidget& top, QPoint place) {
    const QWidget* under = top.childAt(place) ? top.childAt(place) : &top;
    return QString("%1 %2 at %3, %4")
        .arg(under->metaObject()->className(), under->objectName())
        .arg(place.x())
        .arg(place.y());
}

} // namespace

Monkey::Monkey(MainWindow& window, std::filesystem::path folder, unsigned seed)
    : window_(&window), folder_(std::move(folder)), random_(seed) {}

QWidget* Monkey::front() {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    QWidget* top = QApplication::activeModalWidget();
    for (QWidget* other : window_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (top == nullptr && other->windowType() == Qt::Tool && other->isVisible() && chance(25))
            top = other;
    top = top ? top : window_;
    // There is no window manager to pass the focus on.
    if (QGuiApplication::focusWindow() != top->windowHandle() && QTest::qWaitForWindowExposed(top, 500)) {
        top->activateWindow();
        QCoreApplication::sendPostedEvents();
    }
    return top;
}

QPoint Monkey::somewhereIn(QWidget& top) {
    // By area nearly every click would miss the small controls and the joints, so they are aimed at.
    QWidget* target = &top;
    Viewport& viewport = window_->viewport();
    if (&top == window_ && viewport.isVisible() && chance(35)) {
        target = &viewport;
        const ProjectedSkeleton skeleton(window_->session().scene(), viewport.camera());
        if (!skeleton.markers().empty() && chance(65))
            if (const QPoint joint = oneOf(skeleton.markers()).position.toPoint(); viewport.rect().contains(joint))
                return viewport.mapTo(&top, joint);
    } else if (chance(90)) {
        std::vector<QWidget*> controls{&top};
        for (QWidget* each : top.findChildren<QWidget*>())
            if (each->window() == &top && each->isEnabled() && !each->visibleRegion().isEmpty() &&
                each->focusPolicy() != Qt::NoFocus)
                controls.insert(controls.end(), each->width() > 500 ? 10 : 1, each);
        target = oneOf(controls);
    }
    return target->mapTo(&top, QPoint(below(std::max(target->width(), 1)), below(std::max(target->height(), 1))));
}

Qt::KeyboardModifiers Monkey::someModifiers() {
    return chance(75) ? Qt::NoModifier : oneOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
}

void Monkey::mouse(const QPointer<QWindow>& top, QPoint place, QEvent::Type type, Qt::MouseButton button,
                   Qt::KeyboardModifiers modifiers) {
    held_.setFlag(button, type == QEvent::MouseButtonPress);
    QWindow* target = top ? top.data() : window_->windowHandle();
    qt_handleMouseEvent(target, place, target->mapToGlobal(place), held_, button, type, modifiers, ++clock_);
}

void Monkey::click(QWidget& top) {
    const QPointer<QWindow> handle = top.windowHandle();
    const QPoint place = somewhereIn(top);
    const Qt::MouseButton button = chance(88) ? Qt::LeftButton : Qt::RightButton;
    const Qt::KeyboardModifiers modifiers = someModifiers();
    const int clicks = chance(12) ? 2 : 1;
    say(QString("click %1 times with button %2: ").arg(clicks).arg(button) + describe(top, place));
    mouse(handle, place, QEvent::MouseMove, Qt::NoButton, modifiers);
    // A click that opens a file dialog must not be followed by another inside it.
    for (int count = 0; count < clicks && (count == 0 || QApplication::activeModalWidget() == nullptr); ++count) {
        mouse(handle, place, QEvent::MouseButtonPress, button, modifiers);
        mouse(handle, place, QEvent::MouseButtonRelease, button, modifiers);
    }
}

void Monkey::drag(QWidget& top) {
    const QPointer<QWindow> handle = top.windowHandle();
    QPoint place = somewhereIn(top);
    const Qt::MouseButton button = chance(90) ? Qt::LeftButton : Qt::MiddleButton;
    const Qt::KeyboardModifiers modifiers = someModifiers();
    say(QString("drag with button %1 from ").arg(button) + describe(top, place));
    mouse(handle, place, QEvent::MouseMove, Qt::NoButton, modifiers);
    mouse(handle, place, QEvent::MouseButtonPress, button, modifiers);
    for (int moves = 1 + below(3); moves > 0; --moves) {
        place += QPoint(below(121) - 60, below(121) - 60);
        mouse(handle, place, QEvent::MouseMove, Qt::NoButton, modifiers);
        QCoreApplication::processEvents();
        if (chance(12) && QApplication::activeModalWidget() == nullptr) // a key in the middle of a drag
            pressKey(*front());
    }
    mouse(handle, place, QEvent::MouseButtonRelease, button, modifiers);
}

void Monkey::turnWheel(QWidget& top) {
    const QPoint place = somewhereIn(top);
    say("wheel over " + describe(top, place));
    QWheelEvent event(place, top.mapToGlobal(place), {}, {0, chance(50) ? 240 : -240}, Qt::NoButton, someModifiers(),
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(top.windowHandle(), &event);
}

void Monkey::pressKey(QWidget& top) {
    // No slash, so that nothing typed can name a file in another folder.
    static const QStringList plain =
        QString("Return Return Return Esc Esc Tab Tab Backtab Space Left Right Up Down Del Backspace X Y Z G R S I "
                "0 1 2 5 9 - . [ ] Ctrl+A Ctrl+C Ctrl+V Ctrl+X Ctrl+Z Ctrl+Z")
            .split(' ');
    QKeySequence keys = chance(40) ? oneOf(window_->registry().all())->shortcut() : QKeySequence();
    // Alt closes a menu, and QTest would send the rest of the keys to its deleted window.
    if (keys.isEmpty() || (top.windowType() == Qt::Popup && keys[0].keyboardModifiers().testFlag(Qt::AltModifier)))
        keys = QKeySequence(oneOf(plain));
    say("key " + keys.toString());
    const QPointer<QWindow> handle = top.windowHandle();
    QTest::keyClick(handle, keys[0].key(), keys[0].keyboardModifiers());
}

void Monkey::runAction() {
    QList<QAction*> actions = window_->registry().all();
    actions.removeIf([](const QAction* action) { return !action->isEnabled(); });
    QAction* action = oneOf(actions);
    say("action " + action->objectName());
    action->trigger();
}

void Monkey::answer(QFileDialog& dialog) {
    QStringList paths;
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        paths << toQString((folder_ / ("made" + std::to_string(random_()))).string()) + "." + dialog.defaultSuffix();
    } else {
        const QDir folder(toQString(folder_.string()));
        const QStringList patterns = dialog.selectedNameFilter().contains("json")
                                         ? QStringList{"*.json"}
                                         : QStringList{"*.sinew", "*.glb", "*.bvh", "*.fbx"};
        for (const QFileInfo& file : folder.entryInfoList(patterns, QDir::Files, QDir::Name))
            paths << file.filePath();
    }
    if (paths.isEmpty() || chance(25)) {
        say("cancel the file dialog");
        dialog.reject();
        return;
    }
    const QString path = oneOf(paths);
    say("choose " + QFileInfo(path).fileName());
    // Accepting could open a question of Qt's own, which blocks.
    emit dialog.fileSelected(path);
    emit dialog.filesSelected({path});
    dialog.reject();
}

void Monkey::act() {
    clock_ += 2 * QApplication::doubleClickInterval();
    QWidget* top = front();
    const bool isFree = QApplication::activePopupWidget() == nullptr && QApplication::activeModalWidget() == nullptr;
    const int kind = below(100);
    if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
        answer(*dialog); // random clicks there could delete the user's files
    } else if (!isFree && chance(20)) {
        say("leave " + describe(*top, {}));
        QTest::keyClick(top->windowHandle(), chance(50) ? Qt::Key_Return : Qt::Key_Escape);
    } else if (kind < 22 && isFree) {
        runAction();
    } else if (kind < 55) {
        click(*top);
    } else if (kind < 75) {
        drag(*top);
    } else if (kind < 78) {
        turnWheel(*top);
    } else {
        pressKey(*top);
    }
}

} // namespace sinew::test
