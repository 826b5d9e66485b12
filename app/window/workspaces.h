#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace tilestride {

enum class Workspace { Design, Art, Test };
inline constexpr std::array workspaceNames{"design", "art", "test"};

/// These panels share a column, which opens when one of them is wanted.
inline const QStringList detailColumn{"inspector", "transitions", "rules", "properties"};

/// Gives the window's panels the places that a workspace starts with.
void arrangeWorkspace(QMainWindow& window, Workspace workspace);

/// The panel at the window's right edge, which keeps its width when the column beside it opens or closes.
[[nodiscard]] QString outerPanelOf(Workspace workspace);

} // namespace tilestride
