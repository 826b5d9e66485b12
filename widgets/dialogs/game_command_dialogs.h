#pragma once

#include <QWidget>
#include <optional>

namespace tilestride {

/// `whereKept` and `whatFolder` are sentences about this project. It gives an empty command for none.
[[nodiscard]] std::optional<QString> askGameCommand(QWidget* parent, const QString& command, const QString& whatFolder,
                                                    const QString& whereKept);

/// Shows a command that the user has not typed here, word by word. Only a deliberate choice allows it.
[[nodiscard]] bool askToAllowCommand(QWidget* parent, const QStringList& words, const QString& folder);

} // namespace tilestride
