#include "tests/support/window.h"
#include <QAbstractButton>
#include <QModelIndexList>
#include <QPointer>
#include <QSettings>
#include <QUrl>

namespace tilestride {

WindowTest::WindowTest()
{

    window.resize(1366, 800);
    window.show();
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
}

void WindowTest::open(const QString& name)
{
    ASSERT_TRUE(window.files.open({folder.path(name)}));
    QCoreApplication::processEvents();
}

void WindowTest::openDrawn(const Project& project)
{
    window.storage.startUntitled(project);
    QCoreApplication::processEvents();
}

void WindowTest::press(const QString& keys)
{
    ++actions;
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    // With no window manager, nothing gives the focus back after a progress dialog.
    if (!top->isActiveWindow()) {
        top->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(top);
    }
    QTest::keySequence(top->focusWidget() ? top->focusWidget() : top, QKeySequence(keys));
    QCoreApplication::processEvents();
}

void WindowTest::type(QWidget* field, const QString& text)
{
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClicks(field, text);
}

void WindowTest::click(QWidget* widget, std::optional<QPoint> at)
{
    const QPoint point =
        at.value_or(qobject_cast<QCheckBox*>(widget) ? QPoint(6, widget->height() / 2) : widget->rect().center());
    dragIn(*widget, point, point);
}

void WindowTest::clickCell(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    dragCells(cell, cell, button, modifiers);
}

void WindowTest::dragCells(Cell from, Cell to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    dragIn(canvas, canvas.positionOf(from), canvas.positionOf(to), button, modifiers);
}

void WindowTest::dragIn(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button,
                        Qt::KeyboardModifiers modifiers)
{
    ++actions;
    QTest::mousePress(&widget, button, modifiers, from);
    if (from != to) {
        QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, button, modifiers);
        QCoreApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, button, modifiers, to);
    QCoreApplication::processEvents();
}

void WindowTest::dragSheet(Cell from, Cell to)
{
    auto* view = find<SheetView>("sheet");
    const SheetGrid grid = *document.project().sheets[window.docks.sheet->sheet()].grid;
    dragIn(*view, view->positionOf(grid.rectAt(from).center()), view->positionOf(grid.rectAt(to).center()));
}

void WindowTest::clickRow(QAbstractItemView* list, const QString& text)
{
    const QModelIndexList rows = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                                      Qt::MatchStartsWith | Qt::MatchCaseSensitive);
    ASSERT_FALSE(rows.isEmpty()) << text.toStdString();
    list->scrollTo(rows.first());
    click(list->viewport(), list->visualRect(rows.first()).center());
}

void WindowTest::clickButton(QWidget& within, const QString& text)
{
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&').startsWith(text)) {
            click(button);
            return;
        }
    }
    FAIL() << "no button says " << text.toStdString();
}

void WindowTest::drop(QWidget& target, const QMimeData& data, QPoint at)
{
    ++actions;
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &enter);
    ASSERT_TRUE(enter.isAccepted());
    QDropEvent dropped(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &dropped);
    QTest::qWait(5);
}

void WindowTest::dropFile(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    drop(window, data, window.rect().center());
}

void WindowTest::withDialog(const std::function<void()>& cause, const std::function<void(QWidget&)>& answer)
{
    QWidget* const outer = QApplication::activeModalWidget();
    bool answered = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        const QPointer dialog = QApplication::activeModalWidget();
        if (!dialog || dialog == outer)
            return;
        watch.stop();
        try {
            std::ignore = QTest::qWaitForWindowActive(dialog, 500);
            answer(*dialog);
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what();
        }
        answered = true;
        if (dialog && dialog->isVisible()) {
            ADD_FAILURE() << "the dialog stayed open: " << dialog->windowTitle().toStdString();
            dialog->close();
        }
    });
    watch.start(2);
    cause();
    EXPECT_TRUE(eventually([&] { return answered; })) << "no dialog opened";
    QWidget* top = outer && outer->isVisible() ? outer : &window;
    top->activateWindow();
    std::ignore = QTest::qWaitForWindowActive(top, 500);
}

void WindowTest::saveAs(const std::function<void()>& cause, const QString& name)
{
    withDialog(cause, [&](QWidget& dialog) {
        find<QLineEdit>("fileNameEdit")->setText(folder.path(name));
        clickButton(dialog, "Save");
    });
}

bool WindowTest::eventually(const std::function<bool()>& holds)
{
    return QTest::qWaitFor(holds, 20000);
}

const GameState& WindowTest::game() const
{
    if (!window.stage->isPlaying())
        throw std::runtime_error("no game is running");
    return window.stage->playView().player.run()->state();
}

QString WindowTest::tileNameAt(Cell cell, int layer) const
{
    const LevelView view(document.project(), document.level().id);
    return view.tileAt(layer, cell) ? view.tileAt(layer, cell)->name : QString();
}

} // namespace tilestride
