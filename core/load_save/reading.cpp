#include "core/load_save/reading.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/map_format.h"
#include "core/images/images.h"
#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include "core/model/record_copier.h"
#include "core/resolve/look_resolver.h"

#include <QFileInfo>

#include "core/art/sheet_images.h"
#include "core/base/text_file.h"
#include "core/files/save_log.h"
#include "core/formats/other_files.h"
#include "core/load_save/used_files.h"
#include <deque>

namespace tilestride {
namespace {

Result<FileContent> loadMapFile(const QString& path, const ReadOptions& options)
{
    const auto pending = std::ranges::find(options.unwritten, path, &FileContent::path);
    if (pending != options.unwritten.end())
        return *pending;
    const auto bytes = readFile(path);
    TILESTRIDE_CHECK(bytes);
    if (bytes->isEmpty())
        return fail("empty-file", Tr::tr("the file is empty"), path);
    return FileContent{path, *bytes};
}

/// With a sheet and nothing that says otherwise, a number is the position of a cell in that sheet.
void drawNumbersFromSheet(Draft& draft)
{
    Project& project = draft.plan.project;
    if (draft.art.image.isEmpty() || !project.sheets.empty())
        return;
    const SheetGrid grid{draft.art.cell.value_or(SheetGrid().cell)};
    const SheetId sheet = project.sheets.add({.image = absolutePath(draft.art.image), .grid = grid});
    draft.plan.level.settings.tileSize = grid.cell.boundedTo({limits::tileSide, limits::tileSide});
    for (Level& earlier : draft.earlierLevels)
        earlier.settings.tileSize = draft.plan.level.settings.tileSize;
    const QSize cells = numberedCellsOf(draft.art.image, grid);
    const LegendId bottom = draft.layer(0).legend;
    for (const Legend& before : Table<Legend>(project.legends)) {
        for (const Tile& tile : before.tiles) {
            const Key number = tile.keys[KeyKind::Number].value_or(-1);
            if (number < 0 || number >= areaOf(cells) || (tile.looks && !tile.unknown && before.id != bottom))
                continue;
            const Cell at(static_cast<int>(number % cells.width()), static_cast<int>(number / cells.width()));
            const SpriteId sprite = project.sprites.add({.name = tile.name, .frames = {{sheet, grid.rectAt(at)}}});
            project.legends.edit(before.id).tiles.edit(tile.id).looks = Looks{lookOf(sprite)};
        }
    }
}

/// For each layer, the image that a legend keeps it in, or nothing.
QStringList filesOfLayers(const Level& level, const QString& legendFile)
{
    QStringList files;
    for (const Layer& layer : level.layers) {
        const QString beside =
            legendFile.isEmpty() ? QString() : findLoosely(folderOf(legendFile), safeFileName(layer.name) + ".png");
        files << level.origin.layerFiles.value(layer.id, beside);
    }
    return files;
}

/// Maps may end in .json too, and so does much that is neither.
Result<bool> isLegendFile(const QString& path, const ReadOptions& options)
{
    const MapFormat* named = formatNamed(options.format);
    if (!isLegendName(path) || (named && named->suffixes.contains(suffixOf(path))))
        return false;
    if (path.endsWith(legendBeside({})))
        return true;
    if (fileExists(legendBeside(path)))
        return false;
    const auto file = loadMapFile(path, options);
    TILESTRIDE_CHECK(file);
    const auto surest = likeliestFormats(*file);
    const bool mayBeMap = surest.size() == 1 && surest.front()->suffixes.contains(suffixOf(path));
    if (mayBeMap && !surest.front()->keys)
        return false;
    const auto text = decodeText(file->bytes, path);
    if (!text)
        return !mayBeMap;
    TILESTRIDE_CHECK(checkIsNoOtherFile(path, text->text, mayBeMap));
    return !mayBeMap || looksLikeLegend(text->text);
}

/// Gives the levels of a file that holds many what the legend beside it says of each.
void applyLevelEntries(Draft& draft)
{
    QHash<QString, const LevelEntry*> entries;
    for (const LevelEntry& entry : draft.plan.levels)
        entries[entry.title] = &entry;
    const auto apply = [&](Level& level) {
        if (const LevelEntry* entry = entries.value(level.origin.layout.value("title").toString())) {
            level.name = entry->name.isEmpty() ? entry->title : entry->name;
            level.settings = entry->settings;
        }
    };
    std::ranges::for_each(draft.earlierLevels, apply);
    apply(draft.plan.level);
}

Result<Draft> readDraft(QStringList paths, const ReadOptions& options)
{
    Draft draft;
    draft.art = options.art;
    QString legendFile;
    const auto isLegend = isLegendFile(paths[0], options);
    TILESTRIDE_CHECK(isLegend);
    if (*isLegend) {
        const QString map = paths[0].chopped(qMin(paths[0].size(), legendBeside({}).size()));
        if (legendBeside(map) == paths[0] && fileExists(map) && !QFileInfo(map).isDir())
            paths[0] = map;
        else
            legendFile = paths[0];
    }
    const QString beside = legendFile.isEmpty() ? legendBeside(paths[0]) : legendFile;
    draft.legendIsBeside = !legendFile.isEmpty() || (options.legend.isEmpty() && fileExists(beside));
    if (draft.legendIsBeside || !options.legend.isEmpty()) {
        TILESTRIDE_CHECK(draft.useLegend(draft.legendIsBeside ? beside : options.legend));
    }
    Level& level = draft.plan.level;
    const QString opened = paths[0];
    if (!legendFile.isEmpty() || (paths.size() == 1 && !level.origin.layerFiles.isEmpty()))
        paths = filesOfLayers(level, legendFile);
    const auto firstPath = std::ranges::find_if_not(paths, &QString::isEmpty);
    if (firstPath == paths.end())
        return fail(
            "no-map",
            Tr::tr("this is a legend, and no image beside it is named after one of its layers; open a map with it"),
            opened);
    if (paths.size() > limits::layers)
        return fail("limit", fmt(Tr::tr("a level has at most %1 layers"), limits::layers), opened);

    auto first = loadMapFile(*firstPath, options);
    TILESTRIDE_CHECK(first);
    const MapFormat* named = formatNamed(options.format.isEmpty() ? level.origin.format : options.format);
    const auto detected = named && named->read ? named : detectFormat(*first, &draft.plan.warnings);
    TILESTRIDE_CHECK(detected);
    const MapFormat& format = **detected;
    if (paths.size() > 1 && !format.hasLayerFiles)
        return fail("several-maps",
                    Tr::tr("only images and CSV files can be the layers of one level; give this map on its own"),
                    first->path);
    if (const QString usual = defaultLegendOf(format, first->path); !draft.hasLegend && !usual.isEmpty()) {
        TILESTRIDE_CHECK(draft.useLegend(usual));
    }

    if (!options.choice.isEmpty() && !format.takesChoice)
        warn(draft.plan.warnings,
             {"option-unused",
              fmt(Tr::tr("this is read as %1, which needs no word of grids, width or offset"), format.id), opened});
    else if (!options.choice.isEmpty())
        draft.plan.choice = options.choice;
    draft.fileCount = static_cast<int>(paths.size());
    const qsizetype firstPosition = firstPath - paths.begin();
    level.origin = {format.id, legendFile.isEmpty() ? opened : first->path, {}, legendFile};
    for (int position = 0; position < paths.size(); ++position) {
        if (paths[position].isEmpty())
            continue;
        const ProgressPart part(position, paths.size());
        // The bytes are handed over, so that a reader can free them as it goes.
        auto file = position == firstPosition ? FileContent{first->path, std::move(first->bytes)}
                                              : loadMapFile(paths[position], options);
        TILESTRIDE_CHECK(file);
        TILESTRIDE_CHECK(format.read(std::move(*file), position, draft));
        if (format.fillsFolder || paths.size() > 1)
            level.origin.layerFiles[level.layers[position].id] = paths[position];
    }
    if (!draft.members.empty() || draft.isWhole)
        return draft;
    drawNumbersFromSheet(draft);
    applyLevelEntries(draft);
    if (level.settings.randomMode == RandomMode::Dotnet && !usesDotnetPicks(level))
        warn(draft.plan.warnings,
             {"dotnet-too-large",
              fmt(Tr::tr("the random mode dotnet is for levels of up to %1×%1 cells, so hash is used"),
                  limits::dotnetSide),
              opened});
    if (level.name.isEmpty())
        level.name = legendFile.isEmpty() ? stemOf(opened) : fileNameOf(folderOf(opened));
    return draft;
}

bool mayBeLayer(const QString& path)
{
    if (isImageName(path) || suffixOf(path) == "csv")
        return true;
    // A text room has letters in the lines above its numbers.
    const QByteArray bytes = readFile(path).value_or(QByteArray());
    const auto format = detectFormat({path, bytes});
    return format && (*format)->hasLayerFiles &&
           std::ranges::none_of(bytes, [](char byte) { return byte > 0 && QChar::isLetter(byte); });
}

void tidyFoldersOf(const QStringList& files)
{
    QSet<QString> folders;
    for (const QString& file : files)
        folders.insert(folderOf(file));
    // What cannot be tidied now does not keep the files from being used.
    for (const QString& folder : std::as_const(folders))
        std::ignore = tidyKilledSaves(folder);
}

/// Gathers drafts into one project, following their doors.
class MapGatherer {
public:
    explicit MapGatherer(ReadOptions options) : m_options(std::move(options)) {}

