#include "core/formats/keyed/spelling.h"

#include "core/base/hash.h"
#include "core/base/memo.h"
#include "core/formats/keyed/flat_rules.h"
#include "core/model/blank_tile.h"
#include "core/model/free_keys.h"
#include "core/model/layer_cells.h"

namespace tilestride {
namespace {

/// `upper` as it looks and behaves on top of `lower`.
Tile stacked(Tile lower, const Tile& upper)
{
    lower.name += (lower.name.isEmpty() ? "" : " + ") + upper.name;
    if (!upper.looks || !lower.looks)
        lower.looks = upper.looks && upper.looks->empty() ? lower.looks : upper.looks;
    else
        lower.looks->insert(lower.looks->end(), upper.looks->begin(), upper.looks->end());
    // Shapes add up, but nothing is added to a wall, and what has a passage and no shape takes them away.
    const bool isWall = lower.passage == Passage::Blocked && !lower.mechanics.hasShape();
    const bool keepsShapes = upper.mechanics.hasShape() ? !isWall : upper.passage == Passage::Unset;
    const QList<QRectF> boxes = lower.mechanics.collision + upper.mechanics.collision;
    lower.passage = upper.passage == Passage::Unset ? lower.passage : upper.passage;
    lower.role = upper.role == Role::None ? lower.role : upper.role;
    lower.mechanics = overlaid(lower.mechanics, upper.mechanics);
    lower.mechanics.collision = boxes.mid(0, Mechanics::mostBoxes);
    if (!keepsShapes)
        lower.mechanics = lower.mechanics.withoutShape();
    lower.exit = upper.exit ? upper.exit : lower.exit;
    lower.poses = upper.poses == Poses{} ? lower.poses : upper.poses;
    for (const Property& property : upper.properties)
        setProperty(lower.properties, property);
    return lower;
}

/// Whether two tiles' mechanics certainly act as before once they are one tile's.
bool staysApart(const Tile& lowerTile, const Tile& upperTile)
{
    const Mechanics& lower = lowerTile.mechanics;
    const Mechanics& upper = upperTile.mechanics;
    // What a goal needs does not block, and what is used up takes its tile's role with it.
    const auto changes = [](const Mechanics& mechanics, Role role) {
        return (role == Role::Goal && !mechanics.needs.isEmpty()) ||
               ((role == Role::Goal || role == Role::Checkpoint) && mechanics.isUsedUp());
    };
    if (changes(lower, upperTile.role) || changes(upper, lowerTile.role))
        return false;
    return lower.isEmpty() || upper.isEmpty() ||
           (!lower.isUsedUp() && !upper.isUsedUp() && overlaid(lower, upper) == overlaid(upper, lower));
}

/// Cells of one tile that spends are one lock if they join, and so must stay one tile in `flat`.
std::optional<Cell> firstSplitLock(const Project& project, const Layers& layers, const Grid& flat)
{
    std::optional<Cell> split;
    for (const Layer& layer : layers) {
        const Table<Tile>& tiles = project.legends[layer.tiles()->legend].tiles;
        const Grid& cells = layer.tiles()->cells;
        if (!tiles.findIf([](const Tile& tile) { return tile.mechanics.spends; }))
            continue;
        forEachCell(cells.bounds(), [&](Cell cell) {
            const Tile* tile = tiles.find(cells.at(cell).tile());
            for (const Cell beside : {cell + Cell(1, 0), cell + Cell(0, 1)})
                if (!split && tile && tile->mechanics.spends && cells.bounds().contains(beside) &&
                    cells.at(beside).tile() == tile->id && flat.at(beside).tile() != flat.at(cell).tile())
                    split = cell;
        });
    }
    return split;
}

/// Puts `added` into every group of a transition that `original` is in.
void joinGroups(Legend& legend, TileId original, TileId added)
{
    for (int position = 0; position < legend.transitions.size(); ++position) {
        Transition& transition = legend.transitions.edit(legend.transitions.at(position).id);
        for (auto* group : {&transition.tiles, &transition.against, &transition.joins})
            if (std::ranges::count(*group, original) && !std::ranges::count(*group, added))
                group->push_back(added);
    }
}

} // namespace

Spelling::Spelling(Project project, LevelId level, const MapFormat& format)
    : m_format(format), m_kind(*format.keys), m_kept(std::move(project)), m_level(withOneCellSize(m_kept.levels[level]))
{
    QStringList freeLayers;
    bool hasProperties = !m_level.properties.empty();
    forEachLayer(m_level.layers, [&](const Layer& layer) {
        hasProperties |= !layer.properties.empty();
        if (layer.image() || (layer.objects() && !layer.objects()->objects.empty()))
            freeLayers << layer.name;
    });
    if (!freeLayers.isEmpty())
        warn(m_losses,
             {"objects-dropped", fmt(Tr::tr("this format holds no objects or images, so these layers are left out: %1"),
                                     freeLayers.join(", "))});
    if (hasProperties)
        warn(m_losses, {"properties-dropped", Tr::tr("this format holds no properties of levels and layers")});
    m_level.layers = effectiveTileLayers(m_level.layers);
    if (m_level.layers.empty())
        m_level.layers.push_back(makeTileLayer(defaultLayerName(0), m_kept.legends.add({}), m_level.size));
    std::vector<int> used;
    for (int position = 0; position < std::ssize(m_level.layers); ++position) {
        const Layer& layer = m_level.layers[position];
        if (layer.tiles()->cells.isEmpty())
            continue;
        used.push_back(position);
        const unsigned held = format.hasFlips && (format.hasLayers || used.size() == 1) ? squareFlips : 0;
        if (layer.tiles()->cells.flipsInUse() & ~held)
            warn(m_losses,
                 {"flips-dropped",
                  fmt(Tr::tr("this format cannot flip or rotate a tile, so those of “%1” are written upright"),
                      layer.name)});
    }
    if (used.empty())
        used.push_back(0);
    for (int position = 0; position < std::ssize(m_level.layers); ++position)
        if (format.hasLayers || position == used.front())
            giveKeys(*m_level.layers[position].tiles());

    m_project = m_kept;
    if (!format.hasLayers) {
        Layers layers;
        for (const int position : used)
            layers.push_back(m_level.layers[position]);
        m_level.layers = layers;
        for (LooseRuleLayer& rules : m_ruleLayers)
            rules.above = rules.above > used.front() ? 1 : 0;
    }
    turnDoorsIntoTiles();
    if (!format.hasLayers && m_level.layers.size() > 1)
        flatten();
    for (const LegendId legend : legendsOf(m_level))
        giveDerivedKeys(legend);
}

void Spelling::giveKeys(const TileLayer& layer)
{
    const Legend before = m_kept.legends[layer.legend];
    if (!lacksKeys(before, m_kind))
        return;
    FreeKeys free(before, m_kind);
    for (const Keys& keys : m_level.derivedKeys)
        if (keys[m_kind])
            free.claim(*keys[m_kind]);
    // In a long legend the tiles in use come first, so that they get the keys that fit in a byte.
    const auto uses = before.tiles.size() > 256 ? layer.cells.uses() : QHash<TileId, TileUse>();
    for (const bool inUse : {true, false})
        for (const Tile& tile : before.tiles)
            if (!tile.keys[m_kind] && uses.contains(tile.id) == inUse)
                m_kept.legends.edit(before.id).tiles.edit(tile.id).keys[m_kind] = free.next();
}

TileId Spelling::derive(LegendId legend, const QString& what, Tile tile)
{
    TileId& id = m_derived[{legend, what}];
    if (!id) {
        tile.id = {hashOf(what.toUtf8()) >> (32 - tileIdBits)};
        tile.keys = {};
        tile.unknown = false;
        id = m_project.legends.edit(legend).tiles.add(std::move(tile));
        m_derivedNames[id] = what;
    }
    return id;
}

void Spelling::turnDoorsIntoTiles()
{
    for (const Door& door : m_level.doors) {
        forEachCell(door.area & m_level.bounds(), [&](Cell cell) {
            TileLayer* top = m_level.layers.front().tiles();
            bool inWall = false;
            for (Layer& layer : m_level.layers) {
                if (const Tile* tile =
                        m_project.legends[layer.tiles()->legend].tiles.find(layer.tiles()->cells.at(cell).tile())) {
                    top = layer.tiles();
                    inWall |= passageOn(layer, *tile) == Passage::Blocked;
                }
            }
            const TileId under = top->cells.at(cell).tile();
            Tile tile = under ? m_project.legends[top->legend].tiles[under] : Tile{.looks = Looks()};
            // A room's own lines hold a door, so it gets nothing that only a legend file would keep.
            const bool plainRoom = m_format.hasDoorLines && m_level.layers.size() == 1 && !m_level.layers.front().solid;
            tile.name = plainRoom ? QString() : fmt(Tr::tr("Door to %1"), door.exit.levelName);
            tile.exit = door.exit;
            tile.mechanics = overlaid(tile.mechanics, door.mechanics);
            tile.mechanics = tile.mechanics.withoutShape();
            tile.mechanics.solid = false;
            tile.passage = !inWall ? tile.passage : plainRoom ? Passage::Unset : Passage::Open;
            const TileId added =
                derive(top->legend, fmt(inWall ? "gap %1 %2" : "door %1 %2", door.id.text(), under.text()), tile);
            joinGroups(m_project.legends.edit(top->legend), under, added);
            joinPatterns(m_project, m_ruleLayers, under, added);
            top->cells.set(cell, CellContent(added));
        });
    }
    if (!m_level.doors.empty())
        warn(m_losses, {"doors-keyed", fmt(Tr::tr("%1 written with a key of its own"),
                                           counted(m_level.doors.size(), Tr::tr("%1 placed door is"),
                                                   Tr::tr("each of %1 placed doors is")))});
    m_level.doors = {};
}

void Spelling::flatten()
{
    const Project before = m_project;
    const Layers layers = m_level.layers;
    m_level.layers.resize(1);
    TileLayer& flat = *m_level.layers.front().tiles();
    std::map<std::vector<TileId>, TileId> stacks;
    std::vector<TileId> stack(layers.size());
    std::optional<Cell> mingled;
    forEachCell(m_level.bounds(), [&](Cell cell) {
        std::ranges::transform(layers, stack.begin(),
                               [&](const Layer& layer) { return layer.tiles()->cells.at(cell).tile(); });
        if (std::all_of(stack.begin() + 1, stack.end(), [](TileId tile) { return !tile; }))
            return;
        TileId& id = stacks[stack];
        if (!id) {
            Tile tile{.looks = Looks()};
            QString what = "stack";
            for (std::size_t position = 0; position < stack.size(); ++position) {
                if (!stack[position])
                    continue;
                Tile upper = before.legends[layers[position].tiles()->legend].tiles[stack[position]];
                upper.passage = passageOn(layers[position], upper);
                if (!mingled && !staysApart(tile, upper))
                    mingled = cell;
                upper.mechanics.solid = false; // Its passage says so.
                tile = stacked(tile, upper);
                what += u' ' + stack[position].text();
            }
            id = derive(flat.legend, what, tile);
        }
        flat.cells.set(cell, CellContent(id, flat.cells.at(cell).flips()));
    });
    flattenRules(m_project, m_ruleLayers, before, layers, stacks);
    if (!m_ruleLayers.empty())
        warn(m_losses, {"not-held", Tr::tr("the rules of a flattened level are drawn over all of it")});
    if (const std::optional<Cell> split = firstSplitLock(before, layers, flat.cells))
        warn(m_losses,
             {"not-held", Tr::tr("a lock that stands on two kinds of ground becomes two locks"), {}, 0, split});
    warn(m_losses,
         {"flattened", fmt(Tr::tr("this format has one layer, so %1 layers are flattened, with a key for each "
                                  "different stack: %2 in all"),
                           layers.size(), stacks.size())});
    if (mingled)
        warn(m_losses, {"not-held",
                        Tr::tr("mechanics that are stacked on one cell become one, and may act differently"),
                        {},
                        0,
                        mingled});
    // A transition is drawn over all of a tile's looks, and so would cover what stood on the tile.
    if (std::ranges::any_of(
            layers, [&](const Layer& layer) { return !before.legends[layer.tiles()->legend].transitions.empty(); }))
        warn(m_losses, {"not-held", Tr::tr("a flattened level has no transitions")});
    m_project.legends.edit(flat.legend).transitions = {};
}

void Spelling::giveDerivedKeys(LegendId legend, std::optional<Key> wanted)
{
    const Legend before = m_project.legends[legend];
    FreeKeys free(before, m_kind);
    // Keys that earlier exports gave come first, and stay reserved while their stacks are out of use.
    QSet<QString> remembered;
    for (auto entry = m_level.derivedKeys.cbegin(); entry != m_level.derivedKeys.cend(); ++entry)
        if (entry.value()[m_kind] && free.claim(*entry.value()[m_kind]))
            remembered.insert(entry.key());
    for (const Tile& tile : before.tiles) {
        if (tile.keys[m_kind])
            continue;
        const QString what = m_derivedNames.value(tile.id);
        std::optional<Key>& key = m_level.derivedKeys[what][m_kind];
        if (!remembered.contains(what))
            key = wanted && free.claim(*wanted) ? *wanted : free.next();
        Tile& keyed = m_project.legends.edit(legend).tiles.edit(tile.id);
        keyed.keys[m_kind] = key;
        keyed.name = tile.name.isEmpty() ? nameFromKey(m_kind, *key) : tile.name;
    }
    if (m_kept.levels[m_level.id].derivedKeys != m_level.derivedKeys)
        m_kept.levels.edit(m_level.id).derivedKeys = m_level.derivedKeys;
}

Key Spelling::blankKey()
{
    if (m_blank)
        return *m_blank;
    const LegendId legend = m_level.layers.front().tiles()->legend;
    TileId tile =
        m_level.origin.format == m_format.id ? blankTile(m_project.legends[legend], m_kind, m_format.blank) : TileId();
    if (!tile) {
        tile = derive(legend, "empty", {.name = Tr::tr("Empty"), .looks = Looks()});
        giveDerivedKeys(legend, m_kind == KeyKind::Symbol ? std::optional<Key>('.') : std::nullopt);
    }
    m_blank = m_project.legends[legend].tiles[tile].keys[m_kind];
    warn(m_losses, {"blank-keyed", fmt(Tr::tr("this format has no empty cell, so empty cells are written as the %1"),
                                       describeKey(m_kind, *m_blank))});
    return *m_blank;
}

void forEachKeyRow(const Project& project, const TileLayer& layer, KeyKind kind,
                   const std::function<void(int, std::span<const Key>)>& visit)
{
    const Legend& legend = project.legends[layer.legend];
    std::vector<CellContent> cells(layer.cells.size().width());
    std::vector<Key> keys(cells.size());
    Memo<Key> known;
    for (int y = 0; y < layer.cells.size().height(); ++y) {
        reportProgress(y, layer.cells.size().height());
        layer.cells.readRow(y, cells);
        std::ranges::transform(cells, keys.begin(), [&](CellContent cell) {
            return known.get(cell.bits(),
                             [&] { return cell ? legend.tiles[cell.tile()].keys[kind].value_or(noKey) : noKey; });
        });
        visit(y, keys);
    }
}

} // namespace tilestride
