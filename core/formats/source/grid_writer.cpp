#include "core/formats/source/grid_writer.h"

#include "core/formats/keyed/spelling.h"
#include "core/formats/source/cell_spelling.h"
#include "core/formats/source/line_grids.h"
#include "core/formats/source/source_levels.h"
#include "core/model/blank_tile.h"
#include "core/model/free_keys.h"

#include <QRegularExpression>

namespace tilestride::source {
namespace {

class GridWriter {
public:
    GridWriter(const GridSetting& setting, const FoundGrid& model, const Level& level, int layer,
               const Project& project)
        : m_setting(setting), m_model(model), m_level(level), m_layer(layer), m_project(project),
          m_tiles(layer < std::ssize(level.layers) ? *level.layers[layer].tiles()
                                                   : TileLayer{.cells = Grid(level.size)}),
          m_legend(m_tiles.legend ? project.legends[m_tiles.legend] : Legend())
    {
    }

    Result<WrittenGrid> write(Problems& losses)
    {
        if (m_model.hasNumberedRows &&
            (m_level.size.height() != m_model.cells.size().height() || m_level.origin.cornerMoved.y() != 0))
            return fail(
                "needs-project",
                fmt(Tr::tr("each row of “%1” has a statement of its own, so rows are added or removed in the code"),
                    m_model.name));
        if (m_model.kind == CellKind::Words)
            TILESTRIDE_CHECK(learnWords());
        WrittenGrid written{.rows = valuesOfRows(losses)};
        const QByteArrayView text = m_setting.text;
        const auto spell = [&](QByteArray& out, Cell cell, QByteArrayView old) {
            const Key value = written.rows[cell.y()][cell.x()];
            if (!old.isEmpty() && valueOf(m_model, old, m_setting.dialect) == value)
                out += old;
            else if (m_model.quoting.isTableField && m_setting.fillsRows && value == emptyNumber)
                out += R"("")";
            else if (m_model.quoting.hasEscapes && m_setting.spellings.contains(value))
                out += m_setting.spellings[value];
            else if (m_model.hasLetters && value >= ' ' && value < QChar::ReplacementCharacter)
                out += spelledText(keyText(KeyKind::Symbol, value), m_model.quoting);
            else if (m_model.hasPairs)
                out += pairLike(value, m_model.cells.gap);
            else if (m_model.kind == CellKind::Numbers)
                out += numberLike(value, modelFor(old), m_setting.dialect);
            else
                out += spelledText(m_model.kind == CellKind::Words ? m_words.value(value)
                                                                   : keyText(KeyKind::Symbol, value),
                                   m_model.quoting);
        };
        written.text = changedCellText(
            text, m_model.cells,
            {.size = m_level.size,
             .moved = m_level.origin.cornerMoved,
             .spell = spell,
             .cellsInRow = [&](int y) { return static_cast<int>(written.rows[y].size()); },
             .keepsColumns = m_model.kind == CellKind::Numbers && m_model.quoting.quote == 0 && !m_model.hasPairs});
        return written;
    }

private:
    /// A cell such as 12 or 0x10 does not show whether others have leading zeros, or which case letters have.
    QByteArrayView modelFor(QByteArrayView old)
    {
        const std::vector<Span>& cells = m_model.cells.cells;
        old = old.isEmpty() ? cells.front().in(m_setting.text) : old;
        const bool isHex = old.startsWith("0x");
        QByteArrayView& model = m_models[old];
        const auto showsMore = [&](Span span) {
            const QByteArrayView cell = span.in(m_setting.text);
            const bool hasLetters = std::ranges::any_of(cell, [](char digit) { return digit >= 'a' && digit <= 'f'; });
            return cell.size() == old.size() && (isHex ? cell.startsWith("0x") && hasLetters
                                                       : cell.size() > 1 && cell[0] == '0' && !old.startsWith('0') &&
                                                             cell[1] >= '0' && cell[1] <= '9');
        };
        if (model.isEmpty()) {
            constexpr std::size_t looked = 4096;
            const auto sample = std::span(cells).first(std::min(looked, cells.size()));
            const auto found = std::ranges::find_if(sample, showsMore);
            model = found == sample.end() ? old : found->in(m_setting.text);
        }
        return model;
    }

    [[nodiscard]] bool hasBareWords() const
    {
        return m_model.standsInLines || (m_model.quoting.quote == 0 && !m_model.quoting.isTableField);
    }

