#pragma once

#include "core/model/project.h"

#include <QUndoStack>

namespace tilestride {

/// Changes by other programs that were merged into the open project.
struct Intake {
    Project before; ///< The files as they were known.
    Project after;  ///< And as they were found.
    QStringList files;
};

/// Each intake is an undo step. This tells which have been undone, since saving would then take those changes back from
/// the files too, though the user may only have meant to get at an earlier edit.
class IntakeLog : public QObject {
public:
    explicit IntakeLog(QUndoStack& history);

    /// For the step that was just made.
    void add(Intake intake);
    /// Oldest first.
    [[nodiscard]] std::vector<Intake> undone() const;
    void forgetUndone();
    void clear() { m_entries.clear(); }

private:
    struct Entry {
        Intake intake;
        int index = 0;
        const QUndoCommand* step = nullptr; ///< Null once it can no longer be redone.
    };

    [[nodiscard]] bool isUndone(const Entry& entry) const { return !entry.step || m_history.index() <= entry.index; }

    QUndoStack& m_history;
    std::vector<Entry> m_entries;
};

} // namespace tilestride
