#pragma once

#include "app/window/disk_flow.h"
#include "app/window/export_flow.h"

namespace tilestride {

/// Saving, with the questions that it raises.
class SaveFlow : public QObject {
public:
    SaveFlow(QWidget& window, Editor& editor, ExportFlow& exports, NoticeBar& notice);

    bool save();
    bool saveAsProject();
    /// Those of other programs, now. Returns false if the user puts it off.
    bool takeInChanges() { return m_disk.takeInChanges(); }
    /// Offers to save. Returns whether what is open may now be dropped.
    [[nodiscard]] bool mayDiscard();

private:
    [[nodiscard]] bool mayDiscardLastCopy();
    /// These two give whether it was saved, or nothing if the save has to start over.
    std::optional<bool> saveOpenProject();
    std::optional<bool> saveInPlace();
    bool saveAsPng();
    /// Without names, the notice gives the document's own.
    bool afterSaving(const Status& saved, const QStringList& names = {});

    QWidget& m_window;
    Editor& m_editor;
    Storage& m_storage;
    ExportFlow& m_exports;
    NoticeBar& m_notice;
    DiskFlow m_disk;
    QSet<QString> m_agreedLosses; ///< So that each is asked about once for what is open.
};

} // namespace tilestride
