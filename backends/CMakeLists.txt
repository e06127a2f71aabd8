foreach(backend IN ITEMS sdl3 sdl2 glfw web)
    add_subdirectory(${backend})
endforeach()
