#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/chars/sokoban_files.h"
#include "core/formats/source/source_levels.h"
#include "core/model/shared_files.h"

namespace tilestride {
namespace {

using source::FoundGrid;

Verdict probeSource(const ProbedFile& file)
{
    const bool isNamedCode = source::codeSuffixes().contains(file.suffix);
    if (file.bytes.size() > limits::sourceBytes)
        return {isNamedCode ? Sureness::Strong : Sureness::No};
    const auto kept = KeptText::of(file.bytes, file.path);
    if (!kept || (!isNamedCode && !file.text()))
        return {};
    if (source::isCode(kept->text, file.path)) {
        const source::Findings found = source::gridsInCode(kept->text, source::Dialect::of(file.path), 0);
        const auto counts = [&](const FoundGrid& grid) {
            return grid.isLikely || (isNamedCode && (file.suffix != "json" || grid.kind == source::CellKind::Numbers));
        };
        if (std::ranges::any_of(found.grids, counts))
            return {Sureness::Strong};
    }
    const source::PlainFindings plain =
        isNamedCode ? source::PlainFindings() : source::gridsInPlainText(kept->text, file.path, false);
    if (plain.evidence == source::PlainFindings::Slight)
        return {Sureness::No,
                fmt(Tr::tr("this is read as one map; if its %1 blocks of rows are levels or layers, use --from source"),
                    plain.grids.size())};
    return {plain.evidence == source::PlainFindings::Clear ? Sureness::Strong : Sureness::No};
}

/// The lines around the start of a grid.
QString excerptOf(const FoundGrid& grid, const QByteArray& text)
{
    constexpr int mostBytes = 1200;
    constexpr int mostAbove = 100;
    const int earliest = std::max(0, grid.begin() - mostAbove);
    const qsizetype lineStart = text.lastIndexOf('\n', std::max(0, grid.begin() - 1));
    const qsizetype begin =
        std::max<qsizetype>(earliest, lineStart > 0 ? text.lastIndexOf('\n', lineStart - 1) + 1 : 0);
    return QString::fromUtf8(text.mid(begin, std::min<qsizetype>(mostBytes, grid.cells.span().end + 2 - begin)))
        .remove(u'\r');
}

std::vector<GridOffer> gridsOnOffer(const FileContent& file, const GridChoice& choice)
{
    constexpr std::size_t mostOffers = 1000;
    const KeptText kept = KeptText::of(file.bytes, file.path).value_or(KeptText());
    const source::Findings found = source::findGrids(kept.text, file.path, choice.width).value_or(source::Findings());
    if (found.grids.empty())
        return {};
    std::vector<GridOffer> offers;
    int line = 1;
    int counted = 0;
    for (const FoundGrid& grid : std::span(found.grids).first(std::min(mostOffers, found.grids.size()))) {
        line += lineAt(QByteArrayView(kept.text).sliced(counted), grid.begin() - counted) - 1;
        counted = grid.begin();
        offers.push_back({grid.name, line, grid.cells.size(), excerptOf(grid, kept.text),
                          choice.grids.contains(grid.name, Qt::CaseInsensitive)});
    }
    if (const auto read = source::arrange(found, kept.text, file.path, choice))
        for (const source::FoundLevel& level : read->levels)
            for (const int grid : level.layers)
                if (grid < std::ssize(offers))
                    offers[grid].isRead = true;
    return offers;
}

void narrowToText(MapFormat& format, const Level& level)
{
    const QJsonObject& layout = level.origin.layout;
    const auto kind = static_cast<source::CellKind>(layout["cells"].toInt());
    format.keys = source::keyKindOf(kind);
    format.hasLayers = layout["layered"].toBool();
    format.hasShortRows = kind == source::CellKind::Characters;
    format.suffixes = {suffixOf(level.origin.path)};
    if (kind == source::CellKind::Numbers && !layout["hasEmpty"].toBool())
        format.blank = 0;
}

std::optional<Origin> placeInSameText(const Level& level, const QString& name)
{
    if (!level.origin.layout["@canAdd"].toBool())
        return std::nullopt;
    Origin origin{.format = level.origin.format, .path = level.origin.path, .layout = level.origin.layout};
    origin.layout.remove(sharedTextKey);
    origin.layout.remove("@at");
    origin.layout["title"] = name;
    return origin;
}

} // namespace

MapFormat sourceFormat()
{
    return {.id = "source",
            .title = Tr::tr("Grids in code or other text"),
            .suffixes = source::codeSuffixes(),
            .keys = KeyKind::Number,
            .hasManyLevels = true,
            .takesChoice = true,
            .writesOnlyItsOwn = true,
            .probe = probeSource,
            .read = source::readLevels,
            .write = source::writeLevels,
            .defaultLegend = sokobanLegendFor,
            .offers = gridsOnOffer,
            .narrow = narrowToText,
            .homeBeside = placeInSameText};
}

} // namespace tilestride
