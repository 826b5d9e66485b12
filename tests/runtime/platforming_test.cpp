#include "core/runtime/collision.h"
#include "tests/support/platformers.h"

#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

/// Plays a project from its start, once the hero has landed.
class Pad {
public:
    explicit Pad(const Project& project, const Items& items = {})
        : game(project), state(game.begin(project.startLevel, std::nullopt, false, items))
    {
        hold(0, 10);
        m_start = state.hero.position;
        m_highest = m_start.y;
    }

    Pad& hold(Input input, int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            state = game.tick(state, input);
            m_highest = std::min(m_highest, state.hero.position.y);
        }
        return *this;
    }

    /// In cells, from where he landed.
    [[nodiscard]] double across() const { return double(state.hero.position.x - m_start.x) / unitsPerCell; }
    [[nodiscard]] double down() const { return double(state.hero.position.y - m_start.y) / unitsPerCell; }
    [[nodiscard]] double rise() const { return double(m_start.y - m_highest) / unitsPerCell; }

    Game game;
    GameState state;

private:
    Point m_start;
    int m_highest = 0;
};

Project flatOf(QChar ground)
{
    return platformerProject({{"..........S" + QString(30, u'.'), QString(41, ground)}});
}

TEST(Slopes, OfAnyTwoHeightsAreWalkedUpAndDownAtFullSpeedWithoutAHop)
{
    for (const double knee : {0.1, 0.25, 0.5, 0.8, 1.0}) {
        for (const double speed : {3.0, 9.0, 20.0}) {
            Project project = platformerProject({{".......ud.......", "....S12##34.....", "################"}});
            keyedTile(project, KeyKind::Symbol, '1').mechanics.slope = Slope{0, knee};
            keyedTile(project, KeyKind::Symbol, '2').mechanics.slope = Slope{knee, 1};
            keyedTile(project, KeyKind::Symbol, '3').mechanics.slope = Slope{1, knee};
            keyedTile(project, KeyKind::Symbol, '4').mechanics.slope = Slope{knee, 0};
            questLevel(project, 0).settings.tuning.runSpeed = speed;
            Pad pad(project);
            for (const auto& [input, column] : {std::pair(ButtonRight, 13), {ButtonLeft, 2}}) {
                for (pad.hold(input, 15); pad.state.hero.cell().x != column;) {
                    const double before = pad.across();
                    ASSERT_TRUE(pad.hold(input, 1).state.hero.grounded) << knee << ' ' << speed << ' ' << before;
                    ASSERT_NEAR(std::abs(pad.across() - before), speed / ticksPerSecond, 0.001)
                        << knee << ' ' << before;
                }
            }
            EXPECT_NEAR(pad.rise(), 2, 0.001);
        }
    }
}

TEST(Springs, ThrowHimTheirHeightWhateverHePresses)
{
    for (const Input input : {0U, +ButtonJump}) {
        Pad pad(platformerProject({{"Ss#", "###"}}));
        EXPECT_NEAR(pad.hold(ButtonRight, 8).hold(input, 35).rise(), 8, 0.25);
    }
}

TEST(Grounds, IceKeepsHimSlidingAndAConveyorCarriesHim)
{
    const auto slide = [](QChar ground) {
        Pad pad(flatOf(ground));
        const double letGo = pad.hold(ButtonRight, 60).across();
        return pad.hold(0, 60).across() - letGo;
    };
    EXPECT_GT(slide(u'I'), 4 * slide(u'#'));
    EXPECT_NEAR(Pad(flatOf(u']')).hold(0, 60).across(), 4.5, 0.01);
    EXPECT_NEAR(Pad(flatOf(u'[')).hold(0, 60).across(), -4.5, 0.01);
}

TEST(Platforms, CarryHimAlongTheirPathAndBack)
{
    Project project = platformerProject({{"........", "........", "........", ".S......", "........"}});
    addPlatform(project, {{1.5, 4}, {5.5, 4}, {5.5, 2}}, 2);
    Pad pad(project);
    const Point onDeck = pad.state.hero.position - decksOf(pad.game.world(), pad.state).at(0).middle;
    for (const auto& [ticks, cell] : {std::pair(110, Point{5, 3}), {60, {5, 1}}, {180, {1, 3}}})
        EXPECT_EQ(pad.hold(0, ticks).state.hero.cell(), cell);
    pad.hold(0, 10);
    EXPECT_EQ(pad.state.hero.position - decksOf(pad.game.world(), pad.state).at(0).middle, onDeck);
}

