#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/files/files.h"
#include "core/formats/replay/replay_file.h"
#include "core/images/images.h"
#include "core/playtests/heat_map.h"
#include "core/render/level_picture.h"
#include "core/render/trails.h"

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
                          fmt(Tr::tr("there is no layer “%1” to hide"), name),
                          call.inputs.first(),
                          0,
                          {},
                          Severity::Warning}});
    }
    return hidden;
}

/// Each wound to its end.
Result<std::vector<Run>> runsOfTrails(const Invocation& call, const Project& project)
{
    std::vector<Run> runs;
    for (const QString& path : call.parser.values("trail")) {
        const Compiled earlier = runs.empty() ? Compiled() : runs.back().game().compiled();
        auto run = readReplay(path).and_then([&](const Replay& replay) { return Run::of(project, replay, earlier); });
        if (!run)
            return fail(run.error().code, run.error().message, path, run.error().line);
        run->seek(run->length());
        runs.push_back(std::move(*run));
    }
    return runs;
}

Result<HeatMap> heatAskedFor(const Invocation& call, const Project& project)
{
    if (!call.parser.isSet("heat"))
        return call.parser.isSet("replays") ? Result<HeatMap>(misuse(Tr::tr("--replays needs --heat"))) : HeatMap();
    return call.testReplays(project).map([&](const std::vector<ReplayTest>& tests) {
        for (const ReplayTest& test : tests)
            if (test.walked.empty())
                call.report(
                    {{.code = "no-replay", .message = test.message, .file = test.path, .severity = Severity::Warning}});
        return HeatMap(project, tests);
    });
}

/// For each run, its stretches in the level.
QList<QList<QPolygon>> trailsIn(const Invocation& call, LevelId level, const std::vector<Run>& runs)
{
    QList<QList<QPolygon>> trails;
    for (const Run& run : runs) {
        trails << run.trail(level);
        if (trails.back().isEmpty())
            call.report({{.code = "no-trail",
                          .message = Tr::tr("this replay never enters the level that is drawn"),
                          .file = call.parser.values("trail").at(trails.size() - 1),
                          .severity = Severity::Warning}});
    }
    return trails;
}

void paintTrails(QPainter& painter, const Projection& projection, const QList<QList<QPolygon>>& trails)
{
    constexpr std::array<QRgb, 5> colors{0xffffff, 0xffc857, 0xff7ad9, 0x7be495, 0x7fdbff};
    for (qsizetype position = 0; position < trails.size(); ++position)
        for (const QPolygon& stretch : trails[position])
            paintTrail(painter, projection, stretch, colors.at(position % colors.size()),
                       std::max(1, qRound(projection.cell.width() / 12)));
}

Result<Outcome> runRender(const Invocation& call)
{
    const auto output = call.required("o");
    TILESTRIDE_CHECK(output);
    if (isProjectName(*output) || (isImageName(*output) && suffixOf(*output) != "png"))
        return misuse(fmt(Tr::tr("-o takes a name that ends in .png, not “%1”"), *output));
    const auto time = call.number("time", 0, 1e12);
    TILESTRIDE_CHECK(time);
    const auto scale = call.number("scale", 0.001, 64);
    TILESTRIDE_CHECK(scale);
    const auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    const Project& project = loaded->project;
    const auto runs = runsOfTrails(call, project);
    TILESTRIDE_CHECK(runs);
    const auto heat = heatAskedFor(call, project);
    TILESTRIDE_CHECK(heat);
    const auto level = runs->empty() || call.parser.isSet("level") ? call.level(project) : runs->front().firstLevel();
    TILESTRIDE_CHECK(level);
    const QString file = fileForOutput(*output, project.levels[*level].name, "png");
    TILESTRIDE_CHECK(call.checkOutput(file, project));

    SheetImages images;
    for (const Sheet& sheet : project.sheets)
        if (const auto problem = images.problem(sheet);
            problem && std::ranges::count(loaded->warnings, problem->file, &Problem::file) == 0)
            call.report({*problem});
    const RenderOptions options{.hidden = hiddenLayers(call, project.levels[*level])};
    const Level& drawn = project.levels[*level];
    const Projection projection = Projection::of(drawn.lattice(), scale->value_or(1));
    const auto mark = [&, trails = trailsIn(call, *level, *runs)](QPainter& painter, const QRect& band) {
        heat->paint(painter, projection, *level, projection.cellsIn(band).adjusted(-2, -2, 2, 2) & drawn.bounds());
        paintTrails(painter, projection, trails);
    };
    const auto bytes = call.atLength([&] {
        return renderLevelAsPng(project, *level, images, options, scale->value_or(1), qRound64(time->value_or(0)),
                                mark);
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
            Tr::tr("Draws one level as a PNG."),
            {{{"o", "output"}, Tr::tr("The image."), "OUT.png"},
             {"time", Tr::tr("The moment of the animations, in milliseconds."), "MS"},
             {"scale", Tr::tr("1 is the level's tile size."), "S"},
             {"hide-layer", Tr::tr("Leaves a layer out. It may be given several times."), "NAME"},
             {"trail", Tr::tr("Draws where a replay goes. It may be given several times."), "REPLAY"},
             {"heat", Tr::tr("Draws where the saved replays went and died.")},
             replaysOption()},
            runRender};
}

} // namespace tilestride
