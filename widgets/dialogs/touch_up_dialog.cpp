#include "widgets/dialogs/touch_up_dialog.h"

#include "core/art/touch_up.h"
#include "core/base/colors.h"
#include "core/base/paths.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/outside_editor.h"
#include "widgets/fields/pixel_view.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace tilestride {
namespace {

class TouchUpDialog : public FormDialog {
public:
    TouchUpDialog(QWidget* parent, Editor& editor, Sheet sheet, Frame frame, TouchUp work)
        : FormDialog(parent, fmt(Tr::tr("Touch Up %1"), editor.art.sprite()->name),
                     fmt(Tr::tr("Save to %1"), fileNameOf(work.file()).replace("&", "&&"))),
          m_editor(editor), m_sheet(std::move(sheet)), m_frame(std::move(frame)), m_work(std::move(work))
    {
        QList<QWidget*> row;
        for (const auto& [name, tip, key] : {std::tuple("pencil", Tr::tr("Pencil (B)"), "B"),
                                             {"eraser", Tr::tr("Eraser (E)"), "E"},
                                             {"fill", Tr::tr("Fill (F)"), "F"},
                                             {"picker", Tr::tr("Pick a colour (I, or a right-click)"), "I"}}) {
            QToolButton* button = named(makeButton(name, tip, [] {}), name);
            button->setCheckable(true);
            button->setShortcut(QKeySequence(key));
            m_tools.addButton(button, static_cast<int>(row.size()));
            row << button;
        }
        m_tools.button(Pencil)->setChecked(true);
        QToolButton* undo = named(makeButton("undo", Tr::tr("Undo"), [this] { change(&TouchUp::undo); }), "undo");
        QToolButton* redo = makeButton("redo", Tr::tr("Redo"), [this] { change(&TouchUp::redo); });
        acceptButton().setShortcut(QKeySequence::Save);
        undo->setShortcut(QKeySequence::Undo);
        redo->setShortcut(QKeySequence("Ctrl+Shift+Z"));
        form().addRow(makeRow(row << nullptr << undo << redo));
        addField(form(), Tr::tr("Colour"), m_color, Tr::tr("What the pencil and the fill paint with"));
        form().addRow(makeSwatches());
        form().addRow(makeLabel(Tr::tr("Repeated"), "hint"));
        m_repeated->setMinimumSize(192, 192);
        form().addRow(m_repeated);
        m_view->setMinimumSize(290, 290);
        m_view->setFocusPolicy(Qt::ClickFocus);
        body().addWidget(m_view, 1);
        QPushButton* outside = named(buttons().addButton(Tr::tr("Open in My Editor"), QDialogButtonBox::ResetRole),
                                     "outside", Tr::tr("For all that cannot be done here"));
        standAside({540, 400});
        connect(outside, &QPushButton::clicked, this, [this] {
            reject();
            if (!isVisible())
                openInOutsideEditor(parentWidget(), m_editor, m_work.file());
        });
        connect(m_view, &PixelView::pressed, this, &TouchUpDialog::press);
        connect(m_view, &PixelView::dragged, this, &TouchUpDialog::drag);
        m_color->setValue(m_work.colors().value(0, qRgb(0, 0, 0)));
        refresh();
        m_view->setFocus();
    }

    [[nodiscard]] const TouchUp& work() const { return m_work; }

    void reject() override
    {
        const int answer = m_work.isChanged()
                               ? ask(this, Tr::tr("Save the Touch-Up?"), Tr::tr("These pixels have not been saved."),
                                     {Tr::tr("Save"), Tr::tr("Discard"), Tr::tr("Keep Drawing")})
                               : 1;
        if (answer == 0)
            accept();
        else if (answer == 1)
            FormDialog::reject();
    }

private:
    enum PixelTool { Pencil, Eraser, Fill, Picker };

