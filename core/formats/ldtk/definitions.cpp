#include "core/formats/ldtk/definitions.h"

#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include <QFileInfo>

namespace tilestride::ldtk {

QSize Tileset::cells() const
{
    const auto along = [this](int length) {
        return std::max(1, ceilDiv(length - 2 * grid.margin, grid.cell.width() + grid.spacing));
    };
    return {along(pixels.width()), along(pixels.height())};
}

QRect Tileset::cellsOf(const Json& tiles) const
{
    QRect bounds;
    for (const Json& tile : tiles.items())
        bounds |= rectOf(cellOf(tile.whole()));
    return bounds;
}

QPoint Tileset::cornerOf(int tile) const
{
    const Cell cell = cellOf(tile);
    return grid.rectAt({cell.x(), std::min(cell.y(), limits::imageSide)}).topLeft();
}

std::optional<int> Tileset::tileAt(QPoint corner) const
{
    const Cell cell = grid.cellAt(corner);
    const bool fits = cell.x() >= 0 && cell.y() >= 0 && cell.x() < cells().width() && cell.y() <= limits::imageSide &&
                      grid.rectAt(cell).topLeft() == corner;
    return fits ? std::optional(cell.y() * cells().width() + cell.x()) : std::nullopt;
}

Definitions::Definitions(const Json& root, const QString& folder)
    : folder(folder), m_defs(root["defs"]), m_version(QVersionNumber::fromString(root["jsonVersion"].text()))
{
    for (const Json& entity : m_defs["entities"].items())
        m_entities[entity["uid"].whole()] = entity;
    for (const char* list : {"enums", "externalEnums"})
        for (const Json& each : m_defs[list].items())
            m_enums[each["uid"].whole()] = each;
    for (const Json& each : m_defs["tilesets"].items()) {
        const int side = each["tileGridSize"].whole();
        m_tilesets[each["uid"].whole()] = {each["uid"].whole(),
                                           each["identifier"].text(),
                                           fileNamedBy(each["relPath"], folder),
                                           pixelsOf(each),
                                           {{side, side}, each["padding"].whole(), each["spacing"].whole()},
                                           each};
    }
}

Json Definitions::enumOf(const Json& field) const
{
    const QString type = field["type"].text();
    return type.startsWith("F_Enum(") ? anEnum(type.section(u'(', 1).section(u')', 0, 0).toInt()) : Json();
}

const Tileset* Definitions::tileset(const Json& uid) const
{
    const auto found = m_tilesets.constFind(uid.whole(-1));
    return found == m_tilesets.cend() ? nullptr : &*found;
}

const Tileset* Definitions::tilesetOf(const Json& layer, const Json& instance) const
{
    for (const Json* uid : {&instance["overrideTilesetUid"], &layer["tilesetDefUid"], &layer["autoTilesetDefUid"]})
        if (const Tileset* found = tileset(*uid))
            return found;
    return nullptr;
}

const Json& Definitions::sourceOf(const Json& layer) const
{
    static const Json none;
    const Json& source = layer["type"] == "IntGrid" ? layer : this->layer(layer["autoSourceLayerDefUid"]);
    return source["type"] == "IntGrid" ? source : none;
}

bool Definitions::hasRules(const Json& layer) const
{
    return layer["type"] == "AutoLayer" || (layer["type"] == "IntGrid" && tilesetOf(layer));
}

QSize pixelsOf(const Json& levelOrTileset)
{
    return {levelOrTileset["pxWid"].whole(), levelOrTileset["pxHei"].whole()};
}

QSize cellsOf(const Json& level, const Json& instance, int gridSize)
{
    const QPoint offset = instance.pair("pxOffset");
    return {ceilDiv(pixelsOf(level).width() - offset.x(), gridSize),
            ceilDiv(pixelsOf(level).height() - offset.y(), gridSize)};
}

Json choicesOfRule(const Json& rule)
{
    // LDtk can leave a null where a tile has gone from its image.
    const auto withoutNulls = [](Json::List tiles) {
        std::erase(tiles, Json());
        return Json(tiles);
    };
    const Json::List& tiles = rule["tileIds"].items();
    Json::List choices;
    if (tiles.empty())
        for (const Json& choice : rule["tileRectsIds"].items())
            choices.push_back(choice.isList() || choice.isNull() ? withoutNulls(choice.items()) : choice);
    else if (rule["tileMode"] == "Stamp")
        choices.push_back(withoutNulls(tiles));
    else
        for (const Json& tile : tiles)
            choices.push_back(withoutNulls({tile}));
    return choices;
}

QString colorSpelling(QRgb color)
{
    return colorText(color | 0xff000000).toUpper();
}

QRgb colorIn(const Json& textOrNumber)
{
    return parseColor(textOrNumber.text()).value_or(static_cast<QRgb>(textOrNumber.whole())) | 0xff000000;
}

double withThreeDecimals(double number)
{
    return std::abs(number) < 1e12 ? std::round(number * 1000) / 1000 : number;
}

QString fileNamedBy(const Json& relativePath, const QString& folder)
{
    const QString written = relativePath.text().replace(u'\\', u'/');
    const QString exact = resolveStoredPath(folder, written);
    if (exact.isEmpty() || folder.isEmpty() || QFileInfo::exists(exact))
        return exact;
    const QString found = findLoosely(folder, written);
    return found.isEmpty() ? exact : found;
}

} // namespace tilestride::ldtk
