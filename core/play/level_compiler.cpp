#include "core/play/level_compiler.h"

#include "core/play/ground_compiler.h"
#include "core/play/motion_compiler.h"
#include "core/runtime/mobs.h"

#include <set>

namespace tilestride {
namespace {

/// A tile on a layer, an object or a placed door, with the cells that it is on.
struct Part {
    quint64 source = 0;
    std::vector<Point> cells;
    bool isTile = false;
    Role role = Role::None;
    std::optional<Exit> exit;
    quint32 seed = 0;
    Mechanics mechanics;
};

class LevelCompiler {
public:
    LevelCompiler(const LevelView& view, ItemNumbers& items) : m_view(view), m_items(items) {}

    Compilation compile(const Repainted* repainted)
    {
        copySettings();
        m_level.rows.resize(m_level.size.y);
        if (repainted) {
            m_level.rows = repainted->before.rows;
            m_level.shapes = repainted->before.shapes;
            for (const QRect& area : repainted->areas)
                std::fill_n(m_level.rows.begin() + area.top(), (area & m_view.level().bounds()).height(), nullptr);
        }
        compileGround(m_view, m_level);
        if (m_level.isSideOn())
            addPlatforms();

        // The topmost first.
        for (const Door& door : m_view.level().doors)
            add({.source = door.id.value,
                 .cells = cellsWithin(door.area, {}),
                 .exit = door.exit,
                 .mechanics = door.mechanics});
        for (const ObjectMark& mark : m_view.objectMarks())
            addObject(mark);
        for (int layer = m_view.layerCount() - 1; layer >= 0; --layer)
            addTiles(layer);
        std::ranges::stable_sort(m_level.triggers, {}, &Trigger::cell);
        std::ranges::stable_sort(m_level.blocks, {}, &Home::cell);
        const auto stacked = std::ranges::unique(m_level.blocks, {}, &Home::cell);
        m_level.blocks.erase(stacked.begin(), stacked.end());
        for (int trigger = static_cast<int>(m_level.triggers.size()) - 1; trigger >= 0; --trigger)
            if (const int thing = m_level.triggers[trigger].thing; thing != none)
                m_level.things[thing] = trigger;
        return {std::make_shared<const CompiledLevel>(std::move(m_level)), std::move(m_sources)};
    }

private:
    void copySettings()
    {
        const Level& level = m_view.level();
        const LevelSettings& settings = level.settings;
        m_level = {.id = level.id.value,
                   .size = plain(level.size),
                   .tileSize = plain(settings.tileSize),
                   .mesh = level.lattice().mesh(),
                   .viewport = plain(settings.viewport),
                   .movement = settings.movement == Movement::Platformer && !level.isSideOn() ? Movement::Walk
                                                                                              : settings.movement,
                   .camera = settings.camera,
                   .speeds = speedsOf(settings.tuning)};
        m_level.finish = amountsOf(settings.finish);
        for (const auto& [item, changes] : settings.abilities.asKeyValueRange())
            m_level.abilities.push_back(abilityOf(m_items.numberOf(item), changes));
        if (settings.place)
            m_level.place = plain(*settings.place);
        m_level.start = m_level.clamped(plain(m_view.playStart()));
    }

    [[nodiscard]] std::vector<Point> cellsWithin(const QRect& area, const ObjectMark* mark) const
    {
        std::vector<Point> cells;
        forEachCell(area & m_view.level().bounds(), [&](Cell cell) {
            if (!mark || mark->covers(cell))
                cells.push_back(plain(cell));
        });
        return cells;
    }

    void addObject(const ObjectMark& mark)
    {
        if (!hasRule(mark) && mark.role != Role::Npc)
            return;
        // Ids that a map gave its objects are small, and so are those of its doors.
        const quint64 source = mixed(mark.object.value);
        m_sources[source] = {.object = mark.object};
        add({.source = source,
             .cells = cellsWithin(mark.cells, &mark),
             .role = mark.role,
             .seed = m_view.layers().front().tiles()->seed,
             .mechanics = mark.mechanics});
    }

    void addPlatforms()
    {
        for (const PlatformPath& path :
             platformPathsOf(m_view.allLayers(), m_view.project().objectTypes, m_view.level().settings.tileSize)) {
            m_level.platforms.push_back(platformOf(path, mixed(path.object.value)));
            m_sources[m_level.platforms.back().source] = {.object = path.object};
        }
    }

    void addTiles(int layer)
    {
        const auto takesPart = [](const Tile& tile) { return hasRule(tile) || tile.role == Role::Npc; };
        // By position, since a map's tiles get other ids each time that it is opened.
        const Table<Tile>& tiles = m_view.legend(layer).tiles;
        std::map<int, std::vector<Point>> cellsByTile;
        for (const Cell cell : m_view.cellsWhere(layer, m_view.level().bounds(), takesPart))
            cellsByTile[tiles.positionOf(m_view.cells(layer).at(cell).tile())].push_back(plain(cell));
        const Layer& record = m_view.layers()[layer];
        for (auto& [position, cells] : cellsByTile) {
            const Tile& tile = tiles.at(position);
            const quint64 source = mixed(mixed(record.id.value) + tile.id.value);
            m_sources[source] = {record.id, tile.id};
            add({.source = source,
                 .cells = std::move(cells),
                 .isTile = true,
                 .role = tile.role,
                 .exit = tile.exit,
                 .seed = record.tiles()->seed,
                 .mechanics = tile.mechanics});
        }
    }

