#pragma once

#include "core/base/problem.h"
#include "core/base/text.h"

#include <ostream>

// GoogleTest finds these by their argument's namespace.

inline void PrintTo(const QString& text, std::ostream* out)
{
    *out << '"' << text.toStdString() << '"';
}

inline void PrintTo(const QByteArray& bytes, std::ostream* out)
{
    *out << '"' << bytes.left(2000).toPercentEncoding(" ,;:#/\"{}[]").toStdString() << '"';
}

inline void PrintTo(QPoint cell, std::ostream* out)
{
    *out << tilestride::toText(cell).toStdString();
}

inline void PrintTo(QSize size, std::ostream* out)
{
    *out << tilestride::toText(size).toStdString();
}

namespace tilestride {

inline void PrintTo(Point point, std::ostream* out)
{
    *out << '(' << point.x << ", " << point.y << ')';
}

inline void PrintTo(const Problem& problem, std::ostream* out)
{
    *out << (problem.code + ": " + describe(problem)).toStdString();
}

} // namespace tilestride
