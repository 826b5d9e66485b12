#pragma once

#include "core/scripts/calls.h"
#include <QObject>
#include <QVariant>

namespace tilestride {

/// The one object of the editor that the engine holds. Only resources/scripts/interface.js is given it.
class ScriptHost : public QObject {
    Q_OBJECT
public:
    /// The arguments and the result are JSON.
    Q_INVOKABLE QString call(const QString& name, const QString& arguments);
    /// The name of a cell's tile, or null.
    Q_INVOKABLE QVariant get(const QString& layer, int x, int y);
    Q_INVOKABLE void set(const QString& layer, int x, int y, const QString& tile, const QString& flips);
    Q_INVOKABLE void erase(const QString& layer, int x, int y);
    Q_INVOKABLE void giveBytes(const QByteArray& given) { bytes = given; }
    Q_INVOKABLE bool hasBytes() const { return !bytes.isEmpty(); }
    Q_INVOKABLE QByteArray takeBytes() { return std::exchange(bytes, {}); }
    Q_INVOKABLE void print(const QString& line) const { printer(line); }
    Q_INVOKABLE void progress(double share) const { listener(share); }

    std::optional<ScriptModel> model; ///< None while a script only says what it adds, or reads a file.
    bool lackedProject = false;       ///< A call has failed for that reason.
    QByteArray bytes;
    std::function<void(const QString&)> printer;
    std::function<void(double)> listener;

private:
    /// No exception may pass through the engine.
    template <typename Work>
    void guarded(const Work& work);
    const Handle& layerCalled(const QString& text);

    QString m_layerText;
    Handle m_layer;
};

} // namespace tilestride
