#pragma once

#include "app/window/docks.h"
#include "widgets/controls/action_set.h"

namespace tilestride {

/// Keeps the scripts' commands in a menu, and tells what came of a run.
class ScriptFlow : public QObject {
public:
    ScriptFlow(QWidget& window, Editor& editor, Docks& docks, NoticeBar& notice);

    void offerCommandsIn(QMenu& menu, ActionSet& actions);
    void chooseAndRun();
    /// Makes the folder if need be, with the declarations and the examples beside the scripts, and shows it.
    void showFolder(const QString& folder);

private:
    void run(const ScriptCommand& command);

    QWidget& m_window;
    Editor& m_editor;
    Docks& m_docks;
    NoticeBar& m_notice;
    QHash<QString, QJsonObject> m_lastValues; ///< By the commands' titles.
    QString m_lastFile;
    QString m_printed;
    QString m_offeredFolder;
};

} // namespace tilestride
