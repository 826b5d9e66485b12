#include "core/formats/ldtk/derived.h"

#include "core/art/sheet_images.h"
#include "core/base/limits.h"
#include "core/formats/ldtk/background.h"
#include "core/formats/ldtk/field_values.h"
#include "core/formats/ldtk/project_tree.h"
#include "core/images/images.h"
#include <numeric>

namespace tilestride::ldtk {

namespace {

constexpr int gapInLinearWorlds = 48;

/// Where LDtk shows each level.
std::vector<QRect> boundsOfLevels(const Json& root)
{
    std::vector<QRect> all;
    QHash<int, QPoint> next;
    for (const Json& level : root["levels"].items()) {
        const Json& world = worldOf(root, level[worldKey]);
        QPoint& corner = next[level[worldKey].whole()];
        const QRect& bounds = all.emplace_back(isLinear(world) ? corner : level.pair("world"), pixelsOf(level));
        const QPoint past = limits::withinWorld(bounds.bottomRight() + QPoint(1, 1) * (1 + gapInLinearWorlds));
        corner = world["worldLayout"] == "LinearVertical" ? QPoint(0, past.y()) : QPoint(past.x(), 0);
    }
    return all;
}

/// Empty if the other is no neighbour.
QString directionTo(const QRect& own, const QRect& other, int storeysUp)
{
    if (own.intersects(other))
        return storeysUp == 0 ? "o" : storeysUp == 1 ? ">" : storeysUp == -1 ? "<" : "";
    if (storeysUp != 0)
        return {};
    return QString(other.bottom() < own.top()   ? "n"
                   : other.top() > own.bottom() ? "s"
                                                : "") +
           (other.right() < own.left()   ? "w"
            : other.left() > own.right() ? "e"
                                         : "");
}

class Deriver {
public:
    Deriver(const Json& root, const QString& folder)
        : m_source(root), m_definitions(root, folder), m_bounds(boundsOfLevels(root))
    {
        for (const Json& level : root["levels"].items()) {
            const Json& world =
                level[worldKey].whole() < 0 ? root["dummyWorldIid"] : worldOf(root, level[worldKey])["iid"];
            for (const Json& layer : level["layerInstances"].items())
                for (const Json& entity : layer["entityInstances"].items())
                    m_homes[entity["iid"].text()] =
                        Json::Members{{"entityIid", entity["iid"]},
                                      {"layerIid", layer["iid"]},
                                      {"levelIid", level["iid"]},
                                      {"worldIid", world.isNull() ? root["iid"].text() : world}};
        }
    }

    void derive(Json& root)
    {
        deriveDefinitions(root.edit("defs"));
        const std::vector<std::vector<int>> touching = touchingLevels();
        for (int position = 0; Json & level : root.edit("levels").editItems()) {
            level.edit("__neighbours") = neighboursOf(position, touching[position]);
            deriveLevel(level, m_bounds[position++].topLeft());
        }
        Json::List contents;
        for (const Json& entity : m_definitions["entities"].items())
            if (entity["exportToToc"].flag())
                contents.push_back(contentsEntryOf(entity));
        root.edit("toc") = contents;
    }

private:
    [[nodiscard]] QString typeNameOf(const Json& field) const
    {
        const Json shared = m_definitions.enumOf(field);
        QString name = field["type"].text().mid(2);
        if (!shared.isNull())
            name = (shared["externalRelPath"].isNull() ? "LocalEnum." : "ExternEnum.") + shared["identifier"].text();
        else if (name == "Text")
            name = m_source["flags"].texts().contains("UseMultilinesType") ? "Multilines" : "String";
        else if (name == "Path")
            name = "FilePath";
        return field["isArray"].flag() ? "Array<" + name + u'>' : name;
    }

    void deriveDefinitions(Json& definitions) const
    {
        const auto nameTypes = [this](Json& fields) {
            for (Json& field : fields.editItems())
                field.edit("__type") = typeNameOf(field);
        };
        nameTypes(definitions.edit("levelFields"));
        for (Json& entity : definitions.edit("entities").editItems())
            nameTypes(entity.edit("fieldDefs"));
        for (Json& layer : definitions.edit("layers").editItems())
            layer.set({{"__type", layer["type"]}});
        for (Json& tileset : definitions.edit("tilesets").editItems()) {
            const QSize cells = m_definitions.tileset(tileset["uid"])->cells();
            tileset.set({{"__cWid", cells.width()}, {"__cHei", cells.height()}});
        }
    }