    QLayout* makeSwatches()
    {
        constexpr int columns = 8;
        auto* grid = new QGridLayout;
        grid->setSpacing(0);
        grid->setColumnStretch(columns, 1);
        for (const QRgb color : m_work.colors().mid(0, qsizetype{3} * columns)) {
            QPixmap swatch(16, 16);
            swatch.fill(QColor::fromRgba(color));
            QToolButton* button = makeButton({}, colorText(color), [this, color] { takeColor(color); });
            button->setIcon(swatch);
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        }
        return grid;
    }

    void takeColor(QRgb color)
    {
        const bool isClear = qAlpha(color) == 0 || color == m_work.clearColor();
        if (!isClear)
            m_color->setValue(color);
        if (isClear || m_tools.checkedId() != Fill)
            m_tools.button(isClear ? Eraser : Pencil)->setChecked(true);
    }

    [[nodiscard]] QRgb paint() const
    {
        return m_tools.checkedId() == Eraser ? m_work.clearColor() : m_color->value().value_or(m_work.clearColor());
    }

    void press(QPoint pixel, Qt::MouseButton button)
    {
        m_last.reset();
        if (button == Qt::RightButton || m_tools.checkedId() == Picker) {
            if (m_work.pixels().rect().contains(pixel))
                takeColor(m_work.pixels().pixel(pixel));
            return;
        }
        m_work.beginStroke();
        if (m_tools.checkedId() == Fill)
            return change([&](TouchUp& work) { work.fill(pixel, paint()); });
        m_last = pixel;
        drag(pixel);
    }

    void drag(QPoint pixel)
    {
        if (m_last)
            change([&](TouchUp& work) { work.drawLine(*std::exchange(m_last, pixel), pixel, paint()); });
    }

    void change(const std::function<void(TouchUp&)>& edit)
    {
        edit(m_work);
        refresh();
    }

    void refresh()
    {
        m_editor.images.preview(m_sheet, m_frame, m_work.pixels());
        const QImage shown = m_editor.images.art(m_sheet).pictureNamed(m_frame.picture).copy(m_frame.rect);
        m_view->showPixels(shown);
        m_repeated->showPixels(shown);
        acceptButton().setEnabled(m_work.isChanged());
        emit m_editor.artChanged();
    }

    Editor& m_editor;
    Sheet m_sheet;
    Frame m_frame;
    TouchUp m_work;
    std::optional<QPoint> m_last;
    QButtonGroup m_tools;
    ColorField* m_color = named(new ColorField(Tr::tr("Clear")), "color");
    PixelView* m_view = named(new PixelView(1), "pixels");
    PixelView* m_repeated = new PixelView(3);
};

} // namespace

void touchUpSprite(QWidget* parent, Editor& editor, int frame)
{
    const Sprite* sprite = editor.art.sprite();
    if (!sprite)
        return;
    const Frame shown = sprite->frames.at(frame < std::ssize(sprite->frames) ? frame : 0);
    const Sheet sheet = editor.document.project().sheets[shown.sheet];
    const Result<TouchUp> opened = TouchUp::open(sheet, shown);
    if (!opened) {
        if (sheet.image.isEmpty() || isBuiltIn(sheet.image))
            emit editor.notice(sentenceOf(opened.error()));
        else if (ask(parent, Tr::tr("Touch Up"), sentenceOf(opened.error()),
                     {Tr::tr("Open in My Editor"), Tr::tr("Cancel")}) == 0)
            openInOutsideEditor(parent, editor, fileToEdit(sheet, shown.picture));
        return;
    }
    editor.showAlternate(0);
    TouchUpDialog dialog(parent, editor, sheet, shown, *opened);
    Problems changes;
    if (dialog.run([&] { return dialog.work().save().map([&](const Problems& made) { changes = made; }); })) {
        emit editor.notice(
            (QStringList{fmt(Tr::tr("Saved %1."), fileNameOf(opened->file()))} + sentencesOf(changes)).join(u' '));
        return;
    }
    editor.images.preview(sheet, shown, opened->pixels());
    emit editor.artChanged();
}

} // namespace tilestride
