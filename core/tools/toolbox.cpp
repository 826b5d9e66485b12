#include "core/tools/toolbox.h"

#include "core/edits/selected_things.h"
#include "core/model/generated_sprites.h"
#include "core/resolve/placed_exits.h"
#include "core/tools/object_handles.h"
#include <QElapsedTimer>

namespace tilestride {
Toolbox::Toolbox(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, [this](const Change& change) {
        forgetPreview();
        if (std::holds_alternative<ProjectChanged>(change) && !m_gesture)
            followPlace();
    });
    connect(&document, &Document::selectionChanged, this, &Toolbox::forgetPreview);
    connect(&document, &Document::rolledBack, this, [this] { m_gesture.reset(); });
    connect(&document, &Document::wasReset, this, [this] { finishPicking(); });
    connect(&document, &Document::placeChanged, this, [this] {
        m_lastPainted.reset();
        followPlace();
    });
    followPlace();
}

void Toolbox::configure(const std::function<void(ToolSettings&)>& change)
{
    cancel();
    const Tool before = m_settings.tool;
    const Stamp stamp = m_settings.clip.stamp;
    change(m_settings);
    if (m_settings.clip.stamp != stamp)
        m_settings.terrain = {};
    if (m_settings.tool != Tool::Objects)
        m_picked = {};
    if (before != m_settings.tool && !isObjectTool(m_settings.tool) && m_document.state().otherLayer)
        m_document.showLayer(m_document.state().layer);
    if (const Tile* tile = chosenTile())
        m_lastTiles[m_document.legend().id] = tile->id;
    forgetPreview();
    emit settingsChanged();
}

void Toolbox::paintWith(const Clip& clip)
{
    configure([&](ToolSettings& settings) {
        settings.clip = clip;
        settings.terrain = {};
        const bool placesSprites = settings.tool == Tool::PlaceObject && settings.objectShape == ObjectShape::Sprite &&
                                   settings.objectType.isEmpty() && !settings.placesText;
        settings.tool = usesStamp(settings.tool) || placesSprites ? settings.tool : Tool::Brush;
    });
}

void Toolbox::chooseTile(TileId tile)
{
    paintWith(clipOfTiles(m_document.project(), m_document.legend().id, {tile}));
}

void Toolbox::chooseTerrain(const TerrainChoice& terrain)
{
    configure([&](ToolSettings& settings) {
        settings.terrain = terrain;
        settings.tool = usesStamp(settings.tool) ? settings.tool : Tool::Brush;
    });
}

void Toolbox::chooseLayer(LayerId layer, const QList<LayerId>& moreLayers)
{
    m_document.showLayer(layer, moreLayers);
    const Layer& chosen = m_document.chosenLayer();
    if (chosen.objects() ? !isObjectTool(m_settings.tool) : chosen.tiles() && isObjectTool(m_settings.tool))
        configure([objects = chosen.objects() != nullptr](ToolSettings& settings) {
            settings.tool = objects ? Tool::Objects : Tool::Brush;
        });
}

const Tile* Toolbox::chosenTile() const
{
    const Tile* tile = m_settings.clip.onlyTile();
    return tile && m_settings.clip.stamp.planes[0].legend == m_document.legend().id
               ? m_document.legend().tiles.find(tile->id)
               : nullptr;
}

const Door* Toolbox::chosenDoor() const
{
    return m_settings.tool == Tool::Door ? m_document.level().doors.find(m_door) : nullptr;
}

std::vector<TileId> Toolbox::chosenTiles() const
{
    const Clip& clip = m_settings.clip;
    const Legend& legend = m_document.legend();
    if (clip.stamp.planes.size() != 1 || clip.stamp.planes[0].legend != legend.id || !clip.things.isEmpty())
        return {};
    std::vector<TileId> tiles;
    for (const TileId tile : clip.stamp.planes[0].cells.uses().keys())
        if (legend.tiles.find(tile))
            tiles.push_back(tile);
    std::ranges::sort(tiles, {}, [&](TileId tile) { return legend.tiles.positionOf(tile); });
    return tiles;
}

std::vector<MechanicsOwner> Toolbox::chosenMechanics() const
{
    std::vector<MechanicsOwner> owners;
    for (const ObjectId object : isObjectTool(m_settings.tool) ? m_document.state().objects : QList<ObjectId>())
        owners.push_back({.object = object});
    if (const Door* door = chosenDoor())
        owners.push_back({.door = door->id});
    for (const TileId tile : owners.empty() ? chosenTiles() : std::vector<TileId>())
        owners.push_back({.legend = m_document.legend().id, .tile = tile});
    return owners;
}

