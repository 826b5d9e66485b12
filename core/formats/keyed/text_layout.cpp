#include "core/formats/keyed/text_layout.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include <numeric>

namespace tilestride {

Status checkRowCount(QStringView text, const std::function<bool(QStringView)>& isRow, const QString& file)
{
    // Titles and headers pass for rows here. What is only a little too long is refused later, with its size.
    constexpr qsizetype most = qsizetype{2} * limits::levelSide;
    if (std::max(text.count(u'\n'), text.count(u'\r')) < most)
        return {};
    for (qsizetype rows = 0; !text.isEmpty();)
        if (isRow(takeLine(text).text) && ++rows > most)
            return fail("limit", fmt(Tr::tr("the file has more than %1 rows, which is the limit"), limits::levelSide),
                        file);
    return {};
}

void LayoutRecorder::addText(const TextLine& line)
{
    endRun();
    m_lines.append(line.text.toString() + line.end.toString());
}

void LayoutRecorder::addRow(QJsonObject spelling, const TextLine& line)
{
    spelling["end"] = line.end.toString();
    if (spelling != m_run)
        endRun();
    m_run = std::move(spelling);
    ++m_runLength;
}

void LayoutRecorder::endRun()
{
    if (m_runLength > 0) {
        m_run["rows"] = m_runLength;
        m_lines.append(m_run);
    }
    m_run = {};
    m_runLength = 0;
}

QJsonObject LayoutRecorder::finish(const DecodedText& decoded)
{
    endRun();
    QJsonObject layout{{"lines", m_lines}};
    if (!decoded.encoding.isEmpty())
        layout["encoding"] = decoded.encoding;
    if (!decoded.text.endsWith(u'\n') && !decoded.text.endsWith(u'\r'))
        layout["unended"] = true;
    return layout;
}

std::vector<LaidLine> linesOf(const QJsonObject& layout, int height)
{
    std::vector<LaidLine> lines;
    int rows = 0;
    std::ptrdiff_t afterRows = 0;
    QJsonObject lastRow;
    for (const auto& item : layout["lines"].toArray()) {
        if (item.isString()) {
            const QString text = item.toString();
            for (const TextLine& line : splitLines(text))
                lines.push_back({line.text.toString(), line.end.toString()});
            continue;
        }
        lastRow = item.toObject();
        for (int left = lastRow.value("rows").toInt(); left > 0 && rows < height; --left, ++rows) {
            lines.push_back({{}, lastRow.value("end").toString(), lastRow});
            afterRows = std::ssize(lines);
        }
    }
    for (const char* own : {"count", "odd", "comment"})
        lastRow.remove(own);
    lines.insert(lines.begin() + afterRows, height - rows, {{}, {}, lastRow});
    return lines;
}

std::vector<TextLine> textOfLines(const std::vector<LaidLine>& lines)
{
    std::vector<TextLine> text(lines.size());
    std::ranges::transform(lines, text.begin(), [](const LaidLine& line) { return TextLine{line.text, line.end}; });
    return text;
}

int cellsToWrite(const QJsonObject& row, int width, const std::function<bool(int)>& isEmpty)
{
    int count = width;
    for (const int least = std::max(0, row["count"].toInt(width)); count > least && isEmpty(count - 1);)
        --count;
    return count;
}

QByteArray joinLines(const std::vector<LaidLine>& lines, const QJsonObject& layout)
{
    const auto ended = std::ranges::find_if(lines, [](const LaidLine& line) { return !line.end.isEmpty(); });
    const QString usualEnd = ended == lines.end() ? "\n" : ended->end;
    QString text;
    text.reserve(std::transform_reduce(lines.begin(), lines.end(), qsizetype{0}, std::plus(),
                                       [](const LaidLine& line) { return line.text.size() + 2; }));
    for (const LaidLine& line : lines) {
        text += line.text;
        if (&line != &lines.back() || !layout["unended"].toBool())
            text += line.end.isEmpty() ? usualEnd : line.end;
    }
    return encodeText(text, layout["encoding"].toString());
}

} // namespace tilestride
