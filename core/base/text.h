#pragma once

#include <QCoreApplication>
#include <QPoint>
#include <QSize>
#include <QString>

#include <concepts>

namespace tilestride {

/// All text for users goes through `Tr::tr()`. A plain `tr()` would be filed by lupdate under one class, and looked up
/// under another.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

[[nodiscard]] inline QString toText(const QString& text)
{
    return text;
}

[[nodiscard]] QString toText(std::integral auto number)
{
    return QString::number(number);
}

[[nodiscard]] inline QString toText(QPoint cell)
{
    return QStringLiteral("(%1, %2)").arg(cell.x()).arg(cell.y());
}

[[nodiscard]] inline QString toText(QSize size)
{
    return QStringLiteral("%1×%2").arg(size.width()).arg(size.height());
}

/// Fills %1, %2… in one pass, so that a "%1" in a user's text stays text.
template <typename... Values>
[[nodiscard]] QString fmt(const QString& pattern, const Values&... values)
{
    return pattern.arg(toText(values)...);
}

/// "1 cell" or "3 cells", from patterns that each hold %1.
[[nodiscard]] inline QString counted(qint64 count, const QString& one, const QString& many)
{
    return fmt(count == 1 ? one : many, count);
}

/// Shortens found text for use in a message.
[[nodiscard]] inline QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 40;
    return text.size() > longest ? text.left(longest).toString() + u'…' : text.toString();
}

/// Half of a surrogate pair has no UTF-8, and other programs' JSON parsers refuse it.
[[nodiscard]] inline QString wellFormed(const QString& text)
{
    return QString::fromUtf8(text.toUtf8());
}

} // namespace tilestride
