#include "widgets/panels/rules_panel.h"

#include "core/edits/layer_edits.h"
#include "core/edits/rule_edits.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/scrolling_form.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/thumbnails.h"
#include <QAction>
#include <QPainter>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>
#include <ranges>

namespace tilestride {

namespace {

/// Shadows would not show on the panel.
QIcon onGrey(const QIcon& picture)
{
    QPixmap backed(36, 36);
    backed.fill(QColor(0x8a, 0x92, 0xa0));
    QPainter painter(&backed);
    picture.paint(&painter, backed.rect());
    painter.end();
    QIcon untinted(backed);
    untinted.addPixmap(backed, QIcon::Selected);
    return untinted;
}

} // namespace

RulesPanel::RulesPanel(Editor& editor)
    : m_editor(editor), m_empty(new QWidget), m_filled(new QWidget),
      m_tree(named(new QTreeWidget, "rules", Tr::tr("Earlier rules go first, and are drawn on top"))),
      m_rule(new RuleEditor(editor)), m_settings(new RuleSettings(editor))
{
    auto* offers = new QVBoxLayout(m_empty);
    offers->setAlignment(Qt::AlignTop);
    offers->addWidget(makeLabel(Tr::tr("Rules draw shadows, plants and other decoration wherever a pattern of tiles "
                                       "matches, and follow as you paint."),
                                "hint"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setIconSize({18, 18});
    m_tree->setMinimumHeight(90);
    m_tree->setExpandsOnDoubleClick(false);
    auto* content = new QWidget;
    auto* editors = new QVBoxLayout(content);
    editors->addWidget(m_rule);
    editors->addWidget(m_settings);
    editors->addStretch();
    auto* form = new ScrollingForm;
    form->setWidget(content);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_tree);
    halves->addWidget(form);
    halves->setChildrenCollapsible(false);
    halves->setSizes({190, 560});
    QVBoxLayout* filled = makeColumn(m_filled);
    filled->addLayout(makePaddedRow(
        {named(makeButton("add", Tr::tr("New rule"), [this] { addRule(); }), "addRule"),
         named(makeButton("open", Tr::tr("New group of rules"), [this] { addGroup(); }), "addRuleGroup"),
         named(makeButton("duplicate", Tr::tr("Duplicate this rule"), [this] { duplicate(); }), "duplicateRule"),
         named(makeButton("remove", Tr::tr("Delete this rule, group or layer"), [this] { remove(); }), "removeRule"),
         nullptr, named(makeButton("up", Tr::tr("Run it earlier"), [this] { reorder(-1); }), "ruleEarlier"),
         named(makeButton("down", Tr::tr("Run it later"), [this] { reorder(1); }), "ruleLater")}));
    filled->addWidget(halves, 1);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_empty);
    column->addWidget(m_filled);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const auto found = std::ranges::find(m_items, item, &decltype(m_items)::value_type::second);
            found != m_items.end())
            m_place = found->first;
        settlePlace();
        showChosen();
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, &RulesPanel::takeItem);
    connect(&editor, &Editor::ruleWanted, this, [this](const RulePlace& place) {
        m_place = place;
        refresh();
        m_tree->scrollToItem(m_tree->currentItem());
    });
    connect(&editor.toolbox, &Toolbox::previewChanged, this, &RulesPanel::markPointed);
    editor.follow(this, [this] { refresh(); });
}

void RulesPanel::offer(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text().remove(u'&'));
        button->setToolTip(action->toolTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        m_empty->layout()->addWidget(button);
    }
}

const RuleLayer* RulesPanel::layer() const
{
    const Layer* found = findLayer(m_editor.document.level().layers, m_place.layer);
    return found ? found->rules() : nullptr;
}

LayerId RulesPanel::shownLayer() const
{
    return layer() ? m_place.layer : LayerId();
}

