#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/scripts/script_folders.h"
#include "core/scripts/script_formats.h"

namespace tilestride {

ScriptSetting Invocation::scriptSetting() const
{
    // The results of a command are not to be mixed with what its scripts print.
    return {folderOf(realPath(inputs.value(0))), [&stream = err](const QString& line) { stream << line << Qt::endl; }};
}

Invocation Invocation::about(const QStringList& others) const
{
    Invocation call{parser, out, err, others};
    const auto pathsFor = [this](const QStringList& files) {
        QStringList paths = scriptsIn(userScriptsFolder());
        if (parser.isSet("allow-scripts"))
            paths << scriptsIn(projectScriptsFolder(files.value(0)));
        for (const QString& named : parser.values("script"))
            paths << named;
        for (QString& path : paths)
            path = realPath(path);
        paths.removeDuplicates();
        return paths;
    };
    if (!inputs.isEmpty() && pathsFor(inputs) == pathsFor(others)) {
        call.scripts = scripts;
    } else {
        for (const QString& path : pathsFor(others))
            call.scripts.load(path, call.scriptSetting().printer);
    }
    useScriptFormats(call.scripts.formats, call.scriptSetting().printer);
    return call;
}

} // namespace tilestride
