#include "app/cli/command_line.h"
#include "core/base/paths.h"
#include "tests/support/window.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

namespace tilestride {
namespace {

QString sourceText(const QString& name)
{
    return must(readFile(QDir(TILESTRIDE_SOURCE_DIR).filePath(name)));
}

QStringList manualPages()
{
    QStringList pages{TILESTRIDE_SOURCE_DIR "/README.md"};
    for (QDirIterator each(TILESTRIDE_SOURCE_DIR "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        pages << each.next();
    return pages;
}

QStringList captures(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

/// A line that begins with `$`, and below it what it prints, if the page shows that.
void runExample(const QString& example, const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", folderOf(TILESTRIDE_PROGRAM) + QDir::listSeparator() + environment.value("PATH"));
    environment.remove("QT_QPA_PLATFORM");
    environment.remove("DISPLAY");
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(folder);
    shell.start("sh", {"-c", example.section(u'\n', 0, 0)});
    ASSERT_TRUE(shell.waitForFinished(-1));
    EXPECT_EQ(shell.exitCode(), 0) << shell.readAllStandardError().toStdString();
    if (const QString shown = example.section(u'\n', 1).simplified(); !shown.isEmpty()) {
        EXPECT_EQ(QString(shell.readAllStandardOutput()).simplified(), shown);
    }
}

TEST(Manual, ItsExamplesRunOnTheSamples)
{
    int ran = 0;
    for (const QString& page : manualPages()) {
        const TempFolder folder;
        folder.copySamples();
        for (const QString& example : captures(sourceText(page), R"(^    \$ (.*(?:\n    [^$\n].*)*))")) {
            SCOPED_TRACE(fmt("%1: %2", fileNameOf(page), example).toStdString());
            runExample(example, folder.path());
            ++ran;
        }
        // All but the synopsis must be such examples.
        EXPECT_THAT(captures(sourceText(page), R"(^    (tilestride [a-z]+ +(?!INPUT|BASE|FILE|OLD)\S.*))"),
                    testing::IsEmpty());
    }
    EXPECT_GT(ran, 10);
}

TEST(Manual, ItsLinksLeadSomewhere)
{
    for (const QString& page : manualPages()) {
        for (const QString& link : captures(sourceText(page), R"(\]\((?!https:)([^)]+)\))")) {
            const QString file = link.startsWith(u'#') ? page : QDir(folderOf(page)).filePath(link.section(u'#', 0, 0));
            ASSERT_TRUE(QFileInfo::exists(file)) << fmt("%1: %2", page, link).toStdString();
            if (!link.contains(u'#'))
                continue;
            QStringList anchors;
            for (const QString& heading : captures(sourceText(file), "^#+ (.*)"))
                anchors << heading.toLower().remove(QRegularExpression("[^a-z0-9 -]")).replace(u' ', u'-');
            EXPECT_THAT(anchors, testing::Contains(link.section(u'#', 1))) << page.toStdString();
        }
    }
}

QString helpFor(const QStringList& command)
{
    QString printed;
    QTextStream out(&printed);
    std::ignore = runCommandLine(QStringList("tilestride") << command << "--help", out, out);
    return printed;
}

TEST(Manual, ItAndTheManPageNameEveryCommandAndOption)
{
    const QString manPage = sourceText("packaging/tilestride.1").replace("\\-", "-");
    const QString page = sourceText("docs/command-line.md");
    const QStringList commands = captures(helpFor({}), "^  ([a-z][a-z-]+) ");
    ASSERT_THAT(commands, testing::Contains("merge"));
    for (const QString& command : commands) {
        QStringList words = captures(helpFor({command}), "^  (?:-., )?(--[a-z-]+)");
        words << "tilestride " + command;
        for (const QString& word : words) {
            EXPECT_TRUE(manPage.contains(word)) << word.toStdString();
            EXPECT_TRUE(page.contains(word)) << word.toStdString();
        }
    }
}

/// `./dev docs` has this test write the page.
TEST(Manual, TheShortcutsAreThoseOfTheActionTables)
{
    QSettings().clear();
    const MainWindow window;
    QString page = "# Shortcuts\n\n"
                   "These are the keys that Tilestride starts with. *Edit > Keyboard Shortcuts* changes them, and "
                   "Ctrl+Shift+P finds any\ncommand by its name. The keys of [the game](tester.md) and of "
                   "[panning](designer.md#the-view) are fixed.\n";
    QString menu;
    for (const QAction* action : window.commands.all()) {
        QStringList keys;
        for (const QKeySequence& key : window.commands.defaultKeys(action))
            keys << fmt("`%1`", key.toString());
        if (keys.isEmpty())
            continue;
        if (const QString own = action->data().toString(); std::exchange(menu, own) != own)
            page += fmt("\n## %1\n\n| Command | Keys |\n|---|---|\n", menu);
        page += fmt("| %1 | %2 |\n", action->iconText().remove(u'…'), keys.join(", "));
    }
    if (qEnvironmentVariableIsSet("TILESTRIDE_REWRITE_DOCS"))
        must(writeFiles({{TILESTRIDE_SOURCE_DIR "/docs/shortcuts.md", page.toUtf8()}}));
    EXPECT_TRUE(sourceText("docs/shortcuts.md") == page) << "./dev docs rewrites it";
}

} // namespace
} // namespace tilestride
