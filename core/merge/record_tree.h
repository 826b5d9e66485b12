#pragma once

#include "core/files/files.h"

#include <QJsonObject>

namespace tilestride {

/// A line of a project or level file, with the lines that belong to it. It knows no more of their meaning than a merge
/// needs.
struct RecordNode {
    QString key; ///< The same for the same record on every branch.
    QString keyword;
    QString line;
    QJsonObject fields;
    QStringList rows; ///< A layer's cells. For a stamp, all of its further lines.
    std::vector<RecordNode> children;

    /// `line` does not count, being the fields in one of their spellings.
    bool operator==(const RecordNode& other) const;

    /// For messages.
    [[nodiscard]] QString title() const;
};

/// Gives a node other fields, in the order that its line or `otherLine` had them.
void setFields(RecordNode& node, const QJsonObject& fields, const QString& otherLine = {});

/// Each cell's word. Empty for a row that is not valid.
[[nodiscard]] QList<QStringView> cellsOfRow(QStringView row);
[[nodiscard]] QString rowOfCells(const QList<QStringView>& cells);

/// The root's line is the file's heading. An empty file gives an empty tree.
[[nodiscard]] Result<RecordNode> readRecordTree(const FileContent& file);
[[nodiscard]] QByteArray recordTreeText(const RecordNode& root);

} // namespace tilestride
