#include "core/play/motion_compiler.h"

#include "core/base/limits.h"

namespace tilestride {
namespace {

int perTick(double cellsPerSecond)
{
    return static_cast<int>(cellsPerSecond * unitsPerCell / ticksPerSecond);
}

int atLeastATick(double seconds)
{
    return std::max(1, ticksOf(seconds));
}

int wholeNumber(double number)
{
    return qRound(number);
}

struct Conversion {
    double Tuning::*from;
    int Speeds::*to;
    int (*convert)(double);
};

constexpr std::array<Conversion, 19> conversions{{
    {&Tuning::walkSpeed, &Speeds::walk, perTick},
    {&Tuning::walkSpeed, &Speeds::noClip, [](double speed) { return perTick(2 * speed); }},
    {&Tuning::stepSpeed, &Speeds::step, perTick},
    {&Tuning::flySpeed, &Speeds::fly, perTick},
    {&Tuning::runSpeed, &Speeds::run, perTick},
    {&Tuning::climbSpeed, &Speeds::climb, perTick},
    {&Tuning::jumpHeight, &Speeds::jumpHeight, unitsOf},
    {&Tuning::jumpSeconds, &Speeds::jumpTicks, ticksOf},
    {&Tuning::accelerationSeconds, &Speeds::accelerationTicks, atLeastATick},
    {&Tuning::frictionSeconds, &Speeds::frictionTicks, atLeastATick},
    {&Tuning::fallSpeed, &Speeds::fallLimit, [](double speed) { return speed > 0 ? std::max(1, perTick(speed)) : 0; }},
    {&Tuning::jumpCut, &Speeds::jumpCutPercent, [](double times) { return qRound(100 * times); }},
    {&Tuning::coyoteSeconds, &Speeds::coyoteTicks, ticksOf},
    {&Tuning::jumpBufferSeconds, &Speeds::bufferTicks, ticksOf},
    {&Tuning::heroWidth, &Speeds::width, unitsOf},
    {&Tuning::heroHeight, &Speeds::height, unitsOf},
    {&Tuning::airJumps, &Speeds::airJumps, wholeNumber},
    {&Tuning::wallJump, &Speeds::wallJump, wholeNumber},
    {&Tuning::dash, &Speeds::dash, unitsOf},
}};

} // namespace

int unitsOf(double cells)
{
    return qRound(cells * unitsPerCell);
}

int ticksOf(double seconds)
{
    return qRound(seconds * ticksPerSecond);
}

Speeds speedsOf(const Tuning& tuning)
{
    Speeds speeds;
    for (const Conversion& each : conversions)
        speeds.*each.to = each.convert(tuning.*each.from);
    return speeds;
}

Ability abilityOf(int item, const TuningChanges& changes)
{
    Ability ability{item};
    for (const TuningField& field : tuningFields)
        for (const Conversion& each : conversions)
            if (each.from == field.value && changes.contains(field.name))
                ability.numbers.emplace_back(each.to, each.convert(changes[field.name]));
    return ability;
}

Speeds speedsOf(const Tuning& tuning, const Abilities& abilities, const QStringList& items)
{
    std::vector<Ability> his;
    for (const QString& item : items)
        his.push_back(abilityOf(0, abilities.value(item)));
    return withAbilities(speedsOf(tuning), his, [](int) { return true; });
}

MovingPlatform platformOf(const PlatformPath& path, std::uint64_t source)
{
    const auto within = [](double cells) {
        return unitsOf(std::clamp<double>(cells, -limits::levelSide, 2 * limits::levelSide));
    };
    constexpr double longestRound = 1 << 30;
    MovingPlatform platform{.source = source, .halfWidth = std::max(1, unitsOf(path.span / 2))};
    for (const QPointF point : path.round) {
        const Point next{within(point.x()), within(point.y())};
        if (!platform.path.empty() && next == platform.path.back())
            continue;
        const Point way = platform.path.empty() ? Point() : next - platform.path.back();
        const double ticks = std::ceil(std::hypot(way.x, way.y) / std::max(1, perTick(path.speed)));
        if (!platform.path.empty() && platform.ticks.back() + ticks > longestRound)
            break;
        platform.ticks.push_back(platform.path.empty() ? 0 : platform.ticks.back() + static_cast<int>(ticks));
        platform.path.push_back(next);
    }
    if (platform.path.size() == 1) { // It stands still.
        platform.path.push_back(platform.path.front());
        platform.ticks.push_back(1);
    }
    return platform;
}

} // namespace tilestride
