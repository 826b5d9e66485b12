#include "widgets/controls/controls.h"
#include "core/base/colors.h"
#include "core/base/paths.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include <QColorDialog>
#include <QObject>
#include <QPainter>
#include <QPalette>
#include <QPixmap>
#include <QRegularExpression>
#include <QSignalBlocker>
#include <Qt>

namespace tilestride {

QString sentenceOf(Problem problem)
{
    // The window has its own controls for what these go on to say about options.
    if (problem.code == "choose-grid" || problem.code == "grid-doubt")
        problem.message.remove(QRegularExpression("; [^;]*--.*$"));
    Problem shown = problem;
    shown.file = fileNameOf(problem.file);
    shown.severity = Severity::Error;
    QString text = describe(shown);
    if (problem.file.isEmpty() && !text.isEmpty())
        text[0] = text[0].toUpper();
    return text.endsWith(u'.') ? text : text + u'.';
}

QString plainTip(const QString& text)
{
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setIndent(0);
    label->setProperty("role", role);
    return label;
}

QToolButton* makeButton(const QString& iconName, const QString& tip, const std::function<void()>& clicked)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QListWidget* makeSentenceList()
{
    auto* list = new QListWidget;
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setResizeMode(QListView::Adjust);
    list->setTextElideMode(Qt::ElideNone);
    return list;
}

QListWidget* makePalette(int pictureSide)
{
    auto* list = new QListWidget;
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({pictureSide, pictureSide});
    list->setGridSize({std::max(pictureSide + 20, 68), pictureSide + list->fontMetrics().height() + 14});
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    return list;
}

QLineEdit* makeSearch(const QString& placeholder)
{
    auto* search = new QLineEdit;
    search->setPlaceholderText(placeholder);
    search->setClearButtonEnabled(true);
    return search;
}

QSpinBox* makeSpin(int least, int most, int value, const QString& suffix)
{
    auto* spin = new QSpinBox;
    spin->setRange(least, most);
    spin->setValue(value);
    spin->setSuffix(suffix);
    spin->setKeyboardTracking(false);
    return spin;
}

QHBoxLayout* makeRow(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

QHBoxLayout* makePaddedRow(const QList<QWidget*>& widgets)
{
    QHBoxLayout* row = makeRow(widgets);
    row->setContentsMargins(6, 3, 6, 3);
    return row;
}

void retire(QWidget* controls)
{
    if (!controls)
        return;
    for (QWidget* control : controls->findChildren<QWidget*>())
        control->blockSignals(true);
    controls->hide();
    controls->deleteLater();
}

QVBoxLayout* makeColumn(QWidget* parent)
{
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

void addField(QFormLayout& form, const QString& label, QWidget* field, const QString& tip)
{
    form.addRow(label, field);
    form.labelForField(field)->setToolTip(tip);
    if (field->toolTip().isEmpty())
        field->setToolTip(tip);
}

void addField(QFormLayout& form, const QString& label, QLayout* fields, const QString& tip)
{
    form.addRow(label, fields);
    form.labelForField(fields)->setToolTip(tip);
    for (int position = 0; position < fields->count(); ++position)
        if (QWidget* field = fields->itemAt(position)->widget(); field && field->toolTip().isEmpty())
            field->setToolTip(tip);
}

PairField::PairField(int least, int most, const QString& between)
    : m_first(makeSpin(least, most, least)), m_second(makeSpin(least, most, least))
{
    setLayout(makeRow({m_first, new QLabel(between), m_second, nullptr}));
    setFocusProxy(m_first);
    for (QSpinBox* spin : {m_first, m_second}) {
        spin->setMinimumWidth(spin->fontMetrics().horizontalAdvance("-000000") + 22);
        connect(spin, &QSpinBox::valueChanged, this, &PairField::edited);
    }
}

void PairField::setPoint(QPoint point)
{
    const QSignalBlocker quiet(this);
    m_first->setValue(point.x());
    m_second->setValue(point.y());
}

ColorField::ColorField(const QString& noneText) : m_text(new QLineEdit)
{
    m_button = makeButton({}, Tr::tr("Choose a colour"), [this] {
        const QColor color = QColorDialog::getColor(QColor::fromRgba(m_value.value_or(qRgb(255, 255, 255))), this, {},
                                                    QColorDialog::ShowAlphaChannel);
        if (color.isValid())
            take(normalKey(color.rgba()));
    });
    m_text->setPlaceholderText(noneText);
    m_text->setToolTip(Tr::tr("#rrggbb, #rrggbbaa or a name such as forestgreen"));
    setLayout(makeRow({m_button, m_text}));
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::editingFinished, this, [this] {
        const QString text = m_text->text().trimmed();
        const std::optional<QRgb> color = parseColor(text);
        take(color || text.isEmpty() ? color : m_value);
    });
    setValue(std::nullopt);
}

void ColorField::setValue(std::optional<QRgb> color)
{
    m_value = color;
    m_text->setText(color ? colorText(*color) : QString());
    QPixmap chip(16, 16);
    QPainter painter(&chip);
    painter.fillRect(chip.rect(), checkerBrush());
    painter.fillRect(chip.rect(), QColor::fromRgba(color.value_or(0)));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawRect(0, 0, 15, 15);
    painter.end();
    m_button->setIcon(chip);
}

void ColorField::take(std::optional<QRgb> color)
{
    const bool differs = color != m_value;
    setValue(color);
    if (differs)
        emit edited();
}

} // namespace tilestride
