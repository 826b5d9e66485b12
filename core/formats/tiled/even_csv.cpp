#include "core/formats/tiled/even_csv.h"

#include "core/base/geometry.h"
#include "core/base/progress.h"

#include <QtEndian>

#include <bit>
#include <charconv>
#include <cstring>

namespace tilestride::tiled {
namespace {

constexpr int mostGidDigits = 10;

bool isCsvDigit(char letter)
{
    return static_cast<unsigned char>(letter - '0') < 10;
}

/// Space, and at most so many commas.
bool isCsvGap(std::string_view gap, int commas)
{
    return gap.find_first_not_of(" \t\r\n,") == std::string_view::npos && std::ranges::count(gap, ',') <= commas;
}

class EvenCsvReader {
public:
    explicit EvenCsvReader(QByteArrayView text) : m_at(text.begin()), m_end(text.end()) {}

    /// All up to the next digit.
    std::string_view gap()
    {
        const char* first = std::exchange(m_at, std::find_if(m_at, m_end, isCsvDigit));
        return {first, static_cast<std::size_t>(m_at - first)};
    }

    [[nodiscard]] std::string_view gapAfterNumber() const
    {
        EvenCsvReader ahead = *this;
        ahead.m_at = std::find_if_not(m_at, m_end, isCsvDigit);
        return ahead.gap();
    }

    bool row(std::span<quint32> gids, std::string_view usualGap)
    {
        if (usualGap == ",")
            gids = gids.subspan(shortNumbers(gids.first(gids.size() - 1)));
        for (quint32& gid : gids) {
            const auto [past, error] = std::from_chars(m_at, m_end, gid);
            if (error != std::errc() || (*m_at == '0' && past - m_at > 1))
                return false;
            m_at = past;
            if (&gid != &gids.back() && gap() != usualGap)
                return false;
        }
        return true;
    }

    [[nodiscard]] bool isAtEnd() const { return m_at == m_end; }

private:
    /// Reads for as long as numbers have up to four digits and a comma, and gives their count. It looks at eight bytes
    /// at a time and not digit by digit, since the processor cannot guess how long the next number is.
    std::size_t shortNumbers(std::span<quint32> gids)
    {
        const char* at = m_at;
        std::size_t count = 0;
        while (count < gids.size() && m_end - at >= 8) {
            const auto bytes = qFromLittleEndian<quint64>(at);
            if (bytes == 0x2c302c302c302c30 && count + 4 <= gids.size()) { // "0,0,0,0,"
                std::fill_n(&gids[count], 4, 0);
                count += 4;
                at += 8;
                continue;
            }
            // Among digits and commas, only the digits have this bit.
            const int length = std::countr_zero(~bytes & 0x1010101010) / 8;
            if (length == 0 || length > 4 || (bytes >> 8 * length & 0xff) != ',' || (length > 1 && *at == '0'))
                break;
            const quint32 digits = (static_cast<quint32>(bytes) ^ 0x30303030) << (32 - 8 * length);
            if (((digits + 0x06060606) | digits) & 0xf0f0f0f0)
                break;
            const quint32 pairs = (digits * 10 + (digits >> 8)) & 0x00ff00ff;
            gids[count++] = (pairs & 0xff) * 100 + (pairs >> 16);
            at += length + 1;
        }
        m_at = at;
        return count;
    }

    const char* m_at;
    const char* m_end;
};

/// A small gid's digits, followed by a comma.
struct GidSpelling {
    std::array<char, 7> letters{};
    quint8 size = 0;
};

const std::vector<GidSpelling>& gidSpellings()
{
    static const std::vector<GidSpelling> all = [] {
        std::vector<GidSpelling> spellings(10000);
        for (std::size_t gid = 0; gid < spellings.size(); ++gid) {
            char* first = spellings[gid].letters.data();
            char* past = std::to_chars(first, first + 4, gid).ptr;
            *past = ',';
            spellings[gid].size = static_cast<quint8>(past + 1 - first);
        }
        return spellings;
    }();
    return all;
}

/// With a gap after each.
char* spellGids(std::span<const quint32> gids, const QByteArray& gap, char* to)
{
    const std::span<const GidSpelling> known = gap == "," ? gidSpellings() : std::span<const GidSpelling>();
    for (const quint32 gid : gids) {
        if (gid < known.size()) {
            std::memcpy(to, &known[gid], sizeof(GidSpelling));
            to += known[gid].size;
        } else {
            to = std::ranges::copy(gap, std::to_chars(to, to + mostGidDigits, gid).ptr).out;
        }
    }
    return to;
}

} // namespace

bool readEvenCsv(Chunk& chunk, QByteArrayView text)
{
    const QSize size = chunk.area.size();
    if (size.width() < 2 || size.height() < 2 || text.size() < areaOf(size))
        return false;
    EvenCsvReader reader(text);
    const std::string_view lead = reader.gap();
    const std::string_view gap = reader.gapAfterNumber();
    std::string_view rowGap;
    std::vector<quint32> gids;
    gids.reserve(areaOf(size));
    for (int y = 0; y < size.height(); ++y) {
        if (const std::string_view before = y > 0 ? reader.gap() : rowGap; y == 1)
            rowGap = before;
        else if (before != rowGap)
            return false;
        gids.resize(gids.size() + size.width());
        if (!reader.row(std::span(gids).last(size.width()), gap))
            return false;
    }
    const std::string_view trail = reader.gap();
    if (!reader.isAtEnd() || !isCsvGap(lead, 0) || !isCsvGap(gap, 1) || !isCsvGap(rowGap, 1) || !isCsvGap(trail, 1))
        return false;
    const std::string row = '0' + std::string(gap) + '0';
    chunk.sample = QByteArray::fromStdString(std::string(lead) + row + std::string(rowGap) + row + std::string(trail));
    chunk.gids = std::move(gids);
    return true;
}

void EvenCsv::appendTo(QByteArray& text) const
{
    const QSize size = chunk->area.size();
    std::vector<quint32> made(size.width());
    std::vector<char> letters(made.size() * (mostGidDigits + gap.size()));
    for (int y = 0; y < size.height(); ++y) {
        reportProgress(y, size.height());
        if (chunk->rows)
            chunk->rows(y, made);
        const std::span<const quint32> row =
            chunk->rows ? made : std::span(chunk->gids).subspan(indexOf({0, y}, size), size.width());
        text.append(y > 0 ? rowGap : QByteArray());
        text.append(letters.data(), spellGids(row, gap, letters.data()) - letters.data() - gap.size());
    }
}

qsizetype EvenCsv::usualSize() const
{
    return areaOf(chunk->area.size()) * (3 + gap.size()) + chunk->area.height() * rowGap.size();
}

} // namespace tilestride::tiled
