#include "widgets/dialogs/rule_dialogs.h"

#include "core/edits/rule_edits.h"
#include "core/edits/rules_from_example.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/level_preview.h"
#include "widgets/fields/terrain_bar.h"
#include "widgets/fields/tile_choice.h"
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

namespace tilestride {

namespace {

using RuleMaker = std::function<Status(EditState&)>;

/// Gives the dialog a preview of what `make` does, and makes that a step if it is accepted.
class RuleTrial {
public:
    RuleTrial(FormDialog& dialog, Editor& editor)
        : m_dialog(dialog), m_editor(editor), m_preview(new LevelPreview(editor.images))
    {
        dialog.body().addWidget(m_preview, 1);
        dialog.resize(920, 560);
    }

    /// Gives the state that it shows, unless that cannot be made.
    std::optional<EditState> show(const RuleMaker& make)
    {
        EditState trial = m_editor.document.state();
        const Status made = make(trial);
        m_dialog.setError(made ? QString() : sentenceOf(made.error()));
        m_dialog.acceptButton().setEnabled(made.has_value());
        m_preview->showLevel(made ? trial.project : m_editor.document.project(), trial.level);
        return made ? std::optional(trial) : std::nullopt;
    }

    /// The layer that the user was painting on stays the chosen one.
    void run(const QString& step, const RuleMaker& make)
    {
        RulePlace place;
        const auto makeAndNote = [&](EditState& state) -> Status {
            TILESTRIDE_CHECK(make(state));
            place.layer = std::exchange(state.otherLayer, {});
            const RuleSet& set =
                state.project
                    .ruleSets[findLayer(state.project.levels[state.level].layers, place.layer)->rules()->rules];
            place.rule = set.rules.empty() ? RuleId() : set.rules.at(0).id;
            return {};
        };
        if (m_dialog.run([&] { return m_editor.document.edit(step, makeAndNote); }))
            emit m_editor.ruleWanted(place);
    }

private:
    FormDialog& m_dialog;
    Editor& m_editor;
    LevelPreview* m_preview;
};

QString summaryOf(const LearntRules& learnt, bool replaces)
{
    QStringList lines{
        fmt(Tr::tr("%1, and %2."),
            counted(learnt.exact, Tr::tr("%1 rule that follows the tiles"), Tr::tr("%1 rules that follow the tiles")),
            counted(learnt.scattered, Tr::tr("%1 that scatters"), Tr::tr("%1 that scatter"))),
        fmt(Tr::tr("They draw %1 of your %2 decorated cells just so."), learnt.matched, learnt.cells)};
    if (learnt.matched < learnt.cells)
        lines << Tr::tr("The others stay as you placed them.");
    if (!replaces && learnt.scattered > 0)
        lines << Tr::tr("More may be scattered among them.");
    if (learnt.skipped > 0)
        lines << counted(learnt.skipped, Tr::tr("%1 cell is left out, since rules cannot block or act in play."),
                         Tr::tr("%1 cells are left out, since rules cannot block or act in play."));
    return lines.join(u' ');
}

} // namespace

void askRulePreset(QWidget* parent, Editor& editor, RulePreset preset)
{
    FormDialog dialog(parent, nameOfPreset(preset), Tr::tr("Add"));
    const std::vector<TileId> likely = likelyTilesFor(editor.document.state(), preset);
    auto* tiles = named(new QListWidget, "presetTiles");
    tiles->setFixedWidth(240);
    std::vector<std::vector<TileId>> tilesOfRow;
    const auto addRow = [&](const QIcon& picture, const QString& name, std::vector<TileId> ofRow, bool isTicked) {
        auto* item = new QListWidgetItem(picture, name, tiles);
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        tilesOfRow.push_back(std::move(ofRow));
    };
    const Legend& legend = editor.document.legend();
    const auto addTiles = [&](bool ticked) {
        for (const Tile& tile : legend.tiles)
            if ((std::ranges::count(likely, tile.id) > 0) == ticked)
                addRow(iconOfTile(editor, tile), tile.name, {tile.id}, ticked);
    };
    for (const TerrainSet& set : legend.terrainSets)
        for (int terrain = 1; terrain <= std::ssize(set.terrains); ++terrain)
            addRow(iconOfTerrain(editor, set, terrain), fmt(Tr::tr("%1 (terrain)"), set.terrains[terrain - 1].name),
                   tilesOfTerrainFor(set, terrain, preset), false);
    addTiles(true);
    addTiles(false);
    auto* everywhere = named(new QCheckBox(Tr::tr("Also in the other levels with these tiles")), "everywhere");
    dialog.form().addRow(makeLabel(fmt(preset == RulePreset::WallShadows ? Tr::tr("Cast by these tiles of “%1”")
                                                                         : Tr::tr("Growing on these tiles of “%1”"),
                                       editor.document.layer().name),
                                   "heading"));
    dialog.form().addRow(tiles);
    dialog.form().addRow(everywhere);
    RuleTrial trial(dialog, editor);
    const RuleMaker make = [&](EditState& state) -> Status {
        std::set<TileId> ticked;
        for (int row = 0; row < tiles->count(); ++row)
            if (tiles->item(row)->checkState() == Qt::Checked)
                ticked.insert(tilesOfRow[row].begin(), tilesOfRow[row].end());
        TILESTRIDE_CHECK(addPreset(state, preset, {ticked.begin(), ticked.end()}));
        if (everywhere->isChecked())
            shareRuleLayer(state, state.otherLayer);
        return {};
    };
    const auto show = [&] {
        const std::optional<EditState> shown = trial.show(make);
        dialog.form().setRowVisible(
            everywhere, everywhere->isChecked() || (shown && !levelsThatCouldShare(*shown, shown->otherLayer).empty()));
    };
    QObject::connect(tiles, &QListWidget::itemChanged, &dialog, show);
    show();
    trial.run(Tr::tr("Add rules"), make);
}

void askRulesFromExample(QWidget* parent, Editor& editor)
{
    FormDialog dialog(parent, Tr::tr("Rules from an Example"), Tr::tr("Make Rules"));
    auto* layers = named(new QComboBox, "exampleLayer");
    for (const Layer* layer : tileLayers(editor.document.level().layers))
        if (layer->tiles()->cellSize == editor.document.layer().tiles()->cellSize)
            layers->insertItem(0, layer->name, layer->id.value);
    layers->setCurrentIndex(layers->findData(editor.document.layer().id.value));
    auto* replaces =
        named(new QCheckBox(Tr::tr("Let the rules draw the example too")), "replaces",
              Tr::tr("Erases the cells that the rules get right, so that they follow when you change the room"));
    // A game that loads its own files knows nothing of rules, and would lose those cells.
    replaces->setChecked(!editor.storage.isInPlace());
    QLabel* summary = named(makeLabel(), "summary");
    summary->setFixedWidth(260);
    addField(dialog.form(), Tr::tr("Decoration on"), layers, Tr::tr("The layer that you decorated by hand"));
    dialog.form().addRow(replaces);
    dialog.form().addRow(summary);
    RuleTrial trial(dialog, editor);
    const RuleMaker make = [&](EditState& state) {
        summary->clear();
        state.layer = {layers->currentData().toULongLong()};
        return addRulesFromExample(state, replaces->isChecked()).map([&](const LearntRules& learnt) {
            summary->setText(summaryOf(learnt, replaces->isChecked()));
            state.selection = {};
        });
    };
    QObject::connect(layers, &QComboBox::currentIndexChanged, &dialog, [&] { trial.show(make); });
    QObject::connect(replaces, &QCheckBox::toggled, &dialog, [&] { trial.show(make); });
    trial.show(make);
    trial.run(Tr::tr("Make rules from an example"), make);
}

} // namespace tilestride
