#pragma once

#include "core/base/text_file.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

/// The record of a text map's lines, from which it is written back as it was: other text word for word, and for each
/// row only how it was spelled.
namespace tilestride {

/// Refuses a text with far more rows than a level has, before anything is kept for each of its lines.
[[nodiscard]] Status checkRowCount(QStringView text, const std::function<bool(QStringView line)>& isRow,
                                   const QString& file);

class LayoutRecorder {
public:
    void addText(const TextLine& line);
    void addRow(QJsonObject spelling, const TextLine& line);
    [[nodiscard]] QJsonObject finish(const DecodedText& decoded);

private:
    void endRun();

    QJsonArray m_lines;
    QJsonObject m_run;
    int m_runLength = 0;
};

struct LaidLine {
    QString text;
    QString end;
    std::optional<QJsonObject> row; ///< How it was spelled, if it is a row. Its text is then for the format to fill.
};

/// The lines of a layout, with rows added or removed after the last one so that there are `height`.
[[nodiscard]] std::vector<LaidLine> linesOf(const QJsonObject& layout, int height);
/// The lines as a reader will see them. They refer to `lines`.
[[nodiscard]] std::vector<TextLine> textOfLines(const std::vector<LaidLine>& lines);
/// How many cells to write of a row: a short row stays short as far as its cells are empty.
[[nodiscard]] int cellsToWrite(const QJsonObject& row, int width, const std::function<bool(int x)>& isEmpty);
/// A line with no end gets that of the others, unless it is the last line of a file that had none.
[[nodiscard]] QByteArray joinLines(const std::vector<LaidLine>& lines, const QJsonObject& layout);

} // namespace tilestride
