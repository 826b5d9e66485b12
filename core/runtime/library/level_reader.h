#pragma once

#include "../compiled_level.h"
#include "json.h"

#include <map>

namespace tilestride::library {

/// Numbers the items as their names come up.
class ItemNames {
public:
    [[nodiscard]] int numberOf(const std::string& name);
    [[nodiscard]] const std::vector<std::string>& all() const { return m_names; }

private:
    std::vector<std::string> m_names;
    std::map<std::string, int> m_numbers;
};

inline constexpr int mostOfAnItem = 1'000'000;
inline constexpr int farthestPixel = 1 << 28;

/// It refuses whatever the rules could not safely run. A level's id is its position in the game, counted from 1.
[[nodiscard]] CompiledLevel readLevel(const Json& record, int position, ItemNames& items);

} // namespace tilestride::library
