#include "core/formats/tiled/kept_cells.h"

#include "core/formats/patch/cell_text.h"
#include "core/formats/tiled/cell_codec.h"

#include <charconv>

namespace tilestride::tiled {
namespace {

constexpr QSize sampleSize(2, 2);

bool isDigitOfGid(char letter)
{
    return static_cast<unsigned char>(letter - '0') < 10;
}

/// Nothing if a gap differs from the others of its kind, or a number is not spelled plainly.
std::optional<QByteArray> sampleOfNumbers(QByteArrayView text, QSize size)
{
    const char* at = std::find_if(text.begin(), text.end(), isDigitOfGid);
    const QByteArrayView lead(text.begin(), at);
    std::array<std::optional<std::string_view>, 2> gaps; // In a row, and between rows.
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const char* number = at;
            while (at != text.end() && isDigitOfGid(*at))
                ++at;
            if (at == number || (*number == '0' && at - number > 1))
                return std::nullopt;
            const char* gap = at;
            while (at != text.end() && !isDigitOfGid(*at))
                ++at;
            const bool endsRow = x + 1 == size.width();
            if (endsRow && y + 1 == size.height()) {
                const auto [inRow, betweenRows] = std::pair(gaps[0].value_or(""), gaps[1].value_or(""));
                const QByteArray row = '0' + QByteArray(inRow.data(), std::ssize(inRow)) + '0';
                const QByteArray sample = lead.toByteArray() + row +
                                          QByteArray(betweenRows.data(), std::ssize(betweenRows)) + row +
                                          QByteArray(gap, at - gap);
                return at == text.end() ? std::optional(sample) : std::nullopt;
            }
            std::optional<std::string_view>& usual = gaps[endsRow ? 1 : 0];
            if (!usual)
                usual = {gap, at};
            else if (at - gap == 1 ? usual->size() != 1 || usual->front() != *gap : *usual != std::string_view(gap, at))
                return std::nullopt;
        }
    }
    return std::nullopt;
}

std::vector<Span> numbersIn(QByteArrayView text, Span content)
{
    const QByteArray plain = withoutMarkup(content.in(text));
    const auto isOfNumber = [](char letter) { return isDigitOfGid(letter) || letter == '.'; };
    std::vector<Span> numbers;
    for (const char* at = plain.begin(); (at = std::find_if(at, plain.end(), isOfNumber)) != plain.end();) {
        const int begin = content.begin + static_cast<int>(at - plain.begin());
        at = std::find_if_not(at, plain.end(), isOfNumber);
        numbers.push_back({begin, content.begin + static_cast<int>(at - plain.begin())});
    }
    return numbers;
}

/// The letters, without the space, markup or quotes around them.
Span lettersOf(QByteArrayView text, Span content, bool isJson)
{
    if (isJson)
        return {content.begin + 1, content.end - 1};
    const QByteArray plain = withoutMarkup(content.in(text));
    const QByteArrayView letters = QByteArrayView(plain).trimmed();
    const int begin = content.begin + static_cast<int>(letters.data() - plain.constData());
    return {begin, begin + static_cast<int>(letters.size())};
}

void appendGid(QByteArray& text, quint32 gid)
{
    std::array<char, 10> digits{};
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), gid).ptr - digits.data());
}

} // namespace

KeptText withSampledCells(const MapFile& map)
{
    const QByteArray& text = map.kept.text;
    TextPatch patch;
    for (const std::vector<Chunk>& layer : map.cells) {
        for (const Chunk& chunk : layer) {
            const QSize size = chunk.area.size();
            if (size.width() < sampleSize.width() || size.height() < sampleSize.height() || size == sampleSize)
                continue;
            if (chunk.encoding == "csv") {
                if (const auto sample = sampleOfNumbers(chunk.text.in(text), size))
                    patch.replace(chunk.text, *sample);
            } else if (chunk.encoding == "base64" && !map.isJson) {
                if (const Span letters = lettersOf(text, chunk.text, false); letters.in(text) == base64Of(chunk, {}))
                    patch.replace(letters, "AAAA");
            }
        }
    }
    return {patch.appliedTo(text), map.kept.encoding};
}

