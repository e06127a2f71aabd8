tiller_add_program(example-custom-device SOURCES main.cpp)
target_compile_definitions(example-custom-device PRIVATE "CONTROLS_FILE=\"${CMAKE_CURRENT_SOURCE_DIR}/controls.toml\"")

if(TILLER_BUILD_TESTS)
    add_test(NAME example.custom-device COMMAND example-custom-device)
    set_tests_properties(
        example.custom-device
        PROPERTIES TIMEOUT 60 PASS_REGULAR_EXPRESSION
                   "^lean 0.50\nzoom\nzoom is now on tracker.nod\nzoom\ntiller-trace 1\n.*tracker1.nod 1\n")
endif()
