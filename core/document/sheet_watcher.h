#pragma once

#include "core/art/sheet_images.h"
#include "core/document/document.h"
#include "core/document/file_watcher.h"

namespace tilestride {

/// Reloads a document's sheets when other programs save them.
class SheetWatcher : public QObject {
    Q_OBJECT

public:
    SheetWatcher(Document& document, SheetImages& images, QObject* parent = nullptr);

    /// Puts reloading off while this holds. An edit that follows a sheet must not come between a dialog's reading the
    /// project and its changing it.
    void waitWhile(std::function<bool()> busy) { m_mustWait = std::move(busy); }

signals:
    void reloaded();
    /// A sheet's own image is not what it was. Sent after reloaded().
    void replaced(tilestride::SheetId sheet, const QImage& before);
    /// An image's file has been deleted. Its pixels are still held.
    void lost(const QString& path);

private:
    void watchSheets();
    void reload();

    Document& m_document;
    SheetImages& m_images;
    FileWatcher m_watcher;
    QStringList m_paths;
    QStringList m_lost;
    std::function<bool()> m_mustWait;
};

} // namespace tilestride
