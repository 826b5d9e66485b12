#pragma once

#include "core/base/problem.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

namespace tilestride {

/// Any value as compact JSON.
[[nodiscard]] QString jsonText(const QJsonValue& value);
/// `firstLine` is the line of the file on which the text starts.
[[nodiscard]] Result<QJsonObject> parseJsonObject(const QString& text, const QString& file, int firstLine = 1);

[[nodiscard]] QJsonArray toJson(QPoint point);
[[nodiscard]] QJsonArray toJson(QSize size);
[[nodiscard]] QJsonArray toJson(const QRect& rect);

/// A JSON object whose keys stay in the order they were added, which QJsonObject's do not.
class Record {
public:
    Record& add(const QString& key, const QJsonValue& value) { return addJson(key, jsonText(value)); }
    Record& addIf(bool wanted, const QString& key, const QJsonValue& value) { return wanted ? add(key, value) : *this; }
    /// `json` is already JSON text.
    Record& addJson(const QString& key, const QString& json);

    void addAll(const Record& other) { m_members << other.m_members; }

    [[nodiscard]] bool isEmpty() const { return m_members.isEmpty(); }
    /// On one line.
    [[nodiscard]] QString text() const;
    /// One member a line. `depth` is that of the closing brace.
    [[nodiscard]] QString block(int depth) const;

private:
    QStringList m_members;
};

/// A JSON array with one item a line. `depth` is that of the closing bracket.
[[nodiscard]] QString jsonBlock(const QStringList& items, int depth);

} // namespace tilestride
