#pragma once

#include "core/load_save/exporting.h"
#include <QMap>

namespace tilestride {

/// What a game is told, by the names that stand in braces in its command: level, x, y, folder and file.
using GameValues = QMap<QString, QString>;

struct GameExport {
    WritePlan plan;
    GameValues values;
};

/// The remembered targets. If none is for all levels and the command needs one that is, a game folder in
/// `spareFolder` is added. `ownFile` is the map that a game loads as it is, if the level is kept in one.
[[nodiscard]] Result<GameExport> planGameExport(const Project& project, LevelId level, Cell cell,
                                                const QString& command, const QString& spareFolder,
                                                const QString& ownFile = {});

/// The program, and then its arguments. The command is split before the values are put in, and no shell sees it, so
/// whatever a value holds stays within its argument. A program with a path is found from `home`.
[[nodiscard]] Result<QStringList> wordsOfGameCommand(const QString& command, const GameValues& values,
                                                     const QString& home);

/// With every character that would not show, or would hide others, spelled out.
[[nodiscard]] QString withNothingHidden(const QString& text);

} // namespace tilestride
