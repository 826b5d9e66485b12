cmake_minimum_required(VERSION 3.21)
project(Game LANGUAGES C)

find_package(Tilestride 1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_image)

add_executable(game game.c)
target_link_libraries(game PRIVATE Tilestride::runtime PkgConfig::sdl)
