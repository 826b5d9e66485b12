#include "core/document/journal_file.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/files/file_steps.h"
#include "core/formats/project/level_file.h"
#include "core/model/change.h"

#include <QDataStream>
#include <QDir>
#include <QtEndian>

#include "core/formats/project/project_file.h"
#include "core/model/exits.h"
#include "core/model/reframing.h"
#include <zstd.h>

namespace tilestride {

namespace {

/// The numbers are stored: a release adds kinds, and changes none.
enum class JournalRecord : quint8 {
    Text = 1,
    EmptyLayer = 2,
    Cells = 3,
    Close = 4,
    Base = 5,
    TurnedCells = 6,
    Frame = 7
};

constexpr auto journalStreamVersion = QDataStream::Qt_6_4;

template <typename... Values>
QByteArray streamed(const Values&... values)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(journalStreamVersion);
    (out << ... << values);
    return bytes;
}

QString checksumOfBytes(const QByteArray& bytes)
{
    Checksum checksum;
    checksum.add(bytes);
    return checksum.text();
}

/// The project is kept as the files that it would be saved as, with empty layers. Cells are kept apart, by area.
QString journalProjectPath(const QString& folder)
{
    return QDir(realPath(folder)).filePath(QString("work.") + projectSuffix);
}

/// A record of `Cells` has four bytes for each, and one of `TurnedCells` eight.
template <typename Word>
QByteArray packedCells(const Grid& cells, const QRect& area)
{
    QByteArray bits(areaOf(area.size()) * qsizetype{sizeof(Word)}, Qt::Uninitialized);
    std::vector<CellContent> row(cells.size().width());
    char* next = bits.data();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        cells.readRow(y, row);
        for (int x = area.left(); x <= area.right(); ++x, next += sizeof(Word))
            qToLittleEndian(static_cast<Word>(row[x].bits()), next);
    }
    return bits;
}

void writeJournalCells(const ByteSink& sink, const Level& level, const Layer& layer, const Level* before)
{
    const Grid& cells = layer.tiles()->cells;
    const Layer* old = before ? findLayer(before->layers, layer.id) : nullptr;
    Grid known = old && old->tiles() ? old->tiles()->cells : Grid();
    // A level that has grown costs what was painted, and not all its cells again.
    if (const QRect frame = old ? frameAmong(*before, level) : QRect();
        old && known.size() == before->size && frame != known.bounds() && frame.size() == cells.size()) {
        known = known.copied(frame);
        sink(journalFrame(streamed(JournalRecord::Frame, level.id.value, layer.id.value, frame)));
    } else if (known.size() != cells.size()) {
        known = Grid(cells.size());
        sink(journalFrame(streamed(JournalRecord::EmptyLayer, level.id.value, layer.id.value, cells.size())));
    }
    // One record for each row of chunks.
    std::map<int, QRect> bands;
    for (const QRect& area : cells.differences(known))
        bands[area.top() / Grid::chunkSide] |= area;
    const bool turned = !bands.empty() && cells.hasTurns();
    for (const auto& [band, area] : bands) {
        sink(journalFrame(streamed(turned ? JournalRecord::TurnedCells : JournalRecord::Cells, level.id.value,
                                   layer.id.value, area,
                                   turned ? packedCells<quint64>(cells, area) : packedCells<quint32>(cells, area))));
    }
}

bool onlyCellsDiffer(Level before, const Level& level)
{
    const bool sameLayers = changedCells(before.layers, level.layers, level.settings.tileSize).has_value();
    before.layers = level.layers;
    return sameLayers && before == level;
}

