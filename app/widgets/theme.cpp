#include "app/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QStyle>

#include <QPainter>
#include <QProxyStyle>
#include <array>
#include <cmath>

namespace sinew::theme {

QColor axisColour(int axis) {
    constexpr std::array colours{QColor(0xf2, 0x5f, 0x66), QColor(0x8b, 0xd1, 0x4e), QColor(0x55, 0x9f, 0xf7),
                                 QColor(0xc9, 0x8b, 0xf0), QColor(0x4e, 0xd1, 0xc5), QColor(0xe8, 0xd0, 0x5a)};
    return colours[axis % colours.size()];
}

QColor jointColour(std::uint32_t id) {
    // Steps of the golden angle keep the hues of neighbours in a chain far apart.
    return QColor::fromHsvF(static_cast<float>(std::fmod(id * 0.381966, 1.0)), id % 2 == 0 ? 0.7f : 0.55f, 0.95f);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QIcon icon(const QString& name) {
    static QHash<QString, QIcon> loaded;
    if (!loaded.contains(name))
        loaded.insert(name, QIcon(":/icons/" + name + ".svg"));
    return loaded.value(name);
}

namespace {

/// Fusion greys out a disabled icon, which does nothing to one that is grey already.
class FadingStyle : public QProxyStyle {
public:
    FadingStyle() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption* option) const override {
        if (mode != QIcon::Disabled)
            return QProxyStyle::generatedIconPixmap(mode, pixmap, option);
        QPixmap faint = pixmap;
        QPainter painter(&faint);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(faint.rect(), QColor(0, 0, 0, 80));
        painter.end();
        return faint;
    }
};

} // namespace

void chooseFont(QLocale::Language language) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    QStringList families{"Inter", font.family(),
                         language == QLocale::Japanese ? "Noto Sans CJK JP" : "Noto Sans CJK SC"};
    families.removeIf([](const QString& family) { return !QFontDatabase::hasFamily(family); });
    if (!families.isEmpty())
        font.setFamilies(families);
    font.setPixelSize(12);
    QApplication::setFont(font);
}

void apply(QApplication& application) {
    QApplication::setStyle(new FadingStyle);
    QPalette palette(raised, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dimText.darker(140));
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::PlaceholderText, dimText);
    palette.setColor(QPalette::Highlight, QColor(0x5c, 0x44, 0x2a));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    QApplication::setPalette(palette);

    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : {std::pair("@window", window),
                                       {"@panel", panel},
                                       {"@field", field},
                                       {"@raised", raised},
                                       {"@text", text},
                                       {"@dimText", dimText},
                                       {"@accent", accent},
                                       {"@alert", alert},
                                       {"@chosen", palette.color(QPalette::Highlight)}})
        sheet.replace(name, colour.name());
    application.setStyleSheet(sheet);
    QApplication::setWindowIcon(icon("sinew"));
}

} // namespace sinew::theme
