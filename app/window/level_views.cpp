#include "app/window/level_views.h"

#include "widgets/controls/recent_files.h"

#include <QSettings>
#include <QTimer>

namespace tilestride {

namespace {

constexpr auto levelViewsSetting = "levelViews";

/// Levels are known by their names, since a game's own files hold no ids. The empty name stands for the current one.
class ViewpointKeeper : public QObject {
public:
    ViewpointKeeper(Editor& editor, Canvas& canvas) : QObject(&canvas), m_editor(editor), m_canvas(canvas)
    {
        for (QTimer* timer : {&m_noteSoon, &m_storeSoon})
            timer->setSingleShot(true);
        m_storeSoon.setInterval(2000);
        connect(&canvas, &ZoomView::viewpointChanged, &m_noteSoon, qOverload<>(&QTimer::start));
        connect(&editor.storage, &Storage::stateChanged, &m_noteSoon, qOverload<>(&QTimer::start));
        connect(&m_noteSoon, &QTimer::timeout, this, &ViewpointKeeper::note);
        connect(&m_storeSoon, &QTimer::timeout, this, &ViewpointKeeper::store);
        connect(&editor.document, &Document::wasReset, this, &ViewpointKeeper::restore);
    }

    ~ViewpointKeeper() override { store(); }
    Q_DISABLE_COPY_MOVE(ViewpointKeeper)

private:
    void note()
    {
        const Viewpoint& shown = m_canvas.viewpoint();
        const QString name = m_editor.document.level().name;
        const QVariant view = shown.fitted ? QVariant() : QVariantList{shown.centre, shown.zoom};
        if (view == m_views.value(name) && m_path == m_editor.storage.path() && m_views.value({}) == name)
            return;
        m_path = m_editor.storage.path();
        m_views.remove(name);
        m_views[{}] = name;
        if (view.isValid())
            m_views[name] = view;
        m_hasNews = true;
        m_storeSoon.start();
    }

    void store()
    {
        if (!std::exchange(m_hasNews, false) || m_path.isEmpty())
            return;
        const QVariantMap known = QSettings().value(levelViewsSetting).toMap();
        QVariantMap kept;
        for (const QStringList& paths : recentFiles())
            if (known.contains(paths.first()))
                kept[paths.first()] = known[paths.first()];
        kept[m_path] = m_views;
        QSettings().setValue(levelViewsSetting, kept);
    }

    void restore()
    {
        store();
        m_path = m_editor.storage.path();
        m_views = QSettings().value(levelViewsSetting).toMap().value(m_path).toMap();
        for (const Level& level : m_editor.document.project().levels)
            if (const QVariantList view = m_views.value(level.name).toList(); view.size() == 2)
                m_canvas.setViewpointOf(level.id, {view[0].toPointF(), view[1].toDouble(), false});
        if (const Level* last = levelNamed(m_editor.document.project(), m_views.value({}).toString());
            last && !m_editor.storage.isInPlace())
            m_editor.document.showLevel(last->id);
    }

    Editor& m_editor;
    Canvas& m_canvas;
    QString m_path;
    QVariantMap m_views;
    bool m_hasNews = false;
    QTimer m_noteSoon;
    QTimer m_storeSoon;
};

} // namespace

void rememberLevelViews(Editor& editor, Canvas& canvas)
{
    new ViewpointKeeper(editor, canvas);
}

} // namespace tilestride