    [[nodiscard]] std::vector<std::vector<int>> touchingLevels() const
    {
        const Json& levels = m_source["levels"];
        std::vector<int> fromLeft(m_bounds.size());
        std::iota(fromLeft.begin(), fromLeft.end(), 0);
        std::erase_if(fromLeft, [&](int level) { return isLinear(worldOf(m_source, levels.at(level)[worldKey])); });
        std::ranges::sort(fromLeft, {}, [&](int level) { return m_bounds[level].left(); });
        std::vector<std::vector<int>> touching(m_bounds.size());
        for (auto one = fromLeft.begin(); one != fromLeft.end(); ++one) {
            const QRect around = m_bounds[*one].adjusted(-1, -1, 1, 1);
            for (auto other = one + 1; other != fromLeft.end() && m_bounds[*other].left() <= around.right(); ++other)
                if (around.intersects(m_bounds[*other]) && levels.at(*one)[worldKey] == levels.at(*other)[worldKey]) {
                    touching[*one].push_back(*other);
                    touching[*other].push_back(*one);
                }
        }
        return touching;
    }

    [[nodiscard]] Json neighboursOf(int level, std::vector<int> touching) const
    {
        const Json& levels = m_source["levels"];
        std::ranges::sort(touching, {},
                          [&](int other) { return std::pair(!m_bounds[level].intersects(m_bounds[other]), other); });
        Json::List neighbours;
        for (const int other : touching) {
            const QString direction =
                directionTo(m_bounds[level], m_bounds[other],
                            levels.at(other)["worldDepth"].whole() - levels.at(level)["worldDepth"].whole());
            // The loaders of an older file know only the directions that its version had.
            const QVersionNumber since = direction.size() == 2                 ? QVersionNumber(1, 5, 3)
                                         : QString("nsew").contains(direction) ? QVersionNumber(1)
                                                                               : QVersionNumber(1, 4);
            if (direction.isEmpty() || m_definitions.isOlderThan(since))
                continue;
            Json& neighbour = neighbours.emplace_back(Json::Members{{"levelIid", levels.at(other)["iid"]}});
            if (m_definitions.isOlderThan({1, 2}))
                neighbour.edit("levelUid") = levels.at(other)["uid"];
            neighbour.edit("dir") = direction;
        }
        return neighbours;
    }

    [[nodiscard]] Json valueForGames(const Json& field, const Json& plain) const
    {
        if (plain.isNull())
            return {};
        const QStringList numbers = plain.text().split(u',');
        const auto number = [&](int position) { return numbers.value(position).toInt(); };
        switch (typeOfField(field)) {
        case PropertyType::Number:
            return withThreeDecimals(plain.number());
        case PropertyType::Color:
            return colorSpelling(colorIn(plain));
        case PropertyType::Point:
            return Json::Members{{"cx", number(0)}, {"cy", number(1)}};
        case PropertyType::Object:
            return m_homes.value(
                plain.text(),
                Json::Members{{"entityIid", plain}, {"layerIid", "?"}, {"levelIid", "?"}, {"worldIid", "?"}});
        default:
            if (field["type"] != "F_Tile")
                return plain;
            return numbers.size() < 4 ? Json()
                                      : Json::Members{{"tilesetUid", field["tilesetUid"]},
                                                      {"x", number(0)},
                                                      {"y", number(1)},
                                                      {"w", number(2)},
                                                      {"h", number(3)}};
        }
    }

    struct Looks {
        Json tile;
        std::optional<QRgb> color;
    };

    /// Gives the looks that the fields lend to their owner.
    Looks deriveFields(Json& owner, const Json& fields) const
    {
        Looks looks;
        for (Json& instance : owner.edit("fieldInstances").editItems()) {
            const Json& field = fields.itemWith("uid", instance["defUid"]);
            if (field.isNull())
                continue;
            const Json choices = m_definitions.enumOf(field)["values"];
            Json::List values;
            for (const Json& plain : plainValuesOf(field, instance)) {
                values.push_back(valueForGames(field, plain));
                const Json& color =
                    typeOfField(field) == PropertyType::Color ? plain : choices.itemWith("id", plain)["color"];
                if (field["useForSmartColor"].flag() && !looks.color && !color.isNull())
                    looks.color = colorIn(color);
            }
            Json tile;
            if (!values.empty() &&
                (field["editorDisplayMode"] == "EntityTile" || field["editorDisplayMode"] == "LevelTile"))
                tile = field["type"] == "F_Tile" ? values.front() : choices.itemWith("id", values.front())["tileRect"];
            looks.tile = looks.tile.isNull() ? tile : looks.tile;
            instance.set({{"__identifier", field["identifier"]},
                          {"__type", typeNameOf(field)},
                          {"__value", field["isArray"].flag() ? Json(values) : values.front()},
                          {"__tile", tile}});
        }
        return looks;
    }