    Result<Loaded> read(const QStringList& paths)
    {
        auto first = readDraft(paths, m_options);
        TILESTRIDE_CHECK(first);
        if (first->isWhole)
            return wholeProject(first->plan);
        if (!m_options.name.isEmpty() && first->earlierLevels.empty())
            first->plan.level.name = m_options.name;
        m_loaded.format = m_options.format = first->plan.level.origin.format;
        if (first->members.empty())
            enqueue(std::move(*first));
        else
            TILESTRIDE_CHECK(enqueueMembers(*first));
        RecordCopier copier(m_loaded.project, {});
        while (!m_waiting.empty()) {
            Draft draft = std::move(m_waiting.front());
            m_waiting.pop_front();
            for (const Draft::Link& link : draft.links)
                if (const QString name = m_options.followDoors ? levelOf(link.path) : QString(); !name.isEmpty())
                    draft.plan.project.legends.edit(draft.layer(0).legend).tiles.edit(link.tile).exit->levelName = name;
            append(m_loaded.warnings, draft.plan.warnings);
            Project& source = draft.plan.project;
            std::vector<LevelId> levels;
            for (const Level& level : draft.earlierLevels)
                levels.push_back(source.levels.add(level));
            levels.push_back(source.levels.add(draft.plan.level));
            for (const LevelId level : levels)
                insertRuleLayers(source.levels.edit(level).layers, draft.plan.ruleLayers);
            copier.takeFrom(source);
            for (const LevelId level : levels)
                m_loaded.project.levels.add(copier.level(level));
            copier.allArt();
        }
        if (m_loaded.project.levels.size() > limits::levels)
            return fail("limit", fmt(Tr::tr("its doors reach more than %1 rooms, which is the limit"), limits::levels),
                        paths[0]);
        m_loaded.project.startLevel = m_loaded.project.levels.at(0).id;
        relinkExits(m_loaded.project);
        refreshGeneratedSprites(m_loaded.project);
        warnOfMissingSheets();
        return std::move(m_loaded);
    }

private:
    Loaded wholeProject(const Blueprint& plan)
    {
        m_loaded = {plan.project, plan.warnings, plan.level.origin.format};
        if (Project& project = m_loaded.project; !m_options.name.isEmpty() && project.levels.size() == 1)
            project.levels.edit(project.startLevel).name = m_options.name;
        relinkExits(m_loaded.project);
        warnOfMissingSheets();
        return std::move(m_loaded);
    }

