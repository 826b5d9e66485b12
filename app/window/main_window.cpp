#include "app/window/main_window.h"
#include "app/actions/tables.h"
#include "app/window/status_line.h"
#include "app/window/tool_bar.h"
#include "core/base/paths.h"
#include "core/edits/relinking.h"
#include "core/formats/replay_file.h"
#include "widgets/dialogs/door_dialog.h"
#include "widgets/dialogs/form_dialog.h"
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSizePolicy>
#include <QUrl>

namespace tilestride {

MainWindow::MainWindow()
    : stage(new Stage(editor, checker)), docks(*this, editor, checker, stage->canvas()),
      files(*this, editor, storage, stage->notice()), recovery(*this, storage, journal, files, stage->notice()),
      commands(*this)
{
    setCentralWidget(stage);
    setAcceptDrops(true);
    buildMenus();
    auto* bars = named(new QToolBar, "bars");
    auto* row = new QWidget;
    auto* tools = new ToolBar(editor, commands);
    tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->setLayout(makeRow({tools, makePlayBar(commands)}));
    static_cast<QHBoxLayout*>(row->layout())->setStretch(0, 1);
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bars->addWidget(row);
    bars->setMovable(false);
    bars->toggleViewAction()->setVisible(false);
    addToolBar(bars);
    m_bars = bars;
    setStatusBar(new StatusLine(editor, *stage, checker, [this] { docks.bringUp("problems"); }));
    docks.attach(commands);
    stage->playView().setControls(commands.list(runControls() << "play.beside"));
    connectParts();
    const QSize frame(16, 48);
    resize((screen()->availableSize() - frame).boundedTo({1720, 1000}));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    stage->canvas().setFocus();
    refresh();
}

void MainWindow::buildMenus()
{
    const Parts parts{*this, editor, storage, checker, *stage, docks, files, recovery, commands};
    const auto fill = [this](QMenu* menu, const ActionTable& table) {
        commands.add(*menu, table);
        connect(menu, &QMenu::aboutToShow, &m_lifetime, [this] { commands.refresh(); });
        return menu;
    };
    fill(menuBar()->addMenu(tr("&File")), fileActions(parts));
    fill(menuBar()->addMenu(tr("&Edit")), editActions(parts));
    QMenu* view = fill(menuBar()->addMenu(tr("&View")), viewActions(parts));
    fill(view->addMenu(tr("&Panels")), panelActions(parts));
    QMenu* tools = fill(menuBar()->addMenu(tr("&Tools")), toolActions(parts));
    fill(tools->addMenu(tr("S&hape")), shapeActions(parts));
    fill(tools->addMenu(tr("Sta&mp")), stampActions(parts));
    fill(tools->addMenu(tr("Store&d Stamps")), storedStampActions(parts));
    fill(menuBar()->addMenu(tr("&Level")), levelActions(parts));
    fill(menuBar()->addMenu(tr("La&yer")), layerActions(parts));
    fill(menuBar()->addMenu(tr("&Object")), objectActions(parts));
    fill(menuBar()->addMenu(tr("&Art")), artActions(parts));
    QMenu* play = fill(menuBar()->addMenu(tr("&Play")), testActions(parts));
    commands.add(*play, runActions(*this, stage->playView(), [this] { return files.folder(); }));
    fill(play->addMenu(tr("O&verlays in Play")), playOverlayActions(stage->playView()));
}

void MainWindow::connectParts()
{
    const auto renew = [this] { refresh(); };
    connect(&editor.document, &Document::placeChanged, &m_lifetime, renew);
    connect(&editor.document, &Document::selectionChanged, &m_lifetime, renew);
    connect(&editor.document, &Document::objectsSelected, &m_lifetime, renew);
    connect(&editor.desk, &Desk::settingsChanged, &m_lifetime, renew);
    connect(&storage, &Storage::stateChanged, &m_lifetime, renew);
    connect(&stage->playView().player, &Player::modeChanged, &m_lifetime, renew);
    connect(stage, &Stage::arranged, &m_lifetime, [this] { followStage(); });
    connect(&stage->canvas(), &Canvas::tabPressed, &m_lifetime, [this] { docks.setHidden(!docks.areHidden()); });
    connect(&editor, &Editor::inspectorWanted, &m_lifetime, [this] { docks.bringUp("inspector"); });
    connect(&editor, &Editor::transitionWanted, &m_lifetime, [this] { docks.bringUp("transitions"); });
    connect(&editor, &Editor::sheetWanted, &m_lifetime, [this] { docks.bringUp("sheet"); });
    connect(&editor.sheetWatcher, &SheetWatcher::replaced, &m_lifetime,
            [this](SheetId sheet, const QImage& before) { relink(sheet, before); });
    // Queued, so that the click has ended before the dialog opens.
    connect(
        &editor.desk, &Desk::doorWanted, &m_lifetime,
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
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), m_bars, statusBar()})
        bar->setVisible(!stage->isPlaying() || !isFullScreen());
    refresh();
}

void MainWindow::relink(SheetId sheet, const QImage& before)
{
    RelinkReport report;
    editor.edit(tr("Follow a rearranged sheet"), [&](Work& work) {
        report = relinkSheet(work.project, sheet, before, editor.images.image(work.project.sheets[sheet]));
    });
    if (report.moved.isEmpty() && report.lost.isEmpty())
        return;
    const QString text = fmt(report.scale > 1 ? tr("%1 was enlarged: %2 moved, and %3 not found.")
                                              : tr("%1 was rearranged: %2 moved, and %3 not found."),
                             fileNameOf(editor.document.project().sheets[sheet].image),
                             counted(report.moved.size(), tr("%1 frame"), tr("%1 frames")), report.lost.size());
    stage->notice().tell(text, tr("Show"), [this, text, report] {
        ask(this, tr("Sheet Rearranged"), text, {tr("Close")}, report.lost + report.moved);
    });
}

void MainWindow::refresh()
{
    commands.refresh();
    const QString name = storage.isUntitled() ? tr("Untitled") : fileNameOf(storage.path());
    setWindowTitle(fmt("%1[*] – Tilestride", QString(name).replace("[*]", "[*][*]")));
    setWindowModified(storage.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(files.mayDiscard());
    if (event->isAccepted() && !isFullScreen())
        QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange && stage->isPlaying())
        stage->arrange();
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
    QTimer::singleShot(0, &m_lifetime, [this, paths] {
        if (suffixOf(paths.first()) == "replay")
            stage->watch(readReplay(paths.first()));
        else
            files.takeDropped(paths);
    });
}

} // namespace tilestride
