# Builds sdl3.cpp and glfw.cpp.
foreach(platform IN ITEMS sdl3 glfw)
    tiller_part(possible "first game on ${platform}" NEEDS tiller::${platform} tiller::imgui OpenGL::GL)
    if(possible)
        tiller_add_program(example-first-game-${platform} SOURCES ${platform}.cpp
                           LIBRARIES tiller::${platform} tiller::imgui OpenGL::GL)
    endif()
endforeach()
