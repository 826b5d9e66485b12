#include "widgets/properties/sprite_dialog.h"

#include "core/base/paths.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/parts_view.h"
#include "widgets/fields/sheet_frame.h"
#include "widgets/fields/thumbnails.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace tilestride {

namespace {

using Chosen = std::function<void(const QJsonValue&)>;

QWidget* makeSpritePage(Editor& editor, FormDialog& dialog, const Chosen& chosen)
{
    constexpr int side = 32;
    constexpr int mostShown = 500;
    QLineEdit* search = named(makeSearch(Tr::tr("Search sprites")), "search", Tr::tr("Finds sprites by name"));
    QListWidget* list = named(makePalette(side), "sprites");
    const auto fill = [&editor, search, list] {
        const Project& project = editor.document.project();
        QSet<SpriteId> ofTransitions;
        for (const Legend& legend : project.legends)
            for (const Transition& transition : legend.transitions)
                ofTransitions.unite({transition.art.begin(), transition.art.end()});
        list->clear();
        if (search->text().isEmpty())
            new QListWidgetItem(iconOfSprite(editor, {}, side), Tr::tr("None"), list);
        for (const Sprite& sprite : project.sprites) {
            if (list->count() >= mostShown || ofTransitions.contains(sprite.id) ||
                !sprite.name.contains(search->text().trimmed(), Qt::CaseInsensitive))
                continue;
            auto* item = new QListWidgetItem(iconOfSprite(editor, sprite.id, side), sprite.name, list);
            item->setData(Qt::UserRole, sprite.id.text());
            item->setToolTip(plainTip(sprite.name));
        }
        if (!search->text().isEmpty())
            list->setCurrentRow(0);
    };
    QObject::connect(search, &QLineEdit::textChanged, list, fill);
    QObject::connect(list, &QListWidget::currentItemChanged, list, [chosen](const QListWidgetItem* item) {
        if (item)
            chosen(item->data(Qt::UserRole).toString());
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    fill();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(search);
    column->addWidget(list);
    page->setFocusProxy(search);
    return page;
}

QWidget* makeSheetPage(Editor& editor, const Chosen& chosen)
{
    auto* sheets = named(new QComboBox, "sheets", Tr::tr("The sheet to take it from"));
    auto* view = named(new SheetView, "sheet", Tr::tr("Click a cell, or drag over several for one large picture"));
    auto* parts = named(new PartsView, "parts");
    QWidget* picture = makeSheetFrame(view);
    for (const Sheet& sheet : editor.document.project().sheets)
        sheets->addItem(fileNameOf(sheet.image));
    const auto show = [&editor, sheets, view, parts, picture](const std::vector<QRect>& marked) {
        const Sheet& sheet = editor.document.project().sheets.at(sheets->currentIndex());
        const ArtFile& art = editor.images.art(sheet);
        view->showSheet(sheet, art.image, {}, marked);
        picture->setHidden(!art.pictures.isEmpty());
        parts->showParts(sheet.id, art);
        parts->setHidden(art.parts.empty());
    };
    QObject::connect(sheets, &QComboBox::activated, view, [show] { show({}); });
    QObject::connect(view, &SheetView::picked, view, [show, chosen](const SheetBlock& block) {
        const QRect rect = block.rects.front() | block.rects.back();
        chosen(QJsonArray{block.sheet.text(), rect.x(), rect.y(), rect.width(), rect.height()});
        show({rect});
    });
    QObject::connect(parts, &PartsView::picked, view, [chosen](const SheetBlock& block) {
        chosen(QJsonArray{block.sheet.text(), block.parts.first()});
    });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(sheets);
    column->addWidget(picture, 2);
    column->addWidget(parts, 1);
    sheets->setCurrentIndex(sheets->count() - 1);
    show({});
    return page;
}

} // namespace

std::optional<QJsonValue> askSprite(QWidget* parent, Editor& editor)
{
    FormDialog dialog(parent, Tr::tr("Choose a Sprite"), Tr::tr("Choose"));
    std::optional<QJsonValue> value;
    const Chosen chosen = [&](const QJsonValue& next) {
        value = next;
        dialog.acceptButton().setEnabled(true);
    };
    dialog.acceptButton().setEnabled(false);
    auto* pages = named(new QTabWidget, "pages");
    pages->setDocumentMode(true);
    pages->addTab(makeSpritePage(editor, dialog, chosen), Tr::tr("Sprites"));
    if (!editor.document.project().sheets.empty())
        pages->addTab(makeSheetPage(editor, chosen), Tr::tr("From a Sheet"));
    dialog.body().addWidget(pages, 1);
    dialog.resize(560, 480);
    pages->widget(0)->setFocus();
    return dialog.run([] { return Status(); }) ? value : std::nullopt;
}

} // namespace tilestride
