#include "core/resolve/rule_random.h"

#include <cmath>
#include <noisegen.h>

namespace tilestride {

namespace {

double gradientNoise(int seed, QPointF place)
{
    constexpr qint64 period = 50;
    const QPointF first(std::floor(place.x()), std::floor(place.y()));
    const QPointF within = place - first;
    const auto wrapped = [](double line) {
        return static_cast<int>((static_cast<qint64>(line) % period + period) % period);
    };
    const auto corner = [&](int across, int down) {
        const int column = wrapped(first.x() + across);
        const int row = wrapped(first.y() + down);
        return noise::GradientNoise3D(column + within.x() - across, row + within.y() - down, 0, column, row, 0, seed);
    };
    const auto mix = [](double from, double to, double share) {
        return from + share * share * share * (share * (share * 6 - 15) + 10) * (to - from);
    };
    return mix(mix(corner(0, 0), corner(1, 0), within.x()), mix(corner(0, 1), corner(1, 1), within.x()), within.y());
}

} // namespace

int ruleRoll(qint64 seed, Cell cell, int limit)
{
    const auto first = static_cast<qint32>(seed + qint64{374761393} * cell.x() + qint64{668265263} * cell.y());
    // JavaScript rounds this product to a double before it keeps the low bits.
    const auto second =
        static_cast<qint32>(static_cast<qint64>(static_cast<double>(first ^ (first >> 13)) * 1274126177.0));
    return (second ^ (second >> 16)) % limit;
}

double ruleNoise(qint64 seed, QPointF place, int octaves)
{
    double sum = 0;
    for (int octave = 0; octave < octaves; ++octave)
        sum += gradientNoise(static_cast<int>(seed + octave), place * (1 << octave)) / (1 << octave);
    return sum;
}

} // namespace tilestride
