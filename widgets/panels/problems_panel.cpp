#include "widgets/panels/problems_panel.h"
#include "core/edits/quick_fixes.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/note_card.h"
#include <QAbstractItemView>
#include <QLayoutItem>
#include <QListView>
#include <QListWidgetItem>
#include <QPushButton>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {
namespace {

constexpr int findingRole = Qt::UserRole;
constexpr int playsRole = Qt::UserRole + 1;
constexpr int noteRole = Qt::UserRole + 2;
constexpr int unfoldsRole = Qt::UserRole + 3;
constexpr int mostRows = 1000;

} // namespace

ProblemsPanel::ProblemsPanel(Editor& editor, Checker& checker)
    : m_editor(editor), m_checker(checker), m_list(named(makeSentenceList(), "problems")),
      m_empty(makeLabel({}, "hint")), m_fixes(new QVBoxLayout)
{
    m_list->hide();
    m_empty->setMargin(8);
    m_empty->setAlignment(Qt::AlignTop);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_empty);
    column->addWidget(m_list, 1);
    column->addLayout(m_fixes);
    const auto go = [this](const QListWidgetItem* item) {
        if (item->data(unfoldsRole).toBool()) {
            m_showsResolved ^= true;
            return fillList();
        }
        if (const auto place = chosenNote() ? chosenNote()->placeIn(m_editor.document.project()) : std::nullopt)
            m_editor.goTo(place->level, place->cell);
        const Finding* finding = chosenFinding();
        if (!finding)
            return;
        m_editor.goTo(finding->level, finding->problem.cell);
        if (item->data(playsRole).toBool())
            m_checker.replay(finding->way);
    };
    connect(m_list, &QListWidget::itemClicked, this, go);
    connect(m_list, &QListWidget::itemActivated, this, [this, go](const QListWidgetItem* item) {
        if (const Note* note = chosenNote())
            emit m_editor.noteWanted(*note);
        else
            go(item);
    });
    connect(&editor.notes, &NoteBook::changed, this, &ProblemsPanel::refresh);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::showFixes);
    connect(&checker, &Checker::updated, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh()
{
    const bool none = m_checker.findings().empty();
    if (m_checker.isBehind())
        m_empty->setText(none ? Tr::tr("Checking…") : Tr::tr("Checking… These are from before your last edit."));
    else if (m_checker.hasGoal())
        m_empty->setText(Tr::tr("No problems. The game can be finished, and it has no soft-lock."));
    else
        m_empty->setText(
            Tr::tr("No problems with doors or reach. Add a goal, and it is also proved that he can finish."));
    m_empty->setVisible(none || m_checker.isBehind());
    const bool sameNotes = std::exchange(m_notes, m_editor.notes.notes()) == m_editor.notes.notes();
    if (std::exchange(m_findings, m_checker.findings()) != m_checker.findings() || !sameNotes)
        fillList();
    for (int row = 0; row < m_list->count(); ++row)
        if (const QVariant position = m_list->item(row)->data(noteRole); position.isValid())
            m_list->item(row)->setText(rowOf(m_notes.all.at(position.toInt())));
}

QString ProblemsPanel::rowOf(const Note& note) const
{
    const Project& project = m_editor.document.project();
    const std::optional<Place> place = note.placeIn(project);
    return place ? fmt("%1 %2: %3", project.levels[place->level].name, place->cell, note.text)
                 : fmt(Tr::tr("%1, which is gone: %2"), note.levelName, note.text);
}

void ProblemsPanel::addNotes(bool resolved)
{
    for (int position = 0; position < std::ssize(m_notes.all); ++position)
        if (const Note& note = m_notes.all[position]; note.resolved == resolved)
            (new QListWidgetItem(resolved ? icon("check") : icon("pin", noteColor), rowOf(note), m_list))
                ->setData(noteRole, position);
}

void ProblemsPanel::fillList()
{
    m_list->clear();
    for (int position = 0; position < std::min<qsizetype>(std::ssize(m_findings), mostRows); ++position) {
        const auto& [id, problem, way] = m_findings[position];
        const Level* level = m_editor.document.project().levels.find(id);
        const QString place =
            (level ? level->name : QString()) + (problem.cell ? u' ' + toText(*problem.cell) : QString());
        (new QListWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"),
                             fmt("%1: %2", place, problem.message), m_list))
            ->setData(findingRole, position);
        if (!way)
            continue;
        auto* play = new QListWidgetItem(icon("play", accentColor), Tr::tr("Play how he gets there"), m_list);
        play->setForeground(accentColor);
        play->setData(findingRole, position);
        play->setData(playsRole, true);
    }

    for (const Problem& problem : m_notes.unreadable)
        new QListWidgetItem(icon("warning"), sentenceOf(problem), m_list);
    addNotes(false);
    if (const qint64 resolved = std::ranges::count(m_notes.all, true, &Note::resolved); resolved > 0) {
        auto* fold =
            new QListWidgetItem(icon(m_showsResolved ? "down" : "right", accentColor),
                                counted(resolved, Tr::tr("%1 resolved note"), Tr::tr("%1 resolved notes")), m_list);
        fold->setForeground(accentColor);
        fold->setData(unfoldsRole, true);
    }
    if (m_showsResolved)
        addNotes(true);
    m_list->setVisible(m_list->count() > 0);
    showFixes();
}

const Finding* ProblemsPanel::chosenFinding() const
{
    const QVariant position = m_list->currentItem() ? m_list->currentItem()->data(findingRole) : QVariant();
    return position.isValid() && position.toInt() < std::ssize(m_findings) ? &m_findings[position.toInt()] : nullptr;
}

const Note* ProblemsPanel::chosenNote() const
{
    const QVariant position = m_list->currentItem() ? m_list->currentItem()->data(noteRole) : QVariant();
    return position.isValid() && position.toInt() < std::ssize(m_notes.all) ? &m_notes.all[position.toInt()] : nullptr;
}

void ProblemsPanel::showFixes()
{
    while (const std::unique_ptr<QLayoutItem> item{m_fixes->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    if (const Note* note = chosenNote())
        m_fixes->addWidget(makeNoteCard(m_editor, *note));
    if (!chosenFinding())
        return;
    const Finding finding = *chosenFinding();
    const auto fixes = [this, finding] {
        return quickFixes(m_editor.document.project(), finding.level, finding.problem);
    };
    for (const QuickFix& offered : fixes()) {
        auto* button = named(new QPushButton(QString(offered.text).replace("&", "&&")), "fix", plainTip(offered.text));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // The project may have changed since the fix was offered, so it is looked up again.
        connect(button, &QPushButton::clicked, this, [this, fixes, id = offered.id] {
            for (const QuickFix& fix : fixes())
                if (fix.id == id)
                    return void(m_editor.edit(fix.text, fix.apply));
        });
        m_fixes->addWidget(button);
    }
}

} // namespace tilestride
