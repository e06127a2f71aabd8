# What the tools, examples and tests can use. All of it is optional: see tiller_part.

find_package(CLI11 CONFIG QUIET)
find_package(SDL3 CONFIG QUIET)
find_package(SDL2 CONFIG QUIET)
find_package(glfw3 3.3 CONFIG QUIET)
find_package(imgui CONFIG QUIET)
find_package(implot CONFIG QUIET)
find_package(glm CONFIG QUIET)
find_package(OpenGL QUIET)
find_package(Freetype QUIET)
find_file(EXAMPLE_FONT Ubuntu-R.ttf PATH_SUFFIXES fonts share/fonts/truetype/ubuntu)

# From 2.32.50 on, "SDL2" is a shim over SDL3.
if(SDL2_FOUND AND SDL2_VERSION VERSION_LESS 2.32.50)
    set(REAL_SDL2 TRUE)
endif()

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(enet QUIET IMPORTED_TARGET libenet)
endif()

find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
find_program(UMOCKDEV_WRAPPER umockdev-wrapper)
find_package(Python3 3.11 QUIET COMPONENTS Interpreter)
