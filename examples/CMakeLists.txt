# tiller_add_small_game(NAME OUTPUT): bin/example-NAME from this folder's main.cpp and controls.toml, and a test that
# playing its demo.trace prints exactly OUTPUT.
function(tiller_add_small_game name output)
    tiller_part(possible "${name} example" NEEDS tiller::sdl3)
    if(NOT possible)
        return()
    endif()
    tiller_add_program(example-${name} SOURCES main.cpp LIBRARIES tiller::sdl3)
    target_compile_definitions(example-${name} PRIVATE "CONTROLS_FILE=\"${CMAKE_CURRENT_SOURCE_DIR}/controls.toml\"")
    if(TILLER_BUILD_TESTS)
        add_test(NAME example.${name} COMMAND example-${name} "${CMAKE_CURRENT_SOURCE_DIR}/demo.trace")
        set_tests_properties(example.${name} PROPERTIES TIMEOUT 60 PASS_REGULAR_EXPRESSION "^${output}$")
    endif()
endfunction()

tiller_add_folders(*)
