#include "core/review/diff_picture.h"

#include "core/base/progress.h"
#include "core/formats/map_format.h"
#include "core/model/reframing.h"
#include "core/render/renderer.h"
#include "core/review/frames.h"
#include <QPainter>

namespace tilestride {

namespace {

const QColor pictureGround(0x20, 0x22, 0x27);

void paintMark(QPainter& painter, const Projection& projection, const QRegion& cells, const QColor& color)
{
    QList<QLineF> edges = projection.lattice.edgesOf(cells);
    for (QLineF& edge : edges)
        edge = projection.fromLevel().map(edge);
    for (const auto& [pen, width] : {std::pair(QColor(Qt::black), 4), {color, 2}}) {
        painter.setPen(QPen(pen, width, Qt::SolidLine, Qt::SquareCap));
        painter.drawLines(edges);
    }
}

/// Draws the pixels `shown` of a level into `room`, and gives where its cells then are.
Projection paintPart(QPainter& painter, const Project& project, LevelId id, SheetImages& images, const QRect& shown,
                     double scale, const QRect& room)
{
    const Level& level = project.levels[id];
    const Projection projection = Projection::of(level.lattice(), scale, room.topLeft() - shown.topLeft() * scale);
    Renderer renderer(images);
    renderer.setOptions({.label = swatchLabel(level)});
    renderer.show(project, id);
    painter.setClipRect(room);
    renderer.draw(painter, projection, room, 0,
                  level.settings.background ? QColor(*level.settings.background) : QColor(0x38, 0x3b, 0x44));
    return projection;
}

/// One level of the picture.
struct PictureRow {
    LevelId id;
    const Level* old;
    const Level* now;
    std::vector<const Difference*> differences;
    QRect shown; ///< In the later version's pixels.
    double scale = 1;

    [[nodiscard]] const Level& either() const { return now ? *now : *old; }
    [[nodiscard]] QPoint oldCorner() const
    {
        return old && now ? -old->lattice().cornerOfPart(frameAmong(*old, *now)) : QPoint();
    }
    [[nodiscard]] QSize size() const { return (QSizeF(shown.size()) * scale).toSize().expandedTo({1, 1}); }

