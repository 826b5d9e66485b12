#include "tests/support/quests.h"

#include <QRandomGenerator>

#include "tests/support/tilings.h"
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

/// Every state that the runtime gets into, tick by tick. It knows nothing of the proofs.
class BruteForce {
public:
    explicit BruteForce(const Game& game)
    {
        add(game.begin(game.project().startLevel));
        for (std::size_t state = 0; state < m_states.size() && !isTooLarge(); ++state) {
            for (const Direction direction : game.world()[m_states[state].level()].directions()) {
                GameState next = m_states[state];
                advanceOneCell(game.world(), next, direction, [&](Input) { note(next); });
                standStill(game.world(), next);
                const int to = add(next);
                m_sources[to].push_back(static_cast<int>(state));
            }
        }
        std::vector<int> waiting;
        for (int state = 0; state < std::ssize(m_states); ++state)
            if (m_states[state].isFinished() && m_alive.insert(state).second)
                waiting.push_back(state);
        for (std::size_t next = 0; next < waiting.size(); ++next)
            for (const int source : m_sources[waiting[next]])
                if (m_alive.insert(source).second)
                    waiting.push_back(source);
    }

    [[nodiscard]] bool isTooLarge() const { return m_states.size() > 4000; }
    [[nodiscard]] bool canWin() const { return m_alive.contains(0); }
    [[nodiscard]] bool hasSoftLock() const
    {
        return std::ranges::any_of(m_numbers, [this](const auto& entry) {
            return m_states[entry.second].ledger.blocks.empty() && !m_alive.contains(entry.second);
        });
    }
    /// A state that he never rests in, on a ring of conveyors, is lost too.
    [[nodiscard]] bool isLost(const GameState& state) const
    {
        const auto known = m_numbers.find(keyOf(state));
        return known == m_numbers.end() ? state.hero.glidingTo.has_value() : !m_alive.contains(known->second);
    }

    std::set<Spot> entered;

private:
    using Key = std::tuple<Stance, std::vector<int>, std::vector<std::uint64_t>, std::vector<Point>, bool>;

    static Key keyOf(const GameState& state)
    {
        std::vector<Point> blocks = state.ledger.blocks;
        std::ranges::sort(blocks);
        return {state.stance, state.ledger.items, state.ledger.gone, blocks, state.isFinished()};
    }

    void note(const GameState& state)
    {
        entered.insert(state.stance.spot());
        if (state.happening == Happening::PassedDoor)
            entered.insert(state.touched);
    }

    int add(const GameState& state)
    {
        note(state);
        const auto [known, isNew] = m_numbers.try_emplace(keyOf(state), static_cast<int>(m_states.size()));
        if (isNew)
            m_states.push_back(state);
        return known->second;
    }

    std::deque<GameState> m_states;
    std::map<Key, int> m_numbers;
    std::map<int, std::vector<int>> m_sources;
    std::set<int> m_alive;
};

/// Each world has a few kinds of pieces, so that they meet often.
Project randomWorld(quint32 seed, const Tiling& tiling = {}, int scale = 1)
{
    QRandomGenerator random(seed);
    const QStringList kinds{"kkLL", "kkLL", "kLK", "cccP", "cccZ", "fww", "xX", "tRB", "tRB", "v>",
                            "v>",   "v>",   "iii", "<^",   "~C",   "~",   "o",  "opD", "*oD"};
    QString pieces;
    for (int kind = random.bounded(2, 5); kind > 0; --kind)
        pieces += kinds[random.bounded(kinds.size())];
    const int count = random.bounded(1, 4);
    const QSize size = (count == 1 ? QSize(6, 4) : QSize(4, 3)) * scale;
    std::vector<QStringList> levels;
    const auto anyCell = [&] { return Cell(random.bounded(size.width()), random.bounded(size.height())); };
    const auto put = [&](int level, QChar symbol) {
        const Cell cell = anyCell();
        levels[level][cell.y()][cell.x()] = symbol;
    };
    for (int level = 0; level < count; ++level)
        levels.push_back(randomRows(random.generate(), size, "...##"));
    for (const QChar piece : pieces)
        put(random.bounded(count), piece);
    if (!pieces.contains(u'Z'))
        put(count - 1, u'G');
    put(0, u'S');
    Project project = questProject(levels, random.bounded(3) == 0 ? Movement::Walk : Movement::Step);
    const bool placed = random.bounded(2) == 0;
    for (int index = 0; index < count; ++index) {
        Level& level = questLevel(project, index);
        level.settings.tuning.walkSpeed = level.settings.tuning.stepSpeed = random.bounded(12, 31);
        if (placed)
            level.settings.place = QPoint(index * size.width() * 32, random.bounded(-2, 3) * 16);
        if (!tiling.isSquare()) {
            const Lattice first(tiling, level.settings.tileSize, size);
            const QRect area({index * size.width(), placed ? level.settings.place->y() / 16 : 0}, size);
            level.settings.tiling = first.partOf(area).tiling();
            level.settings.place = placed ? std::optional(first.cornerOfPart(area)) : std::nullopt;
        }
        if (random.bounded(8) == 0)
            level.settings.finish = {{pieces.contains(u'p') ? "crates" : pieces.contains(u'c') ? "coin" : "key", 1}};
        for (int door = random.bounded(placed || count == 1 ? 2 : 4); door > 0; --door) {
            const int to = random.bounded(count);
            const Cell entry = anyCell();
            if (levels[to][entry.y()][entry.x()] == u'#')
                continue;
            const Mechanics lock =
                random.bounded(4) == 0 ? Mechanics{.needs = {{"key", 1}}, .spends = true} : Mechanics();
            level.doors.add(
                {{}, rectOf(anyCell()), {project.levels.at(to).id, project.levels.at(to).name, entry}, lock});
        }
    }
    return project;
}

