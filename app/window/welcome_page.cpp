#include "app/window/welcome_page.h"

#include "core/base/paths.h"
#include "core/formats/map_format.h"
#include "core/load_save/reading.h"
#include "core/render/renderer.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/recent_files.h"
#include "widgets/overlays/overlays.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tilestride {

namespace {

/// A sample's start level, which is read when it is first shown. If it cannot be, its text says why.
class SampleThumbnail : public QAbstractButton {
public:
    explicit SampleThumbnail(QString file) : m_file(std::move(file))
    {
        setFixedSize(252, 150);
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_picture.size() != size() * devicePixelRatio())
            m_picture = pictureOf(size() * devicePixelRatio());
        QPainter painter(this);
        painter.drawImage(rect(), m_picture);
        painter.setPen(palette().color(QPalette::Active, QPalette::PlaceholderText));
        QTextOption wrapped(Qt::AlignCenter);
        wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter.drawText(rect().adjusted(8, 8, -8, -8), text(), wrapped);
    }

    /// It fills the picture, and is cut off at the right or at the top and bottom.
    [[nodiscard]] QImage pictureOf(QSize size)
    {
        QImage picture(size, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        const auto loaded = readInputs({m_file});
        if (!loaded) {
            setText(QFileInfo::exists(m_file) ? sentenceOf(loaded.error())
                                              : fmt(Tr::tr("This sample is not installed. It should be at %1."),
                                                    QDir::toNativeSeparators(m_file)));
            return picture;
        }
        const Level& level = loaded->project.levels[loaded->project.startLevel];
        // It fills the picture, with cells of whole pixels.
        const Lattice lattice = level.lattice();
        const QSizeF whole = lattice.sizeInPixels();
        const double box = lattice.boxSize().width();
        const double scale =
            std::ceil(std::max(size.width() / whole.width(), size.height() / whole.height()) * box) / box;
        const QSize beyond = (whole * scale).toSize() - size;
        const Projection projection = Projection::of(
            lattice, scale, {beyond.width() > size.width() ? 0 : -beyond.width() / 2, -beyond.height() / 2});
        SheetImages images;
        Renderer renderer(images);
        renderer.setOptions({.label = swatchLabel(level)});
        renderer.show(loaded->project, level.id);
        QPainter painter(&picture);
        renderer.draw(painter, projection, picture.rect(), 0, groundOf(level));
        painter.end();
        return picture;
    }

    QString m_file;
    QImage m_picture;
};

QPushButton* makeActionButton(QAction* action)
{
    auto* button =
        named(new QPushButton(action->icon(), u' ' + action->iconText()), action->objectName(), action->toolTip());
    button->setAutoDefault(true);
    button->setStyleSheet("text-align: left; padding: 7px 10px");
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

WelcomePage::WelcomePage(const ActionSet& actions, QString samplesFolder) : m_samplesFolder(std::move(samplesFolder))
{
    auto* logo = new QLabel;
    logo->setPixmap(icon("app").pixmap(QSize(48, 48), devicePixelRatio()));
    auto* start = new QVBoxLayout;
    QHBoxLayout* head = makeRow({logo, makeLabel("Tilestride", "title"), nullptr});
    head->setSpacing(12);
    start->addLayout(head);
    start->addWidget(makeLabel(
        Tr::tr("Paint a game's own maps, and play them at once. Drop a map or a sprite sheet here to begin."), "hint"));
    start->addSpacing(8);
    for (QAction* action : actions.list({"file.new", "file.open", "help.tutorial"}))
        start->addWidget(makeActionButton(action));
    start->addSpacing(8);
    start->addWidget(makeLabel(Tr::tr("Recent"), "heading"));
    m_noRecent = makeLabel(Tr::tr("What you open will be listed here."), "hint");
    start->addWidget(m_noRecent);
    start->addWidget(named(m_recent, "recent"), 100);
    start->addStretch(1);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible())
            emit recentChosen(item->data(Qt::UserRole).toStringList());
    };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);
    auto* left = new QWidget;
    left->setLayout(start);
    left->setFixedWidth(300);
    start->setContentsMargins({});

    auto* cards = new QGridLayout;
    cards->setSpacing(14);
    cards->addWidget(makeLabel(Tr::tr("Samples"), "heading"), 0, 0, 1, 2);
    for (int position = 0; const Sample& sample : samples()) {
        cards->addWidget(makeCard(sample), 1 + position / 3, position % 3);
        ++position;
    }
    auto* page = new QWidget;
    auto* centred = new QGridLayout(page);
    centred->setHorizontalSpacing(44);
    centred->addWidget(left, 1, 1);
    centred->addLayout(cards, 1, 2);
    for (const int outer : {0, 3}) {
        centred->setColumnStretch(outer, 1);
        centred->setRowStretch(outer, 1);
    }
    setWidget(page);
    setWidgetResizable(true);
    setFocusProxy(findChild<QPushButton*>("file.new"));
}

QWidget* WelcomePage::makeCard(const Sample& sample)
{
    const QString openTip = Tr::tr("Open your own copy of this sample");
    const QString path = QDir(m_samplesFolder).filePath(sample.file);
    auto* thumbnail = named(new SampleThumbnail(path), "thumbnail", openTip);
    auto* open = named(new QPushButton(Tr::tr("Open")), "open " + sample.file, openTip);
    auto* play = named(new QPushButton(icon("play"), Tr::tr("Play")), "play " + sample.file,
                       Tr::tr("Open your own copy, and play it"));
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{thumbnail, open, play})
        connect(button, &QAbstractButton::clicked, this,
                [this, sample, plays = button == play] { emit sampleChosen(sample, plays); });
    for (QPushButton* button : {open, play})
        button->setAutoDefault(true);
    auto* card = named(new QFrame, "card");
    auto* column = new QVBoxLayout(card);
    column->setSpacing(3);
    column->addWidget(thumbnail);
    if (!QFileInfo::exists(path)) {
        open->setEnabled(false);
        play->setEnabled(false);
        thumbnail->setEnabled(false);
        thumbnail->setToolTip(plainTip(QDir::toNativeSeparators(path)));
    }
    column->addWidget(makeLabel(sample.title, "heading"));
    column->addWidget(makeLabel(sample.summary, "hint"));
    column->addSpacing(3);
    column->addStretch();
    column->addLayout(makeRow({nullptr, open, play}));
    return card;
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    m_recent->clear();
    for (const QStringList& paths : recentFiles()) {
        auto* item = new QListWidgetItem(
            icon("open"), fmt("%1 – %2", fileNameOf(paths.first()), fileNameOf(folderOf(paths.first()))), m_recent);
        item->setToolTip(plainTip(QDir::toNativeSeparators(paths.join(u'\n'))));
        item->setData(Qt::UserRole, paths);
    }
    m_noRecent->setVisible(m_recent->count() == 0);
    m_recent->setVisible(m_recent->count() > 0);
}

} // namespace tilestride
