#pragma once

#include "core/resolve/look_resolver.h"

namespace tilestride {

/// A rule of one of a level's layers, or with no rule a group, or with neither the layer.
struct RulePlace {
    LayerId layer;
    RuleGroupId group;
    RuleId rule;

    bool operator==(const RulePlace&) const = default;
};

/// Tells which rules drew a cell. It keeps them ready from one question to the next.
class RuleProbe {
public:
    /// Those of the visible layers, the topmost first.
    [[nodiscard]] std::vector<RulePlace> rulesAt(const Project& project, LevelId level, Cell cell);

private:
    std::optional<LookResolver> m_looks;
};

} // namespace tilestride
