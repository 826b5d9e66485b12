#include "core/edits/level_edits.h"
#include "core/edits/rule_edits.h"
#include "tests/support/art_files.h"
#include "tests/support/maps.h"
#include "tests/support/rules.h"

#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"
#include "core/render/renderer.h"
#include <QJsonDocument>
#include <QPainter>

namespace tilestride {

namespace {

const std::array derivedTilings{Tiling(), Tiling{CellShape::Isometric}, Tiling{CellShape::Staggered},
                                Tiling{CellShape::Hexagonal, true, true, 8}};

/// Random cells under random rules and a transition of each layout in turn.
class DerivedLevel {
public:
    DerivedLevel(quint32 seed, QSize size, int rules) : random(seed), state{projectForRules(folder, size, seed)}
    {
        Project& project = state.project;
        state.level = project.startLevel;
        state.layer = firstLevel(project).layers.front().id;
        const Legend legend = firstLegend(project);
        Transition transition{
            .name = "t",
            .tiles = {tileOfSymbol(legend, 'a')},
            .layout =
                std::array{TransitionLayout::Corners, TransitionLayout::Cliff, TransitionLayout::RpgTall}.at(seed % 3),
            .outside = static_cast<Outside>(seed / 3 % 3)};
        for (const Slot& slot : slotsOf(transition.layout))
            for (int variant = random.bounded(2); variant >= 0; --variant)
                transition.art[variantSlot(slot.name, variant)] = project.sprites.add(
                    {.name = "t-" + variantSlot(slot.name, variant),
                     .frames = {{project.sheets.at(0).id, {random.bounded(48), random.bounded(32), 16, 16}}}});
        project.legends.edit(legend.id).transitions.add(transition);
        std::vector<PatternRule> made;
        std::generate_n(std::back_inserter(made), rules, [&] { return randomRule(project, random); });
        layer = addRulesTo(project, state.level, made);
    }

    void reshape(const Tiling& tiling)
    {
        editLevel(state).settings.tiling = tiling;
        refreshGeneratedSprites(state.project);
    }

    void paint(LevelId level)
    {
        Level& edited = state.project.levels.edit(level);
        const QRect area(random.bounded(-1, edited.size.width()), random.bounded(-1, edited.size.height()),
                         random.bounded(1, 4), random.bounded(1, 3));
        tileLayers(edited.layers)
            .at(random.bounded(2))
            ->tiles()
            ->cells.fill(area, CellContent(random.bounded(4) == 0
                                               ? TileId()
                                               : tileOfSymbol(firstLegend(state.project), "abc"[random.bounded(3)])));
    }

    void editAtRandom(bool mayResize)
    {
        RuleSet& set = rulesOfLayer(state.project, layer);
        switch (random.bounded(14)) {
        case 0: {
            PatternRule rule = randomRule(Project(state.project), random);
            rule.group = set.groups.at(0).id;
            rulesOfLayer(state.project, layer).rules.add(rule);
            break;
        }
        case 1:
            set.groups.edit(set.groups.at(0).id).biomes = QStringList{"snow"};
            set.biomeProperty = "biome";
            editLevel(state).properties = {{"biome", PropertyType::Text, random.bounded(3) == 0 ? "sand" : "snow"}};
            break;
        case 2:
            if (mayResize)
                must(reframeLevel(state, editLevel(state).bounds().adjusted(
                                             random.bounded(-2, 2), random.bounded(-2, 2), 0, random.bounded(-1, 2))));
            break;
        case 3:
            paint(state.project.levels.at(state.project.levels.size() - 1).id);
            break;
        default:
            paint(state.level);
        }
    }

