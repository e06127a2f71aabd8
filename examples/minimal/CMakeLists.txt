tiller_part(possible "minimal example" NEEDS tiller::sdl3)
if(possible)
    tiller_add_program(example-minimal SOURCES main.cpp LIBRARIES tiller::sdl3)
endif()
