#include "core/art/sprite_matching.h"

#include "core/base/hash.h"
#include "core/base/limits.h"

#include <QMultiHash>
#include <QSet>

namespace tilestride {
namespace {

// Projects store these hashes.
constexpr quint64 hashAcross = 0x9e3779b97f4a7c15ULL;
constexpr quint64 hashDown = 0xc2b2ae3d27d4eb4fULL;

/// 0 for a rectangle that is clear, or does not lie within the image. There is nothing to look for in either.
quint64 hashOfPixels(const QImage& image, const QRect& rect)
{
    quint64 hash = 0;
    for (int y = rect.top(); y <= rect.bottom() && image.rect().contains(rect); ++y) {
        quint64 row = 0;
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)) + rect.x(), rect.width()))
            row = row * hashAcross + mixed(pixel);
        hash = hash * hashDown + row;
    }
    return hash;
}

/// Gives that hash of any rectangle in constant time, from sums of a polynomial in two variables.
class RectHashes {
public:
    explicit RectHashes(const QImage& image) : m_size(image.size() + QSize(1, 1)), m_sums(areaOf(m_size))
    {
        for (int y = 0; y < image.height(); ++y) {
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            quint64 row = 0;
            for (int x = 0; x < image.width(); ++x) {
                row = row * hashAcross + mixed(pixels[x]);
                m_sums[indexOf({x + 1, y + 1}, m_size)] = sum(x + 1, y) * hashDown + row;
            }
        }
        for (int power = 0; power <= std::max(image.width(), image.height()); ++power)
            m_powers.push_back(m_powers.empty()
                                   ? std::pair(1ULL, 1ULL)
                                   : std::pair(m_powers.back().first * hashAcross, m_powers.back().second * hashDown));
    }

    [[nodiscard]] quint64 of(const QRect& rect) const
    {
        const auto band = [&](int y) {
            return sum(rect.right() + 1, y) - sum(rect.left(), y) * m_powers[rect.width()].first;
        };
        return band(rect.bottom() + 1) - band(rect.top()) * m_powers[rect.height()].second;
    }

private:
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

/// For each trace, the best place in the image that has its pixels and is not `ruledOut`. Null if there is none.
std::vector<QRect> searchFor(const std::vector<Trace>& traces, const QImage& image,
                             const std::optional<SheetGrid>& grid,
                             const std::function<bool(const QRect&)>& ruledOut = {})
{
    std::vector<QRect> places(traces.size());
    std::map<Point, QMultiHash<quint64, std::size_t>> sought;
    for (std::size_t position = 0; position < traces.size(); ++position)
        sought[plain(traces[position].rect.size())].insert(traces[position].hash, position);
    const RectHashes hashes(traces.empty() ? QImage() : image);
    // Each size takes a pass over the image. Once those are used up, the rarer sizes are not found.
    std::vector<std::pair<Point, QMultiHash<quint64, std::size_t>>> bySize(sought.begin(), sought.end());
    std::ranges::stable_sort(bySize, std::greater(), [](const auto& entry) { return entry.second.size(); });
    bySize.resize(std::min<qint64>(std::ssize(bySize), std::max<qint64>(2, limits::artPixels / areaOf(image.size()))));
    for (const auto& entry : bySize) {
        const QSize size(entry.first.x, entry.first.y);
        forEachCell(boundsOf((image.size() - size + QSize(1, 1)).expandedTo({0, 0})), [&](QPoint corner) {
            const QRect place(corner, size);
            const auto [first, last] = entry.second.equal_range(hashes.of(place));
            for (auto match = first; match != last; ++match) {
                QRect& best = places[*match];
                const QRect& from = traces[*match].rect;
                if ((best.isNull() || rankOf(from, place, grid) < rankOf(from, best, grid)) &&
                    !(ruledOut && ruledOut(place)))
                    best = place;
            }
        });
    }
    return places;
}

/// Of two images of one size: the mean difference of their channels.
double differenceOf(const QImage& first, const QImage& second)
{
    qint64 sum = 0;
    for (qsizetype at = 0; at < first.sizeInBytes(); ++at)
        sum += std::abs(first.constBits()[at] - second.constBits()[at]);
    return double(sum) / double(first.sizeInBytes());
}

class Matcher {
public:
    Matcher(const std::vector<Trace>& traces, const QImage& before, const QImage& now, std::optional<SheetGrid> grid)
        : m_traces(traces), m_before(before), m_now(now), m_formerSize(traces.front().imageSize), m_grid(grid)
    {
    }

