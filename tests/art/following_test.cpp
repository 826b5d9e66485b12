#include "core/art/named_parts.h"
#include "core/art/sheet_change.h"
#include "core/art/touch_up.h"
#include "core/checks/checks.h"
#include "core/document/sheet_watcher.h"
#include "core/document/storage.h"
#include "core/edits/art_edits.h"
#include "core/edits/quick_fixes.h"
#include "tests/support/art_files.h"

#include <QPainter>
#include <numeric>
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

enum class When { Open, Closed };

/// A project whose sheet another program changes, while the project is open or while it is closed.
struct Studio {
    explicit Studio(When changed) : when(changed) {}

    FollowReport replace(const QImage& image, const QString& name = "sheet.png")
    {
        SheetImages before;
        for (int each = 0; each <= std::ssize(sheet().alternates); ++each)
            std::ignore = before.image(sheet(), each);
        must(writeProject(withTraces(project), folder.path("p.tilestride")));
        folder.write(name, image);
        if (when == When::Closed)
            project = folder.open("p.tilestride");
        SheetImages now;
        return SheetChange(project, sheet().id, now, when == When::Open ? &before : nullptr).applyTo(project);
    }

    [[nodiscard]] const Sheet& sheet() const { return project.sheets.at(0); }

    [[nodiscard]] std::optional<Finding> warning() const
    {
        Findings findings;
        checkSheets(Game(project), findings);
        return findings.empty() ? std::nullopt : std::optional(findings.front());
    }

    void fix(const QString& id)
    {
        const std::vector<QuickFix> fixes = quickFixes(project, warning().value().level, warning().value().problem);
        const auto chosen = std::ranges::find(fixes, id, &QuickFix::id);
        ASSERT_NE(chosen, fixes.end());
        EditState state{project};
        must(chosen->apply(state));
        project = state.project;
    }

    When when;
    TempFolder folder;
    Project project = projectWithArt(folder, {"abc"});
    QImage original = patternedSheet({4, 3});
    QImage picture = pictureOf(project);
};

QImage withCell(QImage image, Cell cell, const QImage& pixels)
{
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(SheetGrid().rectAt(cell), pixels);
    painter.end();
    return image;
}

QImage shuffledSheet(quint32 seed)
{
    QRandomGenerator random(seed);
    const int columns = random.bounded(1, 7);
    const int margin = random.bounded(3);
    std::array<int, 12> places{};
    std::iota(places.begin(), places.end(), 0);
    std::ranges::shuffle(places, random);
    const SheetGrid grid{{16, 16}, margin, margin};
    const QPoint end = grid.rectAt({columns, ceilDiv(12, columns)}).topLeft();
    QImage shuffled = imageOfColor({end.x(), end.y()}, 0);
    QPainter painter(&shuffled);
    for (int cell = 0; cell < 12; ++cell)
        painter.drawImage(grid.rectAt({places.at(cell) % columns, places.at(cell) / columns}), patternedSheet({4, 3}),
                          SheetGrid().rectAt({cell % 4, cell / 4}));
    painter.end();
    return shuffled;
}

RC_GTEST_PROP(Following, AShuffledSheetGivesTheSamePictureOrElseAWarningWhoseFixDoes, (quint32 seed, bool isOpen))
{
    Studio studio(isOpen ? When::Open : When::Closed);
    const QImage later = pictureOf(studio.project, defaultFrameMs);
    if (!studio.replace(shuffledSheet(seed)).astray.isEmpty()) {
        RC_ASSERT(!isOpen);
        studio.fix("follow");
    }
    RC_ASSERT(!studio.warning());
    RC_ASSERT(pictureOf(studio.project) == studio.picture);
    RC_ASSERT(pictureOf(studio.project, defaultFrameMs) == later);
}

class ChangedSheet : public testing::TestWithParam<When>, protected Studio {
protected:
    ChangedSheet() : Studio(GetParam()) {}
};

TEST_P(ChangedSheet, OneThatIsPaintedOnChangesNothing)
{
    const Project before = project;
    original.setPixel(3, 3, qRgb(1, 2, 3));
    EXPECT_TRUE(replace(original).isEmpty());
    EXPECT_TRUE(project.sprites == before.sprites);
}

TEST_P(ChangedSheet, DoublingAndHalvingTakeTheGridAlong)
{
    for (const int side : {32, 48, 16}) {
        EXPECT_EQ(replace(original.scaled(original.size() * side / 16)).moved.size(), 4);
        EXPECT_EQ(sheet().grid->cell, QSize(side, side));
        EXPECT_EQ(spriteOfSymbol(project, 'b').frames.at(0).rect, QRect(side, side, side, side));
    }
    EXPECT_EQ(pictureOf(project), picture);
}

