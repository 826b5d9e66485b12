#include "core/formats/patch/pairing.h"

#include <QHash>

namespace tilestride {

std::vector<int> pairNodes(const Siblings& from, const Siblings& to, std::span<const Likeness> likenesses)
{
    std::vector<int> pairs(to.nodes.size(), unpaired);
    std::vector<bool> taken(from.nodes.size());
    for (const Likeness& likenessOf : likenesses) {
        QHash<QByteArray, QList<int>> waiting;
        for (int position = 0; position < std::ssize(from.nodes); ++position)
            if (!taken[position])
                waiting[likenessOf(from.nodes[position], from.text)] << position;
        waiting.remove({});
        for (std::size_t position = 0; position < pairs.size() && !waiting.isEmpty(); ++position) {
            const auto alike =
                pairs[position] == unpaired ? waiting.find(likenessOf(to.nodes[position], to.text)) : waiting.end();
            if (alike != waiting.end() && !alike->isEmpty())
                taken[pairs[position] = alike->takeFirst()] = true;
        }
    }
    return pairs;
}

std::vector<bool> alreadyInOrder(const std::vector<int>& positions)
{
    std::vector<int> ends; // Of the best rising run of each length.
    std::vector<int> previous(positions.size(), unpaired);
    for (int at = 0; at < std::ssize(positions); ++at) {
        if (positions[at] == unpaired)
            continue;
        const auto place = std::ranges::lower_bound(ends, positions[at], {}, [&](int end) { return positions[end]; });
        previous[at] = place == ends.begin() ? unpaired : place[-1];
        if (place == ends.end())
            ends.push_back(at);
        else
            *place = at;
    }
    std::vector<bool> stays(positions.size());
    for (int at = ends.empty() ? unpaired : ends.back(); at != unpaired; at = previous[at])
        stays[at] = true;
    return stays;
}

} // namespace tilestride
