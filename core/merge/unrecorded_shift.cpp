#include "core/merge/unrecorded_shift.h"

#include "core/base/hash.h"

#include <set>

namespace tilestride {
namespace {

/// For each column and each row, a sum of what it holds. A shift that wraps only turns these lists round.
struct LineSums {
    std::vector<quint64> columns;
    std::vector<quint64> rows;
    QRect filled;
};

LineSums lineSumsOf(const LayerCells& layers, const QStringList& keys, QSize size)
{
    LineSums sums{std::vector<quint64>(size.width()), std::vector<quint64>(size.height())};
    for (const QString& key : keys) {
        const Grid cells = layers[key];
        forEachCell(cells.bounds(), [&](Cell cell) {
            if (const CellContent content = cells.at(cell)) {
                const quint64 value = mixed(content.bits());
                sums.columns[cell.x()] += value;
                sums.rows[cell.y()] += value;
                sums.filled |= rectOf(cell);
            }
        });
    }
    return sums;
}

/// The least turn but 0 that makes one list the other, and 0.
std::set<int> turnsBetween(const std::vector<quint64>& before, const std::vector<quint64>& after)
{
    std::vector<quint64> twice = after;
    twice.insert(twice.end(), after.begin(), after.end());
    const auto found = std::search(twice.begin() + 1, twice.end(), before.begin(), before.end());
    return {0, found == twice.end() ? 0 : static_cast<int>((found - twice.begin()) % std::ssize(before))};
}

} // namespace

bool looksShifted(const LayerCells& before, const LayerCells& after, QSize size)
{
    QStringList keys = before.keys();
    keys.removeIf([&](const QString& key) { return !after.contains(key); });
    const auto allLayers = [&](const auto& holds) {
        return std::ranges::all_of(keys, [&](const QString& key) { return holds(before[key], after[key]); });
    };
    QRect changed;
    bool onlyErased = true;
    for (const QString& key : std::as_const(keys)) {
        const Grid cells = after[key];
        const Grid former = before[key];
        for (const QRect& area : former.differences(cells)) {
            changed |= area & cells.bounds();
            forEachCell(area, [&](Cell cell) { onlyErased &= !cells.at(cell) || cells.at(cell) == former.at(cell); });
        }
    }
    // A house that was moved over plain ground is no shift, though a wrap would give the same cells.
    if (onlyErased || (changed.width() < size.width() && changed.height() < size.height()))
        return false;
    const LineSums old = lineSumsOf(before, keys, size);
    const LineSums now = lineSumsOf(after, keys, size);
    for (const int x : std::set{now.filled.left() - old.filled.left(), now.filled.right() - old.filled.right()})
        for (const int y : std::set{now.filled.top() - old.filled.top(), now.filled.bottom() - old.filled.bottom()})
            if (allLayers([&](const Grid& from, const Grid& to) { return from.copied({-QPoint(x, y), size}) == to; }))
                return true;
    for (const int x : turnsBetween(old.columns, now.columns))
        for (const int y : turnsBetween(old.rows, now.rows))
            if (allLayers([&](const Grid& from, const Grid& to) { return from.wrapped({x, y}) == to; }))
                return true;
    return false;
}

} // namespace tilestride
