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

signals:
    void reloaded();
    /// A sheet's own image is not what it was. Sent after reloaded().
    void replaced(tilestride::SheetId sheet, const QImage& before);

private:
    void watchSheets();
    void reload(const QStringList& paths);

    Document& m_document;
    SheetImages& m_images;
    FileWatcher m_watcher;
    QStringList m_paths;
};

} // namespace tilestride
