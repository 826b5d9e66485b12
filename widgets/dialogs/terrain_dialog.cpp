#include "widgets/dialogs/terrain_dialog.h"

#include "core/base/paths.h"
#include "core/edits/picked_art.h"
#include "core/edits/terrain_edits.h"
#include "core/model/generated_sprites.h"
#include "core/render/pieces.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/terrain_bar.h"
#include "widgets/fields/terrain_mark_view.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QPainter>
#include <QScopedValueRollback>
#include <QShortcut>

namespace tilestride {

namespace {

QDoubleSpinBox* makeProbability(const QString& name)
{
    auto* spin = named(new QDoubleSpinBox, name);
    spin->setRange(0, 1000);
    spin->setDecimals(3);
    spin->setSingleStep(0.1);
    spin->setKeyboardTracking(false);
    return spin;
}

class TerrainDialog : public QDialog {
public:
    TerrainDialog(QWidget* parent, Editor& editor)
        : QDialog(parent), m_editor(editor), m_legend(editor.document.legend().id),
          m_set(editor.toolbox.settings().terrain.set)
    {
        setWindowTitle(Tr::tr("Terrain Sets"));
        resize(1000, 640);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* right = new QVBoxLayout;
        right->addLayout(
            makeRow({m_sheets, nullptr, new QLabel(Tr::tr("This tile's probability")), m_tileProbability}));
        right->addWidget(m_view, 1);
        right->addWidget(m_hint);
        right->addWidget(buttons);
        auto* row = new QHBoxLayout(this);
        row->addWidget(makeSetColumn());
        row->addLayout(right, 1);
        new QShortcut(QKeySequence::Undo, this, [this] {
            if (m_editor.document.history().index() > m_firstStep)
                m_editor.document.history().undo();
        });
        for (const char* keys : {"Ctrl+Y", "Ctrl+Shift+Z"})
            new QShortcut(QKeySequence(keys), this, [this] { m_editor.document.history().redo(); });
        connectSetFields();
        connectTerrainFields();
        connectSheet();
        editor.follow(this, [this] { refresh(); });
    }

    /// The terrain that was last worked on, if there is one.
    [[nodiscard]] TerrainChoice choice() const
    {
        return set() && !set()->tiles.isEmpty() ? TerrainChoice{m_set, m_terrain, set()->kind == TerrainKind::Edge}
                                                : TerrainChoice();
    }

private:
    [[nodiscard]] const Project& project() const { return m_editor.document.project(); }
    [[nodiscard]] const Legend& legend() const { return m_editor.document.legend(); }
    [[nodiscard]] const TerrainSet* set() const { return legend().terrainSets.find(m_set); }
    [[nodiscard]] const Sheet* sheet() const { return project().sheets.find({m_sheets->currentData().toULongLong()}); }

    QWidget* makeSetColumn()
    {
        m_kind->addItems(
            {Tr::tr("Corners: ground and water"), Tr::tr("Edges: roads and fences"), Tr::tr("Corners and edges")});
        m_terrains->setIconSize({28, 28});
        auto* form = new QFormLayout(m_fields);
        form->setContentsMargins({});
        addField(*form, Tr::tr("Name"), m_name, Tr::tr("The set's name"));
        addField(*form, Tr::tr("Matches"), m_kind, Tr::tr("Where two tiles have to agree"));
        const QStringList words{Tr::tr("May flip across"), Tr::tr("May flip down"), Tr::tr("May turn"),
                                Tr::tr("Prefers upright tiles")};
        for (int position = 0; position < words.size(); ++position)
            form->addRow(QString(),
                         m_flips.at(position) = named(new QCheckBox(words[position]), fmt("flips%1", position),
                                                      Tr::tr("How the brush may change a tile to make it fit")));
        form->addRow(
            makeRow({makeLabel(Tr::tr("Terrains"), "heading"), nullptr,
                     named(makeButton("add", Tr::tr("New terrain"), [this] { addAnotherTerrain(); }), "addTerrain"),
                     named(makeButton("remove", Tr::tr("Delete this terrain"),
                                      [this] {
                                          changeTerrain(Tr::tr("Delete terrain"), [this](TerrainSet& edited, Terrain&) {
                                              removeTerrain(edited, m_terrain);
                                          });
                                      }),
                           "removeTerrain")}));
        form->addRow(m_terrains);
        addField(*form, Tr::tr("Name"), m_terrainName, Tr::tr("The terrain's name"));
        addField(*form, Tr::tr("Colour"), m_color, Tr::tr("That of its marks"));
        addField(*form, Tr::tr("Probability"), m_probability,
                 Tr::tr("How readily the brush takes it where several terrains would do"));
        auto* column = new QWidget;
        column->setFixedWidth(300);
        QVBoxLayout* rows = makeColumn(column);
        rows->setSpacing(6);
        rows->addLayout(
            makeRow({m_sets, named(makeButton("add", Tr::tr("New set"), [this] { addSet(); }), "addSet"),
                     named(makeButton("remove", Tr::tr("Delete this set"),
                                      [this] {
                                          m_editor.edit(Tr::tr("Delete terrain set"), [this](EditState& state) {
                                              state.project.legends.edit(m_legend).terrainSets.remove(m_set);
                                          });
                                      }),
                           "removeSet")}));
        rows->addWidget(m_fields, 1);
        return column;
    }