/// What differs between the proofs and brute force. Nothing, if the world is of no use.
std::optional<QString> disagreementOn(const Project& project, std::map<QString, int>& tally)
{
    const Survey survey(project, {});
    const BruteForce truth(survey.game);
    if (truth.isTooLarge() || !survey.firstGoal())
        return std::nullopt;
    const Proof& proof = survey.proofs.front();
    if (proof.fate == Fate::Unknown || (proof.softLocks.empty() && !proof.softLocksDecided)) {
        ++tally["undecided"];
        return QString();
    }
    ++tally[!truth.canWin() ? "unwinnable" : truth.hasSoftLock() ? "soft-lock" : "sound"];
    if ((proof.fate == Fate::Wins) != truth.canWin())
        return "whether he can finish";
    if (truth.canWin() && proof.softLocks.empty() == truth.hasSoftLock())
        return truth.hasSoftLock() ? "a soft-lock was missed" : "a soft-lock is none";
    const auto route = findRoute(survey.game, survey.game.startOf(), std::nullopt);
    if (!route && truth.canWin())
        return route.error().message;
    if (route.has_value() != truth.canWin() || (route && !endOfReplay(project, *route).isFinished()))
        return "the route to the end";
    for (const SoftLock& found : proof.softLocks) {
        const auto replay = replayOf({survey.game.compiled(), survey.cache, proof.start, found.way});
        if (!replay || !truth.isLost(endOfReplay(project, *replay)))
            return "the replay of a soft-lock";
    }
    if (truth.canWin() && truth.entered.size() == 1) // He has finished where he starts.
        return QString();
    const Spot target = *std::next(truth.entered.begin(),
                                   static_cast<int>(project.levels.at(0).size.width() * 7 % truth.entered.size()));
    const bool endsThere = !survey.game.world()[target.level].exitAt(target.cell) &&
                           survey.game.world()[target.level].passageAt(target.cell) != Passage::Hazard;
    if (const auto way = findRoute(survey.game, survey.game.startOf(), survey.game.placeOf(target)); endsThere && !way)
        return way.error().message;
    return QString();
}

QString drawingOfWorld(const Project& project)
{
    QString text;
    Document document(project);
    for (const Level& level : project.levels) {
        document.showLevel(level.id);
        text += fmt("\n%1 %2 at %3, finish %4\n%5", level.name, QString(movementNames.at(int(level.settings.movement))),
                    level.settings.place ? toText(*level.settings.place) : "-", itemsText(level.settings.finish),
                    drawingOf(document).join(u'\n'));
        for (const Door& door : level.doors)
            text += fmt("\ndoor %1 to %2 %3 %4", door.area.topLeft(), door.exit.levelName, *door.exit.entry,
                        itemsText(door.mechanics.needs));
    }
    return text;
}

