#pragma once

#include "widgets/editor/editor.h"
#include <QListWidget>

namespace tilestride {

class LevelsPanel : public QListWidget {
public:
    explicit LevelsPanel(Editor& editor);

    [[nodiscard]] QSize sizeHint() const override { return {210, 110}; }

private:
    void refresh();

    Editor& m_editor;
};

} // namespace tilestride
