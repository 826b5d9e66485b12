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
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), gid).ptr - digits.data());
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
            if (!chunk.sample.isEmpty()) {
                patch.replace(chunk.text, chunk.sample);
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

QByteArray CellSpeller::textFor(const SyntaxNode* node, const Chunk& chunk)
{
    const Chunk* own = node ? m_byPlace.value(node->value.begin) : nullptr;
    const Chunk* model = own && own->encoding == chunk.encoding ? own : m_byEncoding.value(chunk.encoding);
    if (!model)
        return withNoModel(Chunk(chunk).filled());
    return chunk.encoding.startsWith("base64") ? asBase64(*model, chunk) : asCells(*model, chunk, model == own);
}

QByteArray CellSpeller::withPostponedCells(const QByteArray& text) const
{
    qsizetype size = text.size();
    for (const EvenCsv& cells : m_postponed)
        size += cells.usualSize();
    QByteArray whole;
    whole.reserve(size);
    qsizetype done = 0;
    for (qsizetype at = 0; (at = text.indexOf(m_mark, done)) >= 0;) {
        whole.append(QByteArrayView(text).sliced(done, at - done));
        at += m_mark.size();
        done = text.indexOf(';', at) + 1;
        m_postponed.at(QByteArrayView(text).sliced(at, done - 1 - at).toInt()).appendTo(whole);
    }
    whole.append(QByteArrayView(text).sliced(done));
    return whole;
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

QByteArray CellSpeller::asCells(const Chunk& model, const Chunk& given, bool isItsOwn)
{
    const bool areElements = given.encoding == "xml";
    const std::vector<Span> spans = areElements ? model.elements : numbersIn(m_text, model.text);
    if (spans.empty())
        return withNoModel(Chunk(given).filled());
    const bool isSample = std::ssize(spans) != areaOf(model.area.size());
    CellText cells{.gap = areElements ? "" : ","};
    cells.addRows(spans, isSample ? sampleSize.width() : model.area.width());
    cells.learnGaps(m_text);
    if (cells.rows.size() == 1)
        cells.rowGap = cells.gap;
    TextPatch patch;
    if (isSample && !areElements && !given.area.isEmpty()) {
        patch.replace(cells.span(), m_mark + QByteArray::number(std::ssize(m_postponed)) + ';');
        m_postponed.push_back({&given, cells.gap, cells.rowGap});
        return patch.appliedTo(m_text, model.text);
    }
    const Chunk chunk = Chunk(given).filled();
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
