#include "widgets/dialogs/sheet_dialog.h"
#include "core/art/sheet_change.h"
#include "core/art/sheet_guess.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/images/art_file.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/sheet_frame.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QSignalBlocker>
#include <QSizePolicy>

namespace tilestride {
namespace {

class SheetDialog : public FormDialog {
public:
    SheetDialog(QWidget* parent, SheetImages& images, Sheet sheet)
        : FormDialog(parent, Tr::tr("Sheet Settings"), Tr::tr("Apply")), m_images(images), m_sheet(std::move(sheet))
    {
        addField(form(), Tr::tr("Image"),
                 makeRow({m_which, makeButton("open", Tr::tr("Use another image"), [this] { chooseImage(false); }),
                          m_remove}),
                 Tr::tr("The sheet, or the alternate, whose grid is shown"));
        auto* addAlternate =
            named(new QPushButton(Tr::tr("Add an Alternate…")), "addAlternate",
                  Tr::tr("The same cells in the same order, at another size or column count. V switches to it"));
        addAlternate->setAutoDefault(false);
        connect(addAlternate, &QPushButton::clicked, this, [this] { chooseImage(true); });
        form().addRow(QString(), addAlternate);
        m_which->setMinimumContentsLength(22);
        form().addRow(QString(), m_hasGrid);
        addField(form(), Tr::tr("Cell size"), m_cell, Tr::tr("In pixels"));
        addField(form(), Tr::tr("Columns × rows"), m_counts, Tr::tr("Sets the cell size from the number of cells"));
        addField(form(), Tr::tr("Margin"), m_margin, Tr::tr("Between the image's edge and the first cell"));
        addField(form(), Tr::tr("Spacing"), m_spacing, Tr::tr("Between cells"));
        addField(form(), Tr::tr("Transparent"), makeRow({m_transparent, m_pick}),
                 Tr::tr("A colour of the image that is not drawn"));
        form().addRow(makeLabel(Tr::tr("Sprites keep their rectangles when the grid changes."), "hint"));
        body().addWidget(makeSheetFrame(m_view), 1);
        m_which->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_pick->setCheckable(true);
        m_pick->setAutoDefault(false);
        resize(980, 520);

        connect(m_which, &QComboBox::activated, this, &SheetDialog::refresh);
        connect(m_hasGrid, &QCheckBox::clicked, this, &SheetDialog::take);
        connect(m_cell, &PairField::edited, this, &SheetDialog::take);
        connect(m_transparent, &ColorField::edited, this, &SheetDialog::take);
        for (QSpinBox* spin : {m_margin, m_spacing})
            connect(spin, &QSpinBox::valueChanged, this, &SheetDialog::take);
        connect(m_counts, &PairField::edited, this, [this] {
            const QSize room =
                m_images.image(shown()).size() - QSize(1, 1) * (2 * m_margin->value() - m_spacing->value());
            m_cell->setValue(
                QSize(room.width() / m_counts->value().width(), room.height() / m_counts->value().height()) -
                QSize(1, 1) * m_spacing->value());
            take();
        });
        connect(m_view, &SheetView::pixelClicked, this, [this](QPoint pixel) {
            if (const QImage image = m_images.image({.image = shown().image});
                m_pick->isChecked() && image.rect().contains(pixel)) {
                m_transparent->setValue(image.pixelColor(pixel).rgba());
                m_pick->setChecked(false);
                take();
            }
        });
        refresh();
    }

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }

private:
    /// -1 is the sheet itself.
    [[nodiscard]] int alternate() const
    {
        return std::min(std::max(0, m_which->currentIndex()), static_cast<int>(m_sheet.alternates.size())) - 1;
    }

    [[nodiscard]] Sheet shown() const
    {
        if (alternate() < 0)
            return m_sheet;
        return {{static_cast<quint64>(alternate() + 1)},
                m_sheet.alternates[alternate()].image,
                m_sheet.alternates[alternate()].grid,
                m_sheet.transparent};
    }

    void take()
    {
        const SheetGrid grid{m_cell->value(), m_margin->value(), m_spacing->value()};
        if (alternate() >= 0)
            m_sheet.alternates[alternate()].grid = grid;
        else
            m_sheet.grid = m_hasGrid->isChecked() ? std::optional(grid) : std::nullopt;
        m_sheet.transparent = m_transparent->value();
        refresh();
    }

