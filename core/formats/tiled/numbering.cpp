#include "core/formats/tiled/numbering.h"

#include "core/base/memo.h"
#include "core/base/paths.h"
#include "core/formats/tiled/map_frame.h"
#include "core/images/embedded_images.h"
#include "core/resolve/plain_layers.h"

namespace tilestride::tiled {
namespace {

/// One way in which a tile is drawn, or with no tile an object's sprite.
struct Variant {
    const Tile* tile = nullptr;
    CellSprites drawn;
    unsigned flips = 0; ///< Those that are drawn into its picture, since flipping all of it would look otherwise.
    quint32 gid = 0;
    NewTilesets::Slot slot; ///< Until it has a gid.
};

/// The looks that are sure to appear, each with its first pick.
CellSprites usualSprites(const Tile& tile)
{
    CellSprites drawn;
    for (const Look& look : tile.looks.value_or(Looks()))
        if (!look.picks.empty() && (look.chance.value_or(100) >= 100 || tile.looks->size() == 1))
            drawn.sprites.push_back(look.picks.front().sprite);
    drawn.own = static_cast<int>(drawn.sprites.size());
    return drawn;
}

bool alwaysLooksTheSame(const Legend& legend, const Tile& tile)
{
    const auto isRandom = [](const Look& look) { return look.chance || look.picks.size() > 1; };
    const auto borders = [&](const Transition& each) {
        return each.layout == TransitionLayout::Corners || std::ranges::count(each.tiles, tile.id) > 0;
    };
    return !(tile.looks && std::ranges::any_of(*tile.looks, isRandom)) && !legend.transitions.findIf(borders);
}

QSet<SheetId> sheetsShownIn(const Project& project, const Level& level)
{
    std::vector<SpriteId> sprites = spritesOf(project, level);
    QSet<SheetId> sheets;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (layer.image())
            sheets << layer.image()->sheet;
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            if (project.sprites.find(object.sprite))
                sprites.push_back(object.sprite);
    });
    for (const SpriteId sprite : sprites)
        for (const Frame& frame : project.sprites[sprite].frames)
            sheets << frame.sheet;
    return sheets;
}

/// Those that a level shows, and for the first level also those that none does.
QSet<SheetId> sheetsKeptBy(const Project& project, const Level& level)
{
    QSet<SheetId> spare;
    if (level.id == project.levels.at(0).id) {
        for (const Sheet& sheet : project.sheets)
            spare << sheet.id;
        for (const Level& other : project.levels)
            spare -= other.id == level.id ? QSet<SheetId>() : sheetsShownIn(project, other);
    }
    return spare + sheetsShownIn(project, level);
}

/// For each cell of a layer: its variant's position, counted from 1, with a gid's bits for flips.
struct LayerVariants {
    static constexpr quint32 varies = ~quint32{0};

    Grid grid;
    Memo<quint32> byContent;     ///< By a cell's bits.
    std::vector<quint32> byCell; ///< For the cells whose content `varies`. Empty if none does.
};

/// Gives a layer's gids, once its variants have theirs.
class LayerGids {
public:
    LayerGids(LayerVariants variants, std::shared_ptr<const std::vector<quint32>> gids)
        : m_variants(std::move(variants)), m_gids(std::move(gids)), m_cells(m_variants.grid.size().width())
    {
    }

    void fillRow(int y, std::span<quint32> row)
    {
        m_variants.grid.readRow(y, m_cells);
        for (int x = 0; x < std::ssize(row); ++x) {
            auto& [content, gid] = m_recent[m_cells[x].bits() * 0x9e3779b97f4a7c15ULL >> (64 - recentBits)];
            if (content == m_cells[x]) [[likely]] {
                row[x] = gid;
                continue;
            }
            const quint32 variant = m_variants.byContent.get(m_cells[x].bits(), [] { return quint32{0}; });
            const bool varies = variant == LayerVariants::varies;
            row[x] = gidOf(varies ? m_variants.byCell[indexOf({x, y}, m_variants.grid.size())] : variant);
            if (!varies)
                std::tie(content, gid) = std::pair(m_cells[x], row[x]);
        }
    }

private:
    static constexpr int recentBits = 13;

