#include "core/formats/map_format.h"

#include "core/base/paths.h"
#include "core/formats/other_files.h"
#include <atomic>
#include <list>

namespace tilestride {
namespace {

std::atomic<const std::vector<MapFormat>*> formatsWithAdded = nullptr;

struct Ranking {
    Sureness sureness = Sureness::No;
    std::vector<const MapFormat*> formats;
    QStringList remarks; ///< Of the others.
};

Ranking rankFormats(const ProbedFile& file)
{
    Ranking best;
    std::vector<Verdict> verdicts;
    const std::span<const MapFormat> all = mapFormats();
    // A script's format is asked first, since it may know a file with one of the usual suffixes for its own.
    for (const MapFormat& added : all.subspan(builtInFormats().size()))
        if (added.probe && added.probe(file).sureness == Sureness::Certain)
            return {Sureness::Certain, {&added}};
    for (const MapFormat& format : all.first(builtInFormats().size())) {
        const Verdict& verdict = verdicts.emplace_back(format.probe ? format.probe(file) : Verdict());
        if (verdict.sureness == Sureness::Certain)
            return {verdict.sureness, {&format}};
        if (verdict.sureness > best.sureness)
            best = {verdict.sureness};
        if (verdict.sureness == best.sureness && verdict.sureness != Sureness::No)
            best.formats.push_back(&format);
    }
    for (const Verdict& verdict : verdicts)
        if ((verdict.sureness < best.sureness || best.formats.empty()) && !verdict.otherwise.isEmpty())
            best.remarks << verdict.otherwise;
    return best;
}

} // namespace

Result<QByteArray> InPlaceSave::read(const QString& path) const
{
    const auto found = std::ranges::find(planned, path, &FileContent::path);
    return found == planned.end() ? readFile(path) : found->bytes;
}

QString Writing::fileOf(const Level& other) const
{
    return other.id == level.id ? target.path
                                : otherFiles.value(other.id, fileForOutput(folderOf(target.path) + u'/', other.name,
                                                                           suffixOf(target.path)));
}

ProbedFile::ProbedFile(const FileContent& file) : path(file.path), bytes(file.bytes), suffix(suffixOf(file.path)) {}

const Result<DecodedText>& ProbedFile::text() const
{
    return m_text ? *m_text : m_text.emplace(decodeText(bytes, path));
}

std::span<const MapFormat> builtInFormats()
{
    // Those that go by a file's name come first, which spares the others a look at its text.
    static const std::array formats{pngFormat(),    tmxFormat(),   tmjFormat(),   tilesetFormat(), worldFormat(),
                                    ldtkFormat(),   pico8Format(), roomFormat(),  charsFormat(),   sourceFormat(),
                                    binaryFormat(), u4Format(),    bakedFormat(), gameFormat(),    godotFormat()};
    return formats;
}

std::span<const MapFormat> mapFormats()
{
    const std::vector<MapFormat>* all = formatsWithAdded.load();
    return all ? std::span(*all) : builtInFormats();
}

void setAddedFormats(const std::vector<MapFormat>& added)
{
    // Another thread may still be using an earlier list.
    static std::list<std::vector<MapFormat>> lists;
    if (!added.empty()) {
        std::vector<MapFormat>& all = lists.emplace_back(builtInFormats().begin(), builtInFormats().end());
        all.insert(all.end(), added.begin(), added.end());
    }
    formatsWithAdded = added.empty() ? nullptr : &lists.back();
}

const MapFormat* formatNamed(const QString& id)
{
    const auto found = std::ranges::find(mapFormats(), id.toLower(), &MapFormat::id);
    return found == mapFormats().end() ? nullptr : &*found;
}

QStringList formatIds(bool onlyReadable)
{
    QStringList ids;
    for (const MapFormat& format : mapFormats())
        if (onlyReadable ? format.read != nullptr : format.isExported)
            ids << format.id;
    return ids;
}

const MapFormat& imageFormat()
{
    return *std::ranges::find(mapFormats(), KeyKind::Color, &MapFormat::keys);
}

std::optional<MapFormat> formatOfOrigin(const Level& level)
{
    const MapFormat* named = formatNamed(level.origin.format);
    if (!named)
        return std::nullopt;
    MapFormat format = *named;
    if (format.narrow)
        format.narrow(format, level);
    return format;
}

QString defaultLegendOf(const MapFormat& format, const QString& path)
{
    return format.defaultLegend ? format.defaultLegend(path) : QString();
}

std::vector<const MapFormat*> likeliestFormats(const FileContent& file)
{
    return rankFormats(ProbedFile(file)).formats;
}

Result<const MapFormat*> detectFormat(const FileContent& file, Problems* doubts)
{
    const ProbedFile probed(file);
    const Ranking best = rankFormats(probed);
    if (best.sureness < Sureness::Certain && probed.text()) {
        TILESTRIDE_CHECK(checkIsNoOtherFile(file.path, probed.text()->text, best.sureness == Sureness::Strong));
        TILESTRIDE_CHECK(checkHasNoConflictMarkers(file.path, probed.text()->text));
    }
    if (best.formats.empty()) {
        Problem problem =
            probed.text() ? Problem{"not-a-map", Tr::tr("this is no map"), file.path} : probed.text().error();
        problem.message = (QStringList{problem.message} + best.remarks).join(". ");
        return fail(problem);
    }
    if (best.sureness == Sureness::Possible) {
        TILESTRIDE_CHECK(checkIsNoSourceText(file.path));
    }
    if (best.formats.size() > 1) {
        QStringList options;
        for (const MapFormat* format : best.formats)
            options << fmt("--from %1 (%2)", format->id, format->title);
        return fail(
            "ambiguous-format",
            fmt(Tr::tr("this could be read in more than one way; choose with %1"), options.join(Tr::tr(" or "))),
            file.path);
    }
    for (const QString& remark : doubts ? best.remarks : QStringList())
        warn(*doubts, {"other-reading", remark, file.path});
    return best.formats.front();
}

std::optional<KeyKind> swatchLabel(const Level& level)
{
    const std::optional<MapFormat> format = formatOfOrigin(level);
    return format && format->keys != KeyKind::Color ? format->keys : std::nullopt;
}

} // namespace tilestride
