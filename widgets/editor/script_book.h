#pragma once

#include "core/document/storage.h"
#include "core/scripts/script_library.h"
#include <QFileSystemWatcher>
#include <QTimer>

namespace tilestride {

/// The scripts that count for what is open: the user's own, and the project's once they are allowed. It loads them
/// again whenever one is saved.
class ScriptBook : public QObject {
    Q_OBJECT
public:
    ScriptBook(Document& document, const Storage& storage);
    ~ScriptBook() override;

    enum class Line { Printed, Typed, Value, Error };

    [[nodiscard]] const ScriptLibrary& library() const { return m_library; }
    /// For another thread too, and for longer than this lives.
    [[nodiscard]] ScriptSetting setting() const;

    /// Takes the scripts of a project or map that is about to be opened, since one of them may be what reads it.
    void prepareFor(const QString& home);
    void reload();
    [[nodiscard]] const QString& projectFolder() const { return m_folder; }
    /// Nothing, if the user has not been asked about that folder.
    [[nodiscard]] std::optional<bool> isAllowed() const;
    void setAllowed(bool allowed);
    [[nodiscard]] bool awaitsAnswer() const;

    /// Each is one undo step. A script that fails changes nothing, and its error also goes to the console.
    Status run(const ScriptCommand& command, const QJsonObject& values = {});
    /// What one line declares, the next can use.
    Status runLine(const QString& line);

signals:
    void reloaded();
    void wrote(const QString& text, tilestride::ScriptBook::Line kind);

private:
    struct Outbox;

    void deliver();
    Status told(const Status& outcome);

    Document& m_document;
    const Storage& m_storage;
    std::shared_ptr<Outbox> m_outbox;
    QString m_home;
    QString m_folder;
    std::vector<ScriptFile> m_loaded;
    ScriptLibrary m_library;
    CommandRunner m_runner;
    std::optional<ScriptEngine> m_console;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace tilestride
