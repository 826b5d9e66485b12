#pragma once

#include "core/load_save/exporting.h"
#include "core/load_save/reading.h"
#include "tests/support/printers.h"

#include <QImage>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tilestride {

/// The result's value. A problem ends the test, with its message.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(describe(result.error()).toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The problem of a result that has to fail.
template <typename T>
[[nodiscard]] Problem refusal(const Result<T>& result)
{
    if (result)
        throw std::runtime_error("this should have been refused");
    return result.error();
}

MATCHER_P(Mentions, words, "mentions " + testing::PrintToString(words))
{
    return arg.contains(words);
}

[[nodiscard]] QStringList codesOf(const Problems& problems);
[[nodiscard]] QString sampleMap(const QString& name);

/// A folder that lasts as long as a test. Names are relative to it.
class TempFolder {
public:
    [[nodiscard]] QString path(const QString& name = {}) const;
    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const QImage& image) const;
    [[nodiscard]] QByteArray read(const QString& name) const;
    /// Every file below the folder, hidden ones too.
    [[nodiscard]] QMap<QString, QByteArray> contents() const;
    [[nodiscard]] QStringList names() const { return contents().keys(); }
    /// Copies all of sample_maps into the folder.
    void copySamples() const;
    [[nodiscard]] Project open(const QString& name, const ReadOptions& options = {}) const;

private:
    QTemporaryDir m_folder;
};

/// A layer's keys, row by row. -1 is an empty cell.
using KeyRows = std::vector<std::vector<Key>>;

[[nodiscard]] const Level& firstLevel(const Project& project);
[[nodiscard]] const Legend& firstLegend(const Project& project);
[[nodiscard]] KeyRows keyRowsOf(const Project& project, KeyKind kind, int layer = 0);
[[nodiscard]] QImage keyImageOf(const KeyRows& colors);
/// The tile with a key in the bottom layer of a level, by default the start level. It is made if there is none.
Tile& keyedTile(Project& project, KeyKind kind, Key key, LevelId level = {});
void paintKey(Project& project, Cell cell, KeyKind kind, Key key, LevelId level = {});
/// The cells of a layer of the start level.
[[nodiscard]] Grid& editCells(Project& project, int layer = 0);

/// These write the plan's files.
WritePlan saveMapInPlace(const Project& project, const Project& saved);
WritePlan exportMap(const Project& project, const ExportTarget& target);

} // namespace tilestride
