#include "core/base/progress.h"
#include "core/formats/tiled/cell_codec.h"
#include "core/formats/tiled/xml_schema.h"

namespace tilestride::tiled {
namespace {

QJsonObject attributesOf(const SyntaxNode& element, bool typed = true)
{
    QJsonObject all;
    for (const SyntaxNode& each : element.fields)
        all.insert(each.name, typed ? attributeValue(each.name, each.text) : each.text);
    return all;
}

class XmlReader {
public:
    XmlReader(KeptText kept, QString path, Cells cells) : m_path(std::move(path)), m_decoder(cells)
    {
        m_file.kept = std::move(kept);
    }

    Result<MapFile> read()
    {
        const ProgressPart half(0, 2);
        const auto root = syntaxOf(m_file.kept, false, m_path);
        TILESTRIDE_CHECK(root);
        m_head = attributesOf(*root);
        m_file.root = record(*root);
        m_file.root["type"] = root->name;
        if (m_problem)
            return fail(*m_problem);
        return std::move(m_file);
    }

private:
    void stop(const Problem& problem, int line)
    {
        if (!m_problem)
            m_problem = {problem.code, problem.message, m_path, line};
    }

    QJsonObject record(const SyntaxNode& element)
    {
        QJsonObject all = attributesOf(element);
        all["@line"] = element.line;
        std::map<QString, QJsonArray> lists;
        for (const SyntaxNode& each : element.items)
            child(element.name, each, all, lists);
        if (element.name == "text")
            all["text"] = element.text;
        for (const auto& [member, list] : lists)
            all[member] = list;
        return all;
    }

    void child(const QString& parent, const SyntaxNode& element, QJsonObject& owner,
               std::map<QString, QJsonArray>& lists)
    {
        const QString& name = element.name;
        const auto rule = std::ranges::find_if(childRules(), [&](const ChildRule& each) {
            return each.parent == parent && (each.wrapper.isEmpty() ? each.element : each.wrapper) == name;
        });
        if (rule != childRules().end()) {
            ruledChild(*rule, element, owner, lists);
        } else if (name == "properties") {
            QJsonArray& properties = lists["properties"];
            for (const SyntaxNode& each : element.items)
                properties.append(property(each));
        } else if ((parent == "map" || parent == "group") &&
                   QStringList{"layer", "objectgroup", "imagelayer", "group"}.contains(name)) {
            QJsonObject layer = record(element);
            layer["type"] = name == "layer" ? "tilelayer" : name;
            lists["layers"].append(layer);
        } else if (name == "image" && element.field(u"source")) {
            image(element, owner);
        } else if (parent == "layer" && name == "data") {
            data(element, owner);
        } else {
            lists["@xml"].append(unknown(element));
        }
    }

    void ruledChild(const ChildRule& rule, const SyntaxNode& element, QJsonObject& owner,
                    std::map<QString, QJsonArray>& lists)
    {
        if (!rule.wrapper.isEmpty()) {
            for (const SyntaxNode& each : element.items)
                lists[rule.member.toString()].append(record(each));
            return;
        }
        QJsonObject read = record(element);
        if (rule.element == u"objectgroup")
            read["type"] = "objectgroup";
        if (rule.holding == Holding::List) {
            lists[rule.member.toString()].append(read);
        } else if (rule.holding == Holding::Points) {
            QJsonArray points;
            for (const QString& pair : read["points"].toString().simplified().split(u' ', Qt::SkipEmptyParts))
                points.append(QJsonObject{{"x", attributeValue(u"x", pair.section(u',', 0, 0))},
                                          {"y", attributeValue(u"y", pair.section(u',', 1))}});
            owner[rule.member] = points;
        } else {
            owner[rule.member] = rule.holding == Holding::Flag ? QJsonValue(true) : read;
        }
    }

    static void image(const SyntaxNode& element, QJsonObject& owner)
    {
        const QJsonObject all = attributesOf(element);
        for (const auto& [attribute, member] : imageMembers)
            setIf(owner, all.contains(attribute), member, all[attribute]);
        if (const auto color = colorFrom(all["trans"]))
            owner["transparentcolor"] = colorSpelling(*color);
    }

    static QJsonObject property(const SyntaxNode& element)
    {
        QJsonObject all = attributesOf(element, false);
        all["@line"] = element.line;
        const QString type = all.value("type").toString("string");
        QJsonArray members;
        QJsonArray items;
        for (const SyntaxNode& each : element.items) {
            if (each.name == "item")
                items.append(property(each));
            else
                for (const SyntaxNode& member : each.items)
                    members.append(property(member));
        }
        const QString text = all.value("value").toString(element.text);
        all["type"] = type;
        if (type == "class") {
            all.remove("value");
            all["@members"] = members;
        } else if (type == "list") {
            all["value"] = items;
        } else if (type == "int" || type == "float" || type == "object") {
            all["value"] = text.isEmpty() ? 0 : attributeValue(u"x", text);
        } else {
            all["value"] = type == "bool" ? attributeValue(u"visible", text.isEmpty() ? "0" : text.toLower()) : text;
        }
        return all;
    }

    [[nodiscard]] QJsonObject unknown(const SyntaxNode& element) const
    {
        // The text of an element that is named like cells has been left unread.
        if (element.isBulk) {
            const auto whole = parseXmlTree({element.whole.in(m_file.kept.text).toByteArray()}, m_path);
            return whole ? unknown(*whole) : QJsonObject{{"element", element.name}};
        }
        QJsonObject all{{"element", element.name}, {"attributes", attributesOf(element, false)}};
        QJsonArray children;
        for (const SyntaxNode& each : element.items)
            children.append(unknown(each));
        setIf(all, !children.isEmpty(), "@xml", children);
        setIf(all, !element.text.trimmed().isEmpty(), "text", element.text);
        return all;
    }

    void data(const SyntaxNode& element, QJsonObject& layer)
    {
        const QJsonObject spelling = attributesOf(element);
        layer["encoding"] = spelling["encoding"].toString("xml");
        setIf(layer, spelling.contains("compression"), "compression", spelling["compression"]);
        layer["@cells"] = static_cast<int>(m_file.cells.size());
        m_file.cells.emplace_back();
        if (!m_head["infinite"].toBool()) {
            QJsonObject place = layer;
            for (const char* side : {"width", "height"})
                place[side] = (layer.contains(side) ? layer : m_head).value(side);
            return chunk(element, layer, place);
        }
        for (const SyntaxNode& each : element.items)
            chunk(each, layer, attributesOf(each));
        if (!element.bulkItems.empty() ||
            (element.items.empty() && !withoutMarkup(element.value.in(m_file.kept.text)).trimmed().isEmpty()))
            stop({"bad-cells", Tr::tr("the cells of an infinite map have to be in chunks")}, element.line);
    }

    void chunk(const SyntaxNode& element, const QJsonObject& layer, const QJsonObject& place)
    {
        if (m_problem)
            return;
        auto read = m_decoder.read(place, encodingOf(layer), element, m_file.kept.text);
        if (read)
            return m_file.cells.back().push_back(std::move(*read));
        stop({read.error().code, fmt(Tr::tr("layer “%1”: %2"), layer["name"].toString(), read.error().message)},
             element.line);
    }

    QString m_path;
    QJsonObject m_head;
    MapFile m_file;
    CellDecoder m_decoder;
    std::optional<Problem> m_problem;
};

} // namespace

Result<MapFile> readXml(KeptText kept, const QString& path, Cells cells)
{
    return XmlReader(std::move(kept), path, cells).read();
}

} // namespace tilestride::tiled
