#pragma once

#include "core/images/art_file.h"
#include "core/model/project.h"

namespace tilestride {

/// The pixels of sheets, read from disk when first drawn. A copy shares what has been read.
class SheetImages {
public:
    /// Premultiplied, with the transparent colour cleared. Empty if the sheet cannot be read.
    [[nodiscard]] const ArtFile& art(const Sheet& sheet);
    /// Null for a collection. With a number, that of the nth alternate.
    [[nodiscard]] QImage image(const Sheet& sheet, int alternate = 0);
    /// The sheet as one picture: of an animation, its first frame.
    [[nodiscard]] QImage still(const Sheet& sheet);
    /// Null if the sheet has no image, or the frame lies outside it.
    [[nodiscard]] QImage frame(const Project& project, const Sprite& sprite, int frame);
    /// Where the nth alternate has a frame: where it was last seen, or else in the cell of the same number.
    [[nodiscard]] QRect placeInAlternate(const Sheet& sheet, const Frame& frame, int alternate);
    /// Why the sheet has no image, if it names one.
    [[nodiscard]] std::optional<Problem> problem(const Sheet& sheet);

    /// Makes frame() take each sheet's nth alternate, where it has one. 0 is the sheet itself.
    void showAlternate(int alternate);
    [[nodiscard]] int alternate() const { return m_alternate; }

    /// Shows other pixels in a frame's place, until its file is forgotten.
    void preview(const Sheet& sheet, const Frame& frame, const QImage& pixels);
    /// Reads the file again when it is next drawn.
    void forget(const QString& path);
    /// Changes whenever pictures made from these images have gone stale.
    [[nodiscard]] int revision() const { return m_revision; }

private:
    using CacheKey = std::pair<QString, std::optional<QRgb>>;

    struct Entry {
        ArtFile art;
        QImage still;
        std::optional<Problem> problem;
    };

    Shared<Entry>& load(const QString& path, std::optional<QRgb> transparent);

    std::map<CacheKey, Shared<Entry>> m_entries;
    int m_alternate = 0;
    int m_revision = 0;
};

/// The columns and rows by which a sheet's cells are numbered. A GIF that has several cells in a frame has only those.
[[nodiscard]] QSize numberedCellsOf(const QString& image, const SheetGrid& grid);

} // namespace tilestride
