tiller_part(possible "playground" NEEDS tiller::web)
if(NOT possible)
    return()
endif()

# The site is the folder playground/ of the build tree: site/ as it is, and the program.
set(site "${PROJECT_BINARY_DIR}/playground")
tiller_add_program(playground SOURCES analog_sources.cpp playground.cpp LIBRARIES tiller::web embind)
set_target_properties(playground PROPERTIES OUTPUT_NAME tiller RUNTIME_OUTPUT_DIRECTORY "${site}")
target_link_options(playground PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)

add_custom_target(playground-site COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/site" "${site}")
add_dependencies(playground playground-site)
