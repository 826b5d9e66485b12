#include "core/edits/sheet_block.h"

#include <QDataStream>
#include <QIODevice>

namespace tilestride {

QMimeData* SheetBlock::toMime() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << sheet.value << columns << QList(rects.begin(), rects.end()) << parts;
    auto* data = new QMimeData;
    data->setData(mimeType, bytes);
    return data;
}

SheetBlock SheetBlock::fromMime(const QMimeData& data, const Project& project)
{
    SheetBlock block;
    QList<QRect> rects;
    QDataStream stream(data.data(mimeType));
    stream >> block.sheet.value >> block.columns >> rects >> block.parts;
    block.rects.assign(rects.begin(), rects.end());
    return project.sheets.find(block.sheet) && block.columns > 0 ? block : SheetBlock();
}

} // namespace tilestride
