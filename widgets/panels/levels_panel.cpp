#include "widgets/panels/levels_panel.h"
#include "core/edits/level_edits.h"
#include "widgets/controls/icons.h"
#include <QListWidgetItem>
#include <QSignalBlocker>
#include <Qt>

namespace tilestride {

LevelsPanel::LevelsPanel(Editor& editor) : m_editor(editor)
{
    setObjectName("levels");
    setIconSize({16, 16});
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto open = [this](const QListWidgetItem* item) {
        if (item)
            m_editor.goTo({item->data(Qt::UserRole).toULongLong()}, std::nullopt);
    };
    connect(this, &QListWidget::currentItemChanged, this, open);
    connect(this, &QListWidget::itemClicked, this, open);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!m_editor.edit(tr("Rename level"), [&](EditState& state) { return renameLevel(state, item->text()); }))
            refresh();
    });
    editor.follow(this, [this] { refresh(); });
}

void LevelsPanel::refresh()
{
    const QSignalBlocker quiet(this);
    const Project& project = m_editor.document.project();
    while (count() > project.levels.size())
        delete item(count() - 1);
    for (int row = 0; row < project.levels.size(); ++row) {
        const Level& level = project.levels.at(row);
        QListWidgetItem* shown = row < count() ? item(row) : new QListWidgetItem(this);
        const bool first = level.id == project.startLevel;
        shown->setFlags(shown->flags() | Qt::ItemIsEditable);
        shown->setText(level.name);
        shown->setData(Qt::UserRole, level.id.value);
        shown->setIcon(icon(first ? "start" : "dot"));
        shown->setToolTip(fmt(first ? tr("%1 cells. The game starts here.") : tr("%1 cells"), level.size));
    }
    setCurrentRow(project.levels.positionOf(m_editor.document.level().id));
}

} // namespace tilestride
