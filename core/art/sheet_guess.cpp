#include "core/art/sheet_guess.h"

#include "core/base/colors.h"

#include <QSet>

namespace tilestride {
namespace {

constexpr int sampledSide = 1024;

/// For each column, how much it differs from the one before.
std::vector<double> stepsAcross(const QImage& image, bool columns)
{
    const QSize size = (columns ? image.size() : image.size().transposed()).boundedTo({sampledSide, sampledSide});
    const auto pixel = [&](Cell at) { return normalKey(image.pixel(columns ? at : at.transposed())); };
    std::vector<double> steps(size.width());
    forEachCell(boundsOf(size).adjusted(1, 0, 0, 0),
                [&](Cell at) { steps[at.x()] += std::sqrt(colorDistance(pixel(at), pixel(at - Cell(1, 0)))); });
    return steps;
}

/// How far the weaker of the odd and the even grid lines stand out. Half the true cell size scores low on its odd
/// lines.
double contrastOf(const std::vector<double>& steps, int period, int margin)
{
    std::array<double, 2> sums{};
    std::array<int, 2> counts{};
    for (int line = 1; margin + line * period < std::ssize(steps); ++line) {
        sums.at(line % 2) += steps[margin + line * period];
        ++counts.at(line % 2);
    }
    const double mean = std::accumulate(steps.begin(), steps.end(), 1.0) / static_cast<double>(steps.size());
    return counts[1] == 0 ? 0 : std::min(sums[1] / counts[1], counts[0] > 0 ? sums[0] / counts[0] : sums[1]) / mean;
}

struct Guess {
    SheetGrid grid;
    double contrast = 0;
};

Guess bestGuess(const QImage& image)
{
    const std::vector<double> across = stepsAcross(image, true);
    const std::vector<double> down = stepsAcross(image, false);
    Guess best;
    for (const int side : {16, 8, 32, 24, 48, 64}) {
        for (const auto& [margin, spacing] : {std::pair(0, 0), {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}}) {
            const auto fits = [side, inset = 2 * margin - spacing, period = side + spacing](int length) {
                return length >= side && (length - inset) % period == 0;
            };
            if (!fits(image.width()) || !fits(image.height()))
                continue;
            const double contrast =
                std::max(contrastOf(across, side + spacing, margin), contrastOf(down, side + spacing, margin));
            // Every line of a larger grid is one of the smaller too, so the larger must be clearly better.
            if (contrast > best.contrast * 1.6)
                best = {{{side, side}, margin, spacing}, contrast};
        }
    }
    return best;
}

} // namespace

SheetGrid guessGrid(const QImage& image)
{
    SheetGrid grid = bestGuess(image).grid;
    grid.cell = grid.cell.boundedTo(image.size());
    return grid;
}

bool looksLikeSheet(const QImage& image)
{
    constexpr int manyColors = 48;
    QSet<QRgb> colors;
    forEachCell(image.rect() & QRect(0, 0, sampledSide, sampledSide), [&](Cell at) {
        if (colors.size() <= manyColors)
            colors.insert(normalKey(image.pixel(at)));
    });
    return std::max(image.width(), image.height()) >= 64 &&
           (colors.size() > manyColors || bestGuess(image).contrast > 1.5);
}

} // namespace tilestride
