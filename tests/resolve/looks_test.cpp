#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"
#include "core/resolve/dotnet_random.h"
#include "core/resolve/look_resolver.h"
#include "tests/support/files.h"

namespace tilestride {
namespace {

/// Water (~) on land (.), with a third tile (=), and a transition whose sprites are named after their slots.
class Looking : public testing::Test {
protected:
    Looking()
    {
        Legend legend{.id = {1}};
        for (const char symbol : {'~', '.', '='})
            legend.tiles.add({.id = idOf(symbol), .looks = Looks{lookOf(spriteNamed(QChar(symbol)))}});
        project.legends.add(legend);
        project.startLevel = project.levels.add({.layers = {makeTileLayer("terrain", legend.id, {1, 1})}});
    }

    static TileId idOf(QChar symbol) { return {symbol == u' ' ? 0U : symbol.unicode()}; }
    SpriteId spriteNamed(const QString& name) { return project.sprites.add({.name = name, .frames = {{}}}); }
    Legend& legend() { return project.legends.edit({1}); }
    Level& level() { return project.levels.edit(project.startLevel); }

    void addTransition(Transition transition)
    {
        transition.tiles = {idOf(u'~')};
        for (const Slot& slot : slotsOf(transition.layout))
            transition.art[slot.name] = spriteNamed(slot.name);
        legend().transitions.add(transition);
        refreshGeneratedSprites(project);
    }

