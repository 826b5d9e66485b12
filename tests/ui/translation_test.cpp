#include "app/window/translation.h"
#include "tests/support/window.h"

#include <QFileDialog>
#include <QLibraryInfo>
#include <QProcess>
#include <QTranslator>
#include <QXmlStreamReader>

namespace tilestride {
namespace {

QString qtTool(const QString& name)
{
    return QDir(QLibraryInfo::path(QLibraryInfo::BinariesPath)).filePath(name);
}

/// What lupdate finds, by context. It must have nothing to complain of.
QMap<QString, QSet<QString>> textsInSource(const TempFolder& folder)
{
    QProcess lupdate;
    lupdate.setWorkingDirectory(TILESTRIDE_SOURCE_DIR);
    lupdate.start(qtTool("lupdate"), {"-silent", "-I", ".", "app", "core", "widgets", "-ts", folder.path("all.ts")});
    EXPECT_TRUE(lupdate.waitForFinished(-1)) << lupdate.errorString().toStdString();
    EXPECT_EQ(lupdate.readAllStandardError().toStdString(), "");
    QMap<QString, QSet<QString>> texts;
    QString context;
    for (QXmlStreamReader xml(folder.read("all.ts")); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"source")
            texts[context].insert(xml.readElementText());
    }
    return texts;
}

/// Marks each text, and makes it about a third longer, as German or French would.
class PseudoTranslator : public QTranslator {
public:
    PseudoTranslator() { QCoreApplication::installTranslator(this); }

    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override
    {
        const QString text = source;
        if (QByteArrayView(context) == "QShortcut" || text.contains("(*") || text == "QT_LAYOUT_DIRECTION")
            return {};
        if (const std::scoped_lock lock(m_mutex); QByteArrayView(context) == "Tr")
            m_asked.insert(text);
        return u'«' + text + QString(" éé").repeated(static_cast<int>(text.size()) / 9) + u'»';
    }

    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QSet<QString> asked() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_asked;
    }

private:
    mutable std::mutex m_mutex;
    mutable QSet<QString> m_asked;
};

struct Translated {
    PseudoTranslator translator;
};

class PseudoTranslation : public Translated, public WindowTest {
protected:
    /// Notes words that were not translated, and controls that are cut short.
    void inspect(const QWidget& top, const QString& where)
    {
        settle();
        if (const QString shots = qEnvironmentVariable("TILESTRIDE_SHOTS"); !shots.isEmpty())
            const_cast<QWidget&>(top).grab().save(QDir(shots).filePath(where + ".png"));
        if (top.minimumSizeHint().width() > 1366 || top.minimumSizeHint().height() > 768)
            faults << fmt("%1 needs %2", where, top.minimumSizeHint());
        for (const QWidget* widget : top.findChildren<QWidget*>()) {
            const QString text = widget->isVisible() && widget->window() == &top ? wordsOn(*widget) : QString();
            if (!text.contains(u'«') && isEnglish(text))
                faults << fmt("%1: “%2” is not translated", where, text);
            const bool wraps = widget->property("wordWrap").toBool();
            if (text.contains(u'«') && !wraps && widget->width() < widget->minimumSizeHint().width())
                faults << fmt("%1: “%2” is cut short", where, text);
        }
    }

    QStringList faults;

private:
    static QString wordsOn(const QWidget& widget)
    {
        if (const auto* tool = qobject_cast<const QToolButton*>(&widget);
            tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull())
            return {};
        return qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QLabel*>(&widget)
                   ? widget.property("text").toString()
                   : QString();
    }

    /// The sample's own names, and the names of keys, are not.
    [[nodiscard]] bool isEnglish(QString text) const
    {
        static const QRegularExpression word("[A-Za-z]{3,}");
        static const QRegularExpression markup(R"(<[^>]*>|\{\w+\}|Tilestride|Ctrl|Shift|Alt)");
        const QByteArray own = folder.read("world.tilestride") + folder.path().toUtf8() + "world.tilestride";
        const auto words = word.globalMatch(text.remove(markup));
        for (const QRegularExpressionMatch& match : words)
            if (!own.contains(match.captured().toUtf8()))
                return true;
        return false;
    }
};

TEST_F(PseudoTranslation, AllWordsAreFoundByLupdateAndFitTheirControls)
{
    folder.copySamples();
    window.showWelcome(true);
    inspect(window, "welcome");
    open("world.tilestride");
    for (const char* keys : {"Alt+2", "Alt+3", "Alt+1"}) {
        press(keys);
        inspect(window, keys);
    }
    int dialogs = 0;
    QString cause;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            if (!qobject_cast<QFileDialog*>(dialog))
                inspect(*dialog, cause);
            ++dialogs;
            dialog->close();
        }
    });
    watch.start(0);
    for (QAction* action : window.commands.all()) {
        cause = action->objectName();
        if (!action->text().contains(u'«'))
            faults << fmt("the action %1 is not translated", cause);
        if (!action->text().contains(u'…') && !cause.startsWith("tool.") && !cause.startsWith("panel."))
            continue;
        action->trigger();
        for (QWidget* top : QApplication::topLevelWidgets()) {
            if (qobject_cast<QDialog*>(top) && top->isVisible()) {
                inspect(*top, cause);
                top->close();
            }
        }
        if (!action->text().contains(u'…'))
            inspect(window, cause);
    }
    EXPECT_GT(dialogs, 15);
    EXPECT_TRUE(faults.isEmpty()) << faults.join(u'\n').toStdString();

    const QMap<QString, QSet<QString>> found = textsInSource(folder);
    EXPECT_EQ(found.keys(), QStringList{"Tr"});
    EXPECT_GT(translator.asked().size(), 500);
    EXPECT_EQ((translator.asked() - found["Tr"]).values(), QStringList());
}

TEST(Translation, OneInTheSettingsFolderIsUsedForItsLanguageAlone)
{
    const TempFolder folder;
    const QString source =
        folder.write("tilestride_de.ts", QByteArray(R"(<TS version="2.1" language="de"><context><name>Tr</name>
        <message><source>Unsaved Work</source><translation>Ungesichert</translation></message></context></TS>)"));
    const QDir own(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                   "/Tilestride/translations");
    own.mkpath(".");
    ASSERT_EQ(QProcess::execute(qtTool("lrelease"), {"-silent", source, "-qm", own.filePath("tilestride_de.qm")}), 0);
    useTranslation(QLocale("fr_FR"));
    EXPECT_EQ(Tr::tr("Unsaved Work"), "Unsaved Work");
    useTranslation(QLocale("de_AT"));
    EXPECT_EQ(Tr::tr("Unsaved Work"), "Ungesichert");
    qDeleteAll(qApp->findChildren<QTranslator*>());
}

} // namespace
} // namespace tilestride
