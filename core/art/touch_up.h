#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

#include <QImage>

namespace tilestride {

/// The pixels of one frame, while they are being changed, and the PNG file that they go back into.
class TouchUp {
public:
    /// Fails, and says why, unless the frame lies in a PNG file that can be written.
    [[nodiscard]] static Result<TouchUp> open(const Sheet& sheet, const Frame& frame);

    [[nodiscard]] const QString& file() const { return m_file; }
    /// As the file stores them, with its transparent colour.
    [[nodiscard]] const QImage& pixels() const { return m_pixels; }
    [[nodiscard]] bool isChanged() const { return m_pixels != m_opened; }
    /// What erasing paints.
    [[nodiscard]] QRgb clearColor() const { return m_clear; }
    /// The most used first.
    [[nodiscard]] QList<QRgb> colors() const;

    /// What is done from here to the next call is undone as one.
    void beginStroke();
    void drawLine(QPoint from, QPoint to, QRgb color);
    void fill(QPoint from, QRgb color);
    void undo() { step(m_undone, m_done); }
    void redo() { step(m_done, m_undone); }

    /// Writes these pixels into the file as it is now, wherever the frame has gone, and keeps all else in it. It
    /// refuses if another program has changed the same frame. Gives what had to change about the file, such as the size
    /// of its palette.
    [[nodiscard]] Result<Problems> save() const;

private:
    void step(std::vector<QImage>& to, std::vector<QImage>& from);

    QString m_file;
    QRect m_rect;
    QRgb m_clear = 0;
    QImage m_sheet; ///< As it was on opening.
    QImage m_opened;
    QImage m_pixels;
    std::vector<QImage> m_done;
    std::vector<QImage> m_undone;
};

/// The file in which an artist would change a frame: the sheet, a picture of a folder, or an atlas's image.
[[nodiscard]] QString fileToEdit(const Sheet& sheet, const QString& picture);

} // namespace tilestride