CellSpeller::CellSpeller(const MapFile& kept, QPoint moved) : m_kept(kept), m_text(kept.kept.text), m_moved(moved)
{
    for (const std::vector<Chunk>& layer : kept.cells)
        for (const Chunk& chunk : layer)
            m_byEncoding[chunk.encoding] = m_byPlace[chunk.text.begin] = &chunk;
}

QByteArray CellSpeller::textFor(const SyntaxNode* node, const Chunk& chunk) const
{
    const Chunk* own = node ? m_byPlace.value(node->value.begin) : nullptr;
    const Chunk* model = own && own->encoding == chunk.encoding ? own : m_byEncoding.value(chunk.encoding);
    if (!model)
        return withNoModel(chunk);
    return chunk.encoding.startsWith("base64") ? asBase64(*model, chunk) : asCells(*model, chunk, model == own);
}

QByteArray CellSpeller::asBase64(const Chunk& model, const Chunk& chunk) const
{
    const Span letters = lettersOf(m_text, model.text, m_kept.isJson);
    TextPatch patch;
    if (Chunk old = model; !decodeCells(old, letters.in(m_text)) || old.gids != chunk.gids) {
        QByteArray fresh = base64Of(chunk, chunk.encoding.section(u' ', 1));
        patch.replace(letters, m_kept.isJson && m_text.contains("\\/") ? fresh.replace('/', "\\/") : fresh);
    }
    return patch.appliedTo(m_text, model.text);
}

QByteArray CellSpeller::asCells(const Chunk& model, const Chunk& chunk, bool isItsOwn) const
{
    const bool areElements = chunk.encoding == "xml";
    const std::vector<Span> spans = areElements ? model.elements : numbersIn(m_text, model.text);
    if (spans.empty())
        return withNoModel(chunk);
    const bool isSample = std::ssize(spans) != areaOf(model.area.size());
    CellText cells{.gap = areElements ? "" : ","};
    cells.addRows(spans, isSample ? sampleSize.width() : model.area.width());
    cells.learnGaps(m_text);
    if (cells.rows.size() == 1)
        cells.rowGap = cells.gap;
    const QByteArrayView firstCell = spans.front().in(m_text);
    const QByteArray closing = firstCell.endsWith(" />") ? " />" : "/>";
    const bool spellsZero = areElements && model.text.in(m_text).contains("\"0\"");
    const auto spell = [&](QByteArray& text, Cell cell, QByteArrayView old) {
        const quint32 gid = chunk.gids[indexOf(cell, chunk.area.size())];
        if (!old.isEmpty() && !isSample && (areElements ? gidOfElement(old) == gid : old.toDouble() == gid))
            text += old;
        else if (!areElements)
            appendGid(text, gid);
        else
            text += (gid == 0 && !spellsZero ? QByteArray("<tile") : "<tile gid=\"" + QByteArray::number(gid) + '"') +
                    closing;
    };
    const bool isResized =
        isItsOwn && !isSample && model.area.size() != chunk.area.size() && !m_kept.root["infinite"].toBool();
    TextPatch patch;
    patch.replace(cells.span(), changedCellText(m_text, cells,
                                                {.size = chunk.area.size(),
                                                 .moved = isResized ? m_moved : QPoint(),
                                                 .spell = spell,
                                                 .keepsColumns = !isSample && !areElements}));
    return patch.appliedTo(m_text, model.text);
}

QByteArray CellSpeller::withNoModel(const Chunk& chunk) const
{
    const QByteArray lineEnd = lineEndOf(m_text);
    if (chunk.encoding.startsWith("base64")) {
        const QByteArray around = m_kept.isJson ? "\"" : lineEnd;
        return around + base64Of(chunk, chunk.encoding.section(u' ', 1)) + around;
    }
    if (chunk.encoding == "csv") {
        const QByteArray rows = csvOf(chunk).replace('\n', lineEnd);
        return m_kept.isJson ? '[' + rows + ']' : rows + lineEnd;
    }
    QByteArray elements;
    for (const quint32 gid : chunk.gids)
        elements += "<tile gid=\"" + QByteArray::number(gid) + "\"/>";
    return elements;
}

} // namespace tilestride::tiled
