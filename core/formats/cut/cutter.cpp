#include "core/formats/cut/cutter.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/progress.h"
#include "core/formats/game_images.h"
#include "core/images/images.h"
#include <QPainter>
#include <numeric>

namespace tilestride {

namespace {

/// The times at which any of some animations turns a page, and last the time at which all begin again.
struct Timeline {
    std::vector<qint64> times;
    bool isExact = true;
};

qint64 lengthOf(const Flipbook* book)
{
    return std::transform_reduce(book->pages.begin(), book->pages.end(), qint64{0}, std::plus(),
                                 std::mem_fn(&Flipbook::Page::durationMs));
}

/// Nothing, if there would be more than so many pages.
std::optional<std::vector<qint64>> turnsWithin(const std::vector<const Flipbook*>& books, qint64 period, qsizetype most)
{
    std::set<qint64> times{period};
    for (const Flipbook* book : books) {
        for (qint64 time = 0, page = 0; time < period;
             time += book->pages[page++ % std::ssize(book->pages)].durationMs) {
            times.insert(time);
            if (std::ssize(times) > most + 1)
                return std::nullopt;
        }
    }
    return std::vector(times.begin(), times.end());
}

Timeline timelineOf(const std::vector<const Flipbook*>& books)
{
    const Flipbook* longest = *std::ranges::max_element(books, {}, lengthOf);
    qsizetype mostPages = 64;
    qint64 period = 1;
    for (const Flipbook* book : books) {
        mostPages = std::max<qsizetype>(mostPages, std::ssize(book->pages));
        period = std::min<qint64>(std::lcm(period, lengthOf(book)), std::numeric_limits<int>::max());
    }
    if (const auto times = turnsWithin(books, period, mostPages))
        return {*times, std::ranges::all_of(books, &Flipbook::loops)};
    // One round of the longest, in which the others may have to wait for its pages.
    const auto once = turnsWithin(books, lengthOf(longest), mostPages);
    return {once ? *once : *turnsWithin({longest}, lengthOf(longest), mostPages), false};
}

bool isClear(const Flipbook& book)
{
    return std::ranges::all_of(book.pages, [](const Flipbook::Page& page) {
        return std::ranges::all_of(std::span(page.image.constBits(), page.image.sizeInBytes()), std::logical_not());
    });
}

/// Calls `visit` with each run of items that have the same key.
template <typename Item, typename KeyOf, typename Visit>
void forEachRun(std::span<const Item> items, const KeyOf& keyOf, const Visit& visit)
{
    for (auto from = items.begin(); from != items.end();) {
        const auto to = std::find_if(from, items.end(), [&](const Item& item) { return keyOf(item) != keyOf(*from); });
        visit(std::span(from, to));
        from = to;
    }
}

} // namespace

Cutter::Cutter(Writing& writing, QString kind)
    : m_writing(writing), m_kind(std::move(kind)), m_looks(LevelView(writing.project, writing.level.id)),
      m_lattice(view().level().lattice()), m_decals(m_images, m_lattice), m_tiles(m_lattice.boxSize()),
      m_cellMask(cellOfColor(noTint, m_lattice.boxSize(), m_lattice))
{
}

Result<std::vector<DecalLayer>> Cutter::gather()
{
    return m_decals.of(m_looks);
}

std::vector<Cutter::Share> Cutter::sharesOf(const DecalLayer& layer, bool keepsBoxes) const
{
    std::vector<Share> shares;
    for (const Decal& decal : layer.decals) {
        const QRect area = m_decals.areaOf(decal);
        const QRect reach =
            m_lattice.isSquare() ? m_lattice.bounds() : m_lattice.bounds() + (QMargins() + limits::ruleStampReach);
        forEachCell(keepsBoxes ? rectOf(decal.cell) : m_lattice.cellsOver(area) & reach, [&](Cell cell) {
            if (m_lattice.boxOf(cell).intersects(area))
                shares.push_back({cell, &decal});
        });
    }
    std::ranges::stable_sort(shares, readsBefore, &Share::cell);
    return shares;
}

CutCells Cutter::cut(const DecalLayer& layer)
{
    const Layers& layers = view().allLayers();
    const int tileLayer =
        layers[layer.layer].tiles()
            ? static_cast<int>(std::ranges::find(view().layers(), layers[layer.layer].id, &Layer::id) -
                               view().layers().begin())
            : none;
    // Diamonds and hexagons that stay within their boxes need no cutting, though those boxes overlap.
    const bool keepsBoxes = tileLayer != none && std::ranges::all_of(layer.decals, [&](const Decal& decal) {
                                return m_lattice.boxOf(decal.cell).contains(m_decals.areaOf(decal));
                            });
    std::vector<Share> shares = sharesOf(layer, keepsBoxes);
    if (tileLayer != none) {
        // A tile that draws nothing here still says what the cell is.
        const auto drawn = std::ssize(shares);
        forEachCell(m_lattice.bounds(), [&](Cell cell) {
            if (view().contentAt(tileLayer, cell))
                shares.push_back({cell});
        });
        std::ranges::inplace_merge(shares, shares.begin() + drawn, readsBefore, &Share::cell);
    }
    CutCells cells;
    forEachRun(Shares(shares), std::mem_fn(&Share::cell), [&](Shares run) {
        reportProgress(run.data() - shares.data(), std::ssize(shares));
        const Cell cell = run.front().cell;
        const bool isPainted = !run.back().decal;
        const int tile = tileFor(cell, run.first(run.size() - (isPainted ? 1 : 0)),
                                 {.tile = isPainted ? view().tileAt(tileLayer, cell) : nullptr}, keepsBoxes);
        if (tile != none)
            cells.emplace_back(cell, tile);
    });
    return cells;
}

std::vector<CutCells> Cutter::cutStanding(const DecalLayer& layer, Standing way)
{
    const std::vector<Share> shares = sharesOf(layer, false);
    std::vector<CutCells> layers(way == Standing::FeetAndTops ? 2 : 0);
    forEachRun(Shares(shares), std::mem_fn(&Share::cell), [&](Shares ofCell) {
        reportProgress(ofCell.data() - shares.data(), std::ssize(shares));
        const Cell cell = ofCell.front().cell;
        const QRect box = m_lattice.boxOf(cell);
        const auto keyOf = [&](const Share& share) {
            const int depth = share.decal->depth - box.top();
            return way == Standing::ByDepth ? depth : depth > box.height() ? 1 : 0;
        };
        std::size_t rank = 0;
        forEachRun(ofCell, keyOf, [&](Shares run) {
            const int tile = tileFor(cell, run, {.depth = way == Standing::ByDepth ? keyOf(run.front()) : 0}, false);
            if (tile == none)
                return;
            const std::size_t position = way == Standing::ByDepth ? rank++ : keyOf(run.front());
            layers.resize(std::max(layers.size(), position + 1));
            layers[position].emplace_back(cell, tile);
        });
    });
    return layers;
}

int Cutter::tileFor(Cell cell, Shares shares, CutTile tile, bool keepsBox)
{
    QByteArray key = bytesOf(reinterpret_cast<quintptr>(tile.tile), tile.depth, keepsBox);
    for (const Share& share : shares)
        key += bytesOf(share.decal->book, share.decal->at - m_lattice.boxOf(cell).topLeft());
    if (const auto known = m_known.constFind(key); known != m_known.constEnd())
        return *known;
    if (m_tiles.areTooMany())
        return none;
    tile.book = composed(cell, shares, keepsBox);
    return m_known[key] = !tile.tile && isClear(tile.book) ? none : m_tiles.add(std::move(tile));
}

Flipbook Cutter::composed(Cell cell, Shares shares, bool keepsBox)
{
    const QRect box = m_lattice.boxOf(cell);
    const auto imageAt = [&](qint64 timeMs) {
        QImage image = swatchImage(0, {}, box.size());
        QPainter painter(&image);
        for (const Share& share : shares)
            painter.drawImage(m_decals.areaOf(*share.decal).topLeft() - box.topLeft(),
                              m_decals.books()[share.decal->book].at(timeMs));
        if (!keepsBox && !m_lattice.isSquare()) {
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.drawImage(0, 0, m_cellMask);
        }
        painter.end();
        return image;
    };
    std::vector<const Flipbook*> animated;
    for (const Share& share : shares)
        if (const Flipbook& book = m_decals.books()[share.decal->book]; book.pages.size() > 1)
            animated.push_back(&book);
    if (animated.empty())
        return Flipbook::still(imageAt(0));
    const Timeline line = timelineOf(animated);
    Flipbook book;
    for (std::size_t next = 1; next < line.times.size(); ++next) {
        const QImage image = imageAt(line.times[next - 1]);
        if (book.pages.empty() || book.pages.back().image != image)
            book.pages.push_back({image});
        book.pages.back().durationMs += static_cast<int>(line.times[next] - line.times[next - 1]);
    }
    m_changesAnimations |= !line.isExact && book.pages.size() > 1;
    return book;
}

std::pair<CutCells, CutCells> Cutter::marks()
{
    const auto markOf = [&](Passage passage, const Slabs& shape) {
        const QRgb color = passage == Passage::Blocked    ? 0x80ff3030
                           : passage == Passage::Platform ? 0x8030a0ff
                           : passage == Passage::Ladder   ? 0x8030e060
                                                          : 0x80ffb020;
        return m_tiles.add({.book = Flipbook::still(cellOfColor(color, m_lattice.boxSize(), m_lattice)),
                            .passage = passage,
                            .shape = shape});
    };
    const bool hasShapes =
        m_lattice.isSquare() && view().mayHaveShapes() && view().level().settings.movement != Movement::Step;
    std::map<std::pair<Passage, Slabs>, int> known;
    std::pair<CutCells, CutCells> marks;
    forEachCell(m_lattice.bounds(), [&](Cell cell) {
        const Passage passage = view().passageAt(cell);
        if (passage == Passage::Unset || passage == Passage::Open)
            return;
        const Slabs shape = hasShapes && passage == Passage::Blocked ? view().shapeAt(cell) : Slabs();
        const auto [mark, isNew] = known.try_emplace({passage, shape});
        if (isNew)
            mark->second = markOf(passage, shape);
        (passage == Passage::Blocked ? marks.first : marks.second).emplace_back(cell, mark->second);
    });
    return marks;
}

QString Cutter::sheetPath() const
{
    // Engines on the web take the name for an address.
    const QString stem = stemOf(m_writing.target.path).replace(u'%', "_25").replace(u'#', "_23");
    return fmt("%1/%2.%3.png", folderOf(m_writing.target.path), stem, m_kind);
}

Result<CutTiles::Sheet> Cutter::finish()
{
    if (m_tiles.areTooMany())
        return fail("limit",
                    fmt(Tr::tr("the cells of “%1” look so different that their tiles would have more than %2 pixels"),
                        view().level().name, limits::artPixels));
    if (m_changesAnimations)
        warn(m_writing.losses,
             {"animation-lost", Tr::tr("a cell has one animation, which loops, so those that play once "
                                       "or lie on others of another length will differ")});
    for (const QString& image : m_decals.missing())
        if (!image.isEmpty())
            warn(m_writing.losses,
                 {"sheet-missing", Tr::tr("it cannot be read or has become too small, so its art is left out"), image});
    auto sheet = m_tiles.sheet();
    TILESTRIDE_CHECK(sheet);
    warnOfLargeImage(m_writing.losses, sheet->image.size(), sheetPath());
    const auto bytes = encodePng(sheet->image, sheetPath());
    TILESTRIDE_CHECK(bytes);
    m_writing.files.push_back({sheetPath(), *bytes});
    return sheet;
}

} // namespace tilestride
