#include "core/checks/checks.h"

namespace tilestride {

void checkRuleSources(const Game& game, Findings& findings)
{
    const Project& project = game.project();
    for (const Level& level : project.levels) {
        const std::vector<const Layer*> layers = ruleLayers(level.layers);
        const Layers readable = layers.empty() ? Layers() : effectiveTileLayers(level.layers);
        for (const Layer* layer : layers)
            for (const QString& name : layersReadBy(project.ruleSets[layer->rules()->rules]))
                if (const QString here = layer->rules()->nameHere(name); !layerNamed(readable, here))
                    addFinding(findings, Severity::Warning, "rule-layer-missing", level.id, std::nullopt,
                               fmt(Tr::tr("the rules of “%1” read the layer “%2”, which the level does not have"),
                                   layer->name, here));
    }
}

} // namespace tilestride
