#pragma once

#include "core/review/clashes.h"
#include "core/review/revisions.h"

namespace tilestride {

/// The files of one project or map that git has left unmerged, be it in a merge, a rebase or from a stash.
class GitConflicts {
public:
    /// `known` are the files that it is kept in, as far as it could be opened. There are none outside a repository.
    [[nodiscard]] static GitConflicts of(const Source& source, const QStringList& known = {});

    [[nodiscard]] bool isEmpty() const { return m_blobs.isEmpty(); }
    [[nodiscard]] QStringList files() const { return m_blobs.keys(); }
    /// Whether git has the same ones now, in the files of that source.
    [[nodiscard]] bool areStillThoseOf(const Source& source) const;
    bool operator==(const GitConflicts& other) const { return m_blobs == other.m_blobs; }

    /// What those files that git has put its conflict markers in would hold instead, so that they open.
    [[nodiscard]] Result<std::vector<FileContent>> withoutMarkers() const;

    struct Settling {
        Clashes clashes;
        Project start; ///< The open project, with whatever git could not merge of their other changes.
    };
    [[nodiscard]] Result<Settling> settle(const Project& open) const;

    /// Tells git that the files are merged, as they are now saved. A level's file that the project no longer lists
    /// goes.
    [[nodiscard]] Status markSettled(const Project& saved) const;

private:
    using Blobs = std::array<QString, 3>; ///< The ancestor's, ours and theirs. Empty where that has no such file.
    using Texts = std::array<QByteArray, 3>;
    using Versions = std::array<std::vector<FileContent>, 3>; ///< Each has all of files(), in their order.

    [[nodiscard]] Result<Texts> textsOf(const QStringList& paths) const;
    /// Git merges the project file alone, and so drops tiles, rules and art that only these levels still use.
    [[nodiscard]] QByteArray withRecordsUsedBy(const QByteArrayList& levels, QByteArray projectText) const;
    /// With that side, 1 or 2, winning each conflict.
    [[nodiscard]] Result<Project> projectWonBy(int side, Conflicts& conflicts) const;
    [[nodiscard]] Result<QByteArray> wholeMergeOf(const QString& path, const QByteArray& onDisk) const;
    [[nodiscard]] Result<Project> withWhatGitLeftOut(const Project& open) const;
    [[nodiscard]] Result<Settling> settleProject(const Project& open) const;
    [[nodiscard]] Result<Versions> versionsOfMaps() const;
    [[nodiscard]] Result<std::vector<FileContent>> theirsWithoutEdits(const Versions& versions) const;
    [[nodiscard]] Result<std::vector<FileContent>> oursWithTheirLines() const;
    [[nodiscard]] Result<Settling> settleMaps(const Project& open) const;

    Repository m_repository;
    Source m_source;
    QMap<QString, Blobs> m_blobs;
};

} // namespace tilestride
