#include "core/formats/room/row_style.h"

#include "core/formats/keyed/text_layout.h"

namespace tilestride {
namespace {

QStringView segmentOf(const Field& field)
{
    return {field.gap.begin(), field.token.end()};
}

} // namespace

QString RowStyle::token(Key number) const
{
    if (number == emptyNumber && blankEmpties)
        return {};
    const QString digits = QString::number(number);
    return quote + (padding == Zeros && number >= 0 ? digits.rightJustified(width, u'0') : digits) + fraction + quote;
}

QString RowStyle::segment(Key number, std::optional<Key> previous) const
{
    const QString text = padding == SpacesBefore ? token(number).rightJustified(width) : token(number);
    if (!previous)
        return text;
    return separator + QString(padding == SpacesAfter ? qMax(0, width - token(*previous).size()) : 0, u' ') + text;
}

RowStyle RowStyle::of(std::span<const RoomRow> rows)
{
    constexpr std::size_t sampleSize = 2000;
    std::vector<std::pair<const Field*, Key>> sample; // Each with the number before it.
    QHash<QStringView, int> gaps;
    RowStyle plain;
    int blanks = 0;
    qsizetype widest = 1;
    for (const RoomRow& row : rows) {
        for (std::size_t x = 1; x < row.fields.size() && sample.size() < sampleSize; ++x) {
            const Field& field = row.fields[x];
            sample.emplace_back(&field, row.fields[x - 1].number);
            ++gaps[field.gap];
            blanks += field.token.isEmpty() ? 1 : field.number == emptyNumber ? -1 : 0;
            widest = std::max(widest, segmentOf(field).size());
            if (sample.size() == 1) {
                plain.quote = field.token.startsWith(u'"') ? "\"" : "";
                plain.fraction = field.token.contains(u".0") ? ".0" : "";
            }
        }
    }
    plain.blankEmpties = blanks > 0;

    QList<QStringView> separators = gaps.keys();
    std::ranges::sort(separators, {}, [&](QStringView gap) { return std::pair(-gaps[gap], gap); });
    separators = separators.mid(0, 3);
    // Where every number is padded, the separator itself is never seen alone.
    if (!separators.isEmpty() && separators[0].size() > 1)
        separators << separators[0].left(1);
    RowStyle best = plain;
    std::ptrdiff_t mostExplained = -1;
    for (int width = 0; width <= std::min<qsizetype>(widest, 12); ++width) {
        for (const QStringView separator : separators) {
            for (const Padding padding : {Zeros, SpacesBefore, SpacesAfter}) {
                RowStyle style = plain;
                style.separator = separator.toString();
                style.width = width;
                style.padding = padding;
                const auto explained = std::ranges::count_if(sample, [&](const auto& each) {
                    return style.segment(each.first->number, each.second) == segmentOf(*each.first);
                });
                if (explained > mostExplained) {
                    mostExplained = explained;
                    best = style;
                }
                if (mostExplained == std::ssize(sample))
                    return best;
            }
        }
    }
    return best;
}

RowStyle RowStyle::fromJson(const QJsonObject& json)
{
    return {json["separator"].toString(" "),
            std::clamp(json["width"].toInt(), 0, 32),
            static_cast<Padding>(std::clamp(json["padding"].toInt(), 0, 2)),
            json["quote"].toString(),
            json["fraction"].toString(),
            json["blankEmpties"].toBool()};
}

QJsonObject RowStyle::json() const
{
    return {{"separator", separator}, {"width", width},       {"padding", padding},
            {"quote", quote},         {"fraction", fraction}, {"blankEmpties", blankEmpties}};
}

QJsonObject RowStyle::describe(const RoomRow& row, int roomWidth, int spare) const
{
    QJsonObject described;
    QJsonObject odd;
    for (std::size_t x = 0; x < row.fields.size(); ++x) {
        const QStringView found = segmentOf(row.fields[x]);
        const QString expected =
            segment(row.fields[x].number, x > 0 ? std::optional(row.fields[x - 1].number) : std::nullopt);
        if (found == expected)
            continue;
        if (x == 0 && found.endsWith(expected) && found.chopped(expected.size()).trimmed().isEmpty())
            described["lead"] = found.chopped(expected.size()).toString();
        else
            odd[QString::number(x)] = QJsonArray{row.fields[x].gap.toString(), row.fields[x].token.toString()};
    }
    if (std::ssize(row.fields) < roomWidth)
        described["count"] = static_cast<int>(row.fields.size());
    if (spare > 0)
        described["spare"] = spare;
    if (!odd.isEmpty())
        described["odd"] = odd;
    if (!row.trail.isEmpty())
        described["trail"] = row.trail.toString();
    if (!row.comment.isEmpty())
        described["comment"] = row.comment.toString();
    return described;
}

QString RowStyle::write(std::span<const Key> numbers, const QJsonObject& described) const
{
    const int count =
        cellsToWrite(described, static_cast<int>(numbers.size()), [&](int x) { return numbers[x] == emptyNumber; });
    const QJsonObject odd = described["odd"].toObject();
    QString text = described["lead"].toString();
    for (int x = 0; x < count; ++x) {
        const QJsonValue own = odd.isEmpty() ? QJsonValue() : odd[QString::number(x)];
        if (!own.isArray()) {
            // An empty field at the end of a row would be taken for a closing separator.
            const bool last = x == count - 1 && numbers[x] == emptyNumber && blankEmpties;
            text += segment(numbers[x], x > 0 ? std::optional(numbers[x - 1]) : std::nullopt) + (last ? "-1" : "");
            continue;
        }
        const QString spelled = own[1].toString();
        const auto parsed = parseRow(spelled);
        const Key was = parsed && !parsed->fields.empty() ? parsed->fields[0].number : emptyNumber;
        text += own[0].toString() + (was == numbers[x] ? spelled : QString::number(numbers[x]));
    }
    QString trail = described["trail"].toString();
    const int added = count - std::max(1, described["count"].toInt(count));
    for (int taken = std::min(added, described["spare"].toInt()); taken > 0; --taken)
        trail.remove(0, std::max(trail.indexOf(u','), trail.indexOf(u';')) + 1);
    return text + trail + described["comment"].toString();
}

} // namespace tilestride
