#include "widgets/panels/types_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/fields/thumbnails.h"
#include "widgets/properties/types_dialog.h"

#include <QVBoxLayout>

namespace tilestride {

TypesPanel::TypesPanel(Editor& editor)
    : m_editor(editor), m_list(named(makePalette(32), "typePalette")),
      m_empty(makeLabel(
          Tr::tr(
              "A type is a kind of object, such as Chest, with a sprite and fields of its own. Press + to make one."),
          "hint"))
{
    m_empty->setMargin(8);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_empty);
    column->addWidget(m_list, 1);
    const auto takeUp = [this](const QListWidgetItem* item) {
        if (item)
            m_editor.toolbox.configure([&](ToolSettings& settings) {
                settings.tool = Tool::PlaceObject;
                settings.objectType = item->text();
            });
    };
    connect(m_list, &QListWidget::currentItemChanged, this, takeUp);
    connect(m_list, &QListWidget::itemClicked, this, takeUp);
    connect(
        m_list, &QListWidget::doubleClicked, this,
        [this] { editTypes(window(), m_editor, QString(m_editor.toolbox.settings().objectType)); },
        Qt::QueuedConnection);
    editor.followWhileShown(this, [this] { refresh(); });
}

void TypesPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    const Project& project = m_editor.document.project();
    if (const std::tuple shown(project.objectTypes, project.sprites, m_editor.images.revision());
        std::exchange(m_shown, shown) != shown) {
        m_list->clear();
        for (const ObjectType& type : project.objectTypes)
            (new QListWidgetItem(iconOfObject(m_editor, type.model, m_list->iconSize().width()), type.model.type,
                                 m_list))
                ->setToolTip(plainTip(type.model.type));
    }
    const ToolSettings& settings = m_editor.toolbox.settings();
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setSelected(settings.tool == Tool::PlaceObject &&
                                       m_list->item(row)->text() == settings.objectType);
    m_empty->setVisible(m_list->count() == 0);
}

} // namespace tilestride
