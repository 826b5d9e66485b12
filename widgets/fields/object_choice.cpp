#include "widgets/fields/object_choice.h"
#include "widgets/fields/thumbnails.h"
#include "widgets/fields/words.h"
#include <QPixmap>
#include <Qt>

namespace tilestride {

ObjectChoice::ObjectChoice(Editor& editor)
{
    setObjectName("objectChoice");
    setToolTip(Tr::tr("What to place"));
    setFocusPolicy(Qt::NoFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
    static constexpr int textRow = objectShapeNames.size();
    const auto choose = [this, &editor] {
        const ToolSettings& settings = editor.toolbox.settings();
        const int type = settings.objectType.isEmpty() ? -1 : findData(settings.objectType);
        setCurrentIndex(type >= 0 ? type : settings.placesText ? textRow : static_cast<int>(settings.objectShape));
    };
    editor.follow(this, [this, &editor, choose] {
        clear();
        addItems(shapeWords() << Tr::tr("Text"));
        for (const ObjectType& type : editor.document.project().objectTypes)
            addItem(iconOfObject(editor, type.model, 16), type.model.type, type.model.type);
        choose();
    });
    connect(&editor.toolbox, &Toolbox::settingsChanged, this, choose);
    connect(this, &QComboBox::activated, this, [this, &editor](int row) {
        editor.toolbox.configure([&](ToolSettings& settings) {
            settings.objectType = itemData(row).toString();
            settings.placesText = row == textRow;
            settings.objectShape = row < textRow ? static_cast<ObjectShape>(row) : settings.objectShape;
        });
    });
}

} // namespace tilestride
