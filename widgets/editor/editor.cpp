#include "widgets/editor/editor.h"
#include "core/edits/level_edits.h"
#include "core/edits/transition_edits.h"
#include "core/formats/map_format.h"

namespace tilestride {

Editor::Editor() : document(newProject({tr("Level 1")})), toolbox(document), sheetWatcher(document, images)
{
    connect(&toolbox, &Toolbox::refused, this, &Editor::notice);
    connect(&toolbox, &Toolbox::arrived, this, &Editor::revealWanted);
    connect(&sheetWatcher, &SheetWatcher::reloaded, this, &Editor::artChanged);
    connect(&toolbox, &Toolbox::settingsChanged, this, [this] {
        const TileId tile = toolbox.chosenTile() ? toolbox.chosenTile()->id : TileId();
        if (std::exchange(m_slotTile, tile) == tile)
            return;
        m_slot.reset();
        emit slotChanged();
    });
    connect(&document, &Document::wasReset, this, [this] {
        m_slot.reset();
        setAssigning(false);
        showAlternate(0);
    });
}

void Editor::follow(QObject* receiver, const std::function<void()>& refresh)
{
    // Waiting for the event loop also lets a control finish the signal that made the edit before it is rebuilt.
    auto* soon = new QTimer(receiver);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, receiver, refresh);
    connect(&document, &Document::changed, soon, [soon](const Change& change) {
        if (std::holds_alternative<ProjectChanged>(change))
            soon->start();
    });
    connect(&document, &Document::placeChanged, soon, qOverload<>(&QTimer::start));
    connect(this, &Editor::artChanged, soon, qOverload<>(&QTimer::start));
    connect(this, &Editor::slotChanged, soon, qOverload<>(&QTimer::start));
    refresh();
}

void Editor::setView(bool ViewOptions::*option, bool on)
{
    m_view.*option = on;
    emit viewChanged();
}

void Editor::showAlternate(int alternate)
{
    images.showAlternate(alternate);
    emit artChanged();
}

RenderOptions Editor::renderOptions(const Level& level) const
{
    return {.keyColors = m_view.keyColors, .transitions = m_view.transitions, .label = swatchLabel(level)};
}

void Editor::goTo(LevelId level, std::optional<Cell> cell)
{
    document.showLevel(level);
    emit revealWanted(cell);
}

void Editor::setAssigning(bool assigning)
{
    m_assigning = assigning;
    emit slotChanged();
}

std::optional<ArtSlot> Editor::artSlot() const
{
    const Legend& legend = document.legend();
    if (m_slot && (m_slot->kind == ArtSlot::HeroPose ||
                   (m_slot->legend == legend.id &&
                    (legend.tiles.find(m_slot->tile) || legend.transitions.find(m_slot->transition)))))
        return m_slot;
    const Tile* tile = toolbox.chosenTile();
    return tile ? std::optional(ArtSlot{.legend = document.legend().id, .tile = tile->id}) : std::nullopt;
}

void Editor::chooseSlot(const ArtSlot& slot)
{
    m_slot = slot;
    setAssigning(true);
}

void Editor::assign(const ArtSlot& slot, const SheetBlock& block)
{
    const std::vector<Frame> frames = framesOf(block.sheet, block.rects);
    if (slot.kind == ArtSlot::TransitionSlot && frames.size() > 1 && !m_animatesTransitions) {
        edit(tr("Fill transition slots"),
             [&](EditState& state) { fillSlots(state.project, slot, frames, block.columns); });
        return;
    }
    const QString text = frames.empty()      ? tr("Clear art")
                         : frames.size() > 1 ? tr("Assign an animation")
                                             : tr("Assign art");
    edit(text, [&](EditState& state) { assignArt(state.project, slot, frames); });
}

} // namespace tilestride
