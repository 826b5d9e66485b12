#include "core/scripts/script_host.h"

#include "core/base/out_of_memory.h"
#include "core/base/progress.h"
#include <QJSEngine>
#include <QJsonDocument>

namespace tilestride {

namespace {

Calls allCalls()
{
    Calls all;
    for (const auto table : {projectCalls, levelCalls, cellCalls, memberCalls, propertyCalls, proofCalls})
        all.insert(table());
    return all;
}

} // namespace

template <typename Work>
void ScriptHost::guarded(const Work& work)
{
    lackedProject |= !model;
    try {
        if (!model)
            throw ScriptError{
                Tr::tr("there is no project at this point; use it within a command, a check or an export")};
        work();
    } catch (const ScriptError& error) {
        qjsEngine(this)->throwError(error.message);
    } catch (const std::bad_alloc&) {
        qjsEngine(this)->throwError(outOfMemory().message);
    }
}

QString ScriptHost::call(const QString& name, const QString& arguments)
{
    static const Calls calls = allCalls();
    QJsonValue result;
    guarded([&] {
        const QJsonDocument given = QJsonDocument::fromJson(arguments.toUtf8());
        if (!calls.contains(name) || !given.isArray())
            throw ScriptError{Tr::tr("this value cannot be handed to the editor")};
        if (!runWithProgress([this](double) { return !model->stop.isRequested(); },
                             [&] {
                                 result = calls[name]({*model, given.array(), bytes});
                             }))
            throw ScriptError{Tr::tr("it was cancelled")};
    });
    return QString::fromUtf8(QJsonDocument(QJsonArray{QJsonValue(), result}).toJson(QJsonDocument::Compact));
}

const Handle& ScriptHost::layerCalled(const QString& text)
{
    if (text != m_layerText)
        m_layer = Handle::fromText(m_layerText = text).value_or(Handle());
    return m_layer;
}

QVariant ScriptHost::get(const QString& layer, int x, int y)
{
    const Tile* tile = nullptr;
    guarded([&] { tile = tileAtCell(*model, layerCalled(layer), {x, y}); });
    return tile ? QVariant(tile->name) : QVariant::fromValue(nullptr);
}

void ScriptHost::set(const QString& layer, int x, int y, const QString& tile, const QString& flips)
{
    guarded([&] { paintCells(*model, layerCalled(layer), rectOf({x, y}), tile, flips); });
}

void ScriptHost::erase(const QString& layer, int x, int y)
{
    guarded([&] { paintCells(*model, layerCalled(layer), rectOf({x, y}), std::nullopt, {}); });
}

} // namespace tilestride
