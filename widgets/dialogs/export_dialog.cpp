#include "widgets/dialogs/export_dialog.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/level_edits.h"
#include "core/images/images.h"
#include "core/load_save/used_files.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/export_targets.h"
#include "widgets/dialogs/form_dialog.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QPlainTextEdit>

namespace tilestride {
namespace {

constexpr auto allLevelsStem = "game";

class ExportDialog : public FormDialog {
public:
    ExportDialog(QWidget* parent, Document& document, Storage& storage, bool allLevels)
        : FormDialog(parent, fmt(Tr::tr("Export “%1”"), document.level().name), Tr::tr("Export")), m_document(document),
          m_storage(storage), m_takesAll(allLevels)
    {
        for (const MapFormat& usual : mapFormats()) {
            const bool isItsOwn = usual.id == document.level().origin.format;
            if (!usual.isExported || (usual.writesOnlyItsOwn && (!isItsOwn || allLevels)))
                continue;
            const MapFormat format = isItsOwn ? formatOfOrigin(document.level()).value_or(usual) : usual;
            if (format.fillsFolder && !allLevels)
                m_format->addItem(fmt(Tr::tr("%1: a folder, with one for each layer"), format.title),
                                  QStringList{format.id, {}});
            if (format.isGameFolder)
                m_format->insertItem(
                    allLevels ? 0 : m_format->count(),
                    fmt(Tr::tr("%1: all levels, for the runtime library or your own loader"), format.title),
                    QStringList{format.id, {}});
            else
                m_format->addItem(format.title,
                                  QStringList{format.id, allLevels ? QString() : format.suffixes.first()});
        }
        m_format->setMaxVisibleItems(m_format->count());
        m_format->setCurrentIndex(0);
        m_remember->setChecked(!storage.isInPlace());
        m_remember->setEnabled(!storage.isInPlace());
        m_report->setReadOnly(true);
        m_report->setTabChangesFocus(true);
        addField(form(), Tr::tr("Format"), m_format, Tr::tr("The kind of file that the game loads"));
        addField(form(), Tr::tr("To"),
                 makeRow({m_path, makeButton("open", Tr::tr("Choose where"), [this] { browse(); })}),
                 Tr::tr("The file or the folder to write"));
        form().addRow(QString(), m_forEngines);
        form().addRow(QString(), m_legend);
        form().addRow(QString(), m_atlas);
        addField(form(), Tr::tr("Padding, extrusion"), m_rims,
                 Tr::tr("Empty pixels between sprites, and pixels by which their edges are repeated outwards"));
        form().addRow(QString(), m_remember);
        form().addRow(m_report);
        resize(640, 400);

        const QString folder = storage.folder();
        m_path->setText(QDir(folder).filePath(allLevels ? allLevelsStem : safeFileName(document.level().name)));
        if (const std::vector<ExportTarget>& known = knownTargets(allLevels); !known.empty())
            setTarget(known.back());
        connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
            if (m_takesAll)
                return refresh();
            const QString forLevel = safeFileName(m_document.level().name);
            const QString forProject =
                m_storage.isUntitled() || m_storage.isInPlace() ? forLevel : stemOf(m_storage.path());
            QString name = stemOf(m_path->text());
            if (name == forLevel || name == allLevelsStem)
                name = format().isGameFolder ? allLevelsStem : format().holdsProject ? forProject : forLevel;
            const QString stem = QDir(folderOf(m_path->text())).filePath(name);
            m_path->setText(suffix().isEmpty() ? stem : stem + u'.' + suffix());
            refresh();
        });
        m_typing.setSingleShot(true);
        m_typing.setInterval(300);
        connect(&m_typing, &QTimer::timeout, this, &ExportDialog::refresh);
        connect(m_path, &QLineEdit::textEdited, &m_typing, qOverload<>(&QTimer::start));
        for (QCheckBox* box : {m_legend, m_atlas, m_forEngines})
            connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
        refresh();
    }

