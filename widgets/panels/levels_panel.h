#pragma once

#include "widgets/controls/drag_tree.h"
#include "widgets/editor/editor.h"

#include <QLineEdit>
#include <QTimer>

namespace tilestride {

/// The project's levels in their folders, each with a picture.
class LevelsPanel : public QWidget {
public:
    explicit LevelsPanel(Editor& editor);

    /// The current row: a level or a folder.
    void rename();
    void renameFolder(const QString& folder);
    /// Those of the selected rows and folders, or else the current one.
    [[nodiscard]] QList<LevelId> selectedLevels() const;

    [[nodiscard]] QSize sizeHint() const override { return {210, 110}; }

private:
    /// What a row shows, so that the rows are made again only when that changes.
    using Row = std::tuple<LevelId, QString, QString, bool, bool, QSize>;

    void refresh();
    void makeRows();
    void filter();
    void drawPictures();
    void showEvent(QShowEvent* /*event*/) override { m_drawSoon.start(); }
    /// Keeps the current level in sight when the list gets another size.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void takeName(const QTreeWidgetItem* item);
    void drop(const QTreeWidgetItem* target, DragTree::Place place);

    Editor& m_editor;
    QLineEdit* m_filter;
    DragTree* m_list;
    std::vector<Row> m_rows;
    LevelId m_current;
    QHash<LevelId, QTreeWidgetItem*> m_items;
    QHash<QString, QTreeWidgetItem*> m_folders;
    QHash<LevelId, QIcon> m_pictures;
    QSet<LevelId> m_upToDate;
    QTimer m_drawSoon;
};

} // namespace tilestride
