#include "core/formats/game/runtime_scene.h"

#include "core/base/limits.h"
#include "core/formats/game/number_list.h"
#include "core/formats/game/scenery_parts.h"
#include "core/play/figure_looks.h"
#include "core/render/deck.h"
#include "core/runtime/sights.h"

namespace tilestride {

namespace {

QImage stretched(const QImage& image, QSize size)
{
    QImage target = swatchImage(0, {}, size);
    QPainter(&target).drawImage(target.rect(), image);
    return target;
}

class SceneWriter {
public:
    SceneWriter(const Game& game, int level, BakedArt& art)
        : m_game(game), m_index(level), m_level(game.world()[level]),
          m_looks(LevelView(game.project(), game.level(level).id)), m_view(m_looks.view()),
          m_sources(game.compiled()->levels[level].sources), m_art(art), m_figures(game, level, art.images()),
          m_decals(art.images(), m_view.level().lattice()), m_parts(m_view)
    {
    }

    Result<RuntimeScene> write(const std::vector<bool>& switched)
    {
        constexpr QSize backdropSize(64, 64);
        const LevelSettings& settings = m_view.level().settings;
        const QRgb background = settings.background.value_or(0) | qRgb(0, 0, 0);
        Record& record = m_scene.record;
        record.add("background", static_cast<int>(background & RGB_MASK))
            .add("backdrop", pictureOf(Flipbook::still(swatchImage(background, {}, backdropSize))))
            .addIf(settings.parallaxOrigin.has_value(), "parallaxOrigin",
                   toJson(settings.parallaxOrigin.value_or(QPoint())))
            .addIf(isSortedByDepth(m_view.allLayers()), "sorted", true)
            .addJson("heroAtRest", posesJson([this](Pose pose) { return m_figures.ofHero(pose, false); }))
            .addJson("heroMoving", posesJson([this](Pose pose) { return m_figures.ofHero(pose, true); }));
        addMobs();
        addProps(switched);
        addMovingProps();
        addParts();
        TILESTRIDE_CHECK(addLayers());
        return std::move(m_scene);
    }

private:
    int pictureOf(const Flipbook& book)
    {
        RuntimeScene::Picture picture{book.area(), book.loops};
        QByteArray key = bytesOf(book.offset, book.loops);
        for (const Flipbook::Page& page : book.pages) {
            picture.pages.emplace_back(m_art.add(page.image), page.durationMs);
            key += bytesOf(picture.pages.back().first, page.durationMs);
        }
        if (!m_pictures.contains(key)) {
            m_pictures[key] = static_cast<int>(m_scene.pictures.size());
            m_scene.pictures.push_back(std::move(picture));
        }
        return m_pictures[key];
    }

    QString lookJson(std::optional<FigureLook> look)
    {
        const QSize largest(limits::spriteSide, limits::spriteSide);
        const QSize size = look ? look->area.size().toSize().boundedTo(largest) : QSize();
        if (size.isEmpty())
            return "null";
        look->book.offset = look->area.topLeft().toPoint();
        for (Flipbook::Page& page : look->book.pages)
            page.image = stretched(page.image, size);
        return Record()
            .add("picture", pictureOf(look->book))
            .addIf(look->depth.has_value(), "depth", qCeil(look->depth.value_or(0)))
            .text();
    }

    template <typename LookOf>
    QString posesJson(const LookOf& lookOf)
    {
        QStringList looks;
        for (std::size_t pose = 0; pose < poseNames.size(); ++pose)
            looks << lookJson(lookOf(static_cast<Pose>(pose)));
        return u'[' + looks.join(", ") + u']';
    }

    void addMobs()
    {
        QHash<quint64, int> kindsBySource;
        QHash<QString, int> kindsByLooks;
        QStringList kinds;
        NumberList mobs;
        for (const MobHome& home : m_level.mobs) {
            if (!kindsBySource.contains(home.source)) {
                const QString looks = posesJson([&](Pose pose) { return m_figures.ofMob(home, pose); });
                if (!kindsByLooks.contains(looks)) {
                    kindsByLooks[looks] = static_cast<int>(kinds.size());
                    kinds << looks;
                }
                kindsBySource[home.source] = kindsByLooks[looks];
            }
            mobs.add(kindsBySource[home.source]);
        }
        m_scene.record.addJson("mobLooks", jsonBlock(kinds, 2)).addJson("mobs", mobs.json());
    }

