#include "core/base/hash.h"
#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/other_files.h"
#include "core/formats/source/cell_spelling.h"
#include "core/formats/source/line_grids.h"
#include "core/formats/source/source_levels.h"
#include "core/model/free_keys.h"
#include "core/model/shared_files.h"

namespace tilestride::source {
namespace {

class SourceReader {
public:
    SourceReader(const KeptText& kept, const Arrangement& found, const QString& path, Draft& draft)
        : m_kept(kept), m_text(kept.text), m_found(found), m_path(path), m_dialect(Dialect::of(path)), m_draft(draft)
    {
    }

    Status read()
    {
        const QJsonObject common = commonLayout();
        m_hasEmpty = common["hasEmpty"].toBool();
        if (m_found.tileSize && !m_draft.plan.givesTileSize && !m_draft.legendIsBeside)
            m_draft.plan.level.settings.tileSize = *m_found.tileSize;
        for (const FoundLevel& found : m_found.levels) {
            const ProgressPart part(&found - m_found.levels.data(), std::ssize(m_found.levels));
            if (&found != m_found.levels.data())
                m_draft.nextLevel();
            TILESTRIDE_CHECK(m_draft.setSize(m_found.grids[found.layers.front()].cells.size(), m_path));
            QJsonArray places;
            for (const int grid : found.layers) {
                TILESTRIDE_CHECK(
                    readLayer(m_found.grids[grid], static_cast<int>(places.size()), found.layers.size() > 1));
                places.append(m_found.grids[grid].begin());
            }
            Level& level = m_draft.plan.level;
            QJsonObject& layout = level.origin.layout = common;
            layout["@at"] = places;
            if (&found == m_found.levels.data())
                layout[sharedTextKey] = m_kept.json();
            if (!found.title.isEmpty())
                layout["title"] = level.name = found.title;
        }
        return {};
    }

private:
    [[nodiscard]] QJsonObject commonLayout() const
    {
        bool hasEmpty = false;
        bool isLayered = false;
        for (const FoundLevel& level : m_found.levels) {
            isLayered = isLayered || level.layers.size() > 1;
            for (const int grid : level.layers)
                hasEmpty =
                    hasEmpty || m_found.grids[grid].hasPairs ||
                    std::ranges::any_of(m_found.grids[grid].cells.cells, [&](Span cell) {
                        return cell.in(m_text).startsWith('-') && numberOf(cell.in(m_text), m_dialect) == emptyNumber;
                    });
        }
        QJsonObject layout{{"cells", static_cast<int>(m_found.grids[m_found.levels.front().layers.front()].kind)},
                           {"layered", isLayered},
                           {"hasEmpty", hasEmpty},
                           {"@canAdd", m_found.levels.back().holder >= 0},
                           {readingKey, QString::number(hashOf(m_kept.text), 16)}};
        if (!m_draft.plan.choice.isEmpty())
            layout["@choice"] = layout["@readWith"] = toJson(m_draft.plan.choice);
        return layout;
    }

    /// A word is a tile's name.
    [[nodiscard]] static QHash<QString, TileId> tilesByName(const Legend& legend)
    {
        QHash<QString, TileId> tiles{{{}, {}}};
        for (const Tile& tile : legend.tiles)
            if (!tiles.contains(tile.name))
                tiles[tile.name] = tile.id;
        return tiles;
    }