    void chooseImage(bool asAlternate)
    {
        const QString path =
            QFileDialog::getOpenFileName(this, Tr::tr("Choose an Image"), folderOf(m_sheet.image), sheetFilter());
        if (path.isEmpty())
            return;
        const auto art = readArt(path);
        const bool isCollection = !m_images.art(m_sheet).pictures.isEmpty();
        if (!art || (!m_images.problem(m_sheet) && art->image.isNull() != isCollection) ||
            (asAlternate && isCollection)) {
            setError(art ? Tr::tr("A collection of pictures and a single image cannot stand for each other.")
                         : sentenceOf(art.error()));
            return;
        }
        if (asAlternate) {
            m_sheet.alternates.push_back(
                {absolutePath(path), art->cell ? SheetGrid{*art->cell} : guessGrid(art->image).value_or(SheetGrid())});
            m_which->addItem({});
            m_which->setCurrentIndex(m_which->count() - 1);
        } else {
            (alternate() < 0 ? m_sheet.image : m_sheet.alternates[alternate()].image) = absolutePath(path);
        }
        refresh();
    }

    void refresh()
    {
        const int row = alternate() + 1;
        m_which->clear();
        m_which->addItem(m_sheet.image.isEmpty() ? Tr::tr("None") : fileNameOf(m_sheet.image));
        for (const AlternateSheet& each : m_sheet.alternates)
            m_which->addItem(fmt(Tr::tr("Alternate: %1"), fileNameOf(each.image)));
        m_which->setCurrentIndex(row);
        m_remove->setEnabled(row > 0);

        const Sheet now = shown();
        const SheetGrid grid = now.grid.value_or(SheetGrid());
        const QImage image = m_images.image(now);
        const QSignalBlocker quietMargin(m_margin);
        const QSignalBlocker quietSpacing(m_spacing);
        m_hasGrid->setChecked(now.grid.has_value());
        m_hasGrid->setEnabled((m_sheet.alternates.empty() || !now.grid) && m_images.art(now).pictures.isEmpty());
        m_cell->setValue(grid.cell);
        m_counts->setValue(grid.cellsIn(image.size()));
        m_margin->setValue(grid.margin);
        m_spacing->setValue(grid.spacing);
        m_transparent->setValue(now.transparent);
        for (QWidget* field : std::initializer_list<QWidget*>{m_cell, m_counts, m_margin, m_spacing})
            field->setEnabled(now.grid.has_value());
        m_view->showSheet(now, image);
        const std::optional<Problem> problem = m_images.problem(now);
        setError(problem ? sentenceOf(*problem) : QString());
    }

    SheetImages& m_images;
    Sheet m_sheet;
    QComboBox* m_which = new QComboBox;
    QToolButton* m_remove = makeButton("remove", Tr::tr("Remove this alternate"), [this] {
        m_sheet.alternates.erase(m_sheet.alternates.begin() + alternate());
        refresh();
    });
    QCheckBox* m_hasGrid = named(new QCheckBox(Tr::tr("The sprites lie on a grid")), "hasGrid",
                                 Tr::tr("Without a grid, you drag out any rectangle"));
    PairField* m_cell = named(new PairField(1, limits::spriteSide), "cell");
    PairField* m_counts = named(new PairField(1, limits::imageSide), "counts");
    QSpinBox* m_margin = named(makeSpin(0, limits::spriteSide, 0, Tr::tr(" px")), "margin");
    QSpinBox* m_spacing = named(makeSpin(0, limits::spriteSide, 0, Tr::tr(" px")), "spacing");
    ColorField* m_transparent = named(new ColorField(Tr::tr("None")), "transparent");
    QPushButton* m_pick =
        named(new QPushButton(Tr::tr("Pick")), "pick", Tr::tr("Takes the colour of the next pixel that you click"));
    SheetView* m_view = new SheetView;
};

} // namespace

QString sheetFilter()
{
    return fmt(Tr::tr("Images, Aseprite files and atlases (*.aseprite *.ase *.json *.%1)"),
               QString::fromLatin1(QImageReader::supportedImageFormats().join(" *.")));
}

QString imageFilter()
{
    return fmt(Tr::tr("Images (*.%1)"), QString::fromLatin1(QImageReader::supportedImageFormats().join(" *.")));
}

bool editSheetSettings(QWidget* parent, Editor& editor, SheetId sheet)
{
    SheetDialog dialog(parent, editor.images, editor.document.project().sheets[sheet]);
    return dialog.run([&] {
        return editor.document.edit(Tr::tr("Change sheet"), [&](EditState& state) {
            if (state.project.sheets.find(sheet))
                changeSheet(state.project, dialog.sheet(), editor.images);
        });
    });
}

} // namespace tilestride
