#pragma once

#include "widgets/editor/editor.h"

#include <QLabel>
#include <QListWidget>

namespace tilestride {

/// The palette of prefabs and stored stamps.
class PrefabsPanel : public QWidget {
public:
    explicit PrefabsPanel(Editor& editor);

    /// For the context menu.
    [[nodiscard]] QWidget& list() const { return *m_list; }
    /// The digit of the stamp whose picture is selected, or 0.
    [[nodiscard]] int chosenStamp() const;

private:
    void refresh();
    void takeUp(const QListWidgetItem* item);

    Editor& m_editor;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_empty;
    Project m_shown; ///< Without its levels.
    int m_imagesRevision = -1;
    QHash<EditionId, QIcon> m_pictures;
};

} // namespace tilestride
