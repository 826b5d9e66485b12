#pragma once

#include "core/formats/patch/text_patch.h"

#include <QImage>

namespace tilestride {

/// The map and the sprites in the text of a PICO-8 cartridge. What a section leaves out at its end is 0.
class Cartridge {
public:
    static constexpr int mapWidth = 128;
    static constexpr int ownRows = 32;
    static constexpr int allRows = 64; ///< The lower half is also the lower half of the sprite sheet.

    explicit Cartridge(QByteArray text);

    [[nodiscard]] Status check(const QString& file) const;
    /// A byte for each cell, row by row.
    [[nodiscard]] QByteArray cells(int rows) const;
    [[nodiscard]] QByteArray withCells(const QByteArray& wanted) const;
    /// Black is clear, as the map is drawn.
    [[nodiscard]] QImage sheet() const;

private:
    struct Section {
        QByteArray heading;
        int digitsInRow = 0;
        int end = -1; ///< Of its last line, if it is there.
        std::vector<Span> rows;
    };

    [[nodiscard]] int digitAt(const Section& section, int position) const;
    void patchSection(TextPatch& patch, const Section& section, int firstDigit, const QByteArray& digits) const;

    QByteArray m_text;
    Section m_sprites{"__gfx__", 128};
    Section m_map{"__map__", 256};
};

} // namespace tilestride