void RulesPanel::addRule()
{
    settlePlace();
    RulePlace place = m_place;
    RuleSetId id = layer() ? layer()->rules : RuleSetId();
    const Tile* tile = m_editor.toolbox.chosenTile();
    const bool isAdded = m_editor.edit(Tr::tr("Add rule"), [&](EditState& state) -> Status {
        if (!id) {
            TILESTRIDE_CHECK(addRuleLayer(state, Tr::tr("rules")).map([&](RuleSetId made) { id = made; }));
            place = {std::exchange(state.otherLayer, {})};
        }
        RuleSet& set = state.project.ruleSets.edit(id);
        place.group = place.group          ? place.group
                      : set.groups.empty() ? addRuleGroup(set, Tr::tr("Group"))
                                           : set.groups.at(0).id;
        PatternRule rule{.group = place.group};
        if (tile && nameInRules(*findLayer(state.project.levels[state.level].layers, place.layer)->rules(),
                                m_editor.document.layer().name) == set.source)
            rule.pattern = {{.tiles = {tile->id}}};
        return tilestride::addRule(set, rule, place.rule).map([&](RuleId made) { place.rule = made; });
    });
    if (!isAdded)
        return;
    emit m_editor.ruleWanted(place);
    m_editor.art.chooseSlot({.kind = ArtSlot::ChoiceOfRule, .ruleSet = id, .rule = place.rule});
}

void RulesPanel::addGroup()
{
    settlePlace();
    RulePlace place{m_place.layer};
    if (!layer() || !m_editor.edit(Tr::tr("Add group of rules"), [&](EditState& state) {
            place.group = addRuleGroup(state.project.ruleSets.edit(layer()->rules), Tr::tr("Group"));
        }))
        return;
    emit m_editor.ruleWanted(place);
    m_tree->editItem(m_tree->currentItem());
}

void RulesPanel::duplicate()
{
    settlePlace();
    RulePlace place = m_place;
    if (place.rule && m_editor.edit(Tr::tr("Duplicate rule"), [&](EditState& state) {
            RuleSet& set = state.project.ruleSets.edit(layer()->rules);
            return tilestride::addRule(set, set.rules[place.rule], place.rule).map([&](RuleId made) {
                place.rule = made;
            });
        }))
        emit m_editor.ruleWanted(place);
}

void RulesPanel::remove()
{
    settlePlace();
    if (!layer())
        return;
    m_editor.edit(m_place.group ? Tr::tr("Delete rule") : Tr::tr("Delete layer"), [this](EditState& state) {
        if (m_place.rule)
            return removeRule(state.project, layer()->rules, m_place.rule);
        if (m_place.group)
            return removeRuleGroup(state.project, layer()->rules, m_place.group);
        state.otherLayer = m_place.layer;
        state.moreLayers.clear();
        removeLayer(state);
    });
}

void RulesPanel::reorder(int places)
{
    settlePlace();
    if (m_place.group)
        m_editor.edit(Tr::tr("Reorder rules"), [&](EditState& state) {
            RuleSet& set = state.project.ruleSets.edit(layer()->rules);
            m_place.rule ? moveRule(set, m_place.rule, places) : moveRuleGroup(set, m_place.group, places);
        });
}

void RulesPanel::takeItem(const QTreeWidgetItem* item)
{
    const auto found = std::ranges::find(m_items, item, &decltype(m_items)::value_type::second);
    const Layer* owner =
        found == m_items.end() ? nullptr : findLayer(m_editor.document.level().layers, found->first.layer);
    if (!owner || !owner->rules())
        return;
    const RulePlace place = found->first;
    const bool isOn = item->checkState(0) == Qt::Checked;
    const QString name = item->text(0).trimmed();
    m_editor.edit(Tr::tr("Change rules"), [&](EditState& state) {
        RuleSet& set = state.project.ruleSets.edit(owner->rules()->rules);
        if (set.rules.find(place.rule)) {
            PatternRule& rule = set.rules.edit(place.rule);
            rule.name = name == titleOfRule(set, rule) ? rule.name : name;
            rule.enabled = isOn;
        } else if (set.groups.find(place.group) && !place.rule) {
            RuleGroup& group = set.groups.edit(place.group);
            group.name = name;
            group.enabled = isOn;
            if (!isOn)
                findLayer(state.project.levels.edit(state.level).layers, place.layer)
                    ->rules()
                    ->groupsOn.erase(group.id);
        }
    });
}

