#include "tests/bench/bench_maps.h"

#include "core/base/hash.h"
#include "core/images/images.h"
#include "core/load_save/exporting.h"
#include "core/model/free_keys.h"
#include "core/model/generated_sprites.h"
#include <QtMath>

namespace tilestride {

namespace {

constexpr int variants = 8;
constexpr int tilesOfLayer = 64;
constexpr SheetGrid benchGrid;
constexpr SheetGrid diamondGrid{{32, 16}};

QImage benchSheet()
{
    QImage sheet(256, 256, QImage::Format_ARGB32);
    forEachCell(sheet.rect(), [&](QPoint pixel) {
        const int tile = pixel.y() / 16 * 16 + pixel.x() / 16;
        const double distance = std::hypot(pixel.x() % 16 - 7.5, pixel.y() % 16 - 7.5);
        const int alpha =
            tile < tilesOfLayer ? 255 : std::clamp(static_cast<int>((6 + tile % 3 - distance) * 128), 0, 255);
        const auto color = static_cast<QRgb>((mixed(tile / variants + 1) & 0x9f9f9f) + hashOf(0, pixel) % 3 * 0x101010);
        sheet.setPixel(pixel, color | static_cast<QRgb>(alpha) << 24);
    });
    return sheet;
}

/// The same tiles, laid on the ground.
QImage onDiamonds(const QImage& squares)
{
    const Lattice cell({CellShape::Isometric}, diamondGrid.cell, {1, 1});
    const QTransform toSquare = cell.fromAxial().inverted();
    QImage sheet(2 * squares.width(), squares.height(), squares.format());
    forEachCell(sheet.rect(), [&](QPoint pixel) {
        const Cell tile = diamondGrid.cellAt(pixel);
        const QPointF share = toSquare.map(pixel - diamondGrid.rectAt(tile).topLeft() + QPointF(0.5, 0.5));
        const QPoint within(qFloor(share.x() * 16), qFloor(share.y() * 16));
        sheet.setPixel(pixel, boundsOf(benchGrid.cell).contains(within) ? squares.pixel(tile * 16 + within) : 0);
    });
    return sheet;
}

/// Which of a layer's tiles a cell holds, or -1.
int benchTileAt(int layer, Cell cell)
{
    const quint64 chance = hashOf(layer, cell);
    const int span = layer == 0 ? 24 : 12;
    const Cell wobble(static_cast<int>(mixed(cell.y() / 2) % 4), static_cast<int>(mixed(cell.x() / 2) % 4));
    const quint64 blob = hashOf(layer + 9, {(cell.x() + wobble.x()) / span, (cell.y() + wobble.y()) / span});
    if (layer == 0)
        return static_cast<int>(blob % (tilesOfLayer / variants) * variants + chance % variants);
    const bool holds = layer == 1 ? blob % 100 < 30 : (chance >> 16) % 100 < 3;
    return holds ? static_cast<int>(chance % tilesOfLayer) : -1;
}

void enliven(Project& project, Level& level)
{
    Legend& terrain = project.legends.edit(level.layers[0].tiles()->legend);
    Transition shore{.name = "shore", .recipe = BandRecipe{terrain.tiles.at(variants).id}};
    for (int position = 0; position < variants; ++position) {
        const Tile& water = terrain.tiles.at(position);
        shore.tiles.push_back(water.id);
        Sprite& sprite = project.sprites.edit(onlySprite(water));
        sprite.frames.push_back({sprite.frames[0].sheet, benchGrid.rectAt({(position + 1) % variants, 0})});
        shareDuration(sprite, 300);
        terrain.tiles.edit(terrain.tiles.at(2 * variants + position).id)
            .looks->push_back({{{project.sprites.at(variants).id}}, true, 20});
    }
    terrain.transitions.add(shore);
    refreshGeneratedSprites(project);

    Legend actors;
    const CellContent mob(actors.tiles.add({.name = "Mob", .role = Role::Mob}));
    const CellContent door(actors.tiles.add({.name = "Door", .exit = Exit{level.id, level.name, Cell(1, 1)}}));
    Grid& cells =
        level.layers.emplace_back(makeTileLayer("actors", project.legends.add(actors), level.size)).tiles()->cells;
    for (int count = 0; count < 16; ++count)
        cells.set({count * level.size.width() / 16, count * level.size.height() / 16 + 2}, count % 4 == 0 ? door : mob);
}

} // namespace

Project benchProject(const Bench& bench, const MapPlan& plan)
{
    Project project;
    const QString image = bench.folder.filePath(plan.isometric ? "diamonds.png" : "sheet.png");
    const SheetGrid grid = plan.isometric ? diamondGrid : benchGrid;
    needed(writeFiles({{image, needed(encodePng(plan.isometric ? onDiamonds(benchSheet()) : benchSheet(), image))}}));
    const SheetId sheet = project.sheets.add({.image = image, .grid = grid});
    Level level{.id = LevelId::make(),
                .name = "Bench",
                .size = {plan.side, plan.side},
                .settings = {.tileSize = grid.cell,
                             .start = Cell(plan.side / 2, plan.side / 2),
                             .tiling = {plan.isometric ? CellShape::Isometric : CellShape::Square}}};
    for (int layer = 0; layer < plan.layers; ++layer) {
        Legend legend;
        std::vector<CellContent> tiles{CellContent()};
        for (int index = layer * tilesOfLayer; index < (layer + 1) * tilesOfLayer; ++index) {
            const QString name = fmt("tile %1", index);
            const SpriteId sprite =
                project.sprites.add({.name = name, .frames = {{sheet, grid.rectAt({index % 16, index / 16})}}});
            tiles.emplace_back(legend.tiles.add({.name = name, .looks = Looks{lookOf(sprite)}}));
        }
        completeKeys(legend, KeyKind::Color);
        Grid& cells =
            level.layers.emplace_back(makeTileLayer(defaultLayerName(layer), project.legends.add(legend), level.size))
                .tiles()
                ->cells;
        std::vector<CellContent> row(plan.side);
        for (int y = 0; y < plan.side; ++y) {
            for (int x = 0; x < plan.side; ++x)
                row[x] = tiles[benchTileAt(layer, {x, y}) + 1];
            cells.writeRow(y, row);
        }
    }
    if (plan.lively)
        enliven(project, level);
    project.startLevel = project.levels.add(level);
    return project;
}

Project withManyRules(Project project)
{
    Level& level = project.levels.edit(project.startLevel);
    const std::vector<TileId> tiles = project.legends[level.layers[0].tiles()->legend].tiles.ids();
    const auto terrain = [&](std::ptrdiff_t number) {
        const auto first = tiles.begin() + number % (tilesOfLayer / variants) * variants;
        return std::vector(first, first + variants);
    };
    RuleSet set{.source = level.layers[0].name};
    const RuleGroupId group = set.groups.add({});
    for (int number = 0; number < 100; ++number) {
        const int reach = std::max(1, number % 10 - 5);
        const QPoint way = markPlaces.at(number / 8 % 8) * reach;
        PatternRule rule{.group = group,
                         .pattern = {{.tiles = terrain(number)},
                                     {.at = way, .tiles = terrain(number), .negated = true},
                                     {.at = -way, .tiles = terrain(number)}},
                         .mirrors = number % 2 == 0 ? FlipHorizontal : 0U,
                         .choices = {{{project.sprites.at(tilesOfLayer + number).id}}},
                         .salt = number};
        if (number % 5 == 1) {
            rule.pattern.erase(rule.pattern.begin() + 1);
            rule.chance = 10;
            rule.noise = RuleNoise{number};
            rule.mostJitter = {3, 3};
        }
        for (const QPointF at : number % 10 == 3 ? QList<QPointF>{{1, 0}, {0, 1}, {1, 1}} : QList<QPointF>())
            rule.choices[0].push_back({rule.choices[0][0].sprite, at});
        set.rules.add(rule);
    }
    level.layers.insert(level.layers.begin() + 1,
                        {.id = LayerId::make(), .name = "rules", .content = RuleLayer{project.ruleSets.add(set)}});
    return project;
}

QString Bench::map(const QString& option, int side) const
{
    if (options.isSet(option))
        return options.value(option);
    const QString path = folder.filePath(fmt("map %1.tmx", side));
    if (!QFileInfo::exists(path)) {
        const Project project = benchProject(*this, {side});
        needed(writeFiles(needed(planExport(project, project.startLevel, {"tmx", path})).files));
    }
    return path;
}

} // namespace tilestride