    void draw(const QStringList& rows)
    {
        level().size = QSize(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
        Grid& cells = editCells(project) = Grid(level().size);
        forEachCell(cells.bounds(), [&](Cell at) { cells.set(at, CellContent(idOf(rows[at.y()][at.x()]))); });
    }

    /// The names of each cell's sprites, row by row.
    [[nodiscard]] QStringList resolved() const
    {
        const LookResolver looks(LevelView(project, project.startLevel));
        QStringList cells;
        forEachCell(looks.view().level().bounds(), [&](Cell cell) {
            QStringList names;
            if (const Tile* tile = looks.view().tileAt(0, cell))
                for (const SpriteId sprite : looks.spritesAt(0, cell, *tile).sprites)
                    names << project.sprites[sprite].name;
            cells << names.join(u' ');
        });
        return cells;
    }

    /// Compares the middle cell of every 3×3 map with what `rule` says, given the map in reading order.
    void expectAllNeighbourhoods(TransitionLayout layout, const std::function<QString(const QString&)>& rule)
    {
        addTransition({.layout = layout});
        for (int bits = 0; bits < 256; ++bits) {
            const QString map =
                QString("%1").arg(bits, 8, 2, QChar('0')).insert(4, '0').replace('0', '~').replace('1', '.');
            draw({map.first(3), map.sliced(3, 3), map.last(3)});
            ASSERT_EQ(resolved()[4], rule(map)) << map.toStdString();
        }
    }

    Project project;
};

int edgeMask(const QString& map)
{
    return (map[5] == u'.') + 2 * (map[3] == u'.') + 4 * (map[7] == u'.') + 8 * (map[1] == u'.');
}

int cornerMask(const QString& map)
{
    const auto alone = [&](int diagonal, int a, int b) { return QString(map[diagonal]) + map[a] + map[b] == ".~~"; };
    return alone(2, 1, 5) + 2 * alone(0, 1, 3) + 4 * alone(8, 7, 5) + 8 * alone(6, 7, 3);
}

TEST_F(Looking, OverlayDrawsOwnLooksThenAnEdgeThenACorner)
{
    EXPECT_EQ(slotsOf(TransitionLayout::Overlay).size(), 30);
    expectAllNeighbourhoods(TransitionLayout::Overlay, [](const QString& map) {
        return fmt("~ edge-%1 corner-%2", edgeMask(map), cornerMask(map)).remove(" edge-0").remove(" corner-0");
    });
}

TEST_F(Looking, EdgesDrawsOneOfSixteenBySidesAlone)
{
    EXPECT_EQ(slotsOf(TransitionLayout::Edges).size(), 16);
    expectAllNeighbourhoods(TransitionLayout::Edges, [](const QString& map) { return fmt("edge-%1", edgeMask(map)); });
}

TEST_F(Looking, BlobDrawsOneOfFortySeven)
{
    EXPECT_EQ(slotsOf(TransitionLayout::Blob).size(), 47);
    expectAllNeighbourhoods(TransitionLayout::Blob,
                            [](const QString& map) { return fmt("blob-%1", edgeMask(map) + 16 * cornerMask(map)); });
}

TEST_F(Looking, NineDrawsEachQuarterByItsThreeNeighbours)
{
    EXPECT_EQ(slotsOf(TransitionLayout::Nine).size(), 13);
    expectAllNeighbourhoods(TransitionLayout::Nine, [](const QString& map) -> QString {
        QStringList quarters;
        for (const auto& [row, column, bit] : {std::tuple(0, 0, 2), {0, 2, 1}, {2, 0, 8}, {2, 2, 4}}) {
            const QString upright = row == 0 ? "top" : "bottom";
            const QString level = column == 0 ? "left" : "right";
            const QHash<QString, QString> bySides{
                {"..", fmt("%1-%2", upright, level)},
                {".~", upright},
                {"~.", level},
                {"~~", map[row * 3 + column] == u'.' ? fmt("inner-%1-%2", upright, level) : "middle"}};
            quarters << fmt("-%1-quarter-%2", bySides[QString(map[row * 3 + 1]) + map[3 + column]], bit);
        }
        return map.contains(u'.') ? quarters.join(u' ') : "middle";
    });
}

TEST_F(Looking, OutsideIsTheSameTerrainTheOtherOrTheFarSide)
{
    draw({"~~.", "~~~", "~~~"});
    for (const auto& [outside, topLeft, bottomLeft] : {std::tuple(Outside::Same, "~", "~"),
                                                       {Outside::Other, "~ edge-10", "~ edge-6"},
                                                       {Outside::Wrap, "~ edge-2", "~ corner-8"}}) {
        legend().transitions = {};
        addTransition({.outside = outside});
        EXPECT_EQ(resolved()[0], topLeft);
        EXPECT_EQ(resolved()[6], bottomLeft);
    }
}

TEST_F(Looking, GroupsDecideWhatIsMetAndTransitionsDrawInOrder)
{
    draw({"~ ~", "=~.", "~~~"});
    addTransition({});
    addTransition({.against = {idOf(u'.')}});
    addTransition({.joins = {idOf(u'=')}});
    EXPECT_EQ(resolved()[4], "~ edge-11 edge-1 edge-9");
    EXPECT_EQ(resolved()[5], ".");
}

TEST_F(Looking, AnEmptySlotLeavesTheTilesOwnLooks)
{
    addTransition({.layout = TransitionLayout::Edges});
    legend().transitions.edit(legend().transitions.at(0).id).art.remove("edge-1");
    draw({"~.~"});
    EXPECT_THAT(resolved(), testing::ElementsAre("~", ".", "edge-2"));
}

TEST(DotnetRandom, GivesTheNumbersOfSystemRandom)
{
    DotnetRandom whole(1971);
    for (const int expected : {915982385, 312288424, 1016515509})
        EXPECT_EQ(whole.next(), expected);
    DotnetRandom percent(-1971);
    for (const int expected : {42, 14, 47, 25, 8})
        EXPECT_EQ(percent.below(100), expected);
}

TEST_F(Looking, DotnetPicksGoColumnByColumnAndDrawOnlyForLooksThatAppear)
{
    const Look look{{{spriteNamed("low"), 40}, {spriteNamed("high"), 60}}, true, 42};
    legend().tiles.edit(idOf(u'.')).looks = Looks{look};
    level().settings = {.randomMode = RandomMode::Dotnet, .randomSeed = 1971};
    draw({"..", ".~"});
    // 42 is not below the chance; 14 is, and picks by 47; 25 is, and picks by 8.
    EXPECT_THAT(resolved(), testing::ElementsAre("", "low", "high", "~"));
}

TEST_F(Looking, HashPicksFollowTheirWeightsAndPaintingReshufflesNothing)
{
    legend().tiles.edit(idOf(u'.')).looks = Looks{{{{spriteNamed("rare"), 1}, {spriteNamed("usual"), 3}}, true, 50}};
    draw(QStringList(80, QString(100, u'.')));
    QStringList expected = resolved();
    EXPECT_NEAR(expected.count("rare"), 1000, 120);
    EXPECT_NEAR(expected.count("usual"), 3000, 180);
    editCells(project).set({0, 0}, CellContent(idOf(u'~')));
    level().layers[0].name = "renamed";
    expected[0] = "~";
    EXPECT_TRUE(resolved() == expected);
}

} // namespace
} // namespace tilestride
