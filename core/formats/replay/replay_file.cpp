#include "core/formats/replay/replay_file.h"

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/files/files.h"
#include "core/formats/json/fields.h"
#include "core/formats/json/json_text.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/replay/path_records.h"

#include <QJsonArray>

namespace tilestride {
namespace {

/// Only a replay that starts with items needs it. A reader of version 1 would play that without them.
constexpr int versionWithItems = 2;

QString lettersOf(quint8 input)
{
    QString letters;
    for (int bit = 0; bit < inputLetters.size(); ++bit)
        if (input >> bit & 1)
            letters += inputLetters[bit];
    return letters;
}

std::optional<quint8> inputOf(const QString& letters)
{
    quint8 input = 0;
    for (const QChar letter : letters) {
        const qsizetype bit = inputLetters.indexOf(letter, 0, Qt::CaseInsensitive);
        if (bit < 0)
            return std::nullopt;
        input |= 1U << bit;
    }
    return input;
}

} // namespace

QByteArray replayText(const Replay& replay)
{
    QStringList runs;
    for (auto from = replay.inputs.begin(); from != replay.inputs.end();) {
        const auto to = std::find_if(from, replay.inputs.end(), [&](quint8 input) { return input != *from; });
        runs << jsonText(QJsonArray{lettersOf(*from), static_cast<int>(to - from)});
        from = to;
    }
    Record record;
    record.add("replay", replay.items.isEmpty() ? 1 : versionWithItems)
        .add("level", replay.level)
        .add("cell", toJson(replay.cell))
        .add("mobs", replay.mobs)
        .addIf(!replay.items.isEmpty(), "items", itemsJson(replay.items));
    if (replay.end)
        record.addJson("end", Record()
                                  .add("level", replay.end->level)
                                  .add("cell", toJson(replay.end->cell))
                                  .add("finished", replay.end->finished)
                                  .text());
    QJsonObject corners;
    for (const auto& [level, corner] : replay.corners)
        corners[level.text()] = toJson(corner);
    record.addIf(!corners.isEmpty(), "corners", corners);
    record.addJson("inputs", jsonBlock(runs, 1));
    if (!replay.path.empty())
        record.addJson("path", jsonBlock(pathRecords(replay.path), 1));
    return (record.block(0) + u'\n').toUtf8();
}

Result<Replay> readReplay(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) { return parseReplay({path, bytes}); });
}

Result<Replay> parseReplay(const FileContent& file)
{
    const QString& path = file.path;
    const auto json = decodeText(file.bytes, path).and_then([&](const DecodedText& decoded) {
        return parseJsonObject(decoded.text, path);
    });
    TILESTRIDE_CHECK(json);
    if (!json->contains("replay"))
        return fail("no-replay", Tr::tr("this is not a replay: it has no \"replay\""), path);
    ReadLog log{path};
    Fields fields(*json, Tr::tr("the replay"), log);
    if (fields.value("replay") != 1 && fields.value("replay") != versionWithItems)
        fields.expect("replay", fmt(Tr::tr("the version 1 or %1"), versionWithItems), fields.value("replay"));
    Replay replay{fields.text("level"), fields.point("cell").value_or(Cell()), fields.flag("mobs")};
    replay.items = readItems(fields, "items");
    if (Fields end = fields.object("end"); fields.has("end"))
        replay.end = {end.text("level"), end.point("cell", Fields::largest).value_or(Cell()), end.flag("finished")};
    if (replay.level.isEmpty())
        fields.expect("level", Tr::tr("the name of the level in which the run starts"), fields.value("level"));
    if (!fields.has("inputs"))
        fields.expect("inputs", Tr::tr("a list of what is pressed, and for how many ticks"), fields.value("inputs"));
    if (!fields.has("cell"))
        fields.expect("cell", Tr::tr("the cell on which the run starts"), {});
    for (const QJsonValue run : fields.list("inputs")) {
        const std::optional<quint8> input = inputOf(run[0].toString("?"));
        const qint64 ticks = run[1].toInteger(-1);
        if (!input || ticks < 0) {
            fields.expect("inputs",
                          fmt(Tr::tr("pairs of letters from %1 and a number of ticks"), inputLetters.toString()), run);
            break;
        }
        if (ticks > Replay::mostTicks - std::ssize(replay.inputs))
            return fail("limit", fmt(Tr::tr("a replay holds at most %1 ticks"), Replay::mostTicks), path);
        replay.inputs.insert(replay.inputs.end(), ticks, *input);
    }
    replay.path = readPath(fields);
    Fields corners = fields.object("corners");
    for (const QString& level : corners.keys())
        replay.corners[LevelId::fromText(level)] = corners.point(level, Fields::largest).value_or(Cell());
    if (log.error)
        return fail(*log.error);
    return replay;
}

} // namespace tilestride
