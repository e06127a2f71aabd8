tiller_add_adapter(
    web
    SOURCES claims.cpp key_codes.cpp keyboard.cpp motion.cpp pads.cpp page.cpp pointer.cpp web.cpp
    NEEDS EMSCRIPTEN)
