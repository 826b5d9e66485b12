#pragma once

#include "core/art/sheet_change.h"
#include "core/document/document.h"
#include "core/document/file_watcher.h"

namespace tilestride {

/// Reloads a document's sheets when other programs save them, and makes its sprites follow.
class SheetWatcher : public QObject {
    Q_OBJECT

public:
    SheetWatcher(Document& document, SheetImages& images, QObject* parent = nullptr);

    /// Puts reloading off while this holds. An edit that follows a sheet must not come between a dialog's reading the
    /// project and its changing it.
    void waitWhile(std::function<bool()> busy) { m_mustWait = std::move(busy); }
    /// For a project that has come from its files, whose sheets may have changed since it was saved.
    void followTraces();

signals:
    void reloaded();
    /// Frames have moved with their pixels, or could not.
    void followed(tilestride::SheetId sheet, const tilestride::FollowReport& report);
    /// For snapshots that are kept outside the document. It is sent before the document is amended.
    void amended(const std::function<void(tilestride::Project&)>& change);
    /// An image's file has been deleted. Its pixels are still held.
    void lost(const QString& path);

private:
    void watchSheets();
    void noteRetiredSprites();
    void reload();
    void follow(SheetId sheet, SheetImages* before);
    /// All that a sheet and its alternates are read from.
    [[nodiscard]] QStringList filesOf(const Sheet& sheet);

    Document& m_document;
    SheetImages& m_images;
    FileWatcher m_watcher;
    Table<Sprite> m_sprites; ///< The document's, as last seen.
    Table<Sprite> m_retired; ///< Those with frames that it had, and that Undo or Redo may bring back.
    QStringList m_paths;
    QStringList m_lost;
    std::function<bool()> m_mustWait;
};

} // namespace tilestride
