#include "core/checks/checks.h"
#include "core/model/key_clashes.h"

namespace tilestride {

void checkKeys(const Survey& survey, Findings& findings)
{
    QSet<LegendId> seen;
    for (const Level& level : survey.project().levels) {
        for (const LegendId legend : legendsOf(level)) {
            if (seen.contains(legend))
                continue;
            seen.insert(legend);
            for (const KeyClash& clash : keyClashesIn(survey.project().legends[legend]))
                findings.push_back({level.id,
                                    {.code = "key-clash",
                                     .message = clash.message,
                                     .severity = Severity::Warning,
                                     .subject = clash.subject}});
        }
        const LevelView& view = survey.game.view(level.id);
        for (int layer = 0; layer < view.layerCount(); ++layer) {
            if (!view.legend(layer).tiles.findIf([](const Tile& tile) { return tile.unknown; }))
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
