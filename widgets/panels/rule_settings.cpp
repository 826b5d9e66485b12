#include "widgets/panels/rule_settings.h"

#include "core/edits/level_edits.h"
#include "core/edits/rule_edits.h"
#include "core/edits/tile_edits.h"
#include <QVBoxLayout>

namespace tilestride {

void applyRuleLayer(Editor& editor, LayerId layer)
{
    QString cost;
    const Status done = editor.document.editAtLength(Tr::tr("Apply rules"), [&](EditState& state) {
        return applyRulesOnce(state, layer).map([&](const QString& said) { cost = said; });
    });
    emit editor.notice(done ? (Tr::tr("The rules have become plain cells.") + u' ' + cost).trimmed()
                            : sentenceOf(done.error()));
}

RuleSettings::RuleSettings(Editor& editor)
    : m_editor(editor),
      m_group(new RecordForm<GroupHere>([this](const QString& label, const auto& edit) { changeGroup(label, edit); })),
      m_set(new RecordForm<RuleSet>([this](const QString& label, const auto& edit) { changeSet(label, edit); })),
      m_sharing(named(makeLabel({}, "hint"), "sharing")),
      m_share(named(new QPushButton, "shareRules", Tr::tr("They will all follow these same rules")))
{
    addGroupRows();
    addSetRows();
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_group);
    column->addWidget(m_set);
}

const RuleLayer* RuleSettings::layer() const
{
    const Layer* found = findLayer(m_editor.document.level().layers, m_place.layer);
    return found ? found->rules() : nullptr;
}

void RuleSettings::addGroupRows()
{
    RecordForm<GroupHere>& rows = *m_group;
    rows.addChoice(
        Tr::tr("Runs"), Tr::tr("In which of the levels that have these rules"),
        {Tr::tr("In every level"), Tr::tr("Where it is turned on")},
        [](const GroupHere& here) { return here.group.isOptional ? 1 : 0; },
        [](GroupHere& here, int row) { here.isOn = here.group.isOptional = row == 1; });
    rows.showOnlyIf(
        rows.addFlag(Tr::tr("On in this level"), Tr::tr("The other levels each say for themselves"), &GroupHere::isOn),
        [](const GroupHere& here) { return here.group.isOptional || here.isOn; });
    const auto hasProperty = [this](const GroupHere& here) {
        return !here.group.biomes.isEmpty() ||
               !m_editor.document.project().ruleSets[layer()->rules].biomeProperty.isEmpty();
    };
    rows.showOnlyIf(rows.add(
                        Tr::tr("Biomes"),
                        Tr::tr("With commas between. It runs in the levels whose biome is one of these"), new QLineEdit,
                        &QLineEdit::editingFinished,
                        [](QLineEdit& line, const GroupHere& here) { line.setText(here.group.biomes.join(", ")); },
                        [](QLineEdit& line, GroupHere& here) { here.group.biomes = tagsFromText(line.text()); }),
                    hasProperty);
    rows.showOnlyIf(rows.addFlag(
                        Tr::tr("Needs them all"), Tr::tr("For a property that is a list"),
                        [](const GroupHere& here) { return here.group.needsAll; },
                        [](GroupHere& here, bool isOn) { here.group.needsAll = isOn; }),
                    [](const GroupHere& here) { return here.group.biomes.size() > 1; });
}

