#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>

namespace tilestride {

/// Whether a level refers to the record with this id. Git hands over one file at a time, and so cannot tell.
using IsInUse = std::function<bool(const QString& id)>;

/// By the texts of level files, which are searched when the first id is asked about.
[[nodiscard]] IsInUse usedBy(const QByteArrayList& levels);

} // namespace tilestride
