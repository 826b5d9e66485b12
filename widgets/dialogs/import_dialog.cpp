#include "widgets/dialogs/import_dialog.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/map_format.h"
#include "core/images/images.h"
#include "core/load_save/layer_order.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/long_job.h"
#include "widgets/controls/theme.h"
#include "widgets/dialogs/sheet_dialog.h"
#include <QFileDialog>
#include <QHeaderView>
#include <QPixmap>
#include <QSizePolicy>
#include <QSpacerItem>
#include <QSplitter>
#include <QStringLiteral>
#include <QTreeWidgetItem>
#include <Qt>

namespace tilestride {
namespace {

enum { LayerColumn, KeyColumn, CountColumn, TileColumn, RemedyColumn };

QString cellsInWords(const FoundKey& found)
{
    QStringList cells;
    for (const Cell cell : found.cells)
        cells << toText(cell);
    return cells.join(u' ') + (found.count > std::ssize(found.cells) ? QStringLiteral(" …") : QString());
}

} // namespace

QString mapFilters()
{
    QStringList suffixes{projectSuffix, "json"};
    QStringList filters;
    for (const MapFormat& format : mapFormats()) {
        if (format.read) {
            suffixes << format.suffixes;
            filters << fmt("%1 (*.%2)", format.title, format.suffixes.join(" *."));
        }
    }
    suffixes.removeDuplicates();
    return fmt(Tr::tr("Projects and maps (*.%1);;Projects (*.%2);;%3;;All files (*)"), suffixes.join(" *."),
               projectSuffix, filters.join(";;"));
}

ImportDialog::ImportDialog(QWidget* parent, SheetImages& images, const QStringList& paths, bool inPlace,
                           const ReadOptions& given)
    : FormDialog(parent, Tr::tr("Import"), Tr::tr("Import")), m_images(images),
      m_files(named(new QListWidget, "files")), m_format(named(new QComboBox, "format")),
      m_legend(named(new QComboBox, "legend")), m_sheet(named(new QLineEdit, "sheet")),
      m_cell(named(new PairField(0, limits::spriteSide), "cell", Tr::tr("0 keeps the legend's size"))),
      m_name(named(new QLineEdit, "name")),
      m_inPlace(named(new QCheckBox(Tr::tr("Edit these files in place")), "inPlace",
                      Tr::tr("Opens them with no project. Saving writes back to them."))),
      m_preview(new LevelPreview(images)), m_table(named(new QTreeWidget, "keys"))
{
    m_files->setMaximumSize(300, 120);
    m_format->addItem(Tr::tr("By name and content"));
    for (const QString& id : formatIds(true))
        m_format->addItem(formatNamed(id)->title, id);
    m_format->setCurrentIndex(std::max(0, m_format->findData(given.format)));
    m_chooser->setChoice(given.choice);
    m_legend->addItem(Tr::tr("Beside the map, or from its keys"));
    for (const QString& name : builtInLegends())
        m_legend->addItem(name, name);
    if (const QString beside = findLoosely(folderOf(paths.value(0)), "legend.json");
        !beside.isEmpty() && isImageName(paths[0])) {
        m_legend->addItem(fileNameOf(beside), beside);
        m_legend->setCurrentIndex(m_legend->count() - 1);
    }
    if (!given.legend.isEmpty()) {
        m_legend->addItem(fileNameOf(given.legend), given.legend);
        m_legend->setCurrentIndex(m_legend->count() - 1);
    }
    m_sheet->setText(given.art.image);
    m_cell->setValue(given.art.cell.value_or(QSize(0, 0)));
    m_sheet->setPlaceholderText(Tr::tr("The legend's"));
    m_inPlace->setChecked(inPlace);
    m_table->setHeaderLabels({Tr::tr("Layer"), Tr::tr("Key"), Tr::tr("Cells"), Tr::tr("Tile"), Tr::tr("What to do")});
    m_table->setRootIsDecorated(false);

    form().addRow(makeLabel(Tr::tr("Layers, with the bottom one last"), "heading"));
    form().addRow(m_files);
    form().addRow(makeRow({makeButton("add", Tr::tr("Add images"),
                                      [this] {
                                          addFiles(QFileDialog::getOpenFileNames(this, Tr::tr("Add Images"),
                                                                                 folderOf(this->paths().value(0)),
                                                                                 imageFilter()));
                                      }),
                           makeButton("remove", Tr::tr("Leave this file out"),
                                      [this] {
                                          delete m_files->currentItem();
                                          read();
                                      }),
                           makeButton("up", Tr::tr("Raise this layer"), [this] { moveFile(-1); }),
                           makeButton("down", Tr::tr("Lower this layer"), [this] { moveFile(1); }), nullptr}));
    addField(form(), Tr::tr("Format"), m_format, Tr::tr("Choose one where the name and the content leave doubt"));
    addField(form(), Tr::tr("Legend"),
             makeRow({m_legend, makeButton("open", Tr::tr("Choose a legend file"), [this] { chooseLegend(); })}),
             Tr::tr("Says which tile each colour, symbol or number stands for"));
    addField(form(), Tr::tr("Sheet"),
             makeRow({m_sheet, makeButton("open", Tr::tr("Choose a sheet"),
                                          [this] {
                                              m_sheet->setText(QFileDialog::getOpenFileName(
                                                  this, Tr::tr("Choose a Sheet"), folderOf(this->paths().value(0)),
                                                  imageFilter()));
                                              read();
                                          })}),
             Tr::tr("An image that replaces the legend's sheet"));
    form().addRow(Tr::tr("Sheet's cells"), m_cell);
    for (QSpinBox* side : m_cell->findChildren<QSpinBox*>())
        side->setSpecialValueText(Tr::tr("Same"));
    addField(form(), Tr::tr("Level name"), m_name, Tr::tr("Left empty, it is the first file's name"));
    form().addRow(m_inPlace);
    form().addRow(m_doubts);
    form().addItem(new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding));
    m_files->setFixedHeight(110);
    m_table->setUniformRowHeights(true);
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(m_chooser);
    results->addWidget(m_preview);
    results->addWidget(m_table);
    body().addWidget(results, 1);
    resize(1080, 640);

