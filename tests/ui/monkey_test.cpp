#include "core/base/paths.h"
#include "tests/support/window.h"
#include "widgets/dialogs/form_dialog.h"
#include <QPointer>

namespace tilestride {
namespace {

/// Does at random what a user can do with the window, but for naming files.
class Monkey : public WindowTest, public testing::WithParamInterface<std::pair<const char*, int>> {
protected:
    /// From now on it also answers dialogs, which cancels any long job.
    void letLoose()
    {
        QObject::connect(&m_answers, &QTimer::timeout, [this] { answer(); });
        m_answers.start(0);
    }

    void callOff() { m_answers.stop(); }

    /// What the panels show depends on timing. Each step has its own numbers, so that this changes no later choice.
    void act(int step)
    {
        m_random = QRandomGenerator(
            {static_cast<quint32>(qEnvironmentVariableIntValue("MONKEY_SEED")), static_cast<quint32>(step)});
        if (const int kind = m_random.bounded(10); kind < 4) {
            QAction* action = any(window.commands.all());
            if (!action->objectName().startsWith("file.") && action->objectName() != "run.fullScreen")
                action->trigger();
        } else if (kind < 8 && canvas.isVisible()) {
            poke(canvas);
        } else {
            pokeAnyIn(window);
        }
        QCoreApplication::processEvents();
    }

private:
    template <typename Item>
    Item any(const QList<Item>& items)
    {
        return items.at(m_random.bounded(items.size()));
    }

    void poke(QWidget& widget)
    {
        const QPointer alive = &widget;
        const auto place = [&] { return QPoint(m_random.bounded(widget.width()), m_random.bounded(widget.height())); };
        const Qt::MouseButton button = m_random.bounded(6) == 0 ? Qt::RightButton : Qt::LeftButton;
        const auto modifiers = any<Qt::KeyboardModifiers>({{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        QPoint at = place();
        QTest::mousePress(&widget, button, modifiers, at);
        if (alive && qobject_cast<ZoomView*>(&widget) && m_random.bounded(3) > 0) {
            at = place();
            QMouseEvent move(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton, button, modifiers);
            QCoreApplication::sendEvent(&widget, &move);
            // A shortcut in the middle of a drag. None reaches the window from a dialog.
            if (m_random.bounded(8) == 0 && !QApplication::activeModalWidget())
                window
                    .commands[any<QString>({"edit.undo", "edit.redo", "level.next", "layer.remove", "tool.eraser",
                                            "edit.delete", "play.start"})]
                    ->trigger();
        }
        if (alive)
            QTest::mouseRelease(&widget, button, modifiers, at);
        if (alive && (qobject_cast<QLineEdit*>(&widget) || qobject_cast<QComboBox*>(&widget))) {
            QTest::keyClick(&widget, any<Qt::Key>({Qt::Key_7, Qt::Key_Down, Qt::Key_Backspace, Qt::Key_Less}));
            QCoreApplication::processEvents();
            if (alive)
                widget.clearFocus();
        }
    }

    void pokeAnyIn(const QWidget& top)
    {
        QList<QWidget*> widgets = top.findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            const auto* button = qobject_cast<const QToolButton*>(widget);
            const QString action =
                button && button->defaultAction() ? button->defaultAction()->objectName() : QString();
            return !widget->isVisible() || widget->size().isEmpty() || qobject_cast<const QDockWidget*>(widget) ||
                   action.startsWith("file.") || action == "run.fullScreen";
        });
        if (!widgets.isEmpty())
            poke(*any(widgets));
    }

    void answer()
    {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            const bool isForm = dynamic_cast<FormDialog*>(dialog.data()) != nullptr;
            for (auto* view : isForm ? dialog->findChildren<ZoomView*>() : QList<ZoomView*>())
                poke(*view);
            if (isForm && m_random.bounded(4) > 0)
                dialog->accept();
            dialog->close();
        }
    }

    QRandomGenerator m_random;
    QTimer m_answers;
};

TEST_P(Monkey, NothingCrashesWhatIsSavedOpensAndUndoingAllGivesTheFirstBytes)
{
    folder.copySamples();
    const QString sample = GetParam().first;
    open(sample);
    const auto bytesOf = [&](const Project& project) {
        QByteArray bytes;
        for (const FileContent& file : projectFiles(project, folder.path(sample)))
            bytes += file.bytes;
        return bytes;
    };
    const QByteArray first = bytesOf(document.project());
    letLoose();
    for (int step = 0; step < GetParam().second; ++step)
        act(step);
    callOff();
    window.editor.toolbox.cancel();
    EXPECT_GT(document.history().count(), GetParam().second / 40);
    must(window.storage.saveProject(window.storage.path()));
    EXPECT_TRUE(bytesOf(folder.open(sample)) == bytesOf(document.project()));
    document.history().setIndex(0);
    EXPECT_TRUE(bytesOf(document.project()) == first);
}

INSTANTIATE_TEST_SUITE_P(Samples, Monkey,
                         testing::Values(std::pair("world.tilestride", 2000), std::pair("courtyard.tilestride", 800),
                                         std::pair("isles.tilestride", 800)),
                         [](const auto& each) { return stemOf(each.param.first).toStdString(); });

} // namespace

} // namespace tilestride
