#include "widgets/dialogs/marker_dialog.h"

#include "core/base/text.h"
#include "widgets/dialogs/form_dialog.h"
#include <QDir>

namespace tilestride {

Result<bool> clearMarkersByDialog(QWidget* parent, const GitConflicts& conflicts)
{
    auto files = conflicts.withoutMarkers();
    TILESTRIDE_CHECK(files);
    if (files->empty())
        return false;
    QStringList names;
    for (const FileContent& file : std::vector(*files)) {
        const auto marked = readFile(file.path);
        TILESTRIDE_CHECK(marked);
        QString kept = file.path + ".orig";
        for (int number = 2; QFileInfo::exists(kept); ++number)
            kept = fmt("%1.%2.orig", file.path, number);
        files->push_back({kept, *marked});
        names << QDir::toNativeSeparators(file.path);
    }
    if (ask(parent, Tr::tr("Settle the Merge Here?"),
            Tr::tr(
                "Git could not merge these files, and has put its conflict markers in them. Tilestride can merge them "
                "cell by cell, and let you "
                "choose wherever both sides changed the same place.\n\nEach is kept as it is now, with .orig added to "
                "its name."),
            {Tr::tr("&Settle Here"), Tr::tr("Cancel")}, names) != 0)
        return fail("cancelled", Tr::tr("it was cancelled"));
    return writeFiles(*files).map([] { return true; });
}

} // namespace tilestride