    for (QComboBox* choice : {m_format, m_legend})
        connect(choice, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(m_sheet, &QLineEdit::editingFinished, this, [this] {
        if (m_sheet->isModified())
            read();
    });
    connect(m_cell, &PairField::edited, this, &ImportDialog::read);
    connect(m_chooser, &GridChooser::changed, this, &ImportDialog::read, Qt::QueuedConnection);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ImportDialog::showResult);
    addFiles(paths);
}

QStringList ImportDialog::paths() const
{
    QStringList found;
    for (int row = 0; row < m_files->count(); ++row)
        found.prepend(m_files->item(row)->data(Qt::UserRole).toString());
    return found;
}

ReadOptions ImportDialog::options() const
{
    const std::optional<QSize> cell = m_cell->value().isEmpty() ? std::nullopt : std::optional(m_cell->value());
    ReadOptions chosen{m_format->currentData().toString(),
                       m_legend->currentData().toString(),
                       {m_sheet->text().trimmed(), cell},
                       m_name->text().trimmed()};
    chosen.choice = m_chooser->choice();
    if (chosen.choice.isEmpty() && !m_doubts->text().isEmpty())
        chosen.choice.grids = m_chooser->tickedGrids();
    return chosen;
}

void ImportDialog::remedy(Project& project) const
{
    for (std::size_t row = 0; row < m_keys.size(); ++row)
        if (const int level = m_loaded->project.levels.positionOf(m_keys[row].level);
            m_remedies[row] != KeyRemedy::Keep && level < project.levels.size())
            remedyKey(project, project.levels.at(level).name, m_keys[row], m_remedies[row]);
}

void ImportDialog::addFiles(const QStringList& paths)
{
    for (const QString& path : inLayerOrder(paths)) {
        m_files->insertItem(0, fileNameOf(path));
        m_files->item(0)->setData(Qt::UserRole, path);
    }
    read();
}

void ImportDialog::moveFile(int rows)
{
    const int to = m_files->currentRow() + rows;
    if (!m_files->currentItem() || to < 0 || to >= m_files->count())
        return;
    m_files->insertItem(to, m_files->takeItem(m_files->currentRow()));
    m_files->setCurrentRow(to);
    read();
}

void ImportDialog::chooseLegend()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Choose a Legend"), folderOf(paths().value(0)),
                                                      Tr::tr("Legend files (*.json)"));
    if (path.isEmpty())
        return;
    m_legend->addItem(fileNameOf(path), path);
    m_legend->setCurrentIndex(m_legend->count() - 1);
}

