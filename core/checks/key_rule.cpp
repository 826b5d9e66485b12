#include "core/checks/checks.h"
#include "core/model/key_clashes.h"

namespace tilestride {

void checkKeys(const Game& game, Findings& findings)
{
    QSet<LegendId> seen;
    QSet<LegendId> withUnknown;
    for (const Level& level : game.project().levels) {
        const std::vector<LegendId> legends = legendsOf(level);
        for (const LegendId legend : legends) {
            if (seen.contains(legend))
                continue;
            seen.insert(legend);
            if (game.project().legends[legend].tiles.findIf([](const Tile& tile) { return tile.unknown; }))
                withUnknown.insert(legend);
            for (const KeyClash& clash : keyClashesIn(game.project().legends[legend]))
                findings.push_back({level.id,
                                    {.code = "key-clash",
                                     .message = clash.message,
                                     .severity = Severity::Warning,
                                     .subject = clash.subject}});
        }
        if (std::ranges::none_of(legends, [&](LegendId legend) { return withUnknown.contains(legend); }))
            continue;
        const LevelView& view = game.view(level.id);
        for (int layer = 0; layer < view.layerCount(); ++layer) {
            if (!withUnknown.contains(view.legend(layer).id))
                continue;
            const auto uses = view.cells(layer).uses();
            for (const Tile& tile : view.legend(layer).tiles) {
                const auto* kind =
                    std::ranges::find_if(keyKinds, [&](KeyKind each) { return tile.keys[each].has_value(); });
                if (tile.unknown && uses.contains(tile.id) && kind != keyKinds.end())
                    addFinding(findings, Severity::Warning, "unknown-key", level.id, uses[tile.id].first,
                               fmt(Tr::tr("the legend of “%1” lacks the %2, which is in %3"), view.layers()[layer].name,
                                   describeKey(*kind, *tile.keys[*kind]),
                                   counted(uses[tile.id].count, Tr::tr("%1 cell"), Tr::tr("%1 cells"))));
            }
        }
    }
}

} // namespace tilestride
