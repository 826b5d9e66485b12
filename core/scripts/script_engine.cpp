#include "core/scripts/script_engine.h"

#include "core/base/progress.h"
#include "core/base/text_file.h"
#include "core/files/files.h"
#include "core/model/exits.h"
#include "core/scripts/script_host.h"
#include <QJSEngine>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QThread>
#include <condition_variable>
#include <mutex>

namespace tilestride {

namespace {

using namespace std::chrono_literals;

/// The engine makes a URL of a file's name. With this one, a script's own lines are easy to find in a trace.
constexpr auto nameInTraces = "script";

int lineOfError(const QJSValue& error, const QStringList& trace)
{
    static const QRegularExpression inStack(R"(@(?:file:)?script:(\d+)$)", QRegularExpression::MultilineOption);
    static const QRegularExpression inTrace(R"(:-?(\d+):-?\d+:(?:file:)?script$)", QRegularExpression::MultilineOption);
    // An error knows where it was made, which is more use than where it was last thrown on. A call that was too deep
    // has not got to any line.
    const int skipped = error.errorType() == QJSValue::RangeError && error.toString().contains("call stack") ? 1 : 0;
    const QString stack = error.isError() ? error.property("stack").toString().section(u'\n', skipped) : QString();
    const int made = inStack.match(stack).captured(1).toInt();
    return made > 0 ? made : inTrace.match(trace.join(u'\n')).captured(1).toInt();
}

} // namespace

/// The engine and what it holds. It lives on the script's thread.
class ScriptInterpreter {
public:
    ScriptInterpreter()
    {
        static const QString interface = readFile(":/scripts/interface.js").value_or(QByteArray());
        QJSEngine::setObjectOwnership(&host, QJSEngine::CppOwnership);
        m_entries = js.evaluate(interface, "interface").call({js.globalObject(), js.newQObject(&host)});
    }

    Result<ScriptAnswer> answer(ScriptRequest& request, const StopToken& stop)
    {
        host.lackedProject = false;
        host.bytes = std::move(request.bytes);
        if (request.state)
            host.model.emplace(std::move(*request.state), request.folder, stop);
        const auto forget = qScopeGuard([this] { host.model.reset(); });
        m_entries.property("begin").call();
        QStringList trace;
        QJSValue result =
            request.entry.isEmpty()
                ? js.evaluate(request.file.source, nameInTraces, 1, &trace)
                : enter(request.entry, QString::fromUtf8(QJsonDocument(request.arguments).toJson()), trace);
        if (trace.isEmpty() && request.showsValue)
            result = enter("show", result, trace);
        if (!trace.isEmpty() || js.isInterrupted())
            return fail(host.lackedProject ? "script-needs-project" : "script-failed",
                        wellFormed(result.errorType() == QJSValue::GenericError ? result.property("message").toString()
                                                                                : result.toString()),
                        request.file.path, lineOfError(result, trace));
        ScriptAnswer answer{.bytes = std::exchange(host.bytes, {})};
        if (!request.entry.isEmpty() || request.showsValue)
            answer.value = QJsonDocument::fromJson(result.toString().toUtf8()).array().at(0);
        if (host.model)
            answer.state = host.model->settled();
        return answer;
    }

    ScriptHost host;
    QJSEngine js;

private:
    /// Only evaluate() tells where a value was thrown that is no Error.
    QJSValue enter(const QString& entry, const QJSValue& argument, QStringList& trace)
    {
        m_entries.property("prepare").call({entry, argument});
        return js.evaluate("this['(entry)']()", "interface", 1, &trace);
    }

    QJSValue m_entries;
};

struct ScriptEngine::Worker {
    void serve()
    {
        ScriptInterpreter interpreter;
        interpreter.host.listener = [this](double done) { share = done; };
        interpreter.host.printer = [this](const QString& line) {
            const std::scoped_lock lock(printing);
            if (printer)
                printer(wellFormed(line));
        };
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return request || isOver; });
            if (isOver)
                return;
            ScriptRequest taken = *std::exchange(request, std::nullopt);
            const StopToken token = stop.token();
            interpreter.js.setInterrupted(token.isRequested());
            running = &interpreter.js;
            lock.unlock();
            Result<ScriptAnswer> result = withinMemory([&] { return interpreter.answer(taken, token); });
            lock.lock();
            running = nullptr;
            answer = std::move(result);
            changed.notify_all();
        }
    }

    bool answersWithin(std::chrono::milliseconds time)
    {
        std::unique_lock lock(mutex);
        return changed.wait_for(lock, time, [this] { return answer.has_value(); });
    }

    void setPrinter(ScriptPrinter given)
    {
        const std::scoped_lock lock(printing);
        printer = std::move(given);
    }

    void interrupt()
    {
        const std::scoped_lock lock(mutex);
        stop.request();
        if (running)
            running->setInterrupted(true);
    }

    void end()
    {
        const std::scoped_lock lock(mutex);
        isOver = true;
        changed.notify_all();
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::optional<ScriptRequest> request;
    std::optional<Result<ScriptAnswer>> answer;
    StopSource stop;
    QJSEngine* running = nullptr;
    bool isOver = false;
    std::atomic<double> share = 0;
    std::mutex printing;
    ScriptPrinter printer;
};

Result<ScriptFile> ScriptFile::read(const QString& path)
{
    return readFile(path)
        .and_then([&](const QByteArray& bytes) { return decodeText(bytes, path); })
        .map([&](const DecodedText& decoded) {
            return ScriptFile{path, decoded.text};
        });
}

ScriptEngine::ScriptEngine(ScriptPrinter printer) : m_printer(std::move(printer))
{
    start();
}

ScriptEngine::~ScriptEngine()
{
    if (!m_worker)
        return;
    m_worker->end();
    m_thread->wait();
    delete m_thread;
}

void ScriptEngine::retire()
{
    if (m_worker)
        m_worker->end();
}

void ScriptEngine::start()
{
    m_worker = std::make_shared<Worker>();
    m_thread = QThread::create([worker = m_worker] { worker->serve(); });
    // Some systems give a thread less than the engine counts on before it refuses a deeper call.
    m_thread->setStackSize(16 << 20);
    m_thread->start();
}

void ScriptEngine::interrupt()
{
    m_worker->interrupt();
    if (m_worker->answersWithin(2s))
        return;
    m_worker->end();
    m_worker.reset();
}

Result<ScriptAnswer> ScriptEngine::ask(ScriptRequest request)
{
    if (!m_worker)
        start();
    const std::shared_ptr<Worker> worker = m_worker;
    const QString path = request.file.path;
    const auto limit = request.limit;
    const auto began = std::chrono::steady_clock::now();
    worker->setPrinter(m_printer);
    const auto silence = qScopeGuard([&] { worker->setPrinter({}); });
    {
        const std::scoped_lock lock(worker->mutex);
        worker->answer.reset();
        worker->stop = {};
        worker->share = 0;
        worker->request = std::move(request);
        worker->changed.notify_all();
    }
    auto onCancel = qScopeGuard([this] { interrupt(); });
    while (!worker->answersWithin(20ms)) {
        reportProgress(qRound(std::clamp(worker->share.load(), 0.0, 1.0) * 1000), 1000);
        if (limit && std::chrono::steady_clock::now() - began > *limit)
            return fail("script-failed", fmt(Tr::tr("it was stopped after %1 seconds"), limit->count()), path);
    }
    onCancel.dismiss();
    return *std::exchange(worker->answer, std::nullopt);
}

} // namespace tilestride
