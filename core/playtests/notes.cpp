#include "core/playtests/notes.h"

#include "core/base/paths.h"
#include "core/base/text_file.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/replay/replay_file.h"
#include "core/images/images.h"
#include "core/playtests/folders.h"

#include <QDir>

namespace tilestride {
namespace {

QString fileBeside(const QString& path, const QString& suffix)
{
    return path.first(path.lastIndexOf(u'.') + 1) + suffix;
}

Cell nearestIn(const Level& level, Cell cell)
{
    return {std::clamp(cell.x(), 0, level.size.width() - 1), std::clamp(cell.y(), 0, level.size.height() - 1)};
}

Result<Note> readNote(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) { return parseNote({path, bytes}); });
}

} // namespace

QString Note::picturePath() const
{
    return fileBeside(path, "png");
}

QString Note::replayPath() const
{
    return fileBeside(path, "replay");
}

std::optional<Place> Note::placeIn(const Project& project) const
{
    const Level* own = project.levels.find(level) ? &project.levels[level] : levelNamed(project, levelName);
    if (!own)
        return std::nullopt;
    return Place{own->id, nearestIn(*own, own->displacement.value_or(Displacement()).currentCell(lastingCell))};
}

QByteArray noteText(const Note& note)
{
    Record record;
    record.add("note", 1)
        .add("text", note.text)
        .add("filed", note.filed.toUTC().toString(Qt::ISODate))
        .add("level", note.levelName)
        .add("levelId", note.level.text())
        .add("cell", toJson(note.lastingCell))
        .add("items", itemsJson(note.items))
        .add("tick", note.tick)
        .add("firstLevelId", note.firstLevel.text())
        .add("resolved", note.resolved);
    return (record.block(0) + u'\n').toUtf8();
}

Result<Note> parseNote(const FileContent& file)
{
    const auto json = decodeText(file.bytes, file.path).and_then([&](const DecodedText& decoded) {
        return parseJsonObject(decoded.text, file.path);
    });
    TILESTRIDE_CHECK(json);
    ReadLog log{file.path};
    Fields fields(*json, Tr::tr("the note"), log);
    if (fields.value("note") != 1)
        fields.expect("note", Tr::tr("the version 1"), fields.value("note"));
    Note note{file.path,
              fields.text("text"),
              QDateTime::fromString(fields.text("filed"), Qt::ISODate),
              LevelId::fromText(fields.text("levelId")),
              fields.text("level"),
              fields.point("cell", Fields::largest).value_or(Cell()),
              readItems(fields, "items"),
              fields.wideInteger("tick", 0, 0, Replay::mostTicks),
              LevelId::fromText(fields.text("firstLevelId")),
              fields.flag("resolved")};
    if (log.error)
        return fail(*log.error);
    return note;
}

Notes readNotes(const QString& home)
{
    Notes notes;
    for (const QString& path : filesIn(notesFolderOf(home), "note")) {
        if (Result<Note> note = readNote(path))
            notes.all.push_back(std::move(*note));
        else
            notes.unreadable.push_back(note.error());
    }
    return notes;
}

Result<Note> fileNote(const QString& home, const Run& run, const QString& text, const QImage& picture)
{
    if (text.trimmed().isEmpty())
        return fail("no-text", Tr::tr("say what you found"));
    const Level& level = run.level();
    const QDateTime now = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()).toUTC();
    // Testers on other branches must not come by the same name.
    const QString name = fmt("%1-%2.note", now.toString("yyyy-MM-dd-HHmmss"), Id<Note, 25>::make().text());
    const Note note{QDir(notesFolderOf(home)).filePath(name),
                    text.trimmed(),
                    now,
                    level.id,
                    level.name,
                    level.displacement.value_or(Displacement()).lastingCell(nearestIn(level, run.place().cell)),
                    run.game().itemsOf(run.state().ledger),
                    run.position(),
                    run.firstLevel()};
    const auto png = encodePng(picture, note.picturePath());
    TILESTRIDE_CHECK(png);
    TILESTRIDE_CHECK(writeFiles(
        {{note.picturePath(), *png}, {note.replayPath(), replayText(run.replaySoFar())}, {note.path, noteText(note)}}));
    return note;
}

Status setResolved(const QString& path, bool resolved)
{
    return readNote(path).and_then([&](Note note) {
        note.resolved = resolved;
        return writeFiles({{path, noteText(note)}});
    });
}

Result<NoteMoment> momentOf(const Project& project, const Note& note, const Compiled& earlier)
{
    const std::optional<Place> place = note.placeIn(project);
    if (!place)
        return fail("no-level", fmt(Tr::tr("the note was filed in “%1”, and that level is gone"), note.levelName));
    Result<Run> run = readReplay(note.replayPath()).and_then([&](Replay replay) {
        if (const Level* first = project.levels.find(note.firstLevel))
            replay.level = first->name;
        return Run::of(project, replay, earlier);
    });
    if (run)
        run->seek(run->length());
    if (run && Place{run->place().level, nearestIn(run->level(), run->place().cell)} == *place)
        return NoteMoment{std::move(*run), true};
    return NoteMoment{Run(project, place->level, place->cell, true, note.items, earlier)};
}

} // namespace tilestride
