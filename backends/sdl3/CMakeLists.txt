tiller_add_adapter(sdl3 SOURCES sdl3.cpp NEEDS SDL3::SDL3)
