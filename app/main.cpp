#include "app/shell/application.h"
#include "app/shell/main_window.h"

#include "app/features/export/export_feature.h"
#include "app/session/preferences.h"
#include "app/session/text.h"
#include "core/system/terminal.h"
#include <QCommandLineParser>
#include <iostream>

int main(int argc, char** argv) {
    sinew::prepareConsole();
    const sinew::Application application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate("main", "Rigs, skins and animates game characters."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QCoreApplication::translate("main", "A project or model to open."), "[FILE]");
    parser.addOption({"sample", QCoreApplication::translate("main", "Opens a sample: bare, rigged or props."), "NAME"});
    sinew::addPlayblastFlags(parser);
    parser.process(application);
    if (const auto status = sinew::runPlayblast(parser))
        return *status;

    std::optional<sinew::Sample> sample;
    if (const auto misuse = sinew::failureOf([&] {
            if (parser.isSet("sample"))
                sample = sinew::sampleNamed(parser.value("sample").toStdString());
        })) {
        std::cerr << "error: " << misuse->toStdString() << '\n';
        return 2;
    }

    sinew::MainWindow window;
    const QStringList files = parser.positionalArguments();
    const bool greets = !sample && files.isEmpty() && sinew::preferences::showsStartScreen();
    if (sample)
        window.openSample(*sample);
    else if (!files.isEmpty())
        window.files().open(files.front());
    window.showStartScreen(greets);
    if (sinew::preferences::layout("window").isNull())
        window.setWindowState(Qt::WindowMaximized);
    window.show();
    if (!greets) // the start screen lists it
        window.files().offerRecovery();
    return QApplication::exec();
}
