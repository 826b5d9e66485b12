#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace tilestride {

/// Division that rounds down for negative values too.
template <typename T>
[[nodiscard]] constexpr T floorDiv(T value, T divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

template <typename T>
[[nodiscard]] constexpr T ceilDiv(T value, T divisor)
{
    return -floorDiv(-value, divisor);
}

/// The first number of a range for which something holds that holds from there on, or else its end.
template <typename Holds>
[[nodiscard]] constexpr int firstWhere(int first, int end, Holds holds)
{
    while (first < end) {
        if (const int middle = first + (end - first) / 2; holds(middle))
            end = middle;
        else
            first = middle + 1;
    }
    return end;
}

/// Moves a value by at most a step.
[[nodiscard]] constexpr int towards(int value, int target, int step)
{
    return value + std::clamp(target - value, -step, step);
}

/// A cell, a position or a size.
struct Point {
    int x = 0;
    int y = 0;

    [[nodiscard]] constexpr bool isNull() const { return x == 0 && y == 0; }
    [[nodiscard]] int manhattanLength() const { return std::abs(x) + std::abs(y); }

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator-() const { return {-x, -y}; }
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
    auto operator<=>(const Point&) const = default;
};

struct Box {
    Point corner;
    Point size;

    [[nodiscard]] constexpr Point end() const { return corner + size; }
    [[nodiscard]] constexpr bool contains(Point point) const
    {
        return point.x >= corner.x && point.y >= corner.y && point.x < end().x && point.y < end().y;
    }
    /// Whether the two overlap, or meet at a side or a corner.
    [[nodiscard]] constexpr bool touches(const Box& other) const
    {
        return corner.x <= other.end().x && other.corner.x <= end().x && corner.y <= other.end().y &&
               other.corner.y <= end().y;
    }
    [[nodiscard]] constexpr Box grownBy(Point margin) const { return {corner - margin, size + margin * 2}; }
    [[nodiscard]] constexpr Box united(const Box& other) const
    {
        const Point first{std::min(corner.x, other.corner.x), std::min(corner.y, other.corner.y)};
        return {first, Point{std::max(end().x, other.end().x), std::max(end().y, other.end().y)} - first};
    }
    /// Row by row.
    template <typename Visit>
    constexpr void forEach(Visit visit) const
    {
        for (int y = corner.y; y < end().y; ++y)
            for (int x = corner.x; x < end().x; ++x)
                visit(Point{x, y});
    }
    bool operator==(const Box&) const = default;
};

/// Values of these hashes are stored or drawn, and so must be the same in every release and on every platform.
[[nodiscard]] constexpr std::uint64_t mixed(std::uint64_t value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ value >> 27) * 0x94d049bb133111ebULL;
    return value ^ value >> 31;
}

[[nodiscard]] constexpr std::uint64_t hashOf(std::uint64_t seed, int x, int y)
{
    return mixed(mixed(seed + 1) ^
                 (std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(y)));
}

} // namespace tilestride
