#pragma once

#include "core/files/files.h"
#include "core/play/run.h"

#include <QDateTime>
#include <QImage>

namespace tilestride {

/// What a tester has found. It is a file of its own, with a picture and a replay of the same name beside it.
struct Note {
    QString path;
    QString text;
    QDateTime filed;
    LevelId level;
    QString levelName; ///< For maps that are opened in place, whose levels have new ids each time.
    Cell lastingCell;  ///< See `Displacement`.
    Items items;
    qint64 tick = 0;
    LevelId firstLevel; ///< Of its replay, which knows it only by the name that it had.
    bool resolved = false;

    [[nodiscard]] QString picturePath() const;
    [[nodiscard]] QString replayPath() const;
    /// Where it is now. None, if its level is gone. A cell that has been cut off gives the nearest one.
    [[nodiscard]] std::optional<Place> placeIn(const Project& project) const;

    bool operator==(const Note&) const = default;
};

struct Notes {
    std::vector<Note> all; ///< The oldest first.
    Problems unreadable;

    bool operator==(const Notes&) const = default;
};

[[nodiscard]] QByteArray noteText(const Note& note);
[[nodiscard]] Result<Note> parseNote(const FileContent& file);
[[nodiscard]] Notes readNotes(const QString& home);

/// Of the moment at which a run stands.
[[nodiscard]] Result<Note> fileNote(const QString& home, const Run& run, const QString& text, const QImage& picture);
[[nodiscard]] Status setResolved(const QString& path, bool resolved);

struct NoteMoment {
    Run run;
    bool isReplayed = false; ///< Otherwise the replay no longer leads there, and he is put there with his items.
};
[[nodiscard]] Result<NoteMoment> momentOf(const Project& project, const Note& note, const Compiled& earlier = {});

} // namespace tilestride