    Status readLayer(const FoundGrid& grid, int layer, bool isOneOfSeveral)
    {
        CellSink sink(m_draft, layer, keyKindOf(grid.kind), m_path);
        if (isOneOfSeveral && layer >= m_draft.legendLayers)
            m_draft.plan.level.layers[layer].name = grid.name;
        QHash<QString, TileId> named =
            grid.kind == CellKind::Words ? tilesByName(sink.legend()) : QHash<QString, TileId>();
        std::optional<FreeKeys> free;
        const auto placeWord = [&](const QString& word) {
            if (!named.contains(word))
                if (const TileId made = named[word] =
                        sink.define((free ? *free : free.emplace(sink.legend(), KeyKind::Number)).next()))
                    sink.legend().tiles.edit(made).name = word;
            return CellContent(named[word]);
        };
        const std::optional<Key> clear = clearKeyOf(grid, layer, m_hasEmpty, sink.legend());
        std::vector<CellContent> cells;
        for (int y = 0; y < std::ssize(grid.cells.rows) && !sink.isFull(); ++y) {
            cells.clear();
            for (const Span cell :
                 std::span(grid.cells.cells).subspan(grid.cells.rows[y].first, grid.cells.rows[y].count)) {
                const Key key = grid.kind == CellKind::Words ? 0 : valueOf(grid, cell.in(m_text), m_dialect);
                cells.push_back(grid.kind == CellKind::Words ? placeWord(textOf(cell.in(m_text), grid.quoting))
                                : key == clear               ? CellContent()
                                                             : sink.place(key));
            }
            cells.resize(m_draft.plan.level.size.width());
            sink.writeRow(y, cells);
        }
        if (grid.kind != CellKind::Characters && !isEven(grid.cells) && !std::exchange(m_saidShortRows, true))
            warn(m_draft.plan.warnings,
                 {"short-row",
                  fmt(Tr::tr("the rows of “%1” differ in length; the rest of a short one is empty"), grid.name), m_path,
                  lineAt(m_text, grid.begin())});
        // With a legend, a space is either a tile of it or reported as an unknown key.
        const auto endsInSpace = [&](const CellText::Row& row) {
            return row.span.in(m_text).endsWith(' ') &&
                   (row.span.end == m_text.size() || hasLineEnd(m_text.sliced(row.span.end, 1)));
        };
        if (!m_draft.hasLegend &&
            std::ranges::all_of(std::span(grid.cells.rows).first(std::max<std::size_t>(1, grid.cells.rows.size() - 1)),
                                endsInSpace) &&
            !std::exchange(m_saidSpaces, true))
            warn(m_draft.plan.warnings,
                 {"stray-spaces", Tr::tr("spaces are cells too, so those that end these lines add to the grid"), m_path,
                  lineAt(m_text, grid.begin())});
        return sink.finish();
    }

    const KeptText& m_kept;
    QByteArrayView m_text;
    const Arrangement& m_found;
    const QString& m_path;
    Dialect m_dialect;
    Draft& m_draft;
    bool m_hasEmpty = false;
    bool m_saidShortRows = false;
    bool m_saidSpaces = false;
};

} // namespace

std::optional<Key> clearKeyOf(const FoundGrid& grid, int layer, bool hasEmpty, const Legend& legend)
{
    const CellKind kind = grid.kind;
    const Key key = kind == CellKind::Characters ? ' ' : 0;
    const bool applies = layer > 0 && kind != CellKind::Words && !takesMinusOne(grid, hasEmpty) &&
                         !tileWithKey(legend, keyKindOf(kind), key);
    return applies ? std::optional(key) : std::nullopt;
}

Status readLevels(FileContent&& file, int /*layer*/, Draft& draft)
{
    const auto kept = KeptText::of(std::move(file.bytes), file.path);
    TILESTRIDE_CHECK(kept);
    if (kept->text.contains("<<<<<<< "))
        TILESTRIDE_CHECK(checkHasNoConflictMarkers(file.path, QString::fromUtf8(kept->text)));
    const auto found = arrangementOf(kept->text, file.path, draft.plan.choice);
    TILESTRIDE_CHECK(found);
    if (!draft.hasLegend && !found->legend.isEmpty())
        TILESTRIDE_CHECK(draft.useLegend(found->legend));
    append(draft.plan.warnings, found->doubts);
    return SourceReader(*kept, *found, file.path, draft).read();
}

} // namespace tilestride::source
