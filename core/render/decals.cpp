#include "core/render/decals.h"

#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/images/images.h"
#include "core/render/draw_order.h"
#include "core/render/free_layer_painter.h"

namespace tilestride {

namespace {

constexpr int noBook = -1;

QImage clearImage(QSize size)
{
    QImage image = allocated(QImage(size, QImage::Format_ARGB32_Premultiplied));
    image.fill(0);
    return image;
}

} // namespace

class Decals::Gatherer {
public:
    Gatherer(Decals& decals, const LookResolver& looks)
        : m_decals(decals), m_looks(looks), m_view(looks.view()), m_project(m_view.project()),
          m_layers(m_view.allLayers()), m_lattice(m_view.level().lattice()),
          m_pixels(boundsOf(m_lattice.sizeInPixels()))
    {
    }

    std::vector<DecalLayer> gather()
    {
        const std::vector<DepthPass> passes = depthPassesOf(m_layers);
        std::vector<DecalLayer> all;
        int tileLayers = 0;
        for (int position = 0; position < std::ssize(m_layers); ++position) {
            const ProgressPart part(position, std::ssize(m_layers));
            const Layer& layer = m_layers[position];
            const int tileLayer = layer.tiles() ? tileLayers++ : -1;
            DecalLayer& gathered = all.emplace_back(DecalLayer{position, passes[position]});
            if (passes[position] != DepthPass::Sorted || !layer.visible)
                addLayer(gathered, tileLayer);
        }
        if (isSortedByDepth(m_layers)) {
            all.push_back({.pass = DepthPass::Sorted});
            addSorted(all);
        }
        std::ranges::stable_sort(all, {}, &DecalLayer::pass);
        return all;
    }

    [[nodiscard]] bool isTooLarge() const
    {
        return m_count > limits::engineDecals || m_decals.m_pixels > limits::artPixels;
    }

private:
    /// What the decals that are being added have in common.
    struct Pen {
        std::vector<Decal>& decals;
        int layer;
        QRgb tint;
        int depth = 0;
    };

    void addLayer(DecalLayer& gathered, int tileLayer)
    {
        const Layer& layer = m_layers[gathered.layer];
        // The tiles of a layer fade as one, and objects and the sprites of rules show through each other.
        gathered.opacity = layer.tiles() || layer.image() ? layer.opacity : 1;
        const Pen pen{gathered.decals, gathered.layer,
                      faded(layer.tint.value_or(noTint), layer.tiles() || layer.image() ? 1 : layer.opacity)};
        if (layer.tiles()) {
            forEachCellInOrder(layer, [&](Cell cell) { addCell(pen, {.tileLayer = tileLayer, .cell = cell}); });
        } else if (layer.rules()) {
            for (const RuleSprite& each :
                 m_looks.ruleSpritesIn(layer.id, m_looks.engineOf(layer.id).lattice(m_view).bounds()))
                addRuleSprite(pen, each);
        } else if (layer.objects()) {
            for (const MapObject* object :
                 inDrawingOrder(layer.objects()->objects.records(), *layer.objects(), m_lattice))
                addObject(pen, *object);
        } else if (layer.image()) {
            addImage(pen, *layer.image());
        }
    }

    void addSorted(std::vector<DecalLayer>& all)
    {
        for (const DepthItem& item : itemsByDepth(m_looks, m_pixels)) {
            const Layer& layer = m_layers[item.layer];
            if (!layer.visible)
                continue;
            const double depth =
                std::clamp<double>(item.depth.value_or(0), -limits::worldCoordinate, limits::worldCoordinate);
            const Pen pen{(item.depth ? all.back() : all[item.layer]).decals, item.layer,
                          faded(layer.tint.value_or(noTint), layer.opacity), qCeil(depth)};
            item.object   ? addObject(pen, *item.object)
            : item.ofRule ? addRuleSprite(pen, *item.ofRule)
                          : addCell(pen, item);
        }
    }

    template <typename Visit>
    void forEachCellInOrder(const Layer& layer, const Visit& visit) const
    {
        const Lattice lattice = m_view.level().latticeOf(layer);
        if (!lattice.isSquare())
            return lattice.forEachBoxOver(m_pixels, [&](Cell cell, QPoint) { visit(cell); });
        forEachInOrder(lattice.bounds(), m_view.level().settings.drawOrder, [&](Cell cell) {
            if (cell.x() == 0)
                reportProgress(cell.y(), lattice.size().height());
            visit(cell);
        });
    }

