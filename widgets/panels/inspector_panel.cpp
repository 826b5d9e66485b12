#include "widgets/panels/inspector_panel.h"
#include "core/edits/tile_edits.h"
#include "core/edits/transition_edits.h"
#include "widgets/dialogs/door_dialog.h"
#include "widgets/fields/slot_box.h"
#include "widgets/fields/words.h"
#include <QGridLayout>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

InspectorPanel::InspectorPanel(Editor& editor)
    : m_editor(editor), m_empty(makeLabel(Tr::tr("Choose tiles in Tiles, or select objects or a door."), "hint")),
      m_fields(new QWidget), m_form(new QFormLayout(m_fields)), m_name(named(new QLineEdit, "tileName")),
      m_color(named(new ColorField(Tr::tr("None yet")), "tileColor")),
      m_symbol(named(new QLineEdit, "tileSymbol", Tr::tr("Its character in a character grid"))),
      m_number(named(new QLineEdit, "tileNumber", Tr::tr("Its number in a room or a world"))),
      m_error(named(makeLabel({}, "error"), "tileError")), m_passage(named(new QComboBox, "passage")),
      m_role(named(new QComboBox, "role")),
      m_exit(named(new QPushButton, "exit", Tr::tr("Where this tile leads, wherever it is painted"))),
      m_noExit(makeButton("close", Tr::tr("Remove the exit"),
                          [this] { change(Tr::tr("Remove exit"), [](Tile& tile) { tile.exit.reset(); }); })),
      m_looks(new LooksEditor(editor)), m_patch(new LevelPreview(editor.images)),
      m_ofTile(new MechanicsSection(editor)), m_ofThing(new MechanicsSection(editor))
{
    m_passage->addItems(passageWords());
    m_role->addItems(roleWords());
    m_exit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_patch->setFixedHeight(112);
    m_patch->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_patch->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_patch->setFocusPolicy(Qt::NoFocus);
    m_form->setContentsMargins({});
    addField(*m_form, Tr::tr("Name"), m_name, Tr::tr("The tile's name"));
    m_form->addRow(Tr::tr("Colour"), m_color);
    m_form->addRow(Tr::tr("Symbol"), makeRow({m_symbol, new QLabel(Tr::tr("Number")), m_number}));
    m_form->addRow(m_error);
    const int firstShared = m_form->rowCount();
    addField(*m_form, Tr::tr("Tags"), m_tags, Tr::tr("Words to find it by in Tiles, with commas between them"));
    addField(*m_form, Tr::tr("Passage"), m_passage, Tr::tr("Whether it blocks, carries or hurts the hero"));
    addField(*m_form, Tr::tr("Role"), m_role, Tr::tr("What it is in play and in the checks"));
    m_form->addRow(Tr::tr("Exit"), makeRow({m_exit, m_noExit}));
    m_form->addRow(m_ofTile);
    const int lastShared = m_form->rowCount() - 1;
    m_form->addRow(makeLabel(Tr::tr("Looks"), "heading"));
    m_form->addRow(m_looks);
    m_form->addRow(m_patch);
    for (int row = 0; row < m_form->rowCount(); ++row)
        if (row < firstShared || row > lastShared)
            m_rowsOfOne << row;
    for (QComboBox* choice : {m_passage, m_role})
        choice->setPlaceholderText(Tr::tr("Several"));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addWidget(m_empty);
    column->addWidget(m_ofThing);
    column->addWidget(m_several);
    column->addWidget(m_fields);
    column->addWidget(makeLabel(Tr::tr("The hero"), "heading"));
    column->addWidget(poseBoxes({.kind = ArtSlot::HeroPose}));
    column->addStretch();
    setWidget(content);
    connectFields();
    const auto followSelection = [this] {
        if (!m_editor.toolbox.isBusy() && m_editor.toolbox.chosenMechanics() != m_chosen)
            refresh();
    };
    connect(&editor.document, &Document::objectsSelected, this, followSelection, Qt::QueuedConnection);
    connect(&editor.toolbox, &Toolbox::settingsChanged, this, followSelection, Qt::QueuedConnection);
    editor.follow(this, [this] { refresh(); });
}

void InspectorPanel::connectFields()
{
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (const QString name = m_name->text().trimmed();
            m_name->isModified() && !name.isEmpty() && m_tiles.size() == 1)
            change(Tr::tr("Rename tile"), [&](Tile& tile) { tile.name = name; });
    });
    connect(m_tags, &QLineEdit::editingFinished, this, [this] {
        if (m_tags->isModified())
            change(Tr::tr("Change tags"), [&](Tile& tile) { tile.tags = tagsFromText(m_tags->text()); });
    });
    connect(m_color, &ColorField::edited, this, [this] { setKey(KeyKind::Color, m_color->value()); });
    connect(m_symbol, &QLineEdit::editingFinished, this, [this] {
        if (m_symbol->isModified())
            typeKey(KeyKind::Symbol, m_symbol->text());
    });
    connect(m_number, &QLineEdit::editingFinished, this, [this] {
        if (m_number->isModified())
            typeKey(KeyKind::Number, m_number->text().trimmed());
    });
    connect(m_passage, &QComboBox::activated, this, [this](int row) {
        change(Tr::tr("Change passage"), [=](Tile& tile) { tile.passage = static_cast<Passage>(row); });
    });
    connect(m_role, &QComboBox::activated, this, [this](int row) {
        change(Tr::tr("Change role"), [=](Tile& tile) { tile.role = static_cast<Role>(row); });
    });
    connect(m_exit, &QPushButton::clicked, this, [this] {
        const Tile* before = m_editor.toolbox.chosenTile();
        if (const auto choice = askDoor(this, m_editor, before ? before->exit : std::nullopt, false))
            change(Tr::tr("Change exit"), [&](Tile& tile) { tile.exit = choice->exit; });
    });
}