TEST_P(ChangedSheet, ALargerCanvasIsNoDoubling)
{
    EXPECT_TRUE(replace(original.copy(0, 0, 128, 96)).isEmpty());
    EXPECT_EQ(sheet().grid->cell, QSize(16, 16));
}

TEST_P(ChangedSheet, ABackupOfARepaintedCellIsNoMove)
{
    const QImage changed =
        withCell(withCell(original, {3, 0}, original.copy(0, 0, 16, 16)), {0, 0}, imageOfColor({16, 16}, 0xff123456));
    EXPECT_TRUE(replace(changed).moved.isEmpty());
    EXPECT_EQ(pictureOf(project).pixel(5, 5), 0xff123456);
    // Without the earlier image, this looks just like two cells that were swapped.
    ASSERT_EQ(warning().has_value(), when == When::Closed);
    if (warning())
        fix("keep");
    EXPECT_TRUE(replace(changed).isEmpty());
}

TEST_P(ChangedSheet, WhatIsCutOffStaysAProblemUntilItIsBack)
{
    EXPECT_EQ(replace(original.copy(0, 0, 48, 48)).astray,
              QStringList{"c, frame 2: not followed, and left at (48, 32)"});
    EXPECT_EQ(warning().value().problem.code, "sheet-changed");
    EXPECT_FALSE(replace(original.copy(0, 0, 48, 64)).astray.isEmpty());
    EXPECT_TRUE(replace(original).isEmpty());
    EXPECT_FALSE(warning());
}

TEST_P(ChangedSheet, OneThatIsRedrawnLargerIsAProblemWhoseFixScales)
{
    QImage redrawn = original.scaled(original.size() * 2);
    redrawn.invertPixels();
    EXPECT_EQ(replace(redrawn).astray.size(), 4);
    fix("follow");
    EXPECT_EQ(sheet().grid->cell, QSize(32, 32));
    EXPECT_EQ(spriteOfSymbol(project, 'b').frames.at(0).rect, QRect(32, 32, 32, 32));
}

TEST_P(ChangedSheet, AnAlternateKeepsItsArtWhicheverOfTheTwoIsChanged)
{
    QImage night = original;
    night.invertPixels();
    project.sheets.edit(sheet().id).alternates = {{folder.write("night.png", night), {}}};
    const QImage atNight = pictureOf(project, 0, 1);
    ASSERT_NE(atNight, picture);
    replace(original.copy(-16, 0, 80, 48));
    EXPECT_EQ(pictureOf(project, 0, 1), atNight);
    replace(night.copy(-16, 0, 80, 48), "night.png");
    EXPECT_EQ(pictureOf(project, 0, 1), atNight);
    replace(night.copy(-16, 0, 80, 48).scaled(160, 96), "night.png");
    EXPECT_EQ(sheet().alternates.at(0).grid.cell, QSize(32, 32));
    EXPECT_EQ(pictureOf(project, 0, 1), atNight);
    EXPECT_EQ(pictureOf(project), picture);
}

INSTANTIATE_TEST_SUITE_P(Following, ChangedSheet, testing::Values(When::Open, When::Closed));

