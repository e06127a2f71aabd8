tiller_part(possible "playground" NEEDS tiller::web tiller::canvas_painter)
if(NOT possible)
    return()
endif()

# The site is the folder playground/ of the build tree: site/ as it is, the manual's recipes, and the program.
set(site "${PROJECT_BINARY_DIR}/playground")
tiller_add_program(playground SOURCES action_view.cpp analog_sources.cpp game.cpp playground.cpp seat.cpp
                   LIBRARIES tiller::web tiller::canvas_painter embind)
tiller_unity(playground)
set_target_properties(playground PROPERTIES OUTPUT_NAME tiller RUNTIME_OUTPUT_DIRECTORY "${site}")
target_link_options(playground PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB $<$<CONFIG:Release>:-Os>)

file(GLOB recipes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/recipes/*.toml")
add_custom_target(playground-site
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/site" "${site}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${site}/recipes"
    COMMAND "${CMAKE_COMMAND}" -E copy ${recipes} "${site}/recipes"
    VERBATIM)
add_dependencies(playground playground-site)
