#include "core/checks/checks.h"
#include "core/images/images.h"
#include <QDir>
#include <QFileInfo>

namespace tilestride {

void checkSheets(const Survey& survey, Findings& findings)
{
    const Project& project = survey.project();
    for (const Sheet& sheet : project.sheets) {
        QStringList images{sheet.image};
        for (const AlternateSheet& alternate : sheet.alternates)
            images << alternate.image;
        images.removeIf([](const QString& image) { return image.isEmpty() || imageSizeOf(image).isValid(); });
        const auto shows = [&](SpriteId sprite) {
            return std::ranges::count(project.sprites[sprite].frames, sheet.id, &Frame::sheet) > 0;
        };
        for (const QString& image : images) {
            const Level* user = project.levels.findIf(
                [&](const Level& level) { return std::ranges::any_of(spritesOf(project, legendsOf(level)), shows); });
            addFinding(findings, Severity::Error, "sheet-missing", user ? user->id : project.startLevel, std::nullopt,
                       fmt(QFileInfo::exists(image) ? tr("the sheet %1 is not an image that can be read")
                                                    : tr("the sheet %1 was not found"),
                           QDir::toNativeSeparators(image)));
        }
    }
}

} // namespace tilestride
