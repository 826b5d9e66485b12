#include "core/merge/terrain_merge.h"

#include <QJsonArray>
#include <QMap>

namespace tilestride {

namespace {

/// Such keys sort as their numbers do.
QString keyOfTerrain(qsizetype number)
{
    return QString::number(number).rightJustified(3, u'0');
}

QStringList namesOfTerrains(const QJsonObject& set)
{
    QStringList names;
    for (const QJsonValue terrain : set["terrains"].toArray()) {
        QString name = terrain["name"].toString();
        while (names.contains(name)) // Tiled's terrains are often all unnamed.
            name += u'\n';
        names << name;
    }
    return names;
}

void renumberMarks(QJsonObject& set, const QMap<int, int>& numbers)
{
    QJsonObject tiles = set.value("marks").toObject();
    for (QJsonValueRef tile : tiles) {
        QJsonArray marks;
        for (const QJsonValue mark : tile.toArray())
            marks.append(numbers.value(mark.toInt()));
        tile = marks;
    }
    set["marks"] = tiles;
}

} // namespace

void numberTerrainsAlike(std::array<QJsonObject, 3>& sets)
{
    const QStringList base = namesOfTerrains(sets[0]);
    QStringList all = base;
    for (QJsonObject& set : sets) {
        const QStringList names = namesOfTerrains(set);
        const QJsonArray records = set.value("terrains").toArray();
        QJsonObject terrains;
        QMap<int, int> numbers;
        for (int position = 0; position < names.size(); ++position) {
            const bool isRenamed =
                !base.contains(names[position]) && position < base.size() && !names.contains(base[position]);
            if (!isRenamed && !all.contains(names[position]))
                all << names[position];
            const int number = 1 + (isRenamed ? position : static_cast<int>(all.indexOf(names[position])));
            numbers[position + 1] = number;
            terrains[keyOfTerrain(number)] = records[position];
        }
        set["terrains"] = terrains;
        renumberMarks(set, numbers);
    }
}

QJsonObject withTerrainsInTurn(QJsonObject set)
{
    const QJsonObject terrains = set.value("terrains").toObject();
    QJsonArray records;
    QMap<int, int> numbers;
    for (const QString& key : terrains.keys()) {
        records.append(terrains[key]);
        numbers[key.toInt()] = static_cast<int>(records.size());
    }
    set["terrains"] = records;
    renumberMarks(set, numbers);
    return set;
}

} // namespace tilestride
