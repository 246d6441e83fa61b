#include "app/shell/application.h"

#include "app/session/preferences.h"
#include "app/shell/languages.h"
#include "app/viewport/offscreen_view.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"

#include <clocale>

namespace sinew {

int& Application::prepared(int& argc) {
    preferences::locate();
    if (preferences::scale() != 100 && !qEnvironmentVariableIsSet("QT_SCALE_FACTOR"))
        qputenv("QT_SCALE_FACTOR", QByteArray::number(preferences::scale() / 100.0));
    OffscreenView::prepareProcess();
    return argc;
}

Application::Application(int& argc, char** argv) : QApplication(prepared(argc), argv) {

    setApplicationVersion(SINEW_VERSION);
    setDesktopFileName("sinew"); // by which Wayland finds the window's icon
    // Qt has just taken the user's locale for the C library too, where a decimal comma would misread files.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no other thread runs yet
    theme::apply(*this); // before the language chooses the font, since a new style brings back those of the system
    const QString chosen = preferences::language();
    installLanguage(bestLanguage(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen}), this);
    new KeyboardAccess(this);
}

} // namespace sinew
