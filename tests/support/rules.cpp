#include "tests/support/rules.h"

#include "core/edits/terrain_palette.h"
#include "tests/support/art_files.h"
#include "tests/support/maps.h"

namespace tilestride {

LayerId addRulesTo(Project& project, LevelId level, std::vector<PatternRule> rules)
{
    RuleSet set{.source = tileLayers(project.levels[level].layers).front()->name};
    const RuleGroupId group = set.groups.add({.name = "group"});
    for (PatternRule& rule : rules) {
        rule.group = group;
        set.rules.add(rule);
    }
    const Layer layer{.id = LayerId::make(),
                      .name = fmt("rules %1", project.ruleSets.size()),
                      .content = RuleLayer{project.ruleSets.add(set)}};
    project.levels.edit(level).layers.push_back(layer);
    return layer.id;
}

RuleSet& rulesOfLayer(Project& project, LayerId layer)
{
    const RuleSetId set = findLayer(firstLevel(project).layers, layer)->rules()->rules;
    return project.ruleSets.edit(set);
}

PatternRule randomRule(const Project& project, QRandomGenerator& random)
{
    const auto oneIn = [&](int count) { return random.bounded(count) == 0; };
    const auto within = [&](int reach) {
        return QPoint(random.bounded(-reach, reach + 1), random.bounded(-reach, reach + 1));
    };
    const auto tile = [&] { return tileOfSymbol(firstLegend(project), "abc"[random.bounded(3)]); };
    PatternRule rule{.name = oneIn(2) ? "a \"name\" %1" : "",
                     .enabled = !oneIn(12),
                     .outside = static_cast<RuleOutside>(random.bounded(4)),
                     .mirrors = (oneIn(3) ? FlipHorizontal : 0U) | (oneIn(3) ? FlipVertical : 0U),
                     .chance = oneIn(2) ? 100 : 100 * 0.57,
                     .stops = oneIn(2),
                     .salt = random.bounded(1000)};
    rule.outsideTile = rule.outside == RuleOutside::Tile ? tile() : TileId();
    for (int count = random.bounded(1, 4); count > 0; --count) {
        PatternTest test{.at = within(oneIn(3) ? 4 : 1), .layer = oneIn(4) ? "upper" : "", .negated = oneIn(3)};
        if (oneIn(5))
            test.anything = true;
        else if (oneIn(4))
            test.tag = "Wet";
        else
            test.tiles = {tile()};
        rule.pattern.push_back(test);
    }
    if (oneIn(4))
        rule.noise = {random.bounded(100), 0.3, random.bounded(1, 4)};
    if (oneIn(4)) {
        rule.every = {random.bounded(1, 4), random.bounded(1, 3)};
        rule.firstCell = {random.bounded(3), random.bounded(3)};
        rule.stagger = static_cast<RuleStagger>(random.bounded(3));
    }
    if (oneIn(3)) {
        rule.offset = within(20);
        rule.leastJitter = {-random.bounded(4), -random.bounded(4)};
        rule.mostJitter = {random.bounded(4), random.bounded(4)};
    }
    rule.opacity = oneIn(4) ? 0.5 : 1;
    for (int choices = random.bounded(1, 3); choices > 0; --choices) {
        RuleChoice& choice = rule.choices.emplace_back();
        for (int parts = oneIn(3) ? 2 : 1; parts > 0; --parts) {
            const Sprite* sprite = nullptr;
            while (!sprite || sprite->band)
                sprite = &project.sprites.at(random.bounded(project.sprites.size()));
            choice.push_back({sprite->id, choice.empty() ? QPointF() : QPointF(within(4)) / 2,
                              oneIn(4) ? random.bounded(8U) : 0, oneIn(4)});
        }
    }
    return rule;
}

Project projectForRules(const TempFolder& folder, QSize size, quint32 seed)
{
    Project project = projectWithArt(folder, randomRows(seed, size, "aaabbc "));
    const Legend legend = firstLegend(project);
    project.levels.edit(project.startLevel).settings.tileSize = {16, 16};
    for (const char symbol : {'b', 'c'})
        project.legends.edit(legend.id).tiles.edit(tileOfSymbol(legend, symbol)).tags = QStringList{"wet"};
    project.levels.edit(project.startLevel).layers.push_back(makeTileLayer("upper", legend.id, size));
    QRandomGenerator random(seed);
    forEachCell(boundsOf(size), [&](Cell cell) {
        editCells(project, 1).set(cell, CellContent(random.bounded(8) == 0 ? tileOfSymbol(legend, 'a') : TileId()));
    });
    project.sprites.add({.name = "tall",
                         .frames = {{project.sheets.at(0).id, {0, 16, 16, 32}}},
                         .size = QSize(16, 32),
                         .offset = {2, -16}});
    return project;
}

int differenceBetween(const QImage& one, const QImage& other)
{
    if (one.size() != other.size())
        return 256;
    const QImage first = one.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = other.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (first == second)
        return 0;
    return std::transform_reduce(
        first.constBits(), first.constBits() + first.sizeInBytes(), second.constBits(), 0,
        [](int a, int b) { return std::max(a, b); }, [](int a, int b) { return std::abs(a - b); });
}

QSet<QPoint> seamsOf(const Grid& cells, const Lattice& lattice, const TerrainSet& set)
{
    const TerrainPalette palette(set, lattice.tiling());
    QHash<QPoint, int> seen;
    QSet<QPoint> seams;
    forEachCell(cells.bounds(), [&](Cell cell) {
        const std::optional<TerrainMarks> marks = palette.marksOf(cells.at(cell));
        for (const std::size_t place : marks ? palette.places() : std::vector<std::size_t>()) {
            const QPoint point = lattice.axialOf(cell) * 2 + markPlaces.at(place);
            if (seen.value(point, marks->at(place)) != marks->at(place))
                seams.insert(point);
            seen[point] = marks->at(place);
        }
    });
    return seams;
}

} // namespace tilestride
