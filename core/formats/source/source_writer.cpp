#include "core/formats/source/cell_spelling.h"
#include "core/formats/source/grid_writer.h"
#include "core/formats/source/holder_edits.h"
#include "core/formats/source/source_levels.h"
#include "core/model/shared_files.h"

namespace tilestride::source {
namespace {

/// A level as it has been written.
struct WrittenLevel {
    const Level* level = nullptr; ///< Null for one that is only in the text.
    std::vector<WrittenGrid> layers;
};

bool holdsValues(const FoundGrid& grid, const WrittenGrid& written, QByteArrayView text, const Dialect& dialect)
{
    const auto hasValues = [&](const CellText::Row& row, const std::vector<Key>& values) {
        return std::ranges::equal(std::span(grid.cells.cells).subspan(row.first, row.count), values, {},
                                  [&](Span cell) { return valueOf(grid, cell.in(text), dialect); });
    };
    return std::ranges::equal(grid.cells.rows, written.rows, hasValues);
}

QHash<Key, QByteArrayView> spellingsIn(const Arrangement& found, QByteArrayView text)
{
    QHash<Key, QByteArrayView> spellings;
    for (const FoundLevel& level : found.levels)
        for (const int layer : level.layers)
            for (const Span cell : found.grids[layer].cells.cells)
                if (const FoundGrid& grid = found.grids[layer];
                    grid.kind == CellKind::Characters && cell.size() > 2 && text[cell.begin] == '\\')
                    spellings.insert(firstSymbol(cell.in(text), grid.quoting).letter, cell.in(text));
    return spellings;
}

class SourceWriter {
public:
    SourceWriter(Writing& writing, const Level& keeper, const KeptText& kept, const Arrangement& found, bool fillsRows)
        : m_writing(writing), m_keeper(keeper), m_text(kept.text), m_found(found),
          m_dialect(Dialect::of(keeper.origin.path)),
          m_setting{m_text, m_dialect, keeper.origin.layout["hasEmpty"].toBool(), spellingsIn(found, m_text), fillsRows}
    {
    }

    Result<QByteArray> write()
    {
        placeLevels();
        TextPatch patch;
        Sizes sizes;
        std::vector<const Holder*> gone;
        int lastKept = 0;
        for (int place = 0; place < std::ssize(m_placed); ++place) {
            const FoundLevel& found = m_found.levels[place];
            if (m_placed[place]) {
                TILESTRIDE_CHECK(writeLevel(*m_placed[lastKept = place], found, patch, sizes, true));
            } else if (!m_writing.inPlace) {
                TILESTRIDE_CHECK(keepLevel(found, sizes));
                lastKept = place;
            } else if (found.holder < 0) {
                return fail(
                    "does-not-fit",
                    fmt(Tr::tr("“%1” cannot be taken out of this text; bring it back, or save all levels as a project"),
                        found.title));
            } else if (gone.emplace_back(&m_found.holders[found.holder])->kind == Holder::Declaration) {
                warn(losses,
                     {"not-held", fmt(Tr::tr("“%1” is taken out of the code; whatever names it there is left as it is"),
                                      gone.back()->name)});
            }
        }
        removeHolders(patch, m_text, gone);
        for (const Level* level : m_added) {
            TILESTRIDE_CHECK(addLevel(*level, m_found.levels[lastKept], patch, sizes));
        }
        for (const auto& [begin, size] : sizes)
            if (size.value != numberOf(size.number.in(m_text), m_dialect))
                patch.replace(size.number, numberLike(size.value, size.number.in(m_text), m_dialect));
        return patch.appliedTo(m_text);
    }

