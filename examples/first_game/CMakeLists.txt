# add_first_game(PLATFORM LIBRARY...): builds PLATFORM.cpp.
function(add_first_game platform)
    tiller_part(possible "first game on ${platform}" NEEDS tiller::${platform} ${ARGN} EXAMPLE_FONT)
    if(possible)
        tiller_add_program(example-first-game-${platform} SOURCES ${platform}.cpp LIBRARIES tiller::${platform} ${ARGN})
        target_compile_definitions(example-first-game-${platform} PRIVATE "FONT_FILE=\"${EXAMPLE_FONT}\"")
    endif()
endfunction()

add_first_game(sdl3 tiller::sdl3_painter)
add_first_game(glfw tiller::font OpenGL::GL)
