#pragma once

#include "core/formats/legend/legend_file.h"
#include "core/formats/project/project_file.h"

namespace tilestride {

struct ReadOptions {
    QString format;
    QString legend; ///< A built-in name or a file. Without one, a legend beside the map is used if there is one.
    SheetOverride art;
    QString name;
    bool followDoors = true;
    std::vector<FileContent> unwritten; ///< Read instead of the files of those names.
    GridChoice choice;                  ///< Without one, that of the legend beside the map counts.
};

/// What was opened, and how. An untitled project has no inputs.
struct Source {
    QStringList inputs;
    ReadOptions options;
};

[[nodiscard]] bool isLegendName(const QString& path);

/// Sorts files that were named together into those of each window. Images and bare tables of numbers are the layers of
/// one level, and any other file stands alone.
[[nodiscard]] QList<QStringList> inputsByWindow(const QStringList& paths);

/// The grids that a file offers to choose from. None if its format has no such choice.
[[nodiscard]] std::vector<GridOffer> gridOffersOf(const QString& path, const ReadOptions& options);

/// Reads a project, a map with the rooms that its doors reach, the files of one level bottom first, or a legend file
/// with the map or images beside it. The first level read is the start.
[[nodiscard]] Result<Loaded> readInputs(const QStringList& paths, const ReadOptions& options = {});

} // namespace tilestride
