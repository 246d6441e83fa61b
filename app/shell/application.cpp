#include "app/shell/application.h"

#include "app/viewport/offscreen_view.h"
#include "app/widgets/theme.h"

#include <QLibraryInfo>
#include <QTranslator>

#include <clocale>

namespace sinew {

int& Application::prepared(int& argc) {
    OffscreenView::prepareProcess();
    return argc;
}

Application::Application(int& argc, char** argv) : QApplication(prepared(argc), argv) {
    setOrganizationName("Sinew");
    setApplicationName("Sinew");
    setApplicationVersion(SINEW_VERSION);
    // Qt has just taken the user's locale for the C library too, where a decimal comma would misread files.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no other thread runs yet
    for (const auto& [catalogue, folder] :
         {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)), {"sinew", ":/translations"}})
        if (auto* translator = new QTranslator(this); translator->load(QLocale(), catalogue, "_", folder))
            installTranslator(translator);
    theme::apply(*this);
}

} // namespace sinew
