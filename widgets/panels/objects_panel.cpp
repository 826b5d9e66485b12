#include "widgets/panels/objects_panel.h"

#include "core/edits/object_edits.h"
#include "core/edits/uses.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/thumbnails.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace tilestride {

class ObjectsPanel::Model : public QAbstractTableModel {
public:
    Model(Editor& editor, QObject* parent) : QAbstractTableModel(parent), m_editor(editor) {}

    void setObjects(std::vector<ListedObject> found, bool ofAllLevels)
    {
        m_namesLevels = ofAllLevels;
        if (found == objects)
            return;
        beginResetModel();
        objects = std::move(found);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(objects.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const ListedObject& listed = objects.at(index.row());
        const Level* level = m_editor.document.project().levels.find(listed.object.level);
        const Layer* layer = level ? findLayer(level->layers, listed.layer) : nullptr;
        const MapObject* object =
            layer && layer->objects() ? layer->objects()->objects.find(listed.object.object) : nullptr;
        if (!object)
            return {};
        const Cell cell = object->cell(level->lattice(), layer->offset);
        if (role == Qt::ToolTipRole)
            return plainTip(fmt(Tr::tr("%1\n%2, on %3, at %4"),
                                object->name.isEmpty() || object->type.isEmpty()
                                    ? titleOfObject(*object)
                                    : fmt("%1 (%2)", object->name, object->type),
                                level->name, layer->name, cell));
        if (index.column() == 0)
            return role == Qt::DisplayRole      ? titleOfObject(*object)
                   : role == Qt::DecorationRole ? iconOfObject(m_editor, *object, 16)
                                                : QVariant();
        if (role == Qt::ForegroundRole)
            return QPalette().color(QPalette::PlaceholderText);
        return role == Qt::DisplayRole ? fmt("%1 %2", m_namesLevels ? level->name : layer->name, cell) : QVariant();
    }

    std::vector<ListedObject> objects;

private:
    Editor& m_editor;
    bool m_namesLevels = false;
};

ObjectsPanel::ObjectsPanel(Editor& editor)
    : m_editor(editor), m_search(named(makeSearch(Tr::tr("Search objects")), "objectSearch",
                                       Tr::tr("Finds objects by name, type, layer, words, items or properties"))),
      m_scope(named(new QComboBox, "objectScope", Tr::tr("Whose objects are listed"))),
      m_list(named(new QTreeView, "objects")), m_model(new Model(editor, this)), m_count(makeLabel({}, "hint"))
{
    m_scope->addItems({Tr::tr("This level"), Tr::tr("All levels")});
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_search, m_scope}));
    column->addWidget(m_list, 1);
    column->addLayout(makePaddedRow({m_count}));
    setFocusProxy(m_search);

    const auto refreshSoon = editor.followWhileShown(this, [this] { refresh(); });
    connect(&editor.document, &Document::objectsSelected, this, refreshSoon);
    connect(m_search, &QLineEdit::textChanged, this, &ObjectsPanel::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_list->setCurrentIndex(m_model->index(0, 0)); });
    connect(m_scope, &QComboBox::currentIndexChanged, this, &ObjectsPanel::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectsPanel::takeSelection);
}

void ObjectsPanel::refresh()
{
    const QScopedValueRollback syncing(m_syncing, true);
    const EditState& state = m_editor.document.state();
    const bool ofAllLevels = m_scope->currentIndex() == 1;
    m_model->setObjects(findObjects(state.project, ofAllLevels ? LevelId() : state.level, m_search->text()),
                        ofAllLevels);
    const QSet<ObjectId> selected(state.objects.begin(), state.objects.end());
    QItemSelection rows;
    for (int row = 0; const ListedObject& each : m_model->objects) {
        if (each.object.level == state.level && selected.contains(each.object.object)) {
            const int first = !rows.isEmpty() && rows.last().bottom() == row - 1 ? rows.takeLast().top() : row;
            rows.select(m_model->index(first, 0), m_model->index(row, 1));
        }
        ++row;
    }
    if (rows != m_list->selectionModel()->selection() && selected.size() == 1 && !rows.isEmpty())
        m_list->scrollTo(rows.first().topLeft());
    m_list->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    m_list->viewport()->update();
    m_count->setText(!m_model->objects.empty()
                         ? counted(std::ssize(m_model->objects), Tr::tr("%1 object"), Tr::tr("%1 objects"))
                     : m_search->text().isEmpty() ? Tr::tr("None yet. A places one.")
                                                  : Tr::tr("No object matches."));
}

void ObjectsPanel::takeSelection()
{
    const QModelIndexList rows = m_syncing ? QModelIndexList() : m_list->selectionModel()->selectedRows();
    if (rows.isEmpty())
        return;
    const QModelIndex current = m_list->currentIndex().siblingAtColumn(0);
    const Reference leading = m_model->objects.at((rows.contains(current) ? current : rows.first()).row()).object;
    if (m_editor.toolbox.isPicking())
        return m_editor.toolbox.finishPicking(leading);
    m_editor.goTo(leading);
    m_editor.edit({}, [&](EditState& state) {
        for (const QModelIndex& row : rows)
            if (const Reference each = m_model->objects.at(row.row()).object;
                each.level == state.level && each != leading)
                state.objects << each.object;
    });
}

} // namespace tilestride
