#include "core/document/sheet_watcher.h"
#include "core/base/paths.h"

#include "core/images/images.h"

namespace tilestride {

SheetWatcher::SheetWatcher(Document& document, SheetImages& images, QObject* parent)
    : QObject(parent), m_document(document), m_images(images)
{
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (std::holds_alternative<ProjectChanged>(change))
            watchSheets();
    });
    connect(&m_watcher, &FileWatcher::changed, this, &SheetWatcher::reload);
    connect(&m_watcher, &FileWatcher::looked, this, [this] {
        const QStringList before = std::exchange(m_lost, m_watcher.lostFiles());
        for (const QString& path : std::as_const(m_lost))
            if (!before.contains(path))
                emit lost(path);
    });
    watchSheets();
}

void SheetWatcher::watchSheets()
{
    QStringList paths;
    for (const Sheet& sheet : m_document.project().sheets) {
        paths << sheet.image;
        for (const AlternateSheet& alternate : sheet.alternates)
            paths << alternate.image;
    }
    paths.removeIf([](const QString& path) { return path.isEmpty() || isBuiltIn(path); });
    // What is not watched may go stale; what is, is held so that its old pixels are at hand after a change.
    for (const QString& path : std::exchange(m_paths, paths))
        if (!paths.contains(path))
            m_images.forget(path);
    for (const Sheet& sheet : m_document.project().sheets)
        std::ignore = m_images.image(sheet);
    m_watcher.watch(paths);
}

void SheetWatcher::reload()
{
    if (m_mustWait && m_mustWait()) {
        constexpr int retryMs = 200;
        QTimer::singleShot(retryMs, this, &SheetWatcher::reload);
        return;
    }
    const QStringList paths = m_watcher.changedFiles();
    // A file that is still being written will be reported again.
    if (paths.isEmpty() || !std::ranges::all_of(paths, [](const QString& path) { return readImage(path).has_value(); }))
        return;
    m_watcher.accept();
    std::vector<std::pair<SheetId, QImage>> before;
    for (const Sheet& sheet : m_document.project().sheets)
        if (paths.contains(sheet.image))
            before.emplace_back(sheet.id, m_images.image(sheet));
    for (const QString& path : paths)
        m_images.forget(path);
    watchSheets();
    emit reloaded();
    for (const auto& [sheet, image] : before)
        if (!image.isNull())
            emit replaced(sheet, image);
}

} // namespace tilestride