/// Each letter is a cell of its own art, a dot is clear, and a slash ends a row.
QImage sheetOfLetters(const QString& letters)
{
    const QStringList rows = letters.split(u'/');
    QImage image = imageOfColor(QSize(static_cast<int>(rows.first().size()), static_cast<int>(rows.size())) * 16, 0);
    forEachCell(boundsOf(image.size() / 16), [&](Cell at) {
        if (const QChar letter = rows[at.y()][at.x()]; letter != u'.')
            image = withCell(image, at, patternedSheet({26, 1}).copy(SheetGrid().rectAt({letter.unicode() - 'A', 0})));
    });
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

TEST(Following, EachFrameIsJudgedByItself)
{
    struct Case {
        QString before;
        QString now;
        int scale;
        QString whileOpen; ///< For the cells of the first row: = stayed, > moved, ? doubtful, ! lost.
        QString whileClosed;
    };
    for (const Case& each : std::vector<Case>{{"ABCD", "AXCD/.B..", 1, "====", "=?=="},
                                              {"ABCD/....", "AX.D/B.C.", 1, "==>=", "=?>="},
                                              {"ABCDEF/......", "UVWXYZ/ABCDEF", 1, "======", "??????"},
                                              {"ABCD", "AXCD/YZ..", 1, "====", "===="},
                                              {"ABCD/EFGH", "WXYZ/ABCD/EFGH", 1, ">>>>", ">>>>"},
                                              {"ABCD", "AXBCY", 1, "=>>?", "=>>?"},
                                              {"ABCD/....", "WXYZ/EBCD/...A", 1, "?>>>", "?>>>"},
                                              {"ABCD", "AB..", 2, ">>!!", ">>!!"}}) {
        const QImage before = sheetOfLetters(each.before);
        const QImage now = sheetOfLetters(each.now).scaled(sheetOfLetters(each.now).size() * each.scale);
        std::vector<Trace> traces;
        forEachCell({0, 0, before.width() / 16, 1},
                    [&](Cell cell) { traces.push_back(traceOf(before, SheetGrid().rectAt(cell))); });
        for (const bool isOpen : {true, false}) {
            QString fates;
            for (const Whereabouts& found : findAgain(traces, isOpen ? before : QImage(), now, SheetGrid()).found)
                fates += "=>?!"[found.fate];
            EXPECT_EQ(fates, isOpen ? each.whileOpen : each.whileClosed) << each.now.toStdString() << isOpen;
        }
    }
    const std::vector traces{traceOf(sheetOfLetters("ABCD"), {0, 0, 16, 16}),
                             traceOf(sheetOfLetters("ABCD"), {48, 0, 16, 16})};
    EXPECT_EQ(findAgain(traces, {}, sheetOfLetters("ABD.").scaled(128, 32), {}).found.at(1).rect, QRect(64, 0, 32, 32));
}

TEST(Following, AnAnimationOfAFoldersPicturesFollowsTheirSize)
{
    const TempFolder folder;
    Project project = drawnProject({"a"});
    const SheetId sheet = project.sheets.add({.image = folder.path("props")});
    Sprite fire{.frames = {{sheet, {0, 0, 16, 16}, 50, "1.png"}, {sheet, {0, 0, 16, 16}, 50, "2.png"}}};
    standOnCell(fire, {16, 16});
    const SpriteId id = project.sprites.add(fire);
    const auto draw = [&](QSize size) {
        for (const QString name : {"props/1.png", "props/2.png"})
            folder.write(name, imageOfColor(size, 0xffff0000));
    };
    draw({16, 16});
    project = withTraces(project);
    draw({16, 24});
    SheetImages images;
    EXPECT_TRUE(followSheets(project, images).empty());
    EXPECT_EQ(project.sprites[id].frames.at(1).rect, QRect(0, 0, 16, 24));
    EXPECT_EQ(project.sprites[id].offset, QPoint(0, -8));
}

TEST(Following, ATagThatIsRenamedAfterItWasRedrawnKeepsItsNewArt)
{
    const TempFolder folder;
    Project project = drawnProject({"a"});
    const QString path = folder.write("hero.ase", asepriteOfColors({4, 4}, {0xff000001}).tags({{"walk"}}).bytes());
    Sprite walk;
    takePart(walk, project.sheets.add({.image = path}), must(readArt(path)).parts.at(0));
    const SpriteId id = project.sprites.add(walk);
    project = withTraces(project);
    for (const QString name : {"walk", "run"}) {
        folder.write("hero.ase", asepriteOfColors({4, 4}, {0xff000002, 0xff000001}).tags({{name}}).bytes());
        SheetImages images;
        EXPECT_TRUE(followSheets(project, images).empty());
    }
    EXPECT_EQ(project.sprites[id].frames.at(0).rect.x(), 0);
}

TEST(Following, TracesMakeNoConflict)
{
    Studio studio(When::Closed);
    const Project base = withTraces(studio.project);
    studio.replace(studio.original.copy(0, 0, 128, 48));
    Project retimed = base;
    const SpriteId id = spriteOfSymbol(base, 'c').id;
    retimed.sprites.edit(id).frames.at(0).durationMs = 77;
    for (const bool isOurs : {true, false}) {
        const MergedProject merged =
            must(mergeProjects(base, isOurs ? retimed : studio.project, isOurs ? studio.project : retimed));
        EXPECT_TRUE(merged.conflicts.empty());
        EXPECT_EQ(merged.project.sprites[id].frames.at(0).durationMs, 77);
    }
}

TEST(Following, ASpriteThatAnotherBranchAddedToTheOldSheetFollowsByItself)
{
    Studio studio(When::Closed);
    const Sprite theirs = spriteOfSymbol(withTraces(studio.project), 'b');
    studio.replace(studio.original.scaled(128, 96));
    studio.project.sprites.edit(theirs.id) = theirs;
    studio.replace(studio.original.scaled(128, 96));
    EXPECT_EQ(studio.sheet().grid->cell, QSize(32, 32));
    EXPECT_EQ(pictureOf(studio.project), studio.picture);
}

TEST(Following, ANamedSpriteTakesItsTagsNewFramesTimesAndCanvas)
{
    const TempFolder folder;
    Project project = drawnProject({"a"});
    const QString path = folder.write("hero.ase", asepriteOfColors({16, 24}, {1, 2}).tags({{"walk", 0, 1}}).bytes());
    const SheetId sheet = project.sheets.add({.image = path});
    Sprite walk;
    takePart(walk, sheet, must(readArt(path)).parts.at(0));
    standOnCell(walk, {16, 16});
    const SpriteId id = project.sprites.add(walk);
    folder.write("hero.ase", asepriteOfColors({20, 32}, {1, 2, 3, 4}).tags({{"walk", 1, 3}}).bytes());
    SheetImages images;
    EXPECT_TRUE(followSheets(project, images).empty());
    EXPECT_EQ(project.sprites[id].frames.at(2), (Frame{sheet, {60, 0, 20, 32}, 400}));
    EXPECT_EQ(QRect(project.sprites[id].offset, *project.sprites[id].size), QRect(-2, -16, 20, 32));
}

TEST(Following, OpeningFollowsAndIsUnsavedWorkAndATouchUpIsNot)
{
    Studio studio(When::Closed);
    Document document({});
    Storage storage(document);
    SheetImages images;
    SheetWatcher watcher(document, images);
    QObject::connect(&storage, &Storage::tookInFiles, &watcher, &SheetWatcher::followTraces);
    const auto openAfter = [&](const QImage& image) {
        must(storage.saveProject(studio.folder.path("p.tilestride")));
        storage.startUntitled({});
        studio.folder.write("sheet.png", image);
        must(storage.open({studio.folder.path("p.tilestride")}));
    };
    storage.startUntitled(studio.project);
    studio.original.setPixel(3, 3, qRgb(1, 2, 3));
    openAfter(studio.original);
    EXPECT_FALSE(storage.isModified());
    const QImage touchedUp = pictureOf(document.project());
    openAfter(studio.original.copy(0, -16, 64, 64));
    EXPECT_TRUE(storage.isModified());
    EXPECT_EQ(pictureOf(document.project()), touchedUp);
    EXPECT_FALSE(spriteOfSymbol(document.project(), 'a').frames.at(0).isAstray);
}

TEST(TouchUps, AFrameThatHasMovedMeanwhileIsWrittenWhereItIsNow)
{
    const TempFolder folder;
    const Sheet sheet{.image = folder.write("sheet.png", sheetOfLetters("AB"))};
    TouchUp work = must(TouchUp::open(sheet, {{}, {16, 0, 16, 16}}));
    work.drawLine({1, 1}, {1, 1}, 0xff010203);
    folder.write("sheet.png", sheetOfLetters("XY/AB"));
    must(work.save());
    EXPECT_EQ(QImage(sheet.image).pixel(17, 17), 0xff010203);
}

TEST(TouchUps, OnlyTheFrameIsWrittenIntoTheFileAsItIsThen)
{
    const TempFolder folder;
    QImage image = imageOfColor({8, 4}, 0xff000080);
    const Sheet sheet{.image = folder.write("sheet.png", image), .transparent = 0xffff00ff};
    TouchUp work = must(TouchUp::open(sheet, {{}, {4, 0, 4, 4}}));
    work.beginStroke();
    work.drawLine({0, 0}, {5, 5}, work.clearColor());
    work.beginStroke();
    work.fill({3, 0}, 0xff00ff00);
    work.beginStroke();
    work.fill({0, 3}, 0xffffffff);
    work.undo();
    image.setPixel(0, 0, 0xff112233);
    folder.write("sheet.png", image);
    must(work.save());
    forEachCell({0, 0, 4, 4}, [&](QPoint at) {
        if (at.x() >= at.y())
            image.setPixel(at + QPoint(4, 0), at.x() == at.y() ? 0xffff00ff : 0xff00ff00);
    });
    EXPECT_EQ(QImage(sheet.image).convertToFormat(QImage::Format_ARGB32), image);
    EXPECT_EQ(refusal(work.save()).code, "stale");
    EXPECT_EQ(refusal(TouchUp::open({.image = folder.write("a.gif", blinkingGif())}, {{}, {0, 0, 1, 1}})).code,
              "not-a-png");
}

} // namespace

} // namespace tilestride
