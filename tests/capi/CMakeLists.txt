# A line FUNCTION(name) for each function of tiller/tiller.h, so that a new one cannot miss the tests of bad arguments.
get_target_property(functions tiller-c TILLER_FUNCTIONS)
list(TRANSFORM functions REPLACE ".+" "FUNCTION(\\0)\n")
string(JOIN "" lines ${functions})
file(CONFIGURE OUTPUT c_functions.inc CONTENT "${lines}")

tiller_add_test(capi UNITY SOURCES controls_test.cpp input_test.cpp mistakes_test.cpp ../support/allocations.cpp
                LIBRARIES tiller::c)
if(TARGET test-capi)
    target_include_directories(test-capi PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endif()

tiller_part(possible "C API on SDL3" NEEDS tiller::c_sdl3 tiller::c_sdl3_painter EXAMPLE_FONT)
if(possible)
    tiller_add_test(capi.sdl3 SOURCES sdl3_test.cpp LIBRARIES tiller::c_sdl3 tiller::c_sdl3_painter)
endif()
if(TARGET test-capi.sdl3)
    target_compile_definitions(test-capi.sdl3 PRIVATE "FONT_FILE=\"${EXAMPLE_FONT}\"")
endif()

tiller_part(possible "example.c" NEEDS example-c EXAMPLE_FONT Python3::Interpreter XVFB_RUN XDOTOOL)
if(possible)
    add_test(NAME example.c COMMAND ${XVFB_RUN} -a -s "-screen 0 1400x900x24 -noreset" ${Python3_EXECUTABLE} -B
                                    "${CMAKE_CURRENT_SOURCE_DIR}/play_example.py" $<TARGET_FILE:example-c> "${EXAMPLE_FONT}")
    set_tests_properties(example.c PROPERTIES TIMEOUT 120 ENVIRONMENT XDG_SESSION_TYPE=x11)
endif()

# Under `project`, which the sanitizers leave out: Python cannot load a library that was built with them.
tiller_part(possible "example.ffi" NEEDS tiller::c_shared Python3::Interpreter LINUX)
if(possible)
    add_test(NAME example.ffi COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/shared_library.py")
    set_tests_properties(example.ffi PROPERTIES TIMEOUT 60 LABELS project
                         ENVIRONMENT "LIBRARY=$<TARGET_FILE:tiller-c-shared>;NM=${CMAKE_NM}")
endif()
