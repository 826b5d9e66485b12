#pragma once

#include "core/formats/legend/legend_file.h"
#include "core/formats/map_format.h"

namespace tilestride {

/// What exporting and saving in place share.

/// Runs a format's writer. Afterwards `kept` has the keys that were handed out, and the result has the level as
/// written. Its losses name all that is lost even with a legend file, and `lacking` is what such a file would keep.
[[nodiscard]] Result<Writing> runWriter(Project& kept, LevelId level, const MapFormat& format,
                                        const ExportTarget& target, const InPlaceSave* inPlace = nullptr,
                                        const QHash<LevelId, QString>& otherFiles = {});

[[nodiscard]] QStringList namesOf(const Features& features, const QMap<Feature, QString>& instead = {});
[[nodiscard]] Problem onlyAProjectKeeps(const QStringList& parts, const QString& file);

/// The levels that are written to one file with this one. The first is the one that their legend file describes.
[[nodiscard]] std::vector<const Level*> levelsWrittenWith(const Project& project, const Level& level);

[[nodiscard]] LegendExtras legendExtrasOf(const Project& project, const Level& level,
                                          const QMap<LayerId, QString>& layerFiles);
/// All that a level says beyond its cells, in a form that is the same for two levels that say the same.
[[nodiscard]] QByteArray comparableLegendText(Project project, Level level, const QMap<LayerId, QString>& layerFiles);
/// Whether a map that is about to be written, once it is opened again, says all that such a text does.
[[nodiscard]] bool readsBackAs(const QByteArray& legend, const QString& path, const Writing& written,
                               const MapFormat& format);

} // namespace tilestride
