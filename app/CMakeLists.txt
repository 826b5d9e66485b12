add_library(tilestride_app STATIC)
tilestride_sources(tilestride_app)
target_link_libraries(tilestride_app PUBLIC tilestride_widgets)
target_precompile_headers(tilestride_app REUSE_FROM tilestride_widgets)

add_executable(tilestride MACOSX_BUNDLE main.cpp)
set_target_properties(tilestride PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
set(programs tilestride)
if(WIN32)
    # A program there either has a console or has none. Commands need one, and the Start menu's editor must not open one.
    add_executable(tilestride-editor WIN32 main.cpp)
    list(APPEND programs tilestride-editor)
endif()
foreach(program IN LISTS programs)
    target_link_libraries(${program} PRIVATE tilestride_app)
    target_compile_definitions(${program} PRIVATE TILESTRIDE_VERSION="${PROJECT_VERSION}")
endforeach()