void Toolbox::pickObject(std::function<void(Reference)> picked)
{
    configure([&](ToolSettings& settings) {
        settings.tool = Tool::Objects;
        m_picked = std::move(picked);
    });
}

void Toolbox::finishPicking(Reference object)
{
    const std::function<void(Reference)> picked = std::exchange(m_picked, {});
    if (picked && object.object)
        picked(object);
    emit settingsChanged();
}

// Each layer has its own tiles, so a stamp of one tile gives way to the one last used on the layer. A block stays, and
// brings its tiles along if it is painted.
void Toolbox::followPlace()
{
    forgetPreview();
    const Legend& legend = m_document.legend();
    const Clip& clip = m_settings.clip;
    const Tile* held = clip.onlyTile();
    const bool stillToBeMade =
        held && clip.stamp.planes[0].legend == legend.id && m_lastTiles.value(legend.id) != held->id;
    if (!clip.isEmpty() && (!held || chosenTile() || stillToBeMade)) {
        if (chosenTile())
            m_settings.clip.source = m_document.project();
        return;
    }
    const Tile* last = legend.tiles.find(m_lastTiles.value(legend.id));
    // A map that was read again has new tiles with the old keys.
    if (!last && held && !m_document.project().legends.find(clip.stamp.planes[0].legend))
        last =
            legend.tiles.findIf([&](const Tile& each) { return each.keys == held->keys && each.name == held->name; });
    const Tile* tile = last || legend.tiles.empty() ? last : &legend.tiles.at(0);
    m_settings.clip = tile ? clipOfTiles(m_document.project(), legend.id, {tile->id}) : Clip();
    m_lastTiles[legend.id] = tile ? tile->id : TileId();
    emit settingsChanged();
}

QString Toolbox::obstacle(const Pointer& pointer) const
{
    const Tool tool = m_settings.tool;
    if (tool == Tool::PlaceObject && m_settings.objectShape == ObjectShape::Sprite && !m_settings.placesText &&
        !typeNamed(m_document.project().objectTypes, m_settings.objectType) &&
        !(m_settings.clip.onlyTile() && baseSprite(*m_settings.clip.onlyTile())))
        return Tr::tr("Choose a tile that has art, or one cell in Sheet, to place as a sprite.");
    if (const Layer& chosen = m_document.chosenLayer(); !chosen.tiles() && (usesStamp(tool) || tool == Tool::Eraser))
        return fmt(chosen.rules() ? Tr::tr("Rules draw “%1”. Paint on a layer that they read.")
                                  : Tr::tr("The layer “%1” holds no tiles. Choose one that does."),
                   chosen.name);
    if (paintsTerrain(m_document.state(), m_settings))
        return whyNotPaintable(m_document.state(), m_document.state().layer);
    if (usesStamp(tool) && m_settings.clip.isEmpty())
        return Tr::tr("This layer has no tiles yet. Add one in Tiles, or pick cells in Sheet.");
    const bool onSeveral = tool == Tool::Eraser ? m_settings.allLayers || pointer.shift
                                                : !usesStamp(tool) || !m_settings.clip.stamp.planes[0].layer.isEmpty();
    return onSeveral ? QString() : whyNotPaintable(m_document.state(), m_document.state().layer);
}

std::unique_ptr<Gesture> Toolbox::begin(const Pointer& pointer, const QRect& within, bool isPreview) const
{
    const GestureStart start{m_document.state(), m_settings, pointer, m_lastPainted, m_seed, within, isPreview};
    if (pointer.border)
        return beginResizing(start);
    if (m_settings.tool == Tool::Door || m_settings.tool == Tool::Start)
        return beginMarking(start);
    if (m_settings.tool == Tool::Prefab)
        return beginPrefabWork(start);
    if (isObjectTool(m_settings.tool))
        return beginObjectWork(start);
    return isSelectionTool(m_settings.tool) ? beginSelecting(start) : beginPainting(start);
}

std::optional<Cell> Toolbox::hovered() const
{
    if (!m_pointer)
        return std::nullopt;
    return worksOnLayerCells(m_settings.tool) ? inLevelCells(m_document.state(), rectOf(m_pointer->cell)).topLeft()
                                              : m_pointer->cell;
}

std::vector<RulePlace> Toolbox::rulesUnderPointer() const
{
    const std::optional<Cell> cell = isBusy() ? std::nullopt : hovered();
    return cell ? m_probe.rulesAt(m_document.project(), m_document.level().id, *cell) : std::vector<RulePlace>();
}

