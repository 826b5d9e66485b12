#pragma once

#include "app/window/save_flow.h"
#include "core/document/samples.h"
#include "core/document/storage.h"
#include "core/edits/level_edits.h"
#include "widgets/controls/notice_bar.h"
#include "widgets/editor/editor.h"

namespace tilestride {

/// Opening, importing and closing, with the questions that they raise.
class FileFlow : public QObject {
    Q_OBJECT
public:
    FileFlow(QWidget& window, Editor& editor, SaveFlow& saving, NoticeBar& notice);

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

signals:
    void closed();
    /// Git's markers were cleared so that it would open, and the user wants to settle it now.
    void openedToSettle();
    void windowWanted(const QStringList& inputs);
    void replayChosen(const QString& path);

private:
    bool import(const QStringList& paths, bool inPlace, const ReadOptions& options = {}, bool hasAskedToSave = false);
    void tellOfOpening(const Problems& warnings);

    QWidget& m_window;
    Editor& m_editor;
    Storage& m_storage;
    SaveFlow& m_saving;
    NoticeBar& m_notice;
    bool m_sharesLayers = false;
};

} // namespace tilestride
