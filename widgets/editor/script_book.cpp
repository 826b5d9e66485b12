#include "widgets/editor/script_book.h"

#include "core/base/paths.h"
#include "core/scripts/script_folders.h"
#include "core/scripts/script_formats.h"
#include "widgets/controls/controls.h"
#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSettings>
#include <mutex>

namespace tilestride {

namespace {

QString permissionKeyOf(const QString& folder)
{
    return "allowedScripts/" + QCryptographicHash::hash(realPath(folder).toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

/// What scripts have printed on their threads, and the window has not shown yet.
struct ScriptBook::Outbox {
    static constexpr qsizetype mostLines = 1000;

    std::mutex mutex;
    QStringList lines;
    ScriptBook* receiver = nullptr;
};

ScriptBook::ScriptBook(Document& document, const Storage& storage)
    : m_document(document), m_storage(storage), m_outbox(std::make_shared<Outbox>())
{
    m_outbox->receiver = this;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(150);
    connect(&m_quiet, &QTimer::timeout, this, &ScriptBook::reload);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    // While the user is asked about the next project's scripts, the open one may still change its state.
    connect(&storage, &Storage::stateChanged, this, [this, followed = QString()]() mutable {
        if (std::exchange(followed, m_storage.path()) != m_storage.path())
            prepareFor(followed);
    });
    reload();
}

ScriptBook::~ScriptBook()
{
    useScriptFormats({});
    const std::scoped_lock lock(m_outbox->mutex);
    m_outbox->receiver = nullptr;
}

ScriptSetting ScriptBook::setting() const
{
    return {m_storage.isUntitled() ? QDir::currentPath() : folderOf(realPath(m_storage.path())),
            [outbox = m_outbox](const QString& line) {
                constexpr qsizetype longest = 10'000;
                const std::scoped_lock lock(outbox->mutex);
                if (ScriptBook* book = outbox->receiver; book && outbox->lines.isEmpty())
                    QMetaObject::invokeMethod(
                        book, [book] { QTimer::singleShot(50, book, &ScriptBook::deliver); }, Qt::QueuedConnection);
                outbox->lines << (line.size() > longest ? line.left(longest) + u'…' : line);
                if (outbox->lines.size() > Outbox::mostLines)
                    outbox->lines.removeFirst();
            }};
}

void ScriptBook::deliver()
{
    std::unique_lock lock(m_outbox->mutex);
    const QStringList lines = std::exchange(m_outbox->lines, {});
    lock.unlock();
    if (!lines.isEmpty())
        emit wrote((lines.size() == Outbox::mostLines ? "…\n" : "") + lines.join(u'\n'), Line::Printed);
}

void ScriptBook::prepareFor(const QString& home)
{
    if (std::exchange(m_home, home) != home)
        reload();
}

std::optional<bool> ScriptBook::isAllowed() const
{
    const QVariant answer = m_folder.isEmpty() ? QVariant() : QSettings().value(permissionKeyOf(m_folder));
    return answer.isValid() ? std::optional(answer.toBool()) : std::nullopt;
}

bool ScriptBook::awaitsAnswer() const
{
    return !isAllowed().has_value() && !scriptsIn(m_folder).isEmpty();
}

void ScriptBook::setAllowed(bool allowed)
{
    if (!m_folder.isEmpty())
        QSettings().setValue(permissionKeyOf(m_folder), allowed);
    reload();
}

void ScriptBook::reload()
{
    m_folder = projectScriptsFolder(m_home);
    const QStringList paths =
        scriptsIn(userScriptsFolder()) + (isAllowed() == true ? scriptsIn(m_folder) : QStringList());
    // An editor may save by replacing a file, which ends the watch on it.
    QStringList watched = paths;
    for (const QString& folder : {userScriptsFolder(), m_folder})
        if (!folder.isEmpty())
            watched << (QFileInfo::exists(folder) ? folder : folderOf(folder));
    watched.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (const QStringList before = m_watcher.files() + m_watcher.directories(); !before.isEmpty())
        m_watcher.removePaths(before);
    if (!watched.isEmpty())
        m_watcher.addPaths(watched);

    std::vector<ScriptFile> files;
    for (const QString& path : paths)
        files.push_back(ScriptFile::read(path).value_or(ScriptFile{path}));
    if (std::exchange(m_loaded, files) != files) {
        m_library = {};
        for (const QString& path : paths)
            m_library.load(path, setting().printer);
        useScriptFormats(m_library.formats, setting().printer);
        for (const Problem& problem : m_library.problems)
            std::ignore = told(fail(problem));
        emit reloaded();
    } else if (awaitsAnswer()) {
        emit reloaded();
    }
}

Status ScriptBook::told(const Status& outcome)
{
    deliver();
    if (!outcome)
        emit wrote(sentenceOf(outcome.error()), Line::Error);
    return outcome;
}

Status ScriptBook::run(const ScriptCommand& command, const QJsonObject& values)
{
    // It may be reloaded while it runs.
    const auto change = [this, command, values, where = setting()](EditState& state) {
        return m_runner.run(command, values, state, where);
    };
    return told(m_document.editAtLength(QString(command.title), change));
}

Status ScriptBook::runLine(const QString& line)
{
    // The engine forgets what is declared in these two ways at the end of the line.
    static const QRegularExpression declaration(R"(^\s*\K(let|const)(?=[\s\[{]))");
    emit wrote(line, Line::Typed);
    const ScriptSetting where = setting();
    if (!m_console)
        m_console.emplace(where.printer);
    QJsonValue value;
    const Status outcome = told(m_document.editAtLength(Tr::tr("Console"), [&](EditState& state) {
        return m_console
            ->ask({.file = {{}, QString(line).replace(declaration, "var")},
                   .state = state,
                   .folder = where.folder,
                   .showsValue = true})
            .map([&](const ScriptAnswer& answer) {
                state = *answer.state;
                value = answer.value;
            });
    }));
    if (value.isString())
        emit wrote(value.toString(), Line::Value);
    return outcome;
}

} // namespace tilestride
