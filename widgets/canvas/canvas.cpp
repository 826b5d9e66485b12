#include "widgets/canvas/canvas.h"
#include "core/edits/cell_edits.h"
#include "core/edits/copy_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/object_arranging.h"
#include "core/model/reframing.h"
#include "core/play/level_compiler.h"
#include "core/resolve/world_layout.h"
#include "widgets/controls/theme.h"
#include "widgets/overlays/editing_overlays.h"
#include "widgets/overlays/play_overlays.h"
#include "widgets/overlays/quest_overlays.h"
#include "widgets/overlays/reference_overlay.h"
#include "widgets/overlays/review_overlay.h"
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTransform>

namespace tilestride {

Canvas::Canvas(Editor& editor, const Checker& checker, const ItemLinks& links)
    : m_editor(editor), m_checker(checker), m_links(links), m_neighbours(editor.images), m_renderer(editor.images),
      m_previewRenderer(editor.images)
{
    setObjectName("canvas");
    setContextMenuPolicy(Qt::PreventContextMenu);
    const auto redraw = qOverload<>(&QWidget::update);
    connect(&editor.document, &Document::changed, this, &Canvas::followDocument);
    connect(&editor.document, &Document::placeChanged, this, &Canvas::followDocument);
    connect(&editor.document, &Document::selectionChanged, this, redraw);
    connect(&editor.document, &Document::objectsSelected, this, redraw);
    connect(&editor.document, &Document::wasReset, this, [this] {
        m_viewpoints.clear();
        m_trail.clear();
        fit();
    });
    connect(&editor.toolbox, &Toolbox::previewChanged, this, redraw);
    connect(&editor.view, &ViewState::changed, this, redraw);
    connect(&checker, &Checker::updated, this, redraw);
    connect(&links, &ItemLinks::changed, this, redraw);
    connect(&editor.notes, &NoteBook::changed, this, redraw);
    connect(&editor.suite, &SuiteRunner::updated, this, redraw);
    connect(&editor.review, &Review::updated, this, redraw);
    connect(&editor, &Editor::artChanged, this, redraw);
    connect(&editor, &Editor::revealWanted, this, &Canvas::reveal);
    connect(this, &ZoomView::viewpointChanged, this, [this] { point(m_modifiers); });
    for (Renderer* renderer : {&m_renderer, &m_previewRenderer})
        renderer->refineInBackground(this, [this] { update(); });
    m_edgeScroll.setInterval(30);
    connect(&m_edgeScroll, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    m_revealedFor.setSingleShot(true);
    connect(&m_revealedFor, &QTimer::timeout, this, redraw);
    followDocument();
}

void Canvas::setTrail(LevelId level, const QList<QPolygon>& trail)
{
    m_trailLevel = level;
    m_trail = trail;
    update();
}

void Canvas::setViewpointOf(LevelId level, const Viewpoint& shown)
{
    m_viewpoints[level] = shown;
    if (level == m_level)
        setViewpoint(shown);
}

void Canvas::followDocument()
{
    const Level& level = m_editor.document.level();
    const LevelId before = std::exchange(m_level, level.id);
    if (before != m_level)
        m_viewpoints[before] = viewpoint();
    const Level former =
        std::exchange(m_frame, {.size = level.size,
                                .settings = {.tileSize = level.settings.tileSize, .tiling = level.settings.tiling},
                                .displacement = level.displacement});
    // Under a gesture, and where a level has no edge, its cells stay where they are on the screen.
    const QRect area = frameAmong(former, level);
    const bool holdsStill = before == m_level && area.size() != former.size &&
                            (m_editor.toolbox.isBusy() || level.settings.grows || !viewpoint().fitted);
    const Viewpoint still{viewpoint().centre - inBoxes(former.lattice().cornerOfPart(area)), viewpoint().zoom, false};
    {
        const QScopedValueRollback following(m_isFollowing, true);
        constexpr int roomForNeighbours = 48;
        setExtraMargin(level.settings.place || level.settings.grows ? roomForNeighbours : 0);
        setContent(level.lattice());
        if (holdsStill)
            setViewpoint(still);
    }
    if (before != m_level)
        setViewpoint(m_viewpoints.value(m_level));
    else if (!m_editor.toolbox.isBusy())
        point(m_modifiers);
    update();
}

void Canvas::reveal(std::optional<Cell> cell)
{
    if (!cell)
        return;
    const Lattice lattice = m_editor.document.level().lattice();
    const QRectF box = lattice.boxOf(*cell);
    if (viewpoint().zoom * box.width() < 8)
        setViewpoint({inBoxes(box.center()), 16.0 / box.width(), false});
    else if (!visibleArea().contains(QRectF(inBoxes(box.topLeft()), inBoxes(box.bottomRight()))))
        centreOn(inBoxes(box.center()));
    m_revealed = rectOf(*cell);
    m_revealedFor.start(2500);
    update();
}

void Canvas::paintContent(QPainter& painter, const QRect& clip)
{
    const Document& document = m_editor.document;
    const ViewOptions& shown = m_editor.view.options();
    LevelView view(document.project(), m_level);
    RenderOptions options = m_editor.view.renderOptions(view.level());
    options.focus = shown.dimOthers && !document.chosenLayer().group() ? document.chosenLayer().id : LayerId();

    options.hidden = shown.solo ? layersBesideSelection(document.state()) : QSet<LayerId>();
    paintNeighbours(painter, clip);
    Overlays overlays(painter, projection(), clip, view);
    Overlays onLayer(painter, projection().onto(latticeOfLayer(document.state())), clip, view);
    Overlays& atWork = worksOnLayerCells(m_editor.toolbox.settings().tool) ? onLayer : overlays;
    const Preview preview = m_editor.toolbox.preview(atWork.cells());
    m_renderer.setOptions(options);
    m_renderer.show(document.project(), m_level);
    view.useFinder(m_renderer.objects());
    m_clock.painted(m_renderer.draw(painter, projection(), clip, m_clock.timeMs(), groundOf(view.level())));
    paintPreview(painter, preview, atWork.cells(), options);

    if (shown.progression && m_checker.progression())
        shadeProgression(overlays, m_level, *m_checker.progression(), m_editor.view.lastOpenPart());
    if (const std::optional<QRegion> reach = shown.reach ? m_checker.reach() : std::nullopt) {
        overlays.shade(QRegion(overlays.cells()) - *reach, QColor(0, 0, 0, 120));
        overlays.shade(*reach, QColor(90, 255, 150, 50));
        overlays.outline(*reach, startColor);
    }
    overlays.platforms();
    if (shown.heat)
        m_editor.suite.heat().paint(painter, projection(), m_level, overlays.cells());
    if (shown.solid)
        overlays.passage();
    if (shown.grid)
        atWork.grid();
    if (shown.screens)
        overlays.screens();
    if (document.layer().visible)
        onLayer.unseenRoles(static_cast<int>(std::ranges::find(view.layers(), document.layer().id, &Layer::id) -
                                             view.layers().begin()));
    if (m_trailLevel == m_level)
        for (const QPolygon& stretch : m_trail)
            overlays.path(stretch, Qt::white);
    const Tool tool = m_editor.toolbox.settings().tool;
    paintMarks(painter, clip, overlays, view, preview, options.hidden);
    paintCopies(overlays, document.state(), tool == Tool::Prefab);
    paintReview(overlays, m_editor.review, m_level);
    paintMirrors(painter, projection(), mirrorsInUse(document.state(), m_editor.toolbox.settings()));
    overlays.border(m_editor.toolbox.heldBorder());
    onLayer.shade(document.selection(), QColor(91, 157, 240, 60));
    onLayer.outline(document.selection(), Qt::white, Qt::DashLine);
    atWork.outline(preview.mark, tool == Tool::Eraser ? errorColor : QColor(Qt::white));
    if (const std::optional<Cell> from = m_editor.toolbox.hovered();
        from && shown.jumpArc && view.level().settings.tiling.isSquare())
        paintJumpArcs(overlays, view, *from, m_editor.view.arcItems());
    if (m_revealedFor.isActive()) {
        overlays.shade(m_revealed, QColor(255, 255, 255, 50));
        overlays.outline(m_revealed.boundingRect().adjusted(-1, -1, 1, 1), Qt::white);
    }
}

void Canvas::paintMarks(QPainter& painter, const QRect& clip, Overlays& overlays, const LevelView& view,
                        const Preview& preview, const QSet<LayerId>& hidden)
{
    const Document& document = m_editor.document;
    const ViewOptions& shown = m_editor.view.options();
    const Tool tool = m_editor.toolbox.settings().tool;
    if (shown.marks || tool == Tool::Door || tool == Tool::Start) {
        overlays.arrivalsAndStart();
        overlays.doors(m_editor.toolbox.chosenDoor() ? m_editor.toolbox.chosenDoor()->id : DoorId(),
                       m_editor.toolbox.hovered() ? rectOf(*m_editor.toolbox.hovered()) : QRect());
    }
    const ObjectFinder& objects = m_renderer.objects();
    if (const std::optional<Project>& outcome = preview.outcome; outcome && tool == Tool::PlaceObject) {
        const LevelView placed(*outcome, m_level);
        m_outlines.paint(painter, projection(), clip, placed, ObjectFinder(placed.allLayers(), &objects),
                         {document.state().objects, false, hidden});
    } else if (shown.marks || isObjectTool(tool)) {
        m_outlines.paint(painter, projection(), clip, view, ObjectFinder(view.allLayers(), &objects),
                         {document.state().objects, tool == Tool::Objects, hidden});
    }
    if (shown.marks || isObjectTool(tool))
        paintReferences(painter, projection(), clip, view, objects, document.state().objects, hidden);
    if (shown.marks)
        paintItemLinks(painter, document.project(), m_links, [&](const Level& other) -> std::optional<Projection> {
            if (other.id == m_level)
                return projection();
            return placedBounds(other).adjusted(-1, -1, 1, 1).intersects(placedBounds(view.level())) &&
                           other.settings.place
                       ? std::optional(projectionBeside(projection(), view.level(), other))
                       : std::nullopt;
        });
    if (shown.marks)
        paintPins(overlays, view, m_editor.notes.open());
}

void Canvas::paintNeighbours(QPainter& painter, const QRect& clip)
{
    const Project& project = m_editor.document.project();
    const Level& level = m_editor.document.level();
    QColor veil = surroundColor();
    veil.setAlpha(150);
    for (const Level* other : neighboursOf(project, level)) {
        const Projection beside = projectionBeside(projection(), level, *other);
        m_neighbours.draw(painter, project, *other, beside, clip, m_editor.view.renderOptions(*other), 0,
                          groundOf(*other));
        const QRect shown = beside.wholeLevel() & QRect(QPoint(), size() * devicePixelRatio());
        beside.fill(painter, beside.cellsIn(clip) & other->bounds(), veil);
        if (std::min(shown.width(), shown.height()) > 24 * devicePixelRatio())
            paintCaption(painter, other->name, QRect(shown.center() + QPoint(0, 10), QSize(1, 1)), Qt::white);
    }
    m_neighbours.endFrame();
}

bool Canvas::goIntoNeighbour()
{
    const Level& level = m_editor.document.level();
    if (level.bounds().contains(cellAt(*m_position)))
        return false;
    for (const Level* other : neighboursOf(m_editor.document.project(), level)) {
        const Projection beside = projectionBeside(projection(), level, *other);
        if (!other->bounds().contains(beside.cellAt((*m_position * devicePixelRatio()).toPoint())))
            continue;
        const QPointF middle = QRectF(rect()).center() * devicePixelRatio() - beside.origin;
        const Viewpoint same{{middle.x() / beside.cell.width(), middle.y() / beside.cell.height()},
                             viewpoint().zoom,
                             viewpoint().fitted};
        const LevelId id = other->id;
        m_viewpoints[id] = same;
        m_editor.toolbox.cancel();
        m_editor.document.showLevel(id);
        return true;
    }
    return false;
}

void Canvas::paintPreview(QPainter& painter, const Preview& preview, const QRect& cells, const RenderOptions& options)
{
    if (!preview.outcome || !preview.outcome->levels.find(m_level))
        return;
    QRegion pixels;
    const Projection atWork = projection().onto(m_editor.toolbox.lattice());
    // The terrain brush also changes the cells around.
    constexpr int mended = 4;
    const QRegion shown =
        paintsTerrain(m_editor.document.state(), m_editor.toolbox.settings()) && !preview.mark.isEmpty()
            ? atWork.lattice.around(preview.mark.boundingRect(), mended) & cells
            : preview.mark & cells;
    if (atWork.lattice.isSquare()) {
        for (const QRect& rect : shown)
            pixels += atWork.pixelsOf(rect);
    } else if (!shown.isEmpty()) { // Slanted art nearly always rises above its cell.
        const QSize box = atWork.cell.toSize();
        pixels =
            atWork.pixelsOf(shown.boundingRect()).adjusted(-box.width(), -2 * box.width(), box.width(), box.height()) &
            QRect(QPoint(), size() * devicePixelRatio());
    }
    if (const ToolSettings& settings = m_editor.toolbox.settings();
        settings.tool == Tool::PlaceObject &&
        (settings.objectShape == ObjectShape::Sprite || !settings.objectType.isEmpty() || settings.placesText))
        pixels = projection().pixelsOf(rectOf(*m_editor.toolbox.hovered()).adjusted(-4, -4, 4, 4) & cells);
    if (pixels.isEmpty())
        return;
    painter.save();
    painter.setClipRegion(pixels, Qt::IntersectClip);

    if (!atWork.lattice.isSquare()) {
        painter.fillRect(pixels.boundingRect(), surroundColor());
        paintNeighbours(painter, QRect(QPoint(), size() * devicePixelRatio()));
    }
    m_previewRenderer.setOptions(options);
    m_previewRenderer.show(*preview.outcome, m_level);
    m_previewRenderer.draw(painter, projection(), pixels.boundingRect(), m_clock.timeMs(),
                           groundOf(m_editor.document.level()));
    painter.restore();
}

Qt::Edges Canvas::borderUnderPointer() const
{
    constexpr int reach = 5;
    const QRect bounds = m_editor.document.level().bounds();
    const Cell cell = cellAt(*m_position);
    bool isNear = false;
    forEachCell({-1, -1, 3, 3}, [&](QPoint way) { isNear |= bounds.contains(cellAt(*m_position + way * reach)); });
    Qt::Edges sides;
    sides.setFlag(Qt::LeftEdge, cell.x() < 0).setFlag(Qt::RightEdge, cell.x() > bounds.right());
    sides.setFlag(Qt::TopEdge, cell.y() < 0).setFlag(Qt::BottomEdge, cell.y() > bounds.bottom());
    return isNear ? sides : Qt::Edges();
}

Pointer Canvas::pointer() const
{
    const Toolbox& toolbox = m_editor.toolbox;
    const QPointF onDevice = *m_position * devicePixelRatio();
    Pointer pointer{projection().onto(toolbox.lattice()).cellAt(onDevice.toPoint()),
                    m_modifiers.testFlag(Qt::ShiftModifier), m_modifiers.testFlag(Qt::ControlModifier)};
    pointer.border = toolbox.isBusy() ? toolbox.heldBorder() : borderUnderPointer();
    if (pointer.border)
        pointer.place = (projection().lattice.fromColumnsAndRows() * projection().fromLevel()).inverted().map(onDevice);
    if (isObjectTool(m_editor.toolbox.settings().tool)) {
        pointer.pixel = (*m_position - QPointF(projection().origin) / devicePixelRatio()) / viewpoint().zoom;
        pointer.reach = handleReach / viewpoint().zoom;
    }
    return pointer;
}

void Canvas::point(Qt::KeyboardModifiers modifiers)
{
    m_modifiers = modifiers;
    if (m_position && !m_isFollowing)
        m_editor.toolbox.move(pointer());
}

void Canvas::scrollAtEdge()
{
    if (!m_position || !m_editor.toolbox.isBusy()) {
        m_edgeScroll.stop();
        return;
    }
    const QPointF inside(std::clamp<double>(m_position->x(), 0, width()),
                         std::clamp<double>(m_position->y(), 0, height()));
    const Level& level = m_editor.document.level();
    const bool goesOn = projection().wholeLevel().contains((inside * devicePixelRatio()).toPoint()) ||
                        level.settings.grows || m_editor.toolbox.heldBorder();
    if (inside != *m_position && goesOn)
        panBy((inside - *m_position) / 3);
}

void Canvas::pointerEvent(QMouseEvent& event)
{
    Toolbox& toolbox = m_editor.toolbox;
    // A click on a conflict asks about it, and must not paint there.
    if (const int conflict = m_editor.review.conflictAt(m_level, cellAt(event.position()));
        conflict >= 0 && !toolbox.isBusy()) {
        m_position.reset();
        toolbox.leave();
        setCursor(Qt::PointingHandCursor);
        if (event.type() == QEvent::MouseButtonPress)
            m_editor.review.choose(conflict);
        return;
    }
    m_position = event.position();
    point(event.modifiers());
    const Pointer pointer = this->pointer();
    setCursor(cursorOfSides(pointer.border, m_editor.document.level().lattice()));
    // Coming from a list or a button, the pointer brings the keyboard along, so that Space pans at once.
    if (QWidget* focus = window()->focusWidget(); qobject_cast<QAbstractItemView*>(focus) ||
                                                  qobject_cast<QAbstractButton*>(focus) ||
                                                  qobject_cast<ZoomView*>(focus) || qobject_cast<QSlider*>(focus))
        setFocus();
    if (event.button() != Qt::LeftButton && event.button() != Qt::RightButton)
        return;
    if (event.type() == QEvent::MouseButtonRelease) {
        const bool isClick =
            m_pressedAt && (event.position() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance();
        if (!isClick || !goIntoNeighbour())
            toolbox.release();
        m_pressedAt.reset();
    } else if (event.type() == QEvent::MouseButtonDblClick && event.button() == Qt::LeftButton) {
        toolbox.doubleClick(pointer);
    } else {
        m_pressedAt = event.button() == Qt::LeftButton ? m_position : std::nullopt;
        toolbox.press(pointer, event.button() == Qt::LeftButton ? Toolbox::Primary : Toolbox::Secondary);
        m_edgeScroll.start();
    }
}

bool Canvas::nudge(const QKeyEvent& key)
{
    const QPoint arrow = arrowOf(key);
    const EditState& now = m_editor.document.state();
    const Tool tool = m_editor.toolbox.settings().tool;
    if (arrow.isNull() || m_editor.toolbox.isBusy())
        return false;
    const Lattice lattice = m_editor.document.level().lattice();
    const QPointF cell = pixelsToNextCell(lattice, arrow);
    // Presses that follow each other are one step, for as long as the same things are moved.
    if (tool == Tool::Prefab && now.copy) {
        m_editor.edit(
            Tr::tr("Move copy"),
            [&](EditState& state) {
                return moveCopy(state, lattice.wayBetween({}, lattice.cellAt(lattice.centreOf({}) + cell)));
            },
            "nudge " + now.copy.text());
        return true;
    }
    if (!isObjectTool(tool) || now.objects.isEmpty())
        return false;
    m_editor.edit(
        Tr::tr("Nudge objects"),
        [&](EditState& state) { moveObjects(state, key.modifiers() & Qt::ShiftModifier ? cell : arrow); },
        fmt("nudge %1", qHash(now.objects)));
    return true;
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::Leave && !m_editor.toolbox.isBusy()) {
        m_position.reset();
        m_editor.toolbox.leave();
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool pressed = event->type() == QEvent::KeyPress;
        if (pressed && nudge(*key))
            return true;
        if (key->key() == Qt::Key_Tab && pressed) {
            emit tabPressed();
            return true;
        }
        if (key->key() == Qt::Key_Shift || key->key() == Qt::Key_Control)
            point(key->modifiers().setFlag(key->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                                           pressed));
    }
    return ZoomView::event(event);
}

} // namespace tilestride
