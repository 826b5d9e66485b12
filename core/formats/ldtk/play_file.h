#pragma once

#include "core/files/files.h"
#include "core/formats/features.h"
#include "core/formats/ldtk/definitions.h"
#include "core/formats/ldtk/project_reader.h"

namespace tilestride::ldtk {

/// How an LDtk project is played is kept in a file beside it. docs/formats/ldtk.md describes that.

[[nodiscard]] QString playFileOf(const QString& project);

/// The records that the play file speaks of, each with what the project's file knows it by.
struct PlayFacts {
    struct OfLayer {
        int uid = 0;
        int part = 0;
        Layer layer;
    };
    struct OfLevel {
        QString iid;
        Level level; ///< It has a place only if the project's file cannot keep that.
        std::vector<OfLayer> layers;
        std::vector<std::pair<QString, MapObject>> entities;
    };

    std::map<int, std::map<int, Tile>> values; ///< By layer and number.
    std::map<int, std::map<int, Tile>> tiles;  ///< By tileset and number. Those that have their usual name have none.
    std::vector<std::pair<int, ObjectType>> types;
    std::vector<OfLevel> levels;
    LevelId startLevel;
};

/// Empty if there is nothing to be said.
[[nodiscard]] QByteArray playText(const PlayFacts& facts, const QString& folder);
/// What stands in for an empty text, once there is a file.
[[nodiscard]] QByteArray blankPlayText();
/// What it says of records that the project no longer has is passed over.
[[nodiscard]] Status applyPlayFile(const FileContent& file, const Definitions& definitions, ReadProject& read);

} // namespace tilestride::ldtk
