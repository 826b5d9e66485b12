#include "widgets/dialogs/tile_dialogs.h"
#include "core/edits/tile_edits.h"
#include "core/edits/transition_edits.h"
#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/band_style_fields.h"
#include "widgets/fields/layout_choice.h"
#include "widgets/fields/level_preview.h"
#include "widgets/fields/tile_choice.h"
#include "widgets/fields/words.h"
#include <QListWidget>

namespace tilestride {

void askReplaceTile(QWidget* parent, Editor& editor)
{
    FormDialog dialog(parent, Tr::tr("Replace Tile"), Tr::tr("Replace"));
    const TileId chosen = editor.toolbox.chosenTile() ? editor.toolbox.chosenTile()->id : TileId();
    auto* from = named(new TileChoice, "from");
    auto* to = named(new TileChoice, "to");
    from->fill(editor, chosen);
    to->fill(editor, {}, Tr::tr("Nothing"));
    auto* scope = named(new QComboBox, "scope");
    if (!editor.document.selection().isEmpty())
        scope->addItem(Tr::tr("The selection"), static_cast<int>(Scope::Selection));
    scope->addItem(Tr::tr("This level"), static_cast<int>(Scope::Level));
    scope->addItem(Tr::tr("The whole project"), static_cast<int>(Scope::Project));
    addField(dialog.form(), Tr::tr("Replace"), from, Tr::tr("The tile to look for"));
    addField(dialog.form(), Tr::tr("With"), to, Tr::tr("The tile that takes its place"));
    addField(dialog.form(), Tr::tr("In"), scope, Tr::tr("Where to replace it"));
    dialog.run([&] {
        const LegendId legend = editor.document.legend().id;
        const auto reach = static_cast<Scope>(scope->currentData().toInt());
        qint64 count = 0;
        const auto replace = [&, old = from->tile(), fresh = to->tile()](EditState& state) {
            count = replaceTile(state, legend, old, fresh, reach);
            if (reach == Scope::Project)
                count += replaceNamesakes(state, legend, old, fresh);
            return Status();
        };
        return editor.document.editAtLength(Tr::tr("Replace tile"), replace).map([&] {
            emit editor.notice(counted(count, Tr::tr("Replaced %1 cell."), Tr::tr("Replaced %1 cells.")));
        });
    });
}

void askRemoveTile(QWidget* parent, Editor& editor, TileId tile)
{
    const Project project = editor.document.project();
    const Legend& legend = project.legends[editor.document.legend().id];
    const auto remove = [&](TileId replacement) {
        return editor.document.edit(Tr::tr("Delete tile"),
                                    [&](EditState& state) { removeTile(state, legend.id, tile, replacement); });
    };
    const std::vector<LevelUse> uses = usesOfTile(project, legend.id, tile);
    const bool isMarked = legend.terrainSets.findIf([tile](const TerrainSet& set) { return set.tiles.contains(tile); });
    if (uses.empty() && !isMarked) {
        std::ignore = remove({});
        return;
    }
    FormDialog dialog(parent, Tr::tr("Delete Tile"), Tr::tr("Delete"));
    auto* places = named(new QListWidget, "uses");
    for (const auto& [level, use] : uses)
        places->addItem(fmt(Tr::tr("%1: %2, the first at %3"), project.levels[level].name,
                            counted(use.count, Tr::tr("%1 cell"), Tr::tr("%1 cells")), use.first));
    for (const TerrainSet& set : legend.terrainSets)
        if (set.tiles.contains(tile))
            places->addItem(fmt(Tr::tr("The terrain set “%1”, in every map that shares it"), set.name));
    places->setMaximumHeight(130);
    auto* replacement = named(new TileChoice, "replacement");
    replacement->fill(editor, {}, Tr::tr("Nothing"), tile);
    dialog.form().addRow(makeLabel(fmt(Tr::tr("“%1” is in use."), legend.tiles[tile].name)));
    dialog.form().addRow(places);
    addField(dialog.form(), Tr::tr("Replace it with"), replacement, Tr::tr("What its cells hold afterwards"));
    dialog.run([&] { return remove(replacement->tile()); });
}

TransitionId askNewTransition(QWidget* parent, Editor& editor)
{
    const Project project = editor.document.project();
    const Legend& legend = project.legends[editor.document.legend().id];
    FormDialog dialog(parent, Tr::tr("New Transition"), Tr::tr("Create"));
    auto* tile = named(new TileChoice, "tile");
    tile->fill(editor, editor.toolbox.chosenTile() ? editor.toolbox.chosenTile()->id : TileId());
    auto* neighbour = named(new TileChoice, "neighbour");
    const Tile* likely =
        legend.tiles.findIf([&](const Tile& each) { return each.id != tile->tile() && baseSprite(each); });
    neighbour->fill(editor, likely ? likely->id : TileId(), Tr::tr("Anything else"));
    auto* art = named(new LayoutChoice, "art");
    const Tiling tiling = cellOfLegend(project, legend.id).tiling();
    art->fill(tiling, true);
    if (!likely) // Bands are cut from a neighbour's art.
        art->choose(TransitionLayout::Overlay);
    auto* preview = new LevelPreview(editor.images);
    addField(dialog.form(), Tr::tr("Drawn on"), tile,
             Tr::tr("The tile whose borders get the transition, such as water"));
    addField(dialog.form(), Tr::tr("Meeting"), neighbour, Tr::tr("The tile on the other side, such as grass"));
    addField(dialog.form(), Tr::tr("Art"), art, Tr::tr("Generated art, or the layout of art of your own"));
    auto* style = new BandStyleFields(dialog.form());
    dialog.body().addWidget(preview, 1);
    dialog.resize(920, 500);

    const auto add = [&](Project& target) -> Result<TransitionId> {
        const bool isDual = art->chosenLayout() == TransitionLayout::Corners;
        if (tile->tile() == neighbour->tile() || (art->isGenerated() && !isDual && !neighbour->tile()))
            return fail("no-neighbour", Tr::tr("choose another tile for it to meet"));
        Transition transition{
            .name = tile->currentText().toLower(), .tiles = {tile->tile()}, .layout = art->chosenLayout()};
        if (isDual)
            transition.under = neighbour->tile();
        else if (neighbour->tile())
            transition.against = {neighbour->tile()};
        if (art->isGenerated())
            transition.recipe = {isDual ? tile->tile() : neighbour->tile(), style->value()};
        return addTransition(target, legend.id, transition);
    };
    const auto show = [&] {
        style->setShown(art->isGenerated());
        Project trial = project;
        const auto added = add(trial);
        dialog.setError(added ? QString() : sentenceOf(added.error()));
        dialog.acceptButton().setEnabled(added.has_value());
        if (!added) {
            preview->clear();
            return;
        }
        refreshGeneratedSprites(trial);
        trial = withTestPatch(trial, legend.id, *added, editor.document.level().settings.tileSize);
        preview->showLevel(trial, trial.startLevel);
    };
    for (QComboBox* choice : std::initializer_list<QComboBox*>{tile, neighbour, art})
        QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, show);
    QObject::connect(style, &BandStyleFields::edited, &dialog, show);
    show();
    TransitionId made;
    dialog.run([&] {
        return editor.document.edit(Tr::tr("Add transition"), [&](EditState& state) {
            return add(state.project).map([&](TransitionId id) { made = id; });
        });
    });
    return made;
}

} // namespace tilestride
