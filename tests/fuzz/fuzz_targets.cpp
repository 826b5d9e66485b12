#include "tests/fuzz/fuzz_targets.h"

#include "core/base/paths.h"
#include "core/document/journal_file.h"
#include "core/edits/clip.h"
#include "core/formats/map_format.h"
#include "core/formats/replay/replay_file.h"
#include "core/load_save/exporting.h"
#include "core/merge/merge.h"
#include "core/play/run.h"
#include "core/render/level_picture.h"

#include "core/art/sheet_change.h"
#include "core/edits/copy_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/set_up.h"
#include "core/images/aseprite_art.h"
#include "core/images/atlas_art.h"
#include "core/images/png_repainting.h"
#include "core/images/png_samples.h"
#include "core/load_save/saving_in_place.h"
#include "core/playtests/notes.h"
#include "tests/support/library.h"
#include <QDirIterator>
#include <QTemporaryDir>

namespace tilestride {

namespace {

const QString frozenFolder = TILESTRIDE_SOURCE_DIR "/tests/formats/version_1/";

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return QDir(realPath(folder.path())).filePath(name);
}

QByteArrayList filesBelow(const QString& folder, const QStringList& patterns)
{
    QByteArrayList all;
    for (QDirIterator files(TILESTRIDE_SOURCE_DIR "/" + folder, patterns, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        all << readFile(files.next()).value();
    return all;
}

const Project& frozenWhole()
{
    static const Project project = readProject(frozenFolder + "everything.tilestride").value().project;
    return project;
}

/// Does with a project what a user would do next.
void useProject(const Project& project)
{
    constexpr qint64 quickCells = 4096;
    const Level& level = project.levels.at(0);
    if (areaOf(level.size) > quickCells || project.sprites.size() > quickCells / 16)
        return;
    const QString path = scratchPath("again.tilestride");
    const std::vector<FileContent> files = projectFiles(project, path);
    const auto again = readProject(path, [&](const QString& name) -> Result<QByteArray> {
        const auto file = std::ranges::find(files, name, &FileContent::path);
        return file == files.end() ? fail("file-missing", {}) : Result<QByteArray>(file->bytes);
    });
    if (!again || again->project.levels.size() != project.levels.size())
        throw std::logic_error("its project cannot be read: " +
                               describe(again ? again->warnings.back() : again.error()).toStdString());
    SheetImages images;
    std::ignore = renderLevel(project, level.id, images, {},
                              2.0 / std::max(level.settings.tileSize.width(), level.settings.tileSize.height()));
    Run run(project, level.id, std::nullopt, true);
    for (int tick = 0; tick < 8; ++tick)
        run.play(ButtonRight | ButtonJump);
    if (!formatNamed(level.origin.format))
        return;
    std::ignore = planSaveInPlace(project, {});
    EditState edited{project, level.id};
    if (reframeLevel(edited, level.bounds().adjusted(1, -1, 2, 0)) && duplicateLevel(edited))
        std::ignore = planSaveInPlace(edited.project, project);
}

void useMap(const QString& name, const QString& format, const QByteArray& bytes, const QString& legend = {},
            const GridChoice& choice = {})
{
    if (const auto loaded = readInputs({scratchPath(name)}, {.format = format,
                                                             .legend = legend,
                                                             .followDoors = false,
                                                             .unwritten = {{scratchPath(name), bytes}},
                                                             .choice = choice}))
        useProject(loaded->project);
}

FuzzTarget mapTarget(const MapFormat& format)
{
    const QString name = "map." + format.suffixes.first();
    const auto seeds = [=] {
        QByteArrayList all = filesBelow("sample_maps", {"*." + format.suffixes.first()}) +
                             filesBelow("tests/fuzz/seeds", {"*." + format.suffixes.first()});
        for (const Level& level : frozenWhole().levels)
            if (const auto plan = planExport(frozenWhole(), level.id, {format.id, scratchPath(name)}))
                for (const FileContent& file : plan->files)
                    if (file.path == scratchPath(name))
                        all << file.bytes;
        return format.id == "u4" ? all << QByteArray(65536, 4) : all;
    };
    return {
        format.id,
        [=](const QByteArray& input) { useMap(name, format.id, input, {}, {.width = format.id == "binary" ? 5 : 0}); },
        seeds};
}

/// Its first line is the file's suffix, which says what language it is in.
void fuzzSource(const QByteArray& input)
{
    const qsizetype firstLine = input.indexOf('\n');
    const QString name = "map." + safeFileName(QString::fromLatin1(input.left(std::clamp<qsizetype>(firstLine, 0, 5))));
    for (const auto& [format, width] : {std::pair("", 0), std::pair("source", 3)})
        useMap(name, format, input.mid(firstLine + 1), {}, {.width = width});
}

void fuzzPngRepainting(const QByteArray& input)
{
    QImage keys(3, 2, QImage::Format_ARGB32);
    keys.fill(0x80123456);
    keys.setPixel(0, 0, 0);
    Problems losses;
    if (const auto png = repaintedPng(input, keys, {1, 0}, losses); png && !readPngSamples(*png))
        throw std::logic_error("the repainted PNG cannot be read");
}

FuzzTarget projectTarget(const QString& name, const QString& suffix)
{
    const auto run = [suffix](const QByteArray& input) {
        // Only one of the levels, so that no two have one id.
        const auto source = [&](const QString& path) {
            return suffixOf(path) == suffix && !path.contains("Cave") ? input : readFile(path);
        };
        if (const auto loaded = readProject(frozenFolder + "everything.tilestride", source))
            useProject(loaded->project);
    };
    return {name, run, [suffix] { return filesBelow("tests/formats/version_1", {"*." + suffix}); }};
}

/// The input stands for the project file or the village's, whichever it begins like.
void fuzzPrefabs(const QByteArray& input)
{
    const auto source = [&](const QString& path) {
        const bool isReplaced = input.startsWith("tilestride-level") ? path.contains("Village") : isProjectName(path);
        return isReplaced ? input : readFile(path);
    };
    const auto loaded = readProject(TILESTRIDE_SOURCE_DIR "/tests/formats/version_7/village.tilestride", source);
    if (!loaded || areaOf(loaded->project.levels.at(0).size) > 4096)
        return;
    Project project = loaded->project;
    for (const Prefab& prefab : loaded->project.prefabs)
        updateCopies(project, prefab);
    useProject(project);
}

const QString frozenRulesPath = TILESTRIDE_SOURCE_DIR "/tests/formats/version_9/garden.tilestride";

/// The input stands for the project file or the level's, whichever it begins like.
void fuzzRules(const QByteArray& input)
{
    const auto source = [&](const QString& path) {
        return input.startsWith("tilestride-level") == isProjectName(path) ? readFile(path) : input;
    };
    if (const auto loaded = readProject(frozenRulesPath, source))
        useProject(loaded->project);
}

QString writeScratch(const QString& name, const QByteArray& bytes)
{
    QFile file(scratchPath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw std::runtime_error("no scratch file can be written");
    return file.fileName();
}

void fuzzLegend(const QByteArray& input)
{
    useMap("map.csv", "room", "0,1,2\n3,4,0\n", writeScratch("fuzzed.legend.json", input));
}

Result<Loaded> readLdtkPlayedAs(const QByteArray& playFile)
{
    static const QString path = writeScratch("played.ldtk", filesBelow("tests/fuzz/seeds", {"keep.ldtk"}).constFirst());
    writeScratch("played.ldtk.play.json", playFile);
    return readInputs({path});
}

void fuzzPlayFile(const QByteArray& input)
{
    if (const auto loaded = readLdtkPlayedAs(input))
        useProject(loaded->project);
}

QByteArrayList playFileSeeds()
{
    const Project read = readLdtkPlayedAs(R"({"play": 1})").value().project;
    EditState state{read, read.startLevel};
    applySetUp(state, proposeSetUp(read, state.level));
    editLevel(state).doors.add({{}, {1, 1, 2, 1}, {read.levels.at(2).id, "Attic", Cell(2, 3)}});
    editLevel(state).settings.tuning.jumpHeight = 2;
    editLevel(state).layers.back().aboveHero = true;
    const WritePlan plan = planSaveInPlace(state.project, read).value();
    QByteArrayList seeds;
    for (const FileContent& file : plan.files)
        if (file.path.endsWith(".play.json"))
            seeds << file.bytes;
    return seeds;
}

void fuzzReplay(const QByteArray& input)
{
    if (auto run = parseReplay({"a.replay", input}).and_then([](const Replay& replay) {
            return Run::of(frozenWhole(), replay);
        }))
        run->seek(std::min<qint64>(run->length(), 100));
}

const GameFiles& yardFiles()
{
    static const GameFiles files = gameFilesOf(frozenYard());
    return files;
}

/// For the runtime library, as the index, a level or a replay, whichever it is like.
void fuzzGameFolder(const QByteArray& input)
{
    GameFiles files = yardFiles();
    if (!input.contains("\"replay\""))
        files[input.contains("\"game\":") ? "game.json" : "runtime/Yard.json"] = input;
    const LibraryGame game(files);
    if (game.status != TilestrideOk)
        return;
    const bool replays = game.startReplay(input) == TilestrideOk;
    for (int tick = 0; tick < 90; ++tick)
        game.tick(replays ? std::max(0, tilestrideReplayButtons(game.get()))
                          : ButtonRight | (tick % 30 < 9 ? ButtonJump : ButtonUp));
    std::ignore = game.sprites();
}

void fuzzNote(const QByteArray& input)
{
    if (const Result<Note> note = parseNote({scratchPath("a.note"), input}))
        std::ignore = momentOf(frozenWhole(), *note);
}

void fuzzClip(const QByteArray& input)
{
    Project project = frozenWhole();
    const Clip clip = decodeClip(input);
    for (const StampPlane& plane : clip.stamp.planes)
        if (areaOf(clip.stamp.size()) < 4096)
            std::ignore = cellsForLegend(project, project.legends.at(0).id, clip.source, plane);
    useProject(project);
}

QByteArray journalOf(const Project& before)
{
    return StreamedFile{
        {}, [&](const ByteSink& sink) { writeJournalState(sink, {.project = frozenWhole()}, before, scratchPath({})); }}
        .whole()
        .bytes;
}

/// As a whole journal, and as one record whose checksum is right.
void fuzzJournal(const QByteArray& input)
{
    static const QByteArray first = journalOf({});
    static const QByteArray close = journalOf(frozenWhole());
    for (const QByteArray& bytes : {input, first + journalFrame(input) + close})
        std::ignore = readJournal({scratchPath("a.journal"), bytes});
}

/// The three sides are separated by form feeds.
void fuzzMerge(const QByteArray& input)
{
    const QByteArrayList sides = input.split('\f');
    std::ignore = mergeFiles({"base", sides.value(0)}, {"ours", sides.value(1)}, {"theirs", sides.value(2)});
}

const QString frozenArtFolder = TILESTRIDE_SOURCE_DIR "/tests/formats/version_8/";

/// Whatever is read, each of its frames lies within its picture.
void useArt(const Result<ArtFile>& art)
{
    for (const ArtPart& part : art ? art->parts : std::vector<ArtPart>())
        for (const ArtFrame& frame : part.frames)
            if (!art->pictureNamed(frame.picture).rect().contains(frame.rect))
                throw std::runtime_error("a frame lies outside its picture");
}

void fuzzTraces(const QByteArray& input)
{
    const auto source = [&](const QString& path) { return isProjectName(path) ? input : readFile(path); };
    if (auto loaded = readProject(frozenArtFolder + "grove.tilestride", source)) {
        SheetImages images;
        followSheets(loaded->project, images);
        useProject(withTraces(loaded->project));
    }
}

QByteArrayList mergeSeeds()
{
    QByteArrayList all;
    for (const QByteArray& file : filesBelow("tests/formats/version_1", {"*.level", "*.tilestride"}))
        all << QByteArrayList{file, QByteArray(file).replace("row 0 a", "row 0 b").replace("0.5", "0.7"),
                              QByteArray(file).replace("*2", " a").replace("name\": \"", "name\": \"x")}
                   .join('\f');
    return all;
}

} // namespace

const std::vector<FuzzTarget>& fuzzTargets()
{
    static const std::vector<FuzzTarget> targets = [] {
        std::vector<FuzzTarget> all{
            projectTarget("project", projectSuffix),
            projectTarget("level", "level"),
            {"prefabs", fuzzPrefabs,
             [] {
                 return filesBelow("tests/formats/version_7", {"*.tilestride", "Village.*"});
             }},
            {"rules", fuzzRules,
             [] {
                 return filesBelow("tests/formats/version_9", {"*.tilestride", "*.level"});
             }},
            {"legend", fuzzLegend,
             [] {
                 const Project garden = readProject(frozenRulesPath).value().project;
                 return filesBelow("sample_maps", {"*.json"})
                        << legendText(garden, garden.levels.at(0), scratchPath({}))
                        << legendText(frozenWhole(), frozenWhole().levels.at(0), scratchPath({}));
             }},
            {"replay", fuzzReplay,
             [] {
                 Run run(frozenWhole(), frozenWhole().startLevel, std::nullopt, true);
                 for (const Input input : {ButtonRight, ButtonRight, ButtonJump})
                     run.play(input);
                 return QByteArrayList{replayText(run.replay())};
             }},
            {"game", fuzzGameFolder,
             [] {
                 return QByteArrayList{yardFiles()["game.json"], yardFiles()["runtime/Yard.json"],
                                       yardFiles()["runtime/Hive.json"]}
                        << gameFilesOf(readProject(TILESTRIDE_SOURCE_DIR "/sample_maps/cliffs.tilestride")
                                           .value()
                                           .project)["runtime/Caves.json"]
                        << filesBelow("sample_maps", {"*.replay"});
             }},
            {"note", fuzzNote,
             [] {
                 return QByteArrayList{
                     noteText({.text = "Gap", .level = frozenWhole().startLevel, .items = {{"key", 1}}})};
             }},
            {"clip", fuzzClip,
             [] {
                 return QByteArrayList{encodeClip({frozenWhole(), frozenWhole().stamps.first()})};
             }},
            {"journal", fuzzJournal, [] { return QByteArrayList{journalOf({})}; }},
            {"aseprite", [](const QByteArray& input) { useArt(readAsepriteArt(input, "a.aseprite")); },
             [] { return filesBelow("tests/formats/version_8", {"*.aseprite"}); }},
            {"atlas", [](const QByteArray& input) { useArt(readAtlasArt(input, frozenArtFolder + "atlas.json")); },
             [] { return filesBelow("tests/formats/version_8", {"atlas.json"}); }},
            {"traces", fuzzTraces, [] { return filesBelow("tests/formats/version_8", {"*.tilestride"}); }},
            {"play", fuzzPlayFile, playFileSeeds},
            {"merge", fuzzMerge, mergeSeeds},
            {"source", fuzzSource, [] { return filesBelow("tests/fuzz/seeds", {"*.source"}); }},
            {"repainting", fuzzPngRepainting, [] {
                 return QByteArrayList{pngOf({{2, 1}, PngSamples::Indexed, 1, true, {0, 0xff00ff00}, {}, "\1\1"})};
             }}};
        for (const MapFormat& format : mapFormats())
            if (format.read && format.id != "source")
                all.push_back(mapTarget(format));
        return all;
    }();
    return targets;
}

} // namespace tilestride
