#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/files/files.h"
#include "core/images/images.h"
#include "core/render/renderer.h"

namespace tilestride {
namespace {

QSet<LayerId> hiddenLayers(const Invocation& call, const Level& level)
{
    QSet<LayerId> hidden;
    for (const QString& name : call.parser.values("hide-layer")) {
        bool found = false;
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (layer.name != name)
                return;
            found = true;
            hidden.insert(layer.id);
            if (layer.group())
                forEachLayer(layer.group()->layers, [&](const Layer& member) { hidden.insert(member.id); });
        });
        if (!found)
            call.report({{"no-layer",
                          fmt(tr("there is no layer “%1” to hide"), name),
                          call.parser.positionalArguments().first(),
                          0,
                          {},
                          Severity::Warning}});
    }
    return hidden;
}

Result<Outcome> runRender(const Invocation& call)
{
    const auto output = call.required("o");
    TILESTRIDE_CHECK(output);
    if (isProjectName(*output) || (isImageName(*output) && suffixOf(*output) != "png"))
        return misuse(fmt(tr("-o takes a name that ends in .png, not “%1”"), *output));
    const auto time = call.number("time", 0, 1e12);
    TILESTRIDE_CHECK(time);
    const auto scale = call.number("scale", 0.001, 64);
    TILESTRIDE_CHECK(scale);
    const auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    const Project& project = loaded->project;
    const auto level = call.level(project);
    TILESTRIDE_CHECK(level);
    const QString file = fileForOutput(*output, project.levels[*level].name, "png");
    TILESTRIDE_CHECK(call.checkOutput(file, project));

    SheetImages images;
    for (const Sheet& sheet : project.sheets)
        if (const auto problem = images.problem(sheet);
            problem && std::ranges::count(loaded->warnings, problem->file, &Problem::file) == 0)
            call.report({*problem});
    const RenderOptions options{.hidden = hiddenLayers(call, project.levels[*level])};
    const auto bytes = call.atLength([&] {
        return renderLevel(project, *level, images, options, scale->value_or(1), qRound64(time->value_or(0)))
            .and_then([&](const QImage& image) { return encodePng(image, file); });
    });
    TILESTRIDE_CHECK(bytes);
    TILESTRIDE_CHECK(writeFiles({{file, *bytes}}));
    return Success;
}

} // namespace

Command renderCommand()
{
    return {"render",
            "INPUT... -o OUT.png",
            tr("Draws one level as a PNG."),
            {{{"o", "output"}, tr("The image."), "OUT.png"},
             {"time", tr("The moment of the animations, in milliseconds."), "MS"},
             {"scale", tr("1 is the level's tile size."), "S"},
             {"hide-layer", tr("Leaves a layer out. It may be given several times."), "NAME"}},
            runRender};
}

} // namespace tilestride
