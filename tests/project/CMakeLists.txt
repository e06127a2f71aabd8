# Checks of the project as a whole: its layers, its manual and its CMake package.

tiller_part(possible "checks of the layers, the manual and the package" NEEDS Python3::Interpreter tiller-cli)
if(NOT possible)
    return()
endif()

# The game is built elsewhere. This only tells clang-tidy how to read it.
add_library(outside-game OBJECT EXCLUDE_FROM_ALL game/game.cpp game/sdl3_game.cpp)
target_link_libraries(outside-game PRIVATE tiller::tiller)

set(adapters "$<$<TARGET_EXISTS:SDL3::SDL3>:sdl3> $<$<TARGET_EXISTS:SDL2::SDL2>:sdl2>")
string(APPEND adapters " $<$<TARGET_EXISTS:glfw>:glfw> $<$<TARGET_EXISTS:imgui::imgui>:imgui>")
string(APPEND adapters " $<$<TARGET_EXISTS:tiller-sdl3_painter>:sdl3_painter>")
if(TARGET example-c AND EXAMPLE_FONT AND XVFB_RUN AND XDOTOOL AND PkgConfig_FOUND)
    set(c_example_font "${EXAMPLE_FONT}")
endif()
set(environment
    "TILLER=$<TARGET_FILE:tiller-cli>"
    "BUILD=${PROJECT_BINARY_DIR}"
    "ADAPTERS=${adapters}"
    "C_EXAMPLE_FONT=${c_example_font}"
    "CXX=${CMAKE_CXX_COMPILER}"
    "CMAKE_GENERATOR=${CMAKE_GENERATOR}")

function(add_check name)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES LABELS project TIMEOUT 1200 ENVIRONMENT "${environment}")
endfunction()

add_check(layers layers.py)
add_check(manual manual.py)
add_check(portability portability.py)
if(TILLER_INSTALL)
    add_check(package.installed package.py Installed)
endif()
add_check(package.subdirectory package.py Subdirectory)
add_check(package.fetched package.py Fetched)
set_tests_properties(package.fetched PROPERTIES COST 100) # It is long, so it starts first.
