#pragma once

#include "app/window/save_flow.h"
#include <QTemporaryDir>

namespace tilestride {

/// Run in My Game: the command, whether it may run, the export and the start.
class GameFlow : public QObject {
public:
    GameFlow(QWidget& window, Editor& editor, SaveFlow& saving, NoticeBar& notice);

    /// Without a cell, from the level's start.
    void run(std::optional<Cell> from);
    /// Returns whether there is a command afterwards.
    bool chooseCommand();

private:
    /// A game's own files have no place for one, so theirs is kept among the user's settings.
    [[nodiscard]] QString command() const;
    /// Holds the command that the user last typed or allowed for what is open.
    [[nodiscard]] QString settingKey() const;
    [[nodiscard]] bool isAllowed() const;
    void allow(const QString& command);
    [[nodiscard]] Status exportAndStart(std::optional<Cell> from);

    QWidget& m_window;
    Editor& m_editor;
    SaveFlow& m_saving;
    NoticeBar& m_notice;
    QSet<QString> m_allowed; ///< Since this project was opened. They stay allowed after an undo or Save As.
    std::optional<QTemporaryDir> m_spareFolder;
    Problems m_toldLosses;
};

} // namespace tilestride