    void takeName(Level& level)
    {
        const QString wanted = level.name.isEmpty() ? Tr::tr("Level") : level.name;
        level.name = wanted;
        for (int& number = m_lastNumber[wanted.toCaseFolded()]; m_taken.contains(level.name.toCaseFolded());)
            level.name = fmt("%1 %2", wanted, ++number + 1);
        m_taken.insert(level.name.toCaseFolded());
    }

    Status enqueueMembers(const Draft& list)
    {
        append(m_loaded.warnings, list.plan.warnings);
        std::optional<Problem> firstProblem;
        for (const Draft::Member& member : list.members) {
            const ProgressPart part(&member - list.members.data(), std::ssize(list.members));
            auto draft = readDraft({member.path}, {.unwritten = m_options.unwritten});
            if (draft && (!draft->members.empty() || draft->isWhole))
                draft = fail("not-a-map", Tr::tr("this lists maps itself, and so cannot be one of them"), member.path);
            if (!draft) {
                firstProblem = firstProblem.value_or(draft.error());
                warn(m_loaded.warnings, draft.error());
                continue;
            }
            member.adopt(draft->plan.level);
            enqueue(std::move(*draft));
        }
        return m_waiting.empty() && firstProblem ? fail(*firstProblem) : Status();
    }

    QString enqueue(Draft draft)
    {
        for (Level& earlier : draft.earlierLevels)
            takeName(earlier);
        Level& level = draft.plan.level;
        takeName(level);
        const QString name = m_names[realPath(level.origin.path)] = level.name;
        m_waiting.push_back(std::move(draft));
        return name;
    }