    [[nodiscard]] quint32 gidOf(quint32 variant) const { return (*m_gids)[variant & gidMask] | (variant & ~gidMask); }

    LayerVariants m_variants;
    std::shared_ptr<const std::vector<quint32>> m_gids;
    std::vector<CellContent> m_cells;
    std::vector<std::pair<CellContent, quint32>> m_recent{std::size_t{1} << recentBits};
};

GidRows gidRowsOf(LayerVariants layer, const std::shared_ptr<const std::vector<quint32>>& gids)
{
    return layer.grid.isEmpty()
               ? GidRows()
               : std::bind_front(&LayerGids::fillRow, std::make_shared<LayerGids>(std::move(layer), gids));
}

class TileNumberer {
public:
    TileNumberer(Writing& writing, const LookResolver& looks, Tilesets& tilesets, PropertySpeller& speller)
        : m_writing(writing), m_looks(looks), m_view(looks.view()), m_project(m_view.project()),
          m_lattice(m_view.level().lattice()), m_tileSize(m_lattice.boxSize()), m_tilesets(tilesets),
          m_speller(speller), m_new(writing)
    {
    }

    Result<Numbering> number(ObjectCodec& objects)
    {
        // Until the new tilesets are complete, an object has its variant's position, counted from 1.
        Numbering numbering;
        std::vector<LayerVariants> layers;
        for (const LegendId legend : legendsOf(m_view.level()))
            for (const Tile& tile : m_project.legends[legend].tiles)
                variantOf(&tile, usualSprites(tile), 0);
        for (int layer = 0; layer < m_view.layerCount(); ++layer)
            layers.push_back(variantsOfLayer(layer));
        for (Variant& variant : m_variants)
            place(variant);
        for (const Layer& layer : m_view.allLayers())
            for (int position = 0; layer.objects() && position < layer.objects()->objects.size(); ++position)
                if (const MapObject& object = layer.objects()->objects.at(position);
                    object.shape == ObjectShape::Sprite)
                    numbering.objects[&object] = variantOfObject(object, objects.formerGid(object));

        if (m_writing.inPlace)
            keepOtherSheets();

        quint32 firstFree = m_tilesets.endGid();
        for (const Variant& variant : m_variants)
            firstFree = std::max(firstFree, variant.gid + 1);
        TILESTRIDE_CHECK(m_new.finish(m_tilesets, firstFree));
        std::vector<quint32> gids{0};
        for (Variant& variant : m_variants) {
            gids.push_back(variant.gid != 0 ? variant.gid : m_new.gidOf(variant.slot));
            if (variant.tile)
                describe(*variant.tile, gids.back());
        }
        for (const LegendId id : legendsOf(m_view.level()))
            for (const TerrainSet& set : m_project.legends[id].terrainSets)
                numbering.terrainSets.push_back(withOtherTiles(set, [&](TileId each) {
                    const Tile* tile = m_project.legends[id].tiles.find(each);
                    return TileId{tile ? gids[variantOf(tile, usualSprites(*tile), 0)] : 0};
                }));
        const auto sharedGids = std::make_shared<const std::vector<quint32>>(gids);
        for (LayerVariants& layer : layers)
            numbering.layers.push_back(gidRowsOf(std::move(layer), sharedGids));
        for (quint32& object : numbering.objects)
            object = gids[object];
        if (!m_approximate.isEmpty())
            warn(m_writing.losses,
                 {"animation-lost",
                  fmt(Tr::tr("a tile in Tiled has one animation, which loops, so these differ once they "
                             "have played: %1"),
                      excerpt(m_approximate.join(", ")))});
        return numbering;
    }

private:
    quint32 variantOf(const Tile* tile, const CellSprites& drawn, unsigned flips)
    {
        QVarLengthArray<quint64, 10> words{reinterpret_cast<quintptr>(tile),
                                           flips == 0 ? 0 : flips | drawn.own << flipBits};
        for (const SpriteId sprite : drawn.sprites)
            words.push_back(sprite.value);
        quint32& number = m_numbers[QByteArray(reinterpret_cast<const char*>(words.data()), words.size() * 8)];
        if (number == 0) {
            m_variants.push_back({tile, drawn, flips});
            number = static_cast<quint32>(m_variants.size());
        }
        return number;
    }

