#include "level_reader.h"

#include "../speed_fields.h"

#include <limits>

namespace tilestride::library {
namespace {

constexpr int longestSide = 16384;
constexpr int mostCells = 2048 * 2048;
constexpr int largest = std::numeric_limits<int>::max();

class LevelReader {
public:
    LevelReader(const Json& record, ItemNames& items) : m_record(record), m_items(items) {}

    CompiledLevel read()
    {
        readSettings();
        for (const Json& shape : m_record["shapes"].items())
            m_level.shapes.push_back(shapeOf(shape));
        readGround(m_record["ground"]);
        for (const Json& rule : m_record["rules"].items())
            m_level.rules.push_back(ruleOf(rule));
        readTriggers(m_record["triggers"]);
        for (const Json& mob : m_record["mobs"].items())
            m_level.mobs.push_back({{cellOf(mob["cell"])},
                                    static_cast<std::uint32_t>(mob["seed"].integer(-largest - 1, largest)),
                                    mob["harmful"].flag(),
                                    mob["moves"].flag(),
                                    mob["says"].text()});
        for (const Json& cell : m_record["blocks"].items()) {
            cell.require(m_level.blocks.empty() || m_level.blocks.back().cell < cellOf(cell), "in order");
            m_level.blocks.push_back({cellOf(cell)});
        }
        for (const auto& [item, cells] : m_record["plates"].members()) {
            Plates& plates = m_level.plates.emplace_back(Plates{m_items.numberOf(item)});
            for (const Json& cell : cells.items())
                plates.cells.push_back(cellOf(cell));
        }
        for (const Json& platform : m_record["platforms"].items())
            m_level.platforms.push_back(platformOf(platform));
        return std::move(m_level);
    }

private:
    void readSettings()
    {
        constexpr int longestTile = 1024;
        constexpr int longestView = 8192;
        m_level.size = m_record["size"].point(1, longestSide);
        m_record["size"].require(m_level.size.x * m_level.size.y <= mostCells, "at most 2048 by 2048 cells in all");
        m_level.tileSize = m_record["tileSize"].point(1, longestTile);
        const Json lattice = m_record["lattice"];
        m_level.mesh = {{lattice["shape"].choice<CellShape>(cellShapeNames), lattice["byColumns"].flag(),
                         lattice["shiftsEven"].flag(), lattice["side"].integerOr(0, 0, longestTile)},
                        m_level.tileSize,
                        m_level.size};
        m_level.viewport = m_record["viewport"].point(1, longestView);
        m_level.movement = m_record["movement"].choice<Movement>(movementNames);
        m_record["movement"].require(!m_level.isSideOn() || m_level.tiling().isSquare(), "one that suits its cells");
        m_level.camera = m_record["camera"].choice<CameraMode>(cameraModeNames);
        for (const SpeedField& field : speedFields)
            m_level.speeds.*field.value = m_record["speeds"][field.name].integer(field.least, field.most);
        for (const auto& [item, speeds] : m_record["abilities"].members()) {
            Ability& ability = m_level.abilities.emplace_back(Ability{m_items.numberOf(item)});
            for (const SpeedField& field : speedFields)
                if (speeds[field.name].exists())
                    ability.numbers.emplace_back(field.value, speeds[field.name].integer(field.least, field.most));
        }
        m_level.start = cellOf(m_record["start"]);
        if (m_record["place"].exists())
            m_level.place = m_record["place"].point(-farthestPixel, farthestPixel);
        m_level.finish = amountsOf(m_record["finish"]);
    }

    [[nodiscard]] Point cellOf(const Json& value) const
    {
        const Point cell = value.point(0, longestSide);
        value.require(m_level.contains(cell), "inside the level");
        return cell;
    }

    Amounts amountsOf(const Json& counts)
    {
        Amounts amounts;
        for (const auto& [name, count] : counts.members())
            amounts.push_back({m_items.numberOf(name), count.integer(0, mostOfAnItem)});
        return amounts;
    }

    static Slabs shapeOf(const Json& shape)
    {
        const std::vector<int> numbers = shape.integers(5, 0, unitsPerCell);
        Slabs slabs;
        for (auto slab = numbers.begin(); slab != numbers.end(); slab += 5) {
            shape.require(slab[0] < slab[1], "wider than nothing");
            slabs.push_back({slab[0], slab[1], slab[2], slab[3], slab[4]});
        }
        return slabs;
    }

