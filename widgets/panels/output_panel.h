#pragma once

#include "widgets/controls/log_view.h"
#include "widgets/editor/editor.h"

namespace tilestride {

/// What the user's own game prints.
class OutputPanel : public LogView {
public:
    explicit OutputPanel(Editor& editor);
};

} // namespace tilestride
