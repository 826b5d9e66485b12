#pragma once

#include "core/formats/json/fields.h"
#include "core/model/grid.h"
#include "core/model/legend.h"

#include "core/files/files.h"
#include "core/model/project.h"
#include <functional>
#include <set>

/// The line syntax that project and level files share: `keyword {json}`, and `row Y cells`.
namespace tilestride {

void appendLine(QString& text, const char* keyword, const Record& record);
void writeRows(const ByteSink& sink, const Grid& cells);

/// A word of a row, such as "a:hd*3".
struct CellRun {
    CellContent content;
    int count = 1;
};

[[nodiscard]] QString cellText(CellContent content);
[[nodiscard]] std::optional<CellRun> parseCellRun(QStringView word);

struct LineReader {
    /// Returns false for a keyword that it does not know.
    std::function<bool(QStringView keyword, Fields& fields)> record;
    std::function<void(QStringView cells)> row;
};

/// Reads the bytes of `log.file`, whose first line must be `heading VERSION` and whose last must be `end`.
[[nodiscard]] Status readLines(const QByteArray& bytes, const QString& heading, ReadLog& log, const LineReader& reader);

/// Fills a grid from its `row` lines, which must come in order.
class RowReader {
public:
    /// Both must stay where they are until finish().
    void begin(Grid& cells, const Legend& legend);
    void read(QStringView line, ReadLog& log);
    /// Checks that no row is missing.
    void finish(ReadLog& log);

    /// Keeps the cells whose tiles the legends lack, as after a merge with a branch that deleted them.
    void addLackingTiles(Project& project, ReadLog& log);

private:
    Grid* m_cells = nullptr;
    const Legend* m_legend = nullptr;
    int m_nextRow = 0;
    std::set<std::pair<LegendId, TileId>> m_lacking;
};

/// A record's own id, which no earlier record may have.
template <typename RecordId, typename Predicate>
[[nodiscard]] RecordId readOwnId(Fields& fields, Predicate isTaken)
{
    const QString text = fields.text("id");
    const auto id = RecordId::fromText(text);
    if (!id)
        fields.expect(
            "id", fmt(Tr::tr("digits and letters that count from \"1\" to at most \"%1\""), RecordId::last().text()),
            fields.value("id"));
    else if (isTaken(id) && text != id.text())
        fields.reject(
            fmt(Tr::tr("the id \"%1\" is the same as \"%2\", which another record has"), excerpt(text), id.text()));
    else if (isTaken(id))
        fields.expect("id", Tr::tr("an id that no other record has"), fields.value("id"));
    return id;
}

template <typename Kept>
[[nodiscard]] auto readNewId(Fields& fields, const Table<Kept>& table)
{
    using RecordId = typename Table<Kept>::Key;
    return readOwnId<RecordId>(fields, [&](RecordId id) { return table.find(id) != nullptr; });
}

/// A reference to a record that was read earlier.
template <typename Kept>
[[nodiscard]] auto readReference(Fields& fields, const QString& key, const Table<Kept>& table)
{
    const auto id = Table<Kept>::Key::fromText(fields.text(key));
    if (table.find(id))
        return id;
    fields.expect(key, Tr::tr("the id of a record that the project has"), fields.value(key));
    return decltype(id){};
}

} // namespace tilestride
