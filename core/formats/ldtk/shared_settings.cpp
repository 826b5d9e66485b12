#include "core/formats/ldtk/shared_settings.h"

namespace tilestride::ldtk {

namespace {

template <typename Value>
Value agreedValue(const Job& job, const std::vector<const LayerUse*>& uses,
                  const std::function<Value(const LayerUse&)>& valueOf, Value fallback)
{
    std::optional<Value> before;
    for (const LayerUse* use : uses)
        if (const Level* level = job.saved.levels.find(use->level->id); level && !before)
            if (const Layer* layer = findLayer(level->layers, use->layer.id))
                before = valueOf({level, *layer, use->part});
    for (const LayerUse* use : uses)
        if (valueOf(*use) != before)
            return valueOf(*use);
    return before.value_or(fallback);
}

void followRename(Level& level, const Project& project, const QString& from, const QString& to)
{
    for (Layer* layer : ruleLayers(level.layers))
        for (RuleLayer& rules = *layer->rules(); const QString& name : layersReadBy(project.ruleSets[rules.rules]))
            if (rules.nameHere(name) == from)
                rules.layerNames[name] = to;
}

} // namespace

QPoint offsetOfInstance(const Job& job, const Slot& slot, const LayerUse& use)
{
    if (const Json level = job.read.levels.value(use.level->id); !level.isNull())
        return level["layerInstances"].itemWith("layerDefUid", slot.uid).pair("pxOffset");
    const QPoint own = use.layer.offset - slot.definition.pair("pxOffset");
    return !slot.definition.isNull() && QRect(1 - slot.grid, 1 - slot.grid, slot.grid, slot.grid).contains(own)
               ? own
               : QPoint();
}

SharedSettings sharedSettingsOf(Job& job, const Slot& slot)
{
    const std::vector<const LayerUse*> uses = slot.allUses();
    std::vector<const LayerUse*> named = uses;
    std::erase_if(named, [](const LayerUse* use) { return use->part != 0; });
    const SharedSettings shared{
        agreedValue<QString>(
            job, named, [](const LayerUse& use) { return use.layer.name; }, slot.name),
        agreedValue<double>(
            job, uses, [](const LayerUse& use) { return use.layer.opacity; }, 1),
        agreedValue<QPoint>(
            job, uses, [&](const LayerUse& use) { return use.layer.offset - offsetOfInstance(job, slot, use); }, {}),
        agreedValue<QPointF>(job, uses, [](const LayerUse& use) { return use.layer.parallax; }, {1, 1})};
    for (const LayerUse* use : uses) {
        Layer wanted = use->layer;
        wanted.name = use->part == 0 ? shared.name : wanted.name;
        wanted.opacity = shared.opacity;
        wanted.offset = shared.offset + offsetOfInstance(job, slot, *use);
        wanted.parallax = shared.parallax;
        if (wanted == use->layer)
            continue;
        if (slot.uses.size() > 1)
            job.note(
                fmt(Tr::tr("LDtk's levels share their layer settings, so “%1” gets the same name, opacity, offset and "
                           "parallax in all of them"),
                    shared.name));
        Level& level = job.settled.levels.edit(use->level->id);
        Layer& layer = *findLayer(level.layers, wanted.id);
        if (layer.tiles() && layer.name != wanted.name)
            followRename(level, job.settled, layer.name, wanted.name);
        std::tie(layer.name, layer.opacity, layer.offset, layer.parallax) =
            std::tie(wanted.name, wanted.opacity, wanted.offset, wanted.parallax);
    }
    return shared;
}

} // namespace tilestride::ldtk
