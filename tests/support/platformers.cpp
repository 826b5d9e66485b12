#include "tests/support/platformers.h"

namespace tilestride {

Project platformerProject(const std::vector<QStringList>& levels, Movement movement)
{
    const std::vector<std::pair<char, Mechanics>> pieces{{'u', {.slope = Slope{0, 1}}},
                                                         {'d', {.slope = Slope{1, 0}}},
                                                         {'1', {.slope = Slope{0, 0.5}}},
                                                         {'2', {.slope = Slope{0.5, 1}}},
                                                         {'3', {.slope = Slope{1, 0.5}}},
                                                         {'4', {.slope = Slope{0.5, 0}}},
                                                         {'_', {.collision = {{0, 0.5, 1, 0.5}}}},
                                                         {'|', {.collision = {{0.375, 0, 0.25, 1}}}},
                                                         {'I', {.slides = true}},
                                                         {']', {.carries = Direction::Right}},
                                                         {'[', {.carries = Direction::Left}},
                                                         {'%', {.crumbles = 0.5}},
                                                         {'s', {.launches = 8}},
                                                         {'J', {.gives = {{"boots", 1}}}},
                                                         {'W', {.gives = {{"claws", 1}}}},
                                                         {'E', {.gives = {{"cape", 1}}}}};
    Project project = questProject({});
    for (const auto& [symbol, mechanics] : pieces) {
        const bool isGround = mechanics.slides || mechanics.carries != Direction::None;
        Tile tile{
            .name = QChar(symbol), .passage = isGround ? Passage::Blocked : Passage::Unset, .mechanics = mechanics};
        tile.keys[KeyKind::Symbol] = symbol;
        project.legends.edit(project.legends.at(0).id).tiles.add(tile);
    }
    for (const QStringList& rows : levels)
        project.levels.edit(addDrawnLevel(project, QChar('A' + project.levels.size()), rows, movement))
            .settings.abilities = {{"boots", {{"airJumps", 1}}}, {"claws", {{"wallJump", 1}}}, {"cape", {{"dash", 4}}}};
    return project;
}

void addPlatform(Project& project, const QList<QPointF>& path, double speed)
{
    Level& level = questLevel(project, 0);
    const QSize tile = level.settings.tileSize;
    Layer layer{.id = LayerId::make(), .name = "things", .content = ObjectLayer()};
    layer.objects()->objects.add({.shape = ObjectShape::Polyline,
                                  .points = QTransform::fromScale(tile.width(), tile.height()).map(QPolygonF(path)),
                                  .mechanics = {.moves = speed}});
    level.layers.push_back(layer);
}

Project randomPlatformer(quint32 seed, Movement movement)
{
    QRandomGenerator random(seed);
    const QString rare = movement == Movement::Platformer ? "-H~ud1234_|I][%skL" : "ud14__||";
    QString symbols = QString(movement == Movement::Platformer ? 18 : 8, u'.') + "######";
    for (int count = 0; count < 5; ++count)
        symbols += rare[random.bounded(static_cast<int>(rare.size()))];
    QStringList rows = randomRows(seed, {12, 7}, symbols);
    rows[3][1] = u'S';
    rows[4][1] = u'#';
    Project project = platformerProject({rows}, movement);
    Tuning& tuning = questLevel(project, 0).settings.tuning;
    tuning.jumpHeight = 1.25 + random.bounded(8) / 4.0;
    tuning.airJumps = random.bounded(6) == 0 ? 1 : 0;
    tuning.wallJump = random.bounded(6) == 0 ? 1 : 0;
    tuning.dash = random.bounded(6) == 0 ? 2 : 0;
    if (movement == Movement::Platformer && random.bounded(4) == 0) {
        const QPointF from(random.bounded(2, 10), random.bounded(2, 7));
        addPlatform(project, {from, from + QPointF(random.bounded(-3, 4), random.bounded(-2, 3))});
    }
    return project;
}

std::vector<GameState> randomPlay(const Game& game, quint32 seed, int ticks)
{
    QRandomGenerator random(seed);
    std::vector<GameState> states{game.begin(game.project().startLevel)};
    for (Input held = 0; std::ssize(states) < ticks;) {
        held = random.bounded(8) == 0 ? random.bounded(2 * ButtonDash) & ~ButtonNoClip : held;
        states.push_back(game.tick(states.back(), held));
    }
    return states;
}

QStringList findingsOn(const Survey& survey)
{
    QStringList lines;
    for (const Finding& finding : runChecks(survey))
        lines << (finding.problem.code + u' ' + (finding.problem.cell ? toText(*finding.problem.cell) : QString()))
                     .trimmed();
    return lines;
}

} // namespace tilestride
