#include "core/formats/map_format.h"
#include "tests/formats/model_fields.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <QJsonDocument>
#include <numeric>

namespace tilestride {

/// Stands for any field in an aggregate's initializer.
struct AnyField {
    template <typename Field>
    operator Field() const; // NOLINT(google-explicit-constructor)
};

namespace {

template <typename Record, typename... Fields>
constexpr int fieldCountOf()
{
    if constexpr (requires { Record{Fields()..., AnyField()}; })
        return fieldCountOf<Record, Fields..., AnyField>();
    else
        return sizeof...(Fields);
}

TEST(ModelFields, EveryFieldOfEveryRecordIsListed)
{
    QMap<QString, QSet<QString>> listed;
    QStringList names = fieldsThatAreNoContent().keys();
    for (const ModelField& field : modelFields())
        names << field.name.section(u' ', 0, 0);
    for (const QString& name : std::as_const(names))
        listed[name.section("::", 0, 0)] << name;
    const std::map<QString, int> counts{{"Project", fieldCountOf<Project>()},
                                        {"Level", fieldCountOf<Level>()},
                                        {"LevelSettings", fieldCountOf<LevelSettings>()},
                                        {"Tuning", fieldCountOf<Tuning>()},
                                        {"Door", fieldCountOf<Door>()},
                                        {"Exit", fieldCountOf<Exit>()},
                                        {"Mechanics", fieldCountOf<Mechanics>()},
                                        {"Layer", fieldCountOf<Layer>()},
                                        {"TileLayer", fieldCountOf<TileLayer>()},
                                        {"GroupLayer", fieldCountOf<GroupLayer>()},
                                        {"ObjectLayer", fieldCountOf<ObjectLayer>()},
                                        {"ImageLayer", fieldCountOf<ImageLayer>()},
                                        {"MapObject", fieldCountOf<MapObject>()},
                                        {"ObjectType", fieldCountOf<ObjectType>()},
                                        {"Property", fieldCountOf<Property>()},
                                        {"Legend", fieldCountOf<Legend>()},
                                        {"Tile", fieldCountOf<Tile>()},
                                        {"Look", fieldCountOf<Look>()},
                                        {"Pick", fieldCountOf<Pick>()},
                                        {"Transition", fieldCountOf<Transition>()},
                                        {"BandRecipe", fieldCountOf<BandRecipe>()},
                                        {"BandStyle", fieldCountOf<BandStyle>()},
                                        {"Sheet", fieldCountOf<Sheet>()},
                                        {"SheetGrid", fieldCountOf<SheetGrid>()},
                                        {"Sprite", fieldCountOf<Sprite>()},
                                        {"Frame", fieldCountOf<Frame>()}};
    EXPECT_EQ(listed.size(), counts.size());
    for (const auto& [record, count] : counts)
        EXPECT_EQ(listed[record].size(), count)
            << "list each field of " << record.toStdString() << " in the FieldTable";
}

TEST(ModelFields, RulesAndTerrainSetsHaveOnlyTheFieldsThatTheirOwnTestsFill)
{
    EXPECT_THAT((std::array{fieldCountOf<RuleLayer>(), fieldCountOf<RuleSet>(), fieldCountOf<RuleGroup>(),
                            fieldCountOf<PatternRule>(), fieldCountOf<PatternTest>(), fieldCountOf<RulePart>(),
                            fieldCountOf<TerrainSet>(), fieldCountOf<Terrain>()}),
                testing::ElementsAre(6, 9, 6, 20, 6, 4, 6, 4))
        << "fill the new field in rule_edits_test.cpp, randomRule() or tiled_terrain_test.cpp";
}

using FieldChoice = std::vector<std::size_t>;

FieldChoice allFields()
{
    FieldChoice all(modelFields().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

FieldChoice fieldsThatMix()
{
    FieldChoice mixing = allFields();
    std::erase_if(mixing, [](std::size_t position) { return modelFields()[position].standsAlone; });
    return mixing;
}

/// Each field alone, all together, and some random mixtures.
std::vector<FieldChoice> fieldChoices()
{
    std::vector<FieldChoice> choices{fieldsThatMix()};
    for (const std::size_t position : allFields())
        choices.push_back({position});
    QRandomGenerator random(13);
    for (int mixture = 0; mixture < 4; ++mixture)
        std::erase_if(choices.emplace_back(fieldsThatMix()), [&](std::size_t) { return random.bounded(5) > 0; });
    return choices;
}

Project withFields(Project project, const FieldChoice& choice)
{
    for (const std::size_t position : choice)
        modelFields()[position].fill(project, cellOfField(position));
    return project;
}

TEST(ModelFields, EachIsMissingUntilItIsFilledAndAProjectGivesAllBack)
{
    const TempFolder folder;
    const Project unfilled = unfilledProject(folder);
    const auto throughAProject = [&](const FieldChoice& choice) {
        must(writeProject(withFields(unfilled, choice), folder.path("game.tilestride")));
        return folder.open("game.tilestride");
    };
    const Project filled = withFields(unfilled, fieldsThatMix());
    const Project read = throughAProject(fieldsThatMix());
    for (const std::size_t position : allFields()) {
        const ModelField& field = modelFields()[position];
        const Cell cell = cellOfField(position);
        EXPECT_FALSE(field.isIn(unfilled, withFields(unfilled, {position}), cell)) << field.name.toStdString();
        EXPECT_TRUE(field.isIn(field.standsAlone ? throughAProject({position}) : read, filled, cell))
            << field.name.toStdString();
    }
}

enum class Way { Export, ExportWithLegend, SaveInPlace };

struct Journey {
    QString format;
    QString file;
    Way way;
};

void PrintTo(const Journey& journey, std::ostream* out)
{
    *out << journey.format.toStdString() << (journey.file.contains(u'.') ? "" : "Folder")
         << std::array{"Export", "ExportWithLegend", "SaveInPlace"}.at(static_cast<int>(journey.way));
}

std::vector<Journey> allJourneys()
{
    std::vector<Journey> journeys{{"png", "map", Way::ExportWithLegend}, {"png", "map", Way::SaveInPlace}};
    journeys.push_back({"source", "map.json", Way::SaveInPlace});
    for (const MapFormat& format : mapFormats())
        for (const Way way : {Way::Export, Way::ExportWithLegend, Way::SaveInPlace})
            if (format.read && format.isExported && !format.writesOnlyItsOwn &&
                (format.keys || format.holdsProject || way != Way::ExportWithLegend))
                journeys.push_back({format.id, "map." + format.suffixes.first(), way});
    return journeys;
}

bool isNamedIn(const Problems& losses, const ModelField& field)
{
    return std::ranges::any_of(
        losses, [&](const Problem& loss) { return loss.message.contains(QRegularExpression(field.lossName)); });
}

/// No level is exported as such a text, so it is made from a room.
void rewriteAsJson(const TempFolder& folder, const QString& room)
{
    QJsonArray rows;
    for (const std::vector<Key>& row : keyRowsOf(folder.open(room, {.format = "room"}), KeyKind::Number))
        rows.append(QJsonArray::fromVariantList({row.begin(), row.end()}));
    folder.write(room, QJsonDocument(rows).toJson());
}

using EveryField = testing::TestWithParam<Journey>;

TEST_P(EveryField, ComesBackOrIsNamedAsALoss)
{
    const auto& [format, file, way] = GetParam();
    const bool isWorld = format == "u4";
    const TempFolder art;
    const Project unfilled = unfilledProject(art, isWorld ? QSize(256, 256) : QSize(0, 0));
    for (const FieldChoice& choice : isWorld ? std::vector<FieldChoice>{fieldsThatMix()} : fieldChoices()) {
        const TempFolder folder;
        const ExportTarget target{format, folder.path(file), way != Way::Export};
        const auto open = [&, format = format, file = file] {
            const GridChoice reading{.width = format == "binary" ? firstLevel(unfilled).size.width() : 0};
            return file.contains(u'.') ? folder.open(file, {.format = format, .choice = reading})
                                       : folder.open(file + "/legend.json");
        };
        Project before = unfilled;
        if (way == Way::SaveInPlace) {
            exportMap(unfilled, {format == "source" ? "room" : format, target.path, true});
            if (format == "source")
                rewriteAsJson(folder, file);
            before = open();
        }
        const Project filled = withFields(before, choice);
        const WritePlan plan = way == Way::SaveInPlace ? saveMapInPlace(filled, before) : exportMap(filled, target);
        const Project read = open();
        for (const std::size_t position : choice) {
            const ModelField& field = modelFields()[position];
            EXPECT_TRUE((field.onlyServesEditing && way != Way::SaveInPlace) || isNamedIn(plan.losses, field) ||
                        field.isIn(read, filled, cellOfField(position)))
                << field.name.toStdString() << " among " << choice.size() << " fields; "
                << testing::PrintToString(plan.losses);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, EveryField, testing::ValuesIn(allJourneys()), testing::PrintToStringParamName());

/// A format that is not read gives a field back if filling it changes what is written.
TEST(ModelFields, AFormatThatIsOnlyWrittenShowsEachOrNamesIt)
{
    const TempFolder folder;
    const Project unfilled = unfilledProject(folder);
    // A map that is cut into tiles has the pixels and the walls that these lead to, which this level does not show.
    const QStringList onlyInTheirOutcome{"LevelSettings::drawOrder", "TileLayer::seed",        "ObjectLayer::topDown",
                                         "MapObject::opacity",       "MapObject::keepsAspect", "MapObject::solidParts"};
    for (const MapFormat& format : mapFormats()) {
        if (format.read && !format.writeForEngines)
            continue;
        const auto plan = [&](const Project& project) {
            return must(planExport(
                project, project.startLevel,
                {.format = format.id, .path = folder.path("map"), .forEngines = bool(format.writeForEngines)}));
        };
        const auto written = [&](const WritePlan& made) {
            QByteArray all;
            for (const FileContent& file : made.files)
                all += file.bytes;
            return all;
        };
        for (const std::size_t position : allFields()) {
            const ModelField& field = modelFields()[position];
            if ((format.isCut || format.writeForEngines) && onlyInTheirOutcome.contains(field.name))
                continue;
            Project blank = unfilled;
            if (field.prepare)
                field.prepare(blank, cellOfField(position));
            const WritePlan filled = plan(withFields(unfilled, {position}));
            EXPECT_TRUE(field.onlyServesEditing || isNamedIn(filled.losses, field) ||
                        written(filled) != written(plan(blank)))
                << field.name.toStdString() << " in " << format.id.toStdString();
        }
    }
}

} // namespace
} // namespace tilestride
