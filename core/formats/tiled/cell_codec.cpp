#include "core/formats/tiled/cell_codec.h"

#include "core/formats/tiled/even_csv.h"

#include <QtEndian>

#include <QRegularExpression>
#include <charconv>
#include <libdeflate.h>
#include <zstd.h>

namespace tilestride::tiled {
namespace {

Problem badGid(const QString& found, const Chunk& chunk)
{
    const int position = static_cast<int>(chunk.gids.size());
    const Cell cell = chunk.area.topLeft() + Cell(position % chunk.area.width(), position / chunk.area.width());
    return {"bad-cells", fmt(Tr::tr("cell %1 holds “%2”, which is not a tile's number"), cell, excerpt(found))};
}

Status decodeCsv(Chunk& chunk, QByteArrayView text)
{
    chunk.gids.reserve(std::min<qint64>(areaOf(chunk.area.size()), text.size() / 2 + 1));
    const char* at = text.begin();
    const char* const end = text.end();
    const auto isSpace = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    const auto isDigit = [](char letter) { return static_cast<unsigned char>(letter - '0') < 10; };
    const auto skipSpace = [&] {
        while (at != end && isSpace(*at))
            ++at;
    };
    for (skipSpace(); at != end; skipSpace()) {
        const char* const first = at;
        quint64 gid = 0;
        for (; at != end && isDigit(*at) && gid >> 32 == 0; ++at)
            gid = gid * 10 + (*at - '0');
        if (at != first && at != end && *at == '.') // Some programs write every JSON number with a fraction.
            at = std::find_if(at + 1, end, [](char letter) { return letter != '0'; });
        if (at == first || gid >> 32 != 0 || (at != end && *at != ',' && !isSpace(*at)))
            return fail(
                badGid(QString::fromUtf8(QByteArrayView(first, std::find(first + 1, end, ',')).trimmed()), chunk));
        chunk.gids.push_back(static_cast<quint32>(gid));
        skipSpace();
        if (at != end && *at == ',')
            ++at;
    }
    return {};
}

Status checkCount(const Chunk& chunk)
{
    if (std::ssize(chunk.gids) == areaOf(chunk.area.size()))
        return {};
    return fail("bad-cells", fmt(Tr::tr("there are %1 cells where %2 need %3"), chunk.gids.size(), chunk.area.size(),
                                 areaOf(chunk.area.size())));
}

/// Never writes past the chunk's size, whatever the data would expand to.
bool inflateInto(std::vector<quint32>& gids, const QByteArray& packed, const QString& compression)
{
    const std::size_t size = gids.size() * sizeof(quint32);
    if (compression == "zstd")
        return ZSTD_decompress(gids.data(), size, packed.data(), packed.size()) == size;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto inflate = packed.startsWith("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    return inflate(inflater.get(), packed.data(), packed.size(), gids.data(), size, nullptr) == LIBDEFLATE_SUCCESS;
}

Status decodeBase64(Chunk& chunk, const QString& compression, QByteArray letters)
{
    // JSON may put a backslash before a slash, or spell a line end with one.
    letters.replace("\\n", "").replace("\\r", "");
    letters.removeIf([](char letter) { return (letter >= 0 && letter <= ' ') || letter == '\\'; });
    const auto bytes = QByteArray::fromBase64Encoding(letters, QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes)
        return fail("bad-cells", Tr::tr("the cells are not valid base64"));
    if (compression.isEmpty()) {
        chunk.gids.resize(bytes.decoded.size() / 4);
        if (!chunk.gids.empty())
            qFromLittleEndian<quint32>(bytes.decoded.data(), std::ssize(chunk.gids), chunk.gids.data());
        return {};
    }
    if (!QStringList{"zlib", "gzip", "zstd"}.contains(compression))
        return fail("bad-cells",
                    fmt(Tr::tr("the compression “%1” is none of zlib, gzip and zstd"), excerpt(compression)));
    chunk.gids.resize(areaOf(chunk.area.size()));
    if (!inflateInto(chunk.gids, bytes.decoded, compression))
        return fail("bad-cells",
                    fmt(Tr::tr("the %1 data is damaged, or does not hold %2 cells"), compression, chunk.area.size()));
    qFromLittleEndian<quint32>(chunk.gids.data(), std::ssize(chunk.gids), chunk.gids.data());
    return {};
}

QByteArray compressed(const QByteArray& raw, const QString& compression)
{
    QByteArray packed;
    std::size_t size = 0;
    if (compression == "zstd") {
        packed.resize(static_cast<qsizetype>(ZSTD_compressBound(raw.size())));
        size = ZSTD_compress(packed.data(), packed.size(), raw.data(), raw.size(), 3);
    } else {
        const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
            libdeflate_alloc_compressor(4), libdeflate_free_compressor);
        packed.resize(static_cast<qsizetype>(libdeflate_gzip_compress_bound(deflater.get(), raw.size())));
        const auto deflate = compression == "gzip" ? libdeflate_gzip_compress : libdeflate_zlib_compress;
        size = deflate(deflater.get(), raw.data(), raw.size(), packed.data(), packed.size());
    }
    return packed.left(static_cast<qsizetype>(size));
}

} // namespace

Result<Chunk> CellDecoder::read(const QJsonObject& place, const QString& encoding, const SyntaxNode& node,
                                QByteArrayView text)
{
    ReadLog log;
    Fields fields(place, Tr::tr("its cells"), log);
    const qint64 width = fields.wideInteger("width", 0, 0, qint64{1} << 31);
    const qint64 height = fields.wideInteger("height", 0, 0, qint64{1} << 31);
    const Cell corner(fields.integer("x", 0, -Fields::largest), fields.integer("y", 0, -Fields::largest));
    if (log.error)
        return fail(*log.error);
    TILESTRIDE_CHECK(limits::checkLevelSize(width, height));
    m_bytesLeft -= width * height * 4;
    if (m_bytesLeft < 0)
        return fail("limit", fmt(Tr::tr("the layers have more than %1 cells together, which is the limit"),
                                 limits::fileBytes / 4));
    Chunk chunk{
        {corner, QSize(static_cast<int>(width), static_cast<int>(height))}, {}, encoding, node.value, node.bulkItems};
    if (m_cells == Cells::LeaveOut)
        return chunk;
    if (encoding == "xml" && node.kind == SyntaxNode::Element) {
        for (const Span element : chunk.elements) {
            const std::optional<quint32> gid = gidOfElement(element.in(text));
            if (!gid)
                return fail(
                    badGid(QString::fromUtf8(element.in(text)).section(QRegularExpression("[\"']"), 1, 1), chunk));
            chunk.gids.push_back(*gid);
        }
        TILESTRIDE_CHECK(checkCount(chunk));
        return chunk;
    }
    const bool hasBrackets = node.kind == SyntaxNode::List || node.kind == SyntaxNode::Text;
    const QByteArrayView value = node.value.in(text);
    const QByteArrayView content = hasBrackets ? value.sliced(1).chopped(1) : value;
    if (encoding != "csv" || !readEvenCsv(chunk, content))
        return decodeCells(chunk, content).map([&] { return std::move(chunk); });
    if (hasBrackets)
        chunk.sample = value.front() + chunk.sample + value.back();
    return chunk;
}

QString encodingOf(const QJsonObject& layer)
{
    const QString encoding = layer["encoding"].toString("csv");
    return encoding == "base64" ? (encoding + u' ' + layer["compression"].toString()).trimmed() : encoding;
}

Status decodeCells(Chunk& chunk, QByteArrayView content)
{
    const QString encoding = chunk.encoding.section(u' ', 0, 0);
    if (encoding != "csv" && encoding != "base64")
        return fail("bad-cells", fmt(Tr::tr("the encoding “%1” is neither csv nor base64"), excerpt(encoding)));
    const QByteArray plain = withoutMarkup(content);
    TILESTRIDE_CHECK(encoding == "csv" ? decodeCsv(chunk, plain)
                                       : decodeBase64(chunk, chunk.encoding.section(u' ', 1), plain));
    return checkCount(chunk);
}

QByteArray withoutMarkup(QByteArrayView content)
{
    static const QRegularExpression markup(R"(<!--.*?-->|<!\[CDATA\[|\]\]>|<\?.*?\?>|&#(x0*([9aAdD]|20)|9|10|13|32);)",
                                           QRegularExpression::DotMatchesEverythingOption);
    QByteArray plain = QByteArray::fromRawData(content.data(), content.size());
    if (!content.contains('<') && !content.contains('&'))
        return plain;
    for (const QRegularExpressionMatch& match : markup.globalMatch(QString::fromLatin1(content)))
        std::fill_n(plain.begin() + match.capturedStart(), match.capturedLength(), ' ');
    return plain;
}

std::optional<quint32> gidOfElement(QByteArrayView element)
{
    const qsizetype name = element.indexOf("gid");
    if (name < 0)
        return 0;
    const auto isQuote = [](char letter) { return letter == '"' || letter == '\''; };
    const char* opening = std::find_if(element.begin() + name, element.end(), isQuote);
    if (opening == element.end())
        return std::nullopt;
    bool isNumber = false;
    const quint32 gid =
        QByteArrayView(opening + 1, std::find_if(opening + 1, element.end(), isQuote)).toUInt(&isNumber);
    return isNumber ? std::optional(gid) : std::nullopt;
}

QByteArray csvOf(const Chunk& chunk, const QByteArray& indent)
{
    QByteArray text;
    constexpr std::size_t widestGid = 11;
    std::vector<char> row(chunk.area.width() * widestGid);
    for (auto gid = chunk.gids.begin(); gid != chunk.gids.end();) {
        char* end = row.data();
        for (int x = 0; x < chunk.area.width(); ++x) {
            end = std::to_chars(end, end + widestGid - 1, *gid++).ptr;
            *end++ = ',';
        }
        text.append('\n').append(indent).append(row.data(), end - row.data());
    }
    text.chop(1);
    return text;
}

QByteArray base64Of(const Chunk& chunk, const QString& compression)
{
    QByteArray raw(std::ssize(chunk.gids) * 4, Qt::Uninitialized);
    if (!raw.isEmpty())
        qToLittleEndian<quint32>(chunk.gids.data(), std::ssize(chunk.gids), raw.data());
    return (compression.isEmpty() ? raw : compressed(raw, compression)).toBase64();
}

} // namespace tilestride::tiled
