#include "core/load_save/game_command.h"

#include "core/base/paths.h"
#include "core/formats/level_files.h"
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace tilestride {

namespace {

const QRegularExpression& placeholder()
{
    static const QRegularExpression pattern(R"(\{(level|x|y|folder|file)\})",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

QString fileIn(const ExportTarget& target, const Project& project, LevelId level)
{
    const MapFormat& format = *formatNamed(target.format);
    const QStringList taken = format.isGameFolder ? QStringList{gameIndexName} : QStringList();
    return filesOfLevels(project, target.path, format.suffixes.first(),
                         taken)[format.holdsProject ? project.startLevel : level];
}

} // namespace

Result<GameExport> planGameExport(const Project& project, LevelId level, Cell cell, const QString& command,
                                  const QString& spareFolder, const QString& ownFile)
{
    auto plan = planRememberedExports(project);
    TILESTRIDE_CHECK(plan);
    const Level& played = project.levels[level];
    const ExportTarget target = project.exports.empty()
                                    ? ExportTarget{.format = gameFormat().id, .path = spareFolder, .allLevels = true}
                                    : project.exports.front();
    const QString file = !ownFile.isEmpty()                                   ? ownFile
                         : project.exports.empty() && !played.exports.empty() ? played.exports.front().path
                                                                              : fileIn(target, project, level);
    const bool isWanted = command.contains("{folder}", Qt::CaseInsensitive) ||
                          (file.startsWith(spareFolder) && command.contains("{file}", Qt::CaseInsensitive));
    if (project.exports.empty() && isWanted) {
        const auto spare = planExport(plan->project, level, target);
        TILESTRIDE_CHECK(spare);
        plan->files.insert(plan->files.end(), spare->files.begin(), spare->files.end());
        append(plan->losses, spare->losses);
    }
    const bool isThere = !project.exports.empty() || isWanted;
    return GameExport{
        std::move(*plan),
        {{"level", played.name},
         {"x", toText(cell.x())},
         {"y", toText(cell.y())},
         {"folder", isThere ? QDir::toNativeSeparators(target.path) : QString()},
         {"file", isThere || !file.startsWith(spareFolder) ? QDir::toNativeSeparators(file) : QString()}}};
}

Result<QStringList> wordsOfGameCommand(const QString& command, const GameValues& values, const QString& home)
{
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty())
        return fail("no-command", Tr::tr("name the program that starts the game"));
    // What was allowed to run must not change with a level's name.
    if (words.first().contains(placeholder()))
        return fail("no-command",
                    Tr::tr("the command begins with the program, and words in braces can only follow it"));
    for (QString& word : words) {
        const QString typed = std::exchange(word, word.startsWith("~/") ? QDir::homePath() : QString());
        qsizetype done = word.isEmpty() ? 0 : 1;
        for (const QRegularExpressionMatch& match : placeholder().globalMatch(typed)) {
            word += typed.sliced(done, match.capturedStart() - done) +
                    values.value(match.captured(1).toLower(), match.captured());
            done = match.capturedEnd();
        }
        word += typed.sliced(done);
    }
    if (QDir::fromNativeSeparators(words.first()).contains(u'/'))
        words.first() = QDir::cleanPath(QDir(home).absoluteFilePath(words.first()));
    return words;
}

QString withNothingHidden(const QString& text)
{
    QString shown;
    for (const char32_t letter : text.toUcs4())
        shown += letter == u' ' || (QChar::isPrint(letter) && !QChar::isSpace(letter))
                     ? QString::fromUcs4(&letter, 1)
                     : QString::asprintf("<U+%04X>", unsigned{letter});
    return shown;
}

} // namespace tilestride