void writeJournalChanges(const ByteSink& sink, const Project& project, const Project& before, const QString& folder)
{
    const QString path = journalProjectPath(folder);
    const auto writeText = [&](const FileContent& file) {
        sink(journalFrame(streamed(JournalRecord::Text, fileNameOf(file.path), file.bytes)));
    };
    if (!sameProjectText(project, before))
        writeText({path, projectText(project, path)});
    QStringList paths; // A stroke needs none.
    const Table<Level> levels = withLastingArrivals(project).levels;
    const Table<Level> oldLevels = withLastingArrivals(before).levels;
    for (int position = 0; position < project.levels.size(); ++position) {
        const Level& level = levels.at(position);
        const Level* old = oldLevels.find(level.id);
        if (old == &level)
            continue;
        if (!old || !onlyCellsDiffer(*old, level)) {
            paths = paths.isEmpty() ? projectPaths(project, path) : paths;
            Level hollow = level;
            for (Layer* layer : tileLayers(hollow.layers))
                layer->tiles()->cells = Grid(layer->tiles()->cells.size());
            writeText(levelFile(hollow, paths[position + 1], folderOf(path)).whole());
        }
        for (const Layer* layer : tileLayers(level.layers))
            writeJournalCells(sink, level, *layer, old);
    }
}

struct JournalState {
    KeptWork work;
    QHash<QString, QByteArray> texts; ///< By file name.
    QHash<std::pair<quint64, quint64>, Grid> grids;

    /// Returns false for a record that makes no sense.
    bool apply(JournalRecord kind, QDataStream& in)
    {
        if (kind == JournalRecord::Text) {
            QString name;
            in >> name;
            in >> texts[name];
            return true;
        }
        if (kind == JournalRecord::Base)
            return true;
        if (kind == JournalRecord::Close) {
            ReadOptions& options = work.source.options;
            QSize cell;
            QByteArray inputs;
            in >> inputs >> options.format >> options.legend >> options.art.image >> cell >> options.name >> work.files;
            work.source.inputs = QString::fromUtf8(inputs).split(u'\0', Qt::SkipEmptyParts);
            QJsonObject choice;
            if (!in.atEnd()) // Older journals end here.
                in >> choice;
            options.choice = gridChoiceFrom(choice);
            options.art.cell = cell.isValid() ? std::optional(cell) : std::nullopt;
            return true;
        }
        std::pair<quint64, quint64> key;
        in >> key.first >> key.second;
        if (kind == JournalRecord::EmptyLayer) {
            QSize size;
            in >> size;
            return limits::checkLevelSize(size.width(), size.height())
                .map([&] { grids[key] = Grid(size); })
                .has_value();
        }
        if (kind == JournalRecord::Frame) {
            QRect frame;
            in >> frame;
            const QRect farthest(-limits::worldCoordinate, -limits::worldCoordinate, 2 * limits::worldCoordinate,
                                 2 * limits::worldCoordinate);
            return farthest.contains(frame.topLeft()) && farthest.contains(frame.bottomRight()) &&
                   limits::checkLevelSize(frame.width(), frame.height())
                       .map([&] { grids[key] = grids[key].copied(frame); })
                       .has_value();
        }
        if (kind == JournalRecord::TurnedCells)
            return applyCells<quint64>(grids[key], in);
        return kind == JournalRecord::Cells && applyCells<quint32>(grids[key], in);
    }

    [[nodiscard]] Result<Project> project(const QString& journalPath) const
    {
        auto loaded = readProject(journalProjectPath(folderOf(journalPath)), [&](const QString& path) {
            return texts.contains(fileNameOf(path)) ? texts.value(fileNameOf(path)) : readFile(path);
        });
        TILESTRIDE_CHECK(loaded);
        Project project = loaded->project;
        for (const Level& level : loaded->project.levels) {
            for (Layer* layer : tileLayers(project.levels.edit(level.id).layers)) {
                const Grid cells = grids.value({level.id.value, layer->id.value});
                if (cells.size() != layer->tiles()->cells.size())
                    continue;
                for (const TileId tile : cells.uses().keys())
                    if (tile && !project.legends[layer->tiles()->legend].tiles.find(tile))
                        return fail("bad-journal", Tr::tr("the journal holds cells of a tile that it lacks"),
                                    journalPath);
                layer->tiles()->cells = cells;
            }
        }
        return project;
    }

