#pragma once

#include "widgets/editor/editor.h"
#include <QLayout>

namespace tilestride {

/// A tile's stack of looks, bottom first, each with its chance and its weighted sprites.
class LooksEditor : public QWidget {
public:
    explicit LooksEditor(Editor& editor);

    void showTile(const Tile& tile);

private:
    [[nodiscard]] QLayout* rowsOf(int position, const Look& look);
    /// `keepsRows` says that the controls already show the result.
    void change(const QString& text, bool keepsRows, const std::function<void(Looks&)>& edit);

    Editor& m_editor;
    ArtSlot m_slot;
    std::optional<Looks> m_shown;
    QWidget* m_rows = nullptr;
};

} // namespace tilestride
