#include "core/review/diff_text.h"

#include "core/formats/json/json_text.h"
#include "core/formats/project/record_lines.h"
#include "core/review/cell_differences.h"
#include <QRegularExpression>

namespace tilestride {

namespace {

/// A name may hold a line end, or a terminal's escape.
QString onOneLine(QString text)
{
    static const QRegularExpression control(R"([\p{Cc}\x{2028}\x{2029}]+)");
    return text.replace(control, " ");
}

QJsonValue nameOrNull(const QString& name)
{
    return name.isEmpty() ? QJsonValue() : name;
}

Record headOfChange(const Difference& difference)
{
    return Record()
        .add("kind", difference.kindName())
        .add("level", nameOrNull(difference.level))
        .addIf(!difference.layer.isEmpty(), "layer", difference.layer);
}

void writeCellChanges(const std::function<void(const QString&)>& write, const Diff& diff, const Difference& difference)
{
    const LayerPair pair = diff.layerOf(difference.part);
    const QString head = headOfChange(difference).text().chopped(1);
    QHash<std::pair<quint64, quint64>, QString> tails;
    for (const QRect& area : difference.part.cells)
        forEachCell(area, [&](Cell cell) {
            const auto [from, to] = std::pair(pair.old.cells.at(cell), pair.now.cells.at(cell));
            QString& tail = tails[{from.bits(), to.bits()}];
            if (tail.isEmpty())
                tail = Record()
                           .add("from", from ? pair.tileBefore(cell)->name : QJsonValue())
                           .add("to", to ? pair.tileAfter(cell)->name : QJsonValue())
                           .addIf(from.flips() != 0, "fromFlips", cellText(from).section(u':', 1))
                           .addIf(to.flips() != 0, "toFlips", cellText(to).section(u':', 1))
                           .text()
                           .sliced(1);
            write(fmt(R"(%1, "cell": [%2,%3], %4)", head, cell.x(), cell.y(), tail));
        });
}

QString changeJson(const Diff& diff, const Difference& difference)
{
    Record record = headOfChange(difference);
    record.add("change", std::array{"changed", "added", "removed"}.at(difference.way));
    if (const LevelId level = difference.part.level; difference.part.kind == Part::Frame)
        record.add("from", toJson(diff.sides.before.levels[level].size))
            .add("to", toJson(diff.sides.after.levels[level].size));
    else if (difference.cell())
        record.add("cell", toJson(*difference.cell()));
    return record.add("message", difference.words).text();
}

} // namespace

QStringList linesOf(const Differences& differences)
{
    constexpr std::ptrdiff_t mostListed = 12;
    const auto groupOf = [](const Difference& each) { return std::tie(each.part.kind, each.level, each.layer); };
    QStringList lines;
    for (auto first = differences.begin(); first != differences.end();) {
        const auto past = std::find_if(first, differences.end(),
                                       [&](const Difference& each) { return groupOf(each) != groupOf(*first); });
        const auto unlisted = past - first > mostListed + 1 ? first + mostListed : past;
        qint64 cells = 0;
        for (auto each = first; each != past; ++each) {
            if (each < unlisted)
                lines << onOneLine(each->sentence());
            else
                cells += cellCountOf(each->part.cells);
        }
        Difference rest = *std::exchange(first, past);
        rest.words = cells > 0 ? fmt(Tr::tr("and %1 more cells elsewhere, which --json lists"), cells)
                               : fmt(Tr::tr("and %1 more changes of the kind “%2”, which --json lists"),
                                     past - unlisted, rest.kindName());
        if (unlisted != past)
            lines << onOneLine(rest.sentence());
    }
    return lines;
}

QStringList linesOf(const VerdictChanges& changes, Ending ending)
{
    constexpr qsizetype mostListed = 30;
    QStringList lines;
    for (const VerdictChange& change : changes)
        lines << onOneLine(change.words);
    if (const qsizetype unlisted = lines.size() - mostListed - 1; unlisted > 1) {
        lines.remove(mostListed, unlisted);
        lines.insert(mostListed, fmt(Tr::tr("%1 more verdicts have changed, which --json lists."), unlisted));
    }
    return lines.isEmpty() ? QStringList{unchangedVerdict(ending)} : lines;
}

void writeDiffJson(const ByteSink& sink, const Diff& diff, const VerdictChanges& verdicts)
{
    bool isFirst = true;
    const auto write = [&](const QString& change) {
        sink(QString((std::exchange(isFirst, false) ? "\n    " : ",\n    ") + change).toUtf8());
    };
    sink("{\n  \"changes\": [");
    for (const Difference& difference : diff.differences)
        difference.part.kind == Part::Cells ? writeCellChanges(write, diff, difference)
                                            : write(changeJson(diff, difference));
    QStringList records;
    for (const VerdictChange& change : verdicts)
        records << Record()
                       .add("code", change.code)
                       .add("worse", change.isWorse)
                       .add("level", change.levelName)
                       .addIf(change.cell.has_value(), "cell", toJson(change.cell.value_or(Cell())))
                       .add("message", change.words)
                       .text();
    sink(fmt("%1],\n  \"verdicts\": %2\n}\n", QString(isFirst ? "" : "\n  "), jsonBlock(records, 1)).toUtf8());
}

} // namespace tilestride