    /// Whether Tiled, flipping the cell's whole picture, draws what we do by flipping each of the tile's own looks.
    [[nodiscard]] bool flipsAsOne(const Tile& tile, const CellSprites& drawn, unsigned flips) const
    {
        if (flipsOfGid(gidBitsOf(flips), m_lattice.tiling()) != flips || tile.foreign.contains(shiftedTileKey))
            return false;
        const bool keepsShape =
            !(flips & FlipDiagonal) || !m_lattice.isSquare() || m_tileSize.width() == m_tileSize.height();
        if (drawn.sprites.empty())
            return keepsShape || tile.looks || tile.foreign.contains("gid");
        const QRect first = areaOfSprite(m_project.sprites[drawn.sprites[0]], m_lattice);
        return drawn.own == drawn.sprites.size() && std::ranges::all_of(drawn.sprites, [&](SpriteId id) {
                   const Sprite& sprite = m_project.sprites[id];
                   return areaOfSprite(sprite, m_lattice) == first && (keepsShape || sprite.size) &&
                          shiftOfPose(sprite, m_lattice, flips).isNull();
               });
    }

    quint32 variantOfCell(int layer, Cell cell, CellContent content)
    {
        const Tile* tile = m_view.legend(layer).tiles.find(content.tile());
        if (!tile)
            return 0;
        const CellSprites drawn = m_looks.spritesAt(layer, cell, *tile);
        const unsigned flips = content.flips();
        const unsigned drawnIn = flips == 0 || flipsAsOne(*tile, drawn, flips) ? 0 : flips;
        return variantOf(tile, drawn, drawnIn) | gidBitsOf(flips ^ drawnIn);
    }

    /// If each tile is always drawn in its usual way, no cell has to be looked at.
    bool takeUsualVariants(int layer, LayerVariants& variants)
    {
        const Legend& legend = m_view.legend(layer);
        const auto mayDiffer = [&](const Tile& tile) {
            if (!alwaysLooksTheSame(legend, tile))
                return true;
            return m_looks.spritesAt(layer, {}, tile).sprites != usualSprites(tile).sprites;
        };
        if (usesDotnetPicks(m_view.level()) || legend.tiles.findIf(mayDiffer))
            return false;
        for (const Tile& tile : legend.tiles)
            variants.byContent.get(CellContent(tile.id).bits(),
                                   [&] { return variantOf(&tile, usualSprites(tile), 0); });
        return true;
    }

    LayerVariants variantsOfLayer(int layer)
    {
        LayerVariants variants{m_view.cells(layer)};
        const QSize size = variants.grid.isEmpty() ? QSize(0, 0) : variants.grid.size();
        const Legend& legend = m_view.legend(layer);
        if (areaOf(size) > 16 * qint64{legend.tiles.size()} && variants.grid.flipsInUse() == 0 &&
            takeUsualVariants(layer, variants))
            return variants;
        std::vector<CellContent> row(size.width());
        const ProgressPart part(layer, m_view.layerCount());
        for (int y = 0; y < size.height(); ++y) {
            reportProgress(y, size.height());
            variants.grid.readRow(y, row);
            for (int x = 0; x < size.width(); ++x) {
                const auto ofContent = [&] {
                    const Tile* tile = legend.tiles.find(row[x].tile());
                    return tile && !alwaysLooksTheSame(legend, *tile) ? LayerVariants::varies
                                                                      : variantOfCell(layer, {x, y}, row[x]);
                };
                if (variants.byContent.get(row[x].bits(), ofContent) != LayerVariants::varies)
                    continue;
                variants.byCell.resize(areaOf(size));
                variants.byCell[indexOf({x, y}, size)] = variantOfCell(layer, {x, y}, row[x]);
            }
        }
        return variants;
    }

