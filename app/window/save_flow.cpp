#include "app/window/save_flow.h"
#include "app/window/warnings_notice.h"
#include "core/base/paths.h"
#include "widgets/dialogs/form_dialog.h"
#include <QDir>
#include <QRegularExpression>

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

SaveFlow::SaveFlow(QWidget& window, Editor& editor, ExportFlow& exports, NoticeBar& notice)
    : m_window(window), m_editor(editor), m_storage(editor.storage), m_exports(exports), m_notice(notice),
      m_disk(window, editor, editor.storage, notice)
{
    connect(&editor.document, &Document::wasReset, this, [this] { m_agreedLosses.clear(); });
}

bool SaveFlow::mayDiscard()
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

bool SaveFlow::mayDiscardLastCopy()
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

bool SaveFlow::save()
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

bool SaveFlow::saveAsProject()
{
    const QString stem = m_storage.isUntitled() ? Tr::tr("game") : stemOf(m_storage.path());
    const QString path =
        askSavePath(&m_window, Tr::tr("Save As Project"),
                    QDir(m_storage.folder()).filePath(stem + u'.' + projectSuffix), Tr::tr("Projects"), projectSuffix);
    if (path.isEmpty())
        return false;
    const bool sameFile = !m_storage.isUntitled() && realPath(path) == realPath(m_storage.path());
    return sameFile ? save() : afterSaving(m_storage.saveProject(path));
}

std::optional<bool> SaveFlow::saveOpenProject()
{
    if (const DiskFlow::Answer answer = m_disk.mayReplace(m_storage.pathsOfProjectSave()); answer != DiskFlow::GoOn)
        return answer == DiskFlow::SaveElsewhere && saveAsProject();
    const Status saved = m_storage.saveProject(m_storage.path());
    return isStale(saved) ? std::nullopt : std::optional(afterSaving(saved));
}

std::optional<bool> SaveFlow::saveInPlace()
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

bool SaveFlow::saveAsPng()
{
    const QString path =
        askSavePath(&m_window, Tr::tr("Save as PNG"),
                    QDir(m_storage.folder()).filePath(stemOf(m_storage.path()) + ".png"), Tr::tr("PNG images"), "png");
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
    tellWithWarnings(m_window, m_notice, fmt(Tr::tr("Saved %1."), fileNameOf(path)), plan->losses);
    return true;
}

bool SaveFlow::afterSaving(const Status& saved, const QStringList& names)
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
    m_exports.exportAgain();
    const Status kept = m_storage.saveProject(m_storage.path());
    if (!kept)
        tellOfFailure(m_window, Tr::tr("Could Not Save"), kept.error());
    return kept.has_value();
}

} // namespace tilestride
