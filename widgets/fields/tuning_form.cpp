#include "widgets/fields/tuning_form.h"

#include "core/base/text.h"
#include "widgets/controls/controls.h"

#include <QCheckBox>
#include <QDoubleSpinBox>

namespace tilestride {

TuningWords wordsOf(const TuningField& field)
{
    const QString speed = Tr::tr(" cells/s");
    const QString cells = Tr::tr(" cells");
    const QString seconds = Tr::tr(" s");
    constexpr Movement side = Movement::Platformer;
    const QHash<QString, TuningWords> words{
        {"walkSpeed", {Tr::tr("Walk speed"), Movement::Walk, speed, Tr::tr("How fast he walks")}},
        {"stepSpeed", {Tr::tr("Step speed"), Movement::Step, speed, Tr::tr("How fast he goes from cell to cell")}},
        {"flySpeed", {Tr::tr("Fly speed"), Movement::Fly, speed, Tr::tr("How fast the view flies")}},
        {"runSpeed", {Tr::tr("Run speed"), side, speed, Tr::tr("His full speed, on the ground and in the air")}},
        {"climbSpeed", {Tr::tr("Climb speed"), side, speed, Tr::tr("His speed on a ladder")}},
        {"jumpHeight", {Tr::tr("Jump height"), side, cells, Tr::tr("How high he gets with the button held")}},
        {"jumpSeconds", {Tr::tr("Time to the top"), side, seconds, Tr::tr("With the height, this sets gravity")}},
        {"accelerationSeconds",
         {Tr::tr("Acceleration"), side, seconds, Tr::tr("The time from standing to full speed")}},
        {"frictionSeconds", {Tr::tr("Friction"), side, seconds, Tr::tr("The time from full speed to standing")}},
        {"fallSpeed", {Tr::tr("Fall speed"), side, speed, Tr::tr("The fastest that he falls")}},
        {"jumpCut",
         {Tr::tr("Jump cut"), side, "×", Tr::tr("How much stronger gravity is once he lets go of the jump")}},
        {"coyoteSeconds",
         {Tr::tr("Coyote time"), side, seconds, Tr::tr("How long he may still jump after leaving a ledge")}},
        {"jumpBufferSeconds",
         {Tr::tr("Jump buffer"), side, seconds, Tr::tr("How long before landing a jump may be pressed")}},
        {"heroWidth", {Tr::tr("Hero's width"), side, cells, Tr::tr("Of the box that walls stop")}},
        {"heroHeight", {Tr::tr("Hero's height"), side, cells, Tr::tr("Of the box that walls stop")}},
        {"airJumps", {Tr::tr("Air jumps"), side, {}, Tr::tr("How often he may jump again before he lands")}},
        {"wallJump", {Tr::tr("Wall jump"), side, {}, Tr::tr("He slides down walls, and jumps off them")}},
        {"dash", {Tr::tr("Dash"), side, cells, Tr::tr("How far he dashes, once between two landings")}}};
    return words.value(field.name);
}

QWidget* makeTuningControl(const TuningField& field, double value, const std::function<void(double)>& changed)
{
    const TuningWords words = wordsOf(field);
    if (field.kind == TuningField::Switch) {
        auto* box = named(new QCheckBox, field.name, words.tip);
        box->setChecked(value != 0);
        QObject::connect(box, &QCheckBox::toggled, box, changed);
        return box;
    }
    auto* spin =
        named(new QDoubleSpinBox, field.name,
              fmt(Tr::tr("%1. From %2 to %3"), words.tip, QString::number(field.least), QString::number(field.most)));
    spin->setDecimals(field.kind == TuningField::Count ? 0 : 2);
    spin->setRange(field.least, field.most);
    spin->setSingleStep(field.kind == TuningField::Count ? 1 : field.most <= 2 ? 0.02 : field.most <= 3 ? 0.05 : 0.5);
    spin->setSuffix(words.unit);
    spin->setKeyboardTracking(false);
    if (field.value == &Tuning::fallSpeed || field.value == &Tuning::dash)
        spin->setSpecialValueText(field.value == &Tuning::dash ? Tr::tr("None") : Tr::tr("Automatic"));
    spin->setValue(value);
    QObject::connect(spin, &QDoubleSpinBox::valueChanged, spin, changed);
    return spin;
}

TuningForm::TuningForm()
{
    std::ignore = makeColumn(this);
}

void TuningForm::showTuning(const Tuning& tuning, Movement movement)
{
    if (tuning == m_tuning && movement == m_movement)
        return;
    m_tuning = tuning;
    m_movement = movement;
    retire(std::exchange(m_rows, new QWidget));
    auto* form = new QFormLayout(m_rows);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    for (const TuningField& field : tuningFields) {
        const TuningWords words = wordsOf(field);
        const bool isHisBox = field.value == &Tuning::heroWidth || field.value == &Tuning::heroHeight;
        const auto change = [this, &field](double value) {
            m_tuning.*field.value = value;
            emit edited();
        };
        if (words.usedBy == movement || (isHisBox && movement == Movement::Walk))
            addField(*form, words.label, makeTuningControl(field, m_tuning.*field.value, change), words.tip);
    }
    layout()->addWidget(m_rows);
}

} // namespace tilestride