    void addCell(const Pen& pen, const DepthItem& item)
    {
        const Layer& layer = m_layers[pen.layer];
        const CellContent content = layer.tiles()->cells.at(item.cell);
        const Tile* tile = content                            ? m_view.legend(item.tileLayer).tiles.find(content.tile())
                           : m_looks.spillsOn(item.tileLayer) ? &noTile()
                                                              : nullptr;
        if (!tile)
            return;
        const Lattice lattice = m_view.level().latticeOf(layer);
        const QRect box = lattice.boxOf(item.cell);
        const LookResolver* own = m_looks.withOwnCells(item.tileLayer);
        const auto put = [&](int book) {
            add(pen, {.book = book,
                      .at = box.topLeft() + layer.offset,
                      .cell = own ? m_lattice.cellAt(box.center()) : item.cell,
                      .isOfMob = isMobRole(tile->role)});
        };
        if (!tile->looks)
            put(bookOfSwatch(*tile, lattice, pen.tint));
        const CellSprites drawn = (own ? *own : m_looks).spritesAt(own ? 0 : item.tileLayer, item.cell, *tile);
        for (int position = item.firstSprite; position < drawn.sprites.size() && position < item.endSprite;
             ++position) {
            const int book =
                bookOfSprite(drawn.sprites[position], position < drawn.own ? content.flips() : 0, lattice, pen.tint);
            put(book == noBook && position == 0 && tile->id ? bookOfSwatch(*tile, lattice, pen.tint) : book);
        }
    }

    void addRuleSprite(const Pen& pen, const RuleSprite& each)
    {
        const Layer& layer = m_layers[pen.layer];
        const Lattice lattice = m_looks.engineOf(layer.id).lattice(m_view);
        const QRect box = lattice.boxOf(each.cell);
        add(pen, {.book = bookOfSprite(each.sprite, each.flips, lattice, faded(pen.tint, each.opacity)),
                  .at = box.topLeft() + each.shift + layer.offset,
                  .cell = m_lattice.cellAt(box.center())});
    }

    void addObject(const Pen& pen, const MapObject& object)
    {
        const QPoint offset = m_layers[pen.layer].offset;
        const Sprite* sprite = m_project.sprites.find(object.sprite);
        // An upright one is drawn from the nearest pixel. What reaches far out of the level is not kept.
        const QRectF box = object.toLevel().mapRect(object.drawnBox());
        const bool isUpright =
            sprite && !object.text && object.rotation == 0 && object.ground == 0 && box.size() == box.size().toSize();
        const QPointF snap = isUpright ? box.topLeft().toPoint() - box.topLeft() : QPointF();
        const QRectF kept = m_pixels.translated(-offset) + (QMargins() + limits::spriteSide);
        const QRect area = isUpright ? (box.translated(snap) & kept).toRect() : (box & kept).toAlignedRect();
        const QPointF corner = area.topLeft() - snap;
        if (area.isEmpty() || !(sprite || object.text))
            return;
        const QByteArray key =
            bytesOf('o', object.sprite, object.text ? object.id : ObjectId(),
                    ((object.position - corner) * 256).toPoint(), area.size(), object.drawnBox(), object.rotation,
                    object.flips, object.opacity, object.keepsAspect, object.ground, pen.tint);
        const auto imageOf = [&](int frame) {
            QImage image = clearImage(area.size());
            QPainter painter(&image);
            painter.translate(-corner);
            MapObject shown = object;
            shown.visible = true;
            paintObject(painter, m_project, shown, m_decals.m_pieces.images(), {},
                        [frame](const Sprite&) { return frame; });
            painter.end();
            tintImage(image, pen.tint);
            return image;
        };
        const int book = bookFor(key, tilestride::areaOf(area.size()) * (sprite ? std::ssize(sprite->frames) : 1), [&] {
            if (sprite && m_decals.m_pieces.images().frame(m_project, *sprite, 0).isNull())
                m_decals.m_missing.insert(m_project.sheets[sprite->frames.front().sheet].image);
            return sprite ? Flipbook::of(*sprite, imageOf) : Flipbook::still(imageOf(0));
        });
        add(pen, {.book = book,
                  .at = area.topLeft() + offset,
                  .cell = object.cell(m_lattice, offset),
                  .isOfMob = isMobRole(roleOf(object, m_project.objectTypes)),
                  .isHidden = !object.visible,
                  .object = object.id});
    }

