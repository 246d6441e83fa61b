#include "app/shell/application.h"
#include "app/shell/main_window.h"

#include <QCommandLineParser>

int main(int argc, char** argv) {
    const sinew::Application application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate("main", "Rigs, skins and animates game characters."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QCoreApplication::translate("main", "A project or model to open."), "[FILE]");
    parser.process(application);

    sinew::MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.files().open(parser.positionalArguments().front());
    window.files().offerRecovery();
    return QApplication::exec();
}
