#pragma once

#include "widgets/editor/editor.h"
#include <QComboBox>

namespace tilestride {

/// What the place tool places: a plain shape, or one of the project's types.
class ObjectChoice : public QComboBox {
public:
    explicit ObjectChoice(Editor& editor);
};

} // namespace tilestride
