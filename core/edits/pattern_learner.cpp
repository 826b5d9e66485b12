#include "core/edits/pattern_learner.h"

#include "core/base/progress.h"
#include <cmath>
#include <numeric>
#include <set>

namespace tilestride {

namespace {

/// Something that a pattern could ask of one cell.
struct Question {
    int layer = 0;
    QPoint at;
    std::vector<TileId> tiles; ///< With none, any tile.
    bool negated = false;

    [[nodiscard]] bool holdsFor(const Example::Sample& sample) const
    {
        const TileId tile = sample.around[Example::indexOf(layer, at)];
        return (tiles.empty() ? bool(tile) : std::ranges::binary_search(tiles, tile)) != negated;
    }
    bool operator==(const Question&) const = default;
};

using Questions = std::vector<Question>;
using Samples = std::vector<const Example::Sample*>;

Samples samplesWhere(Samples samples, const Questions& questions)
{
    std::erase_if(samples, [&](const Example::Sample* sample) {
        return !std::ranges::all_of(questions, [&](const Question& question) { return question.holdsFor(*sample); });
    });
    return samples;
}

double shareOf(std::size_t part, std::size_t whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

class PatternLearner {
public:
    explicit PatternLearner(const Example& example) : m_example(example)
    {
        for (const Example::Sample& sample : example.samples)
            m_all.push_back(&sample);
        forEachCell(QRect(-Example::reach, -Example::reach, Example::side, Example::side),
                    [this](QPoint at) { m_places.push_back(at); });
        std::ranges::stable_sort(m_places, {}, [](QPoint at) { return QPoint::dotProduct(at, at); });
    }

    std::vector<PatternRule> learn()
    {
        std::vector<int> irregular;
        Samples open = m_all;
        for (int decoration = 0; decoration < std::ssize(m_example.decorations); ++decoration) {
            reportProgress(decoration, std::ssize(m_example.decorations));
            const std::vector<Questions> patterns = exactPatternsFor(decoration);
            if (patterns.empty())
                irregular.push_back(decoration);
            for (const Questions& pattern : patterns) {
                addRule(pattern, {m_example.decorations[decoration]}, 100);
                open = without(open, pattern);
            }
        }
        addScatterRules(irregular, open);
        return m_rules;
    }

private:
    [[nodiscard]] static Samples without(Samples samples, const Questions& pattern)
    {
        std::erase_if(samples, [&](const Example::Sample* sample) { return !samplesWhere({sample}, pattern).empty(); });
        return samples;
    }

    [[nodiscard]] static Samples having(Samples samples, int decoration, bool has = true)
    {
        std::erase_if(samples,
                      [&](const Example::Sample* sample) { return (sample->decoration == decoration) != has; });
        return samples;
    }

    /// What all of these have at a place: one of the same tiles, or nothing. If some have a tile and others none, there
    /// is no such question.
    [[nodiscard]] static std::optional<Question> commonTo(const Samples& samples, int layer, QPoint at)
    {
        std::set<TileId> tiles;
        for (const Example::Sample* sample : samples)
            tiles.insert(sample->around[Example::indexOf(layer, at)]);
        if (tiles.contains({}))
            return tiles.size() == 1 ? std::optional(Question{layer, at, {}, true}) : std::nullopt;
        return Question{layer, at, {tiles.begin(), tiles.end()}};
    }

    /// A decoration stays on the ground that it was seen on.
    [[nodiscard]] Questions groundOf(const Samples& samples, const RuleChoice& decoration = {{}}) const
    {
        Questions questions;
        for (int layer = 0; layer < m_example.layers.size(); ++layer)
            for (const RulePart& part : decoration)
                if (const QPoint at = part.at.toPoint(); std::ranges::count(m_places, at) > 0)
                    if (const auto common = commonTo(samples, layer, at);
                        common && std::ranges::count(questions, *common) == 0)
                        questions.push_back(*common);
        return questions;
    }

    /// Nearer places come first, and there the plainer questions.
    [[nodiscard]] Questions questionsAbout(const Samples& wanted, const Samples& unwanted, int reach) const
    {
        Questions questions;
        for (const bool negated : {false, true}) {
            for (const QPoint at : m_places) {
                for (int layer = 0;
                     layer < m_example.layers.size() && std::max(std::abs(at.x()), std::abs(at.y())) <= reach;
                     ++layer) {
                    std::set<TileId> tiles;
                    for (const Example::Sample* sample : negated ? unwanted : wanted)
                        tiles.insert(sample->around[Example::indexOf(layer, at)]);
                    for (const TileId tile : tiles)
                        questions.push_back(tile ? Question{layer, at, {tile}, negated}
                                                 : Question{layer, at, {}, !negated});
                    if (const auto common = negated || tiles.size() < 2 ? std::nullopt : commonTo(wanted, layer, at))
                        questions.push_back(*common);
                }
            }
        }
        return questions;
    }

    /// Asks the most telling question until no unwanted cell is left. Nothing, if none tells them apart.
    [[nodiscard]] std::optional<Questions> patternApart(const Samples& allWanted, const Samples& allUnwanted,
                                                        const Questions& ground, int reach) const
    {
        Questions pattern = ground;
        Samples wanted = samplesWhere(allWanted, pattern);
        Samples unwanted = samplesWhere(allUnwanted, pattern);
        while (!unwanted.empty()) {
            const double before = std::log(shareOf(wanted.size(), wanted.size() + unwanted.size()));
            std::optional<Question> best;
            double bestGain = 0;
            for (const Question& question : questionsAbout(wanted, unwanted, reach)) {
                const auto holds = [&](const Example::Sample* sample) { return question.holdsFor(*sample); };
                const auto kept = static_cast<std::size_t>(std::ranges::count_if(wanted, holds));
                const double gain =
                    kept == 0 ? 0
                              : static_cast<double>(kept) *
                                    (std::log(shareOf(kept, kept + std::ranges::count_if(unwanted, holds))) - before);
                // A question about a side is likelier to be the reason than one about a corner that tells as much.
                if (const double worth = gain / (1 + 0.15 * question.at.manhattanLength()); worth > bestGain + 1e-9) {
                    bestGain = worth;
                    best = question;
                }
            }
            if (!best)
                return std::nullopt;
            pattern.push_back(*best);
            wanted = samplesWhere(wanted, {*best});
            unwanted = samplesWhere(unwanted, {*best});
        }
        for (std::size_t position = pattern.size(); position-- > ground.size();) {
            Questions fewer = pattern;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(position));
            if (samplesWhere(allUnwanted, fewer).empty())
                pattern = fewer;
        }
        return pattern;
    }

    /// None, unless they account for most of the decoration's cells.
    [[nodiscard]] std::vector<Questions> exactPatternsFor(int decoration) const
    {
        const Samples all = having(m_all, decoration);
        const Samples unwanted = having(m_all, decoration, false);
        const Questions ground = groundOf(all);
        Samples left = all;
        std::vector<Questions> patterns;
        constexpr std::size_t mostPatterns = 8;
        for (const int reach : {1, Example::reach}) {
            // Cells that look just like an undecorated one are exceptions, which no pattern can get.
            Samples wanted = distinct(left, unwanted, reach);
            while (!wanted.empty() && patterns.size() < mostPatterns) {
                const std::optional<Questions> pattern = patternApart(wanted, unwanted, ground, reach);
                // With enough questions, far cells tell any one place from the others.
                if (!pattern || (reach > 1 && samplesWhere(wanted, *pattern).size() <
                                                  std::max<std::size_t>(3, pattern->size() - ground.size())))
                    break;
                patterns.push_back(*pattern);
                wanted = without(wanted, *pattern);
                left = without(left, *pattern);
            }
        }
        return left.size() * 4 <= all.size() ? patterns : std::vector<Questions>();
    }

    [[nodiscard]] Samples distinct(Samples samples, const Samples& others, int reach) const
    {
        const auto viewOf = [&](const Example::Sample* sample) {
            std::vector<TileId> seen;
            for (int layer = 0; layer < m_example.layers.size(); ++layer)
                forEachCell(QRect(-reach, -reach, 2 * reach + 1, 2 * reach + 1),
                            [&](QPoint at) { seen.push_back(sample->around[Example::indexOf(layer, at)]); });
            return seen;
        };
        std::set<std::vector<TileId>> taken;
        for (const Example::Sample* other : others)
            taken.insert(viewOf(other));
        std::erase_if(samples, [&](const Example::Sample* sample) { return taken.contains(viewOf(sample)); });
        return samples;
    }

    /// The ground, and what is next to all of its cells and too rare for that to be chance.
    [[nodiscard]] Questions habitatOf(const Samples& wanted, const Samples& open, const RuleChoice& decoration) const
    {
        constexpr double mostChance = 0.03;
        for (Questions habitat = groundOf(wanted, decoration);;) {
            const Samples there = samplesWhere(open, habitat);
            std::optional<Question> best;
            std::size_t fewest = there.size();
            for (const Question& question : questionsAbout(wanted, {}, 1)) {
                const std::size_t count = samplesWhere(there, {question}).size();
                if (count < fewest && samplesWhere(wanted, {question}).size() == wanted.size()) {
                    fewest = count;
                    best = question;
                }
            }
            if (!best || std::pow(shareOf(fewest, there.size()), wanted.size()) > mostChance)
                return habitat;
            habitat.push_back(*best);
        }
    }

    /// Decorations that live in the same places become the choices of one rule.
    void addScatterRules(const std::vector<int>& decorations, const Samples& open)
    {
        std::vector<std::pair<Questions, std::vector<int>>> habitats;
        for (const int decoration : decorations) {
            const Questions habitat = habitatOf(having(open, decoration), open, m_example.decorations[decoration]);
            const auto same = std::ranges::find(habitats, habitat, &decltype(habitats)::value_type::first);
            (same == habitats.end() ? habitats.emplace_back(habitat, std::vector<int>()) : *same)
                .second.push_back(decoration);
        }
        std::ranges::stable_sort(habitats, {}, [&](const auto& each) { return samplesWhere(open, each.first).size(); });
        Samples left = open;
        for (const auto& [habitat, members] : habitats) {
            const std::size_t room = samplesWhere(left, habitat).size();
            std::vector<std::size_t> counts;
            for (const int decoration : members) {
                counts.push_back(having(left, decoration).size());
                left = having(left, decoration, false);
            }
            std::vector<RuleChoice> choices;
            constexpr double mostRepeats = 4;
            for (std::size_t member = 0; member < members.size(); ++member)
                choices.insert(choices.end(),
                               std::lround(std::min(mostRepeats, shareOf(counts[member], std::ranges::min(counts)))),
                               m_example.decorations[members[member]]);
            addRule(habitat, choices, std::ceil(100 * shareOf(std::reduce(counts.begin(), counts.end()), room)));
        }
    }

    void addRule(const Questions& questions, const std::vector<RuleChoice>& choices, double chance)
    {
        PatternRule& rule = m_rules.emplace_back(PatternRule{.chance = chance, .choices = choices});
        for (const auto& [layer, at, tiles, negated] : questions)
            rule.pattern.push_back({.at = at,
                                    .layer = layer == 0 ? QString() : m_example.layers[layer],
                                    .tiles = tiles,
                                    .anything = tiles.empty(),
                                    .negated = negated});
    }

    const Example& m_example;
    Samples m_all;
    std::vector<QPoint> m_places; ///< Nearest first.
    std::vector<PatternRule> m_rules;
};

} // namespace

std::vector<PatternRule> learnRules(const Example& example)
{
    return PatternLearner(example).learn();
}

} // namespace tilestride
