#include "core/play/compiled_project.h"

#include "core/model/change.h"
#include "core/resolve/duties.h"

namespace tilestride {
namespace {

/// The cells in which a level plays differently than before, or nothing if more than its cells may.
std::optional<std::vector<QRect>> repaintedAreas(const Project& before, const Project& after, const Level& level,
                                                 bool sameTypes)
{
    const Level* old = before.levels.find(level.id);
    const auto isUnchanged = [&](LegendId id) {
        const Legend* legend = before.legends.find(id);
        return legend && (legend == &after.legends[id] || legend->tiles == after.legends[id].tiles);
    };
    if (!old || !sameTypes || !std::ranges::all_of(legendsOf(level), isUnchanged))
        return std::nullopt;
    if (old == &level)
        return std::vector<QRect>();
    if (old->size != level.size || old->settings != level.settings || old->doors != level.doors)
        return std::nullopt;
    return changedCells(old->layers, level.layers, level.settings.tileSize);
}

} // namespace

Compiled compileProject(const Project& edited, const Compiled& earlier, const QStringList& moreItems)
{
    const Project project = withDutiesSpelledOut(edited);
    ItemNumbers items = earlier ? earlier->items : ItemNumbers();
    const bool sameTypes = earlier && earlier->project.objectTypes == project.objectTypes;
    std::vector<Compilation> levels;
    World::Levels compiled;
    for (const Level& level : project.levels) {
        const ProgressPart part(std::ssize(levels), project.levels.size());
        const auto areas = earlier ? repaintedAreas(earlier->project, project, level, sameTypes) : std::nullopt;
        if (!areas) {
            levels.push_back(compileLevel(LevelView(project, level.id), items));
        } else if (const Compilation& old = earlier->levels[earlier->project.levels.positionOf(level.id)];
                   areas->empty()) {
            levels.push_back(old);
        } else {
            const Repainted repainted{*old.level, *areas};
            levels.push_back(compileLevel(LevelView(project, level.id), items, &repainted));
        }
        compiled.push_back(levels.back().level);
    }
    for (const QString& name : moreItems)
        std::ignore = items.numberOf(name);
    std::vector<std::string> names;
    for (const QString& name : items.names())
        names.push_back(name.toStdString());
    return std::make_shared<const CompiledProject>(
        CompiledProject{project, items, std::move(levels), World(std::move(compiled), std::move(names))});
}

} // namespace tilestride
