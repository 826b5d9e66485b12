#include "core/formats/ldtk/grid_tiles.h"

#include "core/art/sprite_pixels.h"
#include "core/base/limits.h"
#include "core/model/layer_cells.h"
#include <QPainter>

namespace tilestride::ldtk {

namespace {

constexpr unsigned mirrorFlips = FlipHorizontal | FlipVertical;

bool isBlank(const QImage& image)
{
    return std::all_of(image.constBits(), image.constBits() + image.sizeInBytes(),
                       [](uchar byte) { return byte == 0; });
}

} // namespace

void TileStacker::forEachStroke(const LayerUse& use, const std::function<void(const Stroke&)>& visit)
{
    const TileLayer* tiles = use.layer.tiles();
    if (tiles && tiles->cells.isEmpty())
        return;
    const LookResolver whole(LevelView(m_job.project, use.level->id));
    if (!tiles) {
        const Lattice lattice = whole.engineOf(use.layer.id).lattice(whole.view());
        const QSize own = use.level->settings.tileSize;
        for (const RuleSprite& each : whole.ruleSpritesIn(use.layer.id, lattice.bounds())) {
            const QPoint corner = lattice.boxOf(each.cell).topLeft();
            const Cell cell(corner.x() / own.width(), corner.y() / own.height());
            visit({cell, corner - inPixels(cell, own) + each.shift, each.sprite, 0, each.flips, each.opacity,
                   lattice.boxSize()});
        }
        return;
    }
    const int position = static_cast<int>(std::ranges::find(whole.view().layers(), use.layer.id, &Layer::id) -
                                          whole.view().layers().begin());
    const LookResolver* own = whole.withOwnCells(position);
    const QSize box = use.level->latticeOf(use.layer).boxSize();
    forEachCell(tiles->cells.bounds(), [&](Cell cell) {
        reportProgress(cell.y(), tiles->cells.size().height());
        const CellContent content = tiles->cells.at(cell);
        const Tile* tile = whole.view().legend(position).tiles.find(content.tile());
        if (!tile && !whole.spillsOn(position))
            return;
        if (tile && !tile->looks)
            visit({.cell = cell, .swatch = swatchColor(tile->keys), .box = box});
        const CellSprites drawn = (own ? *own : whole).spritesAt(own ? 0 : position, cell, tile ? *tile : noTile());
        for (int depth = 0; depth < drawn.sprites.size(); ++depth)
            visit({.cell = cell,
                   .sprite = drawn.sprites[depth],
                   .flips = depth < drawn.own ? content.flips() : 0,
                   .box = box});
    });
}

const Tileset* TileStacker::tilesetFor(const Slot& slot)
{
    QSet<SpriteId> seen;
    std::vector<SpriteId> sprites;
    bool isPlain = true;
    for (const LayerUse* use : slot.allUses())
        forEachStroke(*use, [&](const Stroke& stroke) {
            isPlain = isPlain && stroke.sprite && stroke.shift.isNull() && stroke.opacity >= 1 &&
                      (stroke.flips & ~mirrorFlips) == 0 && stroke.box.width() == slot.grid;
            if (stroke.sprite && !seen.contains(stroke.sprite))
                sprites.push_back(*seen.insert(stroke.sprite));
        });
    if (const TileLayer* first = slot.allUses().front()->layer.tiles(); first && sprites.empty() && isPlain)
        for (const Tile& tile : m_job.project.legends[first->legend].tiles)
            if (onlySprite(tile) && sprites.empty())
                sprites.push_back(onlySprite(tile));
    const Tileset* tileset = isPlain ? m_tilesets.tilesetWith(sprites, slot.grid) : nullptr;
    if (tileset || (isPlain && seen.isEmpty()))
        return tileset;
    tileset = m_tilesets.addDrawnTileset(slot.name, slot.grid);
    m_drawn.insert(tileset->uid);
    return tileset;
}

std::vector<TileStacker::Piece> TileStacker::drawnPiecesOf(const Stroke& stroke, const Tileset& tileset)
{
    const QSize cell = tileset.grid.cell;
    const Lattice lattice({}, stroke.box, {1, 1});
    const Sprite* sprite = m_job.project.sprites.find(stroke.sprite);
    const bool fillsCell = sprite && stroke.shift.isNull() && areaOfSprite(*sprite, lattice) == boundsOf(cell) &&
                           (stroke.flips & ~mirrorFlips) == 0;
    const unsigned drawnFlips = fillsCell ? 0 : stroke.flips;
    const QRect area =
        (sprite ? areaOfSprite(*sprite, lattice, drawnFlips) : boundsOf(stroke.box)).translated(stroke.shift);
    const QImage frame = sprite ? m_tilesets.images.frame(m_job.project, *sprite, 0) : QImage();
    const QImage picture = !sprite          ? cellOfColor(stroke.swatch, area.size(), lattice)
                           : frame.isNull() ? frame
                                            : resized(posed(frame, *sprite, lattice, drawnFlips), area.size());
    m_job.lose(Tr::tr("art whose sheet cannot be read"), picture.isNull());
    m_job.lose(Tr::tr("that tiles are turned, since LDtk only flips them (they are drawn as tiles of their own)"),
               (stroke.flips & ~mirrorFlips) != 0);
    m_job.lose(Tr::tr("art that reaches beyond its cell (it is cut into tiles)"), !boundsOf(cell).contains(area));
    std::vector<Piece> pieces;
    forEachCell(picture.isNull() ? QRect() : cellsOverlapping(area, {1, 1}, cell), [&](Cell way) {
        QImage piece(cell, QImage::Format_ARGB32_Premultiplied);
        piece.fill(0);
        QPainter painter(&piece);
        painter.setOpacity(stroke.opacity);
        painter.drawImage(area.topLeft() - inPixels(way, cell), picture);
        painter.end();
        if (!isBlank(piece))
            pieces.push_back({way, m_tilesets.tileWithPicture(tileset, piece), stroke.flips ^ drawnFlips});
    });
    return pieces;
}

std::vector<TileStacker::Piece> TileStacker::piecesOf(const Stroke& stroke, const Slot& slot, const Tileset* tileset)
{
    m_job.lose(Tr::tr("animated art (its first frame is written)"),
               stroke.sprite && m_job.project.sprites[stroke.sprite].frames.size() > 1);
    if (tileset && m_drawn.contains(tileset->uid))
        return drawnPiecesOf(stroke, *tileset);
    const std::optional<int> tile = tileset ? m_tilesets.tileOf(stroke.sprite, *tileset) : std::nullopt;
    if (!tile) {
        m_job.note(
            fmt(Tr::tr("the layer “%1” has one tileset in LDtk, so its cells with other art are left empty; paint "
                       "those on a new layer"),
                slot.name));
        return {};
    }
    m_job.lose(Tr::tr("the sizes, offsets and see-through colours of art"),
               !m_tilesets.isDrawnAsItIs(stroke.sprite, slot.grid));
    m_job.lose(fmt(Tr::tr("the turns of tiles on “%1” (it only flips them)"), slot.name),
               (stroke.flips & ~mirrorFlips) != 0);
    return {{{}, *tile, stroke.flips}};
}

Json::List TileStacker::tilesOf(const Slot& slot, const std::vector<LayerUse>& uses, const Tileset* tileset,
                                QSize cells)
{
    std::map<std::tuple<quint64, QRgb, unsigned, double, int, int>, std::vector<Piece>> known;
    std::vector<std::pair<int, const Piece*>> placed;
    for (const LayerUse& use : uses)
        forEachStroke(use, [&](const Stroke& stroke) {
            const auto [pieces, isNew] = known.try_emplace(
                {stroke.sprite.value, stroke.swatch, stroke.flips, stroke.opacity, stroke.shift.x(), stroke.shift.y()});
            if (isNew)
                pieces->second = piecesOf(stroke, slot, tileset);
            for (const Piece& piece : pieces->second)
                if (boundsOf(cells).contains(stroke.cell + piece.way) &&
                    (m_job.isInPlace || ++m_count <= limits::ldtkTiles))
                    placed.emplace_back(indexOf(stroke.cell + piece.way, cells), &piece);
        });
    if (m_count > limits::ldtkTiles) {
        m_job.refuse("limit",
                     fmt(Tr::tr("LDtk lists each tile by itself, so at most %1 are exported"), limits::ldtkTiles));
        return {};
    }
    std::ranges::stable_sort(placed, {}, [](const auto& each) { return each.first; });
    Json::List tiles;
    for (const auto& [cell, piece] : placed) {
        tiles.emplace_back(Json::Members{{"px", QPoint(cell % cells.width(), cell / cells.width()) * slot.grid},
                                         {"src", tileset->cornerOf(piece->tile)},
                                         {"f", flipBitsOf(piece->flips)},
                                         {"t", piece->tile},
                                         {"d", Json::List{cell}}});
        if (!m_job.definitions.isOlderThan({1, 3, 1}))
            tiles.back().edit("a") = 1;
    }
    return tiles;
}

} // namespace tilestride::ldtk
