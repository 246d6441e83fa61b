#include "tests/app/editor_test.h"

#include "app/session/text.h"
#include "app/widgets/searching.h"
#include "core/export/writing.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>
#include <QWindow>

namespace sinew::test {

EditorTest::FreshPreferences::FreshPreferences() {
    QSettings().clear();
}

EditorTest::EditorTest() {
    session().physics().setPatience(std::nullopt); // so that what shows does not depend on the machine's load
    window.show();
    EXPECT_TRUE(QTest::qWaitForWindowExposed(&window));
    keyboardWindow();
}

EditorTest::~EditorTest() {
    window.files().recovery().forget();
}

QString EditorTest::lastMessage() {
    return session().log().entries().empty() ? QString() : session().log().entries().back().text;
}

void EditorTest::load(Document shown) {
    session().reset(std::move(shown));
    settle();
    viewport().setFocus();
    keys("1 Home");
}

void EditorTest::settle() {
    // Some answers are queued twice over before their job starts.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        constexpr int patienceMilliseconds = 120'000;
        if (!QTest::qWaitFor([this] { return !session().busy(); }, patienceMilliseconds))
            throw std::runtime_error("a job never ended");
    }
}

QPoint EditorTest::at(const Vec3& point) {
    return viewport().camera().project(point).value().toPoint();
}

QPoint EditorTest::at(const char* nodeName) {
    return at(Vec3(session().scene().frame().world(node(nodeName)).translation()));
}

void EditorTest::sendMouse(QWidget& target, QPoint position, QEvent::Type type, Qt::MouseButton button,
                           Qt::KeyboardModifiers modifiers) {
    QWindow* top = target.window()->windowHandle();
    const QPoint local = target.mapTo(target.window(), position);
    qt_handleMouseEvent(top, local, top->mapToGlobal(local), held_, button, type, modifiers, ++clock_);
    settle();
}

void EditorTest::hover(QWidget& target, QPoint position, Qt::KeyboardModifiers modifiers) {
    sendMouse(target, position, QEvent::MouseMove, Qt::NoButton, modifiers);
}

void EditorTest::press(QWidget& target, QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    clock_ += 2 * QApplication::doubleClickInterval();
    hover(target, position, modifiers);
    held_ |= button;
    sendMouse(target, position, QEvent::MouseButtonPress, button, modifiers);
}

void EditorTest::release(QWidget& target, QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    held_ &= ~button;
    sendMouse(target, position, QEvent::MouseButtonRelease, button, modifiers);
}

void EditorTest::click(QWidget& target, QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    press(target, position, button, modifiers);
    release(target, position, button, modifiers);
}

void EditorTest::doubleClick(QWidget& target, QPoint position) {
    click(target, position);
    held_ |= Qt::LeftButton;
    sendMouse(target, position, QEvent::MouseButtonPress, Qt::LeftButton, {});
    release(target, position);
}

void EditorTest::drag(QWidget& target, const std::vector<QPoint>& path, Qt::MouseButton button,
                      Qt::KeyboardModifiers modifiers) {
    press(target, path.front(), button, modifiers);
    for (const QPoint point : std::span(path).subspan(1))
        hover(target, point, modifiers);
    release(target, path.back(), button, modifiers);
}

QWindow* EditorTest::keyboardWindow() {
    settle();
    if (const QWidget* popup = QApplication::activePopupWidget())
        return popup->windowHandle();
    // There is no window manager to pass the focus on.
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    if (QGuiApplication::focusWindow() != top->windowHandle()) {
        EXPECT_TRUE(QTest::qWaitForWindowExposed(top));
        top->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(top));
    }
    return top->windowHandle();
}

void EditorTest::keys(const QString& sequence) {
    for (const QString& name : sequence.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(keyboardWindow(), key.key(), key.keyboardModifiers());
    }
    settle();
}

void EditorTest::type(const QString& text) {
    QWindow* target = keyboardWindow();
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, target, static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter),
                            {});
    settle();
}

void EditorTest::fill(QWidget& field, const QString& text) {
    click(field);
    keys("Ctrl+A");
    type(text);
    keys("Return");
}

void EditorTest::choose(const QString& comboBox, const QString& item) {
    auto& box = widget<QComboBox>(comboBox);
    const int index = box.findText(item);
    ASSERT_GE(index, 0) << item.toStdString();
    click(box);
    if (qobject_cast<SearchBox*>(&box) != nullptr) {
        type(item);
    } else {
        ASSERT_TRUE(box.view()->isVisible());
        box.view()->setCurrentIndex(box.model()->index(index, 0));
    }
    keys("Return");
}

void EditorTest::chooseTab(const QString& tabBar, int index) {
    auto& bar = widget<QTabBar>(tabBar);
    click(bar, bar.tabRect(index).center());
}

void EditorTest::runAction(const QString& words) {
    keys("Ctrl+K");
    type(words);
    keys("Return");
}

void EditorTest::answerFileDialog(const std::filesystem::path& path) {
    auto& dialog = widget<QFileDialog>();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(toQString(path.string()));
    keys("Return");
}

void EditorTest::takePicture(const QString& name) {
    const QString pictures = qEnvironmentVariable("SINEW_PICTURES");
    if (pictures.isEmpty())
        return;
    constexpr int untilSmoothed = 600; // the viewport multisamples once it has come to rest
    QTest::qWait(untilSmoothed);
    EXPECT_TRUE(window.grab().save(pictures + "/" + name + ".png"));
}

Document readModel(const std::filesystem::path& path) {
    Report report;
    Progress progress;
    return readDocument(path, {}, report, progress);
}

void writeModel(const Document& document, const std::filesystem::path& path) {
    Report report;
    Progress progress;
    writeDocument(document, path, {}, report, progress);
}

} // namespace sinew::test
