#include "app/window/player_window.h"
#include "app/actions/tables.h"

#include <QScreen>

namespace tilestride {

PlayerWindow::PlayerWindow(Run run, const QString& home)
    : m_document(run.game().project()), m_sheetWatcher(m_document, m_images), m_view(m_images), m_menus(new QMenuBar),
      m_actions(*this)
{
    QMenu* menu = m_menus->addMenu(Tr::tr("&Play"));
    m_actions.add(*menu, runActions(*this, m_view, [home] { return home; }));
    m_actions.add(*menu, {{}, {"player.leave", Tr::tr("&Quit"), {}, shortcut("Esc; Ctrl+Q"), [this] { close(); }}});
    m_actions.add(*m_menus->addMenu(Tr::tr("&Overlays")), playOverlayActions(m_view));
    const auto nextAlternate = [this] {
        m_images.showAlternate((m_images.alternate() + 1) % (mostAlternates(m_document.project()) + 1));
    };
    bool& transitions = m_view.gameScreen().options.transitions;
    m_actions.add(*m_menus->addMenu(Tr::tr("&Art")),
                  {{"art.alternate", Tr::tr("Ne&xt Alternate Sheet"), "sheet", shortcut("V"), nextAlternate},
                   {"art.transitions",
                    Tr::tr("Sho&w Transitions"),
                    "transition",
                    shortcut("U"),
                    [&transitions] { transitions ^= true; },
                    {},
                    [&transitions] { return transitions; }}});
    connect(&m_sheetWatcher, &SheetWatcher::reloaded, this, [this] { m_view.player.carryOver(m_document.project()); });
    m_view.setControls(m_actions.list(runControls()));
    makeColumn(this)->addWidget(&m_view);
    layout()->setMenuBar(m_menus);
    connect(&m_view.player, &Player::modeChanged, this, [this] { m_actions.refresh(); });

    const Level& level = run.level();
    setWindowTitle(level.name + " – Tilestride");
    const QSize viewport = level.settings.viewport;
    const QSize bars(0, 70);
    const QSize room = screen()->availableSize() - bars - QSize(20, 40);
    resize((viewport * std::max(1, std::min(room.width() / viewport.width(), room.height() / viewport.height())))
               .boundedTo(room) +
           bars);
    m_view.player.start(std::move(run));
    m_view.setFocus();
}

void PlayerWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange) {
        m_menus->setVisible(!isFullScreen());
        m_view.setControlsVisible(!isFullScreen());
    }
    QWidget::changeEvent(event);
}

} // namespace tilestride
