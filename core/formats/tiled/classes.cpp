#include "core/formats/tiled/classes.h"

#include "core/base/paths.h"
#include "core/base/text_file.h"

#include <QDir>
#include <QSet>

namespace tilestride::tiled {
namespace {

void gatherClassNames(const QJsonObject& record, QSet<QString>& names)
{
    names.insert(record["class"].toString());
    for (const char* key : {"tiles", "objects"})
        for (const QJsonValue item : record[key].toArray())
            names.insert(item["type"].toString());
    names.insert(record["object"]["type"].toString());
    for (const char* key : {"layers", "tilesets", "tiles", "objects", "@templates"})
        for (const QJsonValue item : record[key].toArray())
            gatherClassNames(item.toObject(), names);
    for (const char* key : {"@content", "object"})
        if (record.contains(key))
            gatherClassNames(record[key].toObject(), names);
}

QStringList nearestProjectFiles(const QString& map)
{
    QDir folder(folderOf(map));
    QStringList files;
    do
        for (const QString& name : folder.entryList({"*.tiled-project"}, QDir::Files, QDir::Name))
            files << folder.filePath(name);
    while (files.isEmpty() && folder.cdUp());
    return files;
}

QJsonObject classRecord(const QJsonObject& type)
{
    QJsonArray properties;
    for (const QJsonValue item : type["members"].toArray()) {
        QJsonObject member = item.toObject();
        if (member.contains("propertyType"))
            member["propertytype"] = member.take("propertyType");
        properties.append(member);
    }
    return {{"name", type["name"]}, {"useAs", type["useAs"]}, {"properties", properties}};
}

} // namespace

Classes::Classes(const QJsonObject& root)
{
    for (const QJsonValue each : root["@classes"].toArray())
        m_byName[each["name"].toString()] = each.toObject();
}

QJsonArray Classes::defaultsOf(const QString& name, const char* use) const
{
    const QJsonObject found = m_byName.value(name);
    return !found["useAs"].isArray() || found["useAs"].toArray().contains(use) ? found["properties"].toArray()
                                                                               : QJsonArray();
}

SortedProperties Classes::defaultsOf(const QJsonObject& record, Owner owner) const
{
    return sortProperties(defaultsOf(record["class"].toString(), owner == Owner::Map ? "map" : "layer"), owner);
}

void readClasses(QJsonObject& root, ReadLog& log)
{
    QSet<QString> names;
    gatherClassNames(root, names);
    names.remove({});
    QJsonArray classes;
    for (const QString& path : names.isEmpty() ? QStringList() : nearestProjectFiles(log.file)) {
        const auto project =
            readFile(path)
                .and_then([&](const QByteArray& bytes) { return decodeText(bytes, path); })
                .and_then([&](const DecodedText& decoded) { return parseJsonObject(decoded.text, path); });
        if (!project)
            warn(log.warnings,
                 {"classes-missing", fmt(Tr::tr("%1; its classes give no default properties"), project.error().message),
                  path, project.error().line});
        for (const QJsonValue type : project.value_or(QJsonObject()).value("propertyTypes").toArray())
            if (type["type"] == "class" && names.remove(type["name"].toString()))
                classes.append(Paths(folderOf(path)).absolute(classRecord(type.toObject())));
    }
    setIf(root, !classes.isEmpty(), "@classes", classes);
}

} // namespace tilestride::tiled