    /// A name is written as it is, so without quotes around it it must be one word of code.
    Status learnWords()
    {
        static const QRegularExpression bare(R"(^([.:]?\w+((\.|::)\w+)*|-\d+|"([^"\\$]|\\.)*"|'([^'\\]|\\.)*')\z)",
                                             QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression oneLine(R"(^[^\x00-\x1f]+\z)");
        for (const TileId id : m_tiles.cells.uses().keys()) {
            const Tile* tile = m_legend.tiles.find(id);
            if (!tile)
                continue;
            const Key value = m_valuesOfKeys[tile->keys[KeyKind::Number].value_or(noKey)] = valueOfWord(tile->name);
            if (m_words.contains(value) ||
                !tile->name.contains(hasBareWords() && !m_model.standsInLines ? bare : oneLine))
                return fail(
                    "does-not-fit",
                    fmt(m_words.contains(value)
                            ? Tr::tr("a cell here is its tile's name, and two tiles are called “%1”; rename one")
                            : Tr::tr(
                                  "a cell here is its tile's name, and “%1” cannot stand there; rename it to one word"),
                        tile->name));
            m_words[value] = tile->name;
        }
        return {};
    }

    Key blankValue(Problems& losses)
    {
        const CellKind kind = m_model.kind;
        if (const auto clear = clearKeyOf(m_model, m_layer, m_setting.hasEmpty, m_legend))
            return *clear;
        if (kind == CellKind::Words ? !hasBareWords() : takesMinusOne(m_model, m_setting.hasEmpty))
            return emptyNumber;
        Key blank = 0;
        QString said = describeKey(KeyKind::Number, 0);
        if (kind == CellKind::Words) {
            QHash<QByteArrayView, int> counts;
            const Span commonest =
                std::ranges::max(m_model.cells.cells, {}, [&](Span cell) { return ++counts[cell.in(m_setting.text)]; });
            const QString word = textOf(commonest.in(m_setting.text), m_model.quoting);
            m_words[blank = valueOfWord(word)] = word;
            said = fmt(Tr::tr("word “%1”"), word);
        } else if (kind == CellKind::Characters) {
            const Tile* air = m_legend.tiles.find(blankTile(m_legend, KeyKind::Symbol));
            blank = air                                           ? air->keys[KeyKind::Symbol].value_or(' ')
                    : tileWithKey(m_legend, KeyKind::Symbol, '.') ? ' '
                                                                  : '.';
            said = describeKey(KeyKind::Symbol, blank);
        }
        const Problem loss{.code = "blank-keyed",
                           .message =
                               fmt(Tr::tr("this file has no empty cell, so empty cells are written as the %1"), said),
                           .severity = Severity::Warning};
        if (std::ranges::count(losses, loss) == 0)
            losses.push_back(loss);
        return blank;
    }

    std::vector<std::vector<Key>> valuesOfRows(Problems& losses)
    {
        const bool mayBeShort = !m_setting.fillsRows && !isEven(m_model.cells);
        std::optional<Key> blank;
        std::vector<std::vector<Key>> rows;
        const auto addRow = [&](int y, std::span<const Key> keys) {
            const int oldY = y + m_level.origin.cornerMoved.y();
            const int least = oldY >= 0 && oldY < std::ssize(m_model.cells.rows)
                                  ? m_model.cells.rows[oldY].count - m_level.origin.cornerMoved.x()
                                  : 1;
            while (mayBeShort && std::ssize(keys) > std::max(0, least) && keys.back() == noKey)
                keys = keys.first(keys.size() - 1);
            for (Key& value : rows.emplace_back(keys.begin(), keys.end()))
                value = value == noKey ? (blank ? *blank : blank.emplace(blankValue(losses)))
                                       : m_valuesOfKeys.value(value, value);
        };
        if (m_tiles.legend)
            forEachKeyRow(m_project, m_tiles, keyKindOf(m_model.kind), addRow);
        for (int y = static_cast<int>(rows.size()); y < m_level.size.height(); ++y)
            addRow(y, std::vector<Key>(m_level.size.width(), noKey));
        return rows;
    }

    const GridSetting& m_setting;
    const FoundGrid& m_model;
    const Level& m_level;
    int m_layer;
    const Project& m_project;
    TileLayer m_tiles;
    Legend m_legend;
    QHash<QByteArrayView, QByteArrayView> m_models;
    QHash<Key, Key> m_valuesOfKeys; ///< For words.
    QHash<Key, QString> m_words;    ///< By their values.
};

} // namespace

Result<WrittenGrid> writeGrid(const GridSetting& setting, const FoundGrid& model, const Level& level, int layer,
                              const Project& project, Problems& losses)
{
    return GridWriter(setting, model, level, layer, project).write(losses);
}

} // namespace tilestride::source
