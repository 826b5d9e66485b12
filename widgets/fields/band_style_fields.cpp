#include "widgets/fields/band_style_fields.h"
#include <QFormLayout>
#include <QSignalBlocker>

namespace tilestride {

BandStyleFields::BandStyleFields(QFormLayout& form)
    : QObject(&form), m_form(form),
      m_width(named(makeSpin(1, BandStyle::cellSide / 2, BandStyle().width, Tr::tr(" px of 32")), "bandWidth")),
      m_rim(named(new ColorField(Tr::tr("None")), "rim")),
      m_ragged(named(new QCheckBox(Tr::tr("Ragged edge")), "ragged", Tr::tr("Makes the band's inner edge uneven")))
{

    addField(form, Tr::tr("Band width"), m_width, Tr::tr("How far the neighbour reaches into a cell"));
    addField(form, Tr::tr("Rim colour"), m_rim, Tr::tr("A line along the band's inner edge, such as foam"));
    form.addRow(QString(), m_ragged);
    connect(m_width, &QSpinBox::valueChanged, this, &BandStyleFields::edited);
    connect(m_rim, &ColorField::edited, this, &BandStyleFields::edited);
    connect(m_ragged, &QCheckBox::toggled, this, &BandStyleFields::edited);
}

void BandStyleFields::setShown(bool shown)
{
    for (QWidget* field : std::initializer_list<QWidget*>{m_width, m_rim, m_ragged})
        m_form.setRowVisible(field, shown);
}

BandStyle BandStyleFields::value() const
{
    return {m_width->value(), m_rim->value(), m_ragged->isChecked()};
}

void BandStyleFields::setValue(const BandStyle& style)
{
    const QSignalBlocker quiet(this);
    m_width->setValue(style.width);
    m_rim->setValue(style.rim);
    m_ragged->setChecked(style.ragged);
}

} // namespace tilestride
