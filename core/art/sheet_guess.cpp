#include "core/art/sheet_guess.h"

#include "core/base/colors.h"

#include <QSet>
#include <numeric>

namespace tilestride {
namespace {

constexpr int sampledSide = 1024;

/// For each column, or each row, how much it differs from the one before.
std::vector<double> stepsAcross(const QImage& image, bool columns)
{
    constexpr int largestStep = 96; // So that a few strong edges do not outweigh many faint ones.
    const QSize size = (columns ? image.size() : image.size().transposed()).boundedTo({sampledSide, sampledSide});
    const auto pixel = [&](Cell at) { return qPremultiply(image.pixel(columns ? at : at.transposed())); };
    std::vector<double> steps(size.width());
    forEachCell(boundsOf(size).adjusted(1, 0, 0, 0), [&](Cell at) {
        int step = 0;
        for (const auto channel : std::array<int (*)(QRgb), 4>{qRed, qGreen, qBlue, qAlpha})
            step += std::abs(channel(pixel(at)) - channel(pixel(at - Cell(1, 0))));
        steps[at.x()] += double(std::min(step, largestStep)) / size.height();
    });
    return steps;
}

/// How far some lines stand out from those beside them.
struct Evidence {
    double strength = 0;
    double certainty = 0; ///< The strength, in standard errors.
};

class GridLines {
public:
    explicit GridLines(const QImage& image) : m_steps{stepsAcross(image, true), stepsAcross(image, false)} {}

    /// Of every other line of a grid. The rest are also lines of a grid of twice the size, and so prove nothing.
    [[nodiscard]] Evidence of(int period, int margin = 0, std::size_t axes = 2) const
    {
        constexpr int near = 4;
        std::vector<double> found;
        for (const std::vector<double>& steps : std::span(m_steps).first(axes)) {
            for (int line = margin + period; line + near < std::ssize(steps); line += 2 * period) {
                const double usual = std::reduce(&steps[line - near], &steps[line + near] + 1) / (2 * near + 1);
                if (usual > 0)
                    found.push_back((steps[line] - usual) / (usual + 0.3));
            }
        }
        if (found.size() < 2)
            return {};
        const auto count = static_cast<double>(found.size());
        const double mean = std::reduce(found.begin(), found.end()) / count;
        double spread = 0;
        for (const double each : found)
            spread += (each - mean) * (each - mean) / (count - 1);
        constexpr double doubtOfOne = 0.3; // A few lines may agree by chance.
        return {mean, mean / std::sqrt((spread + doubtOfOne / count) / count)};
    }

    /// The size of the art's own pixels, if it was enlarged.
    [[nodiscard]] int pixelSize() const
    {
        int size = 0;
        for (const std::vector<double>& steps : m_steps)
            for (int line = 1; line < std::ssize(steps); ++line)
                size = steps[line] > 0 ? std::gcd(size, line) : size;
        return size;
    }

private:
    std::array<std::vector<double>, 2> m_steps;
};

constexpr std::array usualSides{16, 24, 32, 48, 64};

int sidesFitted(const SheetGrid& grid, QSize image)
{
    const int side = grid.cell.width();
    const auto fits = [&](int length) {
        return (length - 2 * grid.margin + grid.spacing) % (side + grid.spacing) == 0;
    };
    return std::min(image.width(), image.height()) < side ? 0 : int{fits(image.width())} + int{fits(image.height())};
}

std::optional<SheetGrid> gridThatShows(const GridLines& lines, QSize image, int sides)
{
    std::optional<SheetGrid> best;
    double strongest = 0;
    for (const auto& [margin, spacing] : {std::pair(0, 0), {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}}) {
        for (const int side : usualSides) {
            const SheetGrid grid{{side, side}, margin, spacing};
            const Evidence own = lines.of(side + spacing, margin);
            const bool isCoarser = best && best->spacing == spacing && side % best->cell.width() == 0;
            if (sidesFitted(grid, image) < (spacing > 0 ? 2 : sides) || isCoarser || own.certainty < 1.6 ||
                own.strength < std::max({0.15, 2 * strongest, 0.25 * lines.of(2 * (side + spacing), margin).strength}))
                continue;
            best = grid;
            strongest = own.strength;
        }
    }
    // Much art has an edge in the middle of its cells, so the finest grid has to be plain to see.
    const Evidence finest = lines.of(8);
    if (best == SheetGrid() && finest.certainty > 3 && finest.strength > 0.45 * strongest)
        return SheetGrid{{8, 8}};
    return best;
}

bool hasClearPixels(const QImage& image)
{
    bool found = false;
    forEachCell(image.rect() & QRect(0, 0, sampledSide, sampledSide),
                [&](Cell at) { found = found || qAlpha(image.pixel(at)) == 0; });
    return found;
}

} // namespace

std::optional<SheetGrid> guessGrid(const QImage& image)
{
    const GridLines lines(image);
    constexpr int largestPixel = 6;
    if (const int scale = std::gcd(lines.pixelSize(), std::gcd(image.width(), image.height()));
        scale > 1 && scale <= largestPixel && lines.pixelSize() > 0) {
        const std::optional<SheetGrid> fine = guessGrid(image.scaled(image.size() / scale));
        return fine ? std::optional(SheetGrid{fine->cell * scale, fine->margin * scale, fine->spacing * scale}) : fine;
    }
    // A backdrop is large and opaque, and any bands in it run across.
    constexpr int smallestBackdrop = 128;
    const auto showsColumns = [&](int period) {
        const Evidence columns = lines.of(period, period % 8 == 0 ? 0 : 1, 1);
        return std::abs(columns.certainty) > 2.5 && std::abs(columns.strength) > 0.25;
    };
    if (image.width() > smallestBackdrop && !hasClearPixels(image) &&
        std::ranges::none_of(std::array{8, 16, 17, 18, 24, 25, 26, 32, 33, 34, 48, 64}, showsColumns))
        return std::nullopt;
    if (const std::optional<SheetGrid> grid = gridThatShows(lines, image.size(), 2))
        return grid;
    if (sidesFitted({}, image.size()) == 2)
        return SheetGrid();
    return gridThatShows(lines, image.size(), 1);
}

bool looksLikeSheet(const QImage& image)
{
    constexpr int manyColors = 48;
    QSet<QRgb> colors;
    forEachCell(image.rect() & QRect(0, 0, sampledSide, sampledSide), [&](Cell at) {
        if (colors.size() <= manyColors)
            colors.insert(normalKey(image.pixel(at)));
    });
    if (std::max(image.width(), image.height()) < 64 || colors.size() > manyColors)
        return std::max(image.width(), image.height()) >= 64;
    const std::optional<SheetGrid> grid = guessGrid(image);
    const Evidence own = grid ? GridLines(image).of(grid->cell.width() + grid->spacing, grid->margin) : Evidence();
    return own.certainty > 2 && own.strength > 0.5;
}

} // namespace tilestride
