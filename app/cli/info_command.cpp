#include "app/cli/invocation.h"
#include "core/formats/json/json_text.h"
#include "core/formats/json/record_writers.h"

namespace tilestride {
namespace {

/// By the alternative of Layer::content.

QString levelJson(const Level& level)
{
    QStringList layers;
    forEachLayer(level.layers, [&](const Layer& layer) {
        layers << Record()
                      .add("name", layer.name)
                      .add("kind", layerKindNames.at(layer.content.index()))
                      .addIf(layer.tiles() && layer.tiles()->cellSize, "cellSize",
                             toJson(level.latticeOf(layer).boxSize()))
                      .text();
    });
    return Record()
        .add("name", level.name)
        .add("size", toJson(level.size))
        .addIf(!level.settings.tiling.isSquare(), "lattice", tilingJson(level.settings.tiling))
        .addIf(level.settings.grows, "grows", true)
        .addJson("layers", u'[' + layers.join(", ") + u']')
        .text();
}

void printLayers(QTextStream& out, const Layers& layers, const QString& indent)
{
    for (const Layer& layer : layers) {
        out << indent << fmt("%1 (%2)", layer.name, QString(layerKindNames.at(layer.content.index()))) << u'\n';
        if (layer.group())
            printLayers(out, layer.group()->layers, indent + "  ");
    }
}

Result<Outcome> runInfo(const Invocation& call)
{
    const auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    const Project& project = loaded->project;
    const auto levels = call.levels(project);
    TILESTRIDE_CHECK(levels);
    const QString format = loaded->format.isEmpty() ? QString("project") : loaded->format;
    if (call.parser.isSet("json")) {
        QStringList records;
        for (const LevelId level : *levels)
            records << levelJson(project.levels[level]);
        call.out << Record().add("format", format).addJson("levels", jsonBlock(records, 0)).text() << Qt::endl;
        return Success;
    }
    call.out << fmt(Tr::tr("%1, %2"), format, counted(std::ssize(*levels), Tr::tr("%1 level"), Tr::tr("%1 levels")))
             << u'\n';
    for (const LevelId id : *levels) {
        const Level& level = project.levels[id];
        const QString shape = cellShapeNames.at(static_cast<int>(level.settings.tiling.shape));
        call.out << (level.settings.tiling.isSquare() ? fmt(Tr::tr("%1: %2 cells"), level.name, level.size)
                                                      : fmt(Tr::tr("%1: %2 %3 cells"), level.name, level.size, shape))
                 << u'\n';
        printLayers(call.out, level.layers, "  ");
    }
    call.out.flush();
    return Success;
}

} // namespace

Command infoCommand()
{
    return {"info",
            "INPUT... [--json]",
            Tr::tr("Says how a file is read: its format, levels and layers."),
            {{"json", Tr::tr("Prints JSON.")}},
            runInfo};
}

} // namespace tilestride
