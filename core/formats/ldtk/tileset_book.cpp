#include "core/formats/ldtk/tileset_book.h"

#include "core/art/sprite_pixels.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/ldtk/json_merge.h"
#include "core/formats/ldtk/records.h"
#include "core/formats/ldtk/slots.h"
#include "core/images/aseprite_art.h"
#include "core/images/images.h"
#include <QPainter>

namespace tilestride::ldtk {

namespace {

int columnsOfDrawn(int grid)
{
    return std::clamp(2048 / grid, 4, 32);
}

bool isReadByLdtk(const Sheet& sheet)
{
    return !isBuiltIn(sheet.image) && !sheet.transparent &&
           (isAsepriteName(sheet.image) || QStringList{"png", "gif", "jpg", "jpeg"}.contains(suffixOf(sheet.image)));
}

/// What two tiles on one cell of a sheet cannot both have.
Tile meaningOf(const Tile& tile)
{
    return {.passage = tile.passage,
            .role = tile.role,
            .exit = tile.exit,
            .properties = tile.properties,
            .mechanics = tile.mechanics,
            .tags = tile.tags};
}

} // namespace

TilesetBook::TilesetBook(Job& job) : m_job(job), m_names(job.identifiers({}, {}))
{
    for (const Json& record : job.definitions["tilesets"].items()) {
        Tileset& tileset = m_all.emplace_back(*job.definitions.tileset(record["uid"]));
        std::ignore = m_names.take(tileset.name, true);
        if (const Sheet* sheet = job.project.sheets.find(idOfUid<SheetId>(tileset.uid));
            sheet && !tileset.image.isEmpty() && isReadByLdtk(*sheet))
            tileset.image = sheet->image;
    }
}

const Tileset* TilesetBook::find(const Json& uid) const
{
    const auto found = std::ranges::find(m_all, uid.whole(-1), &Tileset::uid);
    return found == m_all.end() ? nullptr : &*found;
}

bool TilesetBook::isOn(const Frame& frame, const Tileset& tileset) const
{
    const Sheet& sheet = m_job.project.sheets[frame.sheet];
    return frame.picture.isEmpty() && sheet.image == tileset.image &&
           (!sheet.image.isEmpty() || sheet.grid == tileset.grid);
}

std::optional<int> TilesetBook::tileOf(SpriteId id, const Tileset& tileset) const
{
    const Sprite* sprite = m_job.project.sprites.find(id);
    if (!sprite || sprite->band || !isOn(sprite->frames.front(), tileset))
        return std::nullopt;
    const QRect rect = sprite->frames.front().rect;
    const QRect whole(rect.topLeft(), tileset.grid.cell);
    return rect == whole || rect == (whole & boundsOf(tileset.pixels)) ? tileset.tileAt(rect.topLeft()) : std::nullopt;
}

bool TilesetBook::isDrawnAsItIs(SpriteId id, int grid) const
{
    const Sprite& sprite = m_job.project.sprites[id];
    return !m_job.project.sheets[sprite.frames.front().sheet].transparent &&
           areaOfSprite(sprite, Lattice({}, {grid, grid}, {1, 1})) == boundsOf(sprite.frames.front().rect.size());
}

bool TilesetBook::hasAll(const Tileset& tileset, const std::vector<SpriteId>& sprites, int grid) const
{
    return std::ranges::all_of(sprites,
                               [&](SpriteId sprite) { return tileOf(sprite, tileset) && isDrawnAsItIs(sprite, grid); });
}

const Tileset* TilesetBook::ownTilesetWith(const std::vector<SpriteId>& sprites, int grid) const
{
    for (const Tileset& tileset : m_all)
        if (!tileset.record.isNull() && !sprites.empty() && hasAll(tileset, sprites, grid))
            return &tileset;
    return nullptr;
}

std::optional<Tileset> TilesetBook::tilesetOfSheet(const Sprite& sprite, int grid)
{
    const Sheet& sheet = m_job.project.sheets[sprite.frames.front().sheet];
    const QSize pixels = isReadByLdtk(sheet) && !sprite.band ? images.still(sheet).size() : QSize(0, 0);
    if (!boundsOf(pixels).contains(sprite.frames.front().rect))
        return std::nullopt;
    const SheetGrid own = sheet.grid.value_or(SheetGrid{{grid, grid}});
    const bool isSquare = own.cell.width() == own.cell.height() && own.cell.width() <= limits::tileSide;
    return Tileset{0, stemOf(sheet.image), sheet.image, pixels, isSquare ? own : SheetGrid{{grid, grid}}};
}

Tileset& TilesetBook::add(Tileset tileset)
{
    tileset.name = m_names.take(tileset.name);
    tileset.uid = m_job.uids.uidFor("tileset " + tileset.name);
    return m_all.emplace_back(std::move(tileset));
}

const Tileset* TilesetBook::tilesetWith(const std::vector<SpriteId>& sprites, int grid)
{
    if (sprites.empty())
        return nullptr;
    for (const Tileset& tileset : m_all)
        if (hasAll(tileset, sprites, grid))
            return &tileset;
    const std::optional<Tileset> fresh = tilesetOfSheet(m_job.project.sprites[sprites.front()], grid);
    const auto isInside = [&](SpriteId sprite) {
        return boundsOf(fresh->pixels).contains(m_job.project.sprites[sprite].frames.front().rect);
    };
    return fresh && fresh->grid.cell.width() == grid && hasAll(*fresh, sprites, grid) &&
                   std::ranges::all_of(sprites, isInside)
               ? &add(*fresh)
               : nullptr;
}

const Tileset* TilesetBook::addDrawnTileset(const QString& name, int grid)
{
    Tileset& tileset = add({.name = name, .pixels = {columnsOfDrawn(grid) * grid, 0}, .grid = {{grid, grid}}});
    tileset.image = fmt("%1/%2.%3.png", folderOf(m_job.target), stemOf(m_job.target), tileset.name);
    m_drawn[tileset.uid] = {};
    return &tileset;
}

void TilesetBook::draw(const Tileset& tileset, QPoint corner, const QImage& picture)
{
    QSize& pixels = std::ranges::find(m_all, tileset.uid, &Tileset::uid)->pixels;
    pixels = pixels.expandedTo({corner.x() + picture.width(), corner.y() + picture.height()});
    if (pixels.height() > limits::imageSide)
        m_job.refuse("limit", fmt(Tr::tr("the art of “%1” does not fit into one image"), tileset.name));
    else
        m_drawn[tileset.uid].pictures.emplace_back(corner, picture);
}

int TilesetBook::tileWithPicture(const Tileset& drawn, const QImage& picture)
{
    QHash<QByteArray, int>& tiles = m_drawn[drawn.uid].tiles;
    const QByteArray pixels(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
    if (!tiles.contains(pixels)) {
        draw(drawn, drawn.cornerOf(static_cast<int>(tiles.size())), picture);
        tiles.insert(pixels, static_cast<int>(tiles.size()));
        // LDtk works these out only for an image that has changed.
        const QColor mean = picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        for (const int channel : {mean.alpha(), mean.red(), mean.green(), mean.blue()})
            m_drawn[drawn.uid].averageColors += QString::number(channel / 16, 16);
        const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
        const bool isOpaque =
            std::all_of(first, first + areaOf(picture.size()), [](QRgb pixel) { return qAlpha(pixel) == 255; });
        std::ranges::find(m_all, drawn.uid, &Tileset::uid)->opaqueTiles += isOpaque ? u'1' : u'0';
    }
    return tiles.value(pixels);
}

const Tileset* TilesetBook::addTilesetOfRules(const RuleSet& set, const QString& name, int grid)
{
    const Lattice lattice({}, {grid, grid}, {1, 1});
    std::vector<std::pair<RulePart, QImage>> parts;
    for (const PatternRule& rule : set.rules)
        for (const RuleChoice& choice : rule.choices)
            for (const RulePart& part : choice) {
                const Sprite& sprite = m_job.project.sprites[part.sprite];
                const QImage frame = images.frame(m_job.project, sprite, 0);
                if (frame.isNull() || sprite.frames.size() > 1 || !part.at.isNull() ||
                    areaOfSprite(sprite, lattice, part.flips) != QRect(0, 0, grid, grid))
                    return nullptr;
                parts.emplace_back(part, resized(posed(frame, sprite, lattice, part.flips), {grid, grid})
                                             .convertToFormat(QImage::Format_ARGB32_Premultiplied));
            }
    const Tileset* tileset = parts.empty() ? nullptr : addDrawnTileset(name, grid);
    for (const auto& [part, picture] : parts)
        m_drawn[tileset->uid].partsOfRules[{part.sprite, part.flips}] = tileWithPicture(*tileset, picture);
    return tileset;
}

std::optional<int> TilesetBook::tileOfPart(const RulePart& part, const Tileset& tileset, int grid) const
{
    if (const auto drawn = m_drawn.find(tileset.uid);
        drawn != m_drawn.end() && drawn->second.partsOfRules.contains({part.sprite, part.flips}))
        return drawn->second.partsOfRules.value({part.sprite, part.flips});
    const bool isPlain =
        part.flips == 0 && m_job.project.sprites[part.sprite].frames.size() == 1 && isDrawnAsItIs(part.sprite, grid);
    return isPlain ? tileOf(part.sprite, tileset) : std::nullopt;
}

Json TilesetBook::rectOf(SpriteId id)
{
    const Sprite* sprite = m_job.project.sprites.find(id);
    if (!sprite || m_rects.contains(id))
        return m_rects.value(id);
    constexpr int usualGrid = 16;
    const Frame& frame = sprite->frames.front();
    QRect rect = frame.rect;
    const auto known =
        std::ranges::find_if(m_all, [&](const Tileset& each) { return !sprite->band && isOn(frame, each); });
    const Tileset* tileset = known == m_all.end() ? nullptr : &*known;
    if (const std::optional<Tileset> fresh = tileset ? std::nullopt : tilesetOfSheet(*sprite, usualGrid))
        tileset = &add(*fresh);
    if (const QImage picture = tileset ? QImage() : images.frame(m_job.project, *sprite, 0); !picture.isNull()) {
        tileset = m_ofEntities = m_ofEntities ? m_ofEntities : addDrawnTileset("entities", usualGrid);
        rect = {QPoint(0, ceilDiv(tileset->pixels.height(), usualGrid) * usualGrid), picture.size()};
        draw(*tileset, rect.topLeft(), picture);
    }
    m_job.lose(Tr::tr("animated art (its first frame is written)"), sprite->frames.size() > 1);
    return m_rects[id] = !tileset ? Json()
                                  : Json::Members{{"tilesetUid", tileset->uid},
                                                  {"x", rect.x()},
                                                  {"y", rect.y()},
                                                  {"w", rect.width()},
                                                  {"h", rect.height()}};
}

void TilesetBook::addLegend(const Tileset& tileset, LegendId legend)
{
    if (m_legends.contains({tileset.uid, legend}))
        return;
    m_legends.insert({tileset.uid, legend});
    std::map<int, Tile>& tiles = m_tiles[tileset.uid];
    std::vector<Tile> lost;
    for (const Tile& tile : m_job.project.legends[legend].tiles) {
        const std::optional<int> number = tileOf(onlySprite(tile), tileset);
        if (number && tiles.emplace(*number, tile).second) {
            m_job.lose(Feature::TileKeys,
                       tile.keys != Keys() && tile.keys != Keys{{std::nullopt, std::nullopt, *number}});
            m_job.lose(Feature::TileTags, tile.isFavourite);
        } else if (!number || meaningOf(tile) != meaningOf(tiles[*number]) || tile.name != tiles[*number].name) {
            lost.push_back(tile);
        }
    }
    m_job.loseMeaningOf(lost);
}

void TilesetBook::describeTiles(Json& record, const Tileset& tileset, const Json::List& enums)
{
    const Json::List values = Json(enums).itemWith("uid", tileset.record["tagsSourceEnumUid"])["values"].items();
    Json::List tags;
    for (const Json& value : values)
        tags.emplace_back(Json::Members{{formerKey, value.has(formerKey) ? value[formerKey] : value["id"]},
                                        {"enumValueId", value["id"]},
                                        {"tileIds", Json::List()}});
    Json::List data;
    for (const auto& [number, tile] : m_tiles[tileset.uid]) {
        for (const QString& tag : tile.tags) {
            const auto known = std::ranges::find_if(
                tags, [&](const Json& each) { return each["enumValueId"] == tag || each[formerKey] == tag; });
            if (known != tags.end())
                known->edit("tileIds").editItems().emplace_back(number);
            m_job.lose(Feature::TileTags,
                       known == tags.end() && tileset.record["enumTags"].itemWith("enumValueId", tag).isNull());
        }
        if (const Property* own = findProperty(tile.properties, tileDataProperty);
            own && own->type == PropertyType::Text && !own->isList())
            data.emplace_back(Json::Members{{"tileId", number}, {"data", own->value.toString()}});
    }
    record.set({{"enumTags", tags}, {"customData", data}});
}

Json::List TilesetBook::records(const Json::List& enums)
{
    Json::List all;
    for (Tileset& tileset : m_all) {
        if (const auto drawn = m_drawn.find(tileset.uid); drawn != m_drawn.end() && !m_job.error) {
            tileset.pixels = tileset.pixels.expandedTo(tileset.grid.cell);
            QImage image = allocated(QImage(tileset.pixels, QImage::Format_ARGB32_Premultiplied));
            image.fill(0);
            for (QPainter painter(&image); const auto& [corner, picture] : drawn->second.pictures)
                painter.drawImage(corner, picture);
            if (const auto png = encodePng(image.convertToFormat(QImage::Format_ARGB32), tileset.image))
                m_job.images.push_back({tileset.image, *png});
            else
                m_job.refuse(png.error().code, png.error().message);
        }
        Json& record = all.emplace_back(Json::Members{
            {"identifier", tileset.name},
            {"uid", tileset.uid},
            {"relPath", tileset.image.isEmpty() ? Json() : storedPath(m_job.definitions.folder, tileset.image)},
            {"pxWid", tileset.pixels.width()},
            {"pxHei", tileset.pixels.height()},
            {"tileGridSize", tileset.grid.cell.width()},
            {"spacing", tileset.grid.spacing},
            {"padding", tileset.grid.margin}});
        if (const qsizetype count = areaOf(tileset.cells()); !tileset.opaqueTiles.isEmpty())
            record.edit("cachedPixelData") =
                Json::Members{{"opaqueTiles", tileset.opaqueTiles.leftJustified(count, u'0')},
                              {"averageColors", m_drawn[tileset.uid].averageColors.leftJustified(4 * count, u'0')}};
        if (m_tiles.contains(tileset.uid))
            describeTiles(record, tileset, enums);
    }
    const auto isWritten = [&](const Sheet& sheet) {
        return sheet.image.isEmpty() || isBuiltIn(sheet.image) ||
               std::ranges::any_of(m_all,
                                   [&](const Tileset& each) {
                                       return each.image == sheet.image && sheet.grid.value_or(each.grid) == each.grid;
                                   }) ||
               !sheet.grid;
    };
    m_job.lose(Feature::Sheets, m_job.project.sheets.findIf(std::not_fn(isWritten)) != nullptr);
    return all;
}

} // namespace tilestride::ldtk