    Status write(QStringList& written)
    {
        auto plan = this->plan();
        TILESTRIDE_CHECK(plan);
        if (isLarge() && !plan->losses.empty() &&
            ask(this, Tr::tr("Export Anyway?"), Tr::tr("The format cannot hold the level just as it is."),
                {Tr::tr("Export"), Tr::tr("Cancel")}, sentencesOf(plan->losses)) != 0)
            return fail("cancelled", Tr::tr("nothing was written"));
        // A remembered target was agreed to when it was first written.
        const std::vector<ExportTarget>& known = knownTargets(takesAll());
        const auto isThisOne = [chosen = target()](const ExportTarget& other) {
            return other.path == chosen.path && (!chosen.allLevels || other.format == chosen.format);
        };
        if (const QStringList taken = existing(*plan);
            !taken.isEmpty() && std::ranges::none_of(known, isThisOne) &&
            ask(this, Tr::tr("Replace Files?"), Tr::tr("These files are already there."),
                {Tr::tr("Replace"), Tr::tr("Cancel")}, taken) != 0)
            return fail("cancelled", Tr::tr("nothing was written"));
        if (m_remember->isChecked()) {
            rememberExport(plan->project, m_document.level().id, target());
            agreeToTarget(target());
        }
        for (const FileContent& file : plan->files)
            written << file.path;
        return m_storage.write(*plan, Tr::tr("Export"));
    }

private:
    [[nodiscard]] const MapFormat& format() const
    {
        return *formatNamed(m_format->currentData().toStringList().first());
    }
    [[nodiscard]] QString suffix() const { return m_format->currentData().toStringList().last(); }
    [[nodiscard]] bool takesAll() const { return m_takesAll || format().isGameFolder; }
    [[nodiscard]] const std::vector<ExportTarget>& knownTargets(bool ofAll) const
    {
        return ofAll ? m_document.project().exports : m_document.level().exports;
    }
    [[nodiscard]] bool offersAtlas() const { return format().hasAtlas && !format().isGameFolder; }
    [[nodiscard]] bool offersLegend() const
    {
        return (format().keys || format().holdsProject) && (m_takesAll || !suffix().isEmpty());
    }

    [[nodiscard]] ExportTarget target() const
    {
        const bool packs = offersAtlas() && m_atlas->isChecked();
        const QString typed = m_path->text().trimmed();
        return {.format = format().id,
                .path = takesAll() ? absolutePath(typed) : exportPathOf(typed, format(), m_document.level()),
                .withLegend = offersLegend() && m_legend->isChecked(),
                .atlas = packs ? std::optional(AtlasOptions{m_rims->point().x(), m_rims->point().y()}) : std::nullopt,
                .allLevels = takesAll(),
                .forEngines = format().writeForEngines && m_forEngines->isChecked()};
    }

    void setTarget(const ExportTarget& target)
    {
        if (const MapFormat* named = formatNamed(target.format)) {
            const bool folder = target.allLevels || (named->fillsFolder && !isImageName(target.path));
            m_format->setCurrentIndex(
                m_format->findData(QStringList{named->id, folder ? QString() : named->suffixes.first()}));
        }
        m_path->setText(target.path);
        m_legend->setChecked(target.withLegend);
        m_forEngines->setChecked(target.forEngines);
        m_atlas->setChecked(target.atlas.has_value());
        m_rims->setPoint(
            {target.atlas.value_or(AtlasOptions()).padding, target.atlas.value_or(AtlasOptions()).extrude});
    }

    [[nodiscard]] Result<WritePlan> plan() const
    {
        if (m_path->text().trimmed().isEmpty())
            return fail("no-path", Tr::tr("say where to write it"));
        return resultOf(m_document.runner(), fmt(Tr::tr("Exporting %1…"), m_document.level().name),
                        [project = m_document.project(), level = m_document.level().id, chosen = target()] {
                            return planExport(project, level, chosen);
                        })
            .and_then([this](const WritePlan& planned) {
                return checkOutputs(planned, m_storage.source()).map([&] { return planned; });
            });
    }

    /// Too large to be tried out after each change in the dialog.
    [[nodiscard]] bool isLarge() const
    {
        qint64 cells = 0;
        for (const Level& level : m_document.project().levels)
            cells += format().holdsProject || takesAll() || level.id == m_document.level().id ? areaOf(level.size) : 0;
        // Some formats draw every cell.
        const bool draws = format().isGameFolder || format().isCut || target().forEngines;
        return cells > (draws ? 192 * 192 : 512 * 512);
    }

