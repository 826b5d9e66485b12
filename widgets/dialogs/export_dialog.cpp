#include "widgets/dialogs/export_dialog.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/level_edits.h"
#include "core/images/images.h"
#include "core/load_save/used_files.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QPlainTextEdit>

namespace tilestride {
namespace {

class ExportDialog : public FormDialog {
public:
    ExportDialog(QWidget* parent, Document& document, Storage& storage)
        : FormDialog(parent, fmt(tr("Export “%1”"), document.level().name), tr("Export")), m_document(document),
          m_storage(storage)
    {
        for (const MapFormat& usual : mapFormats()) {
            const bool isItsOwn = usual.id == document.level().origin.format;
            if (!usual.isExported || (usual.writesOnlyItsOwn && !isItsOwn))
                continue;
            const MapFormat format = isItsOwn ? formatOfOrigin(document.level()).value_or(usual) : usual;
            if (format.fillsFolder)
                m_format->addItem(fmt(tr("%1: a folder, with one for each layer"), format.title),
                                  QStringList{format.id, {}});
            m_format->addItem(format.title, QStringList{format.id, format.suffixes.first()});
        }
        m_format->setMaxVisibleItems(m_format->count());
        m_remember->setChecked(!storage.isInPlace());
        m_remember->setEnabled(!storage.isInPlace());
        m_report->setReadOnly(true);
        m_report->setTabChangesFocus(true);
        addField(form(), tr("Format"), m_format, tr("The kind of file that the game loads"));
        addField(form(), tr("To"), makeRow({m_path, makeButton("open", tr("Choose where"), [this] { browse(); })}),
                 tr("The file to write, or the folder for one image a layer"));
        form().addRow(QString(), m_legend);
        form().addRow(QString(), m_atlas);
        addField(form(), tr("Padding, extrusion"), m_rims,
                 tr("Empty pixels between sprites, and pixels by which their edges are repeated outwards"));
        form().addRow(QString(), m_remember);
        form().addRow(m_report);
        resize(640, 400);

        const QString folder = storage.isUntitled() ? QDir::currentPath() : folderOf(storage.path());
        m_path->setText(QDir(folder).filePath(safeFileName(document.level().name)));
        if (!document.level().exports.empty())
            setTarget(document.level().exports.back());
        connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
            const bool isNamedForLevel = stemOf(m_path->text()) == safeFileName(m_document.level().name);
            const bool takesProjectsName =
                format().holdsProject && isNamedForLevel && !m_storage.isUntitled() && !m_storage.isInPlace();
            const QString stem =
                QDir(folderOf(m_path->text())).filePath(stemOf(takesProjectsName ? m_storage.path() : m_path->text()));
            m_path->setText(suffix().isEmpty() ? stem : stem + u'.' + suffix());
            refresh();
        });
        m_typing.setSingleShot(true);
        m_typing.setInterval(300);
        connect(&m_typing, &QTimer::timeout, this, &ExportDialog::refresh);
        connect(m_path, &QLineEdit::textEdited, &m_typing, qOverload<>(&QTimer::start));
        for (QCheckBox* box : {m_legend, m_atlas})
            connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
        refresh();
    }

    Status write(QStringList& written)
    {
        auto plan = this->plan();
        TILESTRIDE_CHECK(plan);
        if (isLarge() && !plan->losses.empty() &&
            ask(this, tr("Export Anyway?"), tr("The format cannot hold the level just as it is."),
                {tr("Export"), tr("Cancel")}, sentencesOf(plan->losses)) != 0)
            return fail("cancelled", tr("nothing was written"));
        // A remembered target was agreed to when it was first written.
        const std::vector<ExportTarget>& known = m_document.level().exports;
        if (const QStringList taken = existing(*plan);
            !taken.isEmpty() && std::ranges::count(known, target().path, &ExportTarget::path) == 0 &&
            ask(this, tr("Replace Files?"), tr("These files are already there."), {tr("Replace"), tr("Cancel")},
                taken) != 0)
            return fail("cancelled", tr("nothing was written"));
        if (m_remember->isChecked())
            rememberExport(plan->project.levels.edit(m_document.level().id), target());
        for (const FileContent& file : plan->files)
            written << file.path;
        return m_storage.write(*plan, tr("Export"));
    }

private:
    [[nodiscard]] const MapFormat& format() const
    {
        return *formatNamed(m_format->currentData().toStringList().first());
    }
    [[nodiscard]] QString suffix() const { return m_format->currentData().toStringList().last(); }
    [[nodiscard]] bool offersAtlas() const { return format().hasAtlas; }
    [[nodiscard]] bool offersLegend() const { return (format().keys || format().holdsProject) && !suffix().isEmpty(); }