    Rearrangement match(Doubts doubts)
    {
        Rearrangement result;
        std::vector<std::size_t> positions;
        for (const Trace& trace : m_traces) {
            m_known.insert(trace.hash);
            if (trace.hash != 0 && hashOfPixels(m_now, trace.rect) != trace.hash) {
                m_changed.push_back(trace);
                positions.push_back(result.found.size());
            } else if (trace.hash != 0) {
                m_unchanged.insert({trace.rect.topLeft(), trace.hash});
                m_lastUnchanged = {std::max(m_lastUnchanged.x(), trace.rect.x()),
                                   std::max(m_lastUnchanged.y(), trace.rect.y())};
            }
            result.found.push_back({Whereabouts::Stayed, trace.rect});
        }
        if (isScaled(std::ssize(m_traces) - std::ssize(m_changed)))
            return scaled(doubts);
        m_places = searchFor(m_changed, m_now, m_grid, [&](const QRect& place) { return wasThere(place); });
        if (doubts == Doubts::Follow && keepsProportions() && !m_changed.empty() &&
            std::ranges::all_of(m_places, &QRect::isNull))
            return scaled(doubts);
        const bool isUntouched = isOtherwiseUntouched();
        const std::vector<bool> hasMoved = whichHaveMoved(isUntouched);
        const bool isRearranged = std::ranges::count(hasMoved, true) > 0;
        const std::optional<QPoint> usualWay = wayOfMost(hasMoved);
        for (std::size_t each = 0; each < m_changed.size(); ++each) {
            Whereabouts& found = result.found[positions[each]];
            const bool isFound = !m_places[each].isNull();
            const bool keptItsPlace = isUntouched || isHeldInPlace(found.rect);
            if (const QRect along = placeAlongWithOthers(each, usualWay); !along.isNull())
                found = {doubts == Doubts::Follow ? Whereabouts::Moved : Whereabouts::Doubtful, along};
            else if (hasMoved[each] || (isFound && doubts == Doubts::Follow))
                found = {Whereabouts::Moved, m_places[each]};
            else if (isFound && (m_before.isNull() || !keptItsPlace))
                found = {Whereabouts::Doubtful, m_places[each]};
            else if (!keptItsPlace || hashOfPixels(m_now, found.rect) == 0 || (!isFound && isRearranged))
                found.fate = Whereabouts::Lost;
        }
        return result;
    }

private:
    /// Rows or columns that were put in before a rectangle would also have pushed along what lies level with it or
    /// after it.
    [[nodiscard]] bool isHeldInPlace(const QRect& rect) const
    {
        return (m_now.width() == m_formerSize.width() || m_lastUnchanged.x() >= rect.x()) &&
               (m_now.height() == m_formerSize.height() || m_lastUnchanged.y() >= rect.y());
    }

    [[nodiscard]] bool keepsProportions() const
    {
        return m_formerSize != m_now.size() &&
               qint64{m_formerSize.width()} * m_now.height() == qint64{m_formerSize.height()} * m_now.width();
    }

