# The runtime as a library with a C interface. This folder builds alone: it needs a C++20 compiler and RapidJSON.
cmake_minimum_required(VERSION 3.21)
# The first number is TILESTRIDE_INTERFACE.
project(TilestrideRuntime VERSION 1.0.0 LANGUAGES CXX)

option(TILESTRIDE_STATIC "Build the runtime as a static library" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp library/*.cpp)
if(TILESTRIDE_STATIC)
    add_library(tilestride_runtime STATIC ${sources})
else()
    add_library(tilestride_runtime SHARED ${sources})
    target_compile_definitions(tilestride_runtime PRIVATE TILESTRIDE_EXPORTS)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        # Hidden visibility would still leave the standard library's templates exported.
        target_link_options(tilestride_runtime PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/library/exports.map)
    endif()
endif()
add_library(Tilestride::runtime ALIAS tilestride_runtime)
target_compile_features(tilestride_runtime PRIVATE cxx_std_20)
target_include_directories(tilestride_runtime SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_include_directories(tilestride_runtime INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/library> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(MSVC)
    target_compile_options(tilestride_runtime PRIVATE /utf-8)
else()
    target_compile_options(tilestride_runtime PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(MINGW AND NOT TILESTRIDE_STATIC)
    # One file to ship, with the name that it has from other compilers.
    target_link_options(tilestride_runtime PRIVATE -static)
    set_target_properties(tilestride_runtime PROPERTIES PREFIX "")
endif()
set_target_properties(tilestride_runtime PROPERTIES
    OUTPUT_NAME tilestride-runtime EXPORT_NAME runtime VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    CXX_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON AUTOMOC OFF UNITY_BUILD_BATCH_SIZE 0
    PUBLIC_HEADER library/tilestride.h)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Tilestride)
install(TARGETS tilestride_runtime EXPORT Tilestride)
install(EXPORT Tilestride NAMESPACE Tilestride:: FILE TilestrideConfig.cmake DESTINATION ${package})
write_basic_package_version_file(TilestrideConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/TilestrideConfigVersion.cmake DESTINATION ${package})

# It counts from its own place, so that an installation can be moved.
file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES cxx_libraries)
list(TRANSFORM cxx_libraries PREPEND -l)
list(JOIN cxx_libraries " " cxx_libraries)
configure_file(library/tilestride-runtime.pc.in tilestride-runtime.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tilestride-runtime.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
