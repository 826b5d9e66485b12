#include "widgets/fields/type_meanings.h"

#include "widgets/controls/controls.h"
#include "widgets/fields/thumbnails.h"
#include <QComboBox>
#include <QHeaderView>

namespace tilestride {

namespace {

struct Calling {
    const char* words;
    Role role = Role::None;
    Duty duty = Duty::None;
    const char* withoutField = nullptr; ///< What it does if no field is chosen.
    bool solid = false;
};

constexpr std::array<Calling, 16> callings{{
    {QT_TRANSLATE_NOOP("Tr", "Nothing in play")},
    {QT_TRANSLATE_NOOP("Tr", "The start"), Role::Start},
    {QT_TRANSLATE_NOOP("Tr", "A goal"), Role::Goal},
    {QT_TRANSLATE_NOOP("Tr", "A key"), Role::None, Duty::Gives, QT_TRANSLATE_NOOP("Tr", "A plain key")},
    {QT_TRANSLATE_NOOP("Tr", "A locked door"), Role::None, Duty::Locks,
     QT_TRANSLATE_NOOP("Tr", "A switch or a plain key")},
    {QT_TRANSLATE_NOOP("Tr", "A switch for doors"), Role::None, Duty::Opens, QT_TRANSLATE_NOOP("Tr", "No door")},
    {QT_TRANSLATE_NOOP("Tr", "A way elsewhere"), Role::None, Duty::Leads, QT_TRANSLATE_NOOP("Tr", "To the next level")},
    {QT_TRANSLATE_NOOP("Tr", "A pickup"), Role::Pickup},
    {QT_TRANSLATE_NOOP("Tr", "A checkpoint"), Role::Checkpoint},
    {QT_TRANSLATE_NOOP("Tr", "A mob"), Role::Mob},
    {QT_TRANSLATE_NOOP("Tr", "A harmless mob"), Role::Npc},
    {QT_TRANSLATE_NOOP("Tr", "Where mobs patrol"), Role::Patrol},
    {QT_TRANSLATE_NOOP("Tr", "A wall"), Role::None, Duty::None, nullptr, true},
    {QT_TRANSLATE_NOOP("Tr", "A ladder"), Role::None, Duty::Ladder},
    {QT_TRANSLATE_NOOP("Tr", "A one-way platform"), Role::None, Duty::Platform},
    {QT_TRANSLATE_NOOP("Tr", "A hazard"), Role::None, Duty::Hazard},
}};

int callingOf(Duty duty, Role role = Role::None, bool solid = false)
{
    return static_cast<int>(std::ranges::find_if(callings,
                                                 [&](const Calling& each) {
                                                     return duty != Duty::None   ? each.duty == duty
                                                            : role != Role::None ? each.role == role
                                                                                 : each.solid == solid;
                                                 }) -
                            callings.begin());
}

void offerFields(QComboBox& choice, const ObjectType& type, const TypeMeaning& meaning)
{
    const char* withoutField = callings.at(callingOf(meaning.duty)).withoutField;
    choice.clear();
    choice.setEnabled(withoutField != nullptr);
    if (withoutField)
        choice.addItem(Tr::tr(withoutField), QString());
    for (const QString& field : fieldsForDuty(type, meaning.duty))
        choice.addItem(fmt(Tr::tr("Its field “%1”"), field), field);
    choice.setCurrentIndex(std::max(0, choice.findData(meaning.field)));
}

} // namespace

TypeMeaningsTable::TypeMeaningsTable(Editor& editor, std::vector<TypeMeaning>& meanings,
                                     const std::function<void()>& changed)
{
    setHeaderLabels({Tr::tr("Type"), Tr::tr("Objects"), Tr::tr("Is"), Tr::tr("Going by")});
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setIconSize({20, 20});
    for (TypeMeaning& meaning : meanings) {
        const ObjectType type = *typeNamed(editor.document.project().objectTypes, meaning.type);
        auto* item = new QTreeWidgetItem(this, {meaning.type, toText(meaning.count)});
        item->setIcon(0, iconOfObject(editor, type.model, 20));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        auto* calling = named(new QComboBox, "is " + meaning.type, Tr::tr("What such an object is in play"));
        auto* field = named(new QComboBox, "by " + meaning.type,
                            Tr::tr("The field that names its key, its doors or where it leads"));
        for (const Calling& each : callings)
            calling->addItem(Tr::tr(each.words));
        calling->setMaxVisibleItems(calling->count());
        calling->setCurrentIndex(callingOf(meaning.duty, meaning.role, meaning.solid));
        offerFields(*field, type, meaning);
        connect(calling, &QComboBox::currentIndexChanged, this, [&meaning, type, field, changed](int chosen) {
            const Calling& now = callings.at(chosen);
            const bool goesByReference = now.duty == Duty::Opens || now.duty == Duty::Leads;
            meaning = {meaning.type, meaning.count,
                       now.role,     now.solid,
                       now.duty,     goesByReference ? fieldsForDuty(type, Duty::Opens).value(0) : QString()};
            offerFields(*field, type, meaning);
            changed();
        });
        connect(field, &QComboBox::activated, this, [&meaning, field, changed] {
            meaning.field = field->currentData().toString();
            changed();
        });
        setItemWidget(item, 2, calling);
        setItemWidget(item, 3, field);
    }
    header()->setStretchLastSection(false);
    header()->resizeSections(QHeaderView::ResizeToContents);
    header()->resizeSection(3, fontMetrics().averageCharWidth() * 30);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QString dutyInWords(const ObjectType& type)
{
    const Calling& calling = callings.at(callingOf(type.duty));
    if (type.duty == Duty::None)
        return {};
    return (type.dutyField.isEmpty()
                ? Tr::tr(calling.words) + u'.'
                : fmt(Tr::tr("%1, going by its field “%2”."), Tr::tr(calling.words), type.dutyField)) +
           u' ' + Tr::tr("Level › Set Up for Play changes that.");
}

} // namespace tilestride
