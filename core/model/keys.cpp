#include "core/model/keys.h"

#include "core/base/colors.h"
#include "core/base/text.h"

#include <QColor>

#include <cmath>
#include <string_view>

namespace tilestride {

QString keyText(KeyKind kind, Key key)
{
    if (kind == KeyKind::Color)
        return colorText(static_cast<QRgb>(key));
    const auto symbol = static_cast<char32_t>(key);
    // QString::fromUcs4() would take U+FEFF for a byte order mark.
    return kind == KeyKind::Symbol ? QStringView(QChar::fromUcs4(symbol)).toString() : QString::number(key);
}

std::optional<Key> parseKey(KeyKind kind, const QString& text)
{
    if (kind == KeyKind::Color)
        return parseColor(text);
    if (kind == KeyKind::Symbol) {
        const QList<uint> points = text.toUcs4();
        const bool usable = points.size() == 1 && (points[0] >= ' ' || points[0] == '\t');
        return usable ? std::optional<Key>(points[0]) : std::nullopt;
    }
    bool isNumber = false;
    const Key number = text.toLongLong(&isNumber);
    return isNumber && number != emptyNumber ? std::optional(number) : std::nullopt;
}

QString describeKey(KeyKind kind, Key key)
{
    if (kind == KeyKind::Symbol)
        return fmt(Tr::tr("symbol “%1”"), keyText(kind, key));
    if (kind == KeyKind::Number)
        return fmt(Tr::tr("number %1"), key);
    const QString name = colorName(static_cast<QRgb>(key));
    return fmt(Tr::tr("colour %1"), keyText(kind, key)) + (name.isEmpty() ? QString() : fmt(" (%1)", name));
}

QString nameFromKey(KeyKind kind, Key key)
{
    if (kind == KeyKind::Symbol && (key == ' ' || key == '\t'))
        return key == ' ' ? "Space" : "Tab";
    const QString name = kind == KeyKind::Color ? colorName(static_cast<QRgb>(key)) : QString();
    return name.isEmpty() ? keyText(kind, key) : name;
}

Key keyCandidate(KeyKind kind, int position)
{
    if (kind == KeyKind::Color)
        return keyColor(position);
    if (kind == KeyKind::Number)
        return position;
    // Digits come last, so that a row seldom reads as a line of numbers.
    constexpr std::string_view ascii =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ#@%&*+=~^!?$<>()[]{}|/:._0123456789";
    constexpr Key ideographs = 0x4e00; // A run of over 20,000 printable code points.
    return position < std::ssize(ascii) ? Key{ascii[position]} : ideographs + position - std::ssize(ascii);
}

QRgb swatchColor(const Keys& keys)
{
    if (const auto& color = keys[KeyKind::Color])
        return static_cast<QRgb>(*color);
    const Key key = keys[KeyKind::Number].value_or(keys[KeyKind::Symbol].value_or(0));
    // What usually stands for floor or air stays in the background.
    if (key == 0 || (!keys[KeyKind::Number] && (key == ' ' || key == '.')))
        return key == '.' ? qRgb(58, 66, 78) : qRgb(44, 50, 60);
    constexpr double goldenTurn = 0.381966;
    const auto step = static_cast<quint64>(key) % 4096;
    const auto hue = static_cast<float>(std::fmod(0.2 + static_cast<double>(step) * goldenTurn, 1.0));
    return QColor::fromHsvF(hue, step % 2 ? 0.45F : 0.62F, 0.86F - 0.13F * static_cast<float>(step % 3)).rgb();
}

} // namespace tilestride
