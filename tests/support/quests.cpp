#include "tests/support/quests.h"

#include "core/play/run.h"

namespace tilestride {

Project questProject(const std::vector<QStringList>& levels, Movement movement)
{
    const std::vector<std::pair<char, Mechanics>> pieces{{'k', {.gives = {{"key", 1}}}},
                                                         {'L', {.needs = {{"key", 1}}, .spends = true}},
                                                         {'K', {.needs = {{"key", 1}}}},
                                                         {'c', {.gives = {{"coin", 1}}}},
                                                         {'P', {.needs = {{"coin", 2}}, .spends = true}},
                                                         {'f', {.gives = {{"fins", 1}}}},
                                                         {'w', {.needs = {{"fins", 1}}}},
                                                         {'x', {.gives = {{"curse", 1}}}},
                                                         {'X', {.needs = {{"curse", 0}}}},
                                                         {'t', {.toggles = "red"}},
                                                         {'R', {.needs = {{"red", 1}}}},
                                                         {'B', {.needs = {{"red", 0}}}},
                                                         {'Z', {.needs = {{"coin", 3}}}},
                                                         {'v', {.oneWay = Direction::Down}},
                                                         {'>', {.oneWay = Direction::Right}},
                                                         {'i', {.slides = true}},
                                                         {'<', {.carries = Direction::Left}},
                                                         {'^', {.carries = Direction::Up}},
                                                         {'C', {}},
                                                         {'o', {.block = true}},
                                                         {'p', {.plate = "crates"}},
                                                         {'*', {.block = true, .plate = "crates"}},
                                                         {'D', {.needs = {{"crates", 1}}}}};
    Project project = drawnProject({"."});
    project.levels = {};
    Table<Tile>& tiles = project.legends.edit(project.legends.at(0).id).tiles;
    tiles.remove(tileOfSymbol(project.legends.at(0), 'c'));
    for (const auto& [symbol, mechanics] : pieces) {
        const Role role = symbol == 'Z' ? Role::Goal : symbol == 'C' ? Role::Checkpoint : Role::None;
        Tile tile{.name = QChar(symbol), .role = role, .mechanics = mechanics};
        tile.keys[KeyKind::Symbol] = symbol;
        tiles.add(tile);
    }
    for (const QStringList& rows : levels)
        addDrawnLevel(project, QChar('A' + project.levels.size()), rows, movement);
    return project;
}

Level& questLevel(Project& project, int index)
{
    return project.levels.edit(project.levels.at(index).id);
}

GameState walked(const Game& game, GameState state, const QString& letters)
{
    for (const QChar letter : letters) {
        advanceOneCell(game.world(), state, directions.at(inputLetters.indexOf(letter)), [](Input) {});
        standStill(game.world(), state);
    }
    return state;
}

GameState walked(const Game& game, const QString& letters)
{
    return walked(game, game.begin(game.project().startLevel), letters);
}

Findings verdictsOn(const Project& project, const SearchLimits& limits)
{
    Findings findings = runChecks(Survey(project, limits));
    std::erase_if(findings, [](const Finding& finding) {
        return !QStringList{"unwinnable", "soft-lock", "undecided"}.contains(finding.problem.code);
    });
    return findings;
}

GameState endOfReplay(const Project& project, const Replay& replay)
{
    auto run = must(Run::of(project, replay));
    run.seek(run.length());
    return run.state();
}

} // namespace tilestride
