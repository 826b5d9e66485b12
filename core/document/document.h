#pragma once

#include "core/base/problem.h"
#include "core/model/change.h"

#include <QObject>
#include <QRegion>
#include <QUndoStack>

#include "core/base/progress.h"
#include <functional>

namespace tilestride {

/// A project, and where in it the user is working.
struct EditState {
    Project project;
    LevelId level;
    LayerId layer;
    QRegion selection;         ///< In the cells of `layer`.
    LayerId otherLayer;        ///< A layer without tiles that is chosen. `layer` is then the tile layer last chosen.
    QList<ObjectId> objects;   ///< The selected ones.
    QList<LayerId> moreLayers; ///< Those that are selected along with the chosen one.
    CopyId copy;               ///< The selected copy of a prefab.
    bool editsPrefab = false;  ///< What is done in and around that copy is done to its prefab.

    [[nodiscard]] LayerId chosenLayer() const { return otherLayer ? otherLayer : layer; }
};

/// Makes the current level and layer ones that exist, and selects nothing that cannot be selected.
void settle(EditState& state);

/// The open project and its history. It always has a level, and that level a tile layer.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project, QObject* parent = nullptr);

    /// Starts afresh, with no history.
    void reset(Project project);

    [[nodiscard]] const EditState& state() const { return m_state; }
    [[nodiscard]] const Project& project() const { return m_state.project; }
    [[nodiscard]] const Level& level() const { return project().levels[m_state.level]; }
    [[nodiscard]] const Layer& layer() const { return *findLayer(level().layers, m_state.layer); }
    [[nodiscard]] const Layer& chosenLayer() const { return *findLayer(level().layers, m_state.chosenLayer()); }
    [[nodiscard]] const Legend& legend() const { return project().legends[layer().tiles()->legend]; }
    [[nodiscard]] const QRegion& selection() const { return m_state.selection; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    void showLevel(LevelId level);
    void showLayer(LayerId layer, const QList<LayerId>& moreLayers = {});

    /// Gets each step that changes the project before it enters the history, and may add what follows from it.
    using Finisher = std::function<void(const EditState& before, EditState& after)>;
    void setFinisher(Finisher finisher) { m_finisher = std::move(finisher); }

    /// Makes one undo step of whatever `change` does to a copy of the state. If it returns a problem or changes
    /// nothing, nothing happens. Steps that follow each other with the same `mergeKey` become one.
    template <typename Edit>
    Status edit(const QString& text, Edit change, const QString& mergeKey = {})
    {
        rollBack();
        EditState next = m_state;
        const Status changed = withinMemory([&]() -> Status {
            if constexpr (std::is_void_v<decltype(change(next))>) {
                change(next);
            } else {
                TILESTRIDE_CHECK(change(next));
            }
            return {};
        });
        TILESTRIDE_CHECK(changed);
        propose(std::move(next));
        commit(text, mergeKey);
        return {};
    }

    /// The same through the runner, for a change that may take long. `change` must touch no widget.
    Status editAtLength(const QString& text, const std::function<Status(EditState&)>& change);

    /// Changes the project and every state in its history, and makes no step. It is for what the project has to follow
    /// whether or not anything is undone.
    void amendHistory(const std::function<void(Project&)>& change);

    [[nodiscard]] const JobRunner& runner() const { return m_runner; }
    void setRunner(JobRunner runner) { m_runner = std::move(runner); }

    /// Shows a state that is not in the history yet, as a gesture does while it lasts.
    void propose(EditState state);
    void commit(const QString& text, const QString& mergeKey = {});
    void rollBack();
    /// The project without what is only proposed.
    [[nodiscard]] const Project& committed() const { return m_committed ? m_committed->project : project(); }

signals:
    void changed(const tilestride::Change& change);
    /// Another level, layer or copy is the current one.
    void placeChanged();
    void selectionChanged();
    void objectsSelected();
    /// A proposal was dropped, which ends the gesture that made it.
    void rolledBack();
    void wasReset();

private:
    class Step;

    void show(EditState state);

    EditState m_state;
    std::optional<EditState> m_committed;
    QUndoStack m_history;
    JobRunner m_runner;
    Finisher m_finisher;
    std::vector<std::function<void(Project&)>> m_amendments; ///< A step catches up with them when it is next used.
};

} // namespace tilestride
