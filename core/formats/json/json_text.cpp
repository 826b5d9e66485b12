#include "core/formats/json/json_text.h"

#include "core/base/text_file.h"

#include <QJsonDocument>

namespace tilestride {
namespace {

QString indented(const QStringList& items, int depth)
{
    const QString outer = u'\n' + QString(2 * qsizetype{depth}, u' ');
    return items.isEmpty() ? QString() : outer + "  " + items.join(u',' + outer + "  ") + outer;
}

} // namespace

QString jsonText(const QJsonValue& value)
{
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    // Qt's parser drops this character from the start of a string unless it is escaped.
    return QString::fromUtf8(list.sliced(1, list.size() - 2)).replace(QChar::ByteOrderMark, "\\ufeff");
}

Result<QJsonObject> parseJsonObject(const QString& text, const QString& file, int firstLine)
{
    if (QStringView(text).trimmed().isEmpty())
        return fail("bad-json", Tr::tr("it is empty where a JSON object, in braces, was expected"), file, firstLine);
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isObject())
        return document.object();
    if (error.error == QJsonParseError::NoError)
        return fail("bad-json", Tr::tr("a JSON object, in braces, was expected"), file, firstLine);
    const QString before = QString::fromUtf8('_' + bytes.left(error.offset)).trimmed();
    return fail(
        "bad-json",
        fmt(Tr::tr("this is not valid JSON: %1. Look for a missing or extra comma, quote or bracket, or for a comment"),
            error.errorString()),
        file, firstLine + static_cast<int>(splitLines(before).size()) - 1);
}

QJsonArray toJson(QPoint point)
{
    return {point.x(), point.y()};
}

QJsonArray toJson(QSize size)
{
    return {size.width(), size.height()};
}

QJsonArray toJson(const QRect& rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

Record& Record::addJson(const QString& key, const QString& json)
{
    m_members << jsonText(key) + ": " + json;
    return *this;
}

QString Record::text() const
{
    return u'{' + m_members.join(", ") + u'}';
}

QString Record::block(int depth) const
{
    return u'{' + indented(m_members, depth) + u'}';
}

QString jsonBlock(const QStringList& items, int depth)
{
    return u'[' + indented(items, depth) + u']';
}

} // namespace tilestride
