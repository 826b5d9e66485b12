#pragma once

#include "core/proofs/side_scene.h"

#include <mutex>

namespace tilestride {

/// Keeps what was found from footholds for as long as the cells that it rests on are the same, so that painting a cell
/// costs only the moves near it. Threads may share it.
class MoveCache {
public:
    /// `question` stands for the footholds, in a level, and what was asked of them. Null if it is not known.
    [[nodiscard]] std::shared_ptr<const Outlooks> find(const SideScene& scene, int level, std::uint64_t question);
    void keep(const SideScene& scene, int level, std::uint64_t question, const std::shared_ptr<const Outlooks>& found);
    /// Called between proofs. It forgets what has not been of use in the last few.
    void age();

private:
    struct Answer {
        std::shared_ptr<const Outlooks> found;
        std::uint64_t cellsHash = 0;
        int lastUsed = 0;
    };

    std::mutex m_mutex;
    SearchMap<std::uint64_t, std::vector<Answer>> m_answers;
    int m_age = 0;
};

} // namespace tilestride
