#pragma once

#include "core/files/files.h"
#include "core/formats/features.h"
#include "core/formats/ldtk/definitions.h"
#include "core/formats/ldtk/names.h"
#include "core/formats/ldtk/project_reader.h"

namespace tilestride::ldtk {

/// What the parts that describe a project in LDtk's terms share.
struct Job {
    const Json& root; ///< The tree that is to be changed,
    const Definitions& definitions;
    const ReadProject& read; ///< and what it holds.
    const Project project;
    const Project& saved; ///< Where levels disagree about what they share in LDtk, what differs from this counts.
    QString target;
    bool isInPlace = false;
    Uids uids;

    /// The project, with what saving has settled: the numbers of new values, and the rolls of new rules.
    Project settled = project;
    std::vector<FileContent> images;
    Features lacking;
    QMap<Feature, QString> instead;
    QStringList lostParts; ///< What is no Feature.
    Problems notes;
    std::optional<Problem> error;

    void lose(Feature feature, bool isLost = true, const QString& how = {});
    void lose(const QString& part, bool isLost = true);
    /// All that these have, besides their art.
    void loseMeaningOf(const std::vector<Tile>& tiles);
    void note(const QString& message);
    void refuse(const QString& code, const QString& message);
    [[nodiscard]] Identifiers identifiers(const Json::List& kept, const QStringList& names,
                                          std::string_view key = "identifier") const
    {
        return {root["identifierStyle"].text(), kept, names, key};
    }
    /// Names the loss if more than spaces and letter case have changed.
    QString identifierOf(Identifiers& among, const QString& name, const Json& record);
};

} // namespace tilestride::ldtk