    TempFolder folder;
    QRandomGenerator random;
    EditState state;
    LayerId layer;
};

QImage pictureThrough(Renderer& renderer, const Project& project, double scale)
{
    const Projection projection = Projection::of(firstLevel(project).lattice(), scale, {3, 2});
    QImage image(projection.wholeLevel().size() + QSize(8, 8), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    renderer.show(project, project.startLevel);
    renderer.draw(painter, projection, image.rect(), 0);
    painter.end();
    return image;
}

TEST(DerivedDrawing, AfterAnyEditTheCachedPictureEqualsAFreshOne)
{
    for (quint32 seed = 0; seed < 40; ++seed) {
        DerivedLevel made(seed, {22, 19}, 5);
        Project& project = made.state.project;
        made.reshape(derivedTilings.at(seed % 2 == 0 ? 0 : seed / 2 % 4));
        editLevel(made.state).layers.at(1).byDepth = seed % 4 == 2;
        if (firstLevel(project).settings.tiling.isSquare()) {
            Level neighbour = firstLevel(project);
            neighbour.settings.place = QPoint(neighbour.sizeInPixels().width(), 32);
            editLevel(made.state).settings.place = QPoint();
            project.levels.add(neighbour);
        }

        const double scale = std::array{1.0, 1.0, 0.7, 1.0 / 16, 2.0}.at(seed % 5);
        SheetImages images;
        Renderer cached(images);
        for (int step = 0; step < 25; ++step) {
            // At other scales, a resize moves the blocks that a fresh picture is stretched from.
            made.editAtRandom(scale >= 1);
            Renderer fresh(images);
            ASSERT_TRUE(pictureThrough(cached, project, scale) == pictureThrough(fresh, project, scale))
                << "seed " << seed << ", step " << step;
        }
    }
}

TEST(DerivedDrawing, AStrokeThatNoRuleAnswersRepaintsNoMoreThanItself)
{
    const TempFolder folder;
    Project project = projectWithArt(folder, QStringList(32, QString(32, u'a')));
    project.levels.edit(project.startLevel).settings.tileSize = {16, 16};
    const Legend legend = firstLegend(project);
    addRulesTo(
        project, project.startLevel,
        {{.pattern = {{{4, 0}, {}, {tileOfSymbol(legend, 'c')}}}, .choices = {{{spriteOfSymbol(project, 'a').id}}}}});
    SheetImages images;
    Renderer renderer(images);
    pictureThrough(renderer, project, 1);
    const auto blocksAfter = [&](char symbol) {
        const qint64 before = renderer.blocksPainted();
        editCells(project).set({17, 8}, CellContent(tileOfSymbol(legend, symbol)));
        pictureThrough(renderer, project, 1);
        return renderer.blocksPainted() - before;
    };
    EXPECT_EQ(blocksAfter('b'), 1);
    EXPECT_EQ(blocksAfter('c'), 2);
}

/// Translucent pixels are rounded in another order.
constexpr int rounding = 3;

TEST(DerivedDrawing, RulesThatAreAppliedOnceLookTheSameOrSaySo)
{
    int exact = 0;
    for (quint32 seed = 0; seed < 24; ++seed) {
        DerivedLevel made(seed, {12, 9}, 4);
        made.reshape(derivedTilings.at(seed % 4));
        changeRules(rulesOfLayer(made.state.project, made.layer), [](PatternRule& rule) { rule.opacity = 1; });
        editLevel(made.state).settings.drawOrder = static_cast<DrawOrder>(seed / 4 % 4);
        const QImage before = pictureOf(made.state.project);
        const bool isExact = must(applyRulesOnce(made.state, made.layer)).isEmpty();
        exact += isExact ? 1 : 0;
        EXPECT_TRUE(made.state.project.ruleSets.empty());
        EXPECT_TRUE(!isExact || pictureOf(made.state.project) == before) << seed;
    }
    EXPECT_GE(exact, 20);
}

TEST(DerivedDrawing, EveryExportThatHoldsArtOrHasALegendLooksTheSame)
{
    for (quint32 seed = 0; seed < 6; ++seed) {
        DerivedLevel made(seed, {9, 7}, 3);
        made.reshape({});
        // A translucent layer of tiles is drawn as one picture, so translucent sprites must not overlap here.
        changeRules(rulesOfLayer(made.state.project, made.layer),
                    [sprite = spriteOfSymbol(made.state.project, 'b').id](PatternRule& rule) {
                        if (rule.opacity < 1)
                            rule = {.id = rule.id,
                                    .group = rule.group,
                                    .pattern = rule.pattern,
                                    .choices = {{{sprite}}},
                                    .opacity = 0.5};
                    });
        const Project& project = made.state.project;
        for (const auto& [format, file] : {std::pair("tmx", "map.tmx"), {"tmj", "map.tmj"}, {"png", "map"}}) {
            const TempFolder folder;
            exportMap(project, {format, folder.path(file), true});
            const Project read = folder.open(QString(file).contains(u'.') ? file : "map/legend.json");
            EXPECT_LE(differenceBetween(pictureOf(read), pictureOf(project)), rounding) << format << seed;
            EXPECT_EQ(read.ruleSets.size(), QString(format) == "png" ? 1 : 0);
        }
    }
}

TEST(DerivedDrawing, BakedJsonHasWhatRulesDrawAndItBlocksNothing)
{
    const TempFolder folder;
    Project project = projectWithArt(folder, {"ab ", "   "});
    const LayerId rules = addRulesTo(project, project.startLevel,
                                     {{.pattern = {{{0, -1}, {}, {tileOfSymbol(firstLegend(project), 'b')}}},
                                       .outside = RuleOutside::Empty,
                                       .choices = {{{spriteOfSymbol(project, 'a').id}}},
                                       .opacity = 0.5}});
    Layers& layers = project.levels.edit(project.startLevel).layers;
    layers = {{.id = LayerId::make(), .name = "all", .content = GroupLayer{layers}, .solid = true}};
    EXPECT_THAT(exportMap(project, {"baked", folder.path("map.json")}).losses, testing::IsEmpty());
    const QJsonObject baked = QJsonDocument::fromJson(folder.read("map.json")).object();
    EXPECT_EQ(baked["planes"][1]["layer"], findLayer(firstLevel(project).layers, rules)->name);
    EXPECT_EQ(baked["planes"][1]["cells"], QJsonArray({-1, -1, -1, -1, 0, -1}));
    EXPECT_EQ(baked["layers"][1]["opacity"], 0.5);
    EXPECT_EQ(baked["solid"], QJsonArray({1, 1, 0, 0, 0, 0}));
}

TEST(DerivedDrawing, RulesFireOnTheSameCellsOnceALevelIsFlattened)
{
    for (quint32 seed = 0; seed < 8; ++seed) {
        DerivedLevel made(seed, {9, 7}, 4);
        Project& project = made.state.project;
        project.legends.edit(firstLegend(project).id).transitions = {};
        changeRules(rulesOfLayer(project, made.layer), [](PatternRule& rule) { rule.outside = RuleOutside::Nearest; });
        rulesOfLayer(project, made.layer).blockedBy = seed % 2 == 0 ? "upper" : "";
        exportMap(project, {"room", made.folder.path("room.txt"), true});
        EXPECT_EQ(differenceBetween(pictureOf(made.folder.open("room.txt")), pictureOf(project)), 0) << seed;
    }
}

} // namespace

} // namespace tilestride
