#pragma once

#include "core/document/document.h"
#include <QJsonArray>
#include <chrono>

namespace tilestride {

struct ScriptFile {
    QString path;
    QString source;

    [[nodiscard]] static Result<ScriptFile> read(const QString& path);
    bool operator==(const ScriptFile&) const = default;
};

/// Gets each line that a script prints, on the script's thread, and only while a request is waited for.
using ScriptPrinter = std::function<void(const QString& line)>;

struct ScriptRequest {
    ScriptFile file;
    /// One of the `entries` of resources/scripts/interface.js. Without one, the file's source is run.
    QString entry;
    QJsonArray arguments;
    QByteArray bytes;
    std::optional<EditState> state; ///< Without one, there is no project.
    QString folder;                 ///< What the paths in its properties are relative to.
    std::optional<std::chrono::seconds> limit;
    bool showsValue = false; ///< The answer's value is that of the source's last statement, as text.
};

struct ScriptAnswer {
    QJsonValue value;
    QByteArray bytes;
    std::optional<EditState> state;
};

/// JavaScript with the editor's interface and nothing else, on a thread of its own. What one request defines, the next
/// can use.
class ScriptEngine {
public:
    explicit ScriptEngine(ScriptPrinter printer = {});
    ~ScriptEngine();
    Q_DISABLE_COPY_MOVE(ScriptEngine)

    /// Waits, and reports progress meanwhile, so that a job can cancel it. A script's error has the code
    /// `script-failed`, its file and its line, or `script-needs-project` if it came of having no project.
    [[nodiscard]] Result<ScriptAnswer> ask(ScriptRequest request);

    void setPrinter(ScriptPrinter printer) { m_printer = std::move(printer); }
    /// Lets its thread begin to tidy up, so that destroying it later waits for nothing. It takes no more requests.
    void retire();

private:
    struct Worker;

    void start();
    /// A script that does not stop in time is left to itself, and the next request gets a new engine.
    void interrupt();

    ScriptPrinter m_printer;
    std::shared_ptr<Worker> m_worker;
    QThread* m_thread = nullptr;
};

} // namespace tilestride
