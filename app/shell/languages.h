#pragma once

#include <QLocale>

namespace sinew {

struct Language {
    QString code; ///< As in the catalogue's name: "de", "zh_CN".
    QString ownName;
};

/// English, and those whose catalogues are built in.
std::vector<Language> shippedLanguages();

/// The first of the user's languages, given as BCP 47 tags, that is shipped; else English.
QString bestLanguage(const QStringList& wanted);

/// Translates Sinew's words and Qt's own for as long as `owner` lives. Widgets that exist already keep their text.
void installLanguage(const QString& code, QObject* owner);

} // namespace sinew