TEST(Platforms, ThatCrumbleBearHimForTheirTimeAndComeBack)
{
    Pad pad(platformerProject({{"S", "%", ".", ".", "#"}}));
    EXPECT_EQ(pad.hold(0, 20).down(), 0);
    EXPECT_EQ(pad.hold(0, 40).down(), 3);
    EXPECT_EQ(pad.hold(ButtonJump, 60).down(), 3);
    EXPECT_EQ(pad.hold(0, 120).hold(ButtonJump, 45).down(), 0);
}

TEST(Platforms, ACheckpointCatchesHisFall)
{
    Pad pad(platformerProject({{"S.C....", "####..."}}));
    while (pad.state.deaths == 0)
        pad.hold(ButtonRight, 1);
    EXPECT_EQ(pad.state.hero.cell(), (Point{2, 0}));
}

TEST(Abilities, ComeWithTheirItems)
{
    const auto twoJumps = [](const Items& items) {
        return Pad(flatOf(u'#'), items).hold(ButtonJump, 24).hold(0, 1).hold(ButtonJump, 30).rise();
    };
    EXPECT_NEAR(twoJumps({}), 4.5, 0.1);
    EXPECT_NEAR(twoJumps({{"boots", 1}}), 9, 0.2);
    EXPECT_EQ(Pad(flatOf(u'#')).hold(ButtonDash, 10).across(), 0);
    EXPECT_NEAR(Pad(flatOf(u'#'), {{"cape", 1}}).hold(ButtonDash, 10).across(), 4, 0.01);
    const auto upTheShaft = [](const Items& items) {
        Pad pad(platformerProject({QStringList(20, "#..#") + QStringList{"#S.#", "####"}}), items);
        for (const Input side : {ButtonRight, ButtonLeft, ButtonRight})
            pad.hold(side | ButtonJump, 22).hold(side, 1);
        return pad.rise();
    };
    EXPECT_LT(upTheShaft({}), 4.6);
    EXPECT_GT(upTheShaft({{"claws", 1}}), 12);
}

TEST(Tuning, EachNumberOfThePlatformerChangesARun)
{
    const auto courseOf = [](const Tuning& tuning) {
        Project project =
            platformerProject({{"....#.......", "............", "............", "..H.........", ".SH......#..",
                                "#####....#..", ".........#..", "..#......#..", ".........#..", "############"}});
        questLevel(project, 0).settings.tuning = tuning;
        std::vector<Point> places;
        for (const GameState& state : randomPlay(Game(project), 3, 6000))
            places.push_back(state.hero.position);
        return places;
    };
    const std::vector<Point> usual = courseOf({});
    for (const TuningField& field : std::span(tuningFields).subspan(3)) {
        Tuning tuning;
        tuning.*field.value = field.most;
        EXPECT_NE(courseOf(tuning), usual) << field.name;
    }
}

TEST(Shapes, SeenFromAboveHeGoesRightUpToAPost)
{
    EXPECT_EQ(Pad(platformerProject({{"S.|."}}, Movement::Walk)).hold(ButtonRight, 60).across(), 1.5);
    EXPECT_EQ(Pad(platformerProject({{"S.|."}}, Movement::Step)).hold(ButtonRight, 60).across(), 1);
}

RC_GTEST_PROP(Shapes, TheHeroIsNeverInsideASolidOrASlope, (quint32 seed, bool isSideOn))
{
    const Game game(randomPlatformer(seed, isSideOn ? Movement::Platformer : Movement::Walk));
    const CompiledLevel& level = game.world()[0];
    for (const GameState& state : randomPlay(game, seed, 1500)) {
        const Box box = obstaclesOf(game.world(), state).hull.at(state.hero.position);
        cellsUnder(box).forEach([&](Point cell) {
            RC_ASSERT(!level.isWall(cell));
            const Point first = box.corner - cell * unitsPerCell;
            for (const Slab& slab : level.shapeAt(cell) ? *level.shapeAt(cell) : Slabs()) {
                const int left = std::max(slab.left, first.x);
                const int right = std::min(slab.right, first.x + box.size.x);
                const int top = left < right ? std::min(slab.topAt(left), slab.topAt(right - 1)) : slab.bottom;
                RC_ASSERT(std::max(top, first.y) >= std::min(slab.bottom, first.y + box.size.y));
            }
        });
    }
}

} // namespace
} // namespace tilestride
