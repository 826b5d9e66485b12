#include "app/cli/qt_options.h"

namespace tilestride {

QStringList takeQtOptions(QStringList& arguments, const QList<QCommandLineOption>& own)
{
    static const QStringList withValue{"display",       "geometry",
                                       "icon",          "name",
                                       "platform",      "platformpluginpath",
                                       "plugin",        "platformtheme",
                                       "qmljsdebugger", "qwindowgeometry",
                                       "qwindowicon",   "qwindowtitle",
                                       "session",       "style",
                                       "stylesheet",    "title",
                                       "visual"};
    static const QStringList alone{"dograb", "nograb", "reverse", "widgetcount"};
    QStringList ownWithValue;
    for (const QCommandLineOption& option : own)
        for (const QString& name : option.valueName().isEmpty() ? QStringList() : option.names())
            ownWithValue << (name.size() == 1 ? "-" : "--") + name;

    QStringList taken;
    for (qsizetype at = 1; at < arguments.size() && arguments[at] != "--";) {
        const QString word = arguments[at];
        const QString spelled = word.section(u'=', 0, 0);
        const QString name = spelled.mid(spelled.startsWith("--") ? 2 : 1);
        const qsizetype length = word.contains(u'=') || alone.contains(name) ? 1 : 2;
        if (ownWithValue.contains(spelled)) {
            at += length;
        } else if (word.startsWith(u'-') && (withValue.contains(name) || alone.contains(name)) &&
                   at + length <= arguments.size()) {
            taken << arguments.sliced(at, length);
            arguments.remove(at, length);
        } else {
            ++at;
        }
    }
    return taken;
}

} // namespace tilestride
