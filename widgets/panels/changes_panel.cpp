#include "widgets/panels/changes_panel.h"

#include "core/review/diff_picture.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include <QAction>
#include <QApplication>

namespace tilestride {

namespace {

constexpr int placeRole = Qt::UserRole;
constexpr int mostPlacesListed = 1000;

struct ChangeRow {
    QString text;
    QIcon icon;
    int place = -1;
};

/// Whether the game can be finished is the last of them.
QString verdictsInBrief(QStringList verdicts)
{
    if (verdicts.size() > 3)
        verdicts = {verdicts.first(), fmt(Tr::tr("%1 more verdicts have changed."), verdicts.size() - 2),
                    verdicts.last()};
    return verdicts.join(u'\n');
}

std::vector<ChangeRow> rowsOfReview(const Review& review)
{
    const bool isMerging = review.mode() == Review::Merging;
    std::vector<ChangeRow> rows;
    for (const QString& remark : review.clashes().remarks)
        rows.push_back({remark, icon("warning")});
    const int count = static_cast<int>(review.places().size());
    for (int place = 0; place < std::min(count, mostPlacesListed); ++place) {
        const Difference& difference = review.places()[place];
        if (!isMerging) {
            rows.push_back({difference.sentence(),
                            icon(std::array{"pencil", "add", "remove"}.at(difference.way), colorOf(difference.way)),
                            place});
            continue;
        }
        const QString outcome =
            std::array{Tr::tr("Ours is kept."), Tr::tr("Theirs is taken."), Tr::tr("You have edited it.")}.at(
                static_cast<int>(review.sideAt(place)));
        rows.push_back(review.isSettled(place)
                           ? ChangeRow{fmt("%1. %2", difference.sentence(), outcome), icon("check", startColor), place}
                           : ChangeRow{difference.sentence(), icon("warning", usedColor), place});
    }
    if (count > mostPlacesListed)
        rows.push_back({fmt(Tr::tr("…and %1 more."), count - mostPlacesListed)});
    return rows;
}

} // namespace

ChangesPanel::ChangesPanel(Editor& editor)
    : m_editor(editor), m_summary(named(makeLabel({}, "hint"), "changesSummary")),
      m_list(named(makeSentenceList(), "changes")), m_verdicts(named(makeLabel(), "verdicts")),
      m_buttons(new QGridLayout)
{
    m_summary->setMargin(8);
    m_buttons->setContentsMargins(6, 6, 6, 6);
    m_buttons->setSpacing(4);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);
    m_verdicts->setContentsMargins(8, 6, 8, 0);
    column->addWidget(m_verdicts);
    column->addLayout(m_buttons);
    const auto choose = [this](const QListWidgetItem* item) {
        if (const int place = item ? item->data(placeRole).toInt() : -1; place >= 0)
            m_editor.review.choose(place);
    };
    connect(m_list, &QListWidget::currentItemChanged, this, [this, choose](const QListWidgetItem* item) {
        // The first row becomes the current one when the list gets the focus, which is no choice.
        if (m_list->hasFocus() && QApplication::mouseButtons() == Qt::NoButton)
            choose(item);
    });
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(&editor.review, &Review::updated, this, &ChangesPanel::refresh);
    refresh();
}

void ChangesPanel::offer(const QList<QAction*>& actions, const QStringList& texts)
{
    const auto arrange = [this, actions] {
        // Two that do not fit side by side in a panel of the usual width stand above each other.
        const int columns =
            std::ranges::any_of(m_offered, [](const QPushButton* each) { return each->sizeHint().width() > 140; }) ? 1
                                                                                                                   : 2;
        for (int position = 0, shown = 0; position < actions.size(); ++position) {
            QPushButton* button = m_offered[position];
            m_buttons->removeWidget(button);
            button->setVisible(actions[position]->isEnabled() && !actions[position]->isChecked());
            if (!button->isHidden()) {
                m_buttons->addWidget(button, shown / columns, shown % columns);
                ++shown;
            }
        }
    };
    for (QAction* action : actions) {
        auto* button =
            named(new QPushButton(texts.at(m_offered.size()), this), action->objectName(), action->toolTip());
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_offered << button;
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, this, arrange);
    }
    arrange();
}

QString ChangesPanel::summary() const
{
    const Review& review = m_editor.review;
    const auto count = std::ssize(review.places());
    if (review.mode() == Review::Off)
        return Tr::tr("Compare marks on the canvas what you have changed, and lets you take back any part.");
    if (review.mode() == Review::Merging && review.unsettled().empty())
        return count == 0 ? Tr::tr("There is nothing to choose: all changes of both sides are kept.")
                          : Tr::tr("Every conflict is settled.");
    if (review.mode() == Review::Merging)
        return fmt(Tr::tr("%1 of %2 left. All other changes of both sides are kept."), review.unsettled().size(),
                   counted(count, Tr::tr("%1 conflict"), Tr::tr("%1 conflicts")));
    const QString since =
        review.mode() == Review::SinceSave ? Tr::tr("since the last save") : Tr::tr("since the last commit");
    if (count == 0)
        return review.isBusy() ? Tr::tr("Comparing…") : fmt(Tr::tr("Nothing has changed %1."), since);
    return fmt("%1 %2.", counted(count, Tr::tr("%1 change"), Tr::tr("%1 changes")), since);
}

void ChangesPanel::refresh()
{
    m_summary->setText(summary());
    m_verdicts->setText(verdictsInBrief(m_editor.review.verdicts().value_or(QStringList{Tr::tr("Checking…")})));
    m_verdicts->setVisible(m_editor.review.mode() != Review::Merging && !m_editor.review.places().empty());
    const std::vector<ChangeRow> rows = rowsOfReview(m_editor.review);
    QStringList texts;
    for (const ChangeRow& row : rows)
        texts << row.text;
    const QSignalBlocker quiet(m_list);
    if (std::exchange(m_rows, texts) != texts) {
        m_list->clear();
        for (const ChangeRow& row : rows)
            (new QListWidgetItem(row.icon, row.text, m_list))->setData(placeRole, row.place);
    }
    const auto chosen = m_editor.review.chosen() < 0
                            ? rows.end()
                            : std::ranges::find(rows, m_editor.review.chosen(), &ChangeRow::place);
    m_list->setCurrentRow(chosen == rows.end() ? -1 : static_cast<int>(chosen - rows.begin()));
}

} // namespace tilestride
