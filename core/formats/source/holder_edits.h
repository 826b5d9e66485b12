#pragma once

#include "core/formats/source/found_grid.h"

/// Adding a level's part to a text, and taking one out.
namespace tilestride::source {

/// `holders` are in the order of the text.
void removeHolders(TextPatch& patch, QByteArrayView text, const std::vector<const Holder*>& holders);
/// What follows `model` in the text, so that there is another like it. `changes` are those to the copy.
[[nodiscard]] QByteArray copyOfHolder(QByteArrayView text, const Holder& model, TextPatch changes, const QString& name,
                                      QStringList& takenNames);

} // namespace tilestride::source