    void addSet()
    {
        m_editor.edit(Tr::tr("Add terrain set"), [this](EditState& state) {
            m_set = addTerrainSet(state.project, m_legend, TerrainKind::Corner);
        });
    }

    void addAnotherTerrain()
    {
        if (!set() || !m_editor.edit(Tr::tr("Add terrain"), [this](EditState& state) {
                return addTerrain(editTerrainSet(state.project, m_legend, m_set));
            }))
            return;
        m_terrain = static_cast<int>(set()->terrains.size());
        refresh();
        m_terrainName->setFocus();
        m_terrainName->selectAll();
    }

    void change(const QString& text, const std::function<void(TerrainSet&)>& edit)
    {
        if (set() && !m_isRefreshing)
            m_editor.edit(text, [&](EditState& state) { edit(editTerrainSet(state.project, m_legend, m_set)); });
    }

    void changeKind(TerrainKind kind)
    {
        if (const int losing = set() ? tilesThatLoseMarks(*set(), kind) : 0; losing > 0) {
            FormDialog dialog(this, Tr::tr("Change What the Set Matches"), Tr::tr("Erase the Marks"));
            dialog.form().addRow(makeLabel(counted(losing, Tr::tr("%1 tile has marks that such a set cannot hold."),
                                                   Tr::tr("%1 tiles have marks that such a set cannot hold."))));
            if (!dialog.run([] { return Status(); }))
                return refresh();
        }
        change(Tr::tr("Change what a set matches"), [kind](TerrainSet& edited) { setTerrainKind(edited, kind); });
    }

    void changeTerrain(const QString& text, const std::function<void(TerrainSet&, Terrain&)>& edit)
    {
        if (m_terrain > 0)
            change(text, [&](TerrainSet& edited) { edit(edited, edited.terrains.at(m_terrain - 1)); });
    }

    void connectSetFields()
    {
        connect(m_sets, &QComboBox::activated, this, [this] {
            m_set = {m_sets->currentData().toULongLong()};
            m_sheets->clear();
            refresh();
        });
        connect(m_name, &QLineEdit::editingFinished, this, [this] {
            change(Tr::tr("Rename terrain set"),
                   [this](TerrainSet& edited) { edited.name = m_name->text().trimmed(); });
        });
        connect(m_kind, &QComboBox::activated, this, [this](int row) { changeKind(static_cast<TerrainKind>(row)); });
        for (QCheckBox* box : m_flips)
            connect(box, &QCheckBox::clicked, this, [this] {
                change(Tr::tr("Change a set's flips"), [this](TerrainSet& edited) {
                    edited.flips = {m_flips[0]->isChecked(), m_flips[1]->isChecked(), m_flips[2]->isChecked(),
                                    m_flips[3]->isChecked()};
                });
            });
    }

    void connectTerrainFields()
    {
        connect(m_terrains, &QListWidget::currentRowChanged, this, [this](int row) {
            if (m_isRefreshing)
                return;
            m_terrain = row + 1;
            const QScopedValueRollback refreshing(m_isRefreshing, true);
            showTerrain();
        });
        connect(m_terrainName, &QLineEdit::editingFinished, this, [this] {
            changeTerrain(Tr::tr("Rename terrain"),
                          [this](TerrainSet&, Terrain& edited) { edited.name = m_terrainName->text().trimmed(); });
        });
        connect(m_color, &ColorField::edited, this, [this] {
            changeTerrain(Tr::tr("Change a terrain's colour"), [this](TerrainSet&, Terrain& edited) {
                edited.color = m_color->value().value_or(edited.color);
            });
        });
        connect(m_probability, &QDoubleSpinBox::valueChanged, this, [this](double value) {
            changeTerrain(Tr::tr("Change a probability"),
                          [value](TerrainSet&, Terrain& edited) { edited.probability = value; });
        });
    }

