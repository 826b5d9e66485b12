#include "widgets/canvas/arc_bar.h"

#include <QCheckBox>

namespace tilestride {

ArcBar::ArcBar(Editor& editor) : m_editor(editor)
{
    std::ignore = makeColumn(this);
    hide();
    connect(&editor.view, &ViewState::changed, this, &ArcBar::refresh);
    editor.follow(this, [this] { refresh(); });
}

void ArcBar::refresh()
{
    const QStringList items =
        m_editor.view.options().jumpArc ? m_editor.document.level().settings.abilities.keys() : QStringList();
    if (std::exchange(m_items, items) == items)
        return;
    QList<QWidget*> row{new QLabel(Tr::tr("Jump arc with:"))};
    for (const QString& item : items) {
        auto* held = named(new QCheckBox(QString(item).replace('&', "&&")), "arcItem",
                           Tr::tr("The arc shows what he can do while he has this"));
        held->setChecked(m_editor.view.arcItems().contains(item));
        held->setFocusPolicy(Qt::TabFocus);
        connect(held, &QCheckBox::toggled, this, [this, item](bool on) { m_editor.view.setArcItem(item, on); });
        row << held;
    }
    retire(std::exchange(m_choices, new QWidget));
    m_choices->setLayout(makePaddedRow(row << nullptr));
    layout()->addWidget(m_choices);
    setVisible(!items.isEmpty());
}

} // namespace tilestride
