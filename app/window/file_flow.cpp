#include "app/window/file_flow.h"
#include "app/window/warnings_notice.h"
#include "core/art/sheet_guess.h"
#include "core/base/paths.h"
#include "core/edits/set_up.h"
#include "core/images/aseprite_art.h"
#include "core/images/atlas_art.h"
#include "core/images/images.h"
#include "core/merge/git_setup.h"
#include "core/model/free_keys.h"
#include "widgets/controls/long_job.h"
#include "widgets/controls/recent_files.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/export_targets.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/dialogs/level_dialogs.h"
#include "widgets/dialogs/marker_dialog.h"
#include "widgets/dialogs/script_dialogs.h"
#include "widgets/dialogs/set_up_dialog.h"
#include "widgets/panels/sheet_panel.h"
#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>

namespace tilestride {

namespace {

bool isStale(const Status& saved)
{
    return !saved && saved.error().code == "stale";
}

/// One code may list other things each time, and agreeing to lose one is not agreeing to lose the next. Counts do not
/// matter.
QString kindOfLoss(const Problem& loss)
{
    static const QRegularExpression digits("[0-9]+");
    return loss.code + QString(loss.message).remove(digits);
}

} // namespace

FileFlow::FileFlow(QWidget& window, Editor& editor, Storage& storage, NoticeBar& notice)
    : m_window(window), m_editor(editor), m_storage(storage), m_notice(notice), m_disk(window, editor, storage, notice)
{
    editor.document.setRunner(runLongJob);
    connect(&storage, &Storage::stateChanged, this, [this] { noteRecentFiles(m_storage.source().inputs); });
    // The levels of such a file share their layers.
    connect(&storage, &Storage::opened, this, [this] {
        const bool sharesLayers =
            m_storage.isInPlace() && isSetUpTogether(m_editor.document.project(), m_editor.document.level().id);
        if (std::exchange(m_sharesLayers, sharesLayers) || sharesLayers)
            m_editor.view.set(&ViewOptions::everyLevel, sharesLayers);
    });
    connect(&editor.document, &Document::wasReset, this, [this] {
        m_agreedLosses.clear();
        m_notice.hide();
    });
}

QString FileFlow::folder() const
{
    return m_storage.isUntitled() ? QDir::currentPath() : folderOf(m_storage.path());
}

void FileFlow::tell(const QString& text, const Problems& warnings)
{
    tellWithWarnings(m_window, m_notice, text, warnings);
}

void FileFlow::refuse(const QString& title, const Problem& problem)
{
    if (problem.code != "cancelled")
        ask(&m_window, title, sentenceOf(problem), {Tr::tr("Close")});
}

bool FileFlow::mayDiscard()
{
    m_editor.toolbox.cancel();
    m_storage.lookForLostFiles();
    if (!m_storage.isModified())
        return mayDiscardLastCopy();
    const QString name = m_storage.isUntitled() ? Tr::tr("this project") : fileNameOf(m_storage.path());
    const int answer =
        ask(&m_window, Tr::tr("Unsaved Work"),
            fmt(m_storage.lostFiles().isEmpty()
                    ? Tr::tr("Save the changes to %1?")
                    : Tr::tr("Files of %1 have been deleted, and this window may have the last copy. Save it?"),
                name),
            {Tr::tr("&Save"), Tr::tr("&Discard"), Tr::tr("Cancel")});
    return answer == 1 || (answer == 0 && save());
}

bool FileFlow::mayDiscardLastCopy()
{
    const QStringList damaged = m_disk.damagedFiles();
    if (damaged.isEmpty())
        return true;
    const int answer =
        ask(&m_window, Tr::tr("Files Cannot Be Read"),
            Tr::tr("Another program has left these files unreadable, and this window may have the last whole copy."),
            {Tr::tr("Save &As…"), Tr::tr("&Discard"), Tr::tr("Cancel")}, damaged);
    return answer == 1 || (answer == 0 && saveAsProject());
}

void FileFlow::newProject()
{
    if (!mayDiscard())
        return;
    askNewLevel(&m_window, {}, {}, [this](const LevelPlan& plan) {
        EditState state;
        return addLevel(state, plan).map([&] { m_storage.startUntitled(state.project); });
    });
}

void FileFlow::chooseAndOpen()
{
    if (const QStringList paths = QFileDialog::getOpenFileNames(&m_window, Tr::tr("Open"), folder(), mapFilters());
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
    if (!mayDiscard())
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
        refuse(Tr::tr("Could Not Open"), opened.error());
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
        tell(opened, warnings);
}

bool FileFlow::openSample(const Sample& sample)
{
    const QString folder =
        QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath("Tilestride samples");
    const auto copy = copyOfSample(sample, folder);
    if (!copy)
        refuse(Tr::tr("Could Not Copy the Sample"), copy.error());
    const bool opened = copy && open({*copy});
    if (opened)
        m_notice.tell(fmt(Tr::tr("This is your own copy, in %1."), QDir::toNativeSeparators(folder)));
    return opened;
}

void FileFlow::close()
{
    if (!mayDiscard())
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
    if (const QStringList paths = QFileDialog::getOpenFileNames(&m_window, Tr::tr("Import"), folder(), mapFilters());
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
            if (!hasAskedToSave && !mayDiscard())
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

bool FileFlow::save()
{
    m_editor.toolbox.cancel();
    // Leaving a field commits what has been typed into it.
    if (QWidget* typing = m_window.focusWidget()) {
        typing->clearFocus();
        typing->setFocus();
    }
    if (m_storage.isUntitled())
        return saveAsProject();
    // While a question was open, the files may have changed again. Then it all starts over.
    for (;;) {
        const DiskFlow::Answer answer = m_disk.prepareSave();
        if (answer != DiskFlow::GoOn)
            return answer == DiskFlow::SaveElsewhere && saveAsProject();
        if (const std::optional<bool> saved = m_storage.isInPlace() ? saveInPlace() : saveOpenProject())
            return *saved;
    }
}

bool FileFlow::saveAsProject()
{
    const QString stem = m_storage.isUntitled() ? Tr::tr("game") : stemOf(m_storage.path());
    const QString path =
        askSavePath(&m_window, Tr::tr("Save As Project"), QDir(folder()).filePath(stem + u'.' + projectSuffix),
                    Tr::tr("Projects"), projectSuffix);
    if (path.isEmpty())
        return false;
    const bool sameFile = !m_storage.isUntitled() && realPath(path) == realPath(m_storage.path());
    return sameFile ? save() : afterSaving(m_storage.saveProject(path));
}

std::optional<bool> FileFlow::saveOpenProject()
{
    if (const DiskFlow::Answer answer = m_disk.mayReplace(m_storage.pathsOfProjectSave()); answer != DiskFlow::GoOn)
        return answer == DiskFlow::SaveElsewhere && saveAsProject();
    const Status saved = m_storage.saveProject(m_storage.path());
    return isStale(saved) ? std::nullopt : std::optional(afterSaving(saved));
}

std::optional<bool> FileFlow::saveInPlace()
{
    const auto plan = m_storage.planSave();
    if (!plan && plan.error().code == "lossy-image")
        return ask(&m_window, Tr::tr("Could Not Save"), sentenceOf(plan.error()),
                   {Tr::tr("Save as &PNG…"), Tr::tr("Cancel")}) == 0 &&
               saveAsPng();
    if (!plan)
        return afterSaving(fail(plan.error()));
    if (const DiskFlow::Answer answer = m_disk.mayReplace(plan->paths()); answer != DiskFlow::GoOn)
        return answer == DiskFlow::SaveElsewhere && saveAsProject();
    if (!std::ranges::all_of(plan->losses,
                             [this](const Problem& loss) { return m_agreedLosses.contains(kindOfLoss(loss)); })) {
        const int answer =
            ask(&m_window, Tr::tr("Save in This Format?"),
                Tr::tr("The format cannot hold the level just as it is. A project holds all of it."),
                {Tr::tr("&Save Anyway"), Tr::tr("Save as a &Project…"), Tr::tr("Cancel")}, sentencesOf(plan->losses));
        if (answer != 0)
            return answer == 1 && saveAsProject();
        for (const Problem& loss : plan->losses)
            m_agreedLosses.insert(kindOfLoss(loss));
    }
    QStringList names;
    for (const FileContent& file : plan->files)
        names << fileNameOf(file.path);
    const Status saved = m_storage.save(*plan);
    return isStale(saved) ? std::nullopt : std::optional(afterSaving(saved, names));
}

bool FileFlow::saveAsPng()
{
    const QString path =
        askSavePath(&m_window, Tr::tr("Save as PNG"), QDir(folder()).filePath(stemOf(m_storage.path()) + ".png"),
                    Tr::tr("PNG images"), "png");
    if (path.isEmpty())
        return false;
    const auto planned = [&](bool withLegend) {
        return planExport(m_editor.document.project(), m_editor.document.level().id,
                          {imageFormat().id, path, withLegend});
    };
    auto plan = planned(false);
    if (plan && !plan->losses.empty())
        plan = planned(true);
    const auto reopened =
        plan.and_then([this](const WritePlan& each) { return m_storage.write(each, Tr::tr("Assign keys")); })
            .and_then([&] { return m_storage.open({path}); });
    if (!reopened)
        return afterSaving(fail(reopened.error()));
    tell(fmt(Tr::tr("Saved %1."), fileNameOf(path)), plan->losses);
    return true;
}

bool FileFlow::afterSaving(const Status& saved, const QStringList& names)
{
    if (!saved)
        return saved.error().code != "cancelled" &&
               ask(&m_window, Tr::tr("Could Not Save"), sentenceOf(saved.error()),
                   {Tr::tr("Save &As…"), Tr::tr("Cancel")}) == 0 &&
               saveAsProject();
    m_notice.tell(fmt(Tr::tr("Saved %1."), names.isEmpty() ? fileNameOf(m_storage.path()) : names.join(", ")));
    if (!m_editor.document.project().exportOnSave || m_storage.isInPlace())
        return true;
    // An export may hand out keys, which belong in what is saved.
    exportAgain();
    const Status kept = m_storage.saveProject(m_storage.path());
    if (!kept)
        refuse(Tr::tr("Could Not Save"), kept.error());
    return kept.has_value();
}

void FileFlow::exportLevels(bool allLevels)
{
    if (const QStringList written = askExport(&m_window, m_editor.document, m_storage, allLevels); !written.isEmpty())
        m_notice.tell(fmt(Tr::tr("Exported %1 to %2."), counted(written.size(), Tr::tr("%1 file"), Tr::tr("%1 files")),
                          QDir::toNativeSeparators(folderOf(written.first()))));
}

void FileFlow::exportAgain()
{
    if (!mayWriteTargets(&m_window, m_editor.document.project(), m_storage))
        return;
    const auto plan = resultOf(m_editor.document.runner(), Tr::tr("Exporting…"),
                               [project = m_editor.document.project()] { return planRememberedExports(project); });
    const Status written =
        plan.and_then([this](const WritePlan& each) { return m_storage.write(each, Tr::tr("Assign keys")); });
    const qint64 targets = std::ssize(rememberedExports(m_editor.document.project()));
    if (written)
        tell(counted(targets, Tr::tr("Exported to %1 target."), Tr::tr("Exported to %1 targets.")), plan->losses);
    else
        refuse(Tr::tr("Could Not Export"), written.error());
}

void FileFlow::exportPalette()
{
    const QString name = m_editor.document.level().name + u' ' + m_editor.document.layer().name;
    const QString path =
        askSavePath(&m_window, Tr::tr("Export GIMP Palette"), QDir(folder()).filePath(safeFileName(name) + ".gpl"),
                    Tr::tr("GIMP palettes"), "gpl");
    if (path.isEmpty())
        return;
    WritePlan plan = WritePlan::of({}, m_editor.document.project());
    Legend& legend = plan.project.legends.edit(m_editor.document.legend().id);
    completeKeys(legend, KeyKind::Color);
    plan.files = {{path, gimpPalette(legend, name, plan.losses)}};
    if (const Status written = m_storage.write(plan, Tr::tr("Assign keys")))
        tell(fmt(Tr::tr("Exported %1."), fileNameOf(path)), plan.losses);
    else
        refuse(Tr::tr("Could Not Export"), written.error());
}

void FileFlow::setUpGit()
{
    const auto setup = tilestride::setUpGit(folder(), QCoreApplication::applicationFilePath());
    if (setup)
        ask(&m_window, Tr::tr("Git Is Set Up"), describe(*setup), {Tr::tr("Close")});
    else
        refuse(Tr::tr("Could Not Set Up Git"), setup.error());
}

} // namespace tilestride
