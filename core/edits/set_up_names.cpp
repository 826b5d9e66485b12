#include "core/edits/set_up_names.h"

#include "core/base/paths.h"
#include "core/edits/tile_arrangement.h"
#include "core/resolve/duties.h"
#include <QRegularExpression>

namespace tilestride {

namespace {

/// Whether a word of the name begins like one of `words`: "SecretWall" has "wall", and "Monkey" has no "key".
bool hasWord(const QString& name, const QString& words)
{
    static const QRegularExpression between("(?<=[a-z])(?=[A-Z])|[^A-Za-z]+");
    return QString(name)
        .replace(between, " ")
        .contains(QRegularExpression("\\b(" + words + ")", QRegularExpression::CaseInsensitiveOption));
}

constexpr auto wallWords = "colli|solid|wall|block|obstacle";
constexpr auto hazardWords = "spike|lava|hazard|kill|danger|death|deadly|acid|damage|hurt|trap\\b|saw\\b";
constexpr auto ladderWords = "ladder|vine|rope|climb";
constexpr auto pickupWords = "item|coin|gem|chest|loot|pickup|collect|treasure|heart|star\\b|fruit|potion";
constexpr auto sceneryWords = "bg\\b|back|deco|shadow|sky|light|fog|zone|region|biome|camera";

Passage passageOfValue(const QString& value, const QString& layer, bool isSideOn, bool isMainLayer)
{
    if (hasWord(value, hazardWords))
        return Passage::Hazard;
    if (hasWord(value, ladderWords))
        return isSideOn ? Passage::Ladder : Passage::Unset;
    if (hasWord(value, "one ?way|ledge|jump ?thr|semi|platform"))
        return isSideOn ? Passage::Platform : Passage::Unset;
    if (hasWord(layer, sceneryWords) || hasWord(value, sceneryWords) ||
        hasWord(value, "water|air\\b|empty|none|walk|path|road|door|spawn|start"))
        return Passage::Unset;
    if (hasWord(value, "floor|ground|grass|sand|dirt"))
        return isSideOn ? Passage::Blocked : Passage::Unset;
    if (hasWord(value, wallWords) || hasWord(value, "stone|rock|brick|tree|cliff"))
        return Passage::Blocked;
    if (hasWord(value, pickupWords) || hasWord(value, "keys?\\b|goal|finish|check ?point"))
        return Passage::Unset;
    return hasWord(layer, hazardWords)               ? Passage::Hazard
           : isSideOn && hasWord(layer, ladderWords) ? Passage::Ladder
           : hasWord(layer, wallWords) || (isMainLayer && (isSideOn || !hasWord(layer, "floor|ground")))
               ? Passage::Blocked
               : Passage::Unset;
}

void guessKeys(const LevelView& view, SetUp& setUp, bool isSideOn)
{
    const auto nameOfLayer = [&](const KeyMeaning& key) { return findLayer(view.layers(), key.layer)->name; };
    const auto isValue = [&](const KeyMeaning& key) { return !isFromTileset(view.project().legends[key.legend]); };
    // The keys come with the commonest first.
    LayerId main;
    for (const bool needsName : {true, false})
        for (const KeyMeaning& key : setUp.keys)
            if (!main && key.tile && isValue(key) && !hasWord(nameOfLayer(key), sceneryWords) &&
                (!needsName || hasWord(nameOfLayer(key), wallWords)))
                main = key.layer;
    for (KeyMeaning& key : setUp.keys) {
        const Tile* tile = view.project().legends[key.legend].tiles.find(key.tile);
        const QString layer = nameOfLayer(key);
        if (tile && isValue(key))
            key.passage = passageOfValue(tile->name, layer, isSideOn, key.layer == main);
        else if (tile)
            key.passage = passageOfValue(tile->tags.join(u' '), {}, isSideOn, false);
        else
            key.passage = !isValue(key) && !hasWord(layer, sceneryWords) &&
                                  (hasWord(layer, "colli|solid") ||
                                   (!main && (hasWord(layer, wallWords) ||
                                              (isSideOn && hasWord(layer, "ground|terrain|platform|tiles")))))
                              ? Passage::Blocked
                              : Passage::Unset;
    }
}

/// In a game that is seen from the side, most things rest on what is solid.
bool looksSideOn(const LevelView& view, SetUp setUp)
{
    const Project& project = view.project();
    if (const QString name = stemOf(view.level().origin.path); hasWord(name, "top ?down|platform"))
        return hasWord(name, "platform");
    guessKeys(view, setUp, true);
    EditState walled{project, view.level().id};
    setUp.types.clear();
    applySetUp(walled, setUp);
    int resting = 0;
    int all = 0;
    constexpr int enough = 500;
    for (const Level& level : walled.project.levels) {
        const LevelView walls(walled.project, level.id);
        for (const Layer& layer : walls.allLayers())
            for (const MapObject& object :
                 layer.objects() && all < enough ? layer.objects()->objects : Table<MapObject>()) {
                const Cell foot = level.lattice().cellAt(
                    QPointF(object.centre().x(), object.position.y() + object.box().bottom() - 1) + layer.offset);
                const Passage under = walls.passageAt(foot + Cell(0, 1));
                all += object.type.isEmpty() || walls.isSolid(foot) ? 0 : 1;
                resting += !object.type.isEmpty() && !walls.isSolid(foot) &&
                                   (under == Passage::Blocked || under == Passage::Platform)
                               ? 1
                               : 0;
            }
    }
    const bool isClimbed =
        std::ranges::any_of(
            setUp.keys,
            [](const KeyMeaning& key) { return key.passage == Passage::Ladder || key.passage == Passage::Platform; }) ||
        std::ranges::any_of(project.objectTypes,
                            [](const ObjectType& type) { return hasWord(type.model.type, ladderWords); });
    return isClimbed ? 5 * resting >= all : all > 0 && 2 * resting >= all;
}

class TypeGuesser {
public:
    TypeGuesser(const Project& project, bool isSideOn) : m_project(project), m_isSideOn(isSideOn) {}

