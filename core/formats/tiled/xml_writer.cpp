#include "core/formats/tiled/cell_codec.h"
#include "core/formats/tiled/xml_schema.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace tilestride::tiled {
namespace {

/// JSON has no types for the members of a class, so they are told from the values.
QJsonArray typedMembers(const QJsonObject& values)
{
    QJsonArray members;
    for (auto member = values.begin(); member != values.end(); ++member) {
        const char* number = member->toDouble() == std::floor(member->toDouble()) ? "int" : "float";
        const char* simple = member->isBool() ? "bool" : member->isDouble() ? number : "string";
        const char* type = member->isObject() ? "class" : member->isArray() ? "list" : simple;
        members.append(QJsonObject{{"name", member.key()}, {"type", type}, {"value", *member}});
    }
    return members;
}

/// Whether a member of a layer or of an object without a template says only what its absence does.
bool isImplied(const QString& element, const QString& key, const QJsonValue& value)
{
    static const QJsonObject ofLayers{{"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}, {"draworder", "topdown"}};
    static const QJsonObject ofObjects{{"name", ""},  {"type", ""},    {"width", 0},
                                       {"height", 0}, {"rotation", 0}, {"visible", true}};
    if (element == "object")
        return ofObjects[key] == value;
    if (element == "layer" || element == "group" || element == "objectgroup" || element == "imagelayer")
        return ofLayers[key] == value ||
               QStringList{"type", "encoding", "compression", "startx", "starty"}.contains(key);
    return (key == "type" && (element == "map" || element == "tileset")) || (key == "text" && element == "text");
}

class XmlWriter {
public:
    XmlWriter(const MapFile& map, QString mark) : m_map(map), m_mark(std::move(mark)), m_xml(&m_bytes)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    QByteArray write(Problems& losses)
    {
        m_xml.writeStartDocument();
        record(m_map.root["type"].toString(), m_map.root);
        m_xml.writeEndDocument();
        if (m_replaced)
            warn(losses, {"text-lost", Tr::tr("XML cannot hold control characters, so each has become “\uFFFD”")});
        return m_bytes;
    }

private:
    QString legal(QString text)
    {
        static const QRegularExpression illegal(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
        m_replaced |= text.contains(illegal);
        return text.replace(illegal, QString(QChar::ReplacementCharacter));
    }

    void attribute(const QString& name, const QJsonValue& value)
    {
        m_xml.writeAttribute(name, legal(attributeText(value)));
    }

    void attributes(const QString& element, const QJsonObject& all)
    {
        static const QStringList leading{
            "version", "tiledversion", "orientation", "renderorder", "firstgid", "id",    "tileid", "template", "name",
            "type",    "class",        "gid",         "x",           "y",        "width", "height", "tilewidth"};
        static const QRegularExpression xmlName(R"(^[A-Za-z_][\w.:-]*\z)");
        QStringList keys = all.keys();
        std::ranges::stable_sort(keys, {}, [](const QString& key) { return std::size_t(leading.indexOf(key)); });
        for (const QString& key : keys) {
            const QJsonValue value = all[key];
            const bool nested = value.isObject() || (value.isArray() && key != "terrain" && key != "wangid") ||
                                std::ranges::any_of(imageMembers, [&](auto pair) { return key == pair.second; }) ||
                                std::ranges::any_of(childRules(), [&](const ChildRule& rule) {
                                    return rule.parent == element && rule.member == key;
                                });
            if (!nested && key.contains(xmlName) && (all.contains("template") || !isImplied(element, key, value)))
                attribute(key, value);
        }
    }

    void record(const QString& element, QJsonObject all)
    {
        if (all.contains("cornercolors") || all.contains("edgecolors"))
            packWangIds(all);
        m_xml.writeStartElement(element);
        attributes(element, all);
        if (element == "text")
            m_xml.writeCharacters(legal(all.value("text").toString()));
        properties(all.value("properties").toArray());
        image(all);
        for (const ChildRule& rule : childRules())
            if (rule.parent == element && all.contains(rule.member))
                children(rule, all.value(rule.member));
        for (const auto& item : all.value("layers").toArray()) {
            const QString type = item.toObject().value("type").toString();
            record(type == "tilelayer" ? "layer" : type, item.toObject());
        }
        if (m_map.hasCellsOf(all))
            data(all);
        unknown(all);
        m_xml.writeEndElement();
    }

    /// Wang sets with separate colours for corners and edges are of the time when ids were hexadecimal.
    static void packWangIds(QJsonObject& set)
    {
        QJsonArray tiles;
        for (const auto& item : set.value("wangtiles").toArray()) {
            QJsonObject tile = item.toObject();
            quint32 packed = 0;
            for (int digit = 0; digit < 8; ++digit)
                packed |= static_cast<quint32>(tile.value("wangid")[digit].toInt() & 15) << (4 * digit);
            tile["wangid"] = "0x" + QString::number(packed, 16);
            tiles.append(tile);
        }
        set["wangtiles"] = tiles;
    }

    void children(const ChildRule& rule, const QJsonValue& value)
    {
        const QString element = rule.element.toString();
        if (rule.holding == Holding::One) {
            record(element, value.toObject());
        } else if (rule.holding == Holding::Flag && value.toBool()) {
            m_xml.writeEmptyElement(element);
        } else if (rule.holding == Holding::Points) {
            QStringList pairs;
            for (const auto& point : value.toArray())
                pairs << attributeText(point.toObject().value("x")) + u',' + attributeText(point.toObject().value("y"));
            record(element, {{"points", pairs.join(u' ')}});
        } else if (!value.toArray().isEmpty()) {
            if (!rule.wrapper.isEmpty())
                m_xml.writeStartElement(rule.wrapper.toString());
            for (const auto& item : value.toArray())
                record(element, item.toObject());
            if (!rule.wrapper.isEmpty())
                m_xml.writeEndElement();
        }
    }

    void image(const QJsonObject& owner)
    {
        if (owner["image"].toString().isEmpty())
            return;
        m_xml.writeEmptyElement("image");
        for (const auto& [name, member] : imageMembers)
            if (owner.contains(member))
                attribute(name,
                          QLatin1String(name) == u"trans" ? owner[member].toString().remove(u'#') : owner[member]);
    }

    void properties(const QJsonArray& all)
    {
        if (all.isEmpty())
            return;
        m_xml.writeStartElement("properties");
        for (const auto& each : all)
            property("property", each.toObject());
        m_xml.writeEndElement();
    }

    void property(const QString& element, QJsonObject all)
    {
        const QJsonValue value = all.take("value");
        m_xml.writeStartElement(element);
        attributes(element, all.value("type") == "string" ? without(all, {"type"}) : all);
        if (all.value("type") == "class")
            properties(all.contains("@members") ? all.value("@members").toArray() : typedMembers(value.toObject()));
        else if (!value.isArray())
            attribute("value", value.isBool() ? QJsonValue(value.toBool() ? "true" : "false") : value);
        for (const auto& item : value.toArray())
            property("item", item.toObject());
        m_xml.writeEndElement();
    }

    void unknown(const QJsonObject& owner)
    {
        for (const auto& item : owner["@xml"].toArray()) {
            const QJsonObject all = item.toObject();
            const QJsonObject values = all["attributes"].toObject();
            m_xml.writeStartElement(all["element"].toString());
            for (auto value = values.begin(); value != values.end(); ++value)
                attribute(value.key(), *value);
            if (all.contains("text"))
                m_xml.writeCharacters(legal(all["text"].toString()));
            unknown(all);
            m_xml.writeEndElement();
        }
    }

    void data(const QJsonObject& layer)
    {
        const QString encoding = layer["encoding"].toString("csv");
        const QString compression = encoding == "base64" ? layer["compression"].toString() : QString();
        const bool infinite = m_map.root["infinite"].toBool();
        m_xml.writeStartElement("data");
        if (encoding != "xml")
            attribute("encoding", encoding);
        if (!compression.isEmpty())
            attribute("compression", compression);
        const std::vector<Chunk>& chunks = m_map.cells[layer["@cells"].toInt()];
        for (const Chunk& chunk : chunks) {
            if (infinite) {
                m_xml.writeStartElement("chunk");
                const QRect& area = chunk.area;
                attributes("chunk",
                           {{"x", area.x()}, {"y", area.y()}, {"width", area.width()}, {"height", area.height()}});
            }
            if (!m_mark.isEmpty())
                m_xml.writeCharacters(fmt("%1%2 %3", m_mark, layer["@cells"].toInt(), &chunk - chunks.data()));
            else if (encoding == "xml")
                tileElements(chunk);
            else
                m_xml.writeCharacters(QString::fromLatin1(
                    (encoding == "base64" ? '\n' + base64Of(chunk, compression) : csvOf(chunk)) + '\n'));
            if (infinite)
                m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    void tileElements(const Chunk& chunk)
    {
        for (const quint32 gid : chunk.gids) {
            m_xml.writeEmptyElement(QStringLiteral("tile"));
            if (gid != 0)
                m_xml.writeAttribute(QStringLiteral("gid"), QString::number(gid));
        }
    }

    const MapFile& m_map;
    QString m_mark;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
    bool m_replaced = false;
};

} // namespace

QByteArray xmlText(const MapFile& map, Problems& losses, const QString& mark)
{
    return XmlWriter(map, mark).write(losses);
}

} // namespace tilestride::tiled
