#include "widgets/controls/theme.h"

#include "widgets/controls/icons.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QFrame>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>

namespace tilestride {

namespace {

Theme shownTheme = Theme::Dark;

/// Each colour's name, as theme.qss has it after an @, and its values in the dark and the light theme.
const QMap<QString, std::array<QRgb, 2>> themeColors{
    {"window", {0x262a31, 0xeceef2}},  {"button", {0x363b45, 0xf8f9fb}}, {"base", {0x1d2026, 0xffffff}},
    {"stripe", {0x22262d, 0xf4f5f8}},  {"hover", {0x3a404b, 0xd6dae2}},  {"seam", {0x121418, 0xc3c8d2}},
    {"text", {0xe4e7ec, 0x1e232b}},    {"hint", {0x9aa1ad, 0x59616f}},   {"faint", {0x6b727f, 0x9aa1ad}},
    {"chosen", {0x2f5fa3, 0xb9d4f8}},  {"accent", {0x5b9df0, 0x2468c8}}, {"error", {0xff9a8a, 0xb3261e}},
    {"warning", {0xf2c879, 0x805600}}, {"raised", {0x333945, 0xffffff}}, {"rim", {0x59616f, 0xaab1be}},
    {"play", {0x2f7d4f, 0xa5dcb6}},    {"lit", {0x38955e, 0x8ed2a3}},    {"surround", {0x16181d, 0xdde0e6}},
    {"square", {0x2b2e35, 0xc5cad3}},  {"counter", {0x32363e, 0xd3d7de}}};

QColor themeColor(const QString& name)
{
    return themeColors.value(name).at(static_cast<int>(shownTheme));
}

/// Qt would look for these icons in the desktop's theme, which can take a quarter of the time to start.
class OwnIconsStyle : public QProxyStyle {
public:
    OwnIconsStyle() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        return which == SP_LineEditClearButton || which == SP_TitleBarCloseButton || which == SP_TitleBarNormalButton
                   ? icon(which == SP_TitleBarNormalButton ? "" : "close")
                   : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

/// These controls ask their style for nothing until they are polished, so until then they need no word of a new one.
/// Most of the window's are in closed panels, and telling them would take a tenth of the time to start.
class UnpolishedSparer : public QObject {
public:
    UnpolishedSparer() { qApp->installEventFilter(this); }

private:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        return event->type() == QEvent::StyleChange &&
               (qobject_cast<QComboBox*>(watched) || qobject_cast<QAbstractButton*>(watched) ||
                qobject_cast<QFrame*>(watched)) &&
               !static_cast<QWidget*>(watched)->testAttribute(Qt::WA_WState_Polished);
    }
};

} // namespace

Theme chosenTheme()
{
    return QSettings().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void chooseTheme(Theme theme)
{
    QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
    applyTheme();
}

void applyTheme()
{
    applyPalette();
    applyStyleSheet();
}

void applyPalette()
{
    shownTheme = chosenTheme();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new OwnIconsStyle);
        QApplication::setWindowIcon(icon("app"));
    }
    QPalette palette(themeColor("button"), themeColor("window"));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, themeColor("text"));
        palette.setColor(QPalette::Disabled, role, themeColor("faint"));
    }
    for (const auto& [role, name] : {std::pair(QPalette::Base, "base"),
                                     {QPalette::AlternateBase, "stripe"},
                                     {QPalette::Midlight, "hover"},
                                     {QPalette::Shadow, "seam"},
                                     {QPalette::Highlight, "chosen"},
                                     {QPalette::PlaceholderText, "hint"},
                                     {QPalette::Link, "accent"}})
        palette.setColor(role, themeColor(name));
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    QApplication::setPalette(palette);
}

void applyStyleSheet()
{
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    for (const QString& name : themeColors.keys())
        sheet.replace(u'@' + name, themeColor(name).name());
    const UnpolishedSparer sparer;
    qApp->setStyleSheet(sheet);
}

QColor surroundColor()
{
    return themeColor("surround");
}

QBrush checkerBrush()
{
    constexpr int side = 8;
    QImage image(2 * side, 2 * side, QImage::Format_RGB32);
    image.fill(themeColor("square"));
    QPainter painter(&image);
    for (const int corner : {0, side})
        painter.fillRect(corner, corner, side, side, themeColor("counter"));
    painter.end();
    return {image};
}

} // namespace tilestride
