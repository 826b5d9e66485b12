#pragma once

#include "core/edits/cell_edits.h"
#include "core/edits/level_edits.h"
#include "core/load_save/saving_in_place.h"
#include "tests/support/maps.h"
#include <QDir>

namespace tilestride {

/// A file that has been opened in place, to be edited and saved.
struct EditedFile {
    EditedFile(const TempFolder& home, QString file, const ReadOptions& options = {})
        : folder(home), name(std::move(file))
    {
        const Loaded loaded = must(readInputs({folder.path(name)}, options));
        warnings = loaded.warnings;
        saved = loaded.project;
        state = {saved};
        goTo(0);
    }

    EditedFile(const TempFolder& home, const QString& file, const QByteArray& bytes, const ReadOptions& options = {})
        : EditedFile(home, QDir(home.path()).relativeFilePath(home.write(file, bytes)), options)
    {
    }

    EditedFile& goTo(int position)
    {
        state.level = state.project.levels.at(position).id;
        state.layer = tileLayers(level().layers).front()->id;
        return *this;
    }

    [[nodiscard]] Level& level() { return editLevel(state); }
    [[nodiscard]] Grid& cells(int layer = 0) { return tileLayers(level().layers).at(layer)->tiles()->cells; }
    [[nodiscard]] Tile& tileAt(Cell cell, int layer = 0)
    {
        const TileLayer& tiles = *tileLayers(level().layers).at(layer)->tiles();
        return state.project.legends.edit(tiles.legend).tiles.edit(tiles.cells.at(cell).tile());
    }

    EditedFile& paint(Cell cell, Cell like, int layer = 0)
    {
        cells(layer).set(cell, cells(layer).at(like));
        return *this;
    }

    EditedFile& erase(Cell cell)
    {
        eraseCells(state, {state.layer}, rectOf(cell));
        return *this;
    }

    /// New cells get what the top left one held.
    EditedFile& reframe(const QRect& area)
    {
        const CellContent filler = cells().at({0, 0});
        must(reframeLevel(state, area));
        forEachCell(cells().bounds(),
                    [&](Cell cell) { cells().set(cell, cells().at(cell) ? cells().at(cell) : filler); });
        return *this;
    }

    /// Gives the file's new bytes.
    QByteArray save()
    {
        const WritePlan plan = saveMapInPlace(state.project, saved);
        saved = state.project = plan.project;
        losses = plan.losses;
        return folder.read(name);
    }

    [[nodiscard]] Problem refusedSave() const { return refusal(planSaveInPlace(state.project, saved)); }

    /// Such as "one 3×2×1, two 4×2×1": each level's name, size and layers.
    [[nodiscard]] QString outline() const
    {
        QStringList levels;
        for (const Level& each : state.project.levels)
            levels << fmt("%1 %2×%3", each.name, each.size, each.layers.size());
        return levels.join(", ");
    }

    const TempFolder& folder;
    QString name;
    Project saved;
    EditState state;
    Problems warnings;
    Problems losses;
};

} // namespace tilestride
