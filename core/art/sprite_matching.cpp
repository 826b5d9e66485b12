#include "core/art/sprite_matching.h"

#include "core/base/hash.h"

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
    for (const auto& entry : sought) {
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
        std::vector<Trace> changed;
        std::vector<std::size_t> positions;
        for (const Trace& trace : m_traces) {
            if (trace.hash != 0 && hashOfPixels(m_now, trace.rect) != trace.hash) {
                changed.push_back(trace);
                positions.push_back(result.found.size());
            } else {
                m_unchanged.insert({trace.rect.topLeft(), trace.hash});
            }
            result.found.push_back({Whereabouts::Stayed, trace.rect});
        }
        if (isScaled(std::ssize(m_traces) - std::ssize(changed)))
            return scaled();
        const std::vector<QRect> places =
            searchFor(changed, m_now, m_grid, [&](const QRect& place) { return wasThere(place); });
        const auto foundCount = std::ranges::count(places, false, &QRect::isNull);
        if (doubts == Doubts::Follow && keepsProportions() && foundCount == 0 && !changed.empty())
            return scaled();
        const bool isRearranged = foundCount > 0 && (doubts == Doubts::Follow || showsRearranging(changed, places));
        const bool isOnlyPainted = !isRearranged && (m_formerSize == m_now.size() ||
                                                     (!changed.empty() && isOtherwiseUntouched(changed, places)));
        for (std::size_t each = 0; each < changed.size(); ++each) {
            Whereabouts& found = result.found[positions[each]];
            if (!places[each].isNull() && (isRearranged || !isOnlyPainted || m_before.isNull()))
                found = {isRearranged ? Whereabouts::Moved : Whereabouts::Doubtful, places[each]};
            else if (!isOnlyPainted || hashOfPixels(m_now, found.rect) == 0)
                found.fate = Whereabouts::Lost;
        }
        return result;
    }

private:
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

    [[nodiscard]] Rearrangement scaled() const
    {
        Rearrangement result{.isScaled = true};
        for (const Trace& trace : m_traces)
            result.found.push_back({Whereabouts::Moved, scaledWithImage(trace.rect, m_formerSize, m_now.size())});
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
    /// If it has new ones, they may have been copied as a backup.
    [[nodiscard]] bool showsRearranging(const std::vector<Trace>& changed, const std::vector<QRect>& places) const
    {
        QSet<quint64> known{0};
        for (const Trace& trace : m_traces)
            known.insert(trace.hash);
        const QSize growth = m_now.size() - m_formerSize;
        std::vector<Trace> successors;
        bool isPushedAlong = false;
        for (std::size_t each = 0; each < changed.size(); ++each) {
            if (places[each].isNull())
                continue;
            successors.push_back(traceOf(m_now, changed[each].rect));
            if (known.contains(successors.back().hash))
                return true;
            const QPoint way = places[each].topLeft() - changed[each].rect.topLeft();
            isPushedAlong = isPushedAlong || ((way.x() == 0 || way.x() == growth.width()) &&
                                              (way.y() == 0 || way.y() == growth.height()));
        }
        constexpr std::size_t fewForBackups = 4;
        const bool areMost = successors.size() > fewForBackups && 2 * successors.size() > m_traces.size();
        if (m_before.isNull())
            return areMost || isPushedAlong;
        return ((areMost || !growth.isNull()) && !isOtherwiseUntouched(changed, places)) ||
               !std::ranges::all_of(searchFor(successors, m_before, {}), &QRect::isNull);
    }

    /// Whether the earlier image is known to be all there, but for those traces and the places of their pixels.
    [[nodiscard]] bool isOtherwiseUntouched(const std::vector<Trace>& changed, const std::vector<QRect>& places) const
    {
        if (m_before.isNull() || !m_now.rect().contains(m_before.rect()))
            return false;
        QImage restored = m_now.copy(m_before.rect());
        for (std::size_t each = 0; each < changed.size(); ++each)
            for (const QRect& rect : {changed[each].rect, places[each]})
                forEachCell(rect & restored.rect(), [&](QPoint at) { restored.setPixel(at, m_before.pixel(at)); });
        return restored == m_before;
    }

    const std::vector<Trace>& m_traces;
    const QImage& m_before;
    const QImage& m_now;
    QSize m_formerSize;
    std::optional<SheetGrid> m_grid;
    QSet<std::pair<QPoint, quint64>> m_unchanged;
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
