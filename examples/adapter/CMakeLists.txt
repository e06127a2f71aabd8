tiller_add_program(example-adapter SOURCES main.cpp)

if(TILLER_BUILD_TESTS)
    add_test(NAME example.adapter COMMAND example-adapter)
    set_tests_properties(
        example.adapter
        PROPERTIES TIMEOUT 60 PASS_REGULAR_EXPRESSION
                   "^pressed at 2 ms\nreleased at 9 ms\npressed at 40 ms\n(motors 0.5 0.0\n)+cancelled at 90 ms\n$")
endif()
