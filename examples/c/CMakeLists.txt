tiller_part(possible "C example" NEEDS tiller::c_glfw tiller::c_font OpenGL::GL)
if(NOT possible)
    return()
endif()

enable_language(C)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
tiller_add_program(example-c SOURCES glfw.c LIBRARIES tiller::c_glfw tiller::c_font OpenGL::GL)

# Neither Debian nor conda-forge has raylib, so this is no `tiller_part`, which CI would require.
find_package(raylib CONFIG QUIET)
if(raylib_FOUND)
    tiller_add_program(example-raylib SOURCES raylib.c LIBRARIES raylib tiller::c_glfw)
endif()
