#include "core/formats/source/stated_sizes.h"

#include "core/base/limits.h"
#include "core/formats/source/cell_spelling.h"

#include <QRegularExpression>

namespace tilestride::source {

StatedSizes::StatedSizes(const CodeOutline& code) : m_code(code)
{
    const auto numberAt = [&](int token) {
        const Key value = numberOf(code.tokens[token].content().in(code.text), code.dialect).value_or(0);
        return Number{token, value > 0 && value <= limits::levelCells ? static_cast<int>(value) : 0};
    };
    for (int token = 2; token < code.count(); ++token) {
        if (code.tokens[token].followsComma)
            continue;
        const int scope = code.tokens[token].parent;
        const bool isDefined = code.textAt(token - 2) == "define";
        if (!isDefined && code.textAt(token - 1) != "=" && code.textAt(token - 1) != ":")
            continue;
        const auto name = [&] { return code.wordAt(isDefined ? token - 1 : code.nameOf(token)); };
        if (numberAt(token).value > 0 &&
            !QByteArrayView("*+-/").contains(code.textAt(token + 1).isEmpty() ? "." : code.textAt(token + 1))) {
            note(name(), numberAt(token), scope);
        } else if (code.endOf(token) == token + 3 &&
                   QStringList{"size", "dimensions", "mapsize", "map_size"}.contains(name().toLower())) {
            note("width", numberAt(token + 1), scope);
            note("height", numberAt(token + 2), scope);
        }
    }
}

void StatedSizes::note(const QString& name, Number number, int scope)
{
    static const QRegularExpression ofOthers(
        "tile(?!s[xyhw]|map)|cell(?!s)|screen|window|sprite|pixel|px|canvas|view|image|player");
    static const std::array<QRegularExpression, 5> patterns{
        QRegularExpression(
            R"((width|cols|columns|col(umn)?count|(cells|tiles|size)x|xsize|wide|^(map|level|grid|room|world|board)?\d*w)\d*$)"),
        QRegularExpression(
            R"((height|rows|rowcount|(cells|tiles|size)y|ysize|high|^(map|level|grid|room|world|board)?\d*h)\d*$)"),
        QRegularExpression("(tile|cell)w(idth)?$"), QRegularExpression("(tile|cell)h(eight)?$"),
        QRegularExpression("(tile|cell)size$")};
    if (number.value == 0)
        return;
    m_byName[name] = number;
    const QString plain = name.section(u'.', -1).toLower().remove(u'_').remove(u'-');
    for (const Meaning meaning : {Width, Height, TileWidth, TileHeight, TileSide})
        if (plain.contains(patterns.at(meaning)) && (meaning >= TileWidth || !plain.contains(ofOthers)))
            m_byScopeAndMeaning[{scope, meaning}].push_back(number);
}

std::vector<StatedSizes::Number> StatedSizes::around(int token, Meaning meaning) const
{
    constexpr std::ptrdiff_t reach = 8;
    std::vector<Number> found;
    for (int scope = token, depth = 0; scope >= 0 && depth < reach; ++depth) {
        scope = m_code.tokens[scope].parent;
        const auto all = m_byScopeAndMeaning.constFind({scope, meaning});
        if (all == m_byScopeAndMeaning.cend())
            continue;
        const auto next = std::ranges::lower_bound(*all, token, {}, &Number::token);
        std::vector<Number> near(next - std::min(reach, next - all->begin()),
                                 next + std::min(reach, all->end() - next));
        std::ranges::stable_sort(near, {}, [&](const Number& number) { return std::abs(number.token - token); });
        found.insert(found.end(), near.begin(), near.end());
    }
    return found;
}

std::optional<QSize> StatedSizes::sizeOfList(int token, qint64 count) const
{
    constexpr int mostLayers = 16;
    const std::vector<Number> widths = around(token, Width);
    const std::vector<Number> heights = around(token, Height);
    for (const int most : {1, mostLayers})
        for (const Number& width : widths)
            for (const Number& height : heights)
                if (const qint64 area = qint64{width.value} * height.value; count % area == 0 && count / area <= most)
                    return QSize(width.value, height.value);
    if (heights.empty() && !widths.empty() && count % widths.front().value == 0)
        return QSize(widths.front().value, static_cast<int>(count / widths.front().value));
    if (widths.empty() && !heights.empty() && count % heights.front().value == 0)
        return QSize(static_cast<int>(count / heights.front().value), heights.front().value);
    return std::nullopt;
}

std::pair<QSize, bool> StatedSizes::declaredSize(int token, qint64 count) const
{
    const std::vector<Number> sides = dimensionsOf(m_code.nameOf(token), token);
    if (sides.size() != 2 || qint64{sides[0].value} * sides[1].value != count)
        return {};
    const QSize size(sides[1].value, sides[0].value);
    const bool isProduct = m_code.textAt(sides[0].token + 1) != "]";
    return {isProduct ? size.transposed() : size, !isProduct || size.width() == size.height()};
}

std::optional<QSize> StatedSizes::tileSizeFor(int token) const
{
    const auto nearest = [&](Meaning meaning) {
        const std::vector<Number> found = around(token, meaning);
        return found.empty() || found.front().value > limits::tileSide ? 0 : found.front().value;
    };
    for (const QSize size :
         {QSize(nearest(TileWidth), nearest(TileHeight)), QSize(nearest(TileSide), nearest(TileSide))})
        if (!size.isEmpty())
            return size;
    return std::nullopt;
}

std::vector<StatedSizes::Number> StatedSizes::dimensionsOf(int name, int token) const
{
    constexpr int longestType = 64;
    std::vector<Number> dimensions;
    bool isInnermostFirst = false;
    const int first = name < 0 || m_code.textAt(token - 1) == ":" ? token : m_code.startOfDeclaration(name);
    for (int each = std::max(first, token - longestType); each < token; ++each) {
        isInnermostFirst = isInnermostFirst || m_code.textAt(each) == ";" || m_code.textAt(each) == "<";
        const Token& found = m_code.tokens[each];
        if (m_code.textAt(each - 1) == "=" || m_code.textAt(each - 1) == "+" || m_code.textAt(each + 1) == "=")
            continue;
        if (const Key value =
                found.kind == Token::Number ? numberOf(m_code.textAt(each), m_code.dialect).value_or(0) : 0;
            value > 0)
            dimensions.push_back({each, static_cast<int>(std::min<Key>(value, limits::levelCells + 1))});
        else if (found.kind == Token::Word && m_byName.contains(m_code.wordAt(each)))
            dimensions.push_back(m_byName[m_code.wordAt(each)]);
    }
    if (isInnermostFirst)
        std::ranges::reverse(dimensions);
    return dimensions;
}

void StatedSizes::attachDimensions(FoundGrid& grid, int token, int layers) const
{
    // An item of a list has the dimensions of the list's declaration.
    const int list = m_code.nameOf(token) < 0 ? m_code.tokens[token].parent : -1;
    const int declared = list >= 0 ? list : token;
    std::vector<Number> left = dimensionsOf(m_code.nameOf(declared), declared);
    const QSize size = grid.cells.size();
    const auto take = [&](StatedSize::Of of, qint64 value, int factor = 1, int extra = 0) {
        if (left.empty() || left.back().value != value * factor + extra)
            return false;
        grid.sizes.push_back({m_code.tokens[left.back().token].content(), of, factor, extra});
        left.pop_back();
        return true;
    };
    const bool hasOpenDimension = m_code.textAt(m_code.nameOf(declared) + 2) == "]";
    if (grid.isFlat) { // Their product, or the two in either order.
        take(StatedSize::Area, areaOf(size), layers);
        const bool hasHeight = take(StatedSize::Height, size.height());
        if (take(StatedSize::Width, size.width()) && !hasHeight)
            take(StatedSize::Height, size.height());
    } else {
        if (!grid.standsInLines || left.size() > (list >= 0 ? 2U : 1U) || hasOpenDimension)
            std::ignore = take(StatedSize::Width, size.width()) ||
                          (grid.standsInLines && take(StatedSize::Width, size.width(), 1, 1));
        take(StatedSize::Height, size.height());
    }
    if (list >= 0 && left.size() == 1)
        take(StatedSize::Levels, 0, 1, left.back().value);
}

void StatedSizes::attach(FoundGrid& grid, int token, int layers) const
{
    attachDimensions(grid, token, layers);
    const QSize size = grid.cells.size();
    const auto attachNearest = [&](Meaning meaning, StatedSize::Of of, int value, int factor) {
        for (const Number& number : around(token, meaning)) {
            const Span span = m_code.tokens[number.token].content();
            if (number.value != qint64{value} * factor)
                continue;
            if (std::ranges::count(grid.sizes, span, &StatedSize::number) == 0)
                grid.sizes.push_back({span, of, factor});
            return true;
        }
        return false;
    };
    const bool hasWidth = attachNearest(Width, StatedSize::Width, size.width(), 1);
    const bool hasHeight = attachNearest(Height, StatedSize::Height, size.height(), 1);
    const std::vector<Number> widths = around(token, Width);
    const std::vector<Number> heights = around(token, Height);
    if (!hasWidth && !hasHeight && !widths.empty() && !heights.empty() && widths.front().value == size.height() &&
        heights.front().value == size.width()) {
        attachNearest(Width, StatedSize::Height, size.height(), 1);
        attachNearest(Height, StatedSize::Width, size.width(), 1);
        grid.doubt = Tr::tr(
            "by the sizes beside it, each list is a column; it is shown as it is written, with each list as a row");
    }
    if (const std::optional<QSize> tile = tileSizeFor(token);
        tile && hasWidth && hasHeight) { // It may be given in pixels too.
        attachNearest(Width, StatedSize::Width, size.width(), tile->width());
        attachNearest(Height, StatedSize::Height, size.height(), tile->height());
    }
}

} // namespace tilestride::source
