#include "core/formats/project/record_lines.h"

#include "core/base/limits.h"
#include "core/base/memo.h"
#include "core/base/text_file.h"
#include "core/files/files.h"
#include "core/formats/project/project_file.h"
#include <charconv>
#include <cstring>

namespace tilestride {
namespace {

constexpr std::array<std::pair<char16_t, Flip>, 5> flipLetters{
    {{u'h', FlipHorizontal}, {u'v', FlipVertical}, {u'd', FlipDiagonal}, {u's', Turn60}, {u't', Turn120}}};

std::pair<QStringView, QStringView> splitAt(QStringView text, QChar mark)
{
    const qsizetype at = text.indexOf(mark);
    return at < 0 ? std::pair(text, QStringView()) : std::pair(text.left(at), text.sliced(at + 1));
}

Status checkHeading(QStringView line, const QString& heading, const QString& file)
{
    const auto [word, version] = splitAt(line, u' ');
    if (word != heading || version.toInt() < 1)
        return fail("bad-project", fmt(Tr::tr("this is not a Tilestride file: it should start with “%1 1”"), heading),
                    file, 1);
    if (version.toInt() > projectVersion)
        return fail("newer-version",
                    fmt(Tr::tr("the file has format version %1, which needs a newer Tilestride"), version.toInt()),
                    file, 1);
    return {};
}

} // namespace

QString cellText(CellContent content)
{
    if (!content)
        return ".";
    QString text = content.tile().text() + (content.flips() ? ":" : "");
    for (const auto& [letter, flip] : flipLetters)
        if (content.flips() & flip)
            text += QChar(letter);
    return text;
}

std::optional<CellRun> parseCellRun(QStringView word)
{
    const auto [cell, times] = splitAt(word, u'*');
    const auto [id, letters] = splitAt(cell, u':');
    const int count = times.isNull() ? 1 : times.toInt();
    unsigned flips = 0;
    for (const auto& [letter, flip] : flipLetters)
        flips |= letters.contains(letter) ? flip : 0U;
    const TileId tile = TileId::fromText(id);
    if (count < 1 || std::popcount(flips) != letters.size() || (id != u"." && !tile))
        return std::nullopt;
    return CellRun{CellContent(tile, flips), count};
}

void appendLine(QString& text, const char* keyword, const Record& record)
{
    text += QLatin1String(keyword) + u' ' + record.text() + u'\n';
}

void writeRows(const ByteSink& sink, const Grid& cells)
{
    struct Word {
        std::array<char, 15> letters;
        quint8 length;
    };
    constexpr std::size_t blockBytes = std::size_t{1} << 18;
    constexpr std::size_t widestNumber = 8;
    Memo<Word> words;
    std::vector<CellContent> row(cells.size().width());
    std::vector<char> text(blockBytes + (row.size() + 2) * sizeof(Word));
    char* end = text.data();
    for (int y = 0; y < cells.size().height(); ++y) {
        reportProgress(y, cells.size().height());
        cells.readRow(y, row);
        end = std::copy_n("row ", 4, end);
        end = std::to_chars(end, end + widestNumber, y).ptr;
        for (auto run = row.begin(); run != row.end();) {
            const Word& word = words.get(run->bits(), [&] {
                const QByteArray spelt = ' ' + cellText(*run).toLatin1();
                Word made{{}, static_cast<quint8>(spelt.size())};
                std::ranges::copy(spelt, made.letters.begin());
                return made;
            });
            std::memcpy(end, &word, sizeof word);
            end += word.length;
            const auto past = std::find_if(run + 1, row.end(), [&](CellContent other) { return other != *run; });
            if (past - run > 1) {
                *end++ = '*';
                end = std::to_chars(end, end + widestNumber, past - run).ptr;
            }
            run = past;
        }
        *end++ = '\n';
        if (end >= &text[blockBytes] || y == cells.size().height() - 1)
            sink({text.data(), std::exchange(end, text.data())});
    }
}

Status readLines(const QByteArray& bytes, const QString& heading, ReadLog& log, const LineReader& reader)
{
    const auto decoded = decodeText(bytes, log.file);
    TILESTRIDE_CHECK(decoded);
    bool begun = false;
    bool ended = false;
    log.line = 0;
    for (QStringView unread = decoded->text; !unread.isEmpty();) {
        const TextLine whole = takeLine(unread);
        ++log.line;
        reportProgress(whole.text.data() - decoded->text.constData(), decoded->text.size());
        const QStringView line = whole.text.trimmed();
        const auto [keyword, rest] = splitAt(line, u' ');
        if (line.isEmpty())
            continue;
        if (line.startsWith(u"<<<<<<<") || line.startsWith(u"=======") || line.startsWith(u">>>>>>>") ||
            line.startsWith(u"|||||||")) {
            log.reject(Tr::tr("this is a conflict marker from a merge; resolve the conflict first"));
        } else if (!std::exchange(begun, true)) {
            TILESTRIDE_CHECK(checkHeading(line, heading, log.file));
        } else if (keyword == u"row") {
            reader.row(rest);
        } else if (line != u"end") {
            const auto object = parseJsonObject(rest.toString(), log.file, log.line);
            TILESTRIDE_CHECK(object);
            Fields fields(*object, keyword.toString(), log);
            if (!reader.record(keyword, fields))
                log.reject(fmt(Tr::tr("“%1” is not a known record here"), excerpt(keyword)));
            fields.warnOfOthers();
        }
        ended = line == u"end";
        if (log.error)
            return fail(*log.error);
    }
    if (!ended)
        return fail("bad-project", Tr::tr("the file is cut short: its last line should be “end”"), log.file, log.line);
    return {};
}

void RowReader::begin(Grid& cells, const Legend& legend)
{
    m_cells = &cells;
    m_legend = &legend;
    m_nextRow = 0;
}

void RowReader::read(QStringView line, ReadLog& log)
{
    const auto [number, words] = splitAt(line, u' ');
    if (!m_cells || m_nextRow >= m_cells->size().height() || number != QString::number(m_nextRow))
        return log.reject(fmt(Tr::tr("row %1 is out of place"), excerpt(number)));
    const qsizetype width = m_cells->size().width();
    std::vector<CellContent> row;
    row.reserve(width);
    for (const QStringView word : words.tokenize(u' ', Qt::SkipEmptyParts)) {
        const std::optional<CellRun> run = parseCellRun(word);
        if (!run)
            return log.reject(
                fmt(Tr::tr("“%1”, in column %2, is not a tile of this layer's legend"), excerpt(word), row.size()));
        if (std::ssize(row) + run->count > width)
            return log.reject(fmt(Tr::tr("the row has more than the level's %1 cells"), width));
        if (const TileId tile = run->content.tile(); tile && !m_legend->tiles.find(tile)) {
            m_lacking.emplace(m_legend->id, tile);
            if (std::ssize(m_lacking) > limits::legendTiles)
                return log.reject(fmt(Tr::tr("a legend holds at most %1 tiles"), limits::legendTiles));
        }
        row.insert(row.end(), run->count, run->content);
    }
    if (std::ssize(row) != width)
        return log.reject(fmt(Tr::tr("the row has %1 cells, not the level's %2"), row.size(), width));
    m_cells->writeRow(m_nextRow++, row);
}

void RowReader::addLackingTiles(Project& project, ReadLog& log)
{
    for (const auto& [legend, id] : std::exchange(m_lacking, {})) {
        const QString name = fmt(Tr::tr("Deleted tile %1"), id.text());
        project.legends.edit(legend).tiles.add({.id = id, .name = name});
        warn(log.warnings,
             {"tile-missing",
              fmt(Tr::tr("some cells hold a tile that their legend lacks; they are kept, as “%1”"), name), log.file});
    }
}

void RowReader::finish(ReadLog& log)
{
    if (m_cells && m_nextRow < m_cells->size().height())
        log.reject(fmt(Tr::tr("row %1 is missing"), m_nextRow));
    m_cells = nullptr;
}

} // namespace tilestride
