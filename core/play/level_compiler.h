#pragma once

#include "core/resolve/level_view.h"
#include "core/runtime/compiled_level.h"

namespace tilestride {

/// Numbers the items. A name keeps its number for good, so that levels compiled at different times agree.
class ItemNumbers {
public:
    [[nodiscard]] int numberOf(const QString& name);
    /// `none` if it has no number.
    [[nodiscard]] int find(const QString& name) const { return m_numbers.value(name, none); }
    [[nodiscard]] const QStringList& names() const { return m_names; }

private:
    QStringList m_names;
    QHash<QString, int> m_numbers;
};

/// What a rule, a mob or a block was compiled from: a tile on a layer, an object, or else a placed door.
struct PlaySource {
    LayerId layer;
    TileId tile;
    ObjectId object;
};

struct Compilation {
    std::shared_ptr<const CompiledLevel> level;
    QHash<quint64, PlaySource> sources; ///< By Rule::source and Home::source.
};

/// An earlier compilation of the same level, from which only the cells of some areas differ.
struct Repainted {
    const CompiledLevel& before;
    const std::vector<QRect>& areas;
};

[[nodiscard]] Compilation compileLevel(const LevelView& view, ItemNumbers& items, const Repainted* repainted = nullptr);

} // namespace tilestride
