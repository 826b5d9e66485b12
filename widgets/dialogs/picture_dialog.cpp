#include "widgets/dialogs/picture_dialog.h"

#include "core/base/paths.h"
#include "core/images/images.h"
#include "core/render/world_picture.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"

#include "core/render/level_picture.h"
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tilestride {

void askExportPicture(QWidget* parent, Editor& editor, const QString& folder, bool ofWorld)
{
    const Project project = editor.document.project();
    const Level& level = project.levels[editor.document.level().id];
    FormDialog dialog(parent, Tr::tr("Export Picture"), Tr::tr("Export…"));
    auto* subject = named(new QComboBox, "subject");
    subject->addItems({fmt(Tr::tr("The level %1"), level.name), Tr::tr("The world: all levels but templates")});
    subject->setCurrentIndex(ofWorld ? 1 : 0);
    QSpinBox* percent = named(makeSpin(1, 1600, 100, "%"), "scale");
    percent->setKeyboardTracking(true);
    QLabel* pixels = named(makeLabel({}, "hint"), "pixels");
    addField(dialog.form(), Tr::tr("Of"), subject, Tr::tr("Hidden layers, the grid and marks are left out"));
    addField(dialog.form(), Tr::tr("Scale"), percent, Tr::tr("At 100%, a cell has the level's tile size"));
    dialog.form().addRow(QString(), pixels);
    const auto showSize = [&, world = sizeOfWorld(project)] {
        const QSizeF size =
            QSizeF(subject->currentIndex() == 1 ? world : level.sizeInPixels()) * percent->value() / 100;
        const Status fits = checkImageSize(qRound64(size.width()), qRound64(size.height()), {});
        pixels->setText(fits ? fmt(Tr::tr("%1 pixels"), size.toSize())
                             : Tr::tr("That is too large. Choose a smaller scale."));
        dialog.acceptButton().setEnabled(fits.has_value());
    };
    QObject::connect(subject, &QComboBox::currentIndexChanged, &dialog, showSize);
    QObject::connect(percent, &QSpinBox::valueChanged, &dialog, showSize);
    showSize();
    if (!dialog.run([] { return Status(); }))
        return;

    const bool drawsWorld = subject->currentIndex() == 1;
    const double scale = percent->value() / 100.0;
    // A map of colour keys may well be named after its level.
    const QString proposal =
        safeFileName(fmt(Tr::tr("%1 picture"), drawsWorld ? Tr::tr("World") : level.name)) + ".png";
    const QString path =
        askSavePath(parent, Tr::tr("Export Picture"), QDir(folder).filePath(proposal), Tr::tr("PNG images"), "png");
    if (path.isEmpty())
        return;
    SheetImages images;
    images.showAlternate(editor.images.alternate());
    const Status written = resultOf(editor.document.runner(), Tr::tr("Drawing the picture…"), [&] {
                               return (drawsWorld ? renderWorld(project, images, scale)
                                                  : renderLevel(project, level.id, images, {}, scale))
                                   .and_then([&](const QImage& picture) { return encodePng(picture, path); });
                           }).and_then([&](const QByteArray& bytes) {
        return editor.storage.write(WritePlan::of({{path, bytes}}, editor.document.project()), {});
    });
    if (written)
        emit editor.notice(fmt(Tr::tr("Exported %1."), fileNameOf(path)));
    else if (written.error().code != "cancelled")
        ask(parent, Tr::tr("Could Not Export"), sentenceOf(written.error()), {Tr::tr("Close")});
}

} // namespace tilestride
