#pragma once

#include "core/base/problem.h"
#include <QBoxLayout>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWidget>

namespace tilestride {

/// A problem as a sentence for the window, with its file's name but not its folder.
[[nodiscard]] QString sentenceOf(Problem problem);
/// A tool tip that shows a user's text as it is.
[[nodiscard]] QString plainTip(const QString& text);

/// Wrapped plain text. The theme knows the roles hint, warning, error and heading.
[[nodiscard]] QLabel* makeLabel(const QString& text = {}, const char* role = "");
[[nodiscard]] QToolButton* makeButton(const QString& iconName, const QString& tip,
                                      const std::function<void()>& clicked);
/// A list whose rows wrap.
[[nodiscard]] QListWidget* makeSentenceList();
/// A list of pictures with their names, side by side.
[[nodiscard]] QListWidget* makePalette(int pictureSide);
[[nodiscard]] QLineEdit* makeSearch(const QString& placeholder);
[[nodiscard]] QSpinBox* makeSpin(int least, int most, int value, const QString& suffix = {});
/// A null widget is a stretch.
[[nodiscard]] QHBoxLayout* makeRow(const QList<QWidget*>& widgets);
/// For a panel's own layout, which has no margins.
[[nodiscard]] QHBoxLayout* makePaddedRow(const QList<QWidget*>& widgets);
[[nodiscard]] QVBoxLayout* makeColumn(QWidget* parent);

/// Puts away controls that are being replaced, perhaps from within their own signal. They report nothing more.
void retire(QWidget* controls);

/// A labelled row of a form. The tip goes to the label, and to those of its controls that have none of their own.
void addField(QFormLayout& form, const QString& label, QWidget* field, const QString& tip);
void addField(QFormLayout& form, const QString& label, QLayout* fields, const QString& tip);

template <typename Widget>
Widget* named(Widget* widget, const QString& name, const QString& tip = {})
{
    widget->setObjectName(name);
    if (!tip.isEmpty())
        widget->setToolTip(tip);
    return widget;
}

/// Two whole numbers: a size, or a cell.
class PairField : public QWidget {
    Q_OBJECT

public:
    PairField(int least, int most, const QString& between = "×");

    [[nodiscard]] QPoint point() const { return {m_first->value(), m_second->value()}; }
    [[nodiscard]] QSize value() const { return {m_first->value(), m_second->value()}; }
    /// Neither sends edited().
    void setPoint(QPoint point);
    void setValue(QSize size) { setPoint({size.width(), size.height()}); }

signals:
    void edited();

private:
    QSpinBox* m_first;
    QSpinBox* m_second;
};

/// A colour or none: typed, or chosen with a button.
class ColorField : public QWidget {
    Q_OBJECT

public:
    explicit ColorField(const QString& noneText);

    [[nodiscard]] std::optional<QRgb> value() const { return m_value; }
    void setValue(std::optional<QRgb> color);

signals:
    void edited();

private:
    void take(std::optional<QRgb> color);

    std::optional<QRgb> m_value;
    QLineEdit* m_text;
    QToolButton* m_button;
};

} // namespace tilestride