    void readGround(const Json& rows)
    {
        for (const Json& row : rows.items()) {
            rows.require(std::ssize(m_level.rows) < m_level.size.y, "as high as the level");
            if (!row.exists() && !m_level.rows.empty()) {
                m_level.rows.push_back(m_level.rows.back());
                continue;
            }
            const std::vector<int> runs = row.integers(2, 0, std::numeric_limits<std::uint16_t>::max());
            GroundRow cells;
            for (auto run = runs.begin(); run != runs.end(); run += 2) {
                const Ground ground = Ground::fromBits(run[1]);
                row.require(run[0] <= m_level.size.x - std::ssize(cells), "as wide as the level");
                row.require(ground.passageBits < passageNames.size() && ground.shape <= m_level.shapes.size(),
                            "of passages and shapes that there are");
                cells.insert(cells.end(), run[0], ground);
            }
            row.require(std::ssize(cells) == m_level.size.x, "as wide as the level");
            m_level.rows.push_back(std::make_shared<const GroundRow>(std::move(cells)));
        }
        rows.require(std::ssize(m_level.rows) == m_level.size.y, "as high as the level");
    }

    [[nodiscard]] Direction directionOf(const Json& name) const
    {
        const auto direction = name.choice<Direction>(directionNames);
        name.require(direction == Direction::None || m_level.tiling().has(direction), "a side that its cells have");
        return direction;
    }

    Rule ruleOf(const Json& record)
    {
        Rule rule{.goal = record["goal"].flag(),
                  .pickup = record["pickup"].flag(),
                  .checkpoint = record["checkpoint"].flag(),
                  .stillMob = record["stillMob"].flag(),
                  .gives = amountsOf(record["gives"]),
                  .needs = amountsOf(record["needs"]),
                  .spends = record["spends"].flag(),
                  .toggles = record["toggles"].exists() ? m_items.numberOf(record["toggles"].text()) : none,
                  .oneWay = directionOf(record["oneWay"]),
                  .slides = record["slides"].flag(),
                  .carries = directionOf(record["carries"]),
                  .launches = record["launches"].integerOr(0, 0, 100 * unitsPerCell),
                  .crumbles = record["crumbles"].integerOr(0, 0, 60 * ticksPerSecond),
                  .says = record["says"].text()};
        if (const Json exit = record["exit"]; exit.exists()) {
            rule.exit = {static_cast<std::uint64_t>(exit["level"].integer(none, largest - 1)) + 1};
            if (exit["entry"].exists())
                rule.exit->entry = exit["entry"].point(-largest, largest);
        }
        return rule;
    }

    void readTriggers(const Json& list)
    {
        const std::vector<int> numbers = list.integers(4, none, largest);
        for (auto each = numbers.begin(); each != numbers.end(); each += 4) {
            const Trigger trigger{{each[0], each[1]}, each[2], each[3]};
            list.require(m_level.contains(trigger.cell) && trigger.rule != none &&
                             trigger.rule < std::ssize(m_level.rules) && trigger.thing < std::ssize(numbers) / 4,
                         "of cells, rules and things that there are");
            list.require(m_level.triggers.empty() || m_level.triggers.back().cell <= trigger.cell, "in order");
            if (trigger.thing >= std::ssize(m_level.things))
                m_level.things.resize(trigger.thing + 1, none);
            if (trigger.thing != none && m_level.things[trigger.thing] == none)
                m_level.things[trigger.thing] = static_cast<int>(m_level.triggers.size());
            m_level.triggers.push_back(trigger);
        }
        list.require(std::ranges::count(m_level.things, none) == 0, "of things that are numbered without a gap");
    }

    static MovingPlatform platformOf(const Json& record)
    {
        constexpr int farthest = 2 * longestSide * unitsPerCell;
        MovingPlatform platform{.ticks = record["ticks"].integers(1, 0, largest),
                                .halfWidth = record["halfWidth"].integer(1, 32 * unitsPerCell)};
        for (const Json& point : record["path"].items())
            platform.path.push_back(point.point(-farthest, farthest));
        record.require(platform.path.size() > 1 && platform.ticks.size() == platform.path.size() &&
                           platform.ticks[0] == 0,
                       "paths with a tick for each point");
        for (std::size_t next = 1; next < platform.path.size(); ++next) {
            const std::int64_t ticks = platform.ticks[next] - platform.ticks[next - 1];
            record.require(ticks > 0 && (platform.path[next] - platform.path[next - 1]).manhattanLength() <=
                                            ticks * unitsPerCell,
                           "no faster than a cell a tick");
        }
        return platform;
    }

    const Json& m_record;
    ItemNames& m_items;
    CompiledLevel m_level;
};

} // namespace

int ItemNames::numberOf(const std::string& name)
{
    const auto [known, isNew] = m_numbers.try_emplace(name, static_cast<int>(m_names.size()));
    if (isNew)
        m_names.push_back(name);
    return known->second;
}

CompiledLevel readLevel(const Json& record, int position, ItemNames& items)
{
    CompiledLevel level = LevelReader(record, items).read();
    level.id = position + 1;
    return level;
}

} // namespace tilestride::library
