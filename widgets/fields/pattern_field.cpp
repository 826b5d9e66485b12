#include "widgets/fields/pattern_field.h"

#include "core/base/limits.h"
#include "core/edits/rule_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/tile_choice.h"
#include <QPainter>
#include <QVBoxLayout>

namespace tilestride {

namespace {

enum { PaletteTileRole = Qt::UserRole, PaletteTagRole, PaletteNegatedRole };

} // namespace

PatternField::PatternField(Editor& editor)
    : m_editor(editor),
      m_layers(named(new QComboBox, "patternLayer", Tr::tr("The layer whose part of the pattern is shown"))),
      m_size(named(new QComboBox, "patternSize", Tr::tr("How far the pattern looks"))),
      m_view(named(new PatternView(editor), "pattern")),
      m_palette(named(new QListWidget, "patternTiles", Tr::tr("What a click asks for. Ctrl+click chooses several")))
{
    for (int reach = 1; reach <= limits::patternReach; ++reach)
        m_size->addItem(toText(QSize(1, 1) * (2 * reach + 1)));
    m_layers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_palette->setFlow(QListView::LeftToRight);
    m_palette->setWrapping(true);
    m_palette->setResizeMode(QListView::Adjust);
    m_palette->setIconSize({22, 22});
    m_palette->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_palette->setFixedHeight(66);
    m_palette->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    QHBoxLayout* head = makeRow({makeLabel(Tr::tr("Where"), "heading"), m_layers, m_size});
    head->setStretch(1, 1);
    column->addLayout(head);
    column->addWidget(m_view);
    column->addWidget(m_palette);
    column->addWidget(makeLabel(Tr::tr("Click: must be this. Right-click: must not. Again: does not matter."), "hint"));
    for (QComboBox* choice : {m_layers, m_size})
        connect(choice, &QComboBox::activated, this, &PatternField::refresh);
    connect(&editor, &Editor::artChanged, this, [this] { m_tiles.reset(); });
    connect(m_view, &PatternView::cellClicked, this, [this](QPoint at, bool negated) {
        PatternTest test = chosenTest();
        test.at = at;
        test.negated = test.negated != negated;
        emit painted(test);
    });
}

void PatternField::showRule(const RuleLayer& layer, const RuleSet& set, const PatternRule& rule)
{
    const bool isOther = rule.id != m_rule.id;
    m_layer = layer;
    m_source = set.source;
    m_rule = rule;
    const QString wanted = isOther || m_layers->count() == 0 ? layer.nameHere(set.source) : m_layers->currentText();
    m_layers->clear();
    for (const Layer* each : tileLayers(m_editor.document.level().layers))
        m_layers->addItem(each->name);
    m_layers->setCurrentIndex(std::max(0, m_layers->findText(wanted, Qt::MatchFixedString)));
    if (isOther)
        m_size->setCurrentIndex(0);
    refresh();
}

void PatternField::refresh()
{
    int reach = m_size->currentIndex() + 1;
    for (const PatternTest& test : m_rule.pattern)
        reach = std::max({reach, std::abs(test.at.x()), std::abs(test.at.y())});
    m_size->setCurrentIndex(reach - 1);
    const std::vector<const Layer*> layers = tileLayers(m_editor.document.level().layers);
    const Layer& shown = *layers.at(std::clamp<std::size_t>(m_layers->currentIndex(), 0, layers.size() - 1));
    const Legend& legend = m_editor.document.project().legends[shown.tiles()->legend];
    if (m_tiles != legend.tiles)
        fillPalette(legend);
    m_view->showPattern(m_rule, chosenTest().layer, legend, reach);
}

void PatternField::fillPalette(const Legend& legend)
{
    m_tiles = legend.tiles;
    m_palette->clear();
    new QListWidgetItem(Tr::tr("Anything"), m_palette);
    (new QListWidgetItem(Tr::tr("Nothing"), m_palette))->setData(PaletteNegatedRole, true);
    QStringList tags;
    for (const Tile& tile : legend.tiles)
        tags << tile.tags;
    tags.removeDuplicates();
    for (const QString& tag : std::as_const(tags))
        (new QListWidgetItem(u'#' + tag, m_palette))->setData(PaletteTagRole, tag);
    m_palette->setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
    for (const Tile& tile : legend.tiles) {
        auto* item = new QListWidgetItem(iconOfTile(m_editor, tile), {}, m_palette);
        item->setData(PaletteTileRole, tile.id.value);
        item->setData(Qt::AccessibleTextRole, tile.name);
        item->setToolTip(plainTip(tile.name));
        if (m_editor.toolbox.chosenTile() && m_editor.toolbox.chosenTile()->id == tile.id)
            m_palette->setCurrentItem(item, QItemSelectionModel::ClearAndSelect);
    }
}

PatternTest PatternField::chosenTest() const
{
    const QString name = nameInRules(m_layer, m_layers->currentText());
    PatternTest test{.layer = name.compare(m_source, Qt::CaseInsensitive) == 0 ? QString() : name};
    bool wantsNothing = false;
    for (const QListWidgetItem* item : m_palette->selectedItems()) {
        if (const TileId tile{item->data(PaletteTileRole).toULongLong()})
            test.tiles.push_back(tile);
        test.tag = item->data(PaletteTagRole).isValid() ? item->data(PaletteTagRole).toString() : test.tag;
        wantsNothing = wantsNothing || item->data(PaletteNegatedRole).toBool();
    }
    std::ranges::sort(test.tiles);
    test.anything = test.tiles.empty() && test.tag.isEmpty();
    test.negated = test.anything && wantsNothing;
    return test;
}

} // namespace tilestride
