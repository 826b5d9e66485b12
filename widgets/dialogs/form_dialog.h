#pragma once

#include "core/base/problem.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QWidget>

namespace tilestride {

/// A dialog of labelled rows. If what it is to do is refused, it stays open and says why.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    /// What is added here stands beside the form.
    [[nodiscard]] QHBoxLayout& body() const { return *m_body; }
    [[nodiscard]] QDialogButtonBox& buttons() const { return *m_buttons; }
    [[nodiscard]] QPushButton& acceptButton() const { return *m_accept; }
    /// For one whose changes show in the level: it opens at the right of the window, and not over its middle.
    void standAside(QSize wanted);
    void setError(const QString& text);
    /// Returns whether `apply` was run and succeeded. Enter accepts, unless that button's `autoDefault` is off.
    bool run(std::function<Status()> apply);
    void accept() override;

private:
    QFormLayout* m_form;
    QHBoxLayout* m_body;
    QLabel* m_error;
    QDialogButtonBox* m_buttons;
    QPushButton* m_accept;
    std::function<Status()> m_apply;
};

/// Shows a message as plain text, with a list of details below it, and gives the position of the button that was
/// pressed. The first button is the default one, and the last is what Esc presses.
int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& buttons,
        const QStringList& details = {});
[[nodiscard]] QStringList sentencesOf(const Problems& problems);
/// An absolute path that ends in the suffix, or nothing if the user cancels.
[[nodiscard]] QString askSavePath(QWidget* parent, const QString& title, const QString& proposal, const QString& kind,
                                  const QString& suffix);

} // namespace tilestride
