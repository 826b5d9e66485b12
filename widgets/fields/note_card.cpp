#include "widgets/fields/note_card.h"

#include "core/checks/item_words.h"
#include "core/images/images.h"
#include "core/play/recording.h"

#include <QDesktopServices>
#include <QPushButton>
#include <QUrl>

namespace tilestride {

QWidget* makeNoteCard(Editor& editor, const Note& note)
{
    auto* card = named(new QWidget, "noteCard");
    QToolButton* picture = makeButton({}, Tr::tr("Open the picture"), [path = note.picturePath()] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(path));
    });
    const QImage seen = readImage(note.picturePath()).value_or(QImage());
    picture->setIcon(QPixmap::fromImage(seen));
    picture->setIconSize({100, 60});
    QLabel* facts = makeLabel(
        fmt(Tr::tr("%1\nAfter %2, with %3"), QLocale().toString(note.filed.toLocalTime(), QLocale::ShortFormat),
            clockText(note.tick).chopped(3), note.items.isEmpty() ? Tr::tr("no items") : amountsInWords(note.items)),
        "hint");
    auto* open = named(new QPushButton(Tr::tr("Open")), "openNote", Tr::tr("Shows the game at that moment"));
    auto* resolve = named(new QPushButton(note.resolved ? Tr::tr("Reopen") : Tr::tr("Resolve")), "resolveNote",
                          Tr::tr("A resolved note keeps its files, and has no pin"));
    QObject::connect(open, &QPushButton::clicked, card, [&editor, note] { emit editor.noteWanted(note); });
    QObject::connect(resolve, &QPushButton::clicked, card, [&editor, note] {
        if (const Status done = editor.notes.resolve(note.path, !note.resolved); !done)
            emit editor.notice(sentenceOf(done.error()));
    });
    QVBoxLayout* column = makeColumn(card);
    column->addLayout(makePaddedRow({picture, facts}));
    column->addLayout(makePaddedRow({open, resolve}));
    if (seen.isNull())
        picture->hide();
    return card;
}

} // namespace tilestride