    void deriveLevel(Json& level, QPoint corner)
    {
        const QRgb ground = colorIn(level["bgColor"].isText() ? level["bgColor"] : m_source["defaultLevelBgColor"]);
        const QRgb color = deriveFields(level, m_definitions["levelFields"]).color.value_or(ground);
        const auto paler = [](int channel) { return qRound(channel + (255 - channel) * 0.45); };
        const QString image = fileNamedBy(level["bgRelPath"], m_definitions.folder);
        level.set({{"__bgColor", colorSpelling(ground)},
                   {"__smartColor", colorSpelling(qRgb(paler(qRed(color)), paler(qGreen(color)), paler(qBlue(color))))},
                   {"__bgPos", image.isEmpty() ? Json() : framingOfBackground(level, sizeOfImage(image))}});
        const Json head = level;
        for (Json& instance : level.edit("layerInstances").editItems()) {
            const Json& layer = m_definitions.layer(instance["layerDefUid"]);
            const Tileset* tileset = m_definitions.tilesetOf(layer, instance);
            const QSize cells = cellsOf(head, instance, layer["gridSize"].whole(1));
            const QPoint offset = layer.pair("pxOffset") + instance.pair("pxOffset");
            instance.set({{"__identifier", layer["identifier"]},
                          {"__type", layer["type"]},
                          {"__cWid", cells.width()},
                          {"__cHei", cells.height()},
                          {"__gridSize", layer["gridSize"]},
                          {"__opacity", layer["displayOpacity"]},
                          {"__pxTotalOffsetX", offset.x()},
                          {"__pxTotalOffsetY", offset.y()},
                          {"__tilesetDefUid", tileset ? tileset->record["uid"] : Json()},
                          {"__tilesetRelPath", tileset ? tileset->record["relPath"] : Json()},
                          {"levelId", head["uid"]}});
            for (Json& entity : instance.edit("entityInstances").editItems())
                deriveEntity(entity, layer["gridSize"].whole(1), corner, isLinear(worldOf(m_source, head[worldKey])));
        }
    }

    QSize sizeOfImage(const QString& image)
    {
        const QSize declared = imageSizeOf(image);
        return declared.isValid() ? declared : m_images.still({.image = image}).size();
    }

    void deriveEntity(Json& entity, int grid, QPoint corner, bool isInLinearWorld)
    {
        const Json definition = m_definitions.entity(entity["defUid"]);
        const Looks looks = deriveFields(entity, definition["fieldDefs"]);
        const QPoint pivot = entity["px"].point();
        const QPoint within = pivot - QPoint(definition["pivotX"] == 1 ? 1 : 0, definition["pivotY"] == 1 ? 1 : 0);
        entity.set({{"__identifier", definition["identifier"]},
                    {"__grid", QPoint(within.x() / grid, within.y() / grid)},
                    {"__pivot", Json::List{definition["pivotX"], definition["pivotY"]}},
                    {"__tags", definition["tags"]},
                    {"__tile", looks.tile.isNull() ? definition["tileRect"] : looks.tile},
                    {"__smartColor", colorSpelling(looks.color.value_or(colorIn(definition["color"])))}});
        if (!isInLinearWorld)
            entity.set({{"__worldX", corner.x() + pivot.x()}, {"__worldY", corner.y() + pivot.y()}});
        if (!definition["exportToToc"].flag())
            return;
        const Json home = m_homes.value(entity["iid"].text());
        Json fields = Json::Members();
        for (const Json& field : definition["fieldDefs"].items())
            if (field["exportToToc"].flag())
                fields.edit(field["identifier"].text().toStdString()) =
                    entity["fieldInstances"].itemWith("defUid", field["uid"])["__value"];
        m_contents[definition["uid"].whole()].emplace_back(
            Json::Members{{"iids", Json::Members{{"worldIid", home["worldIid"]},
                                                 {"levelIid", home["levelIid"]},
                                                 {"layerIid", home["layerIid"]},
                                                 {"entityIid", entity["iid"]}}},
                          {"worldX", corner.x() + pivot.x()},
                          {"worldY", corner.y() + pivot.y()},
                          {"widPx", entity["width"]},
                          {"heiPx", entity["height"]},
                          {"fields", fields}});
    }

    [[nodiscard]] Json contentsEntryOf(const Json& entity) const
    {
        const Json::List data = m_contents.value(entity["uid"].whole());
        Json::List iids;
        if (m_definitions.isOlderThan({1, 5}) || m_source["flags"].texts().contains("ExportOldTableOfContentData"))
            for (const Json& each : data)
                iids.push_back(each["iids"]);
        return Json::Members{{"identifier", entity["identifier"]}, {"instances", iids}, {"instancesData", data}};
    }

    const Json m_source;
    Definitions m_definitions;
    std::vector<QRect> m_bounds;
    QHash<QString, Json> m_homes; ///< What refers to an entity, by its iid.
    QHash<int, Json::List> m_contents;
    SheetImages m_images;
};

} // namespace

Json withDerivedMembers(Json root, const QString& folder)
{
    Deriver(root, folder).derive(root);
    return root;
}

} // namespace tilestride::ldtk
