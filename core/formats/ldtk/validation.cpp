#include "core/formats/ldtk/validation.h"

#include "core/base/limits.h"
#include "core/formats/ldtk/definitions.h"
#include "core/formats/ldtk/json_printer.h"
#include <QSet>
#include <map>

namespace tilestride::ldtk {

namespace {

struct Need {
    enum Kind { Whole, Number, Text, Flag, Wholes, Record, Records };

    const char* key;
    Kind kind;
    bool isRequired = false;
    double least = 0;
    double most = largestUid;
};

const std::vector<Need>& needsOf(std::string_view name)
{
    using enum Need::Kind;
    constexpr double far = limits::objectCoordinate;
    constexpr double layerShift = 1 << 17;
    constexpr double shift = limits::ruleShift;
    constexpr double anyWhole = std::numeric_limits<int>::max();
    constexpr Need uid{"uid", Whole, true};
    constexpr Need identifier{"identifier", Text, true};
    constexpr Need iid{"iid", Text, true};
    static const std::vector<Need> field{uid,
                                         identifier,
                                         {"type", Text, true},
                                         {"isArray", Flag},
                                         {"min", Number, false, -1e300, 1e300},
                                         {"max", Number, false, -1e300, 1e300}};
    static const std::vector<Need> anEnum{uid, identifier, {"values", Records}};
    static const std::vector<Need> tile{
        {"t", Whole, false, -1}, {"f", Whole, false, 0, 3}, {"d", Wholes, true, -anyWhole, anyWhole}};
    static const std::map<std::string_view, std::vector<Need>> needs{
        {"project",
         {{"nextUid", Whole},
          {"defaultGridSize", Whole, false, 1, limits::tileSide},
          {"defs", Record, true},
          {"levels", Records},
          {"worlds", Records}}},
        {"defs",
         {{"layers", Records, true},
          {"entities", Records},
          {"tilesets", Records},
          {"enums", Records},
          {"externalEnums", Records},
          {"levelFields", Records}}},
        {"layers",
         {uid,
          identifier,
          {"type", Text, true},
          {"gridSize", Whole, true, 1, limits::tileSide},
          {"displayOpacity", Number, false, 0, 1},
          {"pxOffsetX", Whole, false, -layerShift, layerShift},
          {"pxOffsetY", Whole, false, -layerShift, layerShift},
          {"parallaxFactorX", Number, false, -100, 100},
          {"parallaxFactorY", Number, false, -100, 100},
          {"tilePivotX", Number, false, 0, 1},
          {"tilePivotY", Number, false, 0, 1},
          {"intGridValues", Records},
          {"intGridValuesGroups", Records},
          {"autoRuleGroups", Records}}},
        {"intGridValues",
         {{"value", Whole, true, 1}, {"identifier", Text}, {"color", Text}, {"groupUid", Whole, false, 0, 998}}},
        {"intGridValuesGroups", {{"uid", Whole, true, 0, 998}, {"identifier", Text}}},
        {"autoRuleGroups", {uid, {"name", Text}, {"active", Flag}, {"rules", Records}}},
        {"rules",
         {uid,
          {"active", Flag},
          {"size", Whole, true, 1, 2 * limits::patternReach + 1},
          {"pattern", Wholes, true, -largestUid},
          {"chance", Number, false, 0, 1},
          {"alpha", Number, false, 0, 1},
          {"xModulo", Whole, false, 0, limits::levelSide},
          {"yModulo", Whole, false, 0, limits::levelSide},
          {"xOffset", Whole, false, -limits::levelSide, limits::levelSide},
          {"yOffset", Whole, false, -limits::levelSide, limits::levelSide},
          {"tileXOffset", Whole, false, -shift, shift},
          {"tileYOffset", Whole, false, -shift, shift},
          {"tileRandomXMin", Whole, false, -shift, shift},
          {"tileRandomXMax", Whole, false, -shift, shift},
          {"tileRandomYMin", Whole, false, -shift, shift},
          {"tileRandomYMax", Whole, false, -shift, shift},
          {"pivotX", Number, false, 0, 1},
          {"pivotY", Number, false, 0, 1},
          {"outOfBoundsValue", Whole, false, -1},
          {"perlinSeed", Whole, false, -anyWhole, anyWhole},
          {"perlinScale", Number, false, 0, 1},
          {"perlinOctaves", Whole, false, 1, 8}}},
        {"tilesets",
         {uid,
          identifier,
          {"relPath", Text},
          {"pxWid", Whole, false, 0, limits::imageSide},
          {"pxHei", Whole, false, 0, limits::imageSide},
          {"tileGridSize", Whole, true, 1, limits::tileSide},
          {"spacing", Whole, false, 0, limits::tileSide},
          {"padding", Whole, false, 0, limits::tileSide},
          {"enumTags", Records},
          {"customData", Records}}},
        {"enumTags", {{"enumValueId", Text, true}, {"tileIds", Wholes}}},
        {"customData", {{"tileId", Whole, true}, {"data", Text}}},
        {"entities",
         {uid,
          identifier,
          {"width", Whole, false, 0, far},
          {"height", Whole, false, 0, far},
          {"pivotX", Number, false, -100, 100},
          {"pivotY", Number, false, -100, 100},
          {"fieldDefs", Records}}},
        {"fieldDefs", field},
        {"levelFields", field},
        {"enums", anEnum},
        {"externalEnums", anEnum},
        {"values", {{"id", Text, true}}},
        {"worlds", {iid, identifier, {"levels", Records}}},
        {"levels",
         {uid,
          identifier,
          iid,
          {"pxWid", Whole, true, 1},
          {"pxHei", Whole, true, 1},
          {"worldX", Whole, false, -far, far},
          {"worldY", Whole, false, -far, far},
          {"worldDepth", Whole, false, -largestUid},
          {"bgRelPath", Text},
          {"bgPivotX", Number, false, 0, 1},
          {"bgPivotY", Number, false, 0, 1},
          {"externalRelPath", Text},
          {"fieldInstances", Records},
          {"layerInstances", Records}}},
        {"layerInstances",
         {{"layerDefUid", Whole, true},
          {"pxOffsetX", Whole, false, -limits::levelSide, limits::levelSide},
          {"pxOffsetY", Whole, false, -limits::levelSide, limits::levelSide},
          {"visible", Flag},
          {"seed", Whole, false, -anyWhole, anyWhole},
          {"optionalRules", Wholes},
          {"intGridCsv", Wholes, false, -1},
          {"gridTiles", Records},
          {"autoLayerTiles", Records},
          {"entityInstances", Records}}},
        {"gridTiles", tile},
        {"autoLayerTiles", tile},
        {"entityInstances",
         {iid,
          {"defUid", Whole, true},
          {"px", Wholes, true, -far, far},
          {"width", Whole, false, 0, far},
          {"height", Whole, false, 0, far},
          {"fieldInstances", Records}}},
        {"fieldInstances", {{"defUid", Whole, true}}}};
    return needs.at(name);
}

bool isInRange(const Json& value, const Need& need)
{
    return value.isNumber() && value.number() >= need.least && value.number() <= need.most &&
           (need.kind == Need::Number || value.number() == value.whole());
}

QString wordsFor(const Need& need)
{
    if (need.kind == Need::Text || need.kind == Need::Flag)
        return need.kind == Need::Text ? Tr::tr("text in quotes") : Tr::tr("true or false");
    if (need.kind == Need::Record || need.kind == Need::Records)
        return need.kind == Need::Record ? Tr::tr("a record in braces") : Tr::tr("a list of records");
    return fmt(need.kind == Need::Wholes  ? Tr::tr("a list of whole numbers from %1 to %2")
               : need.kind == Need::Whole ? Tr::tr("a whole number from %1 to %2")
                                          : Tr::tr("a number from %1 to %2"),
               QString::number(need.least, 'g', 10), QString::number(need.most, 'g', 10));
}

/// A record that is being checked, and those that it lies in.
struct Whereabouts {
    const QString& file;
    const Json& record;
    std::string_view list;
    const Whereabouts* outer = nullptr;

