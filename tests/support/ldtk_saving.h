#pragma once

#include "core/edits/layer_edits.h"
#include "core/formats/ldtk/derived.h"
#include "core/formats/ldtk/project_tree.h"
#include "core/load_save/saving_in_place.h"
#include "core/render/level_picture.h"
#include "tests/support/ldtk.h"
#include "tests/support/rules.h"

namespace tilestride {

inline QImage pictureOfNth(const Project& project, int position)
{
    SheetImages images;
    return must(renderLevel(project, project.levels.at(position).id, images, {}, 1));
}

/// The keep, written as an LDtk project and opened for editing.
class LdtkSaving : public testing::Test {
protected:
    LdtkSaving() { start(); }

    void start(const std::function<void(Json&)>& change = {})
    {
        writeKeep(folder, change);
        reopen();
    }

    void reopen()
    {
        original = folder.read("keep.ldtk");
        saved = folder.open("keep.ldtk");
        state = stateAt(saved, firstLevel(saved).name);
    }

    void goTo(const QString& level, const QString& layer = "Walls") { state = stateAt(state.project, level, layer); }

    /// Gives the messages of the losses.
    QString save()
    {
        const WritePlan plan = saveMapInPlace(state.project, saved);
        state.project = saved = plan.project;
        QStringList messages;
        for (const Problem& loss : plan.losses)
            messages << loss.message;
        return messages.join(u'\n');
    }

    [[nodiscard]] Json file(const QString& name = "keep.ldtk") const
    {
        return must(ldtk::parseJson(folder.read(name), name));
    }
    [[nodiscard]] Json instance(int level, const QString& layer) const
    {
        return file()["levels"].at(level)["layerInstances"].itemWith("__identifier", layer);
    }
    [[nodiscard]] Json field(int level, const QString& type, int position = 0) const
    {
        return instance(level, "Things")["entityInstances"].itemWith("__identifier", type)["fieldInstances"].at(
            position);
    }

    void paint(Cell cell, int value)
    {
        editLayer(state).tiles()->cells.set(cell, CellContent({static_cast<quint64>(value)}));
    }
    RuleSet& rulesOfWalls()
    {
        return state.project.ruleSets.edit(
            layerNamed(firstLevel(state.project).layers, "Walls (rules)")->rules()->rules);
    }

    /// The file agrees with itself, and opens as what the editor goes on with.
    void expectSound(const QString& name = "keep.ldtk") const
    {
        const Loaded again = must(readInputs({folder.path(name)}));
        EXPECT_THAT(again.warnings, testing::IsEmpty());
        const Json root = must(ldtk::readTree({folder.path(name), folder.read(name)})).root;
        EXPECT_EQ(ldtk::withDerivedMembers(root, QFileInfo(folder.path(name)).path()), root);
        ASSERT_EQ(again.project.levels.ids(), saved.levels.ids());
        for (int level = 0; level < saved.levels.size(); ++level)
            EXPECT_LE(differenceBetween(pictureOfNth(again.project, level), pictureOfNth(saved, level)), 1) << level;
    }

    TempFolder folder;
    QByteArray original;
    Project saved;
    EditState state;
};

} // namespace tilestride
