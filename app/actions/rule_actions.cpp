#include "app/actions/tables.h"
#include "app/window/docks.h"
#include "core/edits/rule_edits.h"
#include "widgets/dialogs/rule_dialogs.h"

namespace tilestride {

ActionTable ruleActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    RulesPanel& panel = *parts.docks.rules;
    const auto preset = [&](ActionSpec spec, RulePreset which) {
        spec.run = [&editor, window = &parts.window, which] { askRulePreset(window, editor, which); };
        return spec;
    };
    const auto addLayer = [&editor, &panel] {
        RulePlace place;
        if (!editor.edit(Tr::tr("Add layer"), [&](EditState& state) {
                return addRuleLayer(state, Tr::tr("rules")).map([&](RuleSetId) {
                    place.layer = std::exchange(state.otherLayer, {});
                });
            }))
            return;
        emit editor.ruleWanted(place);
        panel.addRule();
    };
    return {
        preset({"rules.shadows", Tr::tr("Wall &Shadows…")}, RulePreset::WallShadows),
        preset({"rules.flowers", Tr::tr("Scattered &Flowers…")}, RulePreset::Flowers),
        preset({"rules.tufts", Tr::tr("Grass &Tufts…")}, RulePreset::GrassTufts),
        {},
        {"rules.example",
         Tr::tr("Rules from an &Example…"),
         {},
         {},
         [&editor, window = &parts.window] { askRulesFromExample(window, editor); }},
        {"rules.add", Tr::tr("New &Rule"), "rules", {}, [&panel] { panel.addRule(); }},
        {"rules.addLayer", Tr::tr("New Rule &Layer"), {}, {}, addLayer},
        {},
        {"rules.apply",
         Tr::tr("&Apply Rules Once"),
         {},
         {},
         [&editor, &panel] { applyRuleLayer(editor, panel.shownLayer()); },
         [&panel] { return bool(panel.shownLayer()); }},
    };
}

} // namespace tilestride
