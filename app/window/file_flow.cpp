#include "app/window/file_flow.h"
#include "app/window/warnings_notice.h"
#include "core/art/sheet_guess.h"
#include "core/base/paths.h"
#include "core/edits/set_up.h"
#include "core/images/aseprite_art.h"
#include "core/images/atlas_art.h"
#include "core/images/images.h"
#include "widgets/controls/long_job.h"
#include "widgets/controls/recent_files.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/dialogs/level_dialogs.h"
#include "widgets/dialogs/marker_dialog.h"
#include "widgets/dialogs/script_dialogs.h"
#include "widgets/dialogs/set_up_dialog.h"
#include "widgets/panels/sheet_panel.h"
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStandardPaths>

namespace tilestride {

FileFlow::FileFlow(QWidget& window, Editor& editor, SaveFlow& saving, NoticeBar& notice)
    : m_window(window), m_editor(editor), m_storage(editor.storage), m_saving(saving), m_notice(notice)
{
    editor.document.setRunner(runLongJob);
    connect(&m_storage, &Storage::stateChanged, this, [this] { noteRecentFiles(m_storage.source().inputs); });
    // The levels of such a file share their layers.
    connect(&m_storage, &Storage::opened, this, [this] {
        const bool sharesLayers =
            m_storage.isInPlace() && isSetUpTogether(m_editor.document.project(), m_editor.document.level().id);
        if (std::exchange(m_sharesLayers, sharesLayers) || sharesLayers)
            m_editor.view.set(&ViewOptions::everyLevel, sharesLayers);
    });
    connect(&editor.document, &Document::wasReset, this, [this] { m_notice.hide(); });
}

void FileFlow::newProject()
{
    if (!m_saving.mayDiscard())
        return;
    askNewLevel(&m_window, {}, {}, [this](const LevelPlan& plan) {
        EditState state;
        return addLevel(state, plan).map([&] { m_storage.startUntitled(state.project); });
    });
}

void FileFlow::chooseAndOpen()
{
    if (const QStringList paths =
            QFileDialog::getOpenFileNames(&m_window, Tr::tr("Open"), m_storage.folder(), mapFilters());
        !paths.isEmpty())
        openEach(paths);
}

bool FileFlow::openEach(const QStringList& paths, const ReadOptions& options)
{
    constexpr int windowsUnasked = 4;
    const QList<QStringList> windows = paths.size() > 1 ? inputsByWindow(paths) : QList<QStringList>{paths};
    if (windows.size() > windowsUnasked &&
        ask(&m_window, Tr::tr("Many Files"), fmt(Tr::tr("These files need %1 windows."), windows.size()),
            {Tr::tr("&Open All"), Tr::tr("Cancel")}, paths) != 0)
        return false;
    for (const QStringList& inputs : windows.mid(1))
        emit windowWanted(inputs);
    return open(windows.first(), options);
}

bool FileFlow::open(const QStringList& paths, ReadOptions options)
{
    if (suffixOf(paths.value(0)) == "replay") {
        emit replayChosen(paths.first());
        return true;
    }
    if (paths.size() > 1 && options.legend.isEmpty() &&
        std::ranges::all_of(paths, [](const QString& path) { return isImageName(path) || suffixOf(path) == "csv"; })) {
        import(paths, true);
        return true;
    }
    if (!m_saving.mayDiscard())
        return false;
    m_editor.scripts.prepareFor(absolutePath(paths.first()));
    const auto followWhatIsOpen = qScopeGuard([this] { m_editor.scripts.prepareFor(m_storage.path()); });
    askAboutScripts(&m_window, m_editor.scripts);
    auto opened = m_storage.open(paths, options);
    if (!opened && opened.error().code != "cancelled") {
        const auto cleared =
            clearMarkersByDialog(&m_window, GitConflicts::of({{absolutePath(paths.first())}}, {opened.error().file}));
        if (cleared != false)
            opened = cleared.and_then([&](bool) { return m_storage.open(paths, options); });
        if (cleared == true && opened) {
            tellOfOpening(*opened);
            emit openedToSettle();
            return true;
        }
    }
    if (!opened && opened.error().code == "ambiguous-format") {
        const QString file = opened.error().file;
        const std::vector<const MapFormat*> formats = likeliestFormats({file, readFile(file).value_or(QByteArray())});
        QStringList buttons;
        for (const MapFormat* format : formats)
            buttons << format->title;
        const int answer =
            ask(&m_window, Tr::tr("Which Format?"),
                fmt(Tr::tr("%1 could be read in more than one way."), fileNameOf(file)), buttons << Tr::tr("Cancel"));
        if (answer >= std::ssize(formats))
            return false;
        options.format = formats[answer]->id;
        opened = m_storage.open(paths, options);
    }
    if (!opened && opened.error().code == "choose-grid")
        return import(paths, true, options, true);
    if (!opened) {
        tellOfFailure(m_window, Tr::tr("Could Not Open"), opened.error());
        return false;
    }
    const bool isInDoubt = std::ranges::count(*opened, "grid-doubt", &Problem::code) > 0 &&
                           !m_editor.document.level().origin.layout.contains("@choice");
    if (!isInDoubt || !import(paths, true, options))
        tellOfOpening(*opened);
    return true;
}

void FileFlow::tellOfOpening(const Problems& warnings)
{
    const QString opened = fmt(Tr::tr("Opened %1."), fileNameOf(m_storage.path()));
    if (warnings.size() <= 1 && needsSetUp(m_editor.document.project(), m_editor.document.level().id))
        m_notice.tell(
            (QStringList{opened} + sentencesOf(warnings) << Tr::tr("Nothing in it blocks yet, and it has no start."))
                .join(u' '),
            Tr::tr("Set Up for Play…"), [this] { askSetUp(&m_window, m_editor); });
    else if (!warnings.empty())
        tellWithWarnings(m_window, m_notice, opened, warnings);
}

bool FileFlow::openSample(const Sample& sample)
{
    const QString folder =
        QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath("Tilestride samples");
    const auto copy = copyOfSample(sample, folder);
    if (!copy)
        tellOfFailure(m_window, Tr::tr("Could Not Copy the Sample"), copy.error());
    const bool opened = copy && open({*copy});
    if (opened)
        m_notice.tell(fmt(Tr::tr("This is your own copy, in %1."), QDir::toNativeSeparators(folder)));
    return opened;
}

void FileFlow::close()
{
    if (!m_saving.mayDiscard())
        return;
    m_storage.startUntitled(tilestride::newProject({Tr::tr("Level 1")}));
    emit closed();
}

void FileFlow::takeDropped(const QStringList& paths)
{
    const QString& path = paths.first();
    const auto isOnlyArt = [](const QString& each) {
        return isAsepriteName(each) || isAtlasFile(each) || (isComposedArt(each) && isImageName(each)) ||
               (QFileInfo(each).isDir() && !artNamesIn(each).isEmpty() && findLoosely(each, "legend.json").isEmpty());
    };
    if (std::ranges::all_of(paths, isOnlyArt)) {
        for (const QString& each : paths)
            addSheetFrom(m_editor, each);
        return;
    }
    const bool isLoneImage = paths.size() == 1 && isImageName(path) && !QFileInfo::exists(legendBeside(path));
    if (!isLoneImage || !looksLikeSheet(readImage(path).value_or(QImage()))) {
        openEach(paths);
        return;
    }
    const Project before = m_editor.document.project();
    if (!addSheetFrom(m_editor, path))
        return;
    const auto openInstead = [this, path, added = m_editor.document.project(),
                              wasNew = m_editor.document.project() != before] {
        if (wasNew && m_editor.document.project() == added)
            m_editor.document.history().undo();
        open({path});
    };
    m_notice.tell(fmt(Tr::tr("%1 is now a sheet. Click its cells, and paint."), fileNameOf(path)),
                  Tr::tr("Open as a Map Instead"), openInstead);
}

void FileFlow::chooseAndImport()
{
    if (const QStringList paths =
            QFileDialog::getOpenFileNames(&m_window, Tr::tr("Import"), m_storage.folder(), mapFilters());
        !paths.isEmpty())
        import(paths, false);
}

bool FileFlow::import(const QStringList& paths, bool inPlace, const ReadOptions& options, bool hasAskedToSave)
{
    ImportDialog dialog(&m_window, m_editor.images, paths, inPlace, options);
    Problems warnings;
    const bool isDone = dialog.run([&]() -> Status {
        TILESTRIDE_CHECK(dialog.loaded());
        if (dialog.isInPlace()) {
            if (!hasAskedToSave && !m_saving.mayDiscard())
                return fail("cancelled", Tr::tr("what is open has not been saved"));
            TILESTRIDE_CHECK(m_storage.open(dialog.paths(), dialog.options()));
            if (const Status remembered = m_storage.rememberChoice(); !remembered)
                warn(warnings, remembered.error());
            return m_editor.document.edit(Tr::tr("Settle unknown keys"),
                                          [&](EditState& state) { dialog.remedy(state.project); });
        }
        Project imported = dialog.loaded()->project;
        dialog.remedy(imported);
        const bool blank = m_storage.isUntitled() && !m_storage.isModified();
        return m_editor.document.edit(Tr::tr("Import"), [&](EditState& state) {
            state = blank ? EditState() : state;
            return importLevels(state, imported);
        });
    });
    if (isDone && dialog.isInPlace())
        tellOfOpening(warnings);
    return isDone;
}

} // namespace tilestride
