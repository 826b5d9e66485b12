#include "tests/support/files.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

namespace tilestride {
namespace {

/// What each part may include. Arrows chain.
const QMap<QString, QStringList> arrows{{"app", {"widgets", "app/cli"}},
                                        {"app/cli", {"core"}},
                                        {"widgets", {"widgets/controls", "core"}},
                                        {"widgets/controls", {"core/render"}},
                                        {"core", {"core/tools", "core/scripts", "core/review", "core/playtests"}},
                                        {"core/scripts", {"core/edits", "core/checks"}},
                                        {"core/review", {"core/edits", "core/checks"}},
                                        {"core/playtests", {"core/formats"}},
                                        {"core/tools", {"core/edits"}},
                                        {"core/edits", {"core/document"}},
                                        {"core/document", {"core/load_save", "core/merge"}},
                                        {"core/load_save", {"core/formats"}},
                                        {"core/merge", {"core/formats"}},
                                        {"core/checks", {"core/play", "core/proofs", "core/load_save"}},
                                        {"core/proofs", {"core/base"}},
                                        {"core/render", {"core/resolve"}},
                                        {"core/play", {"core/render"}},
                                        {"core/formats", {"core/play"}},
                                        {"core/resolve", {"core/art"}},
                                        {"core/art", {"core/model", "core/images"}},
                                        {"core/images", {"core/files"}},
                                        {"core/files", {"core/base"}},
                                        {"core/model", {"core/base"}},
                                        {"core/base", {"core/runtime"}}};

QString partOf(const QString& path)
{
    const QString folder = path.section(u'/', 0, 1);
    return path.startsWith("core/") || arrows.contains(folder) ? folder : path.section(u'/', 0, 0);
}

bool reaches(const QString& from, const QString& to)
{
    return from == to ||
           std::ranges::any_of(arrows.value(from), [&](const QString& next) { return reaches(next, to); });
}

/// `include` is written with its quotes or angle brackets.
bool mayInclude(const QString& file, const QString& include)
{
    const QString header = include.sliced(1).chopped(1);
    // The runtime builds alone, so it names its own files from where they lie.
    if (partOf(file) == "core/runtime" && include.startsWith(u'"')) {
        const QString path = QDir::cleanPath(file + "/../" + header);
        return path.startsWith("core/runtime/") && QFileInfo::exists(TILESTRIDE_SOURCE_DIR "/" + path);
    }
    if (include.startsWith(u'<')) {
        const QDir qt(QLibraryInfo::path(QLibraryInfo::HeadersPath));
        if (partOf(file) == "core/runtime")
            return (header == header.toLower() && !header.contains(u'.')) ||
                   (file.startsWith("core/runtime/library/") &&
                    (header.startsWith("rapidjson/") || header == "stdint.h"));
        const bool widgets = header.startsWith("QtWidgets") || qt.exists("QtWidgets/" + header);
        return !widgets || reaches(partOf(file), "widgets/controls");
    }
    const bool otherPanel = file.startsWith("widgets/panels/") && header.endsWith("_panel.h") &&
                            header.section(u'.', 0, -2) != file.section(u'.', 0, -2);
    return header.endsWith(".moc") || (!otherPanel && !header.contains("..") && reaches(partOf(file), partOf(header)));
}

TEST(Architecture, EveryIncludeFollowsAnArrow)
{
    static const QRegularExpression directive(R"(^\s*#\s*include\s*(["<][^">]+[">]))",
                                              QRegularExpression::MultilineOption);
    const QDir root(TILESTRIDE_SOURCE_DIR);
    for (const char* top : {"app", "core", "widgets"}) {
        QDirIterator sources(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        ASSERT_TRUE(sources.hasNext()) << top;
        while (sources.hasNext()) {
            const QString file = root.relativeFilePath(sources.next());
            const QString text = must(readFile(sources.filePath()));
            for (const auto& match : directive.globalMatch(text))
                EXPECT_TRUE(mayInclude(file, match.captured(1)))
                    << fmt("%1 may not include %2", file, match.captured(1)).toStdString();
        }
    }
}

TEST(Architecture, TheRuntimeHasNoFloatingPoint)
{
    static const QRegularExpression floating(R"(\b(float|double|cmath)\b|\d\.\d)");
    const QFileInfoList files = QDir(TILESTRIDE_SOURCE_DIR "/core/runtime").entryInfoList({"*.h", "*.cpp"}) +
                                QDir(TILESTRIDE_SOURCE_DIR "/core/runtime/library").entryInfoList({"*.h", "*.cpp"});
    ASSERT_FALSE(files.isEmpty());
    for (const QFileInfo& file : files)
        EXPECT_FALSE(QString(must(readFile(file.filePath()))).contains(floating)) << file.fileName().toStdString();
}

TEST(Architecture, TheRuleRefusesWhatTheArrowsDoNotAllow)
{
    EXPECT_FALSE(mayInclude("core/model/a.h", R"("core/art/band.h")"));
    EXPECT_FALSE(mayInclude("core/render/a.cpp", R"("core/formats/features.h")"));
    EXPECT_FALSE(mayInclude("core/runtime/a.cpp", R"("../base/text.h")"));
    EXPECT_FALSE(mayInclude("core/runtime/a.cpp", "<rapidjson/document.h>"));
    EXPECT_FALSE(mayInclude("core/runtime/a.cpp", "<QPoint>"));
    EXPECT_FALSE(mayInclude("core/runtime/a.cpp", R"("core/base/hash.h")"));
    EXPECT_FALSE(mayInclude("core/tools/a.cpp", "<QLabel>"));
    EXPECT_FALSE(mayInclude("app/cli/a.cpp", "<QApplication>"));
    EXPECT_FALSE(mayInclude("app/cli/a.cpp", R"("app/window/a.h")"));
    EXPECT_FALSE(mayInclude("widgets/canvas/a.cpp", R"("app/cli/a.h")"));
    EXPECT_FALSE(mayInclude("widgets/panels/a_panel.cpp", R"("widgets/panels/b_panel.h")"));
    EXPECT_FALSE(mayInclude("widgets/controls/a.cpp", R"("widgets/editor/editor.h")"));
    EXPECT_FALSE(mayInclude("core/formats/png/a.cpp", R"("core/load_save/reading.h")"));
    EXPECT_TRUE(mayInclude("widgets/panels/a_panel.cpp", R"("widgets/panels/a_panel.h")"));
    EXPECT_TRUE(mayInclude("core/edits/a.cpp", R"("core/load_save/reading.h")"));
    EXPECT_TRUE(mayInclude("core/document/a.h", "<QUndoStack>"));
}

} // namespace
} // namespace tilestride
