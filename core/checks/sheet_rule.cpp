#include "core/base/paths.h"
#include "core/checks/checks.h"
#include "core/images/art_file.h"
#include "core/images/images.h"

#include <QDir>
#include <QFileInfo>

namespace tilestride {
namespace {

/// Why an image cannot be drawn from. Of a plain one, only the header is read.
QString faultOfImage(const QString& image)
{
    const QString shown = QDir::toNativeSeparators(image);
    if (image.isEmpty() || imageSizeOf(image).isValid() || QFileInfo(image).isDir())
        return {};
    if (!QFileInfo::exists(image))
        return fmt(Tr::tr("the sheet %1 was not found"), shown);
    if (!isComposedArt(image))
        return fmt(Tr::tr("the sheet %1 is not an image that can be read"), shown);
    const Result<ArtFile> art = readArt(image);
    const QString line = art || art.error().line == 0 ? QString() : fmt(Tr::tr("line %1: "), art.error().line);
    return art ? QString()
               : fmt(Tr::tr("the sheet %1 cannot be read: %2"), shown,
                     art.error().file == image ? line + art.error().message : describe(art.error()));
}

LevelId firstLevelWith(const Project& project, const std::function<bool(const Sprite&)>& matches)
{
    const Level* user = project.levels.findIf([&](const Level& level) {
        return std::ranges::any_of(spritesOf(project, level),
                                   [&](SpriteId id) { return matches(project.sprites[id]); });
    });
    return user ? user->id : project.startLevel;
}

void checkFrames(const Project& project, const Sheet& sheet, Findings& findings)
{
    const auto isAstray = [&](const Sprite& sprite) {
        return !sprite.band && std::ranges::any_of(sprite.frames, [&](const Frame& frame) {
            return frame.isAstray && frame.sheet == sheet.id;
        });
    };
    if (!project.sprites.findIf(isAstray))
        return;
    const QSet<SpriteId> used = spritesInUse(project);
    QStringList names;
    for (const Sprite& sprite : project.sprites)
        if (used.contains(sprite.id) && isAstray(sprite))
            names << sprite.name;
    if (names.isEmpty())
        return;
    addFinding(findings, Severity::Warning, "sheet-changed", firstLevelWith(project, isAstray), std::nullopt,
               fmt(QFileInfo(sheet.image).isDir() ? Tr::tr("the folder %1 has lost or changed the pictures of %2: %3")
                   : sheet.alternates.empty()
                       ? Tr::tr("the sheet %1 has changed, and %2 may show the wrong art: %3")
                       : Tr::tr("the sheet %1 or an alternate has changed, and %2 may show the wrong art: %3"),
                   fileNameOf(sheet.image), counted(names.size(), Tr::tr("%1 sprite"), Tr::tr("%1 sprites")),
                   excerpt(names.join(", "))));
    findings.back().problem.subject = sheet.id.text();
}

} // namespace

void checkSheets(const Game& game, Findings& findings)
{
    const Project& project = game.project();
    for (const Sheet& sheet : project.sheets) {
        QStringList faults{faultOfImage(sheet.image)};
        for (const AlternateSheet& alternate : sheet.alternates)
            faults << faultOfImage(alternate.image);
        faults.removeAll(QString());
        const auto shows = [&](const Sprite& sprite) {
            return std::ranges::count(sprite.frames, sheet.id, &Frame::sheet) > 0;
        };
        for (const QString& fault : faults)
            addFinding(findings, Severity::Error, "sheet-missing", firstLevelWith(project, shows), std::nullopt, fault);
        checkFrames(project, sheet, findings);
    }
}

} // namespace tilestride
