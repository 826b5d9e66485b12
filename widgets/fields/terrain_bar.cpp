#include "widgets/fields/terrain_bar.h"

#include "core/edits/terrain_edits.h"
#include "core/render/pieces.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include <QCheckBox>
#include <QListWidget>
#include <QPainter>
#include <QVBoxLayout>

namespace tilestride {

namespace {

class TerrainBar : public QWidget {
public:
    explicit TerrainBar(Editor& editor)
        : m_editor(editor), m_list(named(makePalette(32), "terrains")),
          m_narrow(
              named(new QCheckBox(Tr::tr("Narrow")), "narrow",
                    Tr::tr("Paints only what lies between the cells, as for a road, or in a set of corners one corner "
                           "at a time")))
    {
        QLabel* title = makeLabel(Tr::tr("Terrains"), "hint");
        QVBoxLayout* column = makeColumn(this);
        column->addLayout(makePaddedRow({title, nullptr, m_narrow,
                                         named(makeButton("settings", Tr::tr("Edit the terrain sets"),
                                                          [&editor] { emit editor.terrainSetsWanted(); }),
                                               "editTerrains")}));
        column->addWidget(m_list);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setGridSize({66, m_list->gridSize().height()});
        connect(m_list, &QListWidget::itemClicked, this, &TerrainBar::choose);
        connect(m_list, &QListWidget::itemActivated, this, &TerrainBar::choose);
        connect(m_narrow, &QCheckBox::clicked, this, [this](bool isNarrow) {
            m_editor.toolbox.configure([=](ToolSettings& settings) { settings.terrain.isNarrow = isNarrow; });
        });
        connect(&editor.toolbox, &Toolbox::settingsChanged, this, &TerrainBar::followToolbox);
        editor.follow(this, [this] { refresh(); });
    }

private:
    void refresh()
    {
        m_list->clear();
        m_choices.clear();
        const Table<TerrainSet>& sets = m_editor.document.legend().terrainSets;
        for (const TerrainSet& set : sets) {
            const auto add = [&](int terrain, const QIcon& picture, const QString& name) {
                (new QListWidgetItem(picture, name, m_list))->setToolTip(plainTip(fmt("%1: %2", set.name, name)));
                m_choices.push_back({set.id, terrain, set.kind == TerrainKind::Edge && terrain > 0});
            };
            for (int terrain = 1; terrain <= std::ssize(set.terrains); ++terrain)
                add(terrain, iconOfTerrain(m_editor, set, terrain), set.terrains[terrain - 1].name);
            if (TerrainPalette(set, {}).marksOf({}))
                add(0, icon("eraser"), Tr::tr("None"));
        }
        setHidden(sets.empty());
        fitRows();
        followToolbox();
    }

    void fitRows()
    {
        const int columns = std::max(1, (width() - 8) / m_list->gridSize().width());
        m_list->setFixedHeight(std::clamp(ceilDiv(m_list->count(), columns), 1, 2) * m_list->gridSize().height() + 6);
    }

    void resizeEvent(QResizeEvent* /*event*/) override { fitRows(); }

    void choose(const QListWidgetItem* item)
    {
        TerrainChoice choice = m_choices.at(m_list->row(item));
        if (const TerrainChoice& before = m_editor.toolbox.settings().terrain;
            before.set == choice.set && before.terrain > 0 && choice.terrain > 0)
            choice.isNarrow = before.isNarrow;
        m_editor.toolbox.chooseTerrain(choice);
    }

    void followToolbox()
    {
        const TerrainChoice& held = m_editor.toolbox.settings().terrain;
        const auto found = std::ranges::find_if(
            m_choices, [&](const TerrainChoice& each) { return each.set == held.set && each.terrain == held.terrain; });
        m_list->setCurrentRow(found == m_choices.end() ? -1 : static_cast<int>(found - m_choices.begin()));
        m_narrow->setEnabled(found != m_choices.end());
        m_narrow->setChecked(held.isNarrow);
    }

    Editor& m_editor;
    QListWidget* m_list;
    QCheckBox* m_narrow;
    std::vector<TerrainChoice> m_choices;
};

} // namespace

QIcon iconOfTerrain(Editor& editor, const TerrainSet& set, int terrain)
{
    constexpr QSize size{64, 64};
    const Tile* tile = editor.document.legend().tiles.find(tileOfTerrain(set, terrain));
    QImage picture =
        tile ? tilePicture(editor.document.project(), *tile, editor.images, size) : swatchImage(0, {}, size);
    QPainter(&picture).fillRect(tile ? QRect(0, size.height() - 8, size.width(), 8) : picture.rect(),
                                QColor(set.terrains.at(terrain - 1).color));
    QIcon made(QPixmap::fromImage(picture));
    made.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
    return made;
}

QWidget* makeTerrainBar(Editor& editor)
{
    return named(new TerrainBar(editor), "terrainBar");
}

} // namespace tilestride
