tiller_add_program(example-own-trigger SOURCES main.cpp)
target_compile_definitions(example-own-trigger PRIVATE "CONTROLS_FILE=\"${CMAKE_CURRENT_SOURCE_DIR}/controls.toml\"")

if(TILLER_BUILD_TESTS)
    add_test(NAME example.own-trigger COMMAND example-own-trigger)
    set_tests_properties(
        example.own-trigger
        PROPERTIES TIMEOUT 60 PASS_REGULAR_EXPRESSION
                   "^dash\nsteer 0.63 .easing[^\n]*\nsteer 0.95 [^\n]*cooling down for 500 ms\ndash\nsteer 1.00 ")
endif()
