#include "core/base/progress.h"
#include "core/formats/tiled/cell_codec.h"
#include "core/formats/tiled/old_json.h"

#include <QJsonDocument>

namespace tilestride::tiled {
namespace {

class JsonReader {
public:
    JsonReader(KeptText kept, QString path, Cells cells) : m_log{std::move(path)}, m_decoder(cells)
    {
        m_file.kept = std::move(kept);
        m_file.isJson = true;
    }

    Result<MapFile> read()
    {
        const ProgressPart half(0, 2);
        const auto tree = syntaxOf(m_file.kept, true, m_log.file);
        TILESTRIDE_CHECK(tree);
        if (tree->kind != SyntaxNode::Record)
            return fail("bad-json", Tr::tr("a JSON object, in braces, was expected"), m_log.file, 1);
        const QJsonObject root = valueOf(*tree, false).toObject();
        m_size = {{"width", root["width"]}, {"height", root["height"]}};
        m_file.root = record(root, 0);
        if (m_log.error)
            return fail(*m_log.error);
        if (!root.contains("type"))
            m_file.root["type"] = root.contains("layers") ? "map" : root.contains("tilewidth") ? "tileset" : "";
        const bool isOld = m_sawOldShape || (root["version"] == 1 && !m_sawNewShape);
        setIf(m_file.root, isOld, oldJsonKey, true);
        return std::move(m_file);
    }

private:
    /// The "data" of a tile layer or a chunk becomes its position in `m_data`.
    QJsonValue valueOf(const SyntaxNode& node, bool isCells)
    {
        if (isCells) {
            m_data.push_back(&node);
            return static_cast<int>(m_data.size()) - 1;
        }
        if (node.kind == SyntaxNode::Text)
            return node.text;
        if (node.kind == SyntaxNode::Literal || node.isBulk)
            return QJsonDocument::fromJson('[' + node.value.in(m_file.kept.text).toByteArray() + ']')[0];
        if (node.kind == SyntaxNode::List) {
            QJsonArray items;
            for (const SyntaxNode& item : node.items)
                items.append(valueOf(item, false));
            return items;
        }
        const bool holdsCells = node.name == "chunks" || (node.name == "layers" && node.textOf(u"type") == "tilelayer");
        QJsonObject members;
        for (const SyntaxNode& field : node.fields)
            members[field.name] = valueOf(field, holdsCells && field.name == "data");
        return members;
    }

    QJsonObject record(QJsonObject all, int depth)
    {
        if (depth > 2 * limits::layerNesting)
            m_log.reject(fmt(Tr::tr("groups are nested more than %1 deep, which is the limit"), limits::layerNesting));
        if (m_log.error)
            return {};
        for (const QString& key : all.keys())
            if (key.startsWith(u'@'))
                all.remove(key);
        m_sawNewShape = m_sawNewShape || all.value("properties").isArray();
        m_sawOldShape = takeFromOldJson(all) || m_sawOldShape;
        if (all.value("type") == "tilelayer" && (all.contains("data") || all.contains("chunks")))
            cells(all);
        for (const char* key : {"layers", "tilesets", "tiles", "objects"}) {
            if (!all.contains(key))
                continue;
            QJsonArray records;
            for (const auto& item : Fields(all, all.value("name").toString(), m_log).list(key)) {
                if (!item.isObject())
                    m_log.reject(
                        fmt(Tr::tr("\"%1\" holds %2 where a record in braces belongs"), key, excerpt(jsonText(item))));
                records.append(record(item.toObject(), depth + 1));
            }
            all[key] = records;
        }
        for (const char* key : {"objectgroup", "object"})
            if (all.value(key).isObject())
                all[key] = record(all.value(key).toObject(), depth + 1);
        return all;
    }

    void cells(QJsonObject& layer)
    {
        QJsonObject whole = layer;
        for (const char* side : {"width", "height"})
            whole[side] = (layer.contains(side) ? layer : m_size).value(side);
        std::vector<Chunk> chunks;
        for (const auto& item : layer.contains("chunks") ? layer.value("chunks").toArray() : QJsonArray{whole}) {
            const QJsonObject place = item.toObject();
            static const SyntaxNode none{.kind = SyntaxNode::Literal};
            const auto position = static_cast<std::size_t>(place["data"].toInt(-1));
            const SyntaxNode& data = position < m_data.size() ? *m_data[position] : none;
            auto chunk = m_decoder.read(place, data.kind == SyntaxNode::Text ? encodingOf(layer) : "csv", data,
                                        m_file.kept.text);
            if (!chunk) {
                m_log.error = {chunk.error().code,
                               fmt(Tr::tr("layer “%1”: %2"), layer.value("name").toString(), chunk.error().message),
                               m_log.file};
                return;
            }
            chunks.push_back(std::move(*chunk));
        }
        layer = without(layer, {"data", "chunks"});
        layer["@cells"] = static_cast<int>(m_file.cells.size());
        m_file.cells.push_back(std::move(chunks));
    }

    ReadLog m_log;
    QJsonObject m_size;
    MapFile m_file;
    CellDecoder m_decoder;
    std::vector<const SyntaxNode*> m_data;
    bool m_sawOldShape = false;
    bool m_sawNewShape = false;
};

} // namespace

Result<MapFile> readJson(KeptText kept, const QString& path, Cells cells)
{
    return JsonReader(std::move(kept), path, cells).read();
}

} // namespace tilestride::tiled