    /// `source` is the Rule's or the Home's.
    QString propLookJson(quint64 source, bool isOn, int block)
    {
        QString& look = m_propLooks[{source, isOn, block != none}];
        if (look.isEmpty())
            look = lookJson(
                m_figures.ofProp({.level = m_index, .block = block, .source = m_sources[source], .isOn = isOn}));
        return look;
    }

    void addProps(const std::vector<bool>& switched)
    {
        QStringList props;
        for (int position = 0; position < std::ssize(m_level.triggers); ++position) {
            const Trigger& trigger = m_level.triggers[position];
            const Rule& rule = m_level.rules[trigger.rule];
            const bool staysSeen = isGate(rule, switched) || rule.crumbles > 0;
            const bool changes = trigger.thing != none || staysSeen || rule.toggles != none;
            const int part = changes ? m_parts.add(m_sources[rule.source], trigger.cell) : none;
            if (part == none)
                continue;
            Record prop;
            prop.add("trigger", position).add("part", part);
            if (staysSeen)
                prop.addJson("look", propLookJson(rule.source, false, none));
            if (rule.toggles != none)
                prop.addJson("whenOn", propLookJson(rule.source, true, none));
            props << prop.text();
        }
        m_scene.record.addJson("props", jsonBlock(props, 2));
    }

    [[nodiscard]] FigureLook deckOf(const MovingPlatform& platform) const
    {
        const int width = std::max(1, qRound(2.0 * platform.halfWidth / unitsPerCell * m_level.tileSize.x));
        const QSize size(std::min(width, limits::spriteSide), m_level.tileSize.y);
        const auto deckWith = [&](const QImage& picture) {
            QImage deck = swatchImage(0, {}, size);
            QPainter painter(&deck);
            paintDeck(painter, deck.rect(), picture);
            painter.end();
            return deck;
        };
        const Sprite* sprite = m_game.project().sprites.find(m_view.object(m_sources[platform.source].object)->sprite);
        return {sprite ? Flipbook::of(*sprite,
                                      [&](int frame) {
                                          return deckWith(m_art.images().frame(m_game.project(), *sprite, frame));
                                      })
                       : Flipbook::still(deckWith({})),
                QRect({-size.width() / 2, 0}, size)};
    }

    void addMovingProps()
    {
        QStringList blocks;
        for (const Home& home : m_level.blocks)
            blocks << Record()
                          .add("part", m_parts.add(m_sources[home.source], home.cell))
                          .addJson("look", propLookJson(home.source, false, 0))
                          .text();
        QStringList platforms;
        for (const MovingPlatform& platform : m_level.platforms)
            platforms << Record()
                             .add("part", m_parts.add(m_sources[platform.source], {}))
                             .addJson("look", lookJson(deckOf(platform)))
                             .text();
        m_scene.record.addJson("blocks", jsonBlock(blocks, 2)).addJson("platforms", jsonBlock(platforms, 2));
    }

    void addParts()
    {
        QHash<ObjectId, QString> names;
        for (const Layer& layer : m_view.allLayers())
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                names[object.id] = object.name.isEmpty() ? object.type : object.name;
        QStringList parts;
        for (const auto& [source, cell] : m_parts.all()) {
            const Tile* tile = tileOf(m_game, m_index, source);
            parts << Record()
                         .add("name", wellFormed(tile ? tile->name : names.value(source.object)))
                         .addIf(bool(source.object), "object", source.object.text())
                         .text();
        }
        m_scene.record.addJson("parts", jsonBlock(parts, 2));
    }

