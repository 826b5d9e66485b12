#include "app/window/view_settings.h"

#include <QSettings>

namespace tilestride {

namespace {

/// The others change what a level looks like, and would puzzle at the next start.
constexpr std::array<std::pair<const char*, bool ViewOptions::*>, 4> rememberedViews{
    {{"view/grid", &ViewOptions::grid},
     {"view/marks", &ViewOptions::marks},
     {"view/solid", &ViewOptions::solid},
     {"view/screens", &ViewOptions::screens}}};

} // namespace

void rememberViewOptions(Editor& editor)
{
    for (const auto& [key, option] : rememberedViews)
        editor.view.set(option, QSettings().value(key, ViewOptions().*option).toBool());
    QObject::connect(&editor.view, &ViewState::changed, [&editor] {
        QSettings settings;
        for (const auto& [key, option] : rememberedViews)
            settings.setValue(key, editor.view.options().*option);
    });
}

void resetViewOptions(Editor& editor)
{
    for (const auto& [key, option] : rememberedViews)
        editor.view.set(option, ViewOptions().*option);
}

} // namespace tilestride
