tiller_part(possible "own screen example" NEEDS tiller::sdl3 tiller::sdl3_painter EXAMPLE_FONT)
if(possible)
    # What its test needs too.
    add_library(own-screen INTERFACE)
    target_link_libraries(own-screen INTERFACE tiller::sdl3 tiller::sdl3_painter)
    target_compile_definitions(own-screen INTERFACE "CONTROLS_FILE=\"${CMAKE_CURRENT_SOURCE_DIR}/controls.toml\""
                                                    "FONT_FILE=\"${EXAMPLE_FONT}\"")
    tiller_add_program(example-own-screen SOURCES main.cpp LIBRARIES own-screen)
endif()
