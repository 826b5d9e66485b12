#include "widgets/fields/scatter_options.h"

#include "core/render/pieces.h"
#include "widgets/controls/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace tilestride {

namespace {

/// A row for each tile: its picture, its weight and its share.
QWidget* makeWeightRows(Editor& editor)
{
    constexpr std::size_t mostRows = 256;
    const Clip clip = editor.toolbox.settings().clip;
    std::vector<std::pair<Tile, qint64>> tiles;
    for (const StampPlane& plane : clip.stamp.planes) {
        const auto uses = plane.cells.uses();
        for (const Tile& tile : clip.source.legends[plane.legend].tiles)
            if (uses.contains(tile.id) && tiles.size() < mostRows)
                tiles.emplace_back(tile, uses[tile.id].count);
    }
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    QList<QLabel*> shares;
    for (std::size_t row = 0; row < tiles.size(); ++row)
        shares << makeLabel("100%", "hint");
    const auto weightOf = [&editor](const Tile& tile) {
        return editor.toolbox.settings().scattering.weights.value(tile.id, 1);
    };
    const auto showShares = [=] {
        qint64 total = 0;
        for (const auto& [tile, count] : tiles)
            total += count * weightOf(tile);
        for (int row = 0; const auto& [tile, count] : tiles)
            shares[row++]->setText(
                fmt("%1%", qRound(100.0 * double(count * weightOf(tile)) / double(std::max<qint64>(1, total)))));
    };
    for (int row = 0; const auto& each : tiles) {
        const Tile& tile = each.first;
        auto* picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(tilePicture(clip.source, tile, editor.images, {24, 24})));
        QLabel* name = makeLabel(excerpt(tile.name));
        name->setWordWrap(false);
        QSpinBox* weight = named(makeSpin(0, Scattering::mostWeight, weightOf(tile)), "weight " + tile.name,
                                 Tr::tr("A tile of weight 2 comes twice as often as one of weight 1"));
        weight->setKeyboardTracking(true);
        QObject::connect(weight, &QSpinBox::valueChanged, rows, [&editor, showShares, id = tile.id](int value) {
            editor.toolbox.configure([=](ToolSettings& settings) { settings.scattering.weights[id] = value; });
            showShares();
        });
        for (int column = 0; QWidget * part : std::initializer_list<QWidget*>{picture, name, weight, shares[row]})
            grid->addWidget(part, row, column++);
        ++row;
    }
    grid->setColumnMinimumWidth(3, rows->fontMetrics().horizontalAdvance("100% "));
    if (tiles.size() < 2)
        grid->addWidget(makeLabel(Tr::tr("Ctrl+click in Tiles chooses several to scatter."), "hint"), grid->rowCount(),
                        0, 1, 4);
    showShares();
    auto* scroll = new QScrollArea;
    scroll->setWidget(rows);
    scroll->setFixedSize(rows->width() + 12, std::min(rows->height(), 420));
    return scroll;
}

} // namespace

QWidget* makeScatterOptions(Editor& editor)
{
    QSpinBox* density = named(makeSpin(1, 100, Scattering().density, "%"), "density",
                              Tr::tr("Density: the share of cells that get a tile"));
    density->setFocusPolicy(Qt::ClickFocus);
    QObject::connect(density, &QSpinBox::editingFinished, density, &QWidget::clearFocus);
    QObject::connect(density, &QSpinBox::valueChanged, density, [&editor](int value) {
        editor.toolbox.configure([=](ToolSettings& settings) { settings.scattering.density = value; });
    });
    auto* weights = named(new QToolButton, "weights", Tr::tr("How often each tile comes"));
    weights->setText(Tr::tr("Weights"));
    weights->setFocusPolicy(Qt::NoFocus);
    QObject::connect(weights, &QToolButton::clicked, weights, [&editor, weights] {
        auto* popup = named(new QFrame(weights, Qt::Popup), "popup");
        popup->setAttribute(Qt::WA_DeleteOnClose);
        popup->setLayout(makePaddedRow({makeWeightRows(editor)}));
        popup->move(weights->mapToGlobal(weights->rect().bottomLeft()));
        popup->show();
        if (auto* first = popup->findChild<QSpinBox*>())
            first->setFocus(Qt::TabFocusReason);
    });
    auto* options = new QWidget;
    options->setLayout(makeRow({density, weights}));
    options->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    return options;
}

} // namespace tilestride
