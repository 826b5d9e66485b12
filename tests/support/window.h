#pragma once

#include "tests/support/maps.h"

#include "app/window/main_window.h"
#include <QAbstractItemView>
#include <QApplication>
#include <QSettings>
#include <QTest>

namespace tilestride {

/// Drives the real main window with mouse and key events. `actions` counts them as a user would.
class WindowTest : public testing::Test {
protected:
    WindowTest();

    /// Opens a file of the test's folder.
    void open(const QString& name);
    void openDrawn(const Project& project);
    /// "Ctrl+S", to whatever has the focus.
    void press(const QString& keys);
    void type(QWidget* field, const QString& text);
    void click(QWidget* widget, std::optional<QPoint> at = std::nullopt);
    void clickCell(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void dragCells(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void dragIn(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                Qt::KeyboardModifiers modifiers = {});
    void dragSheet(Cell from, Cell to);
    void clickRow(QAbstractItemView* list, const QString& text);
    void clickButton(QWidget& within, const QString& text);
    void drop(QWidget& target, const QMimeData& data, QPoint at);
    void dropFile(const QString& path);
    /// Runs `answer` on the dialog that `cause` opens. It must close it.
    void withDialog(const std::function<void()>& cause, const std::function<void(QWidget&)>& answer);
    void saveAs(const std::function<void()>& cause, const QString& name);
    /// Lets the panels catch up, which takes some turns of the event loop.
    static void settle() { QTest::qWait(20); }
    [[nodiscard]] static bool eventually(const std::function<bool()>& holds);

    /// A visible widget by its name, in the dialog if one is open.
    template <typename Widget = QWidget>
    Widget* find(const QString& name)
    {
        QCoreApplication::processEvents();
        const QWidget* root = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
        for (Widget* widget : root->findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        throw std::runtime_error("no visible widget is named " + name.toStdString());
    }

    [[nodiscard]] const GameState& game() const;
    [[nodiscard]] QString tileNameAt(Cell cell, int layer = 0) const;

    TempFolder folder;
    bool settingsWereCleared = (QSettings().clear(), true); ///< Before the window reads them.
    MainWindow window;
    Document& document = window.editor.document;
    Canvas& canvas = window.stage->canvas();
    int actions = 0;
};

} // namespace tilestride
