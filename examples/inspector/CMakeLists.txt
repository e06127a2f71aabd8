tiller_part(possible "inspector example" NEEDS tiller::sdl3 tiller::imgui OpenGL::GL)
if(possible)
    tiller_add_program(example-inspector SOURCES main.cpp LIBRARIES SDL3::SDL3 tiller::sdl3 tiller::imgui OpenGL::GL)
endif()
