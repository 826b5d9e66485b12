#include "core/formats/tiled/cell_codec.h"
#include "core/formats/tiled/xml_schema.h"

#include "core/base/progress.h"
#include "core/formats/tiled/long_texts.h"
#include <QXmlStreamReader>

namespace tilestride::tiled {
namespace {

class XmlReader {
public:
    explicit XmlReader(FileContent file) : m_cut(cutLongTexts(file.bytes)), m_xml(file.bytes), m_path(file.path)
    {
        m_xml.setNamespaceProcessing(false);
    }

    Result<MapFile> read()
    {
        if (m_xml.readNextStartElement()) {
            const QString kind = elementName();
            m_head = attributes();
            m_file.root = record(0);
            m_file.root["type"] = kind;
        }
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (m_problem)
            return fail(*m_problem);
        if (m_xml.hasError())
            return fail("bad-xml", fmt(tr("this is not valid XML: %1"), m_xml.errorString()), m_path, line());
        return std::move(m_file);
    }

private:
    /// Room for a tile's or an object's class properties below the deepest group.
    static constexpr int deepest = 2 * limits::layerNesting;

    [[nodiscard]] int line() const { return static_cast<int>(m_xml.lineNumber() + m_cutLines); }
    [[nodiscard]] QString elementName() const { return m_xml.qualifiedName().toString(); }

    void stop(Problem problem, int atLine)
    {
        if (m_xml.hasError())
            return;
        problem.file = m_path;
        problem.line = atLine;
        m_problem = std::move(problem);
        m_xml.raiseError();
    }

    void checkDepth(int depth)
    {
        if (depth > deepest)
            stop({"limit", fmt(tr("elements are nested more than %1 deep, which is the limit"), deepest)}, line());
    }

    [[nodiscard]] QJsonObject attributes(bool typed = true) const
    {
        QJsonObject all;
        for (const QXmlStreamAttribute& each : m_xml.attributes())
            all.insert(each.qualifiedName(),
                       typed ? attributeValue(each.qualifiedName(), each.value()) : each.value().toString());
        return all;
    }

    /// Runs `onChild` at the start of each child, which it must read to its end. Gives the text between them,
    /// or puts it in `plain` if it was cut out.
    template <typename OnChild>
    QString content(const OnChild& onChild, QByteArray* plain = nullptr)
    {
        QString text;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isStartElement())
                onChild();
            else if (m_xml.isCharacters())
                text += m_xml.text();
            else if (m_xml.processingInstructionTarget() == cutInstruction && !m_cut.empty())
                plain ? void(*plain += takeCutText()) : void(text += QLatin1String(takeCutText()));
        }
        return text;
    }

    QByteArray takeCutText()
    {
        const int position = m_xml.processingInstructionData().toInt();
        const ProgressPart half(0, 2);
        reportProgress(position + 1, std::ssize(m_cut) + 1);
        m_cutLines += m_cut.at(position).count(QByteArrayView("\n"));
        return std::exchange(m_cut.at(position), {});
    }

    QJsonObject record(int depth)
    {
        checkDepth(depth);
        const QString name = elementName();
        QJsonObject all = attributes();
        all["@line"] = line();
        std::map<QString, QJsonArray> lists;
        const QString text = content([&] { child(name, all, lists, depth + 1); });
        if (name == "text")
            all["text"] = text;
        for (const auto& [member, list] : lists)
            all[member] = list;
        return all;
    }

    void child(const QString& parent, QJsonObject& owner, std::map<QString, QJsonArray>& lists, int depth)
    {
        const QString name = elementName();
        const auto rule = std::ranges::find_if(childRules(), [&](const ChildRule& each) {
            return each.parent == parent && (each.wrapper.isEmpty() ? each.element : each.wrapper) == name;
        });
        if (rule != childRules().end()) {
            ruledChild(*rule, owner, lists, depth);
        } else if (name == "properties") {
            owner["properties"] = properties(depth);
        } else if ((parent == "map" || parent == "group") &&
                   QStringList{"layer", "objectgroup", "imagelayer", "group"}.contains(name)) {
            QJsonObject layer = record(depth);
            layer["type"] = name == "layer" ? "tilelayer" : name;
            lists["layers"].append(layer);
        } else if (name == "image" && m_xml.attributes().hasAttribute("source")) {
            image(owner);
        } else if (parent == "layer" && name == "data") {
            data(owner);
        } else {
            lists["@xml"].append(unknown(depth));
        }
    }

