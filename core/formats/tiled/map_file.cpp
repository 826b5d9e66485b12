#include "core/formats/tiled/map_file.h"

#include "core/base/paths.h"
#include "core/images/embedded_images.h"

#include "core/base/geometry.h"
#include "core/files/files.h"
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tilestride::tiled {
namespace {

using ConvertPath = std::function<QString(const QString&)>;

/// An address, a resource of Tiled's own, or a drive.
bool isOutsideAnyFolder(const QString& path)
{
    static const QRegularExpression scheme(R"(^([A-Za-z][A-Za-z\d+.-]*)?:[/\\]|^(ext|data):)");
    return path.isEmpty() || path.contains(scheme);
}

QJsonValue withPaths(const QJsonValue& value, const ConvertPath& convert, bool keepLines)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray())
            items.append(withPaths(item, convert, keepLines));
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject record = value.toObject();
    if (!keepLines)
        record.remove("@line");
    const bool isFile = record.value("type") == "file";
    for (auto member = record.begin(); member != record.end(); ++member) {
        const QString key = member.key();
        if (member->isString()) {
            const bool isPath =
                key == "image" || key == "source" || key == "template" || key == "target" || (isFile && key == "value");
            if (isPath && !isOutsideAnyFolder(member->toString()))
                *member = convert(member->toString());
        } else if ((member->isArray() || member->isObject()) && key != "@xml" &&
                   !(key == "value" && member->isObject())) {
            *member = withPaths(*member, convert, keepLines);
        }
    }
    return record;
}

} // namespace

Chunk Chunk::filled() &&
{
    if (const GidRows source = std::exchange(rows, {})) {
        gids.resize(areaOf(area.size()));
        for (int y = 0; y < area.height(); ++y)
            source(y, std::span(gids).subspan(indexOf({0, y}, area.size()), area.width()));
    }
    return std::move(*this);
}

quint32 Chunk::highestGid() const
{
    quint32 highest = 0;
    for (const Chunk whole = Chunk(*this).filled(); const quint32 gid : whole.gids)
        highest = std::max(highest, gid & gidMask);
    return highest;
}

Result<MapFile> readMapFile(FileContent file)
{
    auto kept = KeptText::of(std::move(file.bytes), file.path);
    TILESTRIDE_CHECK(kept);
    return readMapText(std::move(*kept), file.path, Cells::Read);
}

Result<MapFile> readMapText(KeptText kept, const QString& path, Cells cells)
{
    const QByteArray head = kept.text.left(4096);
    const qsizetype brace = head.indexOf('{');
    const qsizetype angle = head.indexOf('<');
    const bool isJson =
        brace < 0 && angle < 0 ? suffixOf(path).contains(u'j') : std::size_t(brace) < std::size_t(angle);
    auto read = (isJson ? readJson : readXml)(std::move(kept), path, cells);
    if (read)
        read->root = Paths(folderOf(path)).absolute(read->root);
    return read;
}

Result<SyntaxNode> syntaxOf(const KeptText& kept, bool isJson, const QString& path)
{
    return isJson ? parseJsonTree(kept.text, path, {"data"}) : parseXmlTree(kept, path, {"data", "chunk"}, "tile");
}

QJsonObject Paths::absolute(const QJsonObject& record)
{
    const auto convert = [this](const QString& path) {
        QString& known = m_absolute[path];
        return known.isEmpty() ? known = resolveStoredPath(m_folder, QString(path).replace(u'\\', u'/')) : known;
    };
    return withPaths(record, convert, true).toObject();
}

QJsonObject Paths::relative(const QJsonObject& record)
{
    const auto convert = [this](const QString& path) {
        QString& known = m_relative[path];
        return known.isEmpty() ? known = storedPath(m_folder, path) : known;
    };
    return withPaths(record, convert, false).toObject();
}

QStringList Paths::allIn(const QJsonObject& record)
{
    QStringList paths;
    const std::function<void(const QJsonValue&)> gather = [&](const QJsonValue& value) {
        for (const QJsonValue item : value.toArray())
            gather(item);
        const QJsonObject members = value.toObject();
        for (const QString& key : members.keys()) {
            if (members[key].isString() && !members[key].toString().startsWith("data:") &&
                (key == "image" || key == "source" || key == "template"))
                paths << members[key].toString();
            gather(members[key]);
        }
    };
    gather(absolute(record));
    return paths;
}

QString locate(const QString& path)
{
    const QString found = path.isEmpty() || fileExists(path) ? path : findLoosely(QDir::rootPath(), path);
    return found.isEmpty() ? path : found;
}

QString imagePathOf(const QJsonObject& record)
{
    const auto embedded = [&](const QString& base64, const QString& type) {
        return embeddedImagePath(QByteArray::fromBase64(base64.toLatin1()),
                                 fmt("%1.%2", record["name"].toString("image"), type));
    };
    const QString image = record["image"].toString();
    if (image.startsWith("data:image/"))
        return embedded(image.section(u',', 1), image.section(u';', 0, 0).section(u'/', 1));
    for (const QJsonValue element : image.isEmpty() ? record["@xml"].toArray() : QJsonArray())
        if (const QJsonValue data = element["@xml"][0]; element["element"] == "image" && data["element"] == "data")
            return embedded(data["text"].toString(), element["attributes"]["format"].toString("png"));
    return locate(image);
}

QString classOf(const QJsonObject& record)
{
    const QString named = record["class"].toString();
    return named.isEmpty() ? record["type"].toString() : named;
}

int plainIdOf(const QJsonObject& record)
{
    const int id = record["id"].toInt();
    return id > 0 && id < 1 << 30 ? id : 0;
}

Fields fieldsOf(const QJsonObject& record, const QString& subject, ReadLog& log)
{
    log.line = record["@line"].toInt();
    return {record, subject, log};
}

QJsonObject without(QJsonObject record, std::initializer_list<const char*> keys)
{
    for (const char* key : keys)
        record.remove(QLatin1String(key));
    return record;
}

void setIf(QJsonObject& record, bool wanted, const QString& key, const QJsonValue& value)
{
    if (wanted)
        record[key] = value;
    else
        record.remove(key);
}

int positionAmong(std::span<const char* const> names, const QJsonValue& value)
{
    const auto found = std::ranges::find_if(names, [&](const char* name) {
        return value.isString() && value.toString().compare(QLatin1String(name), Qt::CaseInsensitive) == 0;
    });
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

std::optional<QRgb> colorFrom(const QJsonValue& text)
{
    const QString digits = text.toString().trimmed().remove(u'#');
    bool isHex = false;
    const QRgb color = digits.toUInt(&isHex, 16);
    if (!isHex || (digits.size() != 6 && digits.size() != 8))
        return std::nullopt;
    return digits.size() == 6 ? color | 0xff000000 : color;
}

QString colorSpelling(QRgb color, bool alwaysAlpha)
{
    return u'#' + QString::number(color, 16).rightJustified(8, u'0').right(alwaysAlpha || qAlpha(color) < 255 ? 8 : 6);
}

void setColor(QJsonObject& record, const QString& key, std::optional<QRgb> color)
{
    if (colorFrom(record.value(key)) != color)
        setIf(record, color.has_value(), key, colorSpelling(color.value_or(0)));
}

} // namespace tilestride::tiled
