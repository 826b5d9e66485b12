#pragma once

#include "core/resolve/item_marks.h"
#include "widgets/editor/editor.h"

#include <QTimer>

namespace tilestride {

/// Follows the selected piece, and all that gives or needs the same items.
class ItemLinks : public QObject {
    Q_OBJECT

public:
    explicit ItemLinks(Editor& editor);

    /// The selected object or door. Of the chosen tile, the cells in the selection, or else those nearest to the
    /// pointer. Null if the current level has none.
    [[nodiscard]] const ItemMark* origin() const;
    /// The origin is among them.
    [[nodiscard]] const std::vector<ItemMark>& marks() const { return m_marks; }

signals:
    void changed();

private:
    void renew();

    Editor& m_editor;
    MechanicsOwner m_owner;
    std::vector<ItemMark> m_marks;
    QTimer m_soon;
};

} // namespace tilestride