    QString levelOf(const QString& path)
    {
        const QString real = realPath(path);
        if (m_names.contains(real) || m_names.size() > limits::levels)
            return m_names.value(real);
        auto draft = readDraft({path}, m_options);
        if (draft)
            return enqueue(std::move(*draft));
        warn(m_loaded.warnings, draft.error());
        return m_names[real] = QString();
    }

    void warnOfMissingSheets()
    {
        for (const Sheet& sheet : m_loaded.project.sheets)
            if (!sheet.image.isEmpty() && !isBuiltIn(sheet.image) && !QFileInfo::exists(sheet.image))
                warn(m_loaded.warnings,
                     {"sheet-missing", Tr::tr("this sheet was not found, so its tiles are drawn as swatches"),
                      sheet.image});
    }

    ReadOptions m_options;
    Loaded m_loaded;
    std::deque<Draft> m_waiting;
    QHash<QString, QString> m_names; ///< By real path.
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

} // namespace

QList<QStringList> inputsByWindow(const QStringList& paths)
{
    QList<QStringList> windows;
    qsizetype ofLayers = -1;
    for (const QString& path : paths) {
        // A legend opens the same as the map beside it.
        const auto isItsMap = [&](const QString& other) { return legendBeside(other) == path; };
        if (std::ranges::any_of(paths, isItsMap) || windows.contains(QStringList{path}))
            continue;
        if (!mayBeLayer(path))
            windows << QStringList{path};
        else if (ofLayers >= 0)
            windows[ofLayers] << path;
        else
            ofLayers = (windows << QStringList{path}).size() - 1;
    }
    return windows;
}

bool isLegendName(const QString& path)
{
    return suffixOf(path) == "json";
}

std::vector<GridOffer> gridOffersOf(const QString& path, const ReadOptions& options)
{
    const auto file = loadMapFile(path, options);
    if (!file)
        return {};
    const MapFormat* format = formatNamed(options.format);
    format = format ? format : detectFormat(*file).value_or(nullptr);
    return format && format->offers ? format->offers(*file, options.choice) : std::vector<GridOffer>();
}

Result<Loaded> readInputs(const QStringList& paths, const ReadOptions& options)
{
    if (paths.isEmpty())
        return fail("file-missing", Tr::tr("there is no file to read"));
    QStringList absolute;
    for (const QString& path : paths) {
        absolute << absolutePath(path);
        TILESTRIDE_CHECK(settleCutSave(folderOf(realPath(path))));
        if (suffixOf(path) == "replay" && options.format.isEmpty())
            return fail("not-a-map", Tr::tr("this is a replay, which needs the level that it was played on"), path);
        if (paths.size() > 1 && (isProjectName(path) || isLegendName(path)))
            return fail("several-maps",
                        Tr::tr("only images and CSV files can be the layers of one level; give this file on its own"),
                        path);
    }
    auto loaded = isProjectName(absolute.at(0)) ? readProject(absolute[0]) : MapGatherer(options).read(absolute);
    if (loaded && options.unwritten.empty())
        tidyFoldersOf(keepingFiles(loaded->project, {absolute}));
    return loaded;
}

} // namespace tilestride
