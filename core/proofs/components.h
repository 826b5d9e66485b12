#pragma once

#include <algorithm>
#include <vector>

namespace tilestride {

/// Tarjan's strongly connected components, among the nodes from `first` up to `end`. `successorsOf` gives a node's
/// successors, of which those outside that range are ignored. `found` gets each component's nodes in rising order, and
/// gets a component after all that it leads to.
template <typename SuccessorsOf, typename Found>
void forEachComponent(int first, int end, SuccessorsOf successorsOf, Found found)
{
    constexpr int unseen = -1;
    constexpr int finished = -2;
    std::vector<int> order(end - first, unseen);
    std::vector<int> lowest(order.size());
    std::vector<int> open;
    std::vector<std::pair<int, std::ptrdiff_t>> path; // Nodes, each with its next successor.
    int visited = 0;
    const auto visit = [&](int node) {
        order[node - first] = lowest[node - first] = visited++;
        open.push_back(node);
        path.emplace_back(node, 0);
    };
    for (int root = first; root < end; ++root) {
        if (order[root - first] == unseen)
            visit(root);
        while (!path.empty()) {
            const int node = path.back().first;
            int& low = lowest[node - first];
            const auto& successors = successorsOf(node);
            if (const std::ptrdiff_t next = path.back().second++; next < std::ssize(successors)) {
                const int to = successors[next];
                if (const int seen = to < first || to >= end ? finished : order[to - first]; seen == unseen)
                    visit(to);
                else if (seen != finished)
                    low = std::min(low, seen);
                continue;
            }
            path.pop_back();
            if (!path.empty())
                lowest[path.back().first - first] = std::min(lowest[path.back().first - first], low);
            if (low != order[node - first])
                continue;
            std::vector<int> members;
            for (; order[node - first] != finished; open.pop_back()) {
                order[open.back() - first] = finished;
                members.push_back(open.back());
            }
            std::ranges::sort(members);
            found(std::move(members));
        }
    }
}

} // namespace tilestride
