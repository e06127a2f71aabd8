find_file(WORKBENCH_REGULAR_FONT Ubuntu-R.ttf PATH_SUFFIXES fonts share/fonts/truetype/ubuntu)
find_file(WORKBENCH_BOLD_FONT Ubuntu-M.ttf PATH_SUFFIXES fonts share/fonts/truetype/ubuntu)

tiller_part(possible "workbench" NEEDS tiller::sdl3 tiller::imgui implot::implot glm::glm OpenGL::GL CLI11::CLI11
            WORKBENCH_REGULAR_FONT WORKBENCH_BOLD_FONT)
if(NOT possible)
    return()
endif()

tiller_add_program(
    tiller-workbench
    SOURCES main.cpp
            scenes.cpp
            render/renderer.cpp
            render/shape.cpp
            render/view.cpp
            shell/bars.cpp
            shell/hints.cpp
            shell/remote.cpp
            shell/shell.cpp
            shell/stage.cpp
            shell/theme.cpp
            shell/window.cpp
    # SDL3 comes before ImGui, which may bring SDL2 with it: the two share the names of their functions.
    LIBRARIES SDL3::SDL3 tiller::sdl3 tiller::imgui glm::glm OpenGL::GL CLI11::CLI11)
tiller_unity(tiller-workbench)
tiller_optimize(lightly -O1) # Its time goes on drawing. More would only make it slow to build.
target_compile_options(tiller-workbench PRIVATE ${lightly})
if(WIN32)
    set_source_files_properties(shell/remote.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # For <windows.h>'s macros.
endif()
target_include_directories(tiller-workbench PRIVATE .)
target_compile_definitions(
    tiller-workbench
    PRIVATE WORKBENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}" WORKBENCH_REGULAR_FONT="${WORKBENCH_REGULAR_FONT}"
            WORKBENCH_BOLD_FONT="${WORKBENCH_BOLD_FONT}")

# One folder a scene.
tiller_add_folders(*)