    Status addLayers()
    {
        const auto whole = m_decals.of(m_looks);
        TILESTRIDE_CHECK(whole);
        const auto bare = m_parts.all().empty()
                              ? whole
                              : m_decals.of(LookResolver(LevelView(m_parts.withoutAny(), m_view.level().id), &m_looks));
        TILESTRIDE_CHECK(bare);
        m_picturesOfBooks.resize(m_decals.books().size(), none);
        QStringList layers;
        for (std::size_t position = 0; position < whole->size(); ++position) {
            const DecalLayer& layer = (*whole)[position];
            if (!layer.stands() && !m_view.allLayers()[layer.layer].visible)
                continue;
            if (const std::vector<ChangingDecal> decals = m_parts.merged(layer, (*bare)[position]); !decals.empty())
                layers << layerJson(layer, decals);
        }
        m_scene.record.addJson("layers", jsonBlock(layers, 2));
        return {};
    }

    QString layerJson(const DecalLayer& gathered, const std::vector<ChangingDecal>& decals)
    {
        const Layer layer = gathered.stands() ? Layer() : m_view.allLayers()[gathered.layer];
        const auto speedOf = [](double parallax) { return qRound(std::clamp(parallax, -1e5, 1e5) * 10000); };
        Record record;
        record.addIf(gathered.pass == DepthPass::Over || layer.aboveHero, "over", true)
            .addIf(gathered.pass == DepthPass::Sorted, "sorted", true)
            .add("alpha", qRound(gathered.opacity * fullAlpha))
            .addIf(layer.blend != Blend::Normal, "blend", static_cast<int>(layer.blend))
            .add("parallax", QJsonArray{speedOf(layer.parallax.x()), speedOf(layer.parallax.y())});
        NumberList steps;
        NumberList depths;
        NumberList ofMobs;
        NumberList untilTaken;
        NumberList onceTaken;
        QPoint last;
        int position = 0;
        for (const auto& [decal, part, isLeftBehind] : decals) {
            int& picture = m_picturesOfBooks[decal.book];
            if (picture == none)
                picture = pictureOf(m_decals.books()[decal.book]);
            const QPoint at = limits::withinWorld(decal.at);
            steps.add(picture, at.x() - last.x(), at.y() - last.y());
            last = at;
            if (gathered.stands())
                depths.add(decal.depth);
            if (decal.isOfMob)
                ofMobs.add(position);
            if (part != none)
                (isLeftBehind ? onceTaken : untilTaken).add(position, part);
            ++position;
        }
        for (const auto& [key, list] : {std::pair("decals", &steps),
                                        {"depths", &depths},
                                        {"ofMobs", &ofMobs},
                                        {"untilTaken", &untilTaken},
                                        {"onceTaken", &onceTaken}})
            if (!list->isEmpty())
                record.addJson(key, list->json());
        return record.text();
    }

    const Game& m_game;
    int m_index;
    const CompiledLevel& m_level;
    LookResolver m_looks;
    const LevelView& m_view;
    const QHash<quint64, PlaySource>& m_sources;
    BakedArt& m_art;
    FigureLooks m_figures;
    Decals m_decals;
    SceneryParts m_parts;
    RuntimeScene m_scene;
    QHash<QByteArray, int> m_pictures;
    std::vector<int> m_picturesOfBooks;
    std::map<std::tuple<quint64, bool, bool>, QString> m_propLooks;
};

} // namespace

QString RuntimeScene::json(const BakedArt& art) const
{
    QStringList records;
    for (const Picture& picture : pictures) {
        NumberList pages;
        for (const auto& [number, durationMs] : picture.pages)
            pages.add(art.rectOf(number).x(), art.rectOf(number).y(), durationMs);
        records << Record()
                       .add("offset", toJson(picture.area.topLeft()))
                       .add("size", toJson(picture.area.size()))
                       .addJson("pages", pages.json())
                       .addIf(!picture.loops, "once", true)
                       .text();
    }
    return Record(record).addJson("pictures", jsonBlock(records, 2)).block(1);
}

Result<RuntimeScene> runtimeSceneOf(const Game& game, int level, const std::vector<bool>& switched, BakedArt& art)
{
    return SceneWriter(game, level, art).write(switched);
}

} // namespace tilestride