    static QStringList existing(const WritePlan& plan)
    {
        QStringList paths;
        for (const FileContent& file : plan.files)
            if (QFileInfo::exists(file.path))
                paths << QDir::toNativeSeparators(file.path);
        return paths;
    }

    void browse()
    {
        const QString path =
            suffix().isEmpty() ? QFileDialog::getExistingDirectory(this, Tr::tr("Export To"), folderOf(m_path->text()))
                               : QFileDialog::getSaveFileName(this, Tr::tr("Export To"), m_path->text(), {}, nullptr,
                                                              QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty())
            m_path->setText(path);
        refresh();
    }

    void refresh()
    {
        form().setRowVisible(m_legend, offersLegend());
        m_legend->setText(format().holdsProject ? Tr::tr("Also write a play file beside it")
                                                : Tr::tr("Also write a legend file beside it"));
        form().setRowVisible(m_forEngines, format().writeForEngines != nullptr);
        setWindowTitle(format().holdsProject || takesAll() ? Tr::tr("Export All Levels")
                                                           : fmt(Tr::tr("Export “%1”"), m_document.level().name));
        form().setRowVisible(m_atlas, offersAtlas());
        form().setRowVisible(m_rims, offersAtlas() && m_atlas->isChecked());
        if (isLarge())
            return m_report->setPlainText(
                Tr::tr("If the format cannot hold everything, you are told before anything is written."));
        const auto planned = plan();
        setError(planned ? QString() : sentenceOf(planned.error()));
        m_report->clear();
        if (!planned)
            return;
        constexpr qsizetype mostNames = 40;
        QStringList names;
        for (const FileContent& file : planned->files)
            names << (takesAll() ? QDir(target().path).relativeFilePath(file.path) : fileNameOf(file.path));
        m_report->appendPlainText(names.size() <= mostNames ? fmt(Tr::tr("Writes %1.\n"), names.join(", "))
                                                            : fmt(Tr::tr("Writes %1 files: %2…\n"), names.size(),
                                                                  names.first(mostNames).join(", ")));
        m_report->appendPlainText(!planned->losses.empty() ? Tr::tr("What the format cannot hold:")
                                  : takesAll() ? Tr::tr("The format holds all that a game needs of these levels.")
                                               : Tr::tr("The format holds all that a game needs of this level."));
        for (Problem loss : planned->losses) {
            loss.file = takesAll() && loss.file != target().path ? fileNameOf(loss.file) : QString();
            m_report->appendPlainText("• " + sentenceOf(loss));
        }
    }

    Document& m_document;
    Storage& m_storage;
    bool m_takesAll;
    QCheckBox* m_forEngines =
        named(new QCheckBox(Tr::tr("Make it plain, for Phaser, Excalibur and other engines")), "forEngines",
              Tr::tr("One image of same-sized tiles beside the map, and a hidden layer “collision”"));
    QComboBox* m_format = named(new QComboBox, "format");
    QLineEdit* m_path = named(new QLineEdit, "path");
    QCheckBox* m_legend =
        named(new QCheckBox, "legend", Tr::tr("It keeps the names, art and passage that the map's format cannot hold"));
    QCheckBox* m_atlas = named(new QCheckBox(Tr::tr("Pack the sprites in use into an atlas")), "atlas",
                               Tr::tr("One square image beside the JSON, instead of references to the sheets"));
    PairField* m_rims = new PairField(0, limits::atlasRim, ",");
    QCheckBox* m_remember =
        named(new QCheckBox(Tr::tr("Remember this target for Export Again")), "remember",
              Tr::tr("Export Again (Ctrl+E) then writes it with no dialog. Only a project can remember"));
    QPlainTextEdit* m_report = named(new QPlainTextEdit, "report");
    QTimer m_typing;
};

} // namespace

QStringList askExport(QWidget* parent, Document& document, Storage& storage, bool allLevels)
{
    QStringList written;
    ExportDialog dialog(parent, document, storage, allLevels);
    return dialog.run([&] { return dialog.write(written = {}); }) ? written : QStringList();
}

} // namespace tilestride
