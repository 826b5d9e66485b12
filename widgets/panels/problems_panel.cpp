#include "widgets/panels/problems_panel.h"
#include "core/edits/quick_fixes.h"
#include "widgets/controls/icons.h"
#include <QAbstractItemView>
#include <QLayoutItem>
#include <QListView>
#include <QListWidgetItem>
#include <QPushButton>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

ProblemsPanel::ProblemsPanel(Editor& editor, Checker& checker)
    : m_editor(editor), m_checker(checker), m_list(named(new QListWidget, "problems")), m_empty(makeLabel({}, "hint")),
      m_fixes(new QVBoxLayout)
{
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->hide();
    m_empty->setMargin(8);
    m_empty->setAlignment(Qt::AlignTop);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_empty);
    column->addWidget(m_list, 1);
    column->addLayout(m_fixes);
    const auto go = [this] {
        if (const int row = m_list->currentRow(); row >= 0)
            m_editor.goTo(m_findings.at(row).level, m_findings.at(row).problem.cell);
    };
    connect(m_list, &QListWidget::itemClicked, this, go);
    connect(m_list, &QListWidget::itemActivated, this, go);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::showFixes);
    connect(&checker, &Checker::updated, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh()
{
    constexpr int mostRows = 1000;
    const bool none = m_checker.findings().empty();
    m_empty->setText(!m_checker.isBehind()
                         ? tr("No problems. Doors, keys and what the hero can reach are checked as you edit.")
                     : none ? tr("Checking…")
                            : tr("Checking… These are from before your last edit."));
    m_empty->setVisible(none || m_checker.isBehind());
    if (m_checker.findings() == m_findings)
        return;
    m_list->clear();
    m_findings = m_checker.findings();
    for (const auto& [id, problem, way] : m_findings) {
        const Level* level = m_editor.document.project().levels.find(id);
        const QString place =
            (level ? level->name : QString()) + (problem.cell ? u' ' + toText(*problem.cell) : QString());
        if (m_list->count() < mostRows)
            new QListWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"),
                                fmt("%1: %2", place, problem.message), m_list);
    }

    m_list->setVisible(!m_findings.empty());
    showFixes();
}

void ProblemsPanel::showFixes()
{
    while (const std::unique_ptr<QLayoutItem> item{m_fixes->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const int row = m_list->currentRow();
    if (row < 0 || row >= std::ssize(m_findings))
        return;
    const Finding finding = m_findings[row];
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
