#include "widgets/panels/progression_panel.h"

#include "core/checks/item_words.h"
#include "core/render/pieces.h"
#include "widgets/overlays/quest_overlays.h"

namespace tilestride {
namespace {

QString partInWords(const Project& project, const ProgressionReport::Part& part)
{
    QStringList levels;
    qint64 cells = 0;
    for (const Level& level : project.levels) {
        if (!part.cells.contains(level.id))
            continue;
        levels << level.name;
        for (const QRect& rect : part.cells[level.id])
            cells += areaOf(rect.size());
    }
    constexpr int mostNamed = 4;
    const QString where = levels.size() > mostNamed ? fmt(Tr::tr("%1 levels"), levels.size()) : levels.join(", ");
    const Level* locked = part.lock ? project.levels.find(part.lock->level) : nullptr;
    const QString how =
        !locked       ? Tr::tr("At first")
        : part.spends ? fmt(Tr::tr("Spending %1 at %2 %3"), amountsInWords(part.needs), locked->name, part.lock->cell)
                      : fmt(Tr::tr("With %1"), needsInWords(part.needs));
    const QString what = cells == 0
                             ? Tr::tr("nothing new")
                             : fmt(Tr::tr("%1 in %2"), counted(cells, Tr::tr("%1 cell"), Tr::tr("%1 cells")), where);
    return fmt(part.isInstead ? Tr::tr("%1, if he has not spent it above: %2.") : "%1: %2.", how, what) +
           (part.found.isEmpty() ? QString() : fmt(Tr::tr(" He finds %1."), part.found.join(", ")));
}

QString noteOn(const ProgressionReport& report)
{
    QStringList lines;
    if (!report.complete)
        lines << Tr::tr("The search was cut short, so he may get further.");
    if (!report.neverNeeded.isEmpty())
        lines << fmt(Tr::tr("Never needed: %1."), report.neverNeeded.join(", "));
    if (!report.undecided.isEmpty())
        lines << fmt(Tr::tr("Perhaps never needed: %1."), report.undecided.join(", "));
    if (!report.canFinish)
        lines << Tr::tr("No way to finish is known, so no item can be called unneeded.");
    else if (report.neverNeeded.isEmpty() && report.undecided.isEmpty() && report.parts.size() > 1)
        lines << Tr::tr("Every item is needed.");
    return lines.join(u'\n');
}

} // namespace

ProgressionPanel::ProgressionPanel(Editor& editor, Checker& checker)
    : m_editor(editor), m_checker(checker),
      m_shade(named(new QCheckBox(Tr::tr("Shade the map")), "shadeProgression",
                    Tr::tr("Shows these colours on the canvas and in the world view"))),
      m_list(named(makeSentenceList(), "progression")), m_note(named(makeLabel({}, "hint"), "progressionNote"))
{
    m_note->setMargin(6);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_shade}));
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    ViewState& view = editor.view;
    connect(m_shade, &QCheckBox::clicked, this, [this, &view](bool on) {
        m_list->setCurrentRow(-1);
        view.set(&ViewOptions::progression, on);
    });
    connect(&view, &ViewState::changed, this, [this, &view] { m_shade->setChecked(view.options().progression); });
    connect(m_list, &QListWidget::currentRowChanged, &view, &ViewState::setLastOpenPart);
    connect(m_list, &QListWidget::itemClicked, this, [&view] { view.set(&ViewOptions::progression, true); });
    connect(m_list, &QListWidget::itemActivated, this, [this] {
        if (const std::optional<Place> lock = m_shown->parts.at(m_list->currentRow()).lock;
            lock && m_editor.document.project().levels.find(lock->level))
            m_editor.goTo(lock->level, lock->cell);
    });
    connect(&checker, &Checker::updated, this, &ProgressionPanel::refresh);
    refresh();
}

void ProgressionPanel::refresh()
{
    const std::optional<ProgressionReport>& report = m_checker.progression();
    m_note->setText(!report || m_checker.isBehind() ? Tr::tr("Working it out…") : noteOn(*report));
    m_note->setVisible(!m_note->text().isEmpty());
    const int chosen = m_list->currentRow();
    const Project& project = m_editor.document.project();
    QStringList rows;
    for (const ProgressionReport::Part& part :
         report ? std::span(report->parts) : std::span<const ProgressionReport::Part>())
        rows << partInWords(project, part);
    m_shown = report;
    if (std::exchange(m_rows, rows) == rows)
        return;
    m_list->clear();
    for (const QString& row : std::as_const(rows))
        new QListWidgetItem(QPixmap::fromImage(swatchImage(colorOfPart(m_list->count()).rgb(), {}, {14, 14})), row,
                            m_list);
    m_list->setCurrentRow(chosen);
}

} // namespace tilestride
