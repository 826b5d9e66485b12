#include "core/images/aseprite_blend.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tilestride {
namespace {

enum BlendMode {
    NormalMode,
    MultiplyMode,
    ScreenMode,
    OverlayMode,
    DarkenMode,
    LightenMode,
    DodgeMode,
    BurnMode,
    HardLightMode,
    SoftLightMode,
    DifferenceMode,
    ExclusionMode,
    HueMode,
    SaturationMode,
    ColorMode,
    LuminosityMode,
    AdditionMode,
    SubtractMode,
    DivideMode
};

int overShare(int part, int whole)
{
    return part == 0 ? 0 : part >= whole ? 255 : (255 * part + whole / 2) / whole;
}

int screened(int below, int above)
{
    return below + above - timesShare(below, above);
}

int hardLight(int ground, int light)
{
    return light < 128 ? timesShare(ground, 2 * light) : screened(ground, 2 * light - 255);
}

int softLight(int below, int above)
{
    const double ground = below / 255.0;
    const double light = above / 255.0;
    const double lifted = ground <= 0.25 ? ((16 * ground - 12) * ground + 4) * ground : std::sqrt(ground);
    const double mixed =
        light <= 0.5 ? ground - (1 - 2 * light) * ground * (1 - ground) : ground + (2 * light - 1) * (lifted - ground);
    return static_cast<int>(std::lround(mixed * 255));
}

int blendedChannel(int below, int above, int mode)
{
    switch (mode) {
    case MultiplyMode:
        return timesShare(below, above);
    case ScreenMode:
        return screened(below, above);
    case OverlayMode:
        return hardLight(above, below);
    case DarkenMode:
        return std::min(below, above);
    case LightenMode:
        return std::max(below, above);
    case DodgeMode:
        return overShare(below, 255 - above);
    case BurnMode:
        return 255 - overShare(255 - below, above);
    case HardLightMode:
        return hardLight(below, above);
    case SoftLightMode:
        return softLight(below, above);
    case DifferenceMode:
        return std::abs(below - above);
    case ExclusionMode:
        return below + above - 2 * timesShare(below, above);
    case AdditionMode:
        return std::min(below + above, 255);
    case SubtractMode:
        return std::max(below - above, 0);
    case DivideMode:
        return overShare(below, above);
    default:
        return above;
    }
}

/// Red, green and blue, from 0 to 1.
using Shares = std::array<double, 3>;

Shares sharesOf(QRgb color)
{
    return {qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
}

double luminosityOf(const Shares& color)
{
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

double saturationOf(const Shares& color)
{
    return std::ranges::max(color) - std::ranges::min(color);
}

Shares withSaturation(Shares color, double saturation)
{
    const double least = std::ranges::min(color);
    const double range = saturationOf(color);
    for (double& channel : color)
        channel = range > 0 ? (channel - least) * saturation / range : 0;
    return color;
}

Shares withLuminosity(Shares color, double wanted)
{
    const double lacking = wanted - luminosityOf(color);
    for (double& channel : color)
        channel += lacking;
    const double grey = luminosityOf(color);
    const auto [least, most] = std::ranges::minmax(color);
    for (double& channel : color) {
        if (least < 0 && grey > least)
            channel = grey + (channel - grey) * grey / (grey - least);
        if (most > 1 && most > grey)
            channel = grey + (channel - grey) * (1 - grey) / (most - grey);
    }
    return color;
}

/// It has the alpha of `above`.
QRgb blendedColor(QRgb below, QRgb above, int mode)
{
    if (mode < HueMode || mode > LuminosityMode)
        return qRgba(blendedChannel(qRed(below), qRed(above), mode), blendedChannel(qGreen(below), qGreen(above), mode),
                     blendedChannel(qBlue(below), qBlue(above), mode), qAlpha(above));
    const Shares ground = sharesOf(below);
    const Shares paint = sharesOf(above);
    const Shares color = mode == HueMode          ? withSaturation(paint, saturationOf(ground))
                         : mode == SaturationMode ? withSaturation(ground, saturationOf(paint))
                         : mode == ColorMode      ? paint
                                                  : ground;
    const Shares mixed = withLuminosity(color, luminosityOf(mode == LuminosityMode ? paint : ground));
    const auto whole = [](double share) { return std::clamp(static_cast<int>(255 * share), 0, 255); };
    return qRgba(whole(mixed[0]), whole(mixed[1]), whole(mixed[2]), qAlpha(above));
}

QRgb drawnNormally(QRgb below, QRgb above, int opacity)
{
    const int cover = timesShare(qAlpha(above), opacity);
    if (qAlpha(below) == 0 || cover == 255)
        return qRgba(qRed(above), qGreen(above), qBlue(above), cover);
    const int alpha = cover + qAlpha(below) - timesShare(cover, qAlpha(below));
    const auto channel = [&](int (*of)(QRgb)) { return of(below) + (of(above) - of(below)) * cover / alpha; };
    return qRgba(channel(qRed), channel(qGreen), channel(qBlue), alpha);
}

QRgb towards(QRgb from, QRgb to, int share)
{
    const auto channel = [&](int (*of)(QRgb)) { return of(from) + timesShare(of(to) - of(from), share); };
    if (qAlpha(from) > 0 && qAlpha(to) > 0)
        return qRgba(channel(qRed), channel(qGreen), channel(qBlue), channel(qAlpha));
    const QRgb color = qAlpha(from) == 0 ? to : from;
    return qRgba(qRed(color), qGreen(color), qBlue(color), channel(qAlpha));
}

} // namespace

QRgb asepriteBlend(QRgb below, QRgb above, int opacity, int mode)
{
    if (qAlpha(above) == 0)
        return below;
    const QRgb plain = drawnNormally(below, above, opacity);
    if (mode == NormalMode || qAlpha(below) == 0)
        return plain;
    const QRgb mixed = drawnNormally(below, blendedColor(below, above, mode), opacity);
    return towards(towards(plain, mixed, qAlpha(below)), mixed,
                   timesShare(qAlpha(below), timesShare(qAlpha(above), opacity)));
}

} // namespace tilestride
