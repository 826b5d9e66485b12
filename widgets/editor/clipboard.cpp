#include "widgets/editor/clipboard.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMetaType>
#include <QMimeData>

namespace tilestride {
namespace {

constexpr auto clipType = "application/x-tilestride-clip";

/// Within one program the clip is handed over as it is, so that its tiles keep their ids.
class ClipData : public QMimeData {
public:
    explicit ClipData(Clip held) : clip(std::move(held)) {}

    [[nodiscard]] QStringList formats() const override { return {clipType}; }

    const Clip clip;

private:
    [[nodiscard]] QVariant retrieveData(const QString& type, QMetaType /*preferred*/) const override
    {
        return type == clipType ? encodeClip(clip) : QVariant();
    }
};

} // namespace

void putOnClipboard(const Clip& clip)
{
    QGuiApplication::clipboard()->setMimeData(new ClipData(clip));
}

void amendClipboard(const std::function<void(Project&)>& change)
{
    if (const auto* own = dynamic_cast<const ClipData*>(QGuiApplication::clipboard()->mimeData())) {
        Clip clip = own->clip;
        change(clip.source);
        if (clip.source != own->clip.source)
            putOnClipboard(clip);
    }
}

Clip clipOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipData*>(data))
        return own->clip;
    return data && data->hasFormat(clipType) ? decodeClip(data->data(clipType)) : Clip();
}

} // namespace tilestride
