#include "widgets/panels/rule_editor.h"

#include "core/base/limits.h"
#include "core/edits/rule_edits.h"
#include "widgets/fields/slot_box.h"
#include "widgets/fields/tile_choice.h"
#include <QGridLayout>
#include <QToolButton>

namespace tilestride {

RuleEditor::RuleEditor(Editor& editor)
    : m_editor(editor), m_pattern(new PatternField(editor)), m_choices(named(new QWidget, "choices")),
      m_usual(new RecordForm<PatternRule>([this](const QString& label, const auto& edit) { change(label, edit); })),
      m_more(new RecordForm<PatternRule>([this](const QString& label, const auto& edit) { change(label, edit); }))
{
    auto* boxes = new QGridLayout(m_choices);
    boxes->setContentsMargins({});
    boxes->setSpacing(0);
    boxes->setAlignment(Qt::AlignLeft);
    addUsualRows();
    addPlacingRows();
    addOutsideRow();
    auto* more = named(new QToolButton, "moreOfRule", Tr::tr("Every nth cell, offsets, and the level's edge"));
    more->setText(Tr::tr("More"));
    more->setCheckable(true);
    more->setAutoRaise(true);
    more->setArrowType(Qt::RightArrow);
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(more, &QToolButton::toggled, this, [this, more](bool isOpen) {
        more->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        m_more->setVisible(isOpen);
    });
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_pattern, makeLabel(Tr::tr("Draw one of"), "heading"),
                                                         m_choices, m_usual, more, m_more})
        column->addWidget(part);
    m_more->hide();
    connect(m_pattern, &PatternField::painted, this, [this](const PatternTest& test) {
        change(
            Tr::tr("Pattern"), [&](PatternRule& rule) { togglePatternTest(rule, test); }, false);
    });
}

void RuleEditor::addUsualRows()
{
    RecordForm<PatternRule>& rows = *m_usual;
    rows.addNumber(
        Tr::tr("Chance"), Tr::tr("How many of the matching cells it draws on"), makeSpin(0, 100, 100, "%"),
        [](const PatternRule& rule) { return qCeil(rule.chance - 1e-9); },
        [](PatternRule& rule, int value) { rule.chance = value; });
    rows.addNumber(
        Tr::tr("Opacity"), Tr::tr("Of what it draws"), makeSpin(0, 100, 100, "%"),
        [](const PatternRule& rule) { return qRound(rule.opacity * 100); },
        [](PatternRule& rule, int value) { rule.opacity = value / 100.0; });
    rows.addChoice(
        Tr::tr("Mirror"),
        Tr::tr("It also fires where the pattern's mirror image matches, and then draws its art mirrored"),
        {Tr::tr("No"), Tr::tr("Left and right"), Tr::tr("Up and down"), Tr::tr("Both")},
        [](const PatternRule& rule) {
            return (rule.mirrors & FlipHorizontal ? 1 : 0) + (rule.mirrors & FlipVertical ? 2 : 0);
        },
        [](PatternRule& rule, int row) {
            rule.mirrors = (row & 1 ? FlipHorizontal : 0U) | (row & 2 ? FlipVertical : 0U);
        });
    rows.addFlag(Tr::tr("Stop here"), Tr::tr("Where it has drawn, the rules after it do not"), &PatternRule::stops);
    rows.addFlag(
        Tr::tr("In patches"), Tr::tr("Noise lets it fire in some stretches of the level, and not in others"),
        [](const PatternRule& rule) { return rule.noise.has_value(); },
        [](PatternRule& rule, bool isOn) { rule.noise = isOn ? std::optional(RuleNoise{rule.salt}) : std::nullopt; });
    const auto noiseOf = [](const PatternRule& rule) { return rule.noise.value_or(RuleNoise()); };
    for (QSpinBox* spin :
         {rows.addNumber(
              Tr::tr("Patch size"), Tr::tr("About how far across a patch is"), makeSpin(2, 100, 5, Tr::tr(" cells")),
              [=](const PatternRule& rule) { return qRound(1 / std::max(0.01, noiseOf(rule).scale)); },
              [=](PatternRule& rule, int value) { rule.noise.emplace(noiseOf(rule)).scale = 1.0 / value; }),
          rows.addNumber(
              Tr::tr("Roughness"), Tr::tr("How frayed the patches are: the octaves of the noise"), makeSpin(1, 8, 2),
              [=](const PatternRule& rule) { return noiseOf(rule).octaves; },
              [=](PatternRule& rule, int value) { rule.noise.emplace(noiseOf(rule)).octaves = value; }),
          rows.addNumber(
              Tr::tr("Patch seed"), Tr::tr("Rules with the same seed and size share their patches"),
              makeSpin(0, std::numeric_limits<int>::max(), 0),
              [=](const PatternRule& rule) { return noiseOf(rule).seed; },
              [=](PatternRule& rule, int value) { rule.noise.emplace(noiseOf(rule)).seed = value; })})
        rows.showOnlyIf(spin, [](const PatternRule& rule) { return rule.noise.has_value(); });
}