void RuleSettings::addSetRows()
{
    RecordForm<RuleSet>& rows = *m_set;
    const auto addLayerRow = [&](const QString& label, const QString& tip, QString RuleSet::*member,
                                 const QString& none) {
        const auto show = [=, this](QComboBox& box, const RuleSet& set) {
            const QString here = layer()->nameHere(set.*member);
            box.clear();
            if (!none.isEmpty())
                box.addItem(none, QString());
            for (const Layer* each : tileLayers(m_editor.document.level().layers))
                box.addItem(each->name, each->name);
            box.setPlaceholderText(fmt(Tr::tr("%1 (missing)"), here));
            box.setCurrentIndex(box.findData(here, Qt::UserRole, Qt::MatchFixedString));
        };
        rows.add(label, tip, new QComboBox, &QComboBox::activated, show, [=, this](QComboBox& box, RuleSet& set) {
            set.*member = nameInRules(*layer(), box.currentData().toString());
            changeRules(set, [&](PatternRule& rule) {
                for (PatternTest& test : rule.pattern)
                    test.layer = test.layer == set.source ? QString() : test.layer;
            });
        });
    };
    addLayerRow(Tr::tr("Reads"), Tr::tr("The layer that the patterns look at, unless they say otherwise"),
                &RuleSet::source, {});
    addLayerRow(Tr::tr("Keeps off"), Tr::tr("No rule fires where this layer has a tile"), &RuleSet::blockedBy,
                Tr::tr("No layer"));
    rows.addText(Tr::tr("Biome"), Tr::tr("The name of a property of levels. Groups can then run by its value"),
                 &RuleSet::biomeProperty)
        ->setPlaceholderText(Tr::tr("A level property"));
    rows.addFlag(Tr::tr("Sees neighbours"), Tr::tr("Patterns look into the levels that this one is joined to"),
                 &RuleSet::seesNeighbours);
    auto* shuffle =
        named(new QPushButton(Tr::tr("Shuffle")), "shuffleRules", Tr::tr("Gives this level other random picks"));
    auto* apply = named(new QPushButton(Tr::tr("Apply Once")), "applyRules",
                        Tr::tr("Turns what the rules draw in this level into plain cells"));
    rows.form().addRow(makeRow({shuffle, apply}));
    rows.form().addRow(m_sharing);
    rows.form().addRow(m_share);
    connect(shuffle, &QPushButton::clicked, this, [this] {
        constexpr int mostSeed = 10'000'000;
        m_editor.edit(Tr::tr("Shuffle rules"), [this](EditState& state) {
            findLayer(editLevel(state).layers, m_place.layer)->rules()->seed =
                QRandomGenerator::global()->bounded(mostSeed);
        });
    });
    connect(apply, &QPushButton::clicked, this, [this] { applyRuleLayer(m_editor, m_place.layer); });
    connect(m_share, &QPushButton::clicked, this, [this] {
        m_editor.edit(Tr::tr("Share rules"), [this](EditState& state) { shareRuleLayer(state, m_place.layer); });
    });
}

void RuleSettings::changeGroup(const QString& label, const std::function<void(GroupHere&)>& edit)
{
    if (!layer() || !m_editor.document.project().ruleSets[layer()->rules].groups.find(m_place.group))
        return;
    m_editor.edit(fmt(Tr::tr("Change a group of rules: %1"), label), [&](EditState& state) {
        RuleLayer& rules = *findLayer(editLevel(state).layers, m_place.layer)->rules();
        RuleGroup& group = state.project.ruleSets.edit(rules.rules).groups.edit(m_place.group);
        GroupHere here{group, rules.groupsOn.erase(group.id) > 0};
        edit(here);
        group = here.group;
        if (here.isOn)
            rules.groupsOn.insert(group.id);
    });
}

void RuleSettings::changeSet(const QString& label, const std::function<void(RuleSet&)>& edit)
{
    if (layer())
        m_editor.edit(fmt(Tr::tr("Change rules: %1"), label),
                      [&](EditState& state) { edit(state.project.ruleSets.edit(layer()->rules)); });
}

void RuleSettings::showPlace(const RulePlace& place)
{
    m_place = place;
    const Project& project = m_editor.document.project();
    const RuleSet& set = project.ruleSets[layer()->rules];
    m_group->setVisible(bool(place.group));
    m_set->setVisible(!place.group);
    if (place.group)
        return m_group->showRecord({set.groups[place.group], layer()->groupsOn.contains(place.group)});
    m_set->showRecord(set);
    int sharing = 0;
    for (const Level& level : project.levels)
        sharing += std::ranges::any_of(ruleLayers(level.layers),
                                       [&](const Layer* each) { return each->rules()->rules == set.id; })
                       ? 1
                       : 0;
    m_sharing->setText(sharing > 1 ? fmt(Tr::tr("%1 levels follow these rules."), sharing) : QString());
    const auto others = std::ssize(levelsThatCouldShare(m_editor.document.state(), place.layer));
    m_share->setText(counted(others, Tr::tr("Use in %1 More Level"), Tr::tr("Use in %1 More Levels")));
    m_set->form().setRowVisible(m_share, others > 0);
}

} // namespace tilestride
