#include "tests/support/scripts.h"

#include <QDir>

namespace tilestride {

QString exampleScript(const QString& name)
{
    return QDir(TILESTRIDE_SOURCE_DIR "/examples/scripts").filePath(name);
}

Status ScriptTest::tryRun(const QString& source)
{
    printed.clear();
    return engine.ask({.file = {"test.js", source}, .state = state, .folder = "/game"})
        .map([this](const ScriptAnswer& answer) { state = *answer.state; });
}

QString ScriptTest::run(const QString& source)
{
    must(tryRun(source));
    return printed.join(u'\n');
}

} // namespace tilestride
