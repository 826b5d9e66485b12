#pragma once

#include "core/play/scenery.h"
#include "core/render/decals.h"

namespace tilestride {

/// A decal that a run may hide or bring out.
struct ChangingDecal {
    Decal decal;
    int part = none;           ///< It shows only until that part is taken,
    bool isLeftBehind = false; ///< or only from then on.
};

/// The tiles on cells and the objects that a run can take out of a level.
///
/// The editor draws a level anew without what is gone. A game cannot, so the level is drawn once with all of its parts
/// and once with none, and each difference goes with the part that is nearest to it.
class SceneryParts {
public:
    struct Part {
        PlaySource source;
        Point cell;
    };

    explicit SceneryParts(const LevelView& view) : m_view(view) {}

    /// Gives its number, or `none` for a placed door.
    int add(const PlaySource& source, Point cell);
    [[nodiscard]] const std::vector<Part>& all() const { return m_parts; }

    [[nodiscard]] Project withoutAny() const;
    /// Of one layer, as it is with all parts and without any.
    [[nodiscard]] std::vector<ChangingDecal> merged(const DecalLayer& whole, const DecalLayer& bare) const;

private:
    [[nodiscard]] int ownerOf(const Decal& decal) const;

    const LevelView& m_view;
    std::vector<Part> m_parts;
    QHash<ObjectId, int> m_ofObjects;
    QHash<Cell, QVarLengthArray<int, 2>> m_ofCells;
};

} // namespace tilestride
