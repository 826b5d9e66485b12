#pragma once

#include "core/model/transition_slots.h"
#include <QImage>

namespace tilestride {

/// How artists lay out the art of a transition on a sheet.
struct TransitionTemplate {
    TransitionLayout layout;
    QSize size;
    QStringList names; ///< The slot of each cell, row by row. Empty for a cell that has none.
};

/// The usual one of each layout comes before its others.
[[nodiscard]] const std::vector<TransitionTemplate>& transitionTemplates();

/// A block of cells that is a template, or several copies of one side by side or below each other.
struct TemplateMatch {
    const TransitionTemplate* found = nullptr;
    QSize copies{1, 1};
    double likeness = 0; ///< From 0 to 1: how well the pixels tell one terrain from the other where the template does.
    QSize cell;          ///< In pixels.

    [[nodiscard]] QSize size() const
    {
        return {found->size.width() * copies.width(), found->size.height() * copies.height()};
    }
    /// Whether the pixels leave little doubt.
    [[nodiscard]] bool isClear() const { return found && likeness > 0.5; }
};

/// For some cells of an image, row by row. With a layout, only its templates count.
[[nodiscard]] TemplateMatch recogniseTemplate(const QImage& image, const std::vector<QRect>& cells, int columns,
                                              std::optional<TransitionLayout> layout = std::nullopt);
/// For a whole image, whose cells are squares of any size. Where the pixels cannot tell, they have the likely one.
[[nodiscard]] TemplateMatch recogniseTemplate(const QImage& image, int likelySide);
/// A slot's case: the transition's own terrain in one colour, and the other in another.
[[nodiscard]] QImage diagramOfSlot(const Slot& slot, const Lattice& cell, QSize size);
/// Those of a layout's usual template, side by side.
[[nodiscard]] QImage diagramOfLayout(TransitionLayout layout, int cellSide);

} // namespace tilestride