void ImportDialog::read()
{
    m_sheet->setModified(false);
    m_doubts->clear();
    m_loaded = paths().isEmpty() ? fail("no-map", Tr::tr("add a file to import"))
                                 : resultOf(runLongJob, Tr::tr("Reading…"), [files = paths(), chosen = options()] {
                                       return readInputs(files, chosen);
                                   });
    offerGrids();
    setError(m_loaded ? QString() : sentenceOf(m_loaded.error()));
    acceptButton().setEnabled(m_loaded.has_value());
    m_table->clear();
    m_keys = m_loaded ? foundKeys(m_loaded->project) : std::vector<FoundKey>();
    m_remedies.assign(m_keys.size(), KeyRemedy::Keep);
    if (m_loaded)
        m_name->setPlaceholderText(m_loaded->project.levels.at(0).name);
    listKeys();
    showResult();
}

void ImportDialog::offerGrids()
{
    const MapFormat* format = m_loaded ? formatNamed(m_loaded->format) : nullptr;
    const bool takesChoice = m_loaded ? format && format->takesChoice : m_loaded.error().code == "choose-grid";
    m_chooser->setVisible(takesChoice);
    if (!takesChoice)
        return;
    if (m_loaded && m_chooser->choice().isEmpty()) // That of the legend beside the map.
        m_chooser->setChoice(gridChoiceFrom(m_loaded->project.levels.at(0).origin.layout["@choice"]));
    ReadOptions chosen = options();
    chosen.format = format ? format->id : chosen.format;
    m_chooser->showOffers(gridOffersOf(paths().constFirst(), chosen));
    Problems doubts = m_loaded ? m_loaded->warnings : Problems();
    std::erase_if(doubts, [](const Problem& warning) { return warning.code != "grid-doubt"; });
    m_doubts->setText(sentencesOf(doubts).mid(0, 2).join(u'\n'));
}

void ImportDialog::listKeys()
{
    constexpr std::size_t mostRows = 1000;
    for (std::size_t row = 0; row < std::min(m_keys.size(), mostRows); ++row) {
        const FoundKey& found = m_keys[row];
        const Project& project = m_loaded->project;
        const QString layer = project.levels.size() > 1 ? project.levels[found.level].name : found.layerName;
        const KeyKind kind = swatchLabel(project.levels[found.level]).value_or(KeyKind::Color);
        auto* item = new QTreeWidgetItem(
            m_table, {layer, keyText(kind, found.tile.keys[kind].value_or(0)), toText(found.count), found.tile.name});
        item->setIcon(KeyColumn, QPixmap::fromImage(swatchImage(swatchColor(found.tile.keys), {}, {16, 16})));
        item->setIcon(TileColumn, found.tile.unknown
                                      ? icon("warning")
                                      : QPixmap::fromImage(tilePicture(project, found.tile, m_images, {32, 32})));
        if (!found.tile.unknown)
            continue;
        item->setText(TileColumn, found.nearest
                                      ? fmt(Tr::tr("Unknown, near %1, at %2"), found.nearest->name, cellsInWords(found))
                                      : fmt(Tr::tr("Unknown, at %1"), cellsInWords(found)));
        item->setToolTip(TileColumn, item->text(TileColumn));
        auto* choice =
            named(new QComboBox, "remedy", Tr::tr("A key that is kept draws nothing, and is written back as it is"));
        choice->addItems({Tr::tr("Keep it"), Tr::tr("Make it a tile")});
        if (found.nearest)
            choice->addItem(fmt(Tr::tr("Use the nearest: %1, %2"), found.nearest->name,
                                keyText(kind, found.nearest->keys[kind].value_or(0))));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, row](int remedy) {
            m_remedies[row] = static_cast<KeyRemedy>(remedy);
            showResult();
        });
        m_table->setItemWidget(item, RemedyColumn, choice);
    }
    m_table->header()->resizeSections(QHeaderView::ResizeToContents);
    m_table->setColumnWidth(TileColumn, std::min(m_table->columnWidth(TileColumn), 280));
}

void ImportDialog::showResult()
{
    if (!m_loaded) {
        m_preview->clear();
        return;
    }
    Project project = m_loaded->project;
    remedy(project);
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    const FoundKey* current = row >= 0 && row < std::ssize(m_keys) ? &m_keys[row] : nullptr;
    m_preview->showLevel(project, current && project.levels.find(current->level) ? current->level : project.startLevel);
    QRegion marked;
    for (const Cell cell : current ? current->cells : std::vector<Cell>())
        marked += rectOf(cell);
    m_preview->setMarked(marked, errorColor);
}

} // namespace tilestride