    [[nodiscard]] bool isScaled(qsizetype matchesInPlace) const
    {
        if (!keepsProportions())
            return false;
        if (!m_before.isNull()) {
            // A smoothed image has no pixel as it was, and still looks the same.
            constexpr double alike = 10;
            const QSize small = m_formerSize.boundedTo(m_now.size());
            const auto reduced = [small](const QImage& image) {
                return image.scaled(small, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            const double difference = differenceOf(reduced(m_before), reduced(m_now));
            if (difference < alike &&
                2 * difference < differenceOf(m_before.copy(boundsOf(small)), m_now.copy(boundsOf(small))))
                return true;
        }
        const auto matches = std::ranges::count_if(m_traces, [&](const Trace& trace) {
            const QRect there = scaledWithImage(trace.rect, m_formerSize, m_now.size());
            return boundsOf(m_formerSize).contains(trace.rect) && m_now.rect().contains(there) &&
                   hashOfPixels(m_now.copy(there).scaled(trace.rect.size()), boundsOf(trace.rect.size())) == trace.hash;
        });
        return matches > matchesInPlace && 2 * matches >= std::ssize(m_traces);
    }

    /// At its former size, the image shows what else was done to it.
    [[nodiscard]] Rearrangement scaled(Doubts doubts) const
    {
        const QImage former = areaOf(m_formerSize) <= limits::artPixels ? m_now.scaled(m_formerSize) : QImage();
        Rearrangement result =
            former.isNull() ? Rearrangement() : Matcher(m_traces, m_before, former, std::nullopt).match(doubts);
        result.isScaled = true;
        for (std::size_t each = 0; each < m_traces.size(); ++each) {
            if (former.isNull())
                result.found.push_back({Whereabouts::Stayed, m_traces[each].rect});
            Whereabouts& found = result.found[each];
            if (found.fate == Whereabouts::Stayed || doubts == Doubts::Follow)
                found.fate = Whereabouts::Moved;
            found.rect = scaledWithImage(found.rect, m_formerSize, m_now.size());
        }
        return result;
    }

    /// Pixels that had a twin all along have not moved to that twin. In a rearranged sheet, though, a twin is as good.
    [[nodiscard]] bool wasThere(const QRect& place) const
    {
        if (m_formerSize != m_now.size())
            return false;
        const quint64 hash = hashOfPixels(m_now, place);
        return m_before.isNull() ? m_unchanged.contains({place.topLeft(), hash})
                                 : hashOfPixels(m_before, place) == hash;
    }

    /// Pixels that turn up elsewhere have moved if their old place is empty, or has been taken by other old pixels.
    /// If it has new ones, they may have been copied as a backup, unless they went along with others.
    [[nodiscard]] std::vector<bool> whichHaveMoved(bool isUntouched) const
    {
        QSet<quint64> known = m_known;
        std::vector<Trace> successors;
        QHash<QPoint, int> takers; // By the way that they took.
        for (std::size_t each = 0; each < m_changed.size(); ++each) {
            if (!m_places[each].isNull()) {
                successors.push_back(traceOf(m_now, m_changed[each].rect));
                ++takers[wayOf(each)];
            }
        }
        const std::vector<QRect> origins =
            m_before.isNull() ? std::vector<QRect>() : searchFor(successors, m_before, {});
        for (std::size_t each = 0; each < origins.size(); ++each)
            if (!origins[each].isNull())
                known.insert(successors[each].hash);
        constexpr int fewWaysForBackups = 3;
        const QSize growth = m_now.size() - m_formerSize;
        const bool isShuffled =
            !isUntouched && takers.size() > fewWaysForBackups && 2 * successors.size() > m_traces.size();
        QSet<QPoint> sureWays;
        for (std::size_t each = 0; each < m_changed.size(); ++each) {
            if (m_places[each].isNull())
                continue;
            const QPoint way = wayOf(each);
            const bool matchesGrowth =
                (way.x() == 0 || way.x() == growth.width()) && (way.y() == 0 || way.y() == growth.height());
            const bool isPushedAlong = !isUntouched && !isHeldInPlace(m_changed[each].rect) &&
                                       (!m_before.isNull() || (matchesGrowth && takers[way] > 1));
            if (isShuffled || isPushedAlong || known.contains(hashOfPixels(m_now, m_changed[each].rect)))
                sureWays.insert(way);
        }
        std::vector<bool> hasMoved(m_changed.size());
        for (std::size_t each = 0; each < m_changed.size(); ++each)
            hasMoved[each] = !m_places[each].isNull() && sureWays.contains(wayOf(each));
        return hasMoved;
    }

    /// The way that several have moved, if those are most of all that have changed.
    [[nodiscard]] std::optional<QPoint> wayOfMost(const std::vector<bool>& hasMoved) const
    {
        QHash<QPoint, qsizetype> takers;
        for (std::size_t each = 0; each < m_changed.size(); ++each)
            if (hasMoved[each] && ++takers[wayOf(each)] > std::max<qsizetype>(1, std::ssize(m_changed) / 2))
                return wayOf(each);
        return std::nullopt;
    }

    /// Where a frame would be that was pushed along with the others and also painted on. Its old pixels may have a twin
    /// elsewhere. Null if nothing speaks for that.
    [[nodiscard]] QRect placeAlongWithOthers(std::size_t changed, std::optional<QPoint> way) const
    {
        const QRect along = m_changed[changed].rect.translated(way.value_or(QPoint()));
        const quint64 hash = way && m_places[changed] != along && !isHeldInPlace(m_changed[changed].rect)
                                 ? hashOfPixels(m_now, along)
                                 : 0;
        return m_known.contains(hash) ? QRect() : along;
    }

    [[nodiscard]] QPoint wayOf(std::size_t changed) const
    {
        return m_places[changed].topLeft() - m_changed[changed].rect.topLeft();
    }

    /// Whether the earlier image is known to be all there, but for the changed traces and copies of them where it was
    /// clear.
    [[nodiscard]] bool isOtherwiseUntouched() const
    {
        if (m_changed.empty() || m_before.isNull() || !m_now.rect().contains(m_before.rect()))
            return false;
        QImage restored = m_now.copy(m_before.rect());
        for (std::size_t each = 0; each < m_changed.size(); ++each)
            for (const QRect& rect :
                 {m_changed[each].rect, hashOfPixels(m_before, m_places[each]) == 0 ? m_places[each] : QRect()})
                forEachCell(rect & restored.rect(), [&](QPoint at) { restored.setPixel(at, m_before.pixel(at)); });
        return restored == m_before;
    }

    const std::vector<Trace>& m_traces;
    const QImage& m_before;
    const QImage& m_now;
    QSize m_formerSize;
    std::optional<SheetGrid> m_grid;
    QSet<std::pair<QPoint, quint64>> m_unchanged;
    QSet<quint64> m_known{0};       ///< The hashes of old pixels, and of none.
    QPoint m_lastUnchanged{-1, -1}; ///< The greatest x and the greatest y among those.
    std::vector<Trace> m_changed;
    std::vector<QRect> m_places; ///< For each of those, where its pixels are now.
};

} // namespace

Trace traceOf(const QImage& pixels, const QRect& rect, int image)
{
    return {image, rect, pixels.size(), hashOfPixels(pixels, rect)};
}

Rearrangement findAgain(const std::vector<Trace>& traces, const QImage& before, const QImage& now,
                        const std::optional<SheetGrid>& grid, Doubts doubts)
{
    return traces.empty() ? Rearrangement() : Matcher(traces, before, now, grid).match(doubts);
}

QRect scaledWithImage(const QRect& rect, QSize from, QSize to)
{
    const auto scaled = [&](int pixels) { return static_cast<int>(qint64{pixels} * to.width() / from.width()); };
    return {scaled(rect.x()), scaled(rect.y()), std::max(1, scaled(rect.width())), std::max(1, scaled(rect.height()))};
}

} // namespace tilestride