    void ruledChild(const ChildRule& rule, QJsonObject& owner, std::map<QString, QJsonArray>& lists, int depth)
    {
        if (!rule.wrapper.isEmpty()) {
            content([&] { lists[rule.member.toString()].append(record(depth + 1)); });
            return;
        }
        QJsonObject read = record(depth);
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

    void image(QJsonObject& owner)
    {
        const QJsonObject all = attributes();
        for (const auto& [attribute, member] : imageMembers)
            setIf(owner, all.contains(attribute), member, all[attribute]);
        if (const auto color = colorFrom(all["trans"]))
            owner["transparentcolor"] = colorSpelling(*color);
        m_xml.skipCurrentElement();
    }

    QJsonArray properties(int depth)
    {
        QJsonArray all;
        content([&] { all.append(property(depth + 1)); });
        return all;
    }

    QJsonObject property(int depth)
    {
        checkDepth(depth);
        QJsonObject all = attributes(false);
        all["@line"] = line();
        const QString type = all.value("type").toString("string");
        QJsonArray members;
        QJsonArray items;
        const QString inside = content([&] {
            if (elementName() == "item")
                items.append(property(depth + 1));
            else
                members = properties(depth);
        });
        const QString text = all.value("value").toString(inside);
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

    QJsonObject unknown(int depth)
    {
        checkDepth(depth);
        QJsonObject all{{"element", elementName()}, {"attributes", attributes(false)}};
        QJsonArray children;
        const QString text = content([&] { children.append(unknown(depth + 1)); });
        setIf(all, !children.isEmpty(), "@xml", children);
        setIf(all, !text.trimmed().isEmpty(), "text", text);
        return all;
    }

    void data(QJsonObject& layer)
    {
        const QJsonObject spelling = attributes();
        layer["encoding"] = spelling["encoding"].toString("xml");
        setIf(layer, spelling.contains("compression"), "compression", spelling["compression"]);
        layer["@cells"] = static_cast<int>(m_file.cells.size());
        m_file.cells.emplace_back();
        if (!m_head["infinite"].toBool()) {
            QJsonObject place = layer;
            for (const char* side : {"width", "height"})
                place[side] = (layer.contains(side) ? layer : m_head).value(side);
            return chunk(layer, place);
        }
        const int first = line();
        const QString loose = content([&] { chunk(layer, attributes()); });
        if (!loose.trimmed().isEmpty())
            stop({"bad-cells", tr("the cells of an infinite map have to be in chunks")}, first);
    }

    void chunk(const QJsonObject& layer, const QJsonObject& place)
    {
        const int first = line();
        auto read = m_decoder.begin(place);
        const Status decoded = read.and_then([&](Chunk& cells) { return gids(cells, layer); });
        if (decoded)
            return m_file.cells.back().push_back(std::move(*read));
        stop({decoded.error().code, fmt(tr("layer “%1”: %2"), layer["name"].toString(), decoded.error().message)},
             first);
    }

    Status gids(Chunk& cells, const QJsonObject& layer)
    {
        std::optional<Problem> wrong;
        QByteArray plain;
        const QString text = content(
            [&] {
                const QXmlStreamAttributes all = m_xml.attributes();
                bool isGid = true;
                const quint32 gid = all.isEmpty() ? 0 : all.value(QLatin1String("gid")).toUInt(&isGid);
                if (!isGid && !wrong)
                    wrong = badGid(all.value(QLatin1String("gid")).toString(), cells);
                cells.gids.push_back(gid);
                m_xml.skipCurrentElement();
            },
            &plain);
        if (wrong)
            return fail(*wrong);
        return layer["encoding"] == "xml" ? CellDecoder::checkCount(cells)
                                          : CellDecoder::decode(cells, layer, plain += text.toUtf8());
    }

    std::vector<QByteArray> m_cut;
    qint64 m_cutLines = 0;
    QXmlStreamReader m_xml;
    QString m_path;
    QJsonObject m_head;
    MapFile m_file;
    CellDecoder m_decoder;
    std::optional<Problem> m_problem;
};

} // namespace

Result<MapFile> readXml(FileContent file)
{
    XmlReader reader(std::move(file));
    return reader.read();
}

} // namespace tilestride::tiled
