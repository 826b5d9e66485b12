#include "widgets/editor/view_state.h"

#include "core/formats/map_format.h"

namespace tilestride {

void ViewState::set(bool ViewOptions::*option, bool on)
{
    m_options.*option = on;
    emit changed();
}

void ViewState::setLastOpenPart(int part)
{
    if (std::exchange(m_lastOpenPart, part) != part)
        emit changed();
}

RenderOptions ViewState::renderOptions(const Level& level) const
{
    return {.keyColors = m_options.keyColors, .transitions = m_options.transitions, .label = swatchLabel(level)};
}

void ViewState::setArcItem(const QString& item, bool held)
{
    m_arcItems.removeAll(item);
    if (held)
        m_arcItems << item;
    emit changed();
}

} // namespace tilestride
