#pragma once

#include "core/merge/level_side.h"
#include "core/model/copy_pose.h"

namespace tilestride {

/// The copies of prefabs in one version of a level file. It moves them as the editor does, though by what they have
/// placed, since a merge does not see their prefabs.
class CopySide {
public:
    /// The copies that are to have another cell or flips, in the order in which they are put down.
    using Poses = std::vector<PrefabCopy>;

    CopySide(RecordNode& root, const LevelSide& side);

    [[nodiscard]] const Table<PrefabCopy>& copies() const { return m_level.copies; }
    /// False once a record or a row has turned out to be damaged.
    [[nodiscard]] bool isSound() const { return m_isSound; }

    /// Whether a copy of `base` is the same here, with its cells, objects and doors.
    [[nodiscard]] bool hasUnchanged(const PrefabCopy& copy, CopySide& base);
    /// For a copy of `base` that has no record here: whether it was deleted, and not only unlinked.
    [[nodiscard]] bool hasTakenAway(const PrefabCopy& copy, CopySide& base);

    void rearrange(const Poses& moved, const QSet<CopyId>& removed);
    /// Brings the tree up to date.
    void write();

private:
    struct Part {
        QString layer;
        Point way; ///< As in the prefab, like the two contents.
        CellContent placed;
        CellContent shown;
    };
    struct Member {
        QPoint offset; ///< Of its layer.
        RecordNode node;
    };

    [[nodiscard]] CopyPose poseOf(const PrefabCopy& copy) const { return {m_level, copy, m_level.settings.tileSize}; }
    /// Null for a layer that is not there, or has cells of its own.
    [[nodiscard]] Grid* cellsOf(LayerId layer);
    [[nodiscard]] std::vector<Part> partsOf(const PrefabCopy& copy);
    void uncover(const PrefabCopy& copy);
    void putDown(PrefabCopy& copy, const std::vector<Part>& parts);
    void moveMembers(const PrefabCopy& before, const PrefabCopy& after);

    RecordNode& m_root;
    Level m_level; ///< Only its lattice and its copies.
    QHash<QString, RecordNode*> m_layers;
    std::map<LayerId, std::pair<Grid, Grid>> m_cells; ///< As they were read, and as they are now.
    QHash<QString, Member> m_members;                 ///< All objects and doors, by their keys.
    QSet<CopyId> m_rewritten;
    bool m_isSound = true;
};

} // namespace tilestride
