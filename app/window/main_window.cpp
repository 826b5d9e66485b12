#include "app/window/main_window.h"
#include "app/actions/tables.h"
#include "app/window/level_views.h"
#include "app/window/status_line.h"
#include "app/window/tool_bar.h"
#include "app/window/view_settings.h"
#include "app/window/welcome_page.h"
#include "core/base/paths.h"
#include "core/edits/prefab_editing.h"
#include "core/formats/replay/replay_file.h"
#include "core/load_save/saving_in_place.h"
#include "widgets/controls/recent_files.h"
#include "widgets/dialogs/door_dialog.h"
#include "widgets/dialogs/form_dialog.h"

#include <QDir>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSizePolicy>
#include <QUrl>

namespace tilestride {

MainWindow::MainWindow()
    : stage(new Stage(editor, checker)), docks(*this, editor, checker, stage->canvas()),
      files(*this, editor, saving, stage->notice()), recovery(*this, storage, journal, saving, stage->notice()),
      commands(*this)
{
    editor.document.setFinisher([this](const EditState& before, EditState& after) {
        finishStepForPrefabs(before, after);
        if (storage.isInPlace())
            shareChangesOfStep(before.project, after.project);
    });
    m_pages->addWidget(stage);
    setCentralWidget(m_pages);
    setAcceptDrops(true);
    buildMenus();
    buildBars();
    const QSize frame(16, 48);
    resize((screen()->availableSize() - frame).boundedTo({1720, 1000}));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    docks.attach(commands);
    stage->playView().setControls(commands.list(runControls() << "play.beside"
                                                              << "play.tune"));
    connectParts();
    rememberViewOptions(editor);
    rememberLevelViews(editor, stage->canvas());
    stage->canvas().setFocus();
    refresh();
}

void MainWindow::buildBars()
{
    auto* bars = named(new QToolBar, "bars");
    auto* row = new QWidget;
    auto* tools = new ToolBar(editor, commands);
    tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* both = makeRow({tools, makePlayBar(commands)});
    both->setStretch(0, 1);
    row->setLayout(both);
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bars->addWidget(row);
    bars->setMovable(false);
    bars->toggleViewAction()->setVisible(false);
    addToolBar(bars);
    m_bars = bars;
    menuBar()->setCornerWidget(makeWorkspaceBar(commands));
    setStatusBar(new StatusLine(editor, *stage, checker, [this] { docks.bringUp("problems"); }));
}

void MainWindow::buildWelcome()
{
    auto* page = new WelcomePage(commands);
    m_pages->addWidget(page);
    connect(page, &WelcomePage::recentChosen, &m_lifetime, [this](const QStringList& paths) { files.open(paths); });
    connect(page, &WelcomePage::sampleChosen, &m_lifetime, [this](const Sample& sample, bool play) {
        if (files.openSample(sample) && play)
            stage->play();
    });
}

void MainWindow::showWelcome(bool shown)
{
    if (shown == showsWelcome())
        return;
    if (m_pages->count() == 1)
        buildWelcome();
    m_pages->setCurrentIndex(shown ? 1 : 0);
    docks.setHidden(shown);
    const auto needsNoProject = [](const QString& id) {
        return id.startsWith("help.") || id == "settings.light" ||
               QStringList{"file.new",  "file.open",   "file.import",   "file.recover",
                           "file.quit", "edit.search", "edit.shortcuts"}
                   .contains(id);
    };
    shown ? commands.setFilter(needsNoProject) : commands.setFilter({});
    followStage();
    (shown ? m_pages->currentWidget() : &stage->canvas())->setFocus();
}

void MainWindow::buildMenus()
{
    const Parts parts{*this,  editor,  storage,  checker, *stage,  docks,   files,
                      saving, exports, recovery, ownGame, reviews, scripts, commands};
    const auto fill = [this](QMenu* menu, ActionTable table) {
        // A dialog must not offer what only an unfinished gesture has made, since its own edit drops that.
        for (ActionSpec& spec : table)
            if (spec.text.endsWith(u'…'))
                spec.run = [this, run = spec.run, isEnabled = spec.enabled] {
                    editor.document.rollBack();
                    if (!isEnabled || isEnabled())
                        run();
                };
        commands.add(*menu, table);
        connect(menu, &QMenu::aboutToShow, &m_lifetime, [this] { commands.refresh(); });
        return menu;
    };
    QMenu* file = fill(menuBar()->addMenu(Tr::tr("&File")), fileActions(parts));
    auto* recent = new QMenu(Tr::tr("Open &Recent"), file);
    file->insertMenu(commands["file.save"], recent);
    connect(file, &QMenu::aboutToShow, &m_lifetime, [this, recent] {
        recent->clear();
        for (const QStringList& paths : recentFiles())
            recent->addAction(QDir::toNativeSeparators(paths.first()).replace("&", "&&"), &m_lifetime,
                              [this, paths] { files.open(paths); });
        recent->setEnabled(!recent->isEmpty());
    });
    auto* compare = new QMenu(Tr::tr("Co&mpare and Merge"), file);
    file->insertMenu(commands["file.gitSetup"], fill(compare, compareActions(parts)));
    fill(menuBar()->addMenu(Tr::tr("&Edit")), editActions(parts));
    fill(menuBar()->addMenu(Tr::tr("&View")), viewActions(parts));
    QMenu* tools = fill(menuBar()->addMenu(Tr::tr("&Tools")), toolActions(parts));
    fill(tools->addMenu(Tr::tr("S&hape")), shapeActions(parts));
    fill(tools->addMenu(Tr::tr("Sta&mp")), stampActions(parts));
    fill(tools->addMenu(Tr::tr("Store&d Stamps")), storedStampActions(parts));
    tools->addSeparator();
    scripts.offerCommandsIn(*fill(tools->addMenu(Tr::tr("Scr&ipts")), scriptActions(parts)), commands);
    fill(menuBar()->addMenu(Tr::tr("&Level")), levelActions(parts));
    fill(menuBar()->addMenu(Tr::tr("La&yer")), layerActions(parts));
    fill(menuBar()->addMenu(Tr::tr("R&ules")), ruleActions(parts));
    QMenu* objects = fill(menuBar()->addMenu(Tr::tr("&Object")), objectActions(parts));
    fill(objects->addMenu(Tr::tr("&Arrange")), arrangingActions(parts));
    fill(menuBar()->addMenu(Tr::tr("P&refab")), prefabActions(parts));
    fill(menuBar()->addMenu(Tr::tr("&Art")), artActions(parts));
    QMenu* play = fill(menuBar()->addMenu(Tr::tr("&Play")), testActions(parts));
    commands.add(*play, runActions(*this, stage->playView(), [this] { return storage.path(); }));
    fill(play->addMenu(Tr::tr("O&verlays in Play")), playOverlayActions(stage->playView()));
    QMenu* window = fill(menuBar()->addMenu(Tr::tr("&Window")), windowActions(parts));
    fill(window->addMenu(Tr::tr("&Panels")), panelActions(parts));
    fill(menuBar()->addMenu(Tr::tr("&Help")), helpActions(parts));
}

void MainWindow::connectParts()
{
    const auto renew = [this] { refresh(); };
    connect(&files, &FileFlow::replayChosen, &m_lifetime, [this](const QString& path) {
        if (showsWelcome())
            ask(this, Tr::tr("Could Not Open"), Tr::tr("This is a replay. First open the level that it was played on."),
                {Tr::tr("Close")});
        else
            stage->watch(readReplay(path));
    });
    connect(&files, &FileFlow::openedToSettle, &reviews, &ReviewFlow::settle);
    connect(&files, &FileFlow::closed, &m_lifetime, [this] { showWelcome(true); });
    connect(&editor.document, &Document::changed, &m_lifetime, [this] { showWelcome(false); });
    connect(&editor.document, &Document::placeChanged, &m_lifetime, renew);
    connect(&editor.document, &Document::selectionChanged, &m_lifetime, renew);
    connect(&editor.document, &Document::objectsSelected, &m_lifetime, renew);
    connect(&editor.toolbox, &Toolbox::settingsChanged, &m_lifetime, renew);
    connect(&storage, &Storage::stateChanged, &m_lifetime, renew);
    connect(&storage, &Storage::stateChanged, &m_lifetime, [this] { checker.setUnreadParts(storage.unreadParts()); });
    connect(&stage->playView().player, &Player::modeChanged, &m_lifetime, renew);
    connect(stage, &Stage::arranged, &m_lifetime, [this] { followStage(); });
    connect(&stage->canvas(), &Canvas::tabPressed, &m_lifetime, [this] { docks.setHidden(!docks.areHidden()); });
    connect(&editor, &Editor::inspectorWanted, &m_lifetime, [this] { docks.bringUp("inspector"); });
    connect(&editor, &Editor::transitionWanted, &m_lifetime, [this] { docks.bringUp("transitions"); });
    connect(&editor, &Editor::ruleWanted, &m_lifetime, [this] { docks.bringUp("rules"); });
    connect(&editor, &Editor::terrainSetsWanted, &m_lifetime, [this] { commands["tile.terrains"]->trigger(); });
    connect(&editor, &Editor::sheetWanted, &m_lifetime, [this] { docks.bringUp("sheet"); });
    connect(&editor.sheetWatcher, &SheetWatcher::followed, &m_lifetime,
            [this](SheetId sheet, const FollowReport& report) { tellOfFollowing(sheet, report); });
    connect(&editor.art, &ArtAssigner::depthWanted, &m_lifetime, [this] {
        stage->notice().tell(Tr::tr("Should the hero walk behind tall art on this layer?"), Tr::tr("Sort by Depth"),
                             [this, id = editor.document.layer().id] {
                                 editor.edit(Tr::tr("Sort by depth"), [id](EditState& state) {
                                     if (Layer* layer = findLayer(state.project.levels.edit(state.level).layers, id))
                                         layer->byDepth = true;
                                 });
                             });
    });
    connect(&editor.view, &ViewState::changed, &m_lifetime, renew);
    connect(&editor.review, &Review::updated, &m_lifetime, [this, shown = Review::Off]() mutable {
        if (std::exchange(shown, editor.review.mode()) != editor.review.mode())
            stage->shownView().setFocus();
        refresh();
    });
    connect(&editor.ownGame, &GameProcess::started, &m_lifetime, [this] { docks.bringUp("output"); });
    connect(&editor.ownGame, &GameProcess::started, &m_lifetime, renew, Qt::QueuedConnection);
    connect(&editor.ownGame, &GameProcess::ended, &m_lifetime, renew, Qt::QueuedConnection);
    connect(
        &editor.toolbox, &Toolbox::textPlaced, &m_lifetime,
        [this] {
            docks.bringUp("properties");
            docks.properties->showHolder(Holder::Object, Tr::tr("Text"));
        },
        Qt::QueuedConnection);
    // Queued, so that the click has ended before the dialog opens.
    connect(
        &editor.toolbox, &Toolbox::doorWanted, &m_lifetime,
        [this](const QRect& area) { placeDoorByDialog(this, editor, area); }, Qt::QueuedConnection);
}

void MainWindow::followStage()
{
    if (stage->isPlayingAlone() && !docks.areHidden()) {
        m_docksHiddenForPlay = true;
        docks.setHidden(true);
    } else if (!stage->isPlayingAlone() && std::exchange(m_docksHiddenForPlay, false)) {
        docks.setHidden(false);
    }
    menuBar()->setVisible(!stage->isPlaying() || !isFullScreen());
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar()->cornerWidget(), m_bars, statusBar()})
        bar->setVisible(!showsWelcome() && (!stage->isPlaying() || !isFullScreen()));
    refresh();
}