    quint32 variantOfObject(const MapObject& object, quint32 formerGid)
    {
        const Sprite* sprite = m_project.sprites.find(object.sprite);
        const quint32 gid =
            formerGid != 0 && shows(formerGid, sprite) ? formerGid : m_gidsOfSprites.value(object.sprite);
        if (gid != 0) {
            m_variants.push_back({.gid = gid});
            return static_cast<quint32>(m_variants.size());
        }
        if (!sprite)
            return 0;
        const std::size_t before = m_variants.size();
        const quint32 number = variantOf(nullptr, {{sprite->id}, 1}, 0);
        if (m_variants.size() > before)
            place(m_variants.back());
        return number;
    }

    /// A sheet that no tile is taken from yet becomes a tileset too, so that it is there when the map is opened again.
    void keepOtherSheets()
    {
        const Level& level = m_view.level();
        QSet<QString> wholeImages;
        for (const QString& path : m_speller.home.allIn(level.origin.layout))
            wholeImages.insert(real(locate(path)));
        for (const Layer& layer : m_view.allLayers())
            if (const Sheet* shown = layer.image() ? m_project.sheets.find(layer.image()->sheet) : nullptr)
                wholeImages.insert(real(shown->image));
        const QSet<SheetId> own = sheetsKeptBy(m_project, level);
        for (const Sheet& sheet : m_project.sheets) {
            if (!own.contains(sheet.id))
                continue;
            const QString image = real(sheet.image);
            const auto isOfIt = [&](const Tileset& tileset) {
                return tileset.sheet().grid == sheet.grid && real(tileset.sheet().image) == image;
            };
            const bool kept = sheet.grid ? std::ranges::any_of(m_tilesets.all, isOfIt) : wholeImages.contains(image);
            if (!sheet.image.isEmpty() && !kept && !isEmbeddedImage(sheet.image) && !isBuiltIn(sheet.image) &&
                !m_new.offerSheet(sheet))
                m_writing.lacking.insert(Feature::Sheets);
            if (!sheet.alternates.empty())
                m_writing.lacking.insert(Feature::Alternates);
        }
    }

    const QString& real(const QString& path)
    {
        QString& known = m_realPaths[path];
        return known.isEmpty() ? known = realPath(path) : known;
    }

    /// Whether a gid of the map's own tilesets draws just that sprite, or with none is a tile with no picture.
    bool shows(quint32 gid, const Sprite* sprite)
    {
        const auto [tileset, id] = m_tilesets.placeOf(gid);
        const Art art = tileset ? tileset->artOf(id) : Art();
        if (!sprite)
            return art.frames.empty() && m_view.level().origin.layout.contains("@corner");
        const auto same = [&](const Art::Still& still, const Frame& frame) {
            const Sheet& sheet = m_project.sheets[frame.sheet];
            return still.rect == frame.rect && still.sheet.transparent == sheet.transparent &&
                   (art.frames.size() == 1 || still.durationMs == frame.durationMs) &&
                   QString(real(still.sheet.image)) == real(sheet.image);
        };
        return !sprite->band && sprite->loops &&
               QRect(art.offset, art.size.value_or(m_tileSize)) == areaOfSprite(*sprite, m_lattice) &&
               std::ranges::equal(art.frames, sprite->frames, same);
    }

    /// Gives a tile another animation in its own tileset, or takes it away, if it then draws just that sprite.
    bool animate(quint32 gid, const Sprite* sprite)
    {
        const auto [tileset, id] = m_tilesets.placeOf(gid);
        if (!sprite || !tileset || (tileset->staysExternal() && !tileset->isSavedToo))
            return false;
        QJsonArray frames;
        for (const Frame& frame : sprite->frames) {
            const std::optional<int> shown = tileset->tileShowing(m_project.sheets[frame.sheet].image, frame.rect);
            if (!shown)
                return false;
            frames.append(QJsonObject{{"tileid", *shown}, {"duration", frame.durationMs}});
        }
        const QJsonArray former = tileset->setAnimation(id, frames.size() > 1 ? frames : QJsonArray());
        if (shows(gid, sprite))
            return true;
        tileset->setAnimation(id, former);
        return false;
    }

