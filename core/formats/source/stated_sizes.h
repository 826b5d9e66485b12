#pragma once

#include "core/formats/source/code_outline.h"

namespace tilestride::source {

/// The widths and heights that code states: as constants, as members, and in the declarations of arrays.
class StatedSizes {
public:
    explicit StatedSizes(const CodeOutline& code);

    /// The size of each layer of a flat list that starts at a token, if the text says.
    [[nodiscard]] std::optional<QSize> sizeOfList(int token, qint64 count) const;
    /// From "[6][10]" or "[10 * 6]", and whether their order says which is the width. Empty without them.
    [[nodiscard]] std::pair<QSize, bool> declaredSize(int token, qint64 count) const;
    [[nodiscard]] bool statesBothSides(int token) const
    {
        return !around(token, Width).empty() && !around(token, Height).empty();
    }
    /// Gives a grid the numbers that say its size. `layers` are in one list with it.
    void attach(FoundGrid& grid, int token, int layers) const;
    [[nodiscard]] std::optional<QSize> tileSizeFor(int token) const;

private:
    enum Meaning { Width, Height, TileWidth, TileHeight, TileSide };
    struct Number {
        int token = 0;
        int value = 0;
    };

    void note(const QString& name, Number number, int scope);
    /// Those that a token can see, the nearest first.
    [[nodiscard]] std::vector<Number> around(int token, Meaning meaning) const;
    /// Outermost first.
    [[nodiscard]] std::vector<Number> dimensionsOf(int name, int token) const;
    void attachDimensions(FoundGrid& grid, int token, int layers) const;

    const CodeOutline& m_code;
    QHash<std::pair<int, int>, std::vector<Number>> m_byScopeAndMeaning;
    QHash<QString, Number> m_byName;
};

} // namespace tilestride::source
