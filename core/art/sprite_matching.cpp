#include "core/art/sprite_matching.h"
#include "core/base/hash.h"
#include <QMultiHash>

namespace tilestride {
namespace {

/// Gives a hash of any rectangle's pixels in constant time, from sums of a polynomial in two variables.
class RectHashes {
public:
    explicit RectHashes(const QImage& image) : m_size(image.size() + QSize(1, 1)), m_sums(areaOf(m_size))
    {
        for (int y = 0; y < image.height(); ++y) {
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            quint64 row = 0;
            for (int x = 0; x < image.width(); ++x) {
                row = row * across + mixed(pixels[x]);
                m_sums[indexOf({x + 1, y + 1}, m_size)] = sum(x + 1, y) * down + row;
            }
        }
        for (int power = 0; power <= std::max(image.width(), image.height()); ++power)
            m_powers.push_back(m_powers.empty()
                                   ? std::pair(1ULL, 1ULL)
                                   : std::pair(m_powers.back().first * across, m_powers.back().second * down));
    }

    [[nodiscard]] quint64 of(const QRect& rect) const
    {
        const auto band = [&](int y) {
            return sum(rect.right() + 1, y) - sum(rect.left(), y) * m_powers[rect.width()].first;
        };
        return band(rect.bottom() + 1) - band(rect.top()) * m_powers[rect.height()].second;
    }

private:
    static constexpr quint64 across = 0x9e3779b97f4a7c15ULL;
    static constexpr quint64 down = 0xc2b2ae3d27d4eb4fULL;

    [[nodiscard]] quint64 sum(int x, int y) const { return m_sums[indexOf({x, y}, m_size)]; }

    QSize m_size;
    std::vector<quint64> m_sums;
    std::vector<std::pair<quint64, quint64>> m_powers;
};

/// Lower is better.
std::pair<bool, int> rankOf(const QRect& from, const QRect& to, const std::optional<SheetGrid>& grid)
{
    const bool offGrid = grid && grid->rectAt(grid->cellAt(to.topLeft())).topLeft() != to.topLeft();
    return {offGrid, (to.topLeft() - from.topLeft()).manhattanLength()};
}

} // namespace

Rearrangement findAgain(const QImage& before, const QImage& after, const std::vector<QRect>& rects,
                        const std::optional<SheetGrid>& grid)
{
    Rearrangement found;
    if (before.isNull() || after.isNull())
        return found;
    if (const int scale = after.width() / before.width();
        scale > 1 && after.size() == before.size() * scale && after == before.scaled(after.size())) {
        for (const QRect& rect : rects)
            found.relocations.push_back({rect, QRect(rect.topLeft() * scale, rect.size() * scale)});
        found.scale = scale;
        return found;
    }

    for (const QRect& rect : rects)
        if (before.rect().contains(rect) && (!after.rect().contains(rect) || before.copy(rect) != after.copy(rect)))
            found.relocations.push_back({rect});
    if (found.relocations.empty())
        return found;

    const RectHashes oldHashes(before);
    const RectHashes newHashes(after);
    std::map<std::pair<int, int>, QMultiHash<quint64, Relocation*>> sought;
    for (Relocation& each : found.relocations)
        sought[{each.from.width(), each.from.height()}].insert(oldHashes.of(each.from), &each);
    for (const auto& entry : sought) {
        const QSize size(entry.first.first, entry.first.second);
        forEachCell(boundsOf((after.size() - size + QSize(1, 1)).expandedTo({0, 0})), [&](QPoint corner) {
            const QRect place(corner, size);
            const auto [first, last] = entry.second.equal_range(newHashes.of(place));
            for (auto match = first; match != last; ++match) {
                Relocation& each = **match;
                if ((!each.to || rankOf(each.from, place, grid) < rankOf(each.from, *each.to, grid)) &&
                    before.copy(each.from) == after.copy(place))
                    each.to = place;
            }
        });
    }

    // A repainted cell whose old pixels had a twin all along has not moved to that twin.
    const auto moved = [&](const Relocation& each) { return each.to && before.copy(*each.to) != after.copy(*each.to); };
    if (before.size() == after.size() && std::ranges::none_of(found.relocations, moved))
        found.relocations.clear();
    return found;
}

} // namespace tilestride
