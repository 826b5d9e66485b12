#pragma once

#include "core/edits/sheet_block.h"
#include "core/images/art_file.h"

#include <QListView>

namespace tilestride {

/// What an artist has named in a sheet, as thumbnails: tags, slices, or the pictures of a folder or an atlas.
class PartsView : public QListView {
    Q_OBJECT

public:
    PartsView();

    /// Those in `inUse` are marked, and `chosen` is selected.
    void showParts(SheetId sheet, const ArtFile& art, const QSet<QString>& inUse = {}, const QString& chosen = {});
    [[nodiscard]] QSize sizeHint() const override { return {280, 80}; }

signals:
    /// `adds` says that Ctrl was held.
    void picked(const tilestride::SheetBlock& block, bool adds);

private:
    class Model;

    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    Model* m_model;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace tilestride
