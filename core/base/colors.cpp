#include "core/base/colors.h"

#include <QColor>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <climits>
#include <vector>

namespace tilestride {
namespace {

constexpr QRgb magenta = 0xffff00ff;

/// MonoGame's names are SVG's, but for the blue of this one.
QRgb namedColor(const QString& name)
{
    return name.compare("darkseagreen", Qt::CaseInsensitive) == 0 ? qRgb(143, 188, 139) : QColor(name).rgba();
}

/// After a few calm colours, each is the named colour farthest from all before it.
std::vector<QRgb> spreadNamedColors()
{
    std::vector<QRgb> chosen;
    for (const char* name : {"darkslategray", "tan", "steelblue", "olivedrab", "indianred", "gold", "mediumpurple"})
        chosen.push_back(namedColor(name));
    std::vector<QRgb> rest;
    for (const QString& name : QColor::colorNames())
        if (const QRgb color = namedColor(name); qAlpha(color) != 0 && color != magenta)
            rest.push_back(color);
    std::vector<int> gaps(rest.size(), INT_MAX);
    for (std::size_t measured = 0;;) {
        for (; measured < chosen.size(); ++measured)
            for (std::size_t i = 0; i < rest.size(); ++i)
                gaps[i] = std::min(gaps[i], colorDistance(rest[i], chosen[measured]));
        const auto widest = std::ranges::max_element(gaps);
        if (*widest == 0)
            return chosen;
        chosen.push_back(rest[widest - gaps.begin()]);
    }
}

} // namespace

std::optional<QRgb> parseColor(QStringView text)
{
    static const QRegularExpression hex("^#?([0-9a-fA-F]{6})([0-9a-fA-F]{2})?$");
    const QString trimmed = text.trimmed().toString();
    if (const auto match = hex.match(trimmed); match.hasMatch()) {
        const uint alpha = match.hasCaptured(2) ? match.captured(2).toUInt(nullptr, 16) : 0xff;
        return normalKey(alpha << 24 | match.captured(1).toUInt(nullptr, 16));
    }
    if (!trimmed.startsWith(u'#') && QColor::isValidColorName(trimmed))
        return normalKey(namedColor(trimmed));
    return std::nullopt;
}

QString colorText(QRgb color)
{
    const QString rgb = QString::asprintf("#%06x", color & 0xffffff);
    return qAlpha(color) == 0xff ? rgb : rgb + QString::asprintf("%02x", qAlpha(color));
}

QString colorName(QRgb color)
{
    static const QHash<QRgb, QString> names = [] {
        QHash<QRgb, QString> found;
        for (const QString& name : QColor::colorNames())
            if (!name.contains("grey")) // Game code spells it "gray".
                found.insert(namedColor(name), name);
        return found;
    }();
    return names.value(color);
}

QRgb keyColor(int position)
{
    static const std::vector<QRgb> named = spreadNamedColors();
    if (position < std::ssize(named))
        return named[position];
    // An odd factor visits every 24-bit value once.
    const QRgb color = 0xff000000 | static_cast<QRgb>(position) * 0x9e3779U;
    return color == magenta ? magenta - 1 : color;
}

int colorDistance(QRgb a, QRgb b)
{
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const int step = static_cast<int>(a >> shift & 0xff) - static_cast<int>(b >> shift & 0xff);
        sum += step * step;
    }
    return sum;
}

} // namespace tilestride
