#pragma once

#include "widgets/controls/notice_bar.h"
#include "widgets/editor/editor.h"

namespace tilestride {

/// Writes levels out for other programs, and tells what was lost.
class ExportFlow {
public:
    ExportFlow(QWidget& window, Editor& editor, NoticeBar& notice);

    void exportLevels(bool allLevels = false);
    void exportAgain();
    void exportPalette();

private:
    QWidget& m_window;
    Editor& m_editor;
    Storage& m_storage;
    NoticeBar& m_notice;
};

} // namespace tilestride
