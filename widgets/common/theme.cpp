#include "widgets/common/theme.h"
#include "widgets/common/icons.h"
#include <QApplication>
#include <QFile>
#include <QIODevice>
#include <QImage>
#include <QPainter>
#include <QPalette>
#include <Qt>

namespace tilestride {

void applyTheme()
{
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0x36, 0x3b, 0x45), QColor(0x26, 0x2a, 0x31));
    const QColor text(0xe4, 0xe7, 0xec);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x6b, 0x72, 0x7f));
    }
    palette.setColor(QPalette::Base, QColor(0x1d, 0x20, 0x26));
    palette.setColor(QPalette::AlternateBase, QColor(0x22, 0x26, 0x2d));
    palette.setColor(QPalette::Midlight, QColor(0x3a, 0x40, 0x4b));
    palette.setColor(QPalette::Shadow, QColor(0x12, 0x14, 0x18));
    palette.setColor(QPalette::Highlight, QColor(0x2f, 0x5f, 0xa3));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8a, 0x91, 0x9d));
    palette.setColor(QPalette::Link, accentColor);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    QApplication::setPalette(palette);
    if (QFile sheet(":/theme.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    QApplication::setWindowIcon(icon("app"));
}

QBrush checkerBrush()
{
    constexpr int side = 8;
    QImage image(2 * side, 2 * side, QImage::Format_RGB32);
    image.fill(QColor(0x2b, 0x2e, 0x35));
    QPainter painter(&image);
    for (const int corner : {0, side})
        painter.fillRect(corner, corner, side, side, QColor(0x32, 0x36, 0x3e));
    painter.end();
    return {image};
}

} // namespace tilestride
