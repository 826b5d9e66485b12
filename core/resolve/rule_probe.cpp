#include "core/resolve/rule_probe.h"

namespace tilestride {

std::vector<RulePlace> RuleProbe::rulesAt(const Project& project, LevelId level, Cell cell)
{
    const std::optional<LookResolver> earlier = std::exchange(m_looks, std::nullopt);
    std::vector<RulePlace> found;
    if (ruleLayers(project.levels[level].layers).empty())
        return found;
    if (earlier && earlier->view().level().id == level && earlier->view().project() == project)
        m_looks = earlier;
    else
        m_looks.emplace(LevelView(project, level), earlier ? &*earlier : nullptr);
    const LevelView& view = m_looks->view();
    const QPoint pixel = view.level().lattice().centreOf(cell).toPoint();
    for (const Layer* layer : ruleLayers(view.allLayers())) {
        const RuleEngine& engine = m_looks->engineOf(layer->id);
        const Lattice lattice = engine.lattice(view);
        const Cell home = lattice.cellAt(pixel);
        const QRect extent = engine.extent() | boundsOf(lattice.boxSize());
        const QRect reaching = lattice.cellsOver(QRect(pixel - extent.bottomRight(), extent.size()) + (QMargins() + 1));
        for (const RuleSprite& each : m_looks->ruleSpritesIn(layer->id, layer->visible ? reaching : QRect()))
            if (const RulePlace place{layer->id, project.ruleSets[layer->rules()->rules].rules[each.rule].group,
                                      each.rule};
                each.home == home && std::ranges::count(found, place) == 0)
                found.push_back(place);
    }
    std::ranges::reverse(found);
    return found;
}

} // namespace tilestride