    void connectSheet()
    {
        connect(m_sheets, &QComboBox::activated, this, [this] {
            m_chosen.reset();
            refresh();
        });
        connect(m_view, &TerrainMarkView::strokeBegan, this, [this] { m_stroke = SpriteId::make().text(); });
        connect(m_view, &TerrainMarkView::marked, this, &TerrainDialog::mark);
        connect(m_view, &TerrainMarkView::cellChosen, this, [this](Cell cell) {
            m_chosen = cell;
            refresh();
        });
        connect(m_tileProbability, &QDoubleSpinBox::valueChanged, this, [this](double value) {
            if (!m_isRefreshing && m_chosen)
                m_editor.edit(Tr::tr("Change a probability"), [&](EditState& state) {
                    setTileProbability(state.project.legends.edit(m_legend), m_tiles.value(*m_chosen), value);
                });
        });
    }

    void mark(Cell cell, const std::vector<std::size_t>& places, bool erases)
    {
        m_chosen = cell;
        if (!set() || m_terrain == 0 || (!m_tiles.contains(cell) && (erases || !sheet())))
            return;
        const auto paint = [&](EditState& state) {
            if (!m_tiles.contains(cell)) { // A cell of the sheet becomes a tile once it is marked.
                const Clip clip = clipOfBlock(project(), m_editor.document.level(), m_legend, m_editor.images,
                                              {sheet()->id, {sheet()->grid->rectAt(cell)}}, BlockUse::Cells);
                m_tiles[cell] =
                    cellsForLegend(state.project, m_legend, clip.source, clip.stamp.planes.front()).at({0, 0}).tile();
            }
            for (const std::size_t place : m_tiles[cell] ? places : std::vector<std::size_t>())
                markTile(state.project.legends.edit(m_legend), m_set, m_tiles[cell], place, erases ? 0 : m_terrain);
        };
        m_editor.edit(Tr::tr("Mark terrain"), paint, m_stroke);
    }

    void refresh()
    {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        const Table<TerrainSet>& sets = legend().terrainSets;
        m_set = set() ? m_set : sets.empty() ? TerrainSetId() : sets.at(0).id;
        m_sets->clear();
        for (const TerrainSet& each : sets)
            m_sets->addItem(each.name, each.id.value);
        m_sets->setCurrentIndex(sets.positionOf(m_set));
        m_fields->setEnabled(set() != nullptr);
        const TerrainSet shown = set() ? *set() : TerrainSet();
        m_name->setText(shown.name);
        m_kind->setCurrentIndex(static_cast<int>(shown.kind));
        for (int position = 0;
             const bool isOn : {shown.flips.across, shown.flips.down, shown.flips.rotates, shown.flips.prefersUpright})
            m_flips.at(position++)->setChecked(isOn);
        m_terrains->clear();
        for (const Terrain& terrain : shown.terrains)
            new QListWidgetItem(iconOfTerrain(m_editor, shown, m_terrains->count() + 1), terrain.name, m_terrains);
        m_terrain = std::min(std::max(m_terrain, 1), m_terrains->count());
        m_terrains->setCurrentRow(m_terrain - 1);
        showTerrain();
        listSheets(shown);
        sheet() ? showSheet(*sheet()) : showAllTiles();
        m_view->showMarks(shown, m_tiles, m_chosen);
        const TileId chosen = m_chosen ? m_tiles.value(*m_chosen) : TileId();
        m_tileProbability->setEnabled(shown.tiles.contains(chosen));
        m_tileProbability->setValue(shown.tiles.value(chosen).probability);
        m_hint->setText(!set()
                            ? Tr::tr("Add a set with +.")
                            : Tr::tr("Drag over the corners or edges that show the chosen terrain. Shift paints whole "
                                     "tiles, and the right button erases. Ctrl+click only chooses a tile."));
    }

    void showTerrain()
    {
        const Terrain shown = set() && m_terrain > 0 ? set()->terrains.at(m_terrain - 1) : Terrain();
        if (m_terrainName->text() != shown.name)
            m_terrainName->setText(shown.name);
        m_color->setValue(shown.color);
        m_probability->setValue(shown.probability);
    }

    [[nodiscard]] const Frame* frameOf(TileId id) const
    {
        const Tile* tile = legend().tiles.find(id);
        const Sprite* sprite = tile ? project().sprites.find(baseSprite(*tile)) : nullptr;
        return sprite ? &sprite->frames.front() : nullptr;
    }

