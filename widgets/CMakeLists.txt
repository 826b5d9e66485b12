add_library(tilestride_widgets STATIC)
tilestride_sources(tilestride_widgets)
target_link_libraries(tilestride_widgets PUBLIC tilestride_core Qt6::Widgets Qt6::Svg Qt6::Concurrent PkgConfig::sdl)
target_precompile_headers(tilestride_widgets PRIVATE
    <QtWidgets> <tl/expected.hpp> <algorithm> <map> <memory> <optional> <variant> <vector>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(tilestride_widgets theme PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/theme.qss)
