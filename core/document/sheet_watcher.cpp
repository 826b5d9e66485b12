#include "core/document/sheet_watcher.h"
#include "core/base/paths.h"

namespace tilestride {

SheetWatcher::SheetWatcher(Document& document, SheetImages& images, QObject* parent)
    : QObject(parent), m_document(document), m_images(images), m_sprites(document.project().sprites)
{
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (std::holds_alternative<ProjectChanged>(change)) {
            noteRetiredSprites();
            watchSheets();
        }
    });
    connect(&document, &Document::wasReset, this, [this] { m_retired = {}; });
    connect(&m_watcher, &FileWatcher::changed, this, &SheetWatcher::reload);
    connect(&m_watcher, &FileWatcher::looked, this, [this] {
        const QStringList before = std::exchange(m_lost, m_watcher.lostFiles());
        for (const QString& path : std::as_const(m_lost))
            if (!before.contains(path))
                emit lost(path);
    });
    watchSheets();
}

QStringList SheetWatcher::filesOf(const Sheet& sheet)
{
    // The images are held from here on, so that their old pixels are at hand after a change.
    QStringList files = QStringList{sheet.image} + m_images.art(sheet).otherFiles;
    if (const std::optional<Problem> problem = m_images.problem(sheet))
        files << problem->file;
    for (int alternate = 1; alternate <= std::ssize(sheet.alternates); ++alternate) {
        std::ignore = m_images.image(sheet, alternate);
        files << sheet.alternates[alternate - 1].image;
    }
    files.removeIf([](const QString& path) { return path.isEmpty() || isBuiltIn(path); });
    return files;
}

void SheetWatcher::watchSheets()
{
    QStringList paths;
    for (const Sheet& sheet : m_document.project().sheets)
        paths << filesOf(sheet);
    if (paths == m_paths)
        return;
    // What is not watched may go stale.
    const QSet<QString> watched(paths.begin(), paths.end());
    for (const QString& path : std::exchange(m_paths, paths))
        if (!watched.contains(path))
            m_images.forget(path);
    m_watcher.watch(paths);
}

void SheetWatcher::followTraces()
{
    for (const SheetId sheet : m_document.project().sheets.ids())
        follow(sheet, nullptr);
}

void SheetWatcher::noteRetiredSprites()
{
    const Table<Sprite>& now = m_document.project().sprites;
    const Table<Sprite> before = std::exchange(m_sprites, now);
    for (const Sprite& sprite : before == now ? Table<Sprite>() : before)
        if (const Sprite* kept = now.find(sprite.id); !sprite.band && (!kept || kept->frames != sprite.frames))
            m_retired.add(sprite);
}

void SheetWatcher::follow(SheetId sheet, SheetImages* before)
{
    Project trial = m_document.committed();
    Project sought = trial;
    for (const Sprite& sprite : before ? m_retired : Table<Sprite>())
        sought.sprites.add(sprite);
    const SheetChange change(sought, sheet, m_images, before);
    const FollowReport report = change.applyTo(trial);
    const bool isChanged = trial != m_document.committed();
    if (!before && !isChanged && haveSameTraces(trial, m_document.committed()))
        return;
    const auto amend = [change](Project& project) { change.applyTo(project); };
    Project retired{.sheets = trial.sheets, .sprites = m_retired};
    amend(retired);
    emit amended(amend);
    m_document.amendHistory(amend);
    m_sprites = m_document.project().sprites;
    m_retired = retired.sprites;
    if (isChanged && !report.isEmpty())
        emit followed(sheet, report);
}

void SheetWatcher::reload()
{
    if (m_mustWait && m_mustWait()) {
        constexpr int retryMs = 200;
        QTimer::singleShot(retryMs, this, &SheetWatcher::reload);
        return;
    }
    const QStringList changedFiles = m_watcher.changedFiles();
    const QSet<QString> changed(changedFiles.begin(), changedFiles.end());
    SheetImages before = m_images;
    std::vector<SheetId> sheets;
    for (const Sheet& sheet : m_document.project().sheets) {
        const QStringList files = filesOf(sheet);
        if (std::ranges::none_of(files, [&](const QString& file) { return changed.contains(file); }))
            continue;
        SheetImages next = m_images;
        bool isWhole = true;
        for (int image = 0; image <= std::ssize(sheet.alternates); ++image) {
            const Sheet read{.image = image == 0 ? sheet.image : sheet.alternates[image - 1].image,
                             .transparent = sheet.transparent};
            next.forget(read.image);
            isWhole = isWhole && (!next.problem(read) || before.problem(read));
        }
        // A file that is still being written will be reported again.
        if (!isWhole)
            continue;
        m_images = next;
        m_watcher.accept(files);
        sheets.push_back(sheet.id);
    }
    if (sheets.empty())
        return;
    for (const SheetId sheet : sheets)
        follow(sheet, &before);
    watchSheets();
    emit reloaded();
}

} // namespace tilestride
