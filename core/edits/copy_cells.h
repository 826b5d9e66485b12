#pragma once

#include "core/document/document.h"
#include "core/model/copy_pose.h"
#include <map>

namespace tilestride {

/// Takes the cells of some copies of the current level away, so that what was under them shows, and puts them down
/// again as their prefabs now have them. A cell that was changed in one copy alone stays changed.
class LiftedCopies {
public:
    /// Lifts the copies that `isWanted`, and the later ones that may lie over them.
    LiftedCopies(EditState& state, const std::function<bool(const PrefabCopy&)>& isWanted);

    /// Forgets what was changed in this copy alone.
    void forgetChanges(CopyId copy) { m_lifted[copy].clear(); }
    /// Each that the level still has, in its order, and with the cell and the flips that it now has.
    void putDown();

private:
    using Changes = QMap<QString, LooseCells>; ///< As the prefab would have them, by layer. A cell may be empty.

    [[nodiscard]] TileLayer* editTiles(LayerId layer) const;
    [[nodiscard]] Changes lift(const PrefabCopy& copy);
    void putDown(PrefabCopy& copy, const Changes& changes);
    [[nodiscard]] LayerId layerFor(const PrefabLayer& layer, LayerId known, LayerId below);
    [[nodiscard]] const QHash<TileId, TileId>& tilesFor(const Prefab& prefab, const PrefabLayer& layer,
                                                        LegendId legend);

    EditState& m_state;
    QHash<CopyId, Changes> m_lifted;
    std::map<std::tuple<PrefabId, QString, LegendId>, QHash<TileId, TileId>> m_tiles;
};

} // namespace tilestride
