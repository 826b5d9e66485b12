#pragma once

#include "core/base/problem.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace tilestride {

/// The files of one editor among the journals: `.about` names what it has open, `.lock` shows that it is running, and
/// `.journal` is there while it has unsaved work.
struct JournalEntry {
    QString stem;     ///< The files' path without a suffix.
    QString document; ///< A real path. Empty for an untitled project.

    [[nodiscard]] QString journalPath() const { return stem + ".journal"; }
    [[nodiscard]] QDateTime lastEdit() const;

    /// Null while its editor is running.
    [[nodiscard]] std::unique_ptr<QLockFile> lock() const;
    [[nodiscard]] Status announce() const;
    void remove() const;
};

[[nodiscard]] QString journalFolder();
[[nodiscard]] std::vector<JournalEntry> journalsIn(const QString& folder);

/// The unsaved work of editors that are no longer running, newest first. Their other files are cleared away.
[[nodiscard]] std::vector<JournalEntry> leftoverJournals(const QString& folder);

} // namespace tilestride
