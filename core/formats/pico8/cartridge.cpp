#include "core/formats/pico8/cartridge.h"

#include "core/formats/source/line_grids.h"

namespace tilestride {
namespace {

constexpr int sheetSide = 128;
constexpr int ownCells = Cartridge::mapWidth * Cartridge::ownRows;
constexpr int firstSharedDigit = sheetSide * sheetSide / 2;

int valueOfDigit(char digit)
{
    return static_cast<int>(
        QByteArrayView("0123456789abcdef").indexOf(digit > '9' ? static_cast<char>(digit | 0x20) : digit));
}

} // namespace

Cartridge::Cartridge(QByteArray text) : m_text(std::move(text))
{
    Section* current = nullptr;
    for (const Span whole : source::linesIn(m_text, {0, static_cast<int>(m_text.size())})) {
        const QByteArrayView line = whole.in(m_text).trimmed();
        const int begin = static_cast<int>(line.begin() - m_text.constBegin());
        if (line.startsWith("__") && line.endsWith("__"))
            current = line == m_sprites.heading ? &m_sprites : line == m_map.heading ? &m_map : nullptr;
        else if (current && !line.isEmpty())
            current->rows.push_back({begin, begin + static_cast<int>(line.size())});
        if (current && !line.isEmpty())
            current->end = whole.end;
    }
}

Status Cartridge::check(const QString& file) const
{
    for (const Section* section : {&m_sprites, &m_map})
        for (const Span row : section->rows)
            if (row.size() != section->digitsInRow ||
                std::ranges::any_of(row.in(m_text), [](char digit) { return valueOfDigit(digit) < 0; }))
                return fail("bad-row",
                            fmt(Tr::tr("a row of %1 has %2 hexadecimal digits, and this line has not"),
                                QString::fromLatin1(section->heading), section->digitsInRow),
                            file, lineAt(m_text, row.begin));
    return {};
}

int Cartridge::digitAt(const Section& section, int position) const
{
    const auto row = static_cast<std::size_t>(position / section.digitsInRow);
    return row < section.rows.size() ? valueOfDigit(m_text[section.rows[row].begin + position % section.digitsInRow])
                                     : 0;
}

QByteArray Cartridge::cells(int rows) const
{
    QByteArray bytes;
    // Of the two pixels in a byte of the sheet, the left one is the low digit.
    for (int cell = 0; cell < rows * mapWidth; ++cell) {
        const int shared = firstSharedDigit + 2 * (cell - ownCells);
        bytes += static_cast<char>(cell < ownCells ? digitAt(m_map, 2 * cell) * 16 + digitAt(m_map, 2 * cell + 1)
                                                   : digitAt(m_sprites, shared + 1) * 16 + digitAt(m_sprites, shared));
    }
    return bytes;
}

void Cartridge::patchSection(TextPatch& patch, const Section& section, int firstDigit, const QByteArray& digits) const
{
    const int present = static_cast<int>(section.rows.size()) * section.digitsInRow;
    QByteArray added;
    for (int position = firstDigit; position < firstDigit + digits.size(); ++position) {
        const char digit = digits[position - firstDigit];
        if (valueOfDigit(digit) == digitAt(section, position))
            continue;
        if (position >= present) {
            added = added.leftJustified(position - present, '0') + digit;
            continue;
        }
        const int at = section.rows[position / section.digitsInRow].begin + position % section.digitsInRow;
        patch.replace({at, at + 1}, QByteArray(1, digit));
    }
    if (added.isEmpty())
        return;
    const QByteArray lineEnd = lineEndOf(m_text);
    QByteArray lines = section.end < 0 ? lineEnd + section.heading : QByteArray();
    for (qsizetype row = 0; row < added.size(); row += section.digitsInRow)
        lines += lineEnd + added.mid(row, section.digitsInRow).leftJustified(section.digitsInRow, '0');
    const auto lastLetter =
        std::find_if(m_text.crbegin(), m_text.crend(), [](char letter) { return letter != '\n' && letter != '\r'; });
    patch.insert(section.end < 0 ? static_cast<int>(m_text.crend() - lastLetter) : section.end, lines);
}

QByteArray Cartridge::withCells(const QByteArray& wanted) const
{
    QByteArray shared = wanted.mid(ownCells).toHex();
    for (qsizetype digit = 0; digit < shared.size(); digit += 2)
        std::swap(shared[digit], shared[digit + 1]);
    TextPatch patch;
    // A section that is there gets its rows before one is added after it.
    if (m_map.end >= 0)
        patchSection(patch, m_map, 0, wanted.left(ownCells).toHex());
    patchSection(patch, m_sprites, firstSharedDigit, shared);
    if (m_map.end < 0)
        patchSection(patch, m_map, 0, wanted.left(ownCells).toHex());
    return patch.appliedTo(m_text);
}

QImage Cartridge::sheet() const
{
    static constexpr std::array<QRgb, 16> palette{
        0,          0xff1d2b53, 0xff7e2553, 0xff008751, 0xffab5236, 0xff5f574f, 0xffc2c3c7, 0xfffff1e8,
        0xffff004d, 0xffffa300, 0xffffec27, 0xff00e436, 0xff29adff, 0xff83769c, 0xffff77a8, 0xffffccaa};
    QImage image(sheetSide, sheetSide, QImage::Format_ARGB32);
    forEachCell(image.rect(), [&](Cell pixel) {
        image.setPixel(pixel, palette.at(digitAt(m_sprites, pixel.y() * sheetSide + pixel.x())));
    });
    return image;
}

} // namespace tilestride
