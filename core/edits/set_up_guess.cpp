#include "core/edits/set_up_guess.h"

#include <QRegularExpression>

namespace tilestride {
namespace {

/// Where the cells of one tile of the bottom layer lie.
struct Whereabouts {
    qint64 cells = 0;
    qint64 onRim = 0;
    qint64 inRuns = 0;   ///< Beside something other than air, or above or below the same tile.
    qint64 floating = 0; ///< Above air.
};

/// By a symbol that map makers usually give it, or by a word in its name.
bool isCalled(const Tile& tile, QStringView symbols, const char* words)
{
    const std::optional<Key> symbol = tile.keys[KeyKind::Symbol];
    if (tile.name.size() > 2 &&
        tile.name.contains(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption)))
        return true;
    return symbol && symbols.contains(keyText(KeyKind::Symbol, *symbol));
}

bool usuallyMeansAir(const Tile& tile)
{
    const std::optional<Key> color = tile.keys[KeyKind::Color];
    return isCalled(tile, u" .-_0", "^(air|sky|empty|floor|none|space)") ||
           (tile.keys[KeyKind::Number] == 0 && !tile.foreign.contains("gid")) || color == 0 || color == 0xffffffff;
}

class Guesser {
public:
    Guesser(const LevelView& view, SetUp& setUp)
        : m_view(view), m_setUp(setUp), m_cells(view.cells(0)), m_size(view.level().size)
    {
    }

    void guess()
    {
        surveyCells();
        chooseAir();
        surveyCells();
        const bool isSideOn = shareOfAir(0) >= 0.8 && shareOfAir(m_size.height() - 1) <= 0.5;
        m_setUp.movement = isSideOn ? Movement::Platformer : m_setUp.movement;
        static const QRegularExpression blocking("colli|solid|wall|block|obstacle",
                                                 QRegularExpression::CaseInsensitiveOption);
        for (KeyMeaning& key : m_setUp.keys) {
            if (!key.tile)
                key.passage =
                    findLayer(m_view.layers(), key.layer)->name.contains(blocking) && key.count < areaOf(m_size)
                        ? Passage::Blocked
                        : Passage::Unset;
            else if (!isOfBottom(key) || !isAir(key.tile))
                guessTile(key, tileOf(key), isSideOn);
        }
    }

private:
    [[nodiscard]] const Tile& tileOf(const KeyMeaning& key) const
    {
        return m_view.project().legends[key.legend].tiles[key.tile];
    }
    [[nodiscard]] bool isOfBottom(const KeyMeaning& key) const
    {
        return key.tile && key.layer == m_view.layers().front().id;
    }
    [[nodiscard]] bool isAir(TileId tile) const { return !tile || m_air.contains(tile); }
    [[nodiscard]] bool isOnRim(const Whereabouts& where) const
    {
        return where.onRim > m_size.width() + m_size.height() - 2;
    }

    [[nodiscard]] double shareOfAir(int y) const
    {
        int count = 0;
        for (int x = 0; x < m_size.width(); ++x)
            count += isAir(m_cells.at({x, y}).tile()) ? 1 : 0;
        return double(count) / m_size.width();
    }

    void surveyCells()
    {
        m_where.clear();
        const QRect inner = m_cells.bounds().adjusted(1, 1, -1, -1);
        forEachCell(m_cells.bounds(), [&](Cell cell) {
            const auto at = [&](int x, int y) { return m_cells.at(cell + Cell(x, y)).tile(); };
            Whereabouts& where = m_where[at(0, 0)];
            ++where.cells;
            where.onRim += inner.contains(cell) ? 0 : 1;
            where.inRuns +=
                !isAir(at(-1, 0)) || !isAir(at(1, 0)) || at(0, 1) == at(0, 0) || at(0, -1) == at(0, 0) ? 1 : 0;
            where.floating += isAir(at(0, 1)) ? 1 : 0;
        });
    }

    /// Without a key that is known for it, it is the commonest that is not all round the level.
    void chooseAir()
    {
        for (const KeyMeaning& key : m_setUp.keys)
            if (isOfBottom(key) && usuallyMeansAir(tileOf(key)))
                m_air.insert(key.tile);
        m_knowsAir = !m_air.isEmpty() || m_where.value({}).cells * 4 >= areaOf(m_size);
        for (const KeyMeaning& key : m_setUp.keys) {
            const bool isFrame = isOnRim(m_where.value(key.tile)) && key.count * 2 < areaOf(m_size);
            if (!m_knowsAir && m_air.isEmpty() && isOfBottom(key) && !isFrame && !isCalled(tileOf(key), u"#", "wall"))
                m_air.insert(key.tile);
        }
    }

    bool takeRole(KeyMeaning& key, Role role, bool fits)
    {
        if (!fits || std::ranges::count(m_setUp.keys, role, &KeyMeaning::role) > 0)
            return false;
        key.role = role;
        return true;
    }

    void guessTile(KeyMeaning& key, const Tile& tile, bool isSideOn)
    {
        const Whereabouts where = isOfBottom(key) ? m_where.value(key.tile) : Whereabouts();
        const bool standsAlone = key.count == 1 && (!isSideOn || where.inRuns == 0);
        if (key.role != Role::None ||
            takeRole(key, Role::Start, standsAlone && isCalled(tile, u"@PpSs", "start|player|hero|spawn")) ||
            takeRole(key, Role::Goal, standsAlone && isCalled(tile, u"GgEeXxF>", "goal|exit|finish|flag")))
            return;
        const bool isBuilt = where.cells > 0 && (isSideOn || m_knowsAir) && where.inRuns * 2 > where.cells &&
                             (isSideOn || where.cells > 2);
        if (isCalled(tile, u"^", "spike|lava"))
            key.passage = Passage::Hazard;
        else if (isSideOn && isCalled(tile, u"H", "ladder"))
            key.passage = Passage::Ladder;
        else if (isCalled(tile, u"$*oc", "coin|gem") && !isOnRim(where))
            key.role = Role::Pickup;
        else if (isCalled(tile, u"#", "wall|solid") || isOnRim(where) || isBuilt ||
                 (isSideOn && where.floating * 2 > where.cells))
            key.passage = Passage::Blocked;
    }

    const LevelView& m_view;
    SetUp& m_setUp;
    const Grid& m_cells;
    QSize m_size;
    QSet<TileId> m_air;
    bool m_knowsAir = false;
    QHash<TileId, Whereabouts> m_where;
};

} // namespace

void guessMeanings(const LevelView& view, SetUp& setUp)
{
    Guesser(view, setUp).guess();
}

} // namespace tilestride
