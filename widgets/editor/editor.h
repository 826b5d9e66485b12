#pragma once

#include "core/document/game_process.h"
#include "core/document/sheet_watcher.h"
#include "core/document/storage.h"
#include "core/tools/toolbox.h"
#include "widgets/controls/controls.h"
#include "widgets/editor/art_assigner.h"
#include "widgets/editor/note_book.h"
#include "widgets/editor/review.h"
#include "widgets/editor/script_book.h"
#include "widgets/editor/suite_runner.h"
#include "widgets/editor/view_state.h"

namespace tilestride {

/// What the parts of one window share. Panels reach each other only through this.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    Document document;
    Toolbox toolbox;
    SheetImages images;
    SheetWatcher sheetWatcher;
    ViewState view;
    ArtAssigner art;
    Storage storage{document};
    NoteBook notes{storage};
    SuiteRunner suite{document, storage, view};
    GameProcess ownGame;
    ScriptBook scripts{document, storage};
    Review review{document, storage};

    /// As Document::edit(), and tells the user if it is refused.
    template <typename Edit>
    bool edit(const QString& text, Edit change, const QString& mergeKey = {})
    {
        const Status done = document.edit(text, change, mergeKey);
        if (!done)
            emit notice(sentenceOf(done.error()));
        return done.has_value();
    }

    /// The same on another thread, with a progress bar if it takes long. `change` must touch no widget.
    bool editAtLength(const QString& text, const std::function<void(EditState&)>& change);

    /// Calls `refresh` now, and once after each burst of changes to anything but cells, or to the art or the place.
    void follow(QObject* receiver, const std::function<void()>& refresh);
    /// The same for a panel, which costs nothing while it is out of sight. Gives a function that asks for one more
    /// call.
    std::function<void()> followWhileShown(QWidget* panel, const std::function<void()>& refresh);
    /// As edit(), for the order and the folders of levels. A game's own files have neither, so there it says that.
    bool arrangeLevels(const QString& text, const std::function<void(Project&)>& change);
    /// As edit(), and in every level that has the layer if the user has asked for that.
    bool editLayers(const QString& text, const std::function<Status(EditState&)>& change);

    /// Whether a dialog or a gesture is at work on the project, so that changes from outside have to wait.
    [[nodiscard]] bool isBusy() const;

    void showAlternate(int alternate);
    void goTo(LevelId level, std::optional<Cell> cell);
    /// Selects an object of any level, and shows it.
    void goTo(Reference object);
    /// After a resize. It says nothing of none.
    void tellOfCutDoors(int count);

signals:
    void artChanged();
    void notice(const QString& text);
    void revealWanted(std::optional<tilestride::Cell> cell);
    void sheetWanted(tilestride::SheetId sheet);
    /// Its grid is only a guess so far.
    void sheetAdded(tilestride::SheetId sheet);
    void inspectorWanted();

    void noteWanted(const tilestride::Note& note);
    /// To be watched from a tick.
    void replayWanted(const QString& path, qint64 tick);
    void transitionWanted(tilestride::TransitionId transition);
    void ruleWanted(const tilestride::RulePlace& place);
    void terrainSetsWanted();
};

} // namespace tilestride