    Amounts amountsOf(const Items& items)
    {
        Amounts amounts;
        for (const auto& [name, count] : items.asKeyValueRange())
            amounts.push_back({m_items.numberOf(name), count});
        return amounts;
    }

    Rule ruleOf(const Part& part)
    {
        const Mechanics& mechanics = part.mechanics;
        Rule rule{.source = part.source,
                  .goal = part.role == Role::Goal,
                  .pickup = part.role == Role::Pickup,
                  .checkpoint = part.role == Role::Checkpoint,
                  .gives = amountsOf(mechanics.gives),
                  .needs = amountsOf(mechanics.needs),
                  .spends = mechanics.spends,
                  .toggles = mechanics.toggles.isEmpty() ? none : m_items.numberOf(mechanics.toggles),
                  .oneWay = m_level.tiling().nearestTo(mechanics.oneWay),
                  .slides = mechanics.slides,
                  .carries = m_level.tiling().nearestTo(mechanics.carries),
                  .launches = m_level.isSideOn() ? unitsOf(mechanics.launches) : 0,
                  .crumbles =
                      m_level.isSideOn() && mechanics.crumbles > 0 ? std::max(2, ticksOf(mechanics.crumbles)) : 0,
                  .says = mechanics.says.toStdString()};
        if (part.exit)
            rule.exit = {part.exit->level.value,
                         part.exit->entry ? std::optional(plain(*part.exit->entry)) : std::nullopt};
        return rule;
    }

    void add(const Part& part)
    {
        if (part.cells.empty())
            return;
        Rule rule = ruleOf(part);
        if (part.role == Role::Mob || part.role == Role::Npc)
            addMobs(part, std::exchange(rule.says, {}));
        if (part.mechanics.block)
            for (const Point cell : part.cells)
                m_level.blocks.push_back({cell, part.source});
        if (!part.mechanics.plate.isEmpty())
            addPlates(m_items.numberOf(part.mechanics.plate), part.cells);
        if (rule.acts() || !rule.says.empty())
            addTriggers(std::move(rule), part.cells, part.isTile);
    }

    /// One that has any mechanics but words stays where they are. So does an NPC on a solid cell.
    void addMobs(const Part& part, const std::string& says)
    {
        const bool harmful = part.role == Role::Mob;
        const bool isTied = part.mechanics.withoutShape() != Mechanics{.says = part.mechanics.says};
        std::vector<Point> still;
        for (const Point cell : part.cells) {
            const bool isSolid = !harmful && m_level.passageAt(cell) == Passage::Blocked;
            const bool moves = !isTied && !isSolid && canLeaveHome(m_level, cell);
            m_level.mobs.push_back({{cell, part.source}, part.seed, harmful, moves, says});
            if (!moves)
                still.push_back(cell);
        }
        if (harmful && !still.empty())
            addTriggers({.source = part.source, .stillMob = true}, still, false);
    }

    void addPlates(int item, const std::vector<Point>& cells)
    {
        const auto known = std::ranges::find(m_level.plates, item, &Plates::item);
        Plates& plates = known != m_level.plates.end() ? *known : m_level.plates.emplace_back(Plates{item});
        plates.cells.insert(plates.cells.end(), cells.begin(), cells.end());
    }

    /// An object or a door is one thing. So is each cell of a tile, but those of a lock that join side by side are one.
    void addTriggers(Rule rule, const std::vector<Point>& cells, bool isTile)
    {
        const int number = static_cast<int>(m_level.rules.size());
        if (isTile && rule.spends) {
            for (std::set<Point> left(cells.begin(), cells.end()); !left.empty();)
                addJoined(left, number);
        } else {
            int thing = none;
            for (const Point cell : cells) {
                if (rule.isUsedUp() && (isTile || thing == none))
                    thing = newThing();
                m_level.triggers.push_back({cell, number, thing});
            }
        }
        m_level.rules.push_back(std::move(rule));
    }

    /// Makes one thing of the first cell that is left, and of those that join it.
    void addJoined(std::set<Point>& left, int rule)
    {
        std::vector<Trigger>& triggers = m_level.triggers;
        const int thing = newThing();
        triggers.push_back({left.extract(left.begin()).value(), rule, thing});
        for (std::size_t next = triggers.size() - 1; next < triggers.size(); ++next)
            for (const Direction direction : m_level.directions())
                if (const Point cell = m_level.neighbourOf(triggers[next].cell, direction); left.erase(cell) > 0)
                    triggers.push_back({cell, rule, thing});
    }

    int newThing()
    {
        m_level.things.push_back(none);
        return static_cast<int>(m_level.things.size()) - 1;
    }

    const LevelView& m_view;
    ItemNumbers& m_items;
    CompiledLevel m_level;
    QHash<quint64, PlaySource> m_sources;
};

} // namespace

int ItemNumbers::numberOf(const QString& name)
{
    if (!m_numbers.contains(name)) {
        m_numbers[name] = static_cast<int>(m_names.size());
        m_names << name;
    }
    return m_numbers[name];
}

Compilation compileLevel(const LevelView& view, ItemNumbers& items, const Repainted* repainted)
{
    return LevelCompiler(view, items).compile(repainted);
}

} // namespace tilestride
