#include "app/window/stage.h"
#include "core/formats/replay/replay_file.h"
#include "core/load_save/readiness.h"
#include "widgets/canvas/arc_bar.h"
#include "widgets/canvas/place_card.h"
#include "widgets/dialogs/play_dialog.h"
#include "widgets/dialogs/set_up_dialog.h"
#include <QSplitter>

namespace tilestride {

Stage::Stage(Editor& editor, Checker& checker)
    : m_editor(editor), m_checker(checker), m_links(new ItemLinks(editor)),
      m_canvas(new Canvas(editor, checker, *m_links)), m_play(new PlayView(editor.images)),
      m_world(new WorldView(editor, checker, *m_links))
{
    m_links->setParent(this);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    QVBoxLayout* canvasColumn = makeColumn(m_canvasPane);
    canvasColumn->addWidget(m_canvas, 1);
    canvasColumn->addWidget(new ArcBar(editor));
    for (QWidget* part : std::initializer_list<QWidget*>{m_canvasPane, m_world, m_play})
        splitter->addWidget(part);
    splitter->setSizes({1000, 1000, 1000});
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(splitter, 1);
    m_notice = new NoticeBar(this);
    m_modes = new ModeBar(editor, m_canvasPane);
    new PlaceCard(editor, *m_canvas);

    connect(&editor, &Editor::notice, this, [this](const QString& text) { m_notice->tell(text); });
    connect(&editor, &Editor::revealWanted, this, [this] {
        if (m_showsWorld)
            showWorld(false);
    });
    connect(&editor.view, &ViewState::changed, this,
            [this] { m_play->gameScreen().options = m_editor.view.renderOptions(m_editor.document.level()); });
    connect(&editor.toolbox, &Toolbox::previewChanged, this, [this] {
        if (const std::optional<Cell> cell = m_editor.toolbox.hovered();
            cell && m_editor.document.level().bounds().contains(*cell))
            m_pointed = {m_editor.document.level().id, *cell};
    });
    connect(&editor.document, &Document::changed, this,
            [this] { m_play->player.carryOver(m_editor.document.project()); });
    connect(&editor.document, &Document::wasReset, this, [this] {
        m_play->player.forget();
        m_notice->hide();
        m_editor.view.set(&ViewOptions::solo, false);
        showWorld(false);
    });
    connect(m_play, &PlayView::tuned, this, [this](LevelId level, const Tuning& tuning) {
        m_editor.edit(
            Tr::tr("Tune the movement"),
            [&](EditState& state) { state.project.levels.edit(level).settings.tuning = tuning; }, "tuning");
    });
    connect(&checker, &Checker::routeFound, this, &Stage::watch);
    connect(&editor, &Editor::noteWanted, this, &Stage::openNote);
    connect(&editor, &Editor::replayWanted, this, [this](const QString& path, qint64 tick) {
        watch(readReplay(path));
        if (isPlaying() && m_play->player.isWatching())
            m_play->player.seek(tick);
    });
    arrange();
}

ZoomView& Stage::shownView() const
{
    return m_showsWorld ? static_cast<ZoomView&>(*m_world) : *m_canvas;
}

std::optional<Cell> Stage::pointedCell() const
{
    const Level& level = m_editor.document.level();
    return m_pointed && m_pointed->level == level.id && level.bounds().contains(m_pointed->cell)
               ? std::optional(m_pointed->cell)
               : std::nullopt;
}

void Stage::playWithItems()
{
    if (const std::optional<PlayChoice> choice =
            askPlayWithItems(this, m_editor, m_checker, {pointedCell(), m_lastItems}))
        play(choice->from, m_lastItems = choice->items);
}

void Stage::play(std::optional<Cell> from, const Items& items)
{
    m_editor.toolbox.cancel();
    if (const Document& document = m_editor.document; isSetUpTogether(document.project(), document.level().id) &&
                                                      needsSetUp(document.project(), document.level().id) &&
                                                      !askSetUp(window(), m_editor))
        return;
    if (const Status plays = checkMovement(m_editor.document.level().settings); !plays)
        return m_notice->tell(sentenceOf(plays.error()));
    start(Run(m_editor.document.project(), m_editor.document.level().id, from, m_play->player.hasMobs(), items,
              m_checker.compiled()));
}

void Stage::watch(const Result<Replay>& replay)
{
    if (const auto run = replay.and_then(
            [this](const Replay& found) { return Run::of(m_editor.document.project(), found, m_checker.compiled()); }))
        start(*run);
    else
        m_notice->tell(sentenceOf(run.error()));
}

void Stage::openNote(const Note& note)
{
    Result<NoteMoment> moment = momentOf(m_editor.document.project(), note, m_checker.compiled());
    if (!moment)
        return m_notice->tell(sentenceOf(moment.error()));
    start(std::move(moment->run));
    if (moment->isReplayed)
        m_play->player.seek(m_play->player.run()->length());
    m_play->player.setPaused(true);
    m_notice->tell(fmt(moment->isReplayed
                           ? Tr::tr("“%1”")
                           : Tr::tr("“%1”\nIts replay no longer leads here, so he was put here with his items."),
                       note.text),
                   Tr::tr("Play On"), [this] {
                       m_play->player.takeOver();
                       m_play->setFocus();
                   });
}

void Stage::start(Run run)
{
    m_notice->hide();
    m_canvas->setTrail({}, {});
    m_play->player.start(std::move(run));
    arrange();
}

void Stage::stopPlaying()
{
    if (!isPlaying())
        return;
    m_play->player.stop();
    m_beside = false;
    const LevelId level = m_editor.document.level().id;
    m_canvas->setTrail(level, m_play->player.run()->trail(level));
    window()->setWindowState(window()->windowState() & ~Qt::WindowFullScreen);
    arrange();
}

void Stage::playBeside()
{
    m_beside = !isPlaying() || !m_beside;
    if (isPlaying())
        arrange();
    else
        play();
}

void Stage::goToLastStop()
{
    const Run& run = *m_play->player.run();
    if (!m_editor.document.project().levels.find(run.place().level))
        return;
    m_editor.goTo(run.place().level, run.place().cell);
    m_canvas->setTrail(run.place().level, run.trail(run.place().level));
}

void Stage::showWorld(bool shown)
{
    m_showsWorld = shown;
    arrange();
}

void Stage::escape()
{
    if (m_editor.toolbox.cancel() || m_world->cancelDrag())
        return;
    if (isPlaying()) {
        stopPlaying();
    } else if (m_showsWorld) {
        showWorld(false);
    } else if (m_editor.review.chosen() >= 0) {
        m_editor.review.choose(-1);
    } else if (const EditState& now = m_editor.document.state();
               (!m_editor.toolbox.isPicking() && (!now.selection.isEmpty() || !now.objects.isEmpty())) ||
               !m_modes->endMode()) {
        m_notice->hide();
        m_canvas->setTrail({}, {});
        m_canvas->setFocus();
        m_editor.edit(Tr::tr("Select none"), [](EditState& state) {
            state.selection = {};
            state.objects.clear();
            state.copy = state.editsPrefab ? state.copy : CopyId();
        });
    }
}

void Stage::arrange()
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_canvasPane, m_canvas})
        part->setVisible(!isPlayingAlone() && !m_showsWorld);
    m_world->setVisible(!isPlayingAlone() && m_showsWorld);
    m_play->setVisible(isPlaying());
    m_play->setControlsVisible(!window()->isFullScreen());
    (isPlaying() ? static_cast<QWidget*>(m_play) : &shownView())->setFocus();
    emit arranged();
}

} // namespace tilestride
