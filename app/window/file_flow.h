#pragma once

#include "app/window/disk_flow.h"
#include "core/document/samples.h"
#include "core/document/storage.h"
#include "core/edits/level_edits.h"
#include "widgets/controls/notice_bar.h"
#include "widgets/editor/editor.h"

namespace tilestride {

/// Opening, saving, importing and exporting, with the questions that they raise.
class FileFlow : public QObject {
    Q_OBJECT
public:
    FileFlow(QWidget& window, Editor& editor, Storage& storage, NoticeBar& notice);

    void newProject();
    void chooseAndOpen();
    /// Opens the first of several maps here, and wants a window for each of the others.
    bool openEach(const QStringList& paths, const ReadOptions& options = {});
    /// With no options given, several files go by way of the import dialog. So does a text whose grids are in doubt.
    bool open(const QStringList& paths, ReadOptions options = {});
    /// An image that looks like a sheet becomes one, and all else is opened.
    void takeDropped(const QStringList& paths);
    void chooseAndImport();

    /// Opens the user's own copy, in their folder of documents.
    bool openSample(const Sample& sample);
    void close();
    bool save();
    bool saveAsProject();
    void exportLevels(bool allLevels = false);
    void exportAgain();
    void exportPalette();
    void setUpGit();
    /// Those of other programs, now. Returns false if the user puts it off.
    bool takeInChanges() { return m_disk.takeInChanges(); }
    /// Offers to save. Returns whether what is open may now be dropped.
    [[nodiscard]] bool mayDiscard();
    [[nodiscard]] QString folder() const;
    void tell(const QString& text, const Problems& warnings);

signals:
    void closed();
    /// Git's markers were cleared so that it would open, and the user wants to settle it now.
    void openedToSettle();
    void windowWanted(const QStringList& inputs);
    void replayChosen(const QString& path);

private:
    bool import(const QStringList& paths, bool inPlace, const ReadOptions& options = {}, bool hasAskedToSave = false);
    void tellOfOpening(const Problems& warnings);
    [[nodiscard]] bool mayDiscardLastCopy();
    /// These two give whether it was saved, or nothing if the save has to start over.
    std::optional<bool> saveOpenProject();
    std::optional<bool> saveInPlace();
    bool saveAsPng();
    /// Without names, the notice gives the document's own.
    bool afterSaving(const Status& saved, const QStringList& names = {});

    void refuse(const QString& title, const Problem& problem);

    QWidget& m_window;
    Editor& m_editor;
    Storage& m_storage;
    NoticeBar& m_notice;
    DiskFlow m_disk;
    QSet<QString> m_agreedLosses; ///< So that each is asked about once for what is open.
    bool m_sharesLayers = false;
};

} // namespace tilestride
