#include "core/formats/tiled/object_text.h"

#include "core/base/limits.h"
#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {
namespace {

constexpr std::array<std::pair<const char*, bool ObjectText::*>, 6> textSwitches{{{"wrap", &ObjectText::wraps},
                                                                                  {"bold", &ObjectText::bold},
                                                                                  {"italic", &ObjectText::italic},
                                                                                  {"underline", &ObjectText::underline},
                                                                                  {"strikeout", &ObjectText::strikeOut},
                                                                                  {"kerning", &ObjectText::kerning}}};

} // namespace

std::optional<ObjectText> textFrom(const QJsonValue& record)
{
    if (!record.isObject())
        return std::nullopt;
    ObjectText text{record["text"].toString()};
    text.family = record["fontfamily"].toString(text.family);
    text.pixelSize = std::clamp(record["pixelsize"].toInt(text.pixelSize), 1, limits::textPixels);
    text.color = colorFrom(record["color"]).value_or(text.color);
    for (const auto& [name, member] : textSwitches)
        text.*member = record[name].toBool(text.*member);
    text.across = static_cast<ObjectText::Across>(std::max(0, positionAmong(textAcrossNames, record["halign"])));
    text.down = static_cast<ObjectText::Down>(std::max(0, positionAmong(textDownNames, record["valign"])));
    return text;
}

QJsonObject textRecord(const ObjectText& text)
{
    const ObjectText usual;
    QJsonObject record{{"text", text.words}};
    setIf(record, text.family != usual.family, "fontfamily", text.family);
    setIf(record, text.pixelSize != usual.pixelSize, "pixelsize", text.pixelSize);
    setIf(record, text.color != usual.color, "color", colorSpelling(text.color));
    for (const auto& [name, member] : textSwitches)
        setIf(record, text.*member != usual.*member, name, text.*member);
    setIf(record, text.across != usual.across, "halign", textAcrossNames.at(static_cast<int>(text.across)));
    setIf(record, text.down != usual.down, "valign", textDownNames.at(static_cast<int>(text.down)));
    return record;
}

} // namespace tilestride::tiled