void RuleEditor::addPlacingRows()
{
    RecordForm<PatternRule>& rows = *m_more;
    const auto skips = [](const PatternRule& rule) { return rule.every != QSize(1, 1); };
    rows.addPair(
        Tr::tr("Every"), Tr::tr("It fires only in every so many columns and rows"), new PairField(1, 999),
        [](const PatternRule& rule) { return QPoint(rule.every.width(), rule.every.height()); },
        [](PatternRule& rule, QPoint value) {
            rule.every = {value.x(), value.y()};
        });
    rows.showOnlyIf(rows.addPair(Tr::tr("From"), Tr::tr("The first of those columns and rows"),
                                 new PairField(0, 999, ","), std::mem_fn(&PatternRule::firstCell),
                                 [](PatternRule& rule, QPoint value) { rule.firstCell = value; }),
                    skips);
    rows.showOnlyIf(rows.addChoice(
                        Tr::tr("Stagger"), Tr::tr("Shifts every other line by a cell, as in a brick wall"),
                        {Tr::tr("No"), Tr::tr("Rows"), Tr::tr("Columns")},
                        [](const PatternRule& rule) { return static_cast<int>(rule.stagger); },
                        [](PatternRule& rule, int row) { rule.stagger = static_cast<RuleStagger>(row); }),
                    skips);
    const auto pixels = [] { return new PairField(-limits::ruleShift, limits::ruleShift, ","); };
    const auto setJitter = [](PatternRule& rule, const QRect& range) {
        rule.leastJitter = range.topLeft();
        rule.mostJitter = range.bottomRight();
    };
    rows.addPair(Tr::tr("Offset"), Tr::tr("Moves the art, in pixels"), pixels(), std::mem_fn(&PatternRule::offset),
                 [](PatternRule& rule, QPoint value) { rule.offset = value; });
    rows.addPair(Tr::tr("Jitter from"), Tr::tr("Moves each at random, by at least so many pixels"), pixels(),
                 std::mem_fn(&PatternRule::leastJitter), [=](PatternRule& rule, QPoint value) {
                     setJitter(rule, {value, QPoint(std::max(value.x(), rule.mostJitter.x()),
                                                    std::max(value.y(), rule.mostJitter.y()))});
                 });
    rows.addPair(Tr::tr("Jitter to"), Tr::tr("And by at most so many"), pixels(), std::mem_fn(&PatternRule::mostJitter),
                 [=](PatternRule& rule, QPoint value) {
                     setJitter(rule, {QPoint(std::min(value.x(), rule.leastJitter.x()),
                                             std::min(value.y(), rule.leastJitter.y())),
                                      value});
                 });
    rows.showOnlyIf(rows.addChoice(
                        Tr::tr("Anchor"), Tr::tr("The part of a stamp that lies on the cell where the rule fires"),
                        {Tr::tr("Top left"), Tr::tr("Top"), Tr::tr("Top right"), Tr::tr("Left"), Tr::tr("Middle"),
                         Tr::tr("Right"), Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")},
                        [](const PatternRule& rule) {
                            return static_cast<int>(indexOf((stampPivotOf(rule) * 2).toPoint(), {3, 3}));
                        },
                        [](PatternRule& rule, int row) { setStampPivot(rule, QPointF(QPoint(row % 3, row / 3)) / 2); }),
                    [](const PatternRule& rule) {
                        return std::ranges::any_of(rule.choices,
                                                   [](const RuleChoice& choice) { return choice.size() > 1; });
                    });
}

void RuleEditor::addOutsideRow()
{
    const auto show = [this](QComboBox& box, const PatternRule& rule) {
        const Project& project = m_editor.document.project();
        const Layer* source =
            layerNamed(m_editor.document.level().layers, m_layer.nameHere(project.ruleSets[m_layer.rules].source));
        box.clear();
        box.addItems({Tr::tr("Like the nearest cell"), Tr::tr("Never matches"), Tr::tr("Empty")});
        for (const Tile& tile :
             source && source->tiles() ? project.legends[source->tiles()->legend].tiles : Table<Tile>())
            box.addItem(tile.name, tile.id.value);
        box.setCurrentIndex(rule.outside == RuleOutside::Tile ? box.findData(rule.outsideTile.value)
                                                              : static_cast<int>(rule.outside));
    };
    m_more->add(Tr::tr("Outside"), Tr::tr("What the pattern sees where no level lies"), new QComboBox,
                &QComboBox::activated, show, [](QComboBox& box, PatternRule& rule) {
                    rule.outsideTile = {box.currentData().toULongLong()};
                    rule.outside = rule.outsideTile ? RuleOutside::Tile : static_cast<RuleOutside>(box.currentIndex());
                });
}

void RuleEditor::change(const QString& label, const std::function<void(PatternRule&)>& edit, bool merges)
{
    if (findRule(m_editor.document.project(), m_layer.rules, m_rule))
        m_editor.edit(
            fmt(Tr::tr("Change a rule: %1"), label),
            [&](EditState& state) { edit(editRule(state.project, m_layer.rules, m_rule)); },
            merges ? m_rule.text() + label : QString());
}

void RuleEditor::showRule(const RuleLayer& layer, RuleId rule)
{
    m_layer = layer;
    m_rule = rule;
    const RuleSet set = m_editor.document.project().ruleSets[layer.rules];
    m_pattern->showRule(layer, set, set.rules[rule]);
    showChoices(set.rules[rule]);
    m_usual->showRecord(set.rules[rule]);
    m_more->showRecord(set.rules[rule]);
}

void RuleEditor::showChoices(const PatternRule& rule)
{
    if (const std::tuple shown(m_layer.rules, rule.id, rule.choices.size()); std::exchange(m_boxesOf, shown) == shown)
        return;
    qDeleteAll(m_choices->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    constexpr int columns = 6;
    for (int choice = 0; choice <= std::ssize(rule.choices); ++choice)
        static_cast<QGridLayout*>(m_choices->layout())
            ->addWidget(
                new SlotBox(m_editor,
                            {.kind = ArtSlot::ChoiceOfRule, .pick = choice, .ruleSet = m_layer.rules, .rule = rule.id},
                            choice < std::ssize(rule.choices) ? fmt(Tr::tr("Choice %1"), choice + 1)
                                                              : Tr::tr("Another choice")),
                choice / columns, choice % columns);
}

} // namespace tilestride
