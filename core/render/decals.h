#pragma once

#include "core/render/flipbook.h"
#include "core/render/pieces.h"
#include "core/resolve/depth_order.h"

namespace tilestride {

/// A picture at a place in a level.
struct Decal {
    int book = 0; ///< Among the Decals' books.
    QPoint at;
    Cell cell;     ///< The level's cell that it is drawn for, or is nearest to.
    int layer = 0; ///< Among the level's effective layers.
    int depth = 0; ///< If it stands: the level's y at which it does.
    bool isOfMob = false;
    bool isHidden = false; ///< An object that a game may come to show.
    ObjectId object;
};

struct DecalLayer {
    static constexpr int ofAllSorted = -1;

    int layer = ofAllSorted;
    DepthPass pass = DepthPass::Under;
    double opacity = 1; ///< What is not in its pictures already.
    std::vector<Decal> decals;

    /// It has all that stands on the layers which are sorted by depth, whose own have what lies flat.
    [[nodiscard]] bool stands() const { return layer == ofAllSorted; }
};

/// Takes a level apart into the pictures that the renderer draws of it, each scaled, flipped and tinted already. So an
/// engine that can only copy pixels draws the same.
class Decals {
public:
    Decals(SheetImages& images, const Lattice& lattice);

    /// In drawing order, hidden layers too. Snapshots of a level that have the same layers give the same ones here, and
    /// share their books.
    [[nodiscard]] Result<std::vector<DecalLayer>> of(const LookResolver& looks);

    [[nodiscard]] const std::vector<Flipbook>& books() const { return m_books; }
    [[nodiscard]] QRect areaOf(const Decal& decal) const { return m_books[decal.book].area().translated(decal.at); }
    /// The images in which pixels were looked for and not found.
    [[nodiscard]] const std::set<QString>& missing() const { return m_missing; }

private:
    class Gatherer;

    Pieces m_pieces;
    std::vector<Flipbook> m_books;
    QHash<QByteArray, int> m_numbers;
    qint64 m_pixels = 0;
    std::set<QString> m_missing;
};

/// The bytes of some plain values, as the key of a hash.
template <typename... Values>
[[nodiscard]] QByteArray bytesOf(const Values&... values)
{
    QByteArray bytes;
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(Values)), ...);
    return bytes;
}

} // namespace tilestride
