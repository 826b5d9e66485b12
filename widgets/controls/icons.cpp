#include "widgets/controls/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QHash>
#include <QIODevice>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmap>
#include <QSvgRenderer>
#include <Qt>

namespace tilestride {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& color) : m_name(std::move(name)), m_color(color) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const qreal ratio = painter->device()->devicePixelRatio();
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * ratio, mode, QIcon::Off));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        if (size.isEmpty())
            return {};
        const QColor color =
            m_color.isValid()
                ? m_color
                : QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                                   QPalette::WindowText);
        QPixmap& drawn = m_drawn[{size.width(), color.rgba()}];
        if (QFile file(":/icons/" + m_name + ".svg"); drawn.size() != size && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
        }
        return drawn;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

private:
    QString m_name;
    QColor m_color;
    QHash<std::pair<int, QRgb>, QPixmap> m_drawn;
};

} // namespace

QIcon icon(const QString& name, const QColor& color)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, color));
}

} // namespace tilestride