    /// It starts at the sheet that the set's tiles are on.
    void listSheets(const TerrainSet& shown)
    {
        const Tile* held = m_editor.toolbox.chosenTile();
        const Frame* first = frameOf(!shown.tiles.isEmpty() ? shown.tiles.firstKey() : held ? held->id : TileId());
        const quint64 wanted = m_sheets->count() > 0 ? m_sheets->currentData().toULongLong()
                               : first               ? first->sheet.value
                                                     : 0;
        m_sheets->clear();
        for (const Sheet& each : project().sheets)
            if (each.grid && !m_editor.images.image(each).isNull())
                m_sheets->addItem(fileNameOf(each.image), each.id.value);
        m_sheets->addItem(Tr::tr("This layer's tiles"), quint64{0});
        const int row = m_sheets->findData(wanted);
        m_sheets->setCurrentIndex(row < 0 ? m_sheets->count() - 1 : row);
    }

    void showSheet(const Sheet& shown)
    {
        m_tiles.clear();
        for (const Tile& tile : legend().tiles)
            if (const Frame* frame = frameOf(tile.id); frame && frame->sheet == shown.id)
                if (const Cell cell = shown.grid->cellAt(frame->rect.topLeft());
                    !m_tiles.contains(cell) || (set() && set()->tiles.contains(tile.id)))
                    m_tiles[cell] = tile.id;
        m_view->showTiles(m_editor.images.image(shown), *shown.grid, m_editor.document.level().lattice());
    }

    void showAllTiles()
    {
        const Table<Tile>& tiles = legend().tiles;
        const SheetGrid grid{{32, 32}, 0, 2};
        const int columns = std::max(8, qCeil(std::sqrt(tiles.size())));
        QImage image(QSize(columns, std::max(1, ceilDiv(tiles.size(), columns))) * 34,
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        m_tiles.clear();
        for (int position = 0; const Tile& tile : tiles) {
            const Cell cell(position % columns, position / columns);
            m_tiles[cell] = tile.id;
            painter.drawImage(grid.rectAt(cell), tilePicture(project(), tile, m_editor.images, grid.cell));
            ++position;
        }
        painter.end();
        m_view->showTiles(image, grid, m_editor.document.level().lattice());
    }

    Editor& m_editor;
    LegendId m_legend;
    TerrainSetId m_set;
    int m_terrain = 1;
    int m_firstStep = m_editor.document.history().index();
    std::optional<Cell> m_chosen;
    QHash<Cell, TileId> m_tiles;
    QString m_stroke;
    bool m_isRefreshing = false;
    QComboBox* m_sets = named(new QComboBox, "terrainSets");
    QWidget* m_fields = new QWidget;
    QLineEdit* m_name = named(new QLineEdit, "setName");
    QComboBox* m_kind = named(new QComboBox, "setKind");
    std::array<QCheckBox*, 4> m_flips{};
    QListWidget* m_terrains = named(new QListWidget, "terrainList");
    QLineEdit* m_terrainName = named(new QLineEdit, "terrainName");
    ColorField* m_color = named(new ColorField({}), "terrainColor");
    QDoubleSpinBox* m_probability = makeProbability("terrainProbability");
    QComboBox* m_sheets = named(new QComboBox, "terrainSheet", Tr::tr("The sheet to mark"));
    QDoubleSpinBox* m_tileProbability =
        named(makeProbability("tileProbability"), "tileProbability",
              Tr::tr("How often it is taken, among the tiles with the same marks. With 0, never"));
    TerrainMarkView* m_view = named(new TerrainMarkView, "terrainMarks");
    QLabel* m_hint = makeLabel({}, "hint");
};

} // namespace

void editTerrainSets(QWidget* parent, Editor& editor)
{
    editor.toolbox.cancel();
    const bool addsSet = editor.document.legend().terrainSets.empty();
    if (addsSet)
        editor.edit(Tr::tr("Add terrain set"), [&](EditState& state) {
            addTerrainSet(state.project, editor.document.legend().id, TerrainKind::Corner);
        });
    const Project shown = editor.document.project();
    const int steps = editor.document.history().index();
    TerrainDialog dialog(parent, editor);
    dialog.exec();
    // Having a look is no edit.
    if (addsSet && editor.document.history().index() == steps && editor.document.project() == shown)
        editor.document.history().undo();
    if (dialog.choice().set)
        editor.toolbox.chooseTerrain(dialog.choice());
}

} // namespace tilestride
