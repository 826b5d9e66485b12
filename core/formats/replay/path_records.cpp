#include "core/formats/replay/path_records.h"

namespace tilestride {
namespace {

/// In the order of `inputLetters`.
constexpr std::array<Cell, 4> stepOffsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// Steps such as "7R6R3U": the ticks since the last one, and a letter. Returns whether they were all that.
bool addSteps(Waypoints& path, QStringView steps)
{
    qsizetype from = 0;
    for (qsizetype position = 0; position < steps.size(); ++position) {
        const qsizetype way = inputLetters.first(stepOffsets.size()).indexOf(steps[position], 0, Qt::CaseInsensitive);
        if (way < 0)
            continue;
        bool isNumber = false;
        const qint64 tick = path.back().tick + steps.sliced(from, position - from).toUInt(&isNumber);
        if (!isNumber || tick > Replay::mostTicks)
            return false;
        path.push_back({tick, path.back().level, path.back().cell + stepOffsets.at(way)});
        from = position + 1;
    }
    return from == steps.size();
}

} // namespace

QStringList pathRecords(const Waypoints& path)
{
    QStringList records;
    for (std::size_t next = 0; next < path.size();) {
        const Waypoint& first = path[next];
        QString steps;
        for (++next; next < path.size() && !path[next - 1].dies && path[next].level == first.level; ++next) {
            const auto* offset = std::ranges::find(stepOffsets, path[next].cell - path[next - 1].cell);
            if (offset == stepOffsets.end())
                break;
            steps += toText(path[next].tick - path[next - 1].tick) + inputLetters[offset - stepOffsets.begin()];
        }
        records << Record()
                       .add("tick", first.tick)
                       .add("level", first.level)
                       .add("cell", toJson(first.cell))
                       .add("steps", steps)
                       .addIf(path[next - 1].dies, "dies", true)
                       .text();
    }
    return records;
}

Waypoints readPath(Fields& replay)
{
    Waypoints path;
    for (const QJsonValue record : replay.list("path")) {
        Fields stretch(record, Tr::tr("the replay's path"), replay.log());
        path.push_back({stretch.wideInteger("tick", 0, 0, Replay::mostTicks), stretch.text("level"),
                        stretch.point("cell", Fields::largest).value_or(Cell())});
        if (!addSteps(path, stretch.text("steps")))
            stretch.expect("steps", Tr::tr("numbers of ticks, each with one of L, R, U and D"), stretch.value("steps"));
        path.back().dies = stretch.flag("dies");
    }
    return path;
}

} // namespace tilestride
