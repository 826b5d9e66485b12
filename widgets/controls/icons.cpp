#include "widgets/controls/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIODevice>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmap>
#include <QPixmapCache>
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
        const QString key =
            QString("icon %1 %2x%3 %4").arg(m_name).arg(size.width()).arg(size.height()).arg(color.rgba());
        QPixmap drawn;
        if (QFile file(":/icons/" + m_name + ".svg");
            !QPixmapCache::find(key, &drawn) && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

private:
    QString m_name;
    QColor m_color;
};

} // namespace

QIcon icon(const QString& name, const QColor& color)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, color));
}

} // namespace tilestride
