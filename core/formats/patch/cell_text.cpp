#include "core/formats/patch/cell_text.h"

#include "core/base/progress.h"

#include <QHash>

namespace tilestride {
namespace {

constexpr int sampledGaps = 1000;

/// The commonest, and of those the shortest.
void takeUsualGap(QByteArray& usual, const QHash<QByteArrayView, int>& counts)
{
    const QList<QByteArrayView> gaps = counts.keys();
    const auto rank = [&](QByteArrayView gap) { return std::tuple(-counts[gap], gap.size(), gap.toByteArray()); };
    if (!gaps.isEmpty())
        usual = std::ranges::min_element(gaps, {}, rank)->toByteArray();
}

/// Gives or takes spaces before the cell that ends the text, so that it ends in the column that it did.
void keepColumn(QByteArray& text, qsizetype cellBegin, qsizetype wantedSize, qsizetype leastSpaces)
{
    qsizetype spaces = 0;
    while (spaces < cellBegin && text[cellBegin - spaces - 1] == ' ')
        ++spaces;
    const qsizetype excess = text.size() - cellBegin - wantedSize;
    const qsizetype taken = std::clamp<qsizetype>(spaces - leastSpaces, 0, std::max<qsizetype>(excess, 0));
    text.remove(cellBegin - taken, taken);
    text.insert(cellBegin, std::max<qsizetype>(-excess, 0), ' ');
}

} // namespace

void CellText::addRow(std::span<const Span> row, int atIfEmpty)
{
    const Span span = row.empty() ? Span{atIfEmpty, atIfEmpty} : Span{row.front().begin, row.back().end};
    rows.push_back({span, static_cast<int>(cells.size()), static_cast<int>(row.size())});
    cells.insert(cells.end(), row.begin(), row.end());
}

void CellText::addRows(std::span<const Span> list, int width)
{
    for (; !list.empty(); list = list.subspan(rows.back().count))
        addRow(list.first(std::min<std::size_t>(width, list.size())));
}

void CellText::learnGaps(QByteArrayView text)
{
    QHash<QByteArrayView, int> inRows;
    QHash<QByteArrayView, int> betweenRows;
    int sampled = 0;
    for (int y = 0; y < std::min<int>(static_cast<int>(rows.size()), sampledGaps); ++y) {
        for (int cell = rows[y].first + 1; cell < rows[y].first + rows[y].count && sampled++ < sampledGaps; ++cell)
            ++inRows[Span{cells[cell - 1].end, cells[cell].begin}.in(text)];
        if (y + 1 < std::ssize(rows))
            ++betweenRows[gapAfter(y).in(text)];
    }
    takeUsualGap(gap, inRows);
    takeUsualGap(rowGap, betweenRows);
}

QSize CellText::size() const
{
    return {rows.empty() ? 0 : std::ranges::max(rows, {}, &Row::count).count, static_cast<int>(rows.size())};
}

bool CellText::standsInColumns(QByteArrayView text) const
{
    int pitch = 0;
    bool isPadded = false;
    for (const Row& row : rows) {
        for (int cell = row.first + 1; cell < row.first + row.count; ++cell) {
            const QByteArrayView before = Span{cells[cell - 1].end, cells[cell].begin}.in(text);
            if (hasLineEnd(before))
                continue;
            const int step = cells[cell].end - cells[cell - 1].end;
            if (std::exchange(pitch, step) != step && cell > 1)
                return false;
            isPadded = isPadded || before.endsWith("  ") || before != gap;
        }
    }
    return isPadded;
}

QByteArray changedCellText(QByteArrayView text, const CellText& cells, const CellChange& change)
{
    const bool inColumns = change.keepsColumns && cells.standsInColumns(text);
    const qsizetype leastSpaces = cells.gap.trimmed().isEmpty() ? 1 : 0;
    const int oldHeight = static_cast<int>(cells.rows.size());
    const int usualSize = inColumns ? cells.cells[1].end - cells.cells[0].end - static_cast<int>(cells.gap.size()) : 0;
    QByteArray changed;
    for (int y = 0; y < change.size.height(); ++y) {
        reportProgress(y, change.size.height());
        const int oldY = y + change.moved.y();
        const CellText::Row row = oldY >= 0 && oldY < oldHeight ? cells.rows[oldY] : CellText::Row();
        if (y > 0)
            changed += oldY > 0 && oldY < oldHeight ? cells.gapAfter(oldY - 1).in(text) : QByteArrayView(cells.rowGap);
        const int count = change.cellsInRow ? change.cellsInRow(y) : change.size.width();
        for (int x = 0; x < count; ++x) {
            const int oldX = x + change.moved.x();
            const Span* old = oldX >= 0 && oldX < row.count ? &cells.cells[row.first + oldX] : nullptr;
            const bool hadGap = old && oldX > 0;
            if (x > 0)
                changed += hadGap ? Span{old[-1].end, old->begin}.in(text) : QByteArrayView(cells.gap);
            const qsizetype begin = changed.size();
            change.spell(changed, {x, y}, old ? old->in(text) : QByteArrayView());
            if (inColumns)
                keepColumn(changed, begin, old && (hadGap || x == 0) ? old->size() : usualSize,
                           x > 0 ? leastSpaces : 0);
        }
    }
    return changed;
}

} // namespace tilestride
