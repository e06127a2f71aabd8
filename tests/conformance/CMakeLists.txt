# Only the system's own Python has the bindings to the system's umockdev.
function(tiller_has_umockdev result python)
    execute_process(COMMAND "${python}" -c "import gi; gi.require_version('UMockdev', '1.0')"
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(PYTHON_WITH_UMOCKDEV python3 PATHS /usr/bin VALIDATOR tiller_has_umockdev)
find_program(SETXKBMAP setxkbmap)

tiller_part(possible "conformance tests" NEEDS LINUX GTest::gmock_main XVFB_RUN XDOTOOL SETXKBMAP UMOCKDEV_WRAPPER
                                               PYTHON_WITH_UMOCKDEV)
if(NOT possible)
    return()
endif()
# The variables keep a developer's own pads out of it, and the window off their desktop.
# umockdev's library is preloaded ahead of AddressSanitizer's, and graphics drivers leak as they are unloaded.
set(apart env SDL_JOYSTICK_HIDAPI=0 ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0)
set(with_devices ${PYTHON_WITH_UMOCKDEV} mock_devices.py ${UMOCKDEV_WRAPPER})
set(on_x11 ${apart} SDL_VIDEODRIVER=x11 XDG_SESSION_TYPE=x11 ${XVFB_RUN} -a -s "-screen 0 1280x800x24" ${with_devices})
set(on_wayland ${apart} SDL_VIDEODRIVER=wayland XDG_SESSION_TYPE=wayland LIBGL_ALWAYS_SOFTWARE=1
               ${PYTHON_WITH_UMOCKDEV} -B wayland_desk.py ${with_devices})

add_library(conformance-shared OBJECT EXCLUDE_FROM_ALL fixture.cpp desktop_test.cpp ../support/allocations.cpp)
target_include_directories(conformance-shared PRIVATE ..)
target_link_libraries(conformance-shared PUBLIC tiller::tiller GTest::gmock)
target_compile_options(conformance-shared PRIVATE -O0)
tiller_warnings(conformance-shared)
tiller_unity(conformance-shared)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The test conformance.NAME, and the target latency-NAME, which prints the figures of docs/platforms.md.
function(tiller_add_conformance name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LABELS")
    tiller_part(possible "conformance.${name}" NEEDS tiller::${name})
    if(NOT possible)
        return()
    endif()

    add_library(conformance-${name} OBJECT desk.cpp ${name}.cpp)
    target_link_libraries(conformance-${name} PUBLIC tiller::${name})
    tiller_warnings(conformance-${name})
    tiller_unity(conformance-${name})

    tiller_add_test(conformance.${name} UNITY SOURCES ${arg_SOURCES} LIBRARIES conformance-shared conformance-${name}
                    LABELS ${arg_LABELS} LAUNCHER ${on_x11})

    tiller_add_program(measure-latency-${name} SOURCES latency.cpp LIBRARIES conformance-${name})
    set_target_properties(measure-latency-${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_custom_target(latency-${name} COMMAND ${on_x11} $<TARGET_FILE:measure-latency-${name}>
                      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
endfunction()

tiller_add_conformance(sdl3 SOURCES sdl_test.cpp sdl_hardware_test.cpp sdl3_test.cpp)
tiller_add_conformance(sdl2 SOURCES sdl_test.cpp sdl_hardware_test.cpp sdl2_test.cpp LABELS system)
tiller_add_conformance(glfw SOURCES glfw_test.cpp LABELS system)

# The same two programs again, where there is a compositor. It is no part, as a contributor may do without.
find_program(SWAY sway)
if(SWAY AND TARGET test-conformance.sdl3 AND TARGET test-conformance.glfw AND glfw3_VERSION VERSION_GREATER_EQUAL 3.4)
    add_test(NAME conformance.wayland
             COMMAND sh -c [["$@" "$SDL3_TESTS" && "$@" "$GLFW_TESTS"]] sh ${on_wayland}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(conformance.wayland PROPERTIES TIMEOUT 600 ENVIRONMENT
        "SDL3_TESTS=$<TARGET_FILE:test-conformance.sdl3>;GLFW_TESTS=$<TARGET_FILE:test-conformance.glfw>")
endif()

if(TARGET test-conformance.glfw)
    target_link_options(test-conformance.glfw PRIVATE
                        LINKER:--wrap=glfwJoystickPresent,--wrap=glfwJoystickIsGamepad,--wrap=glfwGetGamepadState)
endif()
if(TARGET test-conformance.sdl2)
    target_link_options(test-conformance.sdl2 PRIVATE LINKER:--wrap=SDL_JoystickGetVendor,--wrap=SDL_JoystickGetProduct)
endif()
