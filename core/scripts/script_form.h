#pragma once

#include "core/base/problem.h"
#include <QJsonArray>
#include <QJsonObject>

namespace tilestride {

/// One thing that a script's command asks before it runs.
struct ScriptField {
    enum Kind { Text, Integer, Number, Boolean, Choice, TileName, LevelName };

    QString name;
    QString label;
    Kind kind = Text;
    QJsonValue value; ///< What it starts with.
    double least = 0;
    double most = 0;
    QStringList choices;

    /// Nothing, unless the field can hold it.
    [[nodiscard]] std::optional<QJsonValue> valueOfText(const QString& text) const;
    [[nodiscard]] QString whatItTakes() const;
    bool operator==(const ScriptField&) const = default;
};
using ScriptForm = std::vector<ScriptField>;

[[nodiscard]] Result<ScriptForm> readScriptForm(const QJsonArray& fields);
/// The form's own values, and over them those typed as "name=value".
[[nodiscard]] Result<QJsonObject> valuesOfForm(const ScriptForm& form, const QStringList& typed = {});

} // namespace tilestride
