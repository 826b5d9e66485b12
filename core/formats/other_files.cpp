#include "core/formats/other_files.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/text_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tilestride {
namespace {

QString otherFileByName(const QString& path)
{
    const QString suffix = suffixOf(path);
    if (suffix == "ldtkl")
        return Tr::tr("this is one level of an LDtk project; open the .ldtk file beside its folder");
    if (suffix == "tiled-project" || suffix == "tiled-session")
        return Tr::tr("this holds the settings of a Tiled project, and no map; open one of its maps");
    return {};
}

bool hasMembersOfLegend(const QJsonObject& members)
{
    const QJsonArray layers = members["layers"].toArray();
    // A game's own map may have a "legend" that lists its symbols.
    const QJsonValue version = members["legend"];
    return (!version.isUndefined() && !version.isObject() && !version.isArray()) ||
           std::any_of(layers.begin(), layers.end(), [](const QJsonValue& layer) {
               return layer["tiles"][0].isObject() && layer["tiles"][0]["name"].isString();
           });
}

QString otherJsonFile(const QString& path, const QJsonObject& members, bool holdsGrids)
{
    if (members.contains("baked"))
        return Tr::tr("this is baked JSON, which is only written for games; open the level that it was made from");
    if (members.contains("replay"))
        return Tr::tr("this is a replay, which needs the level that it was played on");
    if (members.contains("layerInstances"))
        return otherFileByName("a.ldtkl");
    if (members.contains("__header__") || members.contains("jsonVersion"))
        return Tr::tr("this is JSON from LDtk; end its name in .ldtk, or use --from ldtk");
    if (members["play"].isDouble() && path.endsWith(".play.json"))
        return Tr::tr("this says how an LDtk project is played; open the project beside it");
    if (members["type"] == "world")
        return Tr::tr("this is a Tiled world; end its name in .world, or use --from world");
    if (members["folders"].isArray())
        return otherFileByName("a.tiled-project");
    if (hasMembersOfLegend(members))
        return suffixOf(path) == "json"
                   ? QString()
                   : Tr::tr("this is a legend, not a map; give it with --legend, or end its name in .json");
    if (holdsGrids)
        return {};
    if (members.contains("tilewidth"))
        return Tr::tr("this is JSON from Tiled; end its name in .tmj, or use --from tmj");
    return Tr::tr("this is JSON, but neither a Tiled map nor a legend");
}

QString otherFileByContent(const QString& path, QStringView text, bool holdsGrids)
{
    static const QRegularExpression heading(R"(^tilestride(-level)? +\d+\s)");
    static const QRegularExpression markup(
        R"(^<(\?xml\s|!doctype\s|[a-z][\w:.-]*(\s+[\w:.-]+\s*=\s*["']|>\s*<[a-z]{2})))",
        QRegularExpression::CaseInsensitiveOption);
    const QString head = text.left(200).toString();
    if (const auto found = heading.match(head); found.hasMatch())
        return found.hasCaptured(1)
                   ? Tr::tr("this is one level of a project; open the .tilestride file beside its folder")
                   : Tr::tr("this is a project; end its name in .tilestride to open it");
    if (head.startsWith("GIMP Palette"))
        return Tr::tr("this is a palette of colours, not a map");
    if (head.startsWith("version https://git-lfs."))
        return Tr::tr("this only stands in for a file that Git LFS has not fetched; run “git lfs pull”");
    if (head.contains(markup) && !holdsGrids)
        return text.contains(u"tilewidth") ? Tr::tr("this is XML from Tiled; end its name in .tmx, or use --from tmx")
                                           : Tr::tr("this is XML or HTML, but not a Tiled map");
    if (!text.startsWith(u'{') && !text.startsWith(u'['))
        return {};
    // JSON that is cut short or has comments is no grid either. In a .json file, the reader names the faulty line.
    static const QRegularExpression member(R"(^[\[\s]*\{\s*(//.*\s*)*"[^"\n]+"\s*:)");
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (!json.isNull())
        return otherJsonFile(path, json.object(), holdsGrids);
    return !holdsGrids && suffixOf(path) != "json" && head.contains(member) ? Tr::tr("this is damaged JSON, not a map")
                                                                            : QString();
}

} // namespace

bool looksLikeLegend(const QString& text)
{
    static const QRegularExpression version(R"("legend"\s*:\s*\d)");
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    return json.isNull() ? text.contains(version) : hasMembersOfLegend(json.object());
}

Status checkIsNoOtherFile(const QString& path, const QString& text, bool holdsGrids)
{
    const QString named = otherFileByName(path);
    const QString what = named.isEmpty() ? otherFileByContent(path, QStringView(text).trimmed(), holdsGrids) : named;
    return what.isEmpty() ? Status() : fail("not-a-map", what, path);
}

Status checkHasNoConflictMarkers(const QString& path, QStringView text)
{
    // A grid may have a row of any one of these characters, so it takes all three markers in their order.
    static constexpr std::array markers{u"<<<<<<< ", u"=======", u">>>>>>> "};
    std::size_t found = 0;
    int firstLine = 0;
    for (int line = 1; !text.isEmpty() && found < markers.size(); ++line) {
        const QStringView row = takeLine(text).text;
        if (row.startsWith(markers.at(found)) && found++ == 0)
            firstLine = line;
    }
    if (found < markers.size())
        return {};
    return fail("conflict-marker", Tr::tr("this is a conflict marker from a merge; resolve the conflict first"), path,
                firstLine);
}

Status checkIsNoSourceText(const QString& path)
{
    static const QStringList suffixes = QString("c cc cpp cs css gd go godot h hpp htm html java js kt lua md php py "
                                                "rb rs sh swift toml tres ts tscn xml yaml yml")
                                            .split(u' ');
    if (!suffixes.contains(suffixOf(path)))
        return {};
    return fail("not-a-map",
                fmt(Tr::tr("a .%1 file is source code or a document, not a map; if every line is a row of cells, use "
                           "--from chars"),
                    suffixOf(path)),
                path);
}

} // namespace tilestride