    [[nodiscard]] ExportTarget target() const
    {
        const bool packs = offersAtlas() && m_atlas->isChecked();
        return {format().id, exportPathOf(m_path->text().trimmed(), format(), m_document.level()),
                offersLegend() && m_legend->isChecked(),
                packs ? std::optional(AtlasOptions{m_rims->point().x(), m_rims->point().y()}) : std::nullopt};
    }

    void setTarget(const ExportTarget& target)
    {
        if (const MapFormat* named = formatNamed(target.format)) {
            const bool folder = named->fillsFolder && !isImageName(target.path);
            m_format->setCurrentIndex(
                m_format->findData(QStringList{named->id, folder ? QString() : named->suffixes.first()}));
        }
        m_path->setText(target.path);
        m_legend->setChecked(target.withLegend);
        m_atlas->setChecked(target.atlas.has_value());
        m_rims->setPoint(
            {target.atlas.value_or(AtlasOptions()).padding, target.atlas.value_or(AtlasOptions()).extrude});
    }

    [[nodiscard]] Result<WritePlan> plan() const
    {
        if (m_path->text().trimmed().isEmpty())
            return fail("no-path", tr("say where to write it"));
        return resultOf(m_document.runner(), fmt(tr("Exporting %1…"), m_document.level().name),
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
            cells += format().holdsProject || level.id == m_document.level().id ? areaOf(level.size) : 0;
        return cells > qint64{512} * 512;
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
        const QString path = suffix().isEmpty()
                                 ? QFileDialog::getExistingDirectory(this, tr("Export To"), folderOf(m_path->text()))
                                 : QFileDialog::getSaveFileName(this, tr("Export To"), m_path->text(), {}, nullptr,
                                                                QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty())
            m_path->setText(path);
        refresh();
    }

    void refresh()
    {
        form().setRowVisible(m_legend, offersLegend());
        m_legend->setText(format().holdsProject ? tr("Also write a play file beside it")
                                                : tr("Also write a legend file beside it"));
        setWindowTitle(format().holdsProject ? tr("Export All Levels")
                                             : fmt(tr("Export “%1”"), m_document.level().name));
        form().setRowVisible(m_atlas, offersAtlas());
        form().setRowVisible(m_rims, offersAtlas() && m_atlas->isChecked());
        if (isLarge())
            return m_report->setPlainText(
                tr("If the format cannot hold all of this level, you are told before anything is written."));
        const auto planned = plan();
        setError(planned ? QString() : sentenceOf(planned.error()));
        m_report->clear();
        if (!planned)
            return;
        QStringList names;
        for (const FileContent& file : planned->files)
            names << fileNameOf(file.path);
        m_report->appendPlainText(fmt(tr("Writes %1.\n"), names.join(", ")));
        m_report->appendPlainText(planned->losses.empty() ? tr("The format holds all that a game needs of this level.")
                                                          : tr("What the format cannot hold:"));
        for (Problem loss : planned->losses) {
            loss.file.clear();
            m_report->appendPlainText("• " + sentenceOf(loss));
        }
    }

    Document& m_document;
    Storage& m_storage;
    QComboBox* m_format = named(new QComboBox, "format");
    QLineEdit* m_path = named(new QLineEdit, "path");
    QCheckBox* m_legend =
        named(new QCheckBox, "legend", tr("It keeps the names, art and passage that the map's format cannot hold"));
    QCheckBox* m_atlas = named(new QCheckBox(tr("Pack the sprites in use into an atlas")), "atlas",
                               tr("One square image beside the JSON, instead of references to the sheets"));
    PairField* m_rims = new PairField(0, limits::atlasRim, ",");
    QCheckBox* m_remember =
        named(new QCheckBox(tr("Remember this target for Export Again")), "remember",
              tr("Export Again (Ctrl+E) then writes it with no dialog. Only a project can remember"));
    QPlainTextEdit* m_report = named(new QPlainTextEdit, "report");
    QTimer m_typing;
};

} // namespace

QStringList askExport(QWidget* parent, Document& document, Storage& storage)
{
    QStringList written;
    ExportDialog dialog(parent, document, storage);
    return dialog.run([&] { return dialog.write(written = {}); }) ? written : QStringList();
}

} // namespace tilestride
