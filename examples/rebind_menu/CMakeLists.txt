tiller_part(possible "rebind menu example" NEEDS tiller::sdl3)
if(possible)
    tiller_add_program(example-rebind-menu SOURCES main.cpp LIBRARIES tiller::sdl3)
endif()
