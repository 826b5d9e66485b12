#include "core/play/ground_compiler.h"

#include "core/base/memo.h"
#include "core/resolve/cell_shapes.h"

namespace tilestride {
namespace {

bool isRuleRole(Role role)
{
    return role == Role::Goal || role == Role::Pickup || role == Role::Mob || role == Role::Checkpoint;
}

Ground groundWith(Passage passage, Role role, bool mayTrigger)
{
    Ground ground{.patrol = role == Role::Patrol, .mayTrigger = mayTrigger};
    ground.passageBits = static_cast<unsigned>(passage) & 7U;
    return ground;
}

class GroundCompiler {
public:
    GroundCompiler(const LevelView& view, std::vector<Slabs>& shapes)
        : m_view(view), m_shapes(shapes), m_cells(view.level().size.width()), m_marks(view.level().size.height()),
          m_doors(view.level().size.height())
    {
        for (const Slabs& shape : shapes)
            m_numbers.emplace(shape, m_numbers.size() + 1);
        for (int layer = 0; layer < view.layerCount(); ++layer)
            if (view.legend(layer).tiles.findIf([&](const Tile& tile) {
                    return tile.mechanics.hasShape() || groundOf(layer, tile, 0) != Ground();
                }))
                m_layers.emplace_back(layer, Memo<Ground>());
        for (const ObjectMark& mark : view.objectMarks())
            addToRows(m_marks, mark.cells, &mark);
        for (const Door& door : view.level().doors)
            addToRows(m_doors, door.area, &door);
    }

    GroundRow rowAt(int y)
    {
        GroundRow row(m_cells.size());
        for (auto& [layer, known] : m_layers)
            addTiles(row, layer, known, y);
        const QRect line(0, y, m_view.level().size.width(), 1);
        for (const ObjectMark* mark : m_marks[y]) {
            const Ground ground = shaped(groundWith(mark->passage(), mark->role, hasRule(*mark)), mark->mechanics, 0);
            forEachCell(mark->cells & line, [&](Cell cell) {
                if (mark->covers(cell))
                    cover(row[cell.x()], ground);
            });
        }
        for (const Door* door : m_doors[y]) {
            forEachCell(door->area & line, [&](Cell cell) {
                const bool inWall = row[cell.x()].passage() == Passage::Blocked;
                cover(row[cell.x()], groundWith(inWall ? Passage::Open : Passage::Unset, Role::None, true));
            });
        }
        return row;
    }

private:
    [[nodiscard]] Ground groundOf(int layer, const Tile& tile, unsigned flips)
    {
        return shaped(groundWith(passageOn(m_view.layers()[layer], tile), tile.role, hasRule(tile)), tile.mechanics,
                      flips);
    }

    [[nodiscard]] Ground shaped(Ground ground, const Mechanics& mechanics, unsigned flips)
    {
        if (const Slabs shape = shapeOf(mechanics, ground.passage(), flips, m_view.isSideOn()); !shape.empty()) {
            ground.passageBits = static_cast<unsigned>(Passage::Blocked);
            setShape(ground, shape);
        }
        return ground;
    }

    /// Once there are too many, a shape fills its cell.
    void setShape(Ground& ground, const Slabs& shape)
    {
        if (std::ssize(m_shapes) < Ground::mostShapes && m_numbers.emplace(shape, m_numbers.size() + 1).second)
            m_shapes.push_back(shape);
        const auto known = m_numbers.find(shape);
        ground.shape = (known == m_numbers.end() ? 0 : known->second) & Ground::mostShapes;
    }

    void cover(Ground& lower, Ground upper)
    {
        if (upper.shape != 0 && lower.passage() == Passage::Blocked) {
            if (lower.shape != 0)
                setShape(lower, joined(m_shapes[lower.shape - 1], m_shapes[upper.shape - 1]));
        } else if (upper.passage() != Passage::Unset) {
            lower.passageBits = upper.passageBits;
            lower.shape = upper.shape;
        }
        lower.patrol |= upper.patrol;
        lower.mayTrigger |= upper.mayTrigger;
    }

    template <typename Record>
    void addToRows(std::vector<std::vector<const Record*>>& rows, const QRect& area, const Record* record) const
    {
        const QRect within = area & m_view.level().bounds();
        for (int y = within.top(); y <= within.bottom(); ++y)
            rows[y].push_back(record);
    }

    void addTiles(GroundRow& row, int layer, Memo<Ground>& known, int y)
    {
        if (m_view.cells(layer).hasNoChunksIn({0, y, m_view.level().size.width(), 1}))
            return;
        m_view.cells(layer).readRow(y, m_cells);
        CellContent last;
        Ground ground;
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (m_cells[x] != last) {
                last = m_cells[x];
                ground = known.get(last.bits(), [&] {
                    const Tile* tile = m_view.legend(layer).tiles.find(last.tile());
                    return tile ? groundOf(layer, *tile, last.flips()) : Ground();
                });
            }
            cover(row[x], ground);
        }
    }

    const LevelView& m_view;
    std::vector<Slabs>& m_shapes;
    std::map<Slabs, unsigned> m_numbers;
    std::vector<CellContent> m_cells;
    std::vector<std::pair<int, Memo<Ground>>> m_layers; ///< Those whose tiles mean anything in play.
    std::vector<std::vector<const ObjectMark*>> m_marks;
    std::vector<std::vector<const Door*>> m_doors;
};

} // namespace

bool hasRule(const Tile& tile)
{
    return tile.exit || isRuleRole(tile.role) || !tile.mechanics.withoutShape().isEmpty();
}

bool hasRule(const ObjectMark& mark)
{
    return isRuleRole(mark.role) || !mark.mechanics.withoutShape().isEmpty();
}

void compileGround(const LevelView& view, CompiledLevel& level)
{
    std::vector<std::shared_ptr<const GroundRow>>& rows = level.rows;
    GroundCompiler compiler(view, level.shapes);
    for (int y = 0; y < std::ssize(rows); ++y) {
        if (rows[y])
            continue;
        reportProgress(y, std::ssize(rows));
        GroundRow row = compiler.rowAt(y);
        rows[y] = y > 0 && *rows[y - 1] == row ? rows[y - 1] : std::make_shared<const GroundRow>(std::move(row));
    }
}

} // namespace tilestride
