#pragma once

#include "core/document/sheet_watcher.h"
#include "core/edits/art_edits.h"
#include "core/render/render_options.h"
#include "core/tools/toolbox.h"
#include "widgets/controls/controls.h"
#include "widgets/editor/sheet_block.h"

namespace tilestride {

struct ViewOptions {
    bool grid = false;
    bool keyColors = false;
    bool transitions = true;
    bool dimOthers = false;
    bool marks = true; ///< Doors, arrivals and the start.
    bool solid = false;
    bool screens = false;
    bool reach = false;
    bool jumpArc = false;
};

/// What the parts of one window share. Panels reach each other only through this.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    Document document;
    Toolbox toolbox;
    SheetImages images;
    SheetWatcher sheetWatcher;

    /// As Document::edit(), and tells the user if it is refused.
    template <typename Edit>
    bool edit(const QString& text, Edit change, const QString& mergeKey = {})
    {
        const Status done = document.edit(text, change, mergeKey);
        if (!done)
            emit notice(sentenceOf(done.error()));
        return done.has_value();
    }

    /// Calls `refresh` now, and once after each burst of changes to anything but cells, or to the art or the place.
    void follow(QObject* receiver, const std::function<void()>& refresh);

    [[nodiscard]] const ViewOptions& view() const { return m_view; }
    void setView(bool ViewOptions::*option, bool on);
    void showAlternate(int alternate);
    [[nodiscard]] RenderOptions renderOptions(const Level& level) const;
    void goTo(LevelId level, std::optional<Cell> cell);

    /// Whether a click on a sheet assigns art rather than takes up a stamp.
    [[nodiscard]] bool isAssigning() const { return m_assigning; }
    void setAssigning(bool assigning);
    /// Where that art goes: the slot that was last chosen, or else the chosen tile's first look.
    [[nodiscard]] std::optional<ArtSlot> artSlot() const;
    void chooseSlot(const ArtSlot& slot);
    /// Several cells make an animation, or for a transition fill that slot and the following ones. None clear the slot.
    void assign(const ArtSlot& slot, const SheetBlock& block);
    void setAnimatesTransitions(bool animates) { m_animatesTransitions = animates; }

signals:
    void viewChanged();
    void artChanged();
    void slotChanged();
    void notice(const QString& text);
    void revealWanted(std::optional<tilestride::Cell> cell);
    void sheetWanted(tilestride::SheetId sheet);
    void inspectorWanted();
    void transitionWanted(tilestride::TransitionId transition);

private:
    ViewOptions m_view;
    bool m_assigning = false;
    bool m_animatesTransitions = false;
    std::optional<ArtSlot> m_slot;
    TileId m_slotTile;
};

} // namespace tilestride