void MainWindow::tellOfFollowing(SheetId sheet, const FollowReport& report)
{
    const QString text = report.summary(editor.document.project().sheets[sheet]) + u'.';
    const auto showFrames = [this, text, report] {
        ask(this, Tr::tr("Sheet Changed"), text, {Tr::tr("Close")}, report.astray + report.moved);
        if (!report.astray.isEmpty())
            docks.bringUp("problems");
    };
    // It comes after what opening has to say, which would otherwise replace it.
    QTimer::singleShot(0, &m_lifetime,
                       [this, text, showFrames] { stage->notice().tell(text, Tr::tr("Show"), showFrames); });
}

void MainWindow::refresh()
{
    commands.refresh();
    const QString name = storage.isUntitled() ? Tr::tr("Untitled") : fileNameOf(storage.path());
    setWindowTitle(showsWelcome() ? "Tilestride[*]"
                                  : fmt("%1[*] – Tilestride", QString(name).replace("[*]", "[*][*]")));
    setWindowModified(storage.isModified());
}

void MainWindow::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    docks.settle();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(saving.mayDiscard());
    if (!event->isAccepted())
        return;
    docks.rememberLayout();
    if (!isFullScreen())
        QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange && stage->isPlaying())
        stage->arrange();
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        reviews.lookAtRepository();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    // The program that they were dragged from waits until this returns, so any question comes afterwards.
    QTimer::singleShot(0, &m_lifetime, [this, paths] { files.takeDropped(paths); });
}

} // namespace tilestride
