#include "widgets/dialogs/level_dialogs.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/model/item_uses.h"
#include "core/model/layer_cells.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/abilities_field.h"
#include "widgets/fields/items_field.h"
#include "widgets/fields/level_preview.h"
#include "widgets/fields/tiling_field.h"
#include "widgets/fields/tuning_form.h"
#include "widgets/fields/words.h"
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSettings>
#include <QStringLiteral>
#include <QTimer>

namespace tilestride {
namespace {

struct Preset {
    const char* text;
    QSize size;
    int tileSide;
};

constexpr std::array<Preset, 4> presets{{{QT_TRANSLATE_NOOP("Tr", "One screen: 25×15 at 32 px"), {25, 15}, 32},
                                         {QT_TRANSLATE_NOOP("Tr", "One screen: 50×30 at 16 px"), {50, 30}, 16},
                                         {QT_TRANSLATE_NOOP("Tr", "An area: 80×80"), {80, 80}, 32},
                                         {QT_TRANSLATE_NOOP("Tr", "A world: 256×256"), {256, 256}, 32}}};

QComboBox* movementChoice(Movement movement)
{
    auto* choice = named(new QComboBox, "movement");
    choice->addItems(movementWords());
    choice->setCurrentIndex(static_cast<int>(movement));
    return choice;
}

PairField* sizeField(const QString& name, int most, QSize value)
{
    auto* field = named(new PairField(1, most), name);
    field->setValue(value);
    return field;
}

TilingField* tilingField(const LevelSettings& settings, PairField* tileSize)
{
    auto* field = named(new TilingField(settings.tiling, settings.tileSize), "shape");
    QObject::connect(tileSize, &PairField::edited, field, [=] { field->setTileSize(tileSize->value()); });
    return field;
}

/// With `wanted`, that template or else the first is chosen.
QComboBox* templateChoice(const Project& project, std::optional<LevelId> wanted)
{
    auto* choice = named(new QComboBox, "template");
    choice->addItem(Tr::tr("An empty level"));
    for (const Level& level : project.levels)
        if (level.isTemplate)
            choice->addItem(fmt(Tr::tr("The template %1"), level.name), level.id.value);
    if (wanted && choice->count() > 1)
        choice->setCurrentIndex(std::max(1, choice->findData(wanted->value)));
    return choice;
}

QCheckBox* growsChoice(bool grows)
{
    auto* choice = named(new QCheckBox(Tr::tr("Grows when painted past its edge")), "grows",
                         Tr::tr("The level has no edge: painting outside it extends it"));
    choice->setChecked(grows);
    return choice;
}

} // namespace

void askNewLevel(QWidget* parent, const Project& project, LevelId current,
                 const std::function<Status(const LevelPlan&)>& make, bool fromTemplate)
{
    FormDialog dialog(parent, project.levels.empty() ? Tr::tr("New Project") : Tr::tr("New Level"), Tr::tr("Create"));
    auto* name = named(
        new QLineEdit(uniqueName(fmt(Tr::tr("Level %1"), project.levels.size() + 1), levelNames(project))), "name");
    auto* preset = named(new QComboBox, "preset");
    for (const Preset& each : presets)
        preset->addItem(Tr::tr(each.text));
    preset->addItem(Tr::tr("Any size"));
    const Level* model = project.levels.find(current);
    PairField* size = sizeField("size", limits::levelSide, presets[0].size);
    PairField* tileSize =
        sizeField("tileSize", limits::tileSide, model ? model->settings.tileSize : LevelPlan().tileSize);
    QComboBox* movement = movementChoice(model ? model->settings.movement : Movement::Walk);
    TilingField* shape = tilingField(model ? model->settings : LevelSettings(), tileSize);
    size->setValue(shape->usualCells());
    QCheckBox* grows = growsChoice(model && model->settings.grows);
    auto* tiles = named(new QComboBox(&dialog), "tiles");
    tiles->addItem(Tr::tr("A starter set for this movement"));
    for (const Level& level : project.levels)
        tiles->addItem(fmt(Tr::tr("Shared with %1"), level.name), level.id.value);
    // Tiles that are seen from above give a platformer nothing to stand on, and art fits one shape of cell.
    const auto proposeTiles = [&, movement, shape, tiles] {
        const bool isSideOn = static_cast<Movement>(movement->currentIndex()) == Movement::Platformer;
        const auto isAlike = [&](const Level& level) {
            return (level.settings.movement == Movement::Platformer) == isSideOn &&
                   level.settings.tiling.shape == shape->value().shape &&
                   level.settings.tiling.byColumns == shape->value().byColumns;
        };
        const Level* alike = model && isAlike(*model) ? model : project.levels.findIf(isAlike);
        tiles->setCurrentIndex(alike ? project.levels.positionOf(alike->id) + 1 : 0);
    };
    proposeTiles();
    QObject::connect(movement, &QComboBox::currentIndexChanged, tiles, proposeTiles);

    const auto namePreset = [=] {
        const auto* match = std::ranges::find_if(presets, [&](const Preset& each) {
            return each.size == size->value() && QSize(each.tileSide, each.tileSide) == tileSize->value();
        });
        preset->setCurrentIndex(static_cast<int>(match - presets.begin()));
    };
    namePreset();
    for (PairField* field : {size, tileSize})
        QObject::connect(field, &PairField::edited, preset, namePreset);
    QObject::connect(preset, &QComboBox::currentIndexChanged, size, [=](int row) {
        if (row < std::ssize(presets)) {
            size->setValue(presets.at(row).size);
            tileSize->setValue({presets.at(row).tileSide, presets.at(row).tileSide});
        }
    });
    addField(dialog.form(), Tr::tr("Level name"), name, Tr::tr("Doors refer to the level by this name"));
    QComboBox* source = templateChoice(
        project, fromTemplate || QSettings().value("startFromTemplate").toBool() ? current : std::optional<LevelId>());
    addField(dialog.form(), Tr::tr("Start from"), source, Tr::tr("A template gives the new level all that it has"));
    dialog.form().setRowVisible(source, source->count() > 1);
    addField(dialog.form(), Tr::tr("Shape"), shape, Tr::tr("The shape of the cells"));
    addField(dialog.form(), Tr::tr("Preset"), preset, Tr::tr("Fills in a common size"));
    dialog.form().setRowVisible(preset, shape->value().isSquare());
    // What the user has typed stays.
    std::pair proposed(size->value(), tileSize->value());
    QObject::connect(shape, &TilingField::shapeChosen, tileSize, [&, shape, size, tileSize, preset] {
        const auto [cells, tile] = std::exchange(proposed, {shape->usualCells(), shape->usualTileSize()});
        size->setValue(size->value() == cells ? proposed.first : size->value());
        tileSize->setValue(tileSize->value() == tile ? proposed.second : tileSize->value());
        shape->setTileSize(tileSize->value());
        dialog.form().setRowVisible(preset, shape->value().isSquare());
        namePreset();
        proposeTiles();
    });
    addField(dialog.form(), Tr::tr("Cells"), size, Tr::tr("The width and height, in cells"));
    dialog.form().addRow(QString(), grows);
    addField(dialog.form(), Tr::tr("Tile size"), tileSize, Tr::tr("The size at which a cell is drawn, in pixels"));
    addField(dialog.form(), Tr::tr("Movement"), movement, Tr::tr("How the hero moves in play"));
    addField(dialog.form(), Tr::tr("Tiles"), tiles,
             Tr::tr("Shared tiles are the same in both levels, also after later changes"));
    const auto followSource = [=, &dialog] {
        const bool isEmpty = source->currentIndex() == 0;
        for (QWidget* field : std::initializer_list<QWidget*>{shape, size, grows, tileSize, movement})
            dialog.form().setRowVisible(field, isEmpty);
        dialog.form().setRowVisible(preset, isEmpty && shape->value().isSquare());
        dialog.form().setRowVisible(tiles, isEmpty && model != nullptr);
        QTimer::singleShot(0, &dialog, [&dialog] { dialog.adjustSize(); });
    };
    QObject::connect(source, &QComboBox::currentIndexChanged, source, followSource);
    followSource();
    dialog.run([&] {
        if (source->count() > 1)
            QSettings().setValue("startFromTemplate", source->currentIndex() > 0);
        return make({name->text(),
                     size->value(),
                     tileSize->value(),
                     static_cast<Movement>(movement->currentIndex()),
                     {tiles->currentData().toULongLong()},
                     shape->value(),
                     grows->isChecked(),
                     {source->currentData().toULongLong()},
                     model && !model->isTemplate ? model->folder : QString()});
    });
}

void editLevelSettings(QWidget* parent, Document& document)
{
    FormDialog dialog(parent, Tr::tr("Level Settings"), Tr::tr("Apply"));
    LevelSettings settings = document.level().settings;
    auto* name = named(new QLineEdit(document.level().name), "name");
    PairField* tileSize = sizeField("tileSize", limits::tileSide, settings.tileSize);
    PairField* viewport = sizeField("viewport", limits::viewportSide, settings.viewport);
    auto* background = named(new ColorField(Tr::tr("None")), "background");
    background->setValue(settings.background);
    auto* camera = named(new QComboBox, "camera");
    camera->addItems({Tr::tr("Follows the hero"), Tr::tr("Flips screen by screen")});
    camera->setCurrentIndex(static_cast<int>(settings.camera));
    QComboBox* movement = movementChoice(settings.movement);
    TilingField* shape = tilingField(settings, tileSize);
    QCheckBox* grows = growsChoice(settings.grows);
    addField(dialog.form(), Tr::tr("Name"), name, Tr::tr("Doors into the level follow a new name"));
    addField(dialog.form(), Tr::tr("Shape"), shape, Tr::tr("The shape of the cells. Each keeps its column and row"));
    dialog.form().addRow(QString(), grows);
    addField(dialog.form(), Tr::tr("Tile size"), tileSize, Tr::tr("The size at which a cell is drawn, in pixels"));
    addField(dialog.form(), Tr::tr("Viewport"), viewport, Tr::tr("The size of the game's screen, in pixels"));
    addField(dialog.form(), Tr::tr("Background"), background, Tr::tr("What shows where no tile is drawn"));
    addField(dialog.form(), Tr::tr("Camera"), camera, Tr::tr("How the view moves in play"));
    addField(dialog.form(), Tr::tr("Movement"), movement, Tr::tr("How the hero moves in play"));
    auto* tuning = new TuningForm;
    tuning->showTuning(settings.tuning, settings.movement);
    dialog.body().addWidget(tuning, 0, Qt::AlignTop);
    auto* abilities =
        named(new AbilitiesField(itemsOfProject(document.project()), settings.abilities, settings.tuning), "abilities");
    addField(dialog.form(), Tr::tr("Abilities"), abilities,
             Tr::tr("What an item changes about his movement in this level"));
    const Abilities shownAbilities = abilities->abilities();
    const auto followMovement = [&](int chosen) {
        tuning->showTuning(tuning->tuning(), static_cast<Movement>(chosen));
        dialog.form().setRowVisible(abilities, static_cast<Movement>(chosen) == Movement::Platformer ||
                                                   !settings.abilities.isEmpty());
    };
    QObject::connect(movement, &QComboBox::currentIndexChanged, tuning, followMovement);
    followMovement(movement->currentIndex());
    auto* finish = named(new ItemsField(itemsOfProject(document.project()), settings.finish, true, true), "finish");
    addField(dialog.form(), Tr::tr("Finished with"), finish,
             Tr::tr("The game is won as soon as he has these in this level, with no goal to reach"));
    dialog.run([&] {
        settings.tileSize = tileSize->value();
        settings.tiling = shape->value();
        settings.grows = grows->isChecked();
        settings.viewport = viewport->value();
        settings.background = background->value();
        settings.finish = finish->items();
        settings.tuning = tuning->tuning();
        if (abilities->abilities() != shownAbilities)
            settings.abilities = abilities->abilities();
        settings.camera = static_cast<CameraMode>(camera->currentIndex());
        settings.movement = static_cast<Movement>(movement->currentIndex());
        return document.edit(Tr::tr("Change level settings"), [&](EditState& state) {
            return changeSettings(state, settings).and_then([&] { return renameLevel(state, name->text()); });
        });
    });
}

void askResize(QWidget* parent, Document& document, SheetImages& images)
{
    FormDialog dialog(parent, Tr::tr("Resize Level"), Tr::tr("Resize"));
    const QSize before = document.level().size;
    PairField* size = sizeField("size", limits::levelSide, before);
    auto* anchors = new QButtonGroup(&dialog);
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    for (int anchor = 0; anchor < arrows.size(); ++anchor) {
        auto* button = named(new QPushButton(arrows[anchor]), fmt("anchor%1", anchor),
                             Tr::tr("What is there now stays at this side"));
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setChecked(anchor == 0);
        button->setFixedSize(30, 30);
        anchors->addButton(button, anchor);
        grid->addWidget(button, anchor / 3, anchor % 3);
    }
    addField(dialog.form(), Tr::tr("Cells"), size, Tr::tr("The width and height, in cells"));
    dialog.form().addRow(Tr::tr("Anchor"), grid);
    dialog.form().addRow(makeLabel(
        fmt(Tr::tr(
                "It has %1 cells now. What is shaded is cut off. Doors, arrivals, objects and the start move along."),
            before),
        "hint"));
    auto* preview = new LevelPreview(images);
    dialog.body().addWidget(preview, 1);
    const auto area = [&] {
        return areaAfterResize(before, size->value(), {anchors->checkedId() % 3, anchors->checkedId() / 3});
    };
    const auto show = [&] {
        EditState trial = document.state();
        const QRect shown = inWholeLayerCells(document.level(), area() | boundsOf(before));
        if (shown != boundsOf(before) &&
            !resultOf(document.runner(), Tr::tr("Preparing the preview…"), [&] { return reframeLevel(trial, shown); }))
            return;
        preview->showLevel(trial.project, trial.level);
        preview->setMarked((QRegion(shown) - area()).translated(-shown.topLeft()), errorColor);
    };
    QObject::connect(size, &PairField::edited, preview, show);
    QObject::connect(anchors, &QButtonGroup::idClicked, preview, show);
    show();
    dialog.run([&] {
        return document.editAtLength(Tr::tr("Resize level"),
                                     [kept = area()](EditState& state) { return reframeLevel(state, kept); });
    });
}

void askShift(QWidget* parent, Document& document)
{
    FormDialog dialog(parent, Tr::tr("Shift Level"), Tr::tr("Shift"));
    QSpinBox* right = named(makeSpin(-limits::levelSide, limits::levelSide, 0, Tr::tr(" cells")), "right");
    QSpinBox* down = named(makeSpin(-limits::levelSide, limits::levelSide, 0, Tr::tr(" cells")), "down");
    auto* wrap = named(new QCheckBox(Tr::tr("What leaves at one side comes in at the other")), "wrap",
                       document.level().settings.grows ? Tr::tr("Otherwise the level grows")
                                                       : Tr::tr("Otherwise it is cut off"));
    addField(dialog.form(), Tr::tr("Right"), right, Tr::tr("A negative number goes left"));
    addField(dialog.form(), Tr::tr("Down"), down, Tr::tr("A negative number goes up"));
    dialog.form().addRow(wrap);
    dialog.run([&] {
        return document.editAtLength(Tr::tr("Shift level"),
                                     [by = QPoint(right->value(), down->value()), wraps = wrap->isChecked()](
                                         EditState& state) { return shiftLevel(state, by, wraps); });
    });
}

} // namespace tilestride
