#pragma once

#include "core/scripts/script_model.h"
#include <QHash>

namespace tilestride {

/// One call of a script to the editor. resources/scripts/interface.js is the only caller that is meant, but nothing
/// relies on that: each argument is checked.
struct Call {
    ScriptModel& model;
    QJsonArray arguments;
    QByteArray& bytes; ///< Cells in bulk, in either direction.

    [[nodiscard]] QJsonValue operator[](int position) const { return arguments.at(position); }
    /// The first argument: the thing that the call is about.
    [[nodiscard]] Handle subject() const;
    [[nodiscard]] QString text(int position, const QString& what) const;
    [[nodiscard]] QJsonObject members(int position) const;
};

/// In each of these, `what` names the value for the error.
[[nodiscard]] Handle handleIn(const QJsonValue& value, Handle::Kind kind, const QString& what);
[[nodiscard]] Cell cellIn(const QJsonValue& value, const QString& what);
[[nodiscard]] QRect areaIn(const QJsonValue& value, const QString& what);
/// A level, or its name.
[[nodiscard]] const Level& levelIn(const ScriptModel& model, const QJsonValue& value);
void refuseOutside(const QRect& cells, const QRect& bounds, const Level& level);

using Calls = QHash<QString, QJsonValue (*)(const Call&)>;

[[nodiscard]] Calls projectCalls();
[[nodiscard]] Calls levelCalls();
[[nodiscard]] Calls cellCalls();
[[nodiscard]] Calls memberCalls();
[[nodiscard]] Calls propertyCalls();
[[nodiscard]] Calls proofCalls();

/// These two are called for each cell, and so go by no table and no JSON. A null name is an empty cell.
[[nodiscard]] const Tile* tileAtCell(const ScriptModel& model, const Handle& layer, Cell cell);
void paintCells(ScriptModel& model, const Handle& layer, const QRect& cells, const std::optional<QString>& tile,
                const QString& flips);

/// With a `cell` among the changes, it is moved there.
[[nodiscard]] MapObject changedObject(const ScriptModel& model, const Handle& layer, MapObject object,
                                      QJsonObject changes);
[[nodiscard]] Door changedDoor(const ScriptModel& model, const Level& level, const Door& door, QJsonObject changes);

} // namespace tilestride
