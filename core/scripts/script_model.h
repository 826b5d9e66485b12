#pragma once

#include "core/base/stop_token.h"
#include "core/document/document.h"
#include "core/play/compiled_project.h"
#include "core/proofs/search_cache.h"
#include "core/resolve/level_view.h"
#include "core/scripts/handle.h"
#include <QJsonArray>

namespace tilestride {

/// Thrown by a call from a script, and caught where that call came in, which makes it the script's error.
struct ScriptError {
    QString message;
};

template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw ScriptError{result.error().message};
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The state that one run of a script works on. What is not there is a ScriptError.
class ScriptModel {
public:
    ScriptModel(EditState state, QString home, StopToken token);

    /// Objects and doors that were removed may still be in these two.
    [[nodiscard]] const Project& project() const { return m_state.project; }
    [[nodiscard]] Project& editProject();
    [[nodiscard]] const QRegion& selectedCells() const { return m_state.selection; }
    /// With nothing left over from earlier calls.
    [[nodiscard]] const EditState& settled();
    void setState(EditState state);
    /// Runs an edit that acts on the current level and the chosen layer, in others. It changes all or nothing.
    void editIn(LevelId level, LayerId layer, const std::function<Status(EditState&)>& edit);

    [[nodiscard]] const Level& level(const Handle& handle) const;
    [[nodiscard]] const Layer& layer(const Handle& handle) const;
    [[nodiscard]] const TileLayer& tiles(const Handle& handle) const;
    [[nodiscard]] const Tile& tile(const Handle& handle) const;
    [[nodiscard]] const MapObject& object(const Handle& handle) const;
    [[nodiscard]] const Door& door(const Handle& handle) const;
    [[nodiscard]] const ObjectType& type(const Handle& handle) const;
    [[nodiscard]] Layer& editLayer(const Handle& handle);
    /// Taking one out of its table costs as much as taking out all, so that waits.
    void removeLater(const Handle& objectOrDoor);

    /// A tile of a legend, by its name or by its handle's text after a null character.
    [[nodiscard]] TileId tileCalled(LegendId legend, const QString& name);
    void forgetTileNames() { m_tilesByName.clear(); }
    [[nodiscard]] const LevelView& view(LevelId level);

    const QString folder; ///< What the paths that a script sees are relative to.
    const StopToken stop;
    std::vector<EditState> attempts; ///< What each that is under way began with.
    Compiled compiled;
    std::shared_ptr<SearchCache> searches;

private:
    EditState m_state;
    bool m_isSettled = true;
    QHash<LevelId, QSet<ObjectId>> m_goneObjects;
    QHash<LevelId, QSet<DoorId>> m_goneDoors;
    QHash<LegendId, QHash<QString, TileId>> m_tilesByName;
    std::optional<LevelView> m_view;
};

} // namespace tilestride
