#include "core/formats/tiled/cell_codec.h"
#include "core/formats/tiled/custom_properties.h"
#include "core/formats/tiled/old_json.h"

namespace tilestride::tiled {
namespace {

/// XML may leave out what JSON's readers take for granted.
QJsonObject withDefaults(QJsonObject record, const QString& member)
{
    static const QJsonObject defaults{
        {"objects",
         QJsonObject{
             {"name", ""}, {"x", 0}, {"y", 0}, {"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}}},
        {"objectgroup", QJsonObject{{"name", ""},
                                    {"x", 0},
                                    {"y", 0},
                                    {"opacity", 1},
                                    {"visible", true},
                                    {"draworder", "topdown"},
                                    {"objects", QJsonArray()}}},
        {"tilesets", QJsonObject{{"margin", 0}, {"spacing", 0}}},
        {"colors", QJsonObject{{"probability", 1}}}};
    if (record.contains("template") || record.contains("source"))
        return record;
    const QJsonObject wanted = defaults[member].toObject();
    for (auto each = wanted.begin(); each != wanted.end(); ++each)
        if (!record.contains(each.key()))
            record[each.key()] = *each;
    if (member == "objects" && !record.contains("type") && !record.contains("class"))
        record["type"] = "";
    return record;
}

class JsonWriter {
public:
    JsonWriter(const MapFile& map, QString mark) : m_map(map), m_mark(std::move(mark)) {}

    QByteArray write(Problems& losses)
    {
        const QString text = value(m_map.root.contains(oldJsonKey) ? inOldJson(m_map.root) : m_map.root, {}, 0) + u'\n';
        m_dropped.removeDuplicates();
        if (!m_dropped.isEmpty())
            warn(losses, {"xml-only", fmt(Tr::tr("JSON has no place for these elements of the XML file: %1"),
                                          excerpt(m_dropped.join(", ")))});
        return text.toUtf8();
    }

private:
    QString value(const QJsonValue& any, const QString& member, int depth)
    {
        // The names in an old file's properties are the user's, and mean nothing here.
        if (any.isObject() && member != "value" && !member.contains("propert"))
            return record(withDefaults(any.toObject(), member), depth);
        if (!any[0].isObject())
            return jsonText(any);
        QStringList items;
        for (const auto& item : any.toArray())
            items << value(item, member == "value" ? "properties" : member, depth + 1);
        return jsonBlock(items, depth);
    }

    QString record(QJsonObject all, int depth)
    {
        if (all.contains("@members"))
            all["value"] = plainValue(all);
        for (const auto& element : all.value("@xml").toArray())
            m_dropped << element.toObject().value("element").toString();
        if (all.value("encoding") == "xml")
            all.remove("encoding");
        Record members;
        bool flat = !m_map.hasCellsOf(all);
        for (auto member = all.constBegin(); member != all.constEnd(); ++member) {
            if (member.key().startsWith(u'@'))
                continue;
            const QString text = value(*member, member.key(), depth + 1);
            flat = flat && !text.contains(u'\n');
            members.addJson(member.key(), text);
        }
        if (m_map.hasCellsOf(all))
            cells(members, all, depth + 1);
        return flat ? members.text() : members.block(depth);
    }

    void cells(Record& members, const QJsonObject& layer, int depth) const
    {
        const std::vector<Chunk>& chunks = m_map.cells[layer["@cells"].toInt()];
        const auto data = [&](const Chunk& chunk) {
            if (!m_mark.isEmpty())
                return fmt("\"%1%2 %3\"", m_mark, layer["@cells"].toInt(), &chunk - chunks.data());
            return QString::fromLatin1(layer["encoding"] == "base64"
                                           ? '"' + base64Of(chunk, layer["compression"].toString()) + '"'
                                           : '[' + csvOf(chunk, QByteArray(2 * qsizetype{depth} + 2, ' ')) + ']');
        };
        if (!m_map.root["infinite"].toBool()) {
            members.addJson("data", data(chunks.front()));
            return;
        }
        QStringList records;
        for (const Chunk& chunk : chunks)
            records << Record()
                           .add("x", chunk.area.x())
                           .add("y", chunk.area.y())
                           .add("width", chunk.area.width())
                           .add("height", chunk.area.height())
                           .addJson("data", data(chunk))
                           .text();
        members.addJson("chunks", jsonBlock(records, depth));
    }

    const MapFile& m_map;
    QString m_mark;
    QStringList m_dropped;
};

} // namespace

QByteArray jsonFileText(const MapFile& map, Problems& losses, const QString& mark)
{
    return JsonWriter(map, mark).write(losses);
}

} // namespace tilestride::tiled
