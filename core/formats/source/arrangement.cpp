#include "core/formats/source/arrangement.h"

#include "core/base/limits.h"
#include "core/base/paths.h"

#include <QRegularExpression>
#include <QSet>

namespace tilestride::source {
namespace {

/// Numbers the names that are taken or empty.
class NameGiver {
public:
    QString give(const QString& wanted, bool isOneOfSeveral)
    {
        QString name = isOneOfSeveral ? QString() : wanted;
        for (int& number = m_numbers[wanted]; name.isEmpty() || m_taken.contains(name.toCaseFolded());)
            name = fmt("%1 %2", wanted, ++number + (isOneOfSeveral ? 0 : 1)).trimmed();
        m_taken.insert(name.toCaseFolded());
        return name;
    }

    /// For all at once, so that namesakes are numbered from 1.
    static QStringList unique(QStringList names, const QString& fallback)
    {
        QHash<QString, int> counts;
        for (QString& name : names)
            ++counts[name = name.isEmpty() ? fallback : name];
        NameGiver giver;
        for (QString& name : names)
            name = giver.give(name, counts[name] > 1);
        return names;
    }

private:
    QHash<QString, int> m_numbers;
    QSet<QString> m_taken;
};

/// A key that only says "here are the cells" names nothing, if the record around it has a name.
QString nameFromHolders(const Findings& found, int holder)
{
    static const QRegularExpression plain("^(data|tiles|grid|rows|cells|map|layout|layers)(coords)?(2d|csv)?$",
                                          QRegularExpression::CaseInsensitiveOption);
    QString name;
    for (; holder >= 0 && (name.isEmpty() || name.contains(plain)); holder = found.holders[holder].parent)
        if (const Holder& each = found.holders[holder]; !each.name.isEmpty() && (name.isEmpty() || each.isRecord))
            name = each.name;
    return name;
}

bool namesLayer(const QString& name)
{
    static const QRegularExpression words(
        "layer|ground|floor|wall|collision|solid|object|decor|overlay|entit|item|terrain|front|back|^[bf]g|[bf]g$",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

bool namesLevel(const QString& name)
{
    static const QRegularExpression words("level|lvl|map|room|stage|puzzle|maze|screen|area|world|board",
                                          QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

bool namesTable(const QString& name)
{
    static const QRegularExpression words(
        "colou?r|palette|^pal|sprite|bmp|bitmap|font|glyph|logo|banner|table|keymap|shape",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

class Arranger {
public:
    Arranger(Findings found, QByteArrayView text, const QString& path, const GridChoice& choice)
        : m_all{std::move(found)}, m_text(text), m_path(path), m_choice(choice)
    {
    }

    Result<Arrangement> arrange()
    {
        const auto chosen = m_choice.grids.isEmpty() ? likeliestGrids() : namedGrids();
        TILESTRIDE_CHECK(chosen);
        for (const int each : *chosen) {
            TILESTRIDE_CHECK(checkIsReadable(grid(each), grid(chosen->front())));
        }
        TILESTRIDE_CHECK(group(*chosen));
        if (std::ssize(m_all.levels) > limits::levels)
            return fail("limit", fmt(Tr::tr("a file holds at most %1 levels"), limits::levels), m_path);
        findHoldersOfLevels();
        noteDoubts();
        return std::move(m_all);
    }

private:
    [[nodiscard]] const FoundGrid& grid(int position) const { return m_all.grids[position]; }
    [[nodiscard]] int parentOf(int holder) const { return holder < 0 ? -1 : m_all.holders[holder].parent; }

    [[nodiscard]] Problem about(const FoundGrid& found, const QString& code, const QString& message) const
    {
        return {code, message, m_path, lineAt(m_text, found.begin())};
    }

    [[nodiscard]] QString listed(const std::vector<int>& grids) const
    {
        constexpr std::size_t most = 6;
        QStringList names;
        for (const int each : std::span(grids).first(std::min(most, grids.size())))
            names << fmt("“%1”", excerpt(grid(each).name));
        return names.join(", ") + (grids.size() > most ? ", …" : "");
    }

    template <typename Test>
    [[nodiscard]] std::vector<int> gridsWhere(const Test& test) const
    {
        std::vector<int> found;
        for (int each = 0; each < std::ssize(m_all.grids); ++each)
            if (test(grid(each)))
                found.push_back(each);
        return found;
    }

    [[nodiscard]] Result<std::vector<int>> namedGrids() const
    {
        QSet<QString> wanted;
        for (const QString& name : m_choice.grids)
            wanted.insert(name.toCaseFolded());
        std::vector<int> named =
            gridsWhere([&](const FoundGrid& each) { return wanted.remove(each.name.toCaseFolded()); });
        for (const QString& name : m_choice.grids)
            if (wanted.contains(name.toCaseFolded()))
                return fail("choose-grid",
                            fmt(Tr::tr("there is no grid “%1”; --grid takes %2"), name,
                                listed(gridsWhere([](const FoundGrid&) { return true; }))),
                            m_path);
        return named;
    }

    [[nodiscard]] Result<std::vector<int>> likeliestGrids()
    {
        std::vector<int> likely = gridsWhere([](const FoundGrid& each) { return each.isLikely; });
        if (likely.empty()) {
            likely =
                gridsWhere([](const FoundGrid& each) { return each.kind == CellKind::Numbers && !each.lacksWidth(); });
            if (m_all.grids.size() == 1 && m_all.grids.front().kind == CellKind::Numbers)
                likely = {0};
            if (likely.size() != 1)
                return fail(
                    "choose-grid",
                    fmt(Tr::tr(
                            "nothing here looks like a map; to read a grid all the same, choose with --grid among %1"),
                        listed(gridsWhere([](const FoundGrid&) { return true; }))),
                    m_path);
            warn(m_all.doubts,
                 about(grid(likely.front()), "grid-doubt",
                       fmt(Tr::tr("“%1” is read as the map, though it may be a table"), grid(likely.front()).name)));
        }
        // Beside a map, a much smaller grid is a table of the game's, unless the two are in one list.
        const auto rankByName = [](const FoundGrid& each) {
            return namesTable(each.name) ? 0 : namesLevel(each.name) || namesLayer(each.name) ? 2 : 1;
        };
        const qint64 mostCells = grid(std::ranges::max(likely, {}, [&](int each) {
                                     return rankByName(grid(each)) > 0 ? grid(each).area() : 0;
                                 })).area();
        const FoundGrid& largest = grid(std::ranges::max(likely, {}, [&](int position) {
            const FoundGrid& each = grid(position);
            return std::pair(std::min(rankByName(each), each.area() * 8 >= mostCells ? 2 : 1),
                             each.area() / (each.lacksWidth() ? 4 : 1));
        }));
        const int rank = rankByName(largest);
        const auto listOf = [&](const FoundGrid& each) {
            int holder = each.holder;
            while (holder >= 0 && m_all.holders[holder].kind != Holder::Item &&
                   m_all.holders[holder].kind != Holder::Block)
                holder = parentOf(holder);
            return holder < 0 ? std::nullopt : std::optional(parentOf(holder));
        };
        const auto stemOfName = [](const FoundGrid& each) {
            static const QRegularExpression ending(R"([\d _]+$)");
            return QString(each.name).remove(ending);
        };
        likely = gridsWhere([&](const FoundGrid& each) {
            const bool isSibling = (listOf(each) && listOf(each) == listOf(largest)) ||
                                   (layerListOf(each) >= 0 && layerListOf(each) == layerListOf(largest)) ||
                                   (stemOfName(each) == stemOfName(largest) && namesLevel(each.name));
            const bool isSmallSibling = isSibling && each.area() >= 6 && each.cells.size().width() > 2 &&
                                        (each.kind != CellKind::Numbers || each.isLikely);
            return &each == &largest ||
                   (each.kind == largest.kind && each.lacksWidth() == largest.lacksWidth() &&
                    (isSmallSibling || (each.isLikely && each.area() * 4 >= largest.area() &&
                                        (rankByName(each) >= rank ||
                                         (rankByName(each) > 0 && each.cells.size() == largest.cells.size())))));
        });
        return likely;
    }

    [[nodiscard]] Status checkIsReadable(const FoundGrid& found, const FoundGrid& first) const
    {
        if (found.lacksWidth())
            return fail(about(
                found, "choose-grid",
                m_choice.width > 0
                    ? fmt(Tr::tr("“%1” is a list of %2 cells, which rows of %3 do not make up; give another --width"),
                          found.name, found.area(), m_choice.width)
                    : fmt(Tr::tr("“%1” is a list of %2 cells that does not say how wide it is; give that with --width"),
                          found.name, found.area())));
        if (found.kind != first.kind)
            return fail(about(found, "choose-grid",
                              fmt(Tr::tr("“%1” and “%2” have different kinds of cells; choose one with --grid"),
                                  first.name, found.name)));
        const QSize size = found.cells.size();
        return limits::checkLevelSize(size.width(), size.height(), m_path);
    }

    /// The list that is called layers around a grid, or the list of cells that holds several.
    [[nodiscard]] int layerListOf(const FoundGrid& found) const
    {
        static const QRegularExpression layers("layers?$", QRegularExpression::CaseInsensitiveOption);
        if (!found.label.isEmpty())
            return found.holder;
        for (int holder = parentOf(found.holder); holder >= 0; holder = parentOf(holder))
            if (m_all.holders[holder].name.contains(layers))
                return holder;
        return -1;
    }

    [[nodiscard]] bool haveOneSize(const std::vector<int>& grids) const
    {
        return std::ranges::all_of(
            grids, [&](int each) { return grid(each).cells.size() == grid(grids.front()).cells.size(); });
    }

    void addLevel(std::vector<int> layers)
    {
        if (m_all.isTopFirst)
            std::ranges::reverse(layers);
        m_all.levels.push_back({.layers = std::move(layers)});
    }

    /// Grids that stand side by side in the text.
    void groupNeighbours(std::vector<int> grids, int owner)
    {
        if (layerListOf(grid(grids.front())) >= 0) {
            if (const int list = parentOf(parentOf(grid(grids.front()).holder));
                list >= 0 && m_all.holders[list].name == "chunks")
                warn(m_all.doubts,
                     about(grid(grids.front()), "grid-doubt",
                           Tr::tr("the chunks of an infinite map are shown as layers here, and not side by side")));
            const auto alike = [&](int each) {
                return std::ranges::count(grids, grid(each).cells.size(),
                                          [&](int other) { return grid(other).cells.size(); });
            };
            const QSize usual =
                grid(std::ranges::max(std::span(grids).first(std::min<std::size_t>(grids.size(), limits::layers)), {},
                                      alike))
                    .cells.size();
            const auto others =
                std::ranges::stable_partition(grids, [&](int each) { return grid(each).cells.size() == usual; });
            addLevel({grids.begin(), others.begin()});
            for (const int each : m_choice.grids.isEmpty() ? std::span<int>() : std::span(others))
                addLevel({each});
            return;
        }
        const auto most = [&](bool (*names)(const QString&)) {
            return std::ranges::count_if(grids, [&](int each) { return names(grid(each).name); }) * 2 >=
                   std::ssize(grids);
        };
        const bool isRecordInList = owner >= 0 && m_all.holders[owner].isRecord &&
                                    m_all.holders[owner].kind == Holder::Item &&
                                    m_all.holders[grid(grids.front()).holder].kind == Holder::Member;
        const bool mayBeLayers =
            grids.size() > 1 && haveOneSize(grids) && !m_all.areLevels && std::ssize(grids) <= limits::layers;
        if (mayBeLayers && (most(namesLayer) || isRecordInList))
            return addLevel(grids);
        if (mayBeLayers && !most(namesLevel))
            warn(
                m_all.doubts,
                about(
                    grid(grids.front()), "grid-doubt",
                    fmt(Tr::tr(
                            "%1 have one size, and are read as levels; if they are the layers of one, use --as layers"),
                        listed(grids))));
        for (const int each : grids)
            addLevel({each});
    }

    Status group(const std::vector<int>& chosen)
    {
        if (m_choice.grouping == Grouping::Layers) {
            if (!haveOneSize(chosen))
                return fail("choose-grid",
                            fmt(Tr::tr("layers have one size, and %1 differ; choose some with --grid"), listed(chosen)),
                            m_path);
            addLevel(chosen);
        } else {
            std::map<int, std::vector<int>> byOwner;
            for (const int each : chosen)
                if (m_choice.grouping == Grouping::Levels)
                    addLevel({each});
                else
                    byOwner[layerListOf(grid(each)) >= 0 ? layerListOf(grid(each)) : parentOf(grid(each).holder)]
                        .push_back(each);
            for (const auto& [owner, grids] : byOwner)
                groupNeighbours(grids, owner);
            std::ranges::sort(m_all.levels, {}, [](const FoundLevel& level) { return level.layers.front(); });
        }
        if (std::ranges::any_of(m_all.levels,
                                [](const FoundLevel& level) { return std::ssize(level.layers) > limits::layers; }))
            return fail("limit", fmt(Tr::tr("a level has at most %1 layers"), limits::layers), m_path);
        return {};
    }

    /// A level's is the largest that holds no other level. The only level's is the nearest item or declaration.
    void findHoldersOfLevels()
    {
        std::vector<int> gridsWithin(m_all.holders.size());
        for (const FoundLevel& level : m_all.levels)
            for (const int each : level.layers)
                for (int holder = grid(each).holder; holder >= 0; holder = parentOf(holder))
                    ++gridsWithin[holder];
        const bool isAlone = m_all.levels.size() == 1;
        QStringList titles;
        for (FoundLevel& level : m_all.levels) {
            const FoundGrid& first = grid(level.layers.front());
            const auto holdsJustIt = [&](int holder) {
                const Span whole = m_all.holders[holder].whole;
                return gridsWithin[holder] == std::ssize(level.layers) &&
                       std::ranges::all_of(level.layers, [&](int each) {
                           return grid(each).begin() >= whole.begin && grid(each).begin() < whole.end;
                       });
            };
            for (int holder = first.holder; holder >= 0 && !(isAlone && level.holder >= 0); holder = parentOf(holder)) {
                const Holder::Kind kind = m_all.holders[holder].kind;
                if (holdsJustIt(holder) && kind != Holder::Fixed &&
                    !(isAlone && (kind == Holder::Member || (kind == Holder::Declaration && holder != first.holder))))
                    level.holder = holder;
            }
            titles << (level.holder >= 0 ? nameFromHolders(m_all, level.holder) : first.name);
        }
        titles = isAlone ? QStringList{{}} : NameGiver::unique(titles, Tr::tr("Level"));
        for (FoundLevel& level : m_all.levels)
            level.title = titles.value(&level - m_all.levels.data());
    }

    void noteDoubts()
    {
        constexpr std::size_t mostDoubts = 20;
        std::vector<bool> isRead(m_all.grids.size());
        for (const FoundLevel& level : m_all.levels) {
            for (const int each : level.layers) {
                isRead[each] = true;
                if (!grid(each).doubt.isEmpty() && m_all.doubts.size() < mostDoubts)
                    warn(m_all.doubts,
                         about(grid(each), "grid-doubt", fmt("“%1”: %2", grid(each).name, grid(each).doubt)));
            }
        }
        const qint64 area = grid(m_all.levels.front().layers.front()).area();
        const std::vector<int> left = gridsWhere([&](const FoundGrid& each) {
            const bool isLayer = layerListOf(each) >= 0;
            return !isRead[&each - m_all.grids.data()] &&
                   (each.area() * 4 >= area ? each.isLikely || isLayer : each.isLikely && !each.lacksWidth());
        });
        if (!left.empty() && m_choice.grids.isEmpty())
            warn(m_all.doubts,
                 about(grid(left.front()), "grid-doubt",
                       fmt(Tr::tr("other grids are left as they are: %1; choose with --grid"), listed(left))));
    }

    Arrangement m_all;
    QByteArrayView m_text;
    const QString& m_path;
    const GridChoice& m_choice;
};

} // namespace

bool isCode(QByteArrayView text, const QString& path)
{
    static const QRegularExpression list(
        R"((^\s*|\w["'\]]?\s*[=:]\s*)[\[{][\s\[{]*("[^"\n]*"\s*[:,]|'[^'\n]*'\s*,|-?\d+\s*,))");
    constexpr qsizetype looked = 8192;
    const QByteArrayView head = text.sliced(text.startsWith("\xef\xbb\xbf") ? 3 : 0);
    return codeSuffixes().contains(suffixOf(path)) ||
           QString::fromLatin1(head.first(std::min(looked, head.size()))).contains(list);
}

Result<Findings> findGrids(QByteArrayView text, const QString& path, int width)
{
    if (text.size() > limits::sourceBytes)
        return fail("limit", fmt(Tr::tr("a text with grids in it has at most %1 MiB"), limits::sourceBytes >> 20),
                    path);
    const Dialect dialect = Dialect::of(path);
    Findings found = isCode(text, path) ? gridsInCode(text, dialect, width) : Findings();
    if (found.unpairedBracket && dialect.is({"json"}))
        return fail("bad-json", Tr::tr("this bracket has no partner, so the JSON is damaged or cut short"), path,
                    lineAt(text, *found.unpairedBracket));
    if (found.grids.empty() && !codeSuffixes().contains(dialect.suffix))
        found = static_cast<Findings&&>(gridsInPlainText(text, path, true));
    if (found.grids.empty())
        return fail("no-grid",
                    Tr::tr("no grid was found in this text; if every line is a row of cells, use --from chars"), path);
    QStringList names;
    for (const FoundGrid& grid : found.grids)
        names << (grid.label.isEmpty() ? nameFromHolders(found, grid.holder) : grid.label);
    names = NameGiver::unique(names, Tr::tr("Grid"));
    for (FoundGrid& grid : found.grids)
        grid.name = names.at(&grid - found.grids.data());
    return found;
}

Result<Arrangement> arrange(Findings found, QByteArrayView text, const QString& path, const GridChoice& choice)
{
    return Arranger(std::move(found), text, path, choice).arrange();
}

Result<Arrangement> arrangementOf(QByteArrayView text, const QString& path, const GridChoice& choice)
{
    auto found = findGrids(text, path, choice.width);
    TILESTRIDE_CHECK(found);
    return arrange(std::move(*found), text, path, choice);
}

} // namespace tilestride::source