    void addImage(const Pen& pen, const ImageLayer& layer)
    {
        const Sheet* sheet = m_project.sheets.find(layer.sheet);
        const QSize size = sheet ? m_decals.m_pieces.images().still(*sheet).size() : QSize(0, 0);
        if (size.isEmpty()) {
            if (sheet && !sheet->image.isEmpty())
                m_decals.m_missing.insert(sheet->image);
            return;
        }
        // A small image that repeats would take very many decals.
        constexpr int leastSide = 128;
        const QSize step(size.width() * (layer.repeatsAcross ? ceilDiv(leastSide, size.width()) : 1),
                         size.height() * (layer.repeatsDown ? ceilDiv(leastSide, size.height()) : 1));
        const int book = bookFor(bytesOf('i', sheet->id, step, pen.tint), tilestride::areaOf(step), [&] {
            QImage image = clearImage(step);
            QPainter(&image).fillRect(image.rect(), QBrush(m_decals.m_pieces.images().still(*sheet)));
            tintImage(image, pen.tint);
            return Flipbook::still(image);
        });
        const QPoint offset = m_layers[pen.layer].offset;
        const auto rangeOf = [](bool repeats, int first, int side, int length) {
            return repeats ? std::pair(first + floorDiv(-first, side) * side, length) : std::pair(first, first + 1);
        };
        const auto [left, right] = rangeOf(layer.repeatsAcross, offset.x(), step.width(), m_pixels.width());
        const auto [top, bottom] = rangeOf(layer.repeatsDown, offset.y(), step.height(), m_pixels.height());
        for (int y = top; y < bottom && !isTooLarge(); y += step.height())
            for (int x = left; x < right; x += step.width())
                add(pen, {.book = book, .at = {x, y}});
    }

    void add(const Pen& pen, Decal decal)
    {
        decal.layer = pen.layer;
        decal.depth = pen.depth;
        if (decal.book != noBook && ++m_count <= limits::engineDecals)
            pen.decals.push_back(decal);
    }

    [[nodiscard]] Pieces& piecesFor(const Lattice& lattice) const
    {
        return lattice.boxSize() == m_lattice.boxSize() ? m_decals.m_pieces : m_decals.m_pieces.forCells(lattice);
    }

    [[nodiscard]] static QImage imageOf(const Piece& piece, QSize size, QRgb tint)
    {
        QImage image =
            piece.pixels ? piece.image.convertToFormat(QImage::Format_ARGB32_Premultiplied) : clearImage(size);
        if (tint != noTint)
            tintImage(image, tint);
        return image;
    }

    int bookOfSwatch(const Tile& tile, const Lattice& lattice, QRgb tint)
    {
        const QRgb color = swatchColor(tile.keys);
        return bookFor(bytesOf('c', color, lattice.boxSize(), tint), tilestride::areaOf(lattice.boxSize()), [&] {
            return Flipbook::still(imageOf(piecesFor(lattice).swatch(color, {}), lattice.boxSize(), tint));
        });
    }

    int bookOfSprite(SpriteId id, unsigned flips, const Lattice& lattice, QRgb tint)
    {
        const QByteArray key = bytesOf('s', id, flips, lattice.boxSize(), tint);
        if (const auto known = m_decals.m_numbers.constFind(key); known != m_decals.m_numbers.constEnd())
            return *known;
        const Sprite& sprite = m_project.sprites[id];
        const QRect area = areaOfSprite(sprite, lattice, flips);
        if (m_decals.m_pieces.images().frame(m_project, sprite, 0).isNull()) {
            if (!m_project.sheets[sprite.frames.front().sheet].image.isEmpty())
                m_decals.m_missing.insert(m_project.sheets[sprite.frames.front().sheet].image);
            return m_decals.m_numbers[key] = noBook;
        }
        return bookFor(key, tilestride::areaOf(area.size()) * std::ssize(sprite.frames), [&] {
            const auto pieceOf = [&](int frame) -> const Piece& {
                return piecesFor(lattice).sprite(m_project, sprite, frame, flips);
            };
            Flipbook book = Flipbook::of(sprite, [&](int frame) { return imageOf(pieceOf(frame), area.size(), tint); });
            book.offset = area.topLeft();
            return book;
        });
    }

    template <typename Make>
    int bookFor(const QByteArray& key, qint64 pixels, const Make& make)
    {
        if (const auto known = m_decals.m_numbers.constFind(key); known != m_decals.m_numbers.constEnd())
            return *known;
        m_decals.m_pixels += pixels;
        if (isTooLarge())
            return noBook;
        m_decals.m_books.push_back(make());
        return m_decals.m_numbers[key] = static_cast<int>(m_decals.m_books.size()) - 1;
    }

    Decals& m_decals;
    const LookResolver& m_looks;
    const LevelView& m_view;
    const Project& m_project;
    const Layers& m_layers;
    Lattice m_lattice;
    QRect m_pixels;
    qint64 m_count = 0;
};

Decals::Decals(SheetImages& images, const Lattice& lattice) : m_pieces(images, lattice, lattice.boxSize()) {}

Result<std::vector<DecalLayer>> Decals::of(const LookResolver& looks)
{
    const Level& level = looks.view().level();
    TILESTRIDE_CHECK(limits::checkEngineCells(level.size, level.name));
    Gatherer gatherer(*this, looks);
    std::vector<DecalLayer> layers = gatherer.gather();
    if (gatherer.isTooLarge())
        return fail(
            "limit",
            fmt(Tr::tr("“%1” draws too much for this export, which takes %2 sprites a level, with %3 pixels of art"),
                level.name, limits::engineDecals, limits::artPixels));
    return layers;
}

} // namespace tilestride
