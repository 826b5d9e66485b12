#include "core/formats/map_format.h"

#include "core/base/paths.h"
#include "core/formats/chars/sokoban_files.h"
#include "core/formats/other_files.h"
#include "core/formats/room/room_lines.h"
#include "core/formats/tiled/tiled_format.h"
#include "core/images/images.h"

namespace tilestride {

std::span<const MapFormat> mapFormats()
{
    static const std::array formats{pngFormat(), roomFormat(), charsFormat(), u4Format(),
                                    tmxFormat(), tmjFormat(),  bakedFormat()};
    return formats;
}

const MapFormat* formatNamed(const QString& id)
{
    const auto found = std::ranges::find(mapFormats(), id.toLower(), &MapFormat::id);
    return found == mapFormats().end() ? nullptr : &*found;
}

QString defaultLegendOf(const MapFormat& format, const QString& path)
{
    return format.keys == KeyKind::Symbol && isSokobanName(path) ? "sokoban" : format.defaultLegend;
}

QStringList formatIds(bool onlyReadable)
{
    QStringList ids;
    for (const MapFormat& format : mapFormats())
        if (format.read || !onlyReadable)
            ids << format.id;
    return ids;
}

Result<const MapFormat*> detectFormat(const FileContent& file)
{
    const QString suffix = suffixOf(file.path);
    if (isImageName(file.path))
        return formatNamed("png");
    if (isSokobanName(file.path))
        return formatNamed("chars");
    if (const MapFormat* tiled = formatNamed(tiledFormatOf(file)))
        return tiled;

    const auto decoded = decodeText(file.bytes, file.path);
    if (decoded) {
        TILESTRIDE_CHECK(checkIsNoOtherFile(file.path, decoded->text));
        TILESTRIDE_CHECK(checkHasNoConflictMarkers(file.path, decoded->text));
    }
    const TextKind kind = decoded ? kindOfText(decoded->text) : TextKind::Characters;
    // A world of any other length is not text either, and its reader says what the length should be.
    if (suffix == "map" && kind == TextKind::Characters && (file.bytes.size() == 65536 || !decoded))
        return formatNamed("u4");
    TILESTRIDE_CHECK(decoded);
    if (suffix == "csv" && kind == TextKind::Characters && decoded->text.contains(u','))
        return formatNamed("room");
    if (kind != TextKind::Room) {
        TILESTRIDE_CHECK(checkIsNoSourceText(file.path));
    }
    if (kind == TextKind::Either)
        return fail("ambiguous-format",
                    tr("this could be a text room or a character grid; choose with --from room or --from chars"),
                    file.path);
    return formatNamed(kind == TextKind::Room ? "room" : "chars");
}

std::optional<KeyKind> swatchLabel(const Level& level)
{
    const MapFormat* format = formatNamed(level.origin.format);
    return format && format->keys != KeyKind::Color ? format->keys : std::nullopt;
}

} // namespace tilestride
