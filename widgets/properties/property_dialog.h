#pragma once

#include "core/edits/property_edits.h"
#include "widgets/editor/editor.h"

#include <QWidget>

namespace tilestride {

/// Adds a property to each of the owners, or says anew what one that they have is. Gives its name, or nothing if the
/// user cancels.
QString askProperty(QWidget* parent, Editor& editor, const std::vector<PropertyOwner>& owners,
                    const Property& former = {});

/// The same for an enum of the project.
QString askEnum(QWidget* parent, Editor& editor, const Enum& former = {});

} // namespace tilestride
