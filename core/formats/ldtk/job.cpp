#include "core/formats/ldtk/job.h"

#include "core/base/text.h"

namespace tilestride::ldtk {

void Job::lose(Feature feature, bool isLost, const QString& how)
{
    if (isLost)
        lacking.insert(feature);
    if (isLost && !how.isEmpty())
        instead[feature] = how;
}

void Job::lose(const QString& part, bool isLost)
{
    if (isLost && !lostParts.contains(part))
        lostParts << part;
}

void Job::loseMeaningOf(const std::vector<Tile>& tiles)
{
    Legend legend;
    for (Tile tile : tiles) {
        tile.looks.reset();
        legend.tiles.add(std::move(tile));
    }
    Project apart = project;
    const Level level{.layers = {makeTileLayer(defaultLayerName(0), apart.legends.add(legend), {1, 1})}};
    lacking.merge(featuresOfTiles(apart, level));
    lose(Feature::TileNames, featuresOfLevel(apart, level).contains(Feature::TileNames));
}

void Job::note(const QString& message)
{
    if (std::ranges::count(notes, message, &Problem::message) == 0)
        warn(notes, {"not-held", message});
}

void Job::refuse(const QString& code, const QString& message)
{
    error = error.value_or(Problem{code, message, target});
}

QString Job::identifierOf(Identifiers& among, const QString& name, const Json& record)
{
    const QString identifier = among.take(name, record["identifier"] == name);
    lose(Tr::tr("names with other signs than letters, digits and _, or that are there twice (they are changed)"),
         QString(name).replace(u' ', u'_').compare(identifier, Qt::CaseInsensitive) != 0 && identifier != u'_' + name);
    return identifier;
}

} // namespace tilestride::ldtk
