#include "core/formats/tiled/patching.h"

#include "core/base/paths.h"
#include "core/formats/patch/tree_patch.h"
#include "core/formats/tiled/kept_cells.h"

#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace tilestride::tiled {
namespace {

bool declaresAnotherEncoding(const KeptText& kept)
{
    static const QRegularExpression declared(R"(^<\?xml[^>]*encoding\s*=\s*["'](?!utf-8["']))",
                                             QRegularExpression::CaseInsensitiveOption);
    return kept.encoding.isEmpty() && QString::fromLatin1(kept.text.left(200)).contains(declared);
}

/// The same XML in ASCII, which fits into a file of any encoding.
QByteArray withCharacterReferences(const QByteArray& xml)
{
    QByteArray ascii;
    for (const uint letter : QString::fromUtf8(xml).toUcs4())
        ascii += letter < 128 ? QByteArray(1, static_cast<char>(letter)) : "&#" + QByteArray::number(letter) + ';';
    return ascii;
}

/// The layers of an infinite map state any size. With none, the true one counts as a change and is written.
QJsonArray withoutSizes(const QJsonArray& layers)
{
    QJsonArray result;
    for (const QJsonValue each : layers) {
        QJsonObject layer = each.toObject();
        if (layer.value("type") == "tilelayer")
            for (const char* side : {"width", "height"})
                layer[side] = 0;
        if (layer.contains("layers"))
            layer["layers"] = withoutSizes(layer.value("layers").toArray());
        result.append(layer);
    }
    return result;
}

Result<ParsedText> writtenLike(const MapFile& kept, const MapFile& map, const QString& mark, const QString& path,
                               Problems& losses)
{
    QByteArray text = kept.isJson ? jsonFileText(map, losses, mark) : xmlText(map, losses, mark);
    if (!kept.isJson && declaresAnotherEncoding(kept.kept))
        text = withCharacterReferences(text);
    auto root = kept.isJson ? parseJsonTree(text, path) : parseXmlTree({text}, path);
    TILESTRIDE_CHECK(root);
    return ParsedText{text, std::move(*root)};
}

} // namespace

Result<QByteArray> patchedFile(const MapFile& kept, MapFile before, MapFile after, const QString& target, QPoint moved,
                               Problems& losses)
{
    // A dialect that does not count its ids is not made to.
    for (const char* counter : {"nextlayerid", "nextobjectid"})
        for (MapFile* side : {&before, &after})
            setIf(side->root, kept.root.contains(counter), counter, side->root.value(counter));
    if (before.root["infinite"].toBool() && !after.root["infinite"].toBool())
        before.root["layers"] = withoutSizes(before.root["layers"].toArray());
    const QString mark = QUuid::createUuid().toString();
    Problems unheard;
    auto keptRoot = syntaxOf(kept.kept, kept.isJson, target);
    TILESTRIDE_CHECK(keptRoot);
    const auto was = writtenLike(kept, before, "old", target, unheard);
    TILESTRIDE_CHECK(was);
    const auto wanted = writtenLike(kept, after, mark, target, losses);
    TILESTRIDE_CHECK(wanted);

    CellSpeller speller(kept, moved);
    const auto cellsOf = [&](const SyntaxNode* node, const SyntaxNode& fresh) -> std::optional<QByteArray> {
        if (!fresh.text.startsWith(mark))
            return std::nullopt;
        const QStringList place = fresh.text.mid(mark.size()).split(u' ');
        return speller.textFor(node, after.cells.at(place.at(0).toInt()).at(place.at(1).toInt()));
    };
    // A path from the root names the same file from any folder.
    const auto namesTheSameFile = [&](const SyntaxNode& node, const SyntaxNode& fresh) {
        return QDir::isAbsolutePath(node.text) && fresh.text.startsWith("..") &&
               resolveStoredPath(folderOf(target), fresh.text) == QDir::cleanPath(node.text);
    };
    const TreeRules rules{{sameFields({"id"}), sameFields({"firstgid"}), sameText(), sameFields({"name", "x", "y"}),
                           sameFields({"x", "y"}), sameFields({"name"}), sameNameWithout("id")},
                          cellsOf,
                          namesTheSameFile};
    return kept.kept.fileWith(
        speller.withPostponedCells(patchedTree({kept.kept.text, std::move(*keptRoot)}, *was, *wanted, rules)));
}

} // namespace tilestride::tiled
