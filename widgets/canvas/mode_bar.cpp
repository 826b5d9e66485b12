#include "widgets/canvas/mode_bar.h"

#include "core/edits/prefab_edits.h"
#include "widgets/controls/controls.h"

#include <QEvent>
#include <QHBoxLayout>

namespace tilestride {

ModeBar::ModeBar(Editor& editor, QWidget* over)
    : QFrame(over), m_editor(editor), m_text(named(makeLabel(), "mode")),
      m_end(named(new QPushButton, "endMode", Tr::tr("Back to ordinary editing (Esc)")))
{
    setObjectName("modeBar");
    setAttribute(Qt::WA_NoMousePropagation);
    m_end->setFocusPolicy(Qt::NoFocus);
    QHBoxLayout* row = makeRow({m_text, m_end});
    row->setContentsMargins(10, 3, 3, 3);
    row->setStretch(0, 1);
    setLayout(row);
    connect(m_end, &QPushButton::clicked, this, &ModeBar::endMode);
    connect(&editor.toolbox, &Toolbox::settingsChanged, this, &ModeBar::refresh);
    connect(&editor.view, &ViewState::changed, this, &ModeBar::refresh);
    editor.follow(this, [this] { refresh(); });
    over->installEventFilter(this);
}

QString ModeBar::modeText() const
{
    const EditState& state = m_editor.document.state();
    if (m_editor.toolbox.isPicking())
        return Tr::tr("Click the object to refer to, in this level or another.");
    if (state.editsPrefab) {
        const Prefab& prefab = state.project.prefabs[m_editor.document.level().copies[state.copy].prefab];
        return fmt(Tr::tr("Editing the prefab “%1”. What you do in the frame changes %2."), prefab.name,
                   counted(countCopies(state.project, prefab.id), Tr::tr("its %1 copy"), Tr::tr("all %1 copies")));
    }
    return m_editor.view.options().solo ? Tr::tr("Solo: only the selected layers are shown.") : QString();
}

bool ModeBar::endMode()
{
    if (m_editor.toolbox.isPicking())
        m_editor.toolbox.finishPicking();
    else if (m_editor.document.state().editsPrefab)
        m_editor.edit({}, [](EditState& state) { state.editsPrefab = false; });
    else if (m_editor.view.options().solo)
        m_editor.view.set(&ViewOptions::solo, false);
    else
        return false;
    return true;
}

void ModeBar::refresh()
{
    m_text->setText(modeText());
    setVisible(!m_text->text().isEmpty());
    if (isHidden())
        return;
    m_end->setText(m_editor.toolbox.isPicking() ? Tr::tr("Cancel") : Tr::tr("Done"));
    const int across =
        std::min(m_text->fontMetrics().horizontalAdvance(m_text->text()) + m_end->sizeHint().width() + 30,
                 parentWidget()->width() - 12);
    setGeometry((parentWidget()->width() - across) / 2, 6, across, layout()->totalHeightForWidth(across));
    raise();
}

bool ModeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        refresh();
    return false;
}

} // namespace tilestride
