find_package(benchmark REQUIRED)

add_executable(tilestride_bench EXCLUDE_FROM_ALL)
tilestride_sources(tilestride_bench)
target_link_libraries(tilestride_bench PRIVATE tilestride_app Tilestride::runtime benchmark::benchmark)
target_precompile_headers(tilestride_bench PRIVATE <QtWidgets> <tl/expected.hpp>)
add_dependencies(tilestride_bench tilestride)
target_compile_definitions(tilestride_bench PRIVATE TILESTRIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TILESTRIDE_PROGRAM="$<TARGET_FILE:tilestride>")
