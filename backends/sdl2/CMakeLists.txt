tiller_add_adapter(sdl2 SOURCES sdl2.cpp NEEDS SDL2::SDL2 REAL_SDL2)