void RulesPanel::refresh()
{
    settlePlace();
    m_empty->setVisible(!layer());
    m_filled->setVisible(layer() != nullptr);
    if (!m_tree->findChild<QLineEdit*>() || !m_tree->findChild<QLineEdit*>()->hasFocus())
        fillTree();
    showChosen();
}

void RulesPanel::settlePlace()
{
    if (const std::vector<const Layer*> layers = ruleLayers(m_editor.document.level().layers); !layer())
        m_place = {layers.empty() ? LayerId() : layers.back()->id};
    if (!layer())
        return;
    const RuleSet& set = m_editor.document.project().ruleSets[layer()->rules];
    const PatternRule* rule = set.rules.find(m_place.rule);
    m_place = {m_place.layer,
               rule                             ? rule->group
               : set.groups.find(m_place.group) ? m_place.group
                                                : RuleGroupId(),
               rule ? rule->id : RuleId()};
}

void RulesPanel::fillTree()
{
    const QSignalBlocker quiet(m_tree);
    std::vector<RulePlace> folded;
    for (const auto& [place, item] : std::exchange(m_items, {}))
        if (item->childCount() > 0 && !item->isExpanded())
            folded.push_back(place);
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    const auto add = [&](QTreeWidgetItem* parent, const RulePlace& place, const QString& name,
                         std::optional<bool> isOn) {
        auto* item = new QTreeWidgetItem(parent, {name});
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, isOn.has_value()));
        if (isOn)
            item->setCheckState(0, *isOn ? Qt::Checked : Qt::Unchecked);
        item->setExpanded(std::ranges::count(folded, place) == 0);
        if (place == m_place)
            m_tree->setCurrentItem(item);
        return m_items.emplace_back(place, item).second;
    };
    const Level& level = m_editor.document.level();
    for (const std::vector<const Layer*> layers = ruleLayers(level.layers);
         const Layer* each : std::views::reverse(layers)) {
        const RuleSet& set = m_editor.document.project().ruleSets[each->rules()->rules];
        QTreeWidgetItem* top = add(m_tree->invisibleRootItem(), {each->id}, each->name, std::nullopt);
        top->setIcon(0, icon("rules"));
        QHash<RuleGroupId, QTreeWidgetItem*> groups;
        for (const RuleGroup& group : set.groups) {
            groups[group.id] = add(top, {each->id, group.id}, group.name, group.enabled);
            if (!groupRuns(set, group, level, *each->rules())) {
                groups[group.id]->setForeground(0, palette().placeholderText());
                groups[group.id]->setToolTip(0, Tr::tr("It does not run in this level"));
            }
        }
        for (const PatternRule& rule : set.rules) {
            QTreeWidgetItem* item =
                add(groups[rule.group], {each->id, rule.group, rule.id},
                    rule.name.isEmpty() ? fmt(Tr::tr("Rule %1"), groups[rule.group]->childCount() + 1) : rule.name,
                    rule.enabled);
            item->setIcon(0, rule.choices.empty() || rule.choices.front().empty()
                                 ? icon("warning")
                                 : onGrey(iconOfSprite(m_editor, rule.choices.front().front().sprite, 18)));
            item->setToolTip(0, rule.choices.empty() ? Tr::tr("It has no art yet") : QString());
        }
    }
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
}

void RulesPanel::showChosen()
{
    m_editor.art.dropSlot([this](const ArtSlot& slot) {
        return slot.kind == ArtSlot::ChoiceOfRule &&
               (slot.rule != m_place.rule || !layer() || slot.ruleSet != layer()->rules);
    });
    m_rule->setVisible(bool(m_place.rule));
    m_settings->setVisible(layer() && !m_place.rule);
    if (m_place.rule)
        m_rule->showRule(*layer(), m_place.rule);
    else if (layer())
        m_settings->showPlace(m_place);
}

void RulesPanel::markPointed()
{
    if (m_items.empty() || visibleRegion().isEmpty())
        return;
    const std::vector<RulePlace> pointed = m_editor.toolbox.rulesUnderPointer();
    const QSignalBlocker quiet(m_tree);
    for (const auto& [place, item] : m_items)
        if (place.rule)
            item->setForeground(0, std::ranges::count(pointed, place) > 0 ? QBrush(doorColor) : QBrush());
}

} // namespace tilestride