    /// As in `levels “Cave”, layerInstances “Walls”: `.
    [[nodiscard]] QString words() const
    {
        const QString name = record["identifier"].text() + record["__identifier"].text();
        const QString own = QString::fromLatin1(list.data(), std::ssize(list)) +
                            (name.isEmpty() ? QString() : fmt(" “%1”", excerpt(name)));
        return list == "project" ? QString() : (outer ? outer->words() : QString()) + own + ": ";
    }

    [[nodiscard]] tl::unexpected<Problem> refuse(const QString& message, const Json& value = {},
                                                 const QString& code = "bad-ldtk") const
    {
        return fail(code, words() + message, file, value.line > 0 ? value.line : record.line);
    }
};

/// The value itself, or the first of its items, that is not as it has to be.
const Json* misfitIn(const Json& value, const Need& need)
{
    const bool isList = need.kind == Need::Wholes || need.kind == Need::Records;
    if (isList && !value.isList())
        return &value;
    for (const Json& each : isList ? std::span(value.items()) : std::span(&value, 1))
        if (!(need.kind == Need::Text     ? each.isText()
              : need.kind == Need::Flag   ? each.isFlag()
              : need.kind >= Need::Record ? each.isRecord()
                                          : isInRange(each, need)))
            return &each;
    return nullptr;
}

Status checkKinds(const Whereabouts& here)
{
    for (const Need& need : needsOf(here.list)) {
        const Json& value = here.record[need.key];
        if (need.isRequired && (value.isNull() || value == ""))
            return here.refuse(fmt(Tr::tr("it has no \"%1\""), QString(need.key)), value);
        if (value.isNull())
            continue;
        if (const Json* misfit = misfitIn(value, need))
            return here.refuse(fmt(Tr::tr("\"%1\" has to be %2, and has %3"), QString(need.key), wordsFor(need),
                                   excerpt(QString::fromUtf8(printed(*misfit, true)))),
                               *misfit);
        if (need.kind == Need::Record)
            TILESTRIDE_CHECK(checkKinds({here.file, value, need.key, &here}));
        QSet<int> uids;
        for (const Json& item : need.kind == Need::Records ? std::span(value.items()) : std::span<const Json>()) {
            const Whereabouts inner{here.file, item, need.key, &here};
            TILESTRIDE_CHECK(checkKinds(inner));
            const Json& uid = item.has("value") ? item["value"] : item["uid"];
            if (uid.isNumber() && uids.contains(uid.whole()))
                return inner.refuse(fmt(Tr::tr("another has the number %1 too"), uid.whole()), uid);
            if (uid.isNumber())
                uids.insert(uid.whole());
        }
    }
    return {};
}

Status checkRule(const Whereabouts& here, const Json& layer, const Definitions& definitions)
{
    const Json& rule = here.record;
    const int size = rule["size"].whole();
    if (size % 2 == 0 || std::ssize(rule["pattern"].items()) != qsizetype{size} * size)
        return here.refuse(fmt(Tr::tr("\"size\" has to be odd, and \"pattern\" has to have %1×%1 numbers"), size),
                           rule["pattern"]);
    const Json choices = choicesOfRule(rule);
    if (std::ssize(choices.items()) > limits::ruleChoices)
        return here.refuse(fmt(Tr::tr("a rule has at most %1 choices"), limits::ruleChoices), {}, "limit");
    const Tileset* tileset = definitions.tilesetOf(layer);
    for (const Json& choice : choices.items()) {
        const Need tiles{"tileRectsIds", Need::Wholes};
        if (misfitIn(choice, tiles))
            return here.refuse(fmt(Tr::tr("each item of \"tileRectsIds\" has to be %1"), wordsFor(tiles)), choice);
        const QRect stamp = tileset && rule["tileMode"] == "Stamp" ? tileset->cellsOf(choice) : QRect();
        if (std::max(stamp.width(), stamp.height()) > limits::ruleStampReach ||
            std::ssize(choice.items()) > limits::ruleChoices)
            return here.refuse(fmt(Tr::tr("a stamp has at most %1×%1 tiles"), limits::ruleStampReach), choice, "limit");
    }
    return {};
}

Status checkLayerDefinition(const Whereabouts& here, const Definitions& definitions)
{
    const Json& layer = here.record;
    if (!QStringList{"IntGrid", "Tiles", "AutoLayer", "Entities"}.contains(layer["type"].text()))
        return here.refuse(fmt(Tr::tr("there is no type of layer “%1”"), excerpt(layer["type"].text())), layer["type"]);
    if (std::ssize(layer["intGridValues"].items()) > limits::legendTiles)
        return here.refuse(fmt(Tr::tr("a layer has at most %1 values"), limits::legendTiles), {}, "limit");
    int rules = 0;
    for (const Json& group : layer["autoRuleGroups"].items())
        for (const Json& rule : group["rules"].items()) {
            if (++rules > limits::rules)
                return here.refuse(fmt(Tr::tr("a layer has at most %1 rules"), limits::rules), rule, "limit");
            TILESTRIDE_CHECK(checkRule({here.file, rule, "rules", &here}, layer, definitions));
        }
    return {};
}

/// Enums and types are known by their names.
Status checkNamesDiffer(const Json& definitions, std::initializer_list<const char*> lists, const QString& file)
{
    QSet<QString> names;
    for (const char* list : lists)
        for (const Json& record : definitions[list].items()) {
            const Json& name = record["identifier"];
            if (names.contains(name.text()))
                return Whereabouts{file, record, list}.refuse(Tr::tr("another has that name too"), name);
            names.insert(name.text());
        }
    return {};
}

Status checkVersion(const Json& root, const QString& file)
{
    const Json& stated = root["jsonVersion"];
    const QVersionNumber version = QVersionNumber::fromString(stated.text());
    if (version.isNull())
        return fail("bad-ldtk",
                    root.has("layerInstances")
                        ? Tr::tr("this is one level of an LDtk project; open the .ldtk file beside its folder")
                        : Tr::tr("this is not an LDtk project: it has no \"jsonVersion\""),
                    file, stated.line);
    if (version.majorVersion() < 1)
        return fail(
            "older-version",
            fmt(Tr::tr("this is from LDtk %1; open and save it in LDtk 1.0 or later first"), excerpt(stated.text())),
            file, stated.line);
    if (version >= QVersionNumber(1, 6))
        return fail(
            "newer-version",
            fmt(Tr::tr("this is from LDtk %1, and Tilestride reads those from 1.0 to 1.5"), excerpt(stated.text())),
            file, stated.line);
    return {};
}

} // namespace

Status checkProject(const Json& root, const QString& file)
{
    TILESTRIDE_CHECK(checkVersion(root, file));
    const Whereabouts project{file, root, "project"};
    TILESTRIDE_CHECK(checkKinds(project));
    TILESTRIDE_CHECK(checkNamesDiffer(root["defs"], {"enums", "externalEnums"}, file));
    TILESTRIDE_CHECK(checkNamesDiffer(root["defs"], {"entities"}, file));
    const Json& layers = root["defs"]["layers"];
    if (std::ssize(layers.items()) > limits::layers)
        return project.refuse(fmt(Tr::tr("a level has at most %1 layers"), limits::layers), layers, "limit");
    const Definitions definitions(root, {});
    for (const Json& layer : layers.items()) {
        TILESTRIDE_CHECK(checkLayerDefinition({file, layer, "layers"}, definitions));
    }
    return {};
}

Status checkLevel(const Json& level, const Json& root, const QString& file)
{
    const Whereabouts here{file, level, "levels"};
    if (level.has("externalRelPath") && level["externalRelPath"].isText())
        TILESTRIDE_CHECK(checkKinds(here));
    QSet<int> entities;
    for (const Json& entity : root["defs"]["entities"].items())
        entities.insert(entity["uid"].whole());
    for (const Json& layer : root["defs"]["layers"].items()) {
        const QSize cells =
            cellsOf(level, level["layerInstances"].itemWith("layerDefUid", layer["uid"]), layer["gridSize"].whole());
        if (const Status fits = limits::checkLevelSize(cells.width(), cells.height());
            !fits && layer["type"] != "Entities")
            return here.refuse(fits.error().message, level["pxWid"], "limit");
    }
    for (const Json& instance : level["layerInstances"].items()) {
        const Whereabouts inner{file, instance, "layerInstances", &here};
        const Json& layer = root["defs"]["layers"].itemWith("uid", instance["layerDefUid"]);
        if (layer.isNull())
            return inner.refuse(fmt(Tr::tr("no layer definition has the uid %1"), instance["layerDefUid"].whole()),
                                instance["layerDefUid"]);
        const QSize cells = cellsOf(level, instance, layer["gridSize"].whole());
        if (const qsizetype count = std::ssize(instance["intGridCsv"].items()); count != 0 && count != areaOf(cells))
            return inner.refuse(fmt(Tr::tr("\"intGridCsv\" has %1 numbers, and the layer has %2 cells"), count, cells),
                                instance["intGridCsv"]);
        for (const Json& entity : instance["entityInstances"].items())
            if (!entities.contains(entity["defUid"].whole()))
                return Whereabouts{file, entity, "entityInstances", &inner}.refuse(
                    fmt(Tr::tr("no entity definition has the uid %1"), entity["defUid"].whole()), entity["defUid"]);
    }
    return {};
}

} // namespace tilestride::ldtk
