#include "core/edits/pixel_scale.h"

#include "core/base/paths.h"

namespace tilestride {
namespace {

/// Counts widths, to tell the usual one.
class WidthTally {
public:
    void add(int width) { ++m_counts[width]; }
    /// 0 if there is none. Of equally usual ones, the least.
    [[nodiscard]] int usual() const
    {
        const auto most = std::ranges::max_element(m_counts, {}, [](const auto& entry) { return entry.second; });
        return most == m_counts.end() ? 0 : most->first;
    }

private:
    std::map<int, int> m_counts;
};

} // namespace

PixelScale::PixelScale(const Project& project, const Level& level, SheetId sheet, const ArtFile& art)
    : m_lattice(level.lattice())
{
    // From the best evidence to the worst.
    enum Source { SameSheet, OtherSheets, OwnCells, OtherGrids, OddGrid, BuiltInArt, SourceCount };
    std::array<WidthTally, SourceCount> tallies;
    for (const SpriteId id : spritesOf(project, level)) {
        const Sprite& sprite = project.sprites[id];
        const Frame& frame = sprite.frames.front();
        const QString& image = project.sheets[frame.sheet].image;
        WidthTally& tally = tallies.at(frame.sheet == sheet ? SameSheet : isBuiltIn(image) ? BuiltInArt : OtherSheets);
        if (!sprite.size && !image.isEmpty() && suitsCell(frame.rect.size()))
            tally.add(frame.rect.width());
    }
    for (const Sheet& each : project.sheets)
        if (each.grid && (each.id == sheet || (suitsCell(each.grid->cell) && !isBuiltIn(each.image))))
            tallies.at(each.id != sheet             ? OtherGrids
                       : suitsCell(each.grid->cell) ? OwnCells
                                                    : OddGrid)
                .add(each.grid->cell.width());
    for (const QImage& picture : art.pictures)
        if (suitsCell(picture.size()))
            tallies.at(OwnCells).add(picture.width());
    const auto* const best = std::ranges::find_if(tallies, &WidthTally::usual);
    m_isKnown = best - tallies.begin() <= OwnCells;
    const QSize box = m_lattice.boxSize();
    const int width = best == tallies.end() ? box.width() : best->usual();
    m_cell = {width, std::max(1, qRound(double(width) * box.height() / box.width()))};
}

bool PixelScale::suitsCell(QSize art) const
{
    // The sheets of slanted levels have cells that are taller than the ground.
    const QSize box = m_lattice.boxSize();
    return !m_lattice.isSquare() || qint64{art.width()} * box.height() == qint64{art.height()} * box.width();
}

bool PixelScale::wantsOwnSize(QSize art, bool isCellOfGrid) const
{
    return !suitsCell(art) || (!isCellOfGrid && m_isKnown && art.width() != m_cell.width());
}

void tieSpritesToCells(Project& project, const Level& level)
{
    const auto drawnIn = [&](const Level& each) {
        const std::vector<SpriteId> sprites = spritesOf(project, each);
        return QSet<SpriteId>(sprites.begin(), sprites.end()).unite({project.hero.begin(), project.hero.end()});
    };
    QSet<SpriteId> tied = drawnIn(level);
    for (const Level& other : project.levels)
        if (other.lattice().boxSize() != level.lattice().boxSize())
            tied -= drawnIn(other);
    for (const Layer* layer : tileLayers(level.layers))
        for (const SpriteId id :
             layer->tiles()->cellSize ? spritesOf(project, {layer->tiles()->legend}) : std::vector<SpriteId>())
            tied.remove(id);
    for (const SpriteId id : tied)
        if (const Sprite* sprite = project.sprites.find(id);
            sprite && !sprite->forCell && (sprite->size || (!sprite->offset.isNull() && level.lattice().isSquare())))
            project.sprites.edit(id).forCell = level.lattice().boxSize();
}

void scaleObjects(Level& level, QSize formerTileSize)
{
    const QSize now = level.settings.tileSize;
    const QTransform scale = QTransform::fromScale(double(now.width()) / formerTileSize.width(),
                                                   double(now.height()) / formerTileSize.height());
    forEachLayer(level.layers, [&](Layer& layer) {
        for (const ObjectId id : layer.objects() ? layer.objects()->objects.ids() : std::vector<ObjectId>()) {
            MapObject& object = layer.objects()->objects.edit(id);
            object.position = scale.map(object.position);
            object.points = scale.map(object.points);
            if (!object.text)
                object.size = scale.mapRect(QRectF({}, object.size)).size();
        }
    });
}

} // namespace tilestride
