#include "widgets/fields/block_use_bar.h"

#include <QEvent>

namespace tilestride {

namespace {

/// Where there is no room for all, its caption goes before any button is cut short.
class CaptionedBar : public QWidget {
public:
    CaptionedBar(QLabel* caption, const QList<QWidget*>& buttons) : m_caption(caption)
    {
        setLayout(makePaddedRow(QList<QWidget*>{caption} + buttons + QList<QWidget*>{nullptr}));
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
            m_caption->setHidden(sizeHint().width() + (m_caption->isHidden() ? m_caption->sizeHint().width() : 0) >
                                 width());
        return QWidget::event(event);
    }

private:
    QLabel* m_caption;
};

} // namespace

QWidget* makeBlockUseBar(Editor& editor)
{
    const std::array<std::array<QString, 3>, 4> words{
        {{"asCells", Tr::tr("Cells"), Tr::tr("Keeps the block as it lies on the sheet, cell by cell")},
         {"asOneSprite", Tr::tr("One sprite"), Tr::tr("One large picture that stands on a cell, such as a tree")},
         {"asAnimation", Tr::tr("Animation"), Tr::tr("Each cell, or each copy of a template, is a frame")},
         {"asVariants", Tr::tr("Variants"), Tr::tr("Each cell of the level shows one of them, at random")}}};
    QList<QWidget*> buttons;
    for (const auto& [name, text, tip] : words) {
        const auto use = static_cast<BlockUse>(buttons.size());
        QToolButton* button = named(makeButton({}, tip,
                                               [&editor, use] {
                                                   if (std::ranges::count(editor.art.otherUses(), use) > 0)
                                                       editor.art.useAs(use);
                                               }),
                                    name);
        button->setText(text);
        button->setCheckable(true);
        buttons << button;
    }
    auto* bar = new CaptionedBar(new QLabel(Tr::tr("Use as") + u' '), buttons);
    bar->layout()->setSpacing(0);
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor.follow(bar, [&editor, bar, buttons] {
        const std::vector<BlockUse> uses = editor.art.otherUses();
        for (qsizetype position = 0; position < buttons.size(); ++position) {
            const auto use = static_cast<BlockUse>(position);
            buttons[position]->setHidden(std::ranges::count(uses, use) == 0);
            static_cast<QToolButton*>(buttons[position])->setChecked(use == editor.art.use());
        }
        bar->setHidden(uses.empty());
    });
    return bar;
}

} // namespace tilestride
