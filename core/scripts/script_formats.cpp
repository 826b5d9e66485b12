#include "core/scripts/script_formats.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/keyed/spelling.h"
#include "core/formats/map_format.h"
#include "core/scripts/handle.h"
#include <cmath>

namespace tilestride {

namespace {

/// Cells pass to and from a script as doubles: a number or a code point, or NaN for an empty one.
struct ScriptedMap {
    QSize size;
    int layers = 0;
    QByteArray cells;
    QJsonValue kept;

    [[nodiscard]] Key keyAt(int layer, Cell cell) const
    {
        const double key =
            reinterpret_cast<const double*>(cells.constData())[layer * areaOf(size) + indexOf(cell, size)];
        return std::abs(key) < 1e15 ? static_cast<Key>(key) : noKey;
    }
};

class FormatOfScript {
public:
    FormatOfScript(ScriptFormat format, ScriptPrinter printer)
        : m_format(std::move(format)), m_printer(std::move(printer))
    {
    }

    [[nodiscard]] KeyKind keys() const { return m_format.said["keys"] == "symbol" ? KeyKind::Symbol : KeyKind::Number; }

    [[nodiscard]] Verdict probe(const ProbedFile& file, const QStringList& suffixes) const
    {
        if (!suffixes.contains(file.suffix))
            return {};
        if (m_format.said["recognises"].toBool()) {
            const auto answer = askAbout({file.path, file.bytes}, "recognises");
            return {!answer || answer->value.toBool() ? Sureness::Certain : Sureness::No};
        }
        const bool isTaken = std::ranges::any_of(
            builtInFormats(), [&](const MapFormat& other) { return other.suffixes.contains(file.suffix); });
        return {isTaken ? Sureness::No : Sureness::Certain};
    }

    [[nodiscard]] Status read(const FileContent& file, Draft& draft) const
    {
        const auto map = mapIn(file);
        TILESTRIDE_CHECK(map);
        TILESTRIDE_CHECK(draft.setSize(map->size, file.path));
        std::vector<CellContent> row(map->size.width());
        for (int layer = 0; layer < map->layers; ++layer) {
            CellSink sink(draft, layer, keys(), file.path);
            for (int y = 0; y < map->size.height() && !sink.isFull(); ++y) {
                for (int x = 0; x < map->size.width(); ++x)
                    row[x] = map->keyAt(layer, {x, y}) == noKey ? CellContent() : sink.place(map->keyAt(layer, {x, y}));
                sink.writeRow(y, row);
            }
            TILESTRIDE_CHECK(sink.finish());
        }
        if (!map->kept.isNull() && !map->kept.isUndefined())
            draft.plan.level.origin.layout["kept"] = map->kept;
        return {};
    }

    [[nodiscard]] Status write(Writing& writing) const
    {
        const Level& level = writing.level;
        ScriptedMap map{level.size, static_cast<int>(level.layers.size())};
        TILESTRIDE_CHECK(checkCells(map, writing.target.path));
        for (const Layer& layer : level.layers)
            forEachKeyRow(writing.project, *layer.tiles(), keys(), [&](int, std::span<const Key> row) {
                for (const Key key : row) {
                    const double number = key == noKey ? std::nan("") : static_cast<double>(key);
                    map.cells.append(reinterpret_cast<const char*>(&number), sizeof number);
                }
            });
        const QJsonObject head{{"name", level.name},
                               {"width", level.size.width()},
                               {"height", level.size.height()},
                               {"kept", writing.layout.value("kept")}};
        const auto file = fileFrom({.entry = "write", .arguments = {m_format.position, head}, .bytes = map.cells},
                                   writing.target.path);
        TILESTRIDE_CHECK(file);
        if (m_format.said["read"].toBool())
            TILESTRIDE_CHECK(checkReadsBack(map, *file, writing.losses));
        writing.files.push_back(*file);
        return {};
    }

    [[nodiscard]] Status exportWhole(Writing& writing) const
    {
        return fileFrom({.entry = "exportLevel",
                         .arguments = {m_format.position, Handle::of(writing.level.id).json()},
                         .state = EditState{writing.project, writing.level.id},
                         .folder = folderOf(writing.target.path)},
                        writing.target.path)
            .map([&](const FileContent& file) { writing.files.push_back(file); });
    }

private:
    [[nodiscard]] Result<ScriptAnswer> ask(ScriptRequest request, const QString& about) const
    {
        request.file = m_format.file;
        request.limit = std::chrono::seconds(limits::scriptFormatSeconds);
        return askAfresh(std::move(request), m_printer).map_error([&](Problem problem) {
            problem.file = fileNameOf(problem.file);
            return Problem{"script-failed", describe(problem), about};
        });
    }

    [[nodiscard]] Result<ScriptAnswer> askAbout(const FileContent& file, const QString& entry) const
    {
        const auto decoded = decodeText(file.bytes, file.path);
        const QJsonObject head{{"name", fileNameOf(file.path)}, {"text", decoded ? decoded->text : QJsonValue()}};
        return ask({.entry = entry, .arguments = {m_format.position, head}, .bytes = file.bytes}, file.path);
    }

