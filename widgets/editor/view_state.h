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
    bool jumpArc = false;
};

/// How a window shows its levels.
class ViewState : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const ViewOptions& options() const { return m_options; }
    void set(bool ViewOptions::*option, bool on);
    [[nodiscard]] RenderOptions renderOptions(const Level& level) const;

signals:
    void changed();

private:
    ViewOptions m_options;
};

} // namespace tilestride
