#include "core/proofs/move_cache.h"

#include <ranges>

namespace tilestride {

std::shared_ptr<const Outlooks> MoveCache::find(const SideScene& scene, int level, std::uint64_t question)
{
    const std::lock_guard lock(m_mutex);
    const auto known = m_answers.find(question + scene.hashOf(level, {}));
    if (known == m_answers.end())
        return nullptr;
    for (Answer& answer : std::views::reverse(known.value())) {
        if (scene.hashOf(level, answer.found->cells) == answer.cellsHash) {
            answer.lastUsed = m_age;
            return answer.found;
        }
    }
    return nullptr;
}

void MoveCache::keep(const SideScene& scene, int level, std::uint64_t question,
                     const std::shared_ptr<const Outlooks>& found)
{
    const std::lock_guard lock(m_mutex);
    m_answers[question + scene.hashOf(level, {})].push_back({found, scene.hashOf(level, found->cells), m_age});
}

void MoveCache::age()
{
    constexpr int lifetime = 4;
    const std::lock_guard lock(m_mutex);
    ++m_age;
    for (auto each = m_answers.begin(); each != m_answers.end();) {
        std::erase_if(each.value(), [this](const Answer& answer) { return answer.lastUsed + lifetime < m_age; });
        each = each->second.empty() ? m_answers.erase(each) : std::next(each);
    }
}

} // namespace tilestride
