#include "widgets/playtest/figures.h"

#include "core/play/figure_looks.h"
#include "core/runtime/mobs.h"
#include "core/runtime/sights.h"

namespace tilestride {

namespace {

class FigureGatherer {
public:
    FigureGatherer(const Run& run, SheetImages& images, const QRect& seen, bool keyColors)
        : m_run(run), m_game(run.game()), m_state(run.state()), m_level(m_game.world()[m_state.level()]),
          m_looks(m_game, m_state.level(), images, keyColors), m_images(images), m_seen(seen), m_keyColors(keyColors)
    {
    }

    void addProp(const Prop& prop)
    {
        const CompiledLevel& level = m_game.world()[prop.level];
        const Point beside = prop.level == m_state.level() ? Point() : *level.place - *m_level.place;
        const Point corner = prop.block == none
                                 ? level.mesh.cornerOf(prop.cell) + beside
                                 : cornerAround(level, positionOfBlock(m_game.world(), m_state, prop.block));
        const PropKind kind{prop.level,         prop.source.layer, prop.source.tile,
                            prop.source.object, prop.isOn,         prop.block == none};
        if (!m_props.contains(kind))
            m_props[kind] = FigureLooks(m_game, prop.level, m_images, m_keyColors).ofProp(prop);
        if (!add(m_props[kind], corner))
            return;
        Figure& figure = figures.back();
        Crumbling change{.alpha = prop.isOpen ? alphaOfOpenGate : fullAlpha};
        if (prop.crumbles)
            change = crumblingOf(*std::ranges::find(m_state.crumbs, Spot{prop.level, prop.cell}, &Crumb::spot),
                                 plain(figure.box.size().toSize()));
        figure.box.translate(toQt(change.shift));
        figure.opacity = double(change.alpha) / fullAlpha;
    }

    void addMob(const Mob& mob)
    {
        const MobHome& home = m_level.mobs[mob.home];
        const auto [known, isNew] = m_mobs.try_emplace({home.source, poseOf(mob)});
        if (isNew)
            known->second = m_looks.ofMob(home, poseOf(mob));
        if (known->second)
            add(*known->second, cornerAround(m_level, mob.position));
    }

    void addHero()
    {
        add(m_looks.ofHero(m_state.hero.facing, m_state.hero.moving), cornerOfHero(m_game.world(), m_state));
    }

    std::vector<Figure> figures;

private:
    using PropKind = std::tuple<int, LayerId, TileId, ObjectId, bool, bool>;

    /// Returns whether it is in view.
    bool add(const FigureLook& look, Point corner)
    {
        const QRectF box = look.area.translated(toQt(corner));
        if (!box.intersects(m_seen))
            return false;
        figures.push_back(
            {box, look.book.at(gameTimeMs(m_run)), look.depth ? std::optional(*look.depth + corner.y) : std::nullopt});
        return true;
    }

    const Run& m_run;
    const Game& m_game;
    const GameState& m_state;
    const CompiledLevel& m_level;
    FigureLooks m_looks;
    SheetImages& m_images;
    QRect m_seen;
    bool m_keyColors;
    std::map<PropKind, FigureLook> m_props;
    std::map<std::pair<quint64, Pose>, std::optional<FigureLook>> m_mobs;
};

} // namespace

qint64 gameTimeMs(const Run& run)
{
    return timeMsOf(run.state());
}

std::vector<Figure> figuresOf(const Run& run, const Scenery& scenery, SheetImages& images, const QRect& seen,
                              bool keyColors)
{
    FigureGatherer gatherer(run, images, seen, keyColors);
    for (const Prop& prop : scenery.props)
        if (prop.platform == none)
            gatherer.addProp(prop);
    for (const Mob& mob : run.state().mobs)
        gatherer.addMob(mob);
    if (run.level().settings.movement != Movement::Fly)
        gatherer.addHero();
    return std::move(gatherer.figures);
}

} // namespace tilestride
