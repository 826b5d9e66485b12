find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(tilestride_tests)
tilestride_sources(tilestride_tests)
target_link_libraries(tilestride_tests PRIVATE tilestride_app Tilestride::runtime PkgConfig::sdl Qt6::Test GTest::gtest GTest::gmock rapidcheck)
target_compile_definitions(tilestride_tests PRIVATE TILESTRIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TILESTRIDE_PROGRAM="$<TARGET_FILE:tilestride>")
add_dependencies(tilestride_tests tilestride)
if(NOT MSVC)
    # Tests spend their time in the libraries, and compile far sooner unoptimised.
    target_compile_options(tilestride_tests PRIVATE -O0)
endif()
if(CMAKE_CXX_FLAGS MATCHES TILESTRIDE_THREAD_SANITIZER)
    # See support/thread_pool_order.cpp.
    foreach(member 5startESt8functionIFvvEEi 5startEP9QRunnablei 11waitForDoneEi D1Ev)
        target_link_options(tilestride_tests PRIVATE LINKER:--wrap=_ZN11QThreadPool${member})
    endforeach()
endif()
target_precompile_headers(tilestride_tests PRIVATE <gtest/gtest.h> <gmock/gmock.h> <QtWidgets> <QTest> <tl/expected.hpp>)
add_test(NAME tilestride_tests COMMAND tilestride_tests)
add_subdirectory(bench)
add_subdirectory(fuzzer)
