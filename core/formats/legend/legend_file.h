#pragma once

#include "core/base/problem.h"
#include "core/formats/grid_choice.h"
#include "core/model/project.h"

namespace tilestride {

/// Replaces a legend's sheet and its cell size.
struct SheetOverride {
    QString image;
    std::optional<QSize> cell;
};

/// How one level of a file that holds many differs from the legend's own.
struct LevelEntry {
    QString title; ///< What the file calls it.
    QString name;
    LevelSettings settings;
};

/// What a legend file describes: a level that has no size yet, and all that its layers use.
struct Blueprint {
    Project project; ///< Sheets, sprites, legends and the hero; no level.
    Level level;     ///< Its origin holds the format and the layers' files, if the legend names them.
    bool givesTileSize = false;
    Problems warnings;
    GridChoice choice;
    std::vector<LevelEntry> levels;
    std::vector<LooseRuleLayer> ruleLayers; ///< For the level, once its tile layers have been read.
};

[[nodiscard]] QStringList builtInLegends();
/// The file of a built-in legend, or else the path itself.
[[nodiscard]] QString legendPath(const QString& nameOrPath);
/// The legend file that is found beside a map.
[[nodiscard]] QString legendBeside(const QString& mapPath);

[[nodiscard]] Result<Blueprint> readLegend(const QString& nameOrPath, const SheetOverride& art = {});
[[nodiscard]] Result<Blueprint> parseLegend(const QByteArray& bytes, const QString& path,
                                            const SheetOverride& art = {});

/// Art that nothing in a level uses.
struct SpareArt {
    std::vector<SheetId> sheets;
    std::vector<SpriteId> sprites;
};

struct LegendExtras {
    QString name;                      ///< The level's, where its file's name does not give it.
    QString format;                    ///< The map's, where its content leaves doubt.
    QMap<LayerId, QString> layerFiles; ///< Where the layers' images are.
    SpareArt spare;
    GridChoice choice;
    std::vector<LevelEntry> levels;
};

/// The legend file of a level, as it is to be written in `folder`.
[[nodiscard]] QByteArray legendText(const Project& project, const Level& level, const QString& folder,
                                    const LegendExtras& extras = {});

/// The colour keys of a legend as a GIMP palette, which has no alpha: other keys are left out, with a warning.
[[nodiscard]] QByteArray gimpPalette(const Legend& legend, const QString& name, Problems& warnings);

} // namespace tilestride
