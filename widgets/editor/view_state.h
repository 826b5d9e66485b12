#pragma once

#include "core/model/level.h"
#include "core/render/render_options.h"

#include <QObject>

namespace tilestride {

struct ViewOptions {
    bool grid = false;
    bool keyColors = false;
    bool transitions = true;
    bool dimOthers = false;
    bool marks = true; ///< Doors, arrivals and the start.
    bool solid = false;
    bool screens = false;
    bool reach = false;
    bool progression = false;
    bool jumpArc = false;
    bool heat = false; ///< Where the saved replays went and died.
    bool solo = false; ///< Only the selected layers are shown.
    bool everyLevel =
        false; ///< Adding, renaming, arranging and deleting layers is done in every level that has the layer.
};

/// How a window shows its levels.
class ViewState : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const ViewOptions& options() const { return m_options; }
    void set(bool ViewOptions::*option, bool on);
    [[nodiscard]] RenderOptions renderOptions(const Level& level) const;
    /// The last part of the progression that is shaded as open. -1 is all of them.
    [[nodiscard]] int lastOpenPart() const { return m_lastOpenPart; }
    void setLastOpenPart(int part);
    /// Those whose abilities the jump arc shows.
    [[nodiscard]] const QStringList& arcItems() const { return m_arcItems; }
    void setArcItem(const QString& item, bool held);

signals:
    void changed();

private:
    ViewOptions m_options;
    int m_lastOpenPart = -1;
    QStringList m_arcItems;
};

} // namespace tilestride
