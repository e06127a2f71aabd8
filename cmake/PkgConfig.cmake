# The installed pkg-config files, for Make and Meson. These cannot compile an adapter's sources with the game, so the
# adapters that were compiled here are installed as libraries too.

# tiller_pkg_config(TARGET DESCRIPTION [REQUIRES module...] [LIBS flag...]), if there is such a library. Its module has
# its name, with hyphens for underscores.
function(tiller_pkg_config target description)
    if(NOT TARGET ${target})
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "REQUIRES;LIBS")
    string(REPLACE _ - module ${target})
    list(JOIN arg_REQUIRES " " requires)
    list(JOIN arg_LIBS " " libs)
    configure_file(cmake/tiller.pc.in pkgconfig/${module}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/pkgconfig/${module}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
    if(TARGET ${target}-sources)
        install(TARGETS ${target})
    endif()
endfunction()

# Each path starts from the file's own folder, so that the package may be moved.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" OUTPUT_VARIABLE to_prefix)
foreach(folder IN ITEMS LIBDIR INCLUDEDIR)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${folder} BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE to_${folder})
endforeach()

# A C compiler does not link C++'s library unasked.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES runtime)
list(TRANSFORM runtime PREPEND -l)

tiller_pkg_config(tiller "${PROJECT_DESCRIPTION}" LIBS ${runtime})
tiller_pkg_config(tiller-ui "Tiller's controls screen, as a draw list" REQUIRES tiller)
tiller_pkg_config(tiller-glfw "Tiller on GLFW" REQUIRES tiller glfw3)
tiller_pkg_config(tiller-sdl2 "Tiller on SDL2" REQUIRES tiller sdl2)
tiller_pkg_config(tiller-sdl3 "Tiller on SDL3" REQUIRES tiller sdl3)
tiller_pkg_config(tiller-font "Tiller's text through FreeType" REQUIRES tiller-ui freetype2)
tiller_pkg_config(tiller-sdl3_painter "Tiller's painter for SDL3" REQUIRES tiller-font sdl3)

tiller_pkg_config(tiller-c "Tiller's C API" REQUIRES tiller-ui)
tiller_pkg_config(tiller-c-shared "Tiller's C API as a shared library, without adapters")
foreach(adapter IN ITEMS glfw sdl2 sdl3 font sdl3_painter)
    string(REPLACE _ - module tiller-${adapter})
    tiller_pkg_config(tiller-c_${adapter} "The C API of ${module}" REQUIRES tiller-c ${module})
endforeach()
