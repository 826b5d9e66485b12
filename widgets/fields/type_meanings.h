#pragma once

#include "core/edits/set_up.h"
#include "widgets/editor/editor.h"
#include <QTreeWidget>

namespace tilestride {

/// A row for each type: what its objects are in play, and by which of their fields.
class TypeMeaningsTable : public QTreeWidget {
public:
    /// It changes `meanings`, which must outlive it, and then calls `changed`.
    TypeMeaningsTable(Editor& editor, std::vector<TypeMeaning>& meanings, const std::function<void()>& changed);
};

/// As a sentence. Empty for a type without one.
[[nodiscard]] QString dutyInWords(const ObjectType& type);

} // namespace tilestride
