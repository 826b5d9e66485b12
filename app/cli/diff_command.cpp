#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/images/images.h"
#include "core/review/diff_picture.h"
#include "core/review/diff_text.h"
#include "core/review/revisions.h"
#include <QFileInfo>

namespace tilestride {

namespace {

struct Version {
    Project project;
    QString path;
};

/// A file, or "REVISION:FILE".
Result<Version> readVersion(const Invocation& given, const QString& argument, const QString& picture)
{
    const bool isOfCommit = !QFileInfo::exists(argument) && argument.indexOf(u':') > 1;
    const Invocation call = given.about({isOfCommit ? argument.section(u':', 1) : argument});
    const auto readCommitted = [&](const Repository& repository) {
        return repository.commitNamed(argument.section(u':', 0, 0)).and_then([&](const QString& commit) {
            return call.readOptions().and_then([&](const ReadOptions&) {
                return call.atLength([&] { return repository.read(call.source(), commit); });
            });
        });
    };
    const auto loaded = isOfCommit ? Repository::around(call.inputs.first()).and_then(readCommitted) : call.load(true);
    TILESTRIDE_CHECK(loaded);
    if (!loaded->project.unread.files.empty())
        return fail(loaded->project.unread.files.front().problem);
    // The verdicts tell of those that the checks know.
    for (const Problem& warning : loaded->warnings)
        if (warning.code != "unknown-key" && warning.code != "key-clash")
            call.report({warning});
    if (!picture.isEmpty())
        TILESTRIDE_CHECK(call.checkOutput(picture, loaded->project));
    return Version{loaded->project, absolutePath(call.inputs.first())};
}

/// With --level, only what is in those levels.
Result<QSet<LevelId>> levelsToCompare(const Invocation& call, const Comparison& sides)
{
    QSet<LevelId> chosen;
    for (const QString& name : call.parser.values("level")) {
        const Level* level =
            levelNamed(sides.after, name) ? levelNamed(sides.after, name) : levelNamed(sides.before, name);
        if (!level)
            return fail("no-level", fmt(Tr::tr("there is no level “%1”; the levels are %2"), name,
                                        levelNames(sides.after).join(", ")));
        chosen << level->id;
    }
    return chosen;
}

Status writePicture(const Invocation& call, const Diff& diff, const QString& file)
{
    SheetImages images;
    int leftOut = 0;
    const auto bytes = call.atLength([&] { return encodePng(pictureOfDiff(diff, images, leftOut), file); });
    TILESTRIDE_CHECK(bytes);
    if (leftOut > 0)
        call.report({{.code = "limit",
                      .message = fmt(Tr::tr("it shows %1 levels, and leaves out %2; choose with --level"),
                                     mostLevelsInPicture, leftOut),
                      .file = file,
                      .severity = Severity::Warning}});
    return writeFiles({{file, *bytes}});
}

Result<Outcome> runDiff(const Invocation& call)
{
    const QStringList paths = call.parser.positionalArguments();
    if (paths.size() != 2)
        return misuse(Tr::tr("name two projects or maps: the old one, and the new"));
    const QString picture = call.parser.isSet("o") ? fileForOutput(call.parser.value("o"), "diff", "png") : QString();
    if (call.parser.isSet("o") && suffixOf(picture) != "png")
        return misuse(fmt(Tr::tr("-o takes a name that ends in .png, not “%1”"), call.parser.value("o")));
    const auto old = readVersion(call, paths[0], picture);
    TILESTRIDE_CHECK(old);
    const auto now = readVersion(call, paths[1], picture);
    TILESTRIDE_CHECK(now);
    auto diff = call.atLength(
        [&] { return Result<Diff>(diffOf(comparisonOf(old->project, old->path, now->project, now->path))); });
    TILESTRIDE_CHECK(diff);
    const auto chosen = levelsToCompare(call, diff->sides);
    TILESTRIDE_CHECK(chosen);
    if (!chosen->isEmpty())
        std::erase_if(diff->differences, [&](const Difference& each) { return !chosen->contains(each.part.level); });
    if (!picture.isEmpty())
        TILESTRIDE_CHECK(writePicture(call, *diff, picture));
    Judgement later;
    const auto verdicts = call.atLength([&]() -> Result<VerdictChanges> {
        later = Judgement::of(Survey(diff->sides.after, {}));
        return verdictChanges(diff->sides, Judgement::of(Survey(diff->sides.before, {})), later);
    });
    TILESTRIDE_CHECK(verdicts);
    if (call.parser.isSet("json"))
        writeDiffJson([&](QByteArrayView bytes) { call.out << QString::fromUtf8(bytes); }, *diff, *verdicts);
    else if (diff->differences.empty() && verdicts->empty())
        call.out << Tr::tr("No differences.") << u'\n';
    else
        call.out << (linesOf(diff->differences) << QString() << linesOf(*verdicts, later.ending)).join(u'\n') << u'\n';
    call.out.flush();
    return Success;
}

} // namespace

Command diffCommand()
{
    return {"diff",
            "OLD NEW [--json] [-o PICTURE.png]",
            Tr::tr("Says in words how two projects or maps differ. Either may be REVISION:FILE, as git has it."),
            {{"json", Tr::tr("Prints the changes as JSON, with one for each cell.")},
             {{"o", "output"}, Tr::tr("Draws before and after, with the changes marked."), "PICTURE.png"}},
            runDiff,
            true,
            false};
}

} // namespace tilestride
