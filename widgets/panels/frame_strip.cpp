#include "widgets/panels/frame_strip.h"
#include "core/base/limits.h"
#include "core/render/pieces.h"
#include "widgets/dialogs/pivot_dialog.h"
#include "widgets/dialogs/touch_up_dialog.h"
#include "widgets/fields/slot_box.h"
#include <QAbstractItemView>
#include <QItemSelectionModel>
#include <QListView>
#include <QListWidgetItem>
#include <QPixmap>
#include <QSignalBlocker>
#include <Qt>

namespace tilestride {

FrameStrip::FrameStrip(Editor& editor)
    : m_editor(editor),
      m_frames(named(new QListWidget, "frames", Tr::tr("The frames. Select some to time only those."))),
      m_timing(new QWidget),
      m_duration(named(makeSpin(1, limits::frameMs, defaultFrameMs, Tr::tr(" ms")), "duration",
                       Tr::tr("How long each selected frame shows, or each frame if none is selected"))),
      m_ownSize(named(new QCheckBox(Tr::tr("Own size")), "ownSize",
                      Tr::tr("Keeps the sprite's proportions and stands it on its cell, as for a tree or a house")))
{
    m_frames->setFlow(QListView::LeftToRight);
    m_frames->setIconSize({24, 24});
    m_frames->setFixedHeight(44);
    m_frames->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_frames->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_duration->setSingleStep(10);
    m_timing->setLayout(makeRow(
        {named(makeButton("left", Tr::tr("Show this frame earlier"), [this] { moveFrame(-1); }), "frameEarlier"),
         named(makeButton("right", Tr::tr("Show this frame later"), [this] { moveFrame(1); }), "frameLater"),
         makeButton("remove", Tr::tr("Remove this frame"),
                    [this] {
                        if (const int row = m_frames->currentRow(); row >= 0 && m_frames->count() > 1)
                            change(Tr::tr("Remove frame"),
                                   [row](Sprite& edited) { edited.frames.erase(edited.frames.begin() + row); });
                    }),
         m_duration}));
    m_top = makePaddedRow({m_frames});
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(m_top);
    const auto textButton = [](const QString& name, const QString& text, const QString& tip,
                               const std::function<void()>& run) {
        QToolButton* button = named(makeButton(name, tip, run), name);
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        return button;
    };
    m_tools->setLayout(makePaddedRow(
        {m_ownSize, nullptr,
         textButton("pivot", Tr::tr("Pivot…"), Tr::tr("Its size, where it stands on its cell, and what of it blocks"),
                    [this] { editPivot(this, m_editor); }),
         textButton("pencil", Tr::tr("Touch Up…"), Tr::tr("Changes its pixels"),
                    [this] { touchUpSprite(this, m_editor, chosenFrame()); })}));
    m_timing->layout()->setContentsMargins(4, 0, 4, 0);
    column->addWidget(m_timing);
    column->addWidget(m_tools);

    connect(m_frames, &QListWidget::currentRowChanged, this, [this](int row) {
        const QSignalBlocker quiet(m_duration);
        if (sprite() && row >= 0 && row < std::ssize(sprite()->frames))
            m_duration->setValue(sprite()->frames[row].durationMs);
    });
    connect(m_duration, &QSpinBox::valueChanged, this, [this](int duration) {
        change(Tr::tr("Time frames"), [&](Sprite& edited) {
            for (int row = 0; row < std::min<int>(m_frames->count(), static_cast<int>(edited.frames.size())); ++row)
                if (m_frames->selectedItems().isEmpty() || m_frames->item(row)->isSelected())
                    edited.frames[row].durationMs = duration;
        });
    });
    connect(m_ownSize, &QCheckBox::clicked, this, [this](bool own) {
        change(Tr::tr("Change a sprite's size"), [&](Sprite& edited) {
            setOwnSize(edited, m_editor.document.project(), m_editor.document.level(), own);
        });
    });
    editor.follow(this, [this] { refresh(); });
}

void FrameStrip::change(const QString& text, const std::function<void(Sprite&)>& edit, const QString& mergeKey)
{
    if (sprite())
        m_editor.edit(
            text,
            [&](EditState& state) {
                Sprite& edited = state.project.sprites.edit(sprite()->id);
                edit(edited);
                if (edited.frames != sprite()->frames) // They are no longer what the sheet says.
                    edited.part.clear();
            },
            mergeKey);
}

void FrameStrip::moveFrame(int places)
{
    const int from = m_frames->currentRow();
    if (from < 0 || from + places < 0 || from + places >= m_frames->count())
        return;
    change(Tr::tr("Reorder frames"),
           [&](Sprite& edited) { std::swap(edited.frames.at(from), edited.frames.at(from + places)); });
    m_frames->setCurrentRow(from + places, QItemSelectionModel::ClearAndSelect);
}

void FrameStrip::refresh()
{
    if (const std::optional<ArtSlot> slot = m_editor.art.artSlot(); slot != m_slot) {
        m_slot = slot;
        m_frames->clear();
        delete std::exchange(m_preview, slot ? new SlotBox(m_editor, *slot, Tr::tr("Preview")) : nullptr);
        if (m_preview)
            m_top->insertWidget(0, m_preview);
    }
    const Sprite* shown = sprite();
    const int count = shown ? static_cast<int>(shown->frames.size()) : 0;
    while (m_frames->count() > count)
        delete m_frames->item(m_frames->count() - 1);
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < m_frames->count() ? m_frames->item(row) : new QListWidgetItem(m_frames);
        const QImage frame = m_editor.images.frame(m_editor.document.project(), *shown, row);
        item->setIcon(QPixmap::fromImage(resized(frame, frame.size().scaled(48, 48, Qt::KeepAspectRatio))));
        item->setToolTip(fmt(Tr::tr("Frame %1: %2 ms"), row + 1, shown->frames[row].durationMs));
    }
    m_timing->setHidden(count < 2);
    m_tools->setEnabled(shown != nullptr);
    m_ownSize->setChecked(shown && shown->size);
    const QSignalBlocker quiet(m_duration);
    if (count > 1)
        m_duration->setValue(shown->frames[std::max(0, m_frames->currentRow())].durationMs);
}

} // namespace tilestride