void InspectorPanel::rename()
{
    refresh();
    m_name->setFocus();
    m_name->selectAll();
}

QWidget* InspectorPanel::poseBoxes(ArtSlot slot)
{
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (const QString& pose : poseWords()) {
        grid->addWidget(new SlotBox(m_editor, slot,
                                    fmt(slot.kind == ArtSlot::HeroPose ? Tr::tr("Hero: %1") : Tr::tr("Mob: %1"), pose)),
                        0, slot.look, Qt::AlignCenter);
        grid->addWidget(makeLabel(pose, "hint"), 1, slot.look++, Qt::AlignCenter);
    }
    return boxes;
}

void InspectorPanel::change(const QString& text, const std::function<void(Tile&)>& edit)
{
    m_editor.edit(text, [&](EditState& state) {
        for (const TileId tile : m_tiles) {
            if (const Legend* legend = state.project.legends.find(m_legend); legend && legend->tiles.find(tile)) {
                acceptUnknownTile(state.project, m_legend, tile);
                edit(editTile(state.project, m_legend, tile));
            }
        }
    });
}

void InspectorPanel::setKey(KeyKind kind, std::optional<Key> key)
{
    if (const Legend* legend = m_editor.document.project().legends.find(m_legend);
        !legend || !legend->tiles.find(m_tile))
        return;
    const Status done = m_editor.document.edit(
        Tr::tr("Change key"), [&](EditState& state) { return setTileKey(state.project, m_legend, m_tile, kind, key); });
    if (done)
        return;
    refresh();
    m_error->setText(sentenceOf(done.error()));
    m_form->setRowVisible(m_error, true);
}

void InspectorPanel::typeKey(KeyKind kind, const QString& text)
{
    if (const std::optional<Key> key = parseKey(kind, text); key || text.isEmpty()) {
        setKey(kind, text.isEmpty() ? std::nullopt : key);
        return;
    }
    refresh();
    m_error->setText(kind == KeyKind::Symbol ? Tr::tr("A symbol is one character.")
                                             : Tr::tr("A number is whole, and not -1."));
    m_form->setRowVisible(m_error, true);
}

void InspectorPanel::refresh()
{
    m_chosen = m_editor.toolbox.chosenMechanics();
    const bool isThing = !m_chosen.empty() && !m_chosen.front().tile;
    m_tiles = isThing ? std::vector<TileId>() : m_editor.toolbox.chosenTiles();
    m_ofThing->setVisible(isThing);
    (isThing ? m_ofThing : m_ofTile)->refresh();
    m_empty->setVisible(m_chosen.empty());
    m_fields->setVisible(!m_tiles.empty());
    m_several->setVisible(m_tiles.size() > 1);
    m_several->setText(fmt(Tr::tr("%1 tiles at once"), m_tiles.size()));
    for (const int row : std::as_const(m_rowsOfOne))
        m_form->setRowVisible(row, m_tiles.size() == 1);
    m_form->setRowVisible(m_error, false);
    if (m_poses)
        m_form->setRowVisible(m_poses, false);
    if (m_tiles.empty())
        return;
    const Legend& legend = m_editor.document.legend();
    m_legend = legend.id;
    showShared(legend);
    if (m_tiles.size() == 1)
        showOne(legend.tiles[m_tiles.front()]);
}

void InspectorPanel::showShared(const Legend& legend)
{
    const Tile& first = legend.tiles[m_tiles.front()];
    const auto agree = [&](auto field) {
        return std::ranges::all_of(m_tiles, [&](TileId id) { return legend.tiles[id].*field == first.*field; });
    };
    m_tags->setText(agree(&Tile::tags) ? first.tags.join(", ") : QString());
    m_tags->setPlaceholderText(agree(&Tile::tags) ? QString() : Tr::tr("Several"));
    m_passage->setCurrentIndex(agree(&Tile::passage) ? static_cast<int>(first.passage) : -1);
    m_role->setCurrentIndex(agree(&Tile::role) ? static_cast<int>(first.role) : -1);
    QString target = !agree(&Tile::exit) ? Tr::tr("Several") : first.exit ? first.exit->levelName : Tr::tr("None");
    if (agree(&Tile::exit) && first.exit && first.exit->entry)
        target += u' ' + toText(*first.exit->entry);
    m_exit->setText(target.replace("&", "&&") + u'…');
    m_noExit->setEnabled(first.exit || !agree(&Tile::exit));
}

void InspectorPanel::showOne(const Tile& tile)
{
    if (std::exchange(m_tile, tile.id) != tile.id) {
        if (m_poses)
            m_form->removeRow(m_poses);
        m_poses = poseBoxes({.kind = ArtSlot::TilePose, .legend = m_legend, .tile = m_tile});
        m_form->addRow(m_poses);
    }
    m_form->setRowVisible(m_poses, tile.role == Role::Mob || tile.role == Role::Npc);
    const auto typed = [&](KeyKind kind) { return tile.keys[kind] ? keyText(kind, *tile.keys[kind]) : QString(); };
    if (m_name->text() != tile.name || m_name->isModified())
        m_name->setText(tile.name);
    m_color->setValue(tile.keys[KeyKind::Color]);
    m_symbol->setText(typed(KeyKind::Symbol));
    m_number->setText(typed(KeyKind::Number));
    m_looks->showTile(tile);
    const QSize tileSize = m_editor.document.level().settings.tileSize;
    const Project patch = withPatchOf(m_editor.document.project(), m_legend, m_tile, {7, 3}, tileSize);
    m_patch->showLevel(patch, patch.startLevel);
}

} // namespace tilestride
