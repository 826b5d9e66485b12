#pragma once

#include "core/edits/found_keys.h"
#include "core/load_save/reading.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/grid_chooser.h"
#include "widgets/fields/level_preview.h"
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QTreeWidget>

namespace tilestride {

/// Reads maps with a choice of legend and sheet, shows the result, and lets the user settle unknown keys.
class ImportDialog : public FormDialog {
public:
    ImportDialog(QWidget* parent, SheetImages& images, const QStringList& paths, bool inPlace,
                 const ReadOptions& given = {});

    /// The layers, bottom first.
    [[nodiscard]] QStringList paths() const;
    /// Where the reading was in doubt, they name the grids that the user has seen and taken.
    [[nodiscard]] ReadOptions options() const;
    [[nodiscard]] const Result<Loaded>& loaded() const { return m_loaded; }
    /// Applies what was chosen for the unknown keys to a reading of the same files.
    void remedy(Project& project) const;
    /// Whether the files are to be edited themselves, rather than added to the project.
    [[nodiscard]] bool isInPlace() const { return m_inPlace->isChecked(); }

private:
    void addFiles(const QStringList& paths);
    void moveFile(int rows);
    void chooseLegend();
    void read();
    void offerGrids();
    void listKeys();
    void showResult();

    SheetImages& m_images;
    QListWidget* m_files;
    QComboBox* m_format;
    QComboBox* m_legend;
    QLineEdit* m_sheet;
    PairField* m_cell;
    QLineEdit* m_name;
    QCheckBox* m_inPlace;
    GridChooser* m_chooser = new GridChooser;
    QLabel* m_doubts = named(makeLabel({}, "warning"), "doubts");
    LevelPreview* m_preview;
    QTreeWidget* m_table;
    Result<Loaded> m_loaded;
    std::vector<FoundKey> m_keys;
    std::vector<KeyRemedy> m_remedies;
};

/// The filters of a file dialog for all that can be opened.
[[nodiscard]] QString mapFilters();

} // namespace tilestride
