#include "widgets/editor/item_links.h"

#include "core/resolve/level_view.h"

namespace tilestride {
namespace {

/// With a selection tool, the piece on a small selection. Otherwise what the toolbox has chosen.
MechanicsOwner selectedPiece(const Editor& editor)
{
    if (!isSelectionTool(editor.toolbox.settings().tool)) {
        const std::vector<MechanicsOwner> chosen = editor.toolbox.chosenMechanics();
        return chosen.size() == 1 ? chosen.front() : MechanicsOwner();
    }
    const QRect selected = editor.document.selection().boundingRect();
    const LevelView view(editor.document.project(), editor.document.level().id);
    const auto hasItems = [](const Tile& tile) { return !tile.mechanics.items().isEmpty(); };
    for (int layer = view.layerCount() - 1; layer >= 0 && !selected.isEmpty() && areaOf(selected.size()) <= 16; --layer)
        if (const std::vector<Cell> cells = view.cellsWhere(layer, selected, hasItems); !cells.empty())
            return {.legend = view.legend(layer).id, .tile = view.tileAt(layer, cells.front())->id};
    return {};
}

} // namespace

ItemLinks::ItemLinks(Editor& editor) : m_editor(editor)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(60);
    connect(&m_soon, &QTimer::timeout, this, &ItemLinks::renew);
    const auto later = [this] { m_soon.start(); };
    connect(&editor.document, &Document::changed, this, later);
    connect(&editor.document, &Document::selectionChanged, this, later);
    connect(&editor.document, &Document::objectsSelected, this, later);
    connect(&editor.toolbox, &Toolbox::settingsChanged, this, later);
}

void ItemLinks::renew()
{
    m_owner = selectedPiece(m_editor);
    const std::optional<OwnedMechanics> mechanics = mechanicsOwnedBy(m_editor.document.state(), m_owner);
    const std::vector<ItemMark> marks =
        marksOfItems(m_editor.document.project(), mechanics ? mechanics->all.items() : QStringList());
    if (!std::exchange(m_marks, marks).empty() || !marks.empty())
        emit changed();
}

const ItemMark* ItemLinks::origin() const
{
    const QRegion& selection = m_editor.document.selection();
    const Cell pointer =
        !selection.isEmpty() ? selection.boundingRect().center() : m_editor.toolbox.hovered().value_or(Cell());
    const auto distanceTo = [&](const ItemMark& mark) { return (mark.cells.center() - pointer).manhattanLength(); };
    const ItemMark* nearest = nullptr;
    for (const ItemMark& mark : m_marks)
        if (mark.level == m_editor.document.level().id &&
            MechanicsOwner{{}, mark.object, mark.door, mark.legend, mark.tile} == m_owner &&
            (!nearest || distanceTo(mark) < distanceTo(*nearest)))
            nearest = &mark;
    return nearest;
}

} // namespace tilestride
