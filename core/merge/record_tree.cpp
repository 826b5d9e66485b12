#include "core/merge/record_tree.h"

#include "core/base/limits.h"
#include "core/base/text_file.h"
#include "core/formats/json/json_text.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/record_lines.h"

namespace tilestride {

namespace {

bool isLayerKeyword(const QString& keyword)
{
    return std::ranges::count(layerKeywords, keyword) > 0;
}

QString recordKeyOf(const QString& keyword, const QJsonObject& fields)
{
    if (keyword == "level" && fields.contains("file")) // Its name may change, and its id does not.
        return "level " + fields["file"].toString().section(u'.', -2, -2);
    if (keyword == "stamp")
        return fmt("stamp %1", fields["digit"].toInt());
    if (keyword == "enum")
        return "enum " + fields["name"].toString();
    const char* member = keyword == "type" ? "type" : keyword == "export" ? "path" : keyword == "key" ? "for" : "id";
    return keyword + u' ' + fields[member].toString();
}

/// Records refer only to those of the kinds before them.
qsizetype rankOf(const RecordNode& node)
{
    static const QStringList order{"sheet", "sprite", "legend",     "ruleset",  "enum",      "type", "prefab",
                                   "stamp", "level",  "project",    "origin",   "export",    "key",  "door",
                                   "copy",  "tile",   "transition", "terrains", "rulegroup", "rule"};
    return order.contains(node.keyword) ? order.indexOf(node.keyword) : order.size();
}

void appendRecordNode(QString& text, const RecordNode& node)
{
    text += node.line + u'\n';
    for (qsizetype y = 0; y < node.rows.size(); ++y)
        text += (node.keyword == "stamp" ? QString() : fmt("row %1 ", y)) + node.rows[y] + u'\n';
    std::vector<const RecordNode*> children;
    for (const RecordNode& child : node.children)
        children.push_back(&child);
    std::ranges::stable_sort(children, {}, [](const RecordNode* child) { return rankOf(*child); });
    for (const RecordNode* child : children)
        appendRecordNode(text, *child);
}

} // namespace

bool RecordNode::operator==(const RecordNode& other) const
{
    return key == other.key && fields == other.fields && rows == other.rows && children == other.children;
}

QString RecordNode::title() const
{
    if (const QJsonValue place = fields[keyword == "door" ? "area" : "cell"]; keyword == "door" || keyword == "copy")
        return fmt(keyword == "door" ? Tr::tr("the door at %1") : Tr::tr("the copy of a prefab at %1"),
                   Cell(place[0].toInt(), place[1].toInt()));
    const QString name = fields["name"].toString(fields["file"].toString(key.section(u' ', 1)));
    return name.isEmpty() ? keyword : fmt("%1 “%2”", isLayerKeyword(keyword) ? Tr::tr("layer") : keyword, name);
}

Result<RecordNode> readRecordTree(const FileContent& file)
{
    const auto decoded = decodeText(file.bytes, file.path);
    TILESTRIDE_CHECK(decoded);
    const std::vector<TextLine> lines = splitLines(decoded->text);
    const auto heading =
        std::ranges::find_if(lines, [](const TextLine& each) { return !each.text.trimmed().isEmpty(); });
    if (heading == lines.end())
        return RecordNode();
    RecordNode root{.line = heading->text.toString().simplified()};
    ReadLog log{file.path};
    const auto line = [&] { return lines.at(log.line - 1).text.trimmed(); };
    QSet<QString> keys;
    static const QStringList belonging{"tile", "transition", "terrains", "object", "rulegroup", "rule"};
    const auto record = [&](QStringView word, Fields& /*fields*/) {
        const QString keyword = word.toString();
        const QJsonObject fields = parseJsonObject(line().sliced(word.size()).toString(), {}).value_or(QJsonObject());
        RecordNode node{recordKeyOf(keyword, fields), keyword, line().toString(), fields};
        RecordNode* last = root.children.empty() ? nullptr : &root.children.back();
        const bool belongs = belonging.contains(keyword);
        if (keyword == "stamp" && last && last->key == node.key) {
            last->rows << node.line;
            return true;
        }
        if (belongs && !last)
            return false;
        // Records that nothing tells apart are matched in their order.
        const QString owner = belongs ? last->key : QString();
        const QString plain = node.key;
        if (keys.contains(owner + node.key))
            node.key += fmt(
                " #%1", std::ranges::count_if(belongs ? last->children : root.children,
                                              [&](const RecordNode& other) { return other.key.startsWith(plain); }));
        keys.insert(owner + node.key);
        (belongs ? *last : root).children.push_back(std::move(node));
        return true;
    };
    const auto row = [&](QStringView text) {
        RecordNode* last = root.children.empty() ? nullptr : &root.children.back();
        const QString cells = text.toString().simplified();
        if (last && last->keyword == "stamp")
            last->rows << "row " + cells;
        else if (last && last->keyword == "layer" && cells.startsWith(fmt("%1 ", last->rows.size())))
            last->rows << cells.section(u' ', 1);
        else
            log.reject(fmt(Tr::tr("row %1 is out of place"), excerpt(cells.section(u' ', 0, 0))));
    };
    TILESTRIDE_CHECK(
        readLines(file.bytes, root.line.startsWith(levelHeading) ? levelHeading : projectSuffix, log, {record, row}));
    return root;
}

QList<QStringView> cellsOfRow(QStringView row)
{
    QList<QStringView> cells;
    for (const QStringView word : row.tokenize(u' ')) {
        const qsizetype star = word.indexOf(u'*');
        const int count = star < 0 ? 1 : word.sliced(star + 1).toInt();
        if (count < 1 || count > limits::levelSide - cells.size())
            return {};
        cells.insert(cells.size(), count, star < 0 ? word : word.first(star));
    }
    return cells;
}

QString rowOfCells(const QList<QStringView>& cells)
{
    QStringList words;
    for (auto run = cells.begin(); run != cells.end();) {
        const auto past = std::find_if(run, cells.end(), [&](QStringView cell) { return cell != *run; });
        words << (past - run > 1 ? fmt("%1*%2", run->toString(), past - run) : run->toString());
        run = past;
    }
    return words.join(u' ');
}

void setFields(RecordNode& node, const QJsonObject& fields, const QString& otherLine)
{
    const QString known = node.line + otherLine;
    QStringList keys = fields.keys();
    std::ranges::stable_sort(keys, {},
                             [&](const QString& key) { return std::size_t(known.indexOf(jsonText(key) + u':')); });
    Record record;
    for (const QString& key : keys)
        record.add(key, fields[key]);
    node.fields = fields;
    node.line = node.keyword + u' ' + record.text();
}

QByteArray recordTreeText(const RecordNode& root)
{
    QString text;
    appendRecordNode(text, root);
    return (text + "end\n").toUtf8();
}

} // namespace tilestride