    template <typename Word>
    static bool applyCells(Grid& cells, QDataStream& in)
    {
        QRect area;
        QByteArray bits;
        in >> area >> bits;
        if (!area.isValid() || !cells.bounds().contains(area.topLeft()) ||
            !cells.bounds().contains(area.bottomRight()) ||
            bits.size() != areaOf(area.size()) * qsizetype{sizeof(Word)})
            return false;
        std::vector<CellContent> row(cells.size().width());
        for (int y = 0; y < area.height(); ++y) {
            cells.readRow(area.top() + y, row);
            for (int x = 0; x < area.width(); ++x) {
                const auto word = CellContent::fromBits(
                    qFromLittleEndian<Word>(bits.constData() + indexOf({x, y}, area.size()) * sizeof(Word)));
                row[area.left() + x] = CellContent(word.tile(), word.flips() & (squareFlips | hexTurns));
            }
            cells.writeRow(area.top() + y, row);
        }
        return true;
    }
};

/// Empty if the frame is damaged.
QByteArray nextJournalRecord(QDataStream& in)
{
    QByteArray packed;
    QString checksum;
    in >> packed >> checksum;
    const quint64 size = ZSTD_getFrameContentSize(packed.constData(), packed.size());
    if (in.status() != QDataStream::Ok || checksum != checksumOfBytes(packed) || size > limits::fileBytes)
        return {};
    QByteArray record(static_cast<qsizetype>(size), Qt::Uninitialized);
    return ZSTD_decompress(record.data(), size, packed.constData(), packed.size()) == size ? record : QByteArray();
}

} // namespace

QByteArray journalFrame(const QByteArray& record)
{
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(record.size())), Qt::Uninitialized);
    packed.resize(
        static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), record.constData(), record.size(), 1)));
    return streamed(packed, checksumOfBytes(packed));
}

void writeJournalBase(const ByteSink& sink, const Project& base, const QString& folder)
{
    writeJournalChanges(sink, base, {}, folder);
    sink(journalFrame(streamed(JournalRecord::Base)));
}

void writeJournalState(const ByteSink& sink, const KeptWork& work, const Project& before, const QString& folder)
{
    writeJournalChanges(sink, work.project, before, folder);
    const auto& [inputs, options] = work.source;
    const QString legend = options.legend.isEmpty() || builtInLegends().contains(options.legend)
                               ? options.legend
                               : absolutePath(options.legend);
    sink(journalFrame(streamed(JournalRecord::Close, inputs.join(u'\0').toUtf8(), options.format, legend,
                               options.art.image.isEmpty() ? QString() : absolutePath(options.art.image),
                               options.art.cell.value_or(QSize()), options.name, work.files, toJson(options.choice))));
}

Result<KeptWork> readJournal(const FileContent& file)
{
    JournalState state;
    std::optional<JournalState> closed;
    std::optional<JournalState> base;
    QDataStream frames(file.bytes);
    frames.setVersion(journalStreamVersion);
    for (QByteArray record; !(record = nextJournalRecord(frames)).isEmpty();) {
        reportProgress(frames.device()->pos(), file.bytes.size());
        QDataStream in(record);
        in.setVersion(journalStreamVersion);
        JournalRecord kind{};
        in >> kind;
        if (!state.apply(kind, in) || in.status() != QDataStream::Ok)
            break;
        if (kind == JournalRecord::Close)
            closed = state;
        if (kind == JournalRecord::Base)
            base = state;
    }
    if (!closed)
        return fail("bad-journal", Tr::tr("the journal is damaged before its first whole state"), file.path);
    const auto project = closed->project(file.path);
    TILESTRIDE_CHECK(project);
    const auto before = base ? base->project(file.path) : Project();
    TILESTRIDE_CHECK(before);
    closed->work.project = *project;
    closed->work.base = *before;
    return closed->work;
}

} // namespace tilestride
