#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/baked/baked_level.h"
#include "core/formats/game/runtime_level.h"
#include "core/formats/game/runtime_scene.h"
#include "core/formats/game_images.h"
#include "core/formats/level_files.h"
#include "core/resolve/plain_layers.h"
#include "core/runtime/sights.h"

namespace tilestride {

namespace {

struct GameLevel {
    QString file;
    BakedLevel baked;
    RuntimeScene scene;
};

BakedLevel bakeForGame(Writing& game, LevelId level, const QString& file)
{
    Writing writing{game.project, {}, {.format = game.target.format, .path = file, .forEngines = true}};
    if (const QStringList reordered = makeLayersPlain(writing.project, level); !reordered.isEmpty())
        warn(game.losses,
             {"not-held",
              fmt(Tr::tr("so many sprites overlap that some change their order, on: %1"), reordered.join(", ")), file});
    writing.level = writing.project.levels[level];
    // Levels share the images of their image layers.
    writing.files = std::move(game.files);
    BakedLevel baked = bakeLevel(writing);
    game.files = std::move(writing.files);
    append(game.losses, writing.losses);
    return baked;
}

QByteArray runtimeText(const Game& game, int index, const QString& scene)
{
    const Level& level = game.level(index);
    // Replays go by these. A map that is opened in place has a new id each time, and has not been resized.
    const bool isKept = level.origin.format.isEmpty() || (level.settings.grows && level.displacement);
    Record record;
    record.add("runtime", 1)
        .addIf(isKept, "id", level.id.text())
        .add("corner",
             toJson(isKept ? limits::withinWorld(level.displacement.value_or(Displacement()).corner) : QPoint()))
        .addAll(runtimeRecordOf(game.world(), index));
    return (record.addJson("scene", scene).block(0) + u'\n').toUtf8();
}

Status writeGame(Writing& writing)
{
    for (const Level& level : writing.project.levels)
        TILESTRIDE_CHECK(limits::checkEngineCells(level.size, level.name));
    const QString folder = writing.target.path;
    const QHash<LevelId, QString> files = filesOfLevels(writing.project, folder, "json", {gameIndexName});
    const Game game(writing.project);
    const std::vector<bool> switched = switchedItems(game.world());
    // A rim keeps an engine that scales its view from showing the picture next door.
    BakedArt art(folder + "/atlas.png", writing.target.atlas.value_or(AtlasOptions{.extrude = 1}));
    std::vector<GameLevel> levels;
    for (const Level& level : writing.project.levels) {
        const ProgressPart part(std::ssize(levels), writing.project.levels.size() + 1);
        BakedLevel baked = bakeForGame(writing, level.id, files[level.id]);
        art.add(baked.project, baked.sprites);
        auto scene = runtimeSceneOf(game, static_cast<int>(levels.size()), switched, art);
        TILESTRIDE_CHECK(scene);
        levels.push_back({fileNameOf(files[level.id]), std::move(baked), std::move(*scene)});
    }
    TILESTRIDE_CHECK(art.pack(writing));
    warnOfLargeImage(writing.losses, art.size(), folder + "/atlas.png");

    QStringList entries;
    for (int index = 0; index < std::ssize(levels); ++index) {
        const GameLevel level = std::move(levels[index]);
        const QString runtimeFile = "runtime/" + level.file;
        writing.files.push_back({folder + u'/' + level.file, level.baked.text(art)});
        writing.files.push_back({folder + u'/' + runtimeFile, runtimeText(game, index, level.scene.json(art))});
        entries << Record()
                       .add("name", wellFormed(game.level(index).name))
                       .add("file", level.file)
                       .add("runtime", runtimeFile)
                       .text();
    }
    const QString index = Record()
                              .add("game", 1)
                              .add("start", wellFormed(writing.project.levels[game.startOf().level].name))
                              .add("atlas", "atlas.png")
                              .add("atlasSize", toJson(art.size()))
                              .addJson("levels", jsonBlock(entries, 1))
                              .block(0);
    writing.files.insert(writing.files.begin(),
                         {fmt("%1/%2.json", folder, QString(gameIndexName)), (index + u'\n').toUtf8()});
    return {};
}

} // namespace

MapFormat gameFormat()
{
    return {.id = "game",
            .title = Tr::tr("Game folder"),
            .suffixes = {"json"},
            .hasLayers = true,
            .hasAtlas = true,
            .isGameFolder = true,
            .holds = bakedFormat().holds,
            .write = writeGame};
}

} // namespace tilestride