Lattice Toolbox::lattice() const
{
    return worksOnLayerCells(m_settings.tool) ? latticeOfLayer(m_document.state()) : m_document.level().lattice();
}

void Toolbox::propose(QPoint corner)
{
    m_pointer->cell -= m_gesture->corner - corner;
    m_document.propose(m_gesture->state);
}

void Toolbox::press(const Pointer& pointer, Button button)
{
    // The other button cancels, as in Tiled.
    if (cancel())
        return;
    m_pointer = pointer;
    if (m_picked) {
        const ObjectId hit = objectAt(m_document.level(), pointer.pixel, pointer.reach);
        if (hit || button == Secondary)
            finishPicking({m_document.level().id, button == Primary ? hit : ObjectId()});
        return;
    }
    if (button == Secondary && m_settings.tool == Tool::Prefab)
        return configure([](ToolSettings& settings) { settings.prefab = {}; });
    for (const RulePlace& place : m_document.chosenLayer().rules() && usesStamp(m_settings.tool)
                                      ? rulesUnderPointer()
                                      : std::vector<RulePlace>()) {
        if (place.layer == m_document.chosenLayer().id) {
            emit rulePicked(place);
            return;
        }
    }
    if (const QString why = button == Primary && !pointer.border ? obstacle(pointer) : QString(); !why.isEmpty()) {
        emit refused(why);
        return;
    }
    if (button == Secondary && isObjectTool(m_settings.tool)) {
        std::ignore = m_document.edit({}, [](EditState& state) { state.objects.clear(); });
        return;
    }
    if (m_settings.tool == Tool::Door) {
        const Door* door =
            m_document.level().doors.findIf([&](const Door& each) { return each.area.contains(pointer.cell); });
        m_door = door ? door->id : DoorId();
        emit settingsChanged();
    }
    m_draggedBorder = pointer.border;
    constexpr qint64 quicklyFlooded = qint64{512} * 512;
    if (button == Primary && floods() && !pointer.border && areaOf(lattice().bounds().size()) > quicklyFlooded)
        return floodAtLength(pointer);
    m_gesture = button == Primary ? begin(pointer, lattice().bounds()) : nullptr;
    if (m_gesture)
        propose({});
    else
        m_frame = {pointer, button};
    forgetPreview();
}

bool Toolbox::floods() const
{
    return m_settings.tool == Tool::Fill || m_settings.tool == Tool::Wand || m_settings.tool == Tool::SameTile;
}

void Toolbox::floodAtLength(const Pointer& pointer)
{
    const EditState state = m_document.state();
    const ToolSettings settings = m_settings;
    const GestureStart start{state, settings, pointer, m_lastPainted, m_seed, lattice().bounds()};
    const bool fills = settings.tool == Tool::Fill;
    QElapsedTimer clock;
    clock.start();
    auto gesture = resultOf(
        m_document.runner(), fills ? Tr::tr("Filling…") : Tr::tr("Selecting…"),
        [&]() -> Result<std::unique_ptr<Gesture>> { return fills ? beginPainting(start) : beginSelecting(start); });
    if (!gesture && gesture.error().code != "cancelled")
        emit refused(describe(gesture.error()));
    if (!gesture)
        return;
    m_pointer = pointer;
    m_gesture = std::move(*gesture);
    propose({});
    forgetPreview();
    // The button may have been let go over a progress dialog.
    if (clock.hasExpired(briefJobMs - 1))
        release();
}

void Toolbox::move(const Pointer& pointer)
{
    const std::optional<Pointer> before = std::exchange(m_pointer, pointer);
    if (before == pointer)
        return;
    if (m_gesture) {
        const QPoint corner = m_gesture->corner;
        Pointer asAtPress = pointer;
        asAtPress.cell += corner;
        asAtPress.place += corner;
        m_gesture->moveTo(asAtPress);
        propose(corner);
    }
    // A flood is the same from every cell of it.
    if (floods() && m_settings.mirrors == 0 && !isBusy() && before && before->shift == pointer.shift &&
        !pointer.border && m_preview && m_preview->mark.contains(pointer.cell))
        emit previewChanged();
    else
        forgetPreview();
}

