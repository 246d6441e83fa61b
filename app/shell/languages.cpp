#include "app/shell/languages.h"

#include "app/widgets/theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace sinew {

std::vector<Language> shippedLanguages() {
    std::vector<Language> languages{{"en", "English"}}; // the source's, which needs no catalogue
    for (const QFileInfo& catalogue : QDir(":/translations").entryInfoList()) {
        const QString code = catalogue.baseName().section('_', 1);
        // Qt would name a country's variety, such as "español de España".
        languages.push_back({code, code == "es" ? QString("Español") : QLocale(code).nativeLanguageName()});
    }
    std::ranges::sort(languages, {}, &Language::code);
    return languages;
}

QString bestLanguage(const QStringList& wanted) {
    for (const QString& tag : wanted)
        for (const Language& shipped : shippedLanguages())
            if (const QLocale theirs(tag), ours(shipped.code);
                theirs.language() == ours.language() && theirs.script() == ours.script())
                return shipped.code;
    return "en";
}

void installLanguage(const QString& code, QObject* owner) {
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code, ":/translations/sinew_" + code})
        if (auto* translator = new QTranslator(owner); translator->load(file))
            QCoreApplication::installTranslator(translator);
    theme::chooseFont(QLocale(code).language());
}

} // namespace sinew
