#include "app/session/text.h"

#include <QCoreApplication>

namespace sinew {

QString translated(const Message& message) {
    return toQString(message.text(
        [](const char* pattern) { return QCoreApplication::translate("sinew::Message", pattern).toStdString(); }));
}

QString plainToolTip(const QString& text) {
    return QString("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdString();
}

} // namespace sinew