void Toolbox::release()
{
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        m_document.commit(gesture->text, gesture->mergeKey);
        m_lastPainted = m_settings.tool == Tool::Brush && m_pointer && !m_draggedBorder ? std::optional(m_pointer->cell)
                                                                                        : std::nullopt;
        ++m_seed;
        configure([](ToolSettings&) {});
        if (!gesture->remark.isEmpty())
            emit remarked(gesture->remark);
        if (m_settings.tool == Tool::PlaceObject && m_settings.placesText && m_settings.objectType.isEmpty() &&
            !m_draggedBorder)
            emit textPlaced();
    } else if (const std::optional<Frame> frame = std::exchange(m_frame, std::nullopt); frame && m_pointer) {
        const QRect area = rectBetween(frame->press.cell, m_pointer->cell) & m_document.level().bounds();
        forgetPreview();
        if (frame->button == Secondary)
            pick(frame->press, m_pointer->cell);
        else if (!area.isEmpty() && (areaOf(area.size()) > 1 ||
                                     !LevelView(m_document.project(), m_document.state().level).exitAt(area.topLeft())))
            emit doorWanted(area);
    }
}

void Toolbox::pick(const Pointer& press, Cell end)
{
    const EditState state = m_document.state();
    const bool all = m_settings.allLayers || press.shift;
    const QRegion area = rectBetween(press.cell, end);
    const bool everything = all && end != press.cell;
    Clip clip = everything ? captureEverything(state, area)
                           : capture(state.project, state.level, layersInReach(state, false, false), area);
    if (const QString left = everything ? whatStaysBehind(m_document.state(), area, Taking::Copy) : QString();
        !left.isEmpty())
        emit remarked(left);
    if (end == press.cell && (clip.isEmpty() || all)) {
        // Nothing on this layer: take what is seen there, and go to its layer.
        const std::vector<LayerId> layers = layersInReach(state, true, false);
        const auto top = std::find_if(layers.rbegin(), layers.rend(), [&](LayerId id) {
            return bool(findLayer(m_document.level().layers, id)->tiles()->cells.at(end));
        });
        if (top != layers.rend()) {
            m_document.showLayer(*top);
            clip = capture(state.project, state.level, {*top}, area);
        }
    }
    if (clip.isEmpty())
        emit refused(Tr::tr("There is nothing to pick there."));
    else
        paintWith(clip);
}

void Toolbox::doubleClick(const Pointer& pointer)
{
    const LevelView view(m_document.project(), m_document.state().level);
    m_pointer = pointer;
    const Exit* exit = view.exitAt(hovered().value_or(pointer.cell));
    if (const CopyId copy = m_settings.tool == Tool::Prefab ? copyToTake(m_document.state(), pointer.cell) : CopyId())
        return editPrefab(copy);
    if (!exit || !(m_settings.tool == Tool::Door || isSelectionTool(m_settings.tool))) {
        press(pointer, Primary);
    } else if (!view.project().levels.find(exit->level)) {
        emit refused(describeArrival(view.project(), *exit));
    } else {
        m_document.showLevel(exit->level);
        emit arrived(exit->entry ? *exit->entry : LevelView(view.project(), exit->level).playStart());
    }
}

void Toolbox::editPrefab(CopyId copy)
{
    configure([](ToolSettings& settings) { settings.tool = Tool::Brush; });
    std::ignore = m_document.edit({}, [copy](EditState& state) {
        state.copy = copy;
        state.editsPrefab = true;
    });
}

void Toolbox::leave()
{
    if (isBusy())
        return;
    m_pointer.reset();
    forgetPreview();
}

bool Toolbox::cancel()
{
    if (!isBusy())
        return false;
    m_frame.reset();
    m_document.rollBack();
    forgetPreview();
    return true;
}

const Preview& Toolbox::preview(const QRect& visible)
{
    if (m_preview)
        return *m_preview;
    Preview& preview = m_preview.emplace();
    const QRect bounds = lattice().bounds();
    if (m_gesture) {
        preview.mark = m_gesture->mark.translated(-m_gesture->corner);
    } else if (m_frame && m_pointer) {
        preview.mark = rectBetween(m_frame->press.cell, m_pointer->cell);
    } else if (m_pointer && !m_pointer->border && obstacle(*m_pointer).isEmpty()) {
        constexpr int floodedWhole = 256 * 256;
        const std::unique_ptr<Gesture> gesture =
            begin(*m_pointer, areaOf(bounds.size()) <= floodedWhole ? bounds : visible & bounds, true);
        preview.mark = gesture ? gesture->mark : rectOf(m_pointer->cell);
        if (gesture && (usesStamp(m_settings.tool) || m_settings.tool == Tool::PlaceObject ||
                        m_settings.tool == Tool::Eraser || m_settings.tool == Tool::Prefab))
            preview.outcome = gesture->state.project;
    }
    if (!m_document.level().settings.grows || !usesStamp(m_settings.tool))
        preview.mark &= bounds;
    return preview;
}

void Toolbox::forgetPreview()
{
    m_preview.reset();
    emit previewChanged();
}

} // namespace tilestride