    /// The choice by which a text gives just the levels that were written, and what it then gives.
    [[nodiscard]] std::optional<std::pair<GridChoice, Arrangement>> readBack(QByteArrayView text) const
    {
        GridChoice choice = gridChoiceFrom(m_keeper.origin.layout["@readWith"]);
        const QString& path = m_keeper.origin.path;
        if (auto found = arrangementOf(text, path, choice); found && isAsWritten(*found, text))
            return std::pair(choice, std::move(*found));
        for (const int width : {choice.width, m_writing.level.size.width()}) {
            auto all = findGrids(text, path, width);
            choice = {all ? namesOfWritten(*all, text) : QStringList(), choice.grouping, width};
            for (const Grouping grouping : choice.grids.isEmpty()
                                               ? std::vector<Grouping>()
                                               : std::vector{choice.grouping, Grouping::Levels, Grouping::Layers}) {
                choice.grouping = grouping;
                if (auto found = arrange(*all, text, path, choice); found && isAsWritten(*found, text))
                    return std::pair(choice, std::move(*found));
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] const std::vector<WrittenLevel>& written() const { return m_written; }

    Problems losses;

private:
    struct WantedSize {
        Span number;
        Key value = 0;
        QString level;
    };
    using Sizes = std::map<int, WantedSize>; ///< By where they begin.

    void placeLevels()
    {
        QHash<int, int> places;
        for (int place = 0; place < std::ssize(m_found.levels); ++place)
            places[m_found.grids[m_found.levels[place].layers.front()].begin()] = place;
        m_placed.resize(m_found.levels.size());
        for (const Level& level : m_writing.levels) {
            const QJsonObject& layout = level.origin.layout;
            const int place = layout[readingKey] == m_keeper.origin.layout[readingKey]
                                  ? places.value(layout["@at"][0].toInt(-1), -1)
                                  : -1;
            if (place >= 0 && !m_placed[place])
                m_placed[place] = &level;
            else
                m_added.push_back(&level);
        }
        if (m_added.size() == m_writing.levels.size()) { // One place has to stay, as a model for the others.
            m_placed.front() = m_added.front();
            m_added.erase(m_added.begin());
        }
    }

    Status writeLevel(const Level& level, const FoundLevel& model, TextPatch& patch, Sizes& sizes, bool isItsOwn)
    {
        const int count = static_cast<int>(model.layers.size());
        const auto hasCells = [](const Layer& layer) { return !layer.tiles()->cells.isEmpty(); };
        if ((isItsOwn && std::ssize(level.layers) < count) ||
            (std::ssize(level.layers) > count &&
             std::any_of(level.layers.begin() + count, level.layers.end(), hasCells)))
            return fail("needs-project",
                        fmt(Tr::tr("this text has %1 for “%2”, which now has %3; save all levels as a project"),
                            counted(count, Tr::tr("%1 layer"), Tr::tr("%1 layers")), level.name, level.layers.size()));
        WrittenLevel& written = m_written.emplace_back(WrittenLevel{&level});
        for (int layer = 0; layer < count; ++layer) {
            const FoundGrid& grid = m_found.grids[model.layers[layer]];
            auto cells = writeGrid(m_setting, grid, level, layer, m_writing.project, losses);
            TILESTRIDE_CHECK(cells);
            patch.replace(grid.cells.span(), std::exchange(cells->text, {}));
            written.layers.push_back(std::move(*cells));
            for (const StatedSize& stated : grid.sizes) {
                TILESTRIDE_CHECK(wantSize(sizes, {stated.number, valueFor(stated, level.size), level.name}));
            }
        }
        const bool hasOthers = std::ssize(m_found.grids) > count * std::ssize(m_found.levels);
        if (isItsOwn && level.size != m_found.grids[model.layers.front()].cells.size() &&
            ((hasOthers && count > 1) || (!level.origin.cornerMoved.isNull() && !m_found.areLevels)))
            warn(losses, {"not-held",
                          fmt(Tr::tr("“%1” is resized, but nothing else that the text says of it is moved or resized"),
                              level.name)});
        return {};
    }

    /// A project need not have all levels of a text, so an export takes none out.
    Status keepLevel(const FoundLevel& found, Sizes& sizes)
    {
        WrittenLevel& kept = m_written.emplace_back();
        for (const int layer : found.layers) {
            const FoundGrid& grid = m_found.grids[layer];
            WrittenGrid& written = kept.layers.emplace_back();
            for (const CellText::Row& row : grid.cells.rows) {
                std::vector<Key>& values = written.rows.emplace_back();
                for (const Span cell : std::span(grid.cells.cells).subspan(row.first, row.count))
                    values.push_back(valueOf(grid, cell.in(m_text), m_dialect));
            }
            for (const StatedSize& stated : grid.sizes) {
                TILESTRIDE_CHECK(wantSize(sizes, {stated.number, valueFor(stated, grid.cells.size()), found.title}));
            }
        }
        return {};
    }

    [[nodiscard]] Key valueFor(const StatedSize& stated, QSize size) const
    {
        const Key added = std::ssize(m_added) - (m_writing.inPlace ? std::ranges::count(m_placed, nullptr) : 0);
        const std::array<Key, 4> values{size.width(), size.height(), areaOf(size), added};
        return values.at(stated.of) * stated.factor + stated.extra;
    }

    [[nodiscard]] Status wantSize(Sizes& sizes, const WantedSize& wanted) const
    {
        const WantedSize& earlier = sizes.emplace(wanted.number.begin, wanted).first->second;
        if (earlier.value == wanted.value)
            return {};
        return fail("does-not-fit",
                    fmt(Tr::tr("“%1” and “%2” have their size from one number here, so they need the same size"),
                        earlier.level, wanted.level),
                    {}, lineAt(m_text, wanted.number.begin));
    }

    Status addLevel(const Level& level, const FoundLevel& model, TextPatch& patch, Sizes& sizes)
    {
        if (model.holder < 0)
            return fail("needs-project",
                        fmt(Tr::tr("this text has no place for “%1”; save all levels as a project"), level.name));
        const Holder& holder = m_found.holders[model.holder];
        TextPatch changes;
        Sizes own;
        TILESTRIDE_CHECK(writeLevel(level, model, changes, own, false));
        for (const auto& [begin, size] : own) {
            if (begin >= holder.copied.begin && begin < holder.copied.end)
                changes.replace(size.number, numberLike(size.value, size.number.in(m_text), m_dialect));
            else
                TILESTRIDE_CHECK(wantSize(sizes, size));
        }
        patch.insert(holder.whole.end, copyOfHolder(m_text, holder, std::move(changes), level.name, m_newNames));
        return {};
    }

    [[nodiscard]] bool isAsWritten(const Arrangement& found, QByteArrayView text) const
    {
        return std::ranges::equal(found.levels, m_written, [&](const FoundLevel& level, const WrittenLevel& written) {
            return std::ranges::equal(level.layers, written.layers, [&](int grid, const WrittenGrid& cells) {
                return holdsValues(found.grids[grid], cells, text, m_dialect);
            });
        });
    }

    /// None if one is not there.
    [[nodiscard]] QStringList namesOfWritten(const Findings& all, QByteArrayView text) const
    {
        QStringList names;
        auto next = all.grids.begin();
        for (const WrittenLevel& level : m_written) {
            for (std::size_t layer = 0; layer < level.layers.size(); ++layer) {
                const WrittenGrid& cells = level.layers[all.isTopFirst ? level.layers.size() - 1 - layer : layer];
                next = std::find_if(next, all.grids.end(),
                                    [&](const FoundGrid& grid) { return holdsValues(grid, cells, text, m_dialect); });
                if (next == all.grids.end())
                    return {};
                names << next++->name;
            }
        }
        return names;
    }

    Writing& m_writing;
    const Level& m_keeper;
    QByteArrayView m_text;
    const Arrangement& m_found;
    Dialect m_dialect;
    GridSetting m_setting;
    std::vector<const Level*> m_placed; ///< By the levels that were found.
    std::vector<const Level*> m_added;
    std::vector<WrittenLevel> m_written; ///< In the order of the new text.
    QStringList m_newNames;
};

/// The level with the text that most of the others were read from.
const Level* keeperOfText(const std::vector<Level>& levels)
{
    QHash<QString, int> readings;
    for (const Level& level : levels)
        ++readings[level.origin.layout[readingKey].toString()];
    const auto weight = [&](const Level& level) {
        return level.origin.layout.contains(sharedTextKey) ? readings[level.origin.layout[readingKey].toString()] : 0;
    };
    const Level& keeper = *std::ranges::max_element(levels, {}, weight);
    return weight(keeper) > 0 ? &keeper : nullptr;
}

void noteHowItReadsNow(Writing& writing, const std::vector<WrittenLevel>& written, const GridChoice& choice,
                       const Arrangement& found)
{
    for (std::size_t place = 0; place < written.size(); ++place) {
        if (!written[place].level)
            continue;
        const Level& level = *written[place].level;
        QJsonObject layout = level.origin.layout;
        layout["title"] = found.levels[place].title;
        layout["@choice"] = toJson(choice);
        if (found.levels[place].title.isEmpty())
            layout.remove("title");
        if (choice.isEmpty())
            layout.remove("@choice");
        if (layout != level.origin.layout)
            writing.layouts[level.id] = layout;
    }
}

Status writeText(Writing& writing)
{
    const Level* keeper = keeperOfText(writing.levels);
    if (!keeper)
        return fail("needs-project",
                    fmt(Tr::tr("the text that “%1” stood in is no longer known; save all levels as a project"),
                        writing.level.name));
    const KeptText kept = KeptText::fromJson(keeper->origin.layout[sharedTextKey]);
    const auto found =
        arrangementOf(kept.text, keeper->origin.path, gridChoiceFrom(keeper->origin.layout["@readWith"]));
    TILESTRIDE_CHECK(found);
    // After an edit, a short row may pass for a title or a blank line. A row of full length seldom does.
    for (const bool fillsRows : {false, true}) {
        SourceWriter writer(writing, *keeper, kept, *found, fillsRows);
        const auto text = writer.write();
        TILESTRIDE_CHECK(text);
        if (const auto again = writer.readBack(*text)) {
            noteHowItReadsNow(writing, writer.written(), again->first, again->second);
            append(writing.losses, writer.losses);
            writing.files.push_back({writing.target.path, kept.fileWith(*text)});
            return {};
        }
    }
    return fail("needs-project", Tr::tr("with these cells or sizes the text would not be read back as the same levels; "
                                        "undo that, or save all levels as a project"));
}

} // namespace

Status writeLevels(Writing& writing)
{
    return writeText(writing).map_error([&](Problem problem) {
        problem.file = writing.target.path;
        return problem;
    });
}

} // namespace tilestride::source