/// TILESTRIDE_WORLDS asks for more of them.
/// Each verdict has to come up in more than one world of `rarest`.
void compareOnRandomWorlds(int rarest, const std::function<Tiling(int seed)>& tilingOf)
{
    const int worlds = std::max(1500, qEnvironmentVariableIntValue("TILESTRIDE_WORLDS"));
    std::map<QString, int> tally;
    int faults = 0;
    for (int seed = 0; seed < worlds && faults < 12; ++seed) {
        const Project project = randomWorld(seed, tilingOf(seed));
        if (const QString fault = disagreementOn(project, tally).value_or(QString()); !fault.isEmpty()) {
            ADD_FAILURE() << fmt("seed %1: %2%3", seed, fault, drawingOfWorld(project)).toStdString();
            ++faults;
        }
    }
    for (const char* verdict : {"unwinnable", "soft-lock", "sound"})
        EXPECT_GT(tally[verdict], worlds / rarest) << verdict;
    EXPECT_LT(tally["undecided"], worlds / 200);
}

TEST(Verdicts, AgreeWithBruteForceOnRandomWorlds)
{
    compareOnRandomWorlds(20, [](int) { return Tiling(); });
}

TEST(Verdicts, AgreeWithBruteForceOnDiamondsAndHexagons)
{
    compareOnRandomWorlds(25, [](int seed) { return everyTiling.at(1 + seed % (everyTiling.size() - 1)); });
}

TEST(Verdicts, ThatAreCarriedOverAStrokeAreThoseOfANewSurvey)
{
    const int worlds = std::max(600, qEnvironmentVariableIntValue("TILESTRIDE_WORLDS"));
    int carriedOverWalls = 0;
    for (int seed = 0; seed < worlds; ++seed) {
        QRandomGenerator random(seed);
        Project project = randomWorld(seed, seed % 2 == 0 ? Tiling() : tilingBy(random.generate()), 2);
        const auto cache = std::make_shared<SearchCache>();
        Surveyed last = runSurveyRules(Survey(compileProject(project), {}, cache));
        for (int stroke = 0; stroke < 12; ++stroke) {
            const int index = random.bounded(project.levels.size());
            TileLayer& tiles = *questLevel(project, index).layers.front().tiles();
            const QSize size = tiles.cells.size();
            for (int cells = random.bounded(1, 4); cells > 0; --cells)
                tiles.cells.fill(
                    rectOf({random.bounded(size.width()), random.bounded(size.height())}),
                    CellContent(tileOfSymbol(project.legends[tiles.legend], "....####a~S"[random.bounded(11)])));
            const Compiled compiled = compileProject(project, last.compiled);
            const std::optional<Surveyed> carried = carriedOver(last, compiled, *cache);
            const Surveyed fresh = runSurveyRules(Survey(compiled, {}, cache));
            if (carried) {
                ASSERT_TRUE(carried->findings == fresh.findings && carried->hasGoal == fresh.hasGoal)
                    << "seed " << seed << ", stroke " << stroke;
                const auto rowsOf = [&](const Surveyed& each) { return each.compiled->world[index].rows; };
                carriedOverWalls += std::ranges::equal(rowsOf(last), rowsOf(fresh),
                                                       [](const auto& old, const auto& row) { return *old == *row; })
                                        ? 0
                                        : 1;
            }
            last = fresh;
        }
    }
    EXPECT_GT(carriedOverWalls, worlds / 3);
}

/// Real buttons reach between the cells, where the rules alone say nothing.
RC_GTEST_PROP(Verdicts, RandomButtonsGetNowhereThatStepsDoNot, (quint32 seed))
{
    QRandomGenerator random(seed);
    Project project = randomWorld(seed, random.bounded(3) == 0 ? Tiling() : tilingBy(random.generate()));
    for (int index = 0; index < project.levels.size(); ++index) {
        Level& level = questLevel(project, index);
        level.settings.movement = level.settings.tiling.isSquare() ? Movement::Walk : level.settings.movement;
        level.settings.tuning.walkSpeed = random.bounded(5, 31);
    }
    const Game game(project);
    const BruteForce truth(game);
    RC_PRE(!truth.isTooLarge());
    GameState state = game.begin(project.startLevel);
    for (Input held = 0; state.tick < 3000 && !state.isFinished();
         held = random.bounded(5) == 0 ? random.bounded(16) : held) {
        tick(game.world(), state, held);
        RC_ASSERT(state.stance.cell == state.hero.cell());
        if (!truth.entered.contains(state.stance.spot()))
            RC_FAIL(
                fmt("%1 in level %2%3", toQt(state.stance.cell), state.level(), drawingOfWorld(project)).toStdString());
    }
    RC_ASSERT(truth.canWin() || !state.isFinished());
}

} // namespace
} // namespace tilestride
