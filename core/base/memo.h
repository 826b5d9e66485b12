#pragma once

#include <QtGlobal>

#include <tsl/robin_map.h>

namespace tilestride {

/// Remembers what was worked out for a cell's bits or a key. It is quick enough to be asked about every cell.
template <typename Value>
class Memo {
public:
    // A sparse table has few collisions, and so few branches that the processor guesses wrong.
    Memo() { m_known.max_load_factor(0.2F); }

    /// The reference lasts until the next call.
    template <typename Make>
    Value& get(quint64 key, const Make& make)
    {
        auto found = m_known.find(key);
        if (found == m_known.end()) [[unlikely]]
            found = m_known.emplace(key, make()).first;
        return found.value();
    }

private:
    struct Spread {
        std::size_t operator()(quint64 key) const { return key * 0x9e3779b97f4a7c15ULL >> 40; }
    };

    tsl::robin_map<quint64, Value, Spread> m_known;
};

} // namespace tilestride