    void place(Variant& variant)
    {
        const Tile* tile = variant.tile;
        const bool isPlain = variant.flips == 0 && variant.drawn.sprites.size() == 1 && (!tile || tile->looks);
        const Sprite* sprite = isPlain ? &m_project.sprites[variant.drawn.sprites[0]] : nullptr;
        const bool isSwatch = tile && !tile->looks && variant.drawn.sprites.empty();
        const quint32 former = tile ? static_cast<quint32>(tile->foreign["gid"].toInteger()) & gidMask : 0;
        if (former != 0 && (sprite || isSwatch) && !m_taken.contains(former) &&
            (shows(former, sprite) || animate(former, sprite))) {
            m_taken.insert(variant.gid = former);
            if (sprite)
                m_gidsOfSprites[sprite->id] = former;
            return;
        }
        // An object's picture stands on the cell's bottom, where a tileset needs no offset.
        const auto standing = [&](QSize size) { return QRect(QPoint(0, m_tileSize.height() - size.height()), size); };
        if (sprite && !(tile && tile->foreign.contains(shiftedTileKey))) {
            const QRect area = tile ? areaOfSprite(*sprite, m_lattice) : standing(sprite->frames.front().rect.size());
            if (const auto slot = m_new.onItsSheet(*sprite, area)) {
                variant.slot = *slot;
                return;
            }
        }
        Picture picture = pictureOf(m_project, m_new.images, m_lattice, tile, variant.drawn, variant.flips);
        if (!tile)
            picture.area = standing(picture.area.size());
        const QString name = tile ? tile->name : m_project.sprites[variant.drawn.sprites[0]].name;
        if (picture.isApproximate && !m_approximate.contains(name))
            m_approximate << name;
        variant.slot = m_new.generated(picture);
    }

    /// Gives a gid the tile's meaning, unless its tileset says just that already.
    void describe(const Tile& tile, quint32 gid)
    {
        const auto [tileset, id] = m_tilesets.placeOf(gid);
        if (!tileset)
            return;
        Traits traits = traitsOf(tile.passage, tile.role, tile.mechanics);
        setIf(traits, !tile.name.isEmpty() && tile.name != tileset->plainName(id), nameTrait, tile.name);
        const SortedProperties before = tileset->properties(id);
        const QJsonArray ofClass = tileset->classProperties(id);
        ReadLog unheard;
        if (traits == before.traits &&
            tile.properties == propertiesFrom(withInherited(before.others, ofClass), m_speller.home, unheard))
            return;
        QJsonArray properties = m_speller.spell(tile.properties, ofClass);
        spellTraits(properties, Owner::Tile, traits, before.spelling, tileset->impliedTraits(id));
        tileset->changes[id] = properties;
        if (properties == tileset->ownProperties(id))
            tileset->changes.erase(id);
    }

    Writing& m_writing;
    const LookResolver& m_looks;
    const LevelView& m_view;
    const Project& m_project;
    Lattice m_lattice;
    QSize m_tileSize;
    Tilesets& m_tilesets;
    PropertySpeller& m_speller;
    NewTilesets m_new;
    std::vector<Variant> m_variants;
    QHash<QByteArray, quint32> m_numbers;
    QSet<quint32> m_taken;
    QHash<SpriteId, quint32> m_gidsOfSprites;
    QHash<QString, QString> m_realPaths;
    QStringList m_approximate;
};

} // namespace

Result<Numbering> numberTiles(Writing& writing, const LookResolver& looks, Tilesets& tilesets, ObjectCodec& objects,
                              PropertySpeller& speller)
{
    return TileNumberer(writing, looks, tilesets, speller).number(objects);
}

} // namespace tilestride::tiled
