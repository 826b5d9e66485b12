#include "widgets/fields/tiling_field.h"

#include "core/base/limits.h"
#include "core/render/projection.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QToolButton>

namespace tilestride {
namespace {

struct ShapeChoice {
    const char* name;
    const char* tip;
    Tiling tiling;
    QSize tileSize;
    QSize cells;    ///< About as many as fill one screen.
    QSize pictured; ///< In cells.
};

constexpr std::array<ShapeChoice, 5> shapeChoices{{
    {QT_TRANSLATE_NOOP("Tr", "Squares"),
     QT_TRANSLATE_NOOP("Tr", "Square cells, seen from above or from the side"),
     {},
     {32, 32},
     {25, 15},
     {4, 3}},
    {QT_TRANSLATE_NOOP("Tr", "Isometric"),
     QT_TRANSLATE_NOOP("Tr", "Diamonds, in a level that is one large diamond"),
     {CellShape::Isometric},
     {64, 32},
     {15, 15},
     {3, 3}},
    {QT_TRANSLATE_NOOP("Tr", "Staggered"),
     QT_TRANSLATE_NOOP("Tr", "Diamonds, in a level that is a rectangle"),
     {CellShape::Staggered},
     {64, 32},
     {12, 29},
     {3, 6}},
    {QT_TRANSLATE_NOOP("Tr", "Hex rows"),
     QT_TRANSLATE_NOOP("Tr", "Hexagons that are pointed on top"),
     {CellShape::Hexagonal, false, false, 16},
     {28, 32},
     {28, 19},
     {3, 3}},
    {QT_TRANSLATE_NOOP("Tr", "Hex columns"),
     QT_TRANSLATE_NOOP("Tr", "Hexagons that are flat on top"),
     {CellShape::Hexagonal, true, false, 16},
     {32, 28},
     {33, 16},
     {4, 2}},
}};
constexpr QSize shapePictureSize(52, 36);

QPixmap pictureOfShape(const ShapeChoice& choice, const QColor& lines)
{
    constexpr int sharpness = 2;
    QPixmap picture(shapePictureSize * sharpness);
    picture.fill(Qt::transparent);
    const Lattice lattice(choice.tiling, choice.tileSize, choice.pictured);
    const Projection projection = Projection::fitting(lattice, picture.rect().adjusted(2, 2, -2, -2));
    QColor fill = accentColor;
    fill.setAlpha(70);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(lines, sharpness));
    painter.setBrush(fill);
    forEachCell(lattice.bounds(), [&](Cell cell) { painter.drawPolygon(projection.outlineOf(rectOf(cell))); });
    painter.end();
    picture.setDevicePixelRatio(sharpness);
    return picture;
}

int extentAcrossLines(const Tiling& tiling, QSize tileSize)
{
    return tiling.byColumns ? tileSize.width() : tileSize.height();
}

} // namespace

TilingField::TilingField(const Tiling& tiling, QSize tileSize)
    : m_shapes(new QButtonGroup(this)),
      m_lines(named(new QComboBox, "lines", Tr::tr("Which lines of cells are set off by half a cell"))),
      m_side(named(makeSpin(0, limits::tileSide, tiling.side, Tr::tr(" px")), "side",
                   Tr::tr("The length of the two sides that lie between the hexagons of one line"))),
      m_tileSize(tileSize)
{
    QList<QWidget*> buttons;
    for (const ShapeChoice& choice : shapeChoices) {
        auto* button = named(new QToolButton, fmt("shape%1", buttons.size()), Tr::tr(choice.tip));
        button->setText(Tr::tr(choice.name));
        button->setIcon(pictureOfShape(choice, palette().color(QPalette::Text)));
        button->setIconSize(shapePictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setChecked(choice.tiling.shape == tiling.shape &&
                           (!tiling.isHexagonal() || choice.tiling.byColumns == tiling.byColumns));
        m_shapes->addButton(button, static_cast<int>(buttons.size()));
        buttons << button;
    }
    m_chosen = m_shapes->checkedId();
    m_lines->addItems({Tr::tr("Odd rows shifted"), Tr::tr("Even rows shifted"), Tr::tr("Odd columns shifted"),
                       Tr::tr("Even columns shifted")});
    m_lines->setCurrentIndex((tiling.byColumns ? 2 : 0) + (tiling.shiftsEven ? 1 : 0));
    m_side->setPrefix(Tr::tr("Side "));
    if (tiling.isHexagonal())
        m_sideShare = double(tiling.side) / extentAcrossLines(tiling, tileSize);
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    column->addLayout(makeRow(buttons << nullptr));
    column->addLayout(makeRow({m_lines, m_side, nullptr}));
    showDetails();

    const auto follow = [this] {
        showDetails();
        setTileSize(m_tileSize);
        emit shapeChosen();
    };
    connect(m_shapes, &QButtonGroup::idClicked, this, [this, follow](int id) {
        if (std::exchange(m_chosen, id) == id)
            return;
        m_lines->setCurrentIndex((shapeChoices.at(id).tiling.byColumns ? 2 : 0) + m_lines->currentIndex() % 2);
        follow();
    });
    connect(m_lines, &QComboBox::activated, this, [this, follow](int row) {
        const int pictured = static_cast<int>(shapeChoices.size()) - (row < 2 ? 2 : 1);
        if (value().isHexagonal() && m_shapes->checkedId() != pictured) {
            m_shapes->button(m_chosen = pictured)->setChecked(true);
            follow();
        }
    });
    connect(m_side, &QSpinBox::valueChanged, this,
            [this](int side) { m_sideShare = double(side) / extentAcrossLines(value(), m_tileSize); });
}

Tiling TilingField::value() const
{
    Tiling tiling{shapeChoices.at(m_shapes->checkedId()).tiling.shape};
    if (tiling.shiftsLines()) {
        tiling.byColumns = m_lines->currentIndex() >= 2;
        tiling.shiftsEven = m_lines->currentIndex() % 2 == 1;
    }
    tiling.side = tiling.isHexagonal() ? m_side->value() : 0;
    return tiling;
}

void TilingField::setTileSize(QSize tileSize)
{
    m_tileSize = tileSize;
    const QSignalBlocker unheard(m_side);
    m_side->setValue(qRound(m_sideShare * extentAcrossLines(value(), tileSize)));
}

QSize TilingField::usualTileSize() const
{
    return shapeChoices.at(m_shapes->checkedId()).tileSize;
}

QSize TilingField::usualCells() const
{
    return shapeChoices.at(m_shapes->checkedId()).cells;
}

void TilingField::showDetails()
{
    m_lines->setVisible(value().shiftsLines());
    m_side->setVisible(value().isHexagonal());
}

} // namespace tilestride
