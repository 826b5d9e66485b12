#include "widgets/dialogs/manual_window.h"

#include "core/base/text.h"
#include "core/document/samples.h"
#include "widgets/controls/controls.h"

#include <QDialog>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>
#include <QVBoxLayout>

namespace tilestride {

namespace {

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser()
    {
        document()->setDocumentMargin(20);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::addRoom);
    }

private:
    /// Most screenshots are wider than the page.
    QVariant loadResource(int type, const QUrl& name) override
    {
        const QVariant data = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return data;
        constexpr int shownWidth = 680;
        QImage image = QImage::fromData(data.toByteArray());
        image = image.scaledToWidth(qRound(std::min(shownWidth, image.width()) * devicePixelRatio()),
                                    Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

    /// Qt sets Markdown's headings and tables close.
    void addRoom()
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format;
            format.setTopMargin(block.blockNumber() > 0 ? 18 : 0);
            format.setBottomMargin(8);
            if (block.blockFormat().headingLevel() > 0)
                QTextCursor(block).mergeBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().midlight());
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
    }
};

QUrl manualUrl(const QString& page)
{
    return QUrl::fromLocalFile(installedPath("docs/" + page));
}

} // namespace

void showManual(QWidget* parent, const QString& page)
{
    auto* window = parent->findChild<QDialog*>("manual");
    if (!window) {
        window = named(new QDialog(parent), "manual");
        window->setWindowTitle(Tr::tr("Tilestride Manual"));
        window->resize(780, 640);
        auto* browser = new ManualBrowser;
        QToolButton* back = makeButton("left", Tr::tr("Back (Alt+Left)"), [browser] { browser->backward(); });
        QToolButton* contents =
            makeButton("manual", Tr::tr("Contents"), [browser] { browser->setSource(manualUrl("README.md")); });
        back->setEnabled(false);
        QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        QVBoxLayout* column = makeColumn(window);
        column->addLayout(makePaddedRow({back, contents, nullptr}));
        column->addWidget(browser);
        browser->setFocus();
    }
    window->findChild<QTextBrowser*>()->setSource(manualUrl(page));
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace tilestride
