#include "core/formats/json/fields.h"

#include "core/base/colors.h"
#include "core/base/limits.h"

namespace tilestride {
namespace {

bool isIntegerIn(const QJsonValue& value, qint64 least, qint64 most)
{
    const qint64 number = value.toInteger(least - 1);
    return number >= least && number <= most;
}

} // namespace

void ReadLog::reject(const QString& message)
{
    if (!error)
        error = Problem{"bad-record", message, file, line};
}

Fields::Fields(const QJsonValue& object, QString subject, ReadLog& log)
    : m_object(object.toObject()), m_subject(std::move(subject)), m_log(log)
{
    if (!object.isObject() && !object.isUndefined() && !object.isNull())
        reject(fmt(Tr::tr("an object in braces was expected, not %1"), excerpt(jsonText(object))));
}

QString Fields::placed(const QString& message) const
{
    return m_subject.isEmpty() ? message : m_subject + ": " + message;
}

void Fields::reject(const QString& message)
{
    m_log.reject(placed(message));
}

void Fields::expect(const QString& key, const QString& expected, const QJsonValue& found)
{
    reject(found.isUndefined() ? fmt(Tr::tr("\"%1\" is missing; it must be %2"), key, expected)
                               : fmt(Tr::tr("\"%1\" must be %2, not %3"), key, expected, excerpt(jsonText(found))));
}

void Fields::warnOfOthers()
{
    for (const QString& key : keys())
        if (!m_asked.contains(key))
            warn(m_log.warnings,
                 {"unknown-field", placed(fmt(Tr::tr("\"%1\" is not a known key, and is ignored"), excerpt(key))),
                  m_log.file, m_log.line});
}

QJsonValue Fields::value(const QString& key)
{
    m_asked.insert(key);
    return m_object.value(key);
}

bool Fields::has(const QString& key)
{
    const QJsonValue found = value(key);
    return !found.isUndefined() && !found.isNull();
}

QString Fields::text(const QString& key, const QString& fallback)
{
    if (has(key) && !value(key).isString())
        expect(key, Tr::tr("text in quotes"), value(key));
    return value(key).toString(fallback);
}

bool Fields::flag(const QString& key, bool fallback)
{
    if (has(key) && !value(key).isBool())
        expect(key, Tr::tr("true or false"), value(key));
    return value(key).toBool(fallback);
}

qint64 Fields::wideInteger(const QString& key, qint64 fallback, qint64 least, qint64 most)
{
    if (isIntegerIn(value(key), least, most))
        return value(key).toInteger();
    if (has(key))
        expect(key, fmt(Tr::tr("a whole number from %1 to %2"), least, most), value(key));
    return fallback;
}

int Fields::integer(const QString& key, int fallback, int least, int most)
{
    return static_cast<int>(wideInteger(key, fallback, least, most));
}

double Fields::number(const QString& key, double fallback, double least, double most)
{
    if (const double found = value(key).toDouble(least - 1); found >= least && found <= most)
        return found;
    if (has(key))
        expect(key, fmt(Tr::tr("a number from %1 to %2"), QString::number(least), QString::number(most)), value(key));
    return fallback;
}

std::optional<QRgb> Fields::color(const QString& key)
{
    const auto parsed = parseColor(value(key).toString());
    if (has(key) && !parsed)
        expect(key, Tr::tr("a colour such as \"#ff8000\" or \"#ff800040\""), value(key));
    return parsed;
}

std::vector<int> Fields::integers(const QString& key, const QJsonValue& list, int count, int least, int most)
{
    std::vector<int> numbers;
    const QJsonArray items = list.toArray();
    for (const auto& item : items)
        if (isIntegerIn(item, least, most))
            numbers.push_back(item.toInt());
    if (items.size() == count && std::ssize(numbers) == count)
        return numbers;
    expect(key, fmt(Tr::tr("%1 whole numbers in brackets, each from %2 to %3"), count, least, most), list);
    numbers.assign(count, std::max(least, 1));
    return numbers;
}

QRect Fields::rect(const QString& key, const QJsonValue& list, int least)
{
    const auto numbers = integers(key, list, 4, least);
    if (!QRect(1, 1, limits::imageSide, limits::imageSide).contains(numbers[2], numbers[3]))
        expect(key, fmt(Tr::tr("[x, y, width, height] with a width and height from 1 to %1"), limits::imageSide), list);
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::optional<QPoint> Fields::point(const QString& key, int farthest)
{
    if (!has(key))
        return std::nullopt;
    const auto numbers = integers(key, value(key), 2, -farthest, farthest);
    return QPoint(numbers[0], numbers[1]);
}

std::optional<QSize> Fields::size(const QString& key, int most)
{
    if (!has(key))
        return std::nullopt;
    const auto numbers = integers(key, value(key), 2, 1, most);
    return QSize(numbers[0], numbers[1]);
}

QJsonArray Fields::list(const QString& key)
{
    if (has(key) && !value(key).isArray())
        expect(key, Tr::tr("a list in brackets"), value(key));
    return value(key).toArray();
}

Fields Fields::object(const QString& key)
{
    return {value(key), placed(u'"' + key + u'"'), m_log};
}

int Fields::position(const QString& key, std::span<const char* const> names, int fallback)
{
    if (!has(key))
        return fallback;
    QStringList known;
    for (int at = 0; at < std::ssize(names); ++at) {
        if (value(key).isString() && value(key).toString().trimmed().compare(names[at], Qt::CaseInsensitive) == 0)
            return at;
        if (*names[at])
            known << names[at];
    }
    expect(key, fmt(Tr::tr("one of %1"), known.join(", ")), value(key));
    return fallback;
}

} // namespace tilestride