    [[nodiscard]] Result<FileContent> fileFrom(ScriptRequest request, const QString& path) const
    {
        return ask(std::move(request), path).map([&](const ScriptAnswer& answer) {
            return FileContent{path, answer.value.isString() ? answer.value.toString().toUtf8() : answer.bytes};
        });
    }

    [[nodiscard]] static Status checkCells(const ScriptedMap& map, const QString& path)
    {
        TILESTRIDE_CHECK(limits::checkLevelSize(map.size.width(), map.size.height(), path));
        if (map.layers >= 1 && map.layers <= limits::layers &&
            areaOf(map.size) * map.layers <= limits::scriptFormatCells)
            return {};
        return fail("limit",
                    fmt(Tr::tr("a script's format holds 1 to %1 layers, with %2 cells in all"), limits::layers,
                        limits::scriptFormatCells),
                    path);
    }

    [[nodiscard]] Result<ScriptedMap> mapIn(const FileContent& file) const
    {
        const auto answer = askAbout(file, "read");
        TILESTRIDE_CHECK(answer);
        const QJsonValue head = answer->value;
        const ScriptedMap map{
            {head["width"].toInt(), head["height"].toInt()}, head["layers"].toInt(), answer->bytes, head["kept"]};
        TILESTRIDE_CHECK(checkCells(map, file.path));
        if (map.cells.size() != areaOf(map.size) * map.layers * qsizetype{sizeof(double)})
            return fail("script-failed", Tr::tr("its script gave too few cells"), file.path);
        return map;
    }

    /// A mistake in a script must not cost the user a map.
    [[nodiscard]] Status checkReadsBack(const ScriptedMap& map, const FileContent& file, Problems& losses) const
    {
        const QString script = fileNameOf(m_format.file.path);
        const auto again = mapIn(file);
        if (!again)
            return fail("does-not-fit",
                        fmt(Tr::tr("%1 cannot read what it would write: %2"), script, again.error().message),
                        file.path);
        if (again->size != map.size)
            return fail("does-not-fit",
                        fmt(Tr::tr("%1 would write these %2 cells so that it reads %3"), script, map.size, again->size),
                        file.path);
        std::optional<Cell> changed;
        std::optional<Cell> filled;
        for (int layer = 0; layer < map.layers; ++layer)
            forEachCell(boundsOf(map.size), [&](Cell cell) {
                const Key key = map.keyAt(layer, cell);
                std::optional<Cell>& first = key == noKey ? filled : changed;
                if (!first && key != (layer < again->layers ? again->keyAt(layer, cell) : noKey))
                    first = cell;
            });
        if (changed)
            return fail({"does-not-fit", fmt(Tr::tr("%1 would write this cell so that it reads another tile"), script),
                         file.path, 0, changed});
        if (filled)
            warn(losses, {"blank-keyed", Tr::tr("this format has no empty cell, so empty cells come back as a tile"),
                          file.path, 0, filled});
        return {};
    }

    ScriptFormat m_format;
    ScriptPrinter m_printer;
};

MapFormat mapFormatOf(const ScriptFormat& added, const ScriptPrinter& printer)
{
    const QJsonObject& said = added.said;
    const FormatOfScript script(added, printer);
    MapFormat format{.id = said["id"].toString(),
                     .title = said["title"].toString(),
                     .suffixes = said["suffixes"].toVariant().toStringList()};
    if (format.suffixes.isEmpty())
        format.suffixes << format.id;
    if (said["exportLevel"].toBool()) {
        // It is given the level as it is, and what it makes of that is its own affair.
        format.hasLayers = format.isCut = true;
        for (int feature = 0; !onlyServesEditing(static_cast<Feature>(feature)); ++feature)
            format.holds.insert(static_cast<Feature>(feature));
        format.write = [script](Writing& writing) { return script.exportWhole(writing); };
        return format;
    }
    format.keys = script.keys();
    format.hasLayers = said["layered"].toBool();
    format.isExported = said["write"].toBool();
    format.write = [script, title = format.title, writes = format.isExported](Writing& writing) -> Status {
        if (writes)
            return script.write(writing);
        return fail("needs-project", fmt(Tr::tr("the format “%1” is only read; save this as a project"), title),
                    writing.target.path);
    };
    if (said["read"].toBool()) {
        format.probe = [script, suffixes = format.suffixes](const ProbedFile& file) {
            return script.probe(file, suffixes);
        };
        format.read = [script](FileContent&& file, int /*layer*/, Draft& draft) { return script.read(file, draft); };
    }
    return format;
}

} // namespace

void useScriptFormats(const std::vector<ScriptFormat>& formats, const ScriptPrinter& printer)
{
    std::vector<MapFormat> added;
    added.reserve(formats.size());
    for (const ScriptFormat& format : formats)
        added.push_back(mapFormatOf(format, printer));
    setAddedFormats(added);
}

} // namespace tilestride
