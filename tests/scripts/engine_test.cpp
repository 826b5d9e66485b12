#include "core/base/progress.h"
#include "core/base/text.h"
#include "tests/support/maps.h"
#include "tests/support/printers.h"
#include "tests/support/scripts.h"
#include "tests/support/villages.h"
#include <QRegularExpression>

namespace tilestride {

namespace {

using ScriptEngines = ScriptTest;

TEST_F(ScriptEngines, AnErrorHasTheLineThatCausedIt)
{
    for (const char* source : {"1;\n\nlet a = ;", "1;\n\nnothing();", "1;\n\nthrow 'words';",
                               "function f() {\n\nthrow new Error('x'); }\nf();",
                               "project.attempt(() => {\n\nproject.levels[0].layers[0].get('a', 1);\n});",
                               "1;\r\n\r\nnothing();", "1;\n\nfunction r() { r(); }\nr();"})
        EXPECT_EQ(refusal(tryRun(source)).line, 3) << source;
    EXPECT_EQ(run("print('still', 1, [2, {a: 'b'}], null)"), R"(still 1 [2, {a: "b"}] null)");
}

TEST_F(ScriptEngines, TheOnlyGlobalsBeyondTheLanguageAreTheInterface)
{
    // The two for URLs only take text apart.
    const QString language = "Object String Symbol Number Boolean Array Function Date RegExp Error EvalError "
                             "RangeError ReferenceError SyntaxError "
                             "TypeError URIError Promise URL URLSearchParams SharedArrayBuffer ArrayBuffer DataView "
                             "WeakSet Set WeakMap Map Int8Array Uint8Array Int16Array "
                             "Uint16Array Int32Array Uint32Array Uint8ClampedArray Float32Array Float64Array Atomics "
                             "Math JSON Reflect Proxy undefined NaN Infinity eval "
                             "parseInt parseFloat isNaN isFinite decodeURI decodeURIComponent encodeURI "
                             "encodeURIComponent escape unescape globalThis";
    QStringList names = run("print(Object.getOwnPropertyNames(this).sort().join(' '))").split(u' ');
    names.removeIf([&](const QString& name) { return language.split(u' ').contains(name); });
    EXPECT_EQ(names, QStringList({"console", "print", "project", "tilestride"}));
    for (const char* source : {"import('other.js')", "import a from 'other.js'", "require('fs')"})
        EXPECT_FALSE(tryRun(source)) << source;
}

TEST_F(ScriptEngines, ARunawayScriptIsCancelledAndTheNextOneRuns)
{
    state = {drawnProject({"..."})};
    const Project before = state.project;
    for (const char* source : {"project.levels[0].layers[0].fill(null); tilestride.progress(1, 2); for (;;) {}",
                               "tilestride.progress(1, 2); for (;;) try { for (;;) project.verdict(); } catch (error) "
                               "{} finally { continue; }"})
        EXPECT_FALSE(runWithProgress([](double share) { return share < 0.5; }, [&] { std::ignore = tryRun(source); }));
    EXPECT_EQ(state.project, before);
    EXPECT_EQ(run("print(project.levels[0].width)"), "3");
    EXPECT_THAT(refusal(engine.ask({.file = {"a.js", "for (;;) {}"}, .limit = std::chrono::seconds(0)})).message,
                Mentions("was stopped"));
}

TEST_F(ScriptEngines, RandomNumbersFollowTheirSeedAlone)
{
    const QString draw = "var r = tilestride.random(%1), all = Array.from({length: 2000}, r); print(all.every((n) => n "
                         ">= 0 && n < 1), Math.round(all.reduce((a, b) => a + b) / 200), all[0])";
    EXPECT_EQ(run(fmt(draw, 7)), run(fmt(draw, 7)));
    EXPECT_NE(run(fmt(draw, 7)), run(fmt(draw, 8)));
    EXPECT_TRUE(run(fmt(draw, 0)).startsWith("true 5 "));
}

/// The members of each interface with those that it extends, as "name", "name()" or "readonly name".
QHash<QString, QStringList> declaredMembers()
{
    static const QRegularExpression interface(R"(^interface (\w+)(?: extends ([\w, ]+))? \{$(.*?)^\})",
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression member(R"(^    (readonly )?(\w+)(<\w+>)?([(:]))",
                                           QRegularExpression::MultilineOption);
    const QString text = must(readFile(exampleScript("tilestride.d.ts")));
    QHash<QString, QStringList> members;
    for (const auto& found : interface.globalMatch(text)) {
        QStringList own;
        for (const QString& base : found.captured(2).split(", ", Qt::SkipEmptyParts))
            own << members.value(base, {"not declared before: " + base});
        const QString body = found.captured(3);
        for (const auto& each : member.globalMatch(body))
            own << each.captured(1) + each.captured(2) + (each.captured(4) == "(" ? "()" : "");
        own.removeDuplicates();
        own.sort();
        members[found.captured(1)] = own;
    }
    return members;
}

TEST_F(ScriptEngines, TheDeclarationsAreTheRealInterface)
{
    state = villageWithAHut();
    Layers& layers = state.project.levels.edit(state.level).layers;
    layers.push_back({.id = LayerId::make(), .name = "group", .content = GroupLayer()});
    layers.push_back({.id = LayerId::make(), .name = "image", .content = ImageLayer()});
    run(R"js(var level = project.level("Village");
        function membersOf(part) {
            const found = [];
            for (let each = part; each && each !== Object.prototype; each = Object.getPrototypeOf(each))
                for (const key of Object.getOwnPropertyNames(each).filter((key) => !["constructor", "toJSON", "toString"].includes(key))) {
                    let isReadOnly = false;
                    if (typeof part[key] !== "function")
                        try { part[key] = part[key]; } catch (error) { isReadOnly = /can only be read/.test(error.message); }
                    found.push(typeof part[key] === "function" ? key + "()" : (isReadOnly ? "readonly " : "") + key);
                }
            print(found.sort().join("\n"));
        })js");
    QHash<QString, QStringList> declared = declaredMembers();
    for (const auto& [name, example] :
         std::vector<std::pair<QString, QString>>{{"Project", "project"},
                                                  {"Selection", "project.selection"},
                                                  {"Level", "level"},
                                                  {"TileLayer", "level.layers[0]"},
                                                  {"ObjectLayer", "level.layer('things')"},
                                                  {"GroupLayer", "level.layer('group')"},
                                                  {"OtherLayer", "level.layer('image')"},
                                                  {"Tile", "level.layers[0].tiles[0]"},
                                                  {"MapObject", "level.objects[0]"},
                                                  {"ObjectType", "project.addType({name: 'New'})"},
                                                  {"Door", "level.doors[0]"},
                                                  {"Tilestride", "tilestride"},
                                                  {"Console", "console"}})
        EXPECT_EQ(run(fmt("membersOf(%1)", example)).split(u'\n'), declared.take(name)) << name.toStdString();
    EXPECT_THAT(declared.keys(),
                testing::UnorderedElementsAre("Removable", "HasProperties", "LayerSettings", "Mechanics", "Figure"));
}

} // namespace

} // namespace tilestride
