#include "widgets/panels/replays_panel.h"

#include "core/base/paths.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"

#include <QCheckBox>

namespace tilestride {

ReplaysPanel::ReplaysPanel(Editor& editor)
    : m_editor(editor), m_summary(named(makeLabel({}, "hint"), "replaySummary")),
      m_list(named(makeSentenceList(), "replays")),
      m_watch(named(new QPushButton(Tr::tr("Watch")), "watchReplay",
                    Tr::tr("Plays it, from just before it leaves its old path"))),
      m_accept(
          named(new QPushButton(Tr::tr("Accept")), "acceptReplay", Tr::tr("Holds it from now on to what it does now")))
{
    auto* heat = named(new QCheckBox(Tr::tr("Heat map")), "heatMap", Tr::tr("Shows where the replays went and died"));
    m_summary->setMargin(6);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);
    column->addLayout(makePaddedRow({heat, nullptr, m_watch, m_accept}));
    ViewState& view = editor.view;
    connect(heat, &QCheckBox::clicked, this, [&view](bool on) { view.set(&ViewOptions::heat, on); });
    connect(&view, &ViewState::changed, heat, [heat, &view] { heat->setChecked(view.options().heat); });
    connect(m_list, &QListWidget::currentRowChanged, this, &ReplaysPanel::enableButtons);
    connect(m_list, &QListWidget::itemClicked, this, [this] {
        if (const ReplayTest* test = chosenTest(); test && test->divergence)
            if (const Level* level = levelNamed(m_editor.document.project(), test->divergence->last.level))
                m_editor.goTo(level->id, test->divergence->last.cell);
    });
    connect(m_list, &QListWidget::itemActivated, this, &ReplaysPanel::watchChosen);
    connect(m_watch, &QPushButton::clicked, this, &ReplaysPanel::watchChosen);
    connect(m_accept, &QPushButton::clicked, this, [this] {
        if (const Status done = acceptReplay(m_editor.document.project(), chosenTest()->path); !done)
            emit m_editor.notice(sentenceOf(done.error()));
        m_editor.suite.schedule();
    });
    connect(&editor.suite, &SuiteRunner::updated, this, &ReplaysPanel::refresh);
    refresh();
}

void ReplaysPanel::refresh()
{
    const SuiteRunner& suite = m_editor.suite;
    m_summary->setText(suite.isStale() ? Tr::tr("Playing the replays…")
                       : suite.tests().empty()
                           ? Tr::tr("Save a replay during play, and it is tested here after each edit.")
                           : summaryOf(suite.tests()) + u'.');
    const QString chosen = chosenTest() ? chosenTest()->path : QString();
    m_list->clear();
    m_shown = suite.tests();
    std::ranges::stable_sort(m_shown, std::greater(), &ReplayTest::outcome);
    for (const ReplayTest& test : m_shown) {
        const QString name = stemOf(test.path);
        auto* row = new QListWidgetItem(test.isBad()                         ? icon("error", errorColor)
                                        : test.outcome == ReplayTest::Strays ? icon("warning")
                                                                             : icon("check"),
                                        test.message.isEmpty() ? name : fmt("%1: %2", name, test.message), m_list);
        row->setToolTip(plainTip(test.path));
        if (test.path == chosen)
            m_list->setCurrentItem(row);
    }
    enableButtons();
}

void ReplaysPanel::enableButtons()
{
    const ReplayTest* test = chosenTest();
    m_watch->setEnabled(test && !test->walked.empty());
    m_accept->setEnabled(m_watch->isEnabled() && test->outcome != ReplayTest::Passes);
}

const ReplayTest* ReplaysPanel::chosenTest() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_shown) ? &m_shown[row] : nullptr;
}

void ReplaysPanel::watchChosen()
{
    constexpr qint64 leadIn = qint64{2} * ticksPerSecond;
    if (const ReplayTest* test = chosenTest())
        emit m_editor.replayWanted(test->path, test->divergence ? test->divergence->last.tick - leadIn : 0);
}

} // namespace tilestride
