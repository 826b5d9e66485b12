#include "widgets/dialogs/form_dialog.h"
#include "core/base/paths.h"
#include "widgets/controls/controls.h"
#include <QAbstractSpinBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QLayoutItem>
#include <QObject>
#include <QPlainTextEdit>
#include <Qt>

namespace tilestride {

namespace {

void tellKey(QPushButton& button, Qt::Key key)
{
    button.setToolTip(fmt("%1 (%2)", button.text().remove(u'&'), QKeySequence(key).toString(QKeySequence::NativeText)));
}

} // namespace

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), m_form(new QFormLayout), m_body(new QHBoxLayout),
      m_error(named(makeLabel({}, "error"), "error")), m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      m_accept(m_buttons->addButton(acceptText, QDialogButtonBox::AcceptRole))
{
    setWindowTitle(title);

    tellKey(*m_buttons->button(QDialogButtonBox::Cancel), Qt::Key_Escape);
    tellKey(*m_accept, Qt::Key_Enter);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_body->addLayout(m_form);
    auto* column = new QVBoxLayout(this);
    // A minimum width of its own would let a small screen squeeze the fields.
    column->addStrut(360);
    column->addLayout(m_body, 1);
    column->addWidget(m_error);

    m_error->hide();
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::standAside(QSize wanted)
{
    resize(wanted.expandedTo(minimumSizeHint()));
    const QRect behind = parentWidget()->window()->geometry();
    constexpr int margin = 8;
    move(behind.right() - width() - margin, std::max(behind.top(), behind.center().y() - height() / 2));
}

void FormDialog::setError(const QString& text)
{
    m_error->setText(text);
    m_error->setVisible(!text.isEmpty());
}

bool FormDialog::run(std::function<Status()> apply)
{
    m_apply = std::move(apply);
    // Only now are all the fields there, which Tab reaches before the buttons.

    layout()->addWidget(m_buttons);
    m_accept->setDefault(m_accept->autoDefault());
    if (QLayoutItem* first = m_form->itemAt(0, QFormLayout::FieldRole); first && first->widget())
        first->widget()->setFocus(Qt::TabFocusReason);
    return exec() == Accepted;
}

void FormDialog::accept()
{
    if (auto* typed = qobject_cast<QAbstractSpinBox*>(focusWidget()))
        typed->interpretText();
    if (const Status done = m_apply(); done)
        QDialog::accept();
    else
        setError(sentenceOf(done.error()));
}

int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& buttons,
        const QStringList& details)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* column = new QVBoxLayout(&dialog);
    column->addStrut(details.isEmpty() ? 408 : 568);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(12);
    column->addWidget(named(makeLabel(text), "message"));
    if (!details.isEmpty()) {
        auto* list = new QPlainTextEdit(details.join(u'\n'));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        // A short list gets room for each entry to wrap once, and a long one scrolls.
        if (details.size() < 5)
            list->setFixedHeight(list->fontMetrics().lineSpacing() * (2 * static_cast<int>(details.size()) + 2));
        column->addWidget(list);
    }
    auto* box = new QDialogButtonBox;
    column->addWidget(box);
    int answer = static_cast<int>(buttons.size()) - 1;
    for (int position = 0; position < buttons.size(); ++position) {
        QPushButton* button =
            box->addButton(buttons[position], position == 0        ? QDialogButtonBox::AcceptRole
                                              : position == answer ? QDialogButtonBox::RejectRole
                                                                   : QDialogButtonBox::DestructiveRole);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, position] {
            answer = position;
            dialog.accept();
        });
        if (position == 0) {
            button->setDefault(true);
            button->setFocus();
            tellKey(*button, Qt::Key_Enter);
        } else if (position == answer) {
            tellKey(*button, Qt::Key_Escape);
        } else {
            button->setToolTip(QString(buttons[position]).remove(u'&'));
        }
    }
    dialog.exec();
    return answer;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& proposal, const QString& kind,
                    const QString& suffix)
{
    QFileDialog dialog(parent, title, proposal, fmt("%1 (*.%2)", kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = absolutePath(dialog.selectedFiles().first());
        if (suffixOf(path) == suffix)
            return path;
        // A name with a dot in it gets no default suffix, and the dialog has then not asked about replacing.
        if (path += u'.' + suffix; !QFileInfo::exists(path))
            return path;
        dialog.selectFile(path);
    }
    return {};
}

QStringList sentencesOf(const Problems& problems)
{
    QStringList sentences;
    for (const Problem& problem : problems)
        sentences << sentenceOf(problem);
    return sentences;
}

} // namespace tilestride
