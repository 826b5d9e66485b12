#include "widgets/panels/prefabs_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/fields/thumbnails.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace tilestride {

namespace {

constexpr int prefabPictureSide = 64;
constexpr int stampRole = Qt::UserRole + 1;

PrefabId prefabOfItem(const QListWidgetItem* item)
{
    return {item->data(Qt::UserRole).toULongLong()};
}

} // namespace

PrefabsPanel::PrefabsPanel(Editor& editor)
    : m_editor(editor),
      m_search(named(makeSearch(Tr::tr("Search prefabs")), "prefabSearch", Tr::tr("Finds prefabs by name"))),
      m_list(named(makePalette(prefabPictureSide), "prefabs")),
      m_empty(
          makeLabel(Tr::tr("A prefab is a piece that you place many times and edit once, such as a house. Select it on "
                           "the canvas (R), and press + here. Stored stamps (Ctrl+1–9) show here too."),
                    "hint"))
{
    m_empty->setMargin(8);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_search}));
    column->addWidget(m_empty);
    column->addWidget(m_list, 1);
    connect(m_list, &QListWidget::currentItemChanged, this, &PrefabsPanel::takeUp);
    connect(m_list, &QListWidget::itemClicked, this, &PrefabsPanel::takeUp);
    connect(m_search, &QLineEdit::textChanged, this, &PrefabsPanel::refresh);
    editor.followWhileShown(this, [this] { refresh(); });
}

int PrefabsPanel::chosenStamp() const
{
    const QListWidgetItem* item = m_list->selectedItems().value(0);
    return item && m_editor.document.project().stamps.contains(item->data(stampRole).toInt())
               ? item->data(stampRole).toInt()
               : 0;
}

void PrefabsPanel::takeUp(const QListWidgetItem* item)
{
    if (!item)
        return;
    const Project& project = m_editor.document.project();
    if (const int digit = item->data(stampRole).toInt(); project.stamps.contains(digit))
        return m_editor.toolbox.paintWith({project, project.stamps[digit]});
    m_editor.toolbox.configure([&](ToolSettings& settings) {
        settings.tool = Tool::Prefab;
        settings.prefabFlips = settings.prefab == prefabOfItem(item) ? settings.prefabFlips : 0;
        settings.prefab = prefabOfItem(item);
    });
}

void PrefabsPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    Project project = m_editor.document.project();
    project.levels = {};
    const bool sameArt = std::exchange(m_imagesRevision, m_editor.images.revision()) == m_editor.images.revision() &&
                         project.sheets == m_shown.sheets && project.sprites == m_shown.sprites &&
                         project.legends == m_shown.legends;
    if (!sameArt || project.prefabs != m_shown.prefabs || project.stamps != m_shown.stamps) {
        const QHash<EditionId, QIcon> known = sameArt ? m_pictures : QHash<EditionId, QIcon>();
        m_pictures.clear();
        m_list->clear();
        for (const Prefab& prefab : project.prefabs) {
            m_pictures[prefab.edition] = known.contains(prefab.edition)
                                             ? known[prefab.edition]
                                             : iconOfPrefab(m_editor, prefab.id, prefabPictureSide);
            auto* item = new QListWidgetItem(m_pictures[prefab.edition], prefab.name, m_list);
            item->setData(Qt::UserRole, prefab.id.value);
            item->setToolTip(plainTip(prefab.name));
        }
        for (const auto& [digit, stamp] : std::as_const(project.stamps).asKeyValueRange()) {
            auto* item = new QListWidgetItem(iconOfStamp(m_editor, stamp, prefabPictureSide),
                                             fmt(Tr::tr("Stamp %1"), digit), m_list);
            item->setData(stampRole, digit);
            item->setToolTip(fmt(Tr::tr("Paints plain cells (%1)"), digit));
        }
    }
    m_shown = project;
    const ToolSettings& settings = m_editor.toolbox.settings();
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        item->setHidden(!item->text().contains(m_search->text().trimmed(), Qt::CaseInsensitive));
        item->setSelected(prefabOfItem(item)
                              ? settings.tool == Tool::Prefab && settings.prefab == prefabOfItem(item)
                              : usesStamp(settings.tool) &&
                                    settings.clip.stamp == project.stamps.value(item->data(stampRole).toInt()));
    }
    m_empty->setVisible(m_list->count() == 0);
    m_search->setVisible(m_list->count() > 0);
}

} // namespace tilestride
