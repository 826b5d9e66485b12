add_library(tilestride_app STATIC)
tilestride_sources(tilestride_app)
target_link_libraries(tilestride_app PUBLIC tilestride_widgets)
target_precompile_headers(tilestride_app REUSE_FROM tilestride_widgets)

add_executable(tilestride main.cpp)
target_link_libraries(tilestride PRIVATE tilestride_app)
target_compile_definitions(tilestride PRIVATE TILESTRIDE_VERSION="${PROJECT_VERSION}")
