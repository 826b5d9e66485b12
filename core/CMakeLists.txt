add_library(tilestride_core STATIC)
tilestride_sources(tilestride_core)
target_include_directories(tilestride_core SYSTEM PRIVATE ${NOISE_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR} ${STB_INCLUDE_DIR})
target_link_libraries(tilestride_core PUBLIC Qt6::Gui tl::expected tsl::robin_map PRIVATE Qt6::Qml EXPAT::EXPAT PNG::PNG PkgConfig::deflate PkgConfig::zstd ${NOISE_LIBRARY})
target_compile_definitions(tilestride_core PRIVATE TILESTRIDE_DATA_FROM_PROGRAM="${TILESTRIDE_DATA_FROM_PROGRAM}")
target_precompile_headers(tilestride_core PRIVATE
    <QCoreApplication> <QDir> <QImage> <QJsonArray> <QJsonObject> <QRegion> <QSet> <tl/expected.hpp>
    <algorithm> <map> <memory> <optional> <variant> <vector>)

file(GLOB legends CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/legends/*.json ${PROJECT_SOURCE_DIR}/resources/art/*
    ${PROJECT_SOURCE_DIR}/resources/scripts/*.js)
qt_add_resources(tilestride_core legends PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${legends})
