#include "core/formats/grid_choice.h"

#include "core/base/limits.h"

namespace tilestride {

QJsonObject toJson(const GridChoice& choice)
{
    QJsonObject json;
    if (!choice.grids.isEmpty())
        json["grids"] = QJsonArray::fromStringList(choice.grids);
    if (choice.grouping != Grouping::Guess)
        json["as"] = groupingNames.at(static_cast<int>(choice.grouping));
    if (choice.width > 0)
        json["width"] = choice.width;
    if (choice.height > 0)
        json["height"] = choice.height;
    if (choice.offset > 0)
        json["offset"] = choice.offset;
    return json;
}

GridChoice readGridChoice(Fields fields)
{
    GridChoice choice{.grouping = fields.choice<Grouping>("as", groupingNames),
                      .width = fields.integer("width", 0, 0, limits::levelSide),
                      .height = fields.integer("height", 0, 0, limits::levelSide),
                      .offset = fields.wideInteger("offset", 0, 0, limits::fileBytes)};
    for (const auto& name : fields.list("grids"))
        choice.grids << name.toString();
    fields.warnOfOthers();
    return choice;
}

GridChoice gridChoiceFrom(const QJsonValue& json)
{
    ReadLog unheard;
    return readGridChoice(Fields(json.toObject(), {}, unheard));
}

} // namespace tilestride
