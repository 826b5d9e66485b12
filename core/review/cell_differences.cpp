#include "core/review/cell_differences.h"

#include "core/base/progress.h"
#include "core/base/regions.h"
#include "core/base/text.h"
#include "core/review/difference.h"
#include <numeric>

namespace tilestride {

namespace {

/// Spans are in reading order. Gives each the first span of its patch.
std::vector<std::size_t> patchesOfSpans(const std::vector<QRect>& spans)
{
    std::vector<std::size_t> leaders(spans.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t span) {
        while (leaders[span] != span)
            span = leaders[span] = leaders[leaders[span]];
        return span;
    };
    for (std::size_t span = 0, above = 0; span < spans.size(); ++span) {
        const QRect reach = spans[span].adjusted(-1, -1, 1, -1);
        while (readsBefore(spans[above].topRight(), reach.topLeft()))
            ++above;
        for (std::size_t other = above; spans[other].intersects(reach); ++other) {
            const auto [first, second] = std::minmax({leaderOf(other), leaderOf(span)});
            leaders[second] = first;
        }
    }
    for (std::size_t span = 0; span < spans.size(); ++span)
        leaders[span] = leaderOf(span);
    return leaders;
}

} // namespace

qint64 cellCountOf(const QRegion& region)
{
    return std::accumulate(region.begin(), region.end(), qint64{0},
                           [](qint64 sum, const QRect& area) { return sum + areaOf(area.size()); });
}

LayerPair::LayerPair(const Project& before, const TileLayer& old, const Project& after, const TileLayer& now)
    : old(old), now(now), m_oldLegend(before.legends[old.legend]), m_newLegend(after.legends[now.legend])
{
}

std::vector<QRegion> LayerPair::places() const
{
    Grid earlier = old.cells;
    if (old.legend != now.legend) { // Their tiles are the same if their names are.
        QHash<QString, TileId> named;
        for (const Tile& tile : m_newLegend.tiles)
            named.insert(tile.name, named.value(tile.name, tile.id));
        earlier.transform([&](CellContent cell) {
            const Tile& tile = m_oldLegend.tiles[cell.tile()];
            const Tile* same = m_newLegend.tiles.find(tile.id);
            return CellContent(same && same->name == tile.name ? tile.id : named.value(tile.name, TileId::last()),
                               cell.flips());
        });
    }
    std::vector<QRect> pieces;
    const std::vector<QRect> areas = now.cells.differences(earlier);
    for (const QRect& area : areas) {
        reportProgress(&area - areas.data(), std::ssize(areas));
        forEachCell(area, [&](Cell cell) {
            if (earlier.at(cell) != now.cells.at(cell))
                extendSpans(pieces, cell);
        });
    }
    std::ranges::sort(pieces, readsBefore, &QRect::topLeft);
    std::vector<QRect> spans;
    for (const QRect& piece : pieces) {
        extendSpans(spans, piece.topLeft());
        spans.back().setRight(piece.right());
    }
    constexpr qsizetype mostPlaces = 500;
    const std::vector<std::size_t> leaders = patchesOfSpans(spans);
    QHash<std::size_t, qsizetype> positions;
    std::vector<std::vector<QRect>> patches;
    for (std::size_t span = 0; span < spans.size(); ++span) {
        if (leaders[span] == span && std::ssize(patches) < mostPlaces) {
            positions[span] = std::ssize(patches);
            patches.emplace_back();
        }
        patches[positions.value(leaders[span], mostPlaces - 1)].push_back(spans[span]);
    }
    std::vector<QRegion> places;
    places.reserve(patches.size());
    for (std::vector<QRect>& patch : patches)
        places.push_back(regionOfSpans(std::move(patch)));
    return places;
}

QString LayerPair::describe(const QRegion& place) const
{
    QHash<std::pair<TileId, TileId>, TileUse> counts;
    for (const QRect& area : place)
        forEachCell(area, [&](Cell cell) {
            TileUse& use = counts[{old.cells.at(cell).tile(), now.cells.at(cell).tile()}];
            use.first = use.count++ == 0 ? cell : use.first;
        });
    QList<TileUse> kinds = counts.values();
    std::ranges::sort(kinds, [](const TileUse& one, const TileUse& other) {
        return one.count != other.count ? one.count > other.count : readsBefore(one.first, other.first);
    });
    constexpr qsizetype mostNamed = 3;
    const auto nameOf = [](const Tile* tile) { return tile ? tile->name : Tr::tr("empty"); };
    qint64 left = cellCountOf(place);
    QStringList parts;
    for (const TileUse& kind : kinds.mid(0, mostNamed)) {
        const QString count =
            parts.isEmpty() ? counted(kind.count, Tr::tr("%1 cell"), Tr::tr("%1 cells")) : toText(kind.count);
        const auto [from, to] = std::pair(nameOf(tileBefore(kind.first)), nameOf(tileAfter(kind.first)));
        const bool isFlipped = from == to && old.cells.at(kind.first).flips() != now.cells.at(kind.first).flips();
        parts << (isFlipped ? fmt(Tr::tr("%1 of %2 flipped or turned"), count, to)
                            : fmt(Tr::tr("%1 from %2 to %3"), count, from, to));
        left -= kind.count;
    }
    if (left > 0)
        parts << fmt(Tr::tr("%1 more"), left);
    const QString last = parts.takeLast();
    return fmt(cellCountOf(place) == 1 ? Tr::tr("%1 at %2") : Tr::tr("%1 near %2"),
               parts.isEmpty() ? last : fmt(Tr::tr("%1 and %2"), parts.join(", "), last), middleCellOf(place));
}

QString LayerPair::describeAsClash(const QRegion& place) const
{
    const auto tilesIn = [&](const Tile* (LayerPair::*tileAt)(Cell) const) {
        constexpr qsizetype mostNamed = 3;
        QStringList names;
        for (const QRect& area : place)
            forEachCell(area, [&](Cell cell) {
                const Tile* tile = (this->*tileAt)(cell);
                if (const QString name = tile ? tile->name : Tr::tr("empty");
                    names.size() <= mostNamed && !names.contains(name))
                    names << name;
            });
        return names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? "…" : "");
    };
    const qint64 count = cellCountOf(place);
    const QString cells = count == 1 ? fmt(Tr::tr("the cell at %1 is"), middleCellOf(place))
                                     : fmt(Tr::tr("%1 cells near %2 are"), count, middleCellOf(place));
    return fmt(Tr::tr("%1 %2 in ours and %3 in theirs"), cells, tilesIn(&LayerPair::tileBefore),
               tilesIn(&LayerPair::tileAfter));
}

} // namespace tilestride