    void chooseView()
    {
        constexpr double widest = 960;
        constexpr int margin = 8;
        const Lattice lattice = either().lattice();
        shown = boundsOf(lattice.sizeInPixels()) | (old ? QRect(oldCorner(), old->sizeInPixels()) : QRect());
        QRect marked;
        for (const Difference* difference : differences)
            marked |= difference->part.kind == Part::Frame
                          ? either().bounds()
                          : (difference->marks + difference->formerMarks).boundingRect();
        const double cell = std::min(lattice.boxSize().width(), lattice.boxSize().height());
        const auto fitting = [&] { return widest / std::max(shown.width(), shown.height()); };
        if (fitting() * cell < 12 && marked.intersects(either().bounds()) && marked != either().bounds())
            shown &= lattice.pixelsOf(marked + (QMargins() + margin));
        // Small cells are enlarged by a whole number, which keeps pixel art sharp.
        scale = fitting() < 1 ? fitting() : std::min(std::floor(fitting()), std::ceil(32 / cell));
    }
};

std::vector<PictureRow> rowsOfPicture(const Diff& diff)
{
    const Project& before = diff.sides.before;
    const Project& after = diff.sides.after;
    std::vector<PictureRow> rows;
    QHash<LevelId, std::size_t> positions;
    const auto rowOf = [&](LevelId id) -> PictureRow& {
        if (!positions.contains(id)) {
            positions[id] = rows.size();
            rows.push_back({id, before.levels.find(id), after.levels.find(id)});
        }
        return rows[positions[id]];
    };
    QSet<LegendId> legends;
    for (const Difference& difference : diff.differences) {
        if (difference.part.level)
            rowOf(difference.part.level).differences.push_back(&difference);
        legends << difference.part.legend;
    }
    for (const Level& level : after.levels)
        if (std::ranges::any_of(legendsOf(level), [&](LegendId id) { return legends.remove(id); }))
            rowOf(level.id);
    if (rows.empty())
        rowOf(after.startLevel);
    return rows;
}

void paintSide(QPainter& painter, const Diff& diff, const PictureRow& row, bool isAfter, SheetImages& images,
               const QRect& room)
{
    const Level* level = isAfter ? row.now : row.old;
    if (!level)
        return;
    const Projection projection =
        paintPart(painter, isAfter ? diff.sides.after : diff.sides.before, row.id, images,
                  row.shown.translated(isAfter ? QPoint() : -row.oldCorner()), row.scale, room);
    painter.setClipRect(room + (QMargins() + 2));
    for (const Difference* difference : row.differences) {
        QRegion cells = isAfter ? difference->marks : difference->formerMarks;
        if (cells.isEmpty() && (isAfter || difference->part.kind != Part::Frame))
            cells = difference->marks + difference->formerMarks;
        if (!isAfter && row.now && !cells.isEmpty())
            cells.translate(cellInVersion(*row.now, middleCellOf(cells), *level) - middleCellOf(cells));
        paintMark(painter, projection, cells, colorOf(difference->way));
    }
    painter.setClipping(false);
}

} // namespace

QColor colorOf(Difference::Way way)
{
    return std::array{QColor(0xff, 0x6f, 0xd8), QColor(0x7b, 0xff, 0x95), QColor(0xff, 0x6b, 0x5b)}.at(way);
}

QImage pictureOfPlace(const Project& project, LevelId level, const QRect& cells, const QRegion& marked,
                      SheetImages& images, QSize size)
{
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(pictureGround);
    if (!project.levels.find(level))
        return picture;
    const Lattice lattice = project.levels[level].lattice();
    const QRect wanted = lattice.pixelsOf(cells.isEmpty() ? lattice.bounds() : cells + (QMargins() + 1));
    const double scale = std::min(static_cast<double>(size.width()) / wanted.width(),
                                  static_cast<double>(size.height()) / wanted.height());
    QRect shown = boundsOf(size / scale);
    shown.moveCenter(wanted.center());
    QPainter painter(&picture);
    paintMark(painter, paintPart(painter, project, level, images, shown, scale, picture.rect()), marked, Qt::white);
    return picture;
}

QImage pictureOfDiff(const Diff& diff, SheetImages& images, int& leftOut)
{
    constexpr int gap = 12;
    constexpr int caption = 24;
    constexpr int narrowest = 180;
    std::vector<PictureRow> rows = rowsOfPicture(diff);
    leftOut = std::max(0, static_cast<int>(rows.size()) - mostLevelsInPicture);
    rows.resize(rows.size() - leftOut);
    int column = narrowest;
    int height = 0;
    for (PictureRow& row : rows) {
        row.chooseView();
        column = std::max(column, row.size().width());
        height += caption + row.size().height() + gap;
    }
    QImage picture(2 * column + 3 * gap, height + gap / 2, QImage::Format_ARGB32_Premultiplied);
    picture.fill(pictureGround);
    QPainter painter(&picture);
    QFont font = painter.font();
    font.setPixelSize(14);
    for (int top = gap / 2; const PictureRow& row : rows) {
        reportProgress(top, height);
        for (const bool isAfter : {false, true}) {
            const int left = isAfter ? column + 2 * gap : gap;
            const Level* level = isAfter ? row.now : row.old;
            painter.setFont(font);
            painter.setPen(Qt::white);
            painter.drawText(QRect(left, top, column, caption), Qt::AlignVCenter | Qt::TextSingleLine,
                             level     ? fmt(isAfter ? Tr::tr("After: %1") : Tr::tr("Before: %1"), level->name)
                             : isAfter ? Tr::tr("After: no such level")
                                       : Tr::tr("Before: no such level"));
            paintSide(painter, diff, row, isAfter, images, {QPoint(left, top + caption), row.size()});
        }
        top += caption + row.size().height() + gap;
    }
    return picture;
}

} // namespace tilestride
