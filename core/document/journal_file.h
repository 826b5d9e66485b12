#pragma once

#include "core/document/kept_work.h"
#include "core/files/files.h"

namespace tilestride {

/// A journal is a series of compressed records, each with a checksum. The first ones hold the whole project and later
/// ones what has changed, and a last record closes each state. Its paths are relative to `folder`.
void writeJournalState(const ByteSink& sink, const KeptWork& work, const Project& before, const QString& folder);

/// Begins a journal with KeptWork::base. The first state then has that as its `before`.
void writeJournalBase(const ByteSink& sink, const Project& base, const QString& folder);

/// The last state that is whole.
[[nodiscard]] Result<KeptWork> readJournal(const FileContent& file);

[[nodiscard]] QByteArray journalFrame(const QByteArray& record);

} // namespace tilestride