    void guess(TypeMeaning& meaning) const
    {
        const ObjectType& type = *typeNamed(m_project.objectTypes, meaning.type);
        if (guessDuty(meaning, type))
            return;
        static const std::array<std::pair<const char*, Role>, 6> roles{
            {{"mob|enem|monster|slime|bat\\b|zombie|skeleton|goblin|boss|ghost", Role::Mob},
             {"check ?point|save|respawn", Role::Checkpoint},
             {"player|hero|start|spawn\\b|character", Role::Start},
             {"exit|goal|finish|end\\b|win\\b|victory|flag", Role::Goal},
             {"npc|villager|merchant", Role::Npc},
             {pickupWords, Role::Pickup}}};
        const auto found =
            std::ranges::find_if(roles, [&](const auto& role) { return hasWord(meaning.type, role.first); });
        meaning.role = found == roles.end() ? Role::None : found->second;
        meaning.solid = meaning.role == Role::None && hasWord(meaning.type, wallWords) &&
                        !hasWord(meaning.type, "secret|fake|break");
        // Where the levels only follow each other, each exit leads to the next.
        if (meaning.role == Role::Goal && meaning.count > 1 && m_project.levels.size() > 1 &&
            !m_project.levels.at(0).settings.place)
            meaning = {.type = meaning.type, .count = meaning.count, .duty = Duty::Leads};
    }

private:
    static QString fieldLike(const ObjectType& type, Duty duty, const QString& words)
    {
        const QStringList names = fieldsForDuty(type, duty);
        const auto found = std::ranges::find_if(names, [&](const QString& name) { return hasWord(name, words); });
        return found == names.end() ? QString() : *found;
    }

    static QString lockFieldOf(const ObjectType& type)
    {
        return fieldLike(type, Duty::Locks, "lock|key|requir|need|colou?r");
    }
    static bool isDoor(const ObjectType& type)
    {
        return hasWord(type.model.type, "door|gate|lock|barrier|secret wall");
    }
    static bool isKey(const ObjectType& type) { return hasWord(type.model.type, "keys?\\b|keycard") && !isDoor(type); }
    static bool isSwitch(const ObjectType& type)
    {
        return hasWord(type.model.type, "button|switch|lever|plate") && !fieldsForDuty(type, Duty::Opens).isEmpty();
    }

    /// A field whose choices are what some door is locked with.
    [[nodiscard]] QString keyFieldOf(const ObjectType& type) const
    {
        for (const Property& field : type.model.properties)
            for (const ObjectType& door : m_project.objectTypes)
                if (const Property* lock =
                        isDoor(door) ? findProperty(door.model.properties, lockFieldOf(door)) : nullptr) {
                    const bool isPlain = lock->type == PropertyType::Boolean;
                    const bool isAlike = lock->type == field.type && lock->enumName == field.enumName &&
                                         (field.type == PropertyType::Choice || isKey(type));
                    if (isPlain ? choicesOf(field, m_project.enums).contains(plainKeyItem) : isAlike)
                        return field.name;
                }
        return {};
    }

    bool guessDuty(TypeMeaning& meaning, const ObjectType& type) const
    {
        const QString& name = meaning.type;
        const auto take = [&](Duty duty, const QString& field = {}) {
            meaning.duty = duty;
            meaning.field = field;
            return true;
        };
        const auto anyType = [&](bool (*is)(const ObjectType&)) {
            return std::ranges::any_of(m_project.objectTypes, is);
        };
        const bool isPortal = hasWord(name, "teleport|portal|warp|stair");
        if (const QString way = isPortal ? fieldsForDuty(type, Duty::Opens).value(0) : QString(); !way.isEmpty())
            return take(Duty::Leads, way);
        if (const QString way = fieldLike(type, Duty::Leads, "dest|target|level|room|to\\b|lead|link|next");
            !way.isEmpty() && (isPortal || hasWord(name, "door|exit|entrance|transition")))
            return take(Duty::Leads, way);
        if (isSwitch(type))
            return take(Duty::Opens, fieldsForDuty(type, Duty::Opens).first());
        if (isDoor(type) && (!lockFieldOf(type).isEmpty() || anyType(isKey) || anyType(isSwitch)))
            return take(Duty::Locks, lockFieldOf(type));
        if (isKey(type) || (hasWord(name, "item|chest|loot|pickup|collect") && !keyFieldOf(type).isEmpty()))
            return take(Duty::Gives, keyFieldOf(type));
        if (hasWord(name, hazardWords))
            return take(Duty::Hazard);
        if (m_isSideOn && hasWord(name, ladderWords))
            return take(Duty::Ladder);
        return m_isSideOn && hasWord(name, "platform|ledge") && take(Duty::Platform);
    }

    const Project& m_project;
    bool m_isSideOn;
};

} // namespace

void guessFromNames(const LevelView& view, SetUp& setUp)
{
    const bool isSideOn = looksSideOn(view, setUp);
    setUp.movement = isSideOn ? Movement::Platformer : setUp.movement;
    guessKeys(view, setUp, isSideOn);
    const TypeGuesser guesser(view.project(), isSideOn);
    for (TypeMeaning& meaning : setUp.types)
        if (meaning == TypeMeaning{meaning.type, meaning.count})
            guesser.guess(meaning);
}

} // namespace tilestride
